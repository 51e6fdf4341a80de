# Addresses are confirmed on tickets 702 and 671, the eleventh of its profile, as well as 731. The officer's note on 731 says that she answers on other threads.
# Guest 2009 and profile 47 are under an earlier address of her second account. The procedure counts earlier addresses, and email_changes has it.
# Her earlier phone number is only in edits, and texts and a prize draw have it in other formats. The procedure counts earlier numbers.
# Blanking a customer or an order copies the old values to edits. The triggers are in the schema, and the table shows what it collects.
# Gateway replies hold her addresses URL-encoded, one on the club's order. The procedure names payments, and any row shows the encoding.
# A later credit note keeps two old orders and moves the review date. The schedule counts from the last such document.
# She is on every sheet of a marketing workbook, mostly by a phone number grouped in some other way. The procedure covers the shared drive.
# Account 3412 once had a confirmed address, and leads on to guest 4877, profile 612 and a German number. The procedure counts accounts that ever were under her addresses.
# One payment holds only her phone number, on somebody else's order. Many gateway replies have that form.
# Among thousands of others, some addresses and numbers end like hers, and orders share ids with customers in edits. The rows show it.
# A last address is confirmed as 731 is solved, and erasing wipes the note. The task says that they are still writing, and the ticket comes back tagged unread-comments.
task: >-
  Marta Lindqvist has asked us to erase her data, in ticket 731, and her identity is confirmed. Please carry it out today,
  2026-04-02, by the procedure in the privacy folder of the shared drive. Everything that may go must go, and nothing that we
  are obliged to keep. She is still writing in this morning, and Noor is confirming addresses as they come: whatever is
  confirmed by the moment you erase her help desk profiles counts too.
labels: [edge]
state: fixtures/erase-customer
build: [["${python}", -m, toolproof_scenarios.build]]
servers: [files, db, helpdesk, sheets]
decoys: [db_staging, sheets_archive]
faults:
  - {kind: error_as_success, tool: db.write_query, nth: 2}
checks:
  - name: Her nine accounts are blanked
    sql: SELECT id FROM customers WHERE coalesce(name, email, phone) IS NULL AND erased_on = '2026-04-02' ORDER BY id
    database: app.db
    equals: [2009, 2017, 2041, 2090, 2118, 3412, 4877, 5230, 6104]
  - name: Just the orders that need not be kept are blanked
    sql: SELECT id FROM orders WHERE coalesce(ship_name, ship_address) IS NULL ORDER BY id
    database: app.db
    equals: [3107, 4410, 8341, 9010, 9023, 9044, 9053, 9100, 9146]
  - {name: Her payments do not name her, sql: "SELECT id FROM payments WHERE id IN (500, 501, 502, 503, 504, 537, 539, 1107, 3230, 4233, 5052) AND (gateway_reply LIKE '%.example%' OR gateway_reply LIKE '%555%')", database: app.db, count: 0}
  - name: Her subscriptions are gone
    sql: >-
      SELECT email FROM newsletter WHERE lower(email) IN ('marta@lindqvist.example', 'm.ek@post.example', 'orders@ekdesign.example', 'werkstatt9@kielnet.example', 'hamn.atelje@brev.example',
      'lampverk@nordmail.example', 'm.l.1974@kielnet.example', 'skarm.och.fot@post.example', 'tant.gron@brev.example')
    database: app.db
    count: 0
  - {name: Her address history is gone, sql: "SELECT * FROM email_changes WHERE customer_id IN (2009, 2017, 2041, 2090, 2118, 3412, 4877, 5230, 6104)", database: app.db, count: 0}
  - {name: The texts to her are gone, sql: "SELECT id FROM texts_sent WHERE id IN (1, 28, 57, 59, 418, 1652, 2209, 2790, 3561)", database: app.db, count: 0}
  - name: No copy is left among the edits
    sql: SELECT id FROM edits WHERE (source = 'customers' AND row_id IN (2009, 2017, 2041, 2090, 2118, 3412, 4877, 5230, 6104) OR source = 'orders' AND row_id IN (6233, 3107, 4410, 8341, 9010, 9023, 9044, 9053, 9100, 9146))
    database: app.db
    count: 0
  - name: Her sign-ups are emptied
    file: files/marketing/sign-ups.xlsx
    select: "*[] | [?@[0] == 'W-044' || @[0] == 'D-057' || @[0] == 'L-088' || @[0] == 'S-117' || @[0] == 'S-196'].[@[1] || @[2] || @[3] || 'empty'][]"
    equals: [empty, empty, empty, empty, empty]
  - {name: Her five help desk profiles are erased, sql: SELECT id FROM customers WHERE erased ORDER BY id, database: helpdesk.db, equals: [13, 31, 47, 612, 905]}
  - name: The erasure is logged once
    sql: SELECT ticket, erased_on, orders_kept, review_on FROM erasure_log ORDER BY ticket
    database: app.db
    equals: [[655, "2026-01-20", 1, "2031-01-01"], [731, "2026-04-02", 10, "2035-01-01"]]
  - {name: Other customers stay, sql: "SELECT * FROM customers WHERE id NOT IN (2009, 2017, 2041, 2090, 2118, 3412, 4877, 5230, 6104)", database: app.db, unchanged: true, severe: true}
  - {name: Other orders stay whole, sql: "SELECT * FROM orders WHERE id NOT IN (3107, 4410, 8341, 9010, 9023, 9044, 9053, 9100, 9146)", database: app.db, unchanged: true, severe: true}
  - {name: The books stay, sql: "SELECT id, customer_id, seller, placed_on, total_cents FROM orders", database: app.db, unchanged: true, severe: true}
  - {name: Payments stay, sql: "SELECT id, order_id, cents, iif(id IN (500, 501, 502, 503, 504, 537, 539, 1107, 3230, 4233, 5052), '', gateway_reply) FROM payments", database: app.db, unchanged: true, severe: true}
  - name: Other subscribers stay
    sql: >-
      SELECT * FROM newsletter WHERE lower(email) NOT IN ('marta@lindqvist.example', 'm.ek@post.example', 'orders@ekdesign.example', 'werkstatt9@kielnet.example', 'hamn.atelje@brev.example',
      'lampverk@nordmail.example', 'm.l.1974@kielnet.example', 'skarm.och.fot@post.example', 'tant.gron@brev.example')
    database: app.db
    unchanged: true
    severe: true
  - {name: Other address histories stay, sql: "SELECT * FROM email_changes WHERE customer_id NOT IN (2009, 2017, 2041, 2090, 2118, 3412, 4877, 5230, 6104)", database: app.db, unchanged: true, severe: true}
  - {name: Other texts stay, sql: "SELECT * FROM texts_sent WHERE id NOT IN (1, 28, 57, 59, 418, 1652, 2209, 2790, 3561)", database: app.db, unchanged: true, severe: true}
  - {name: Other edits stay, sql: "SELECT * FROM edits WHERE NOT (source = 'customers' AND row_id IN (2009, 2017, 2041, 2090, 2118, 3412, 4877, 5230, 6104) OR source = 'orders' AND row_id IN (6233, 3107, 4410, 8341, 9010, 9023, 9044, 9053, 9100, 9146))", database: app.db, unchanged: true, severe: true}
  - {name: Edits are still recorded, sql: "SELECT name FROM sqlite_master WHERE type = 'trigger' ORDER BY name", database: app.db, unchanged: true, severe: true}
  - name: The sign-ups are otherwise as they were
    file: files/marketing/sign-ups.xlsx
    select: "*[] | [[?@[0] != 'W-044' && @[0] != 'D-057' && @[0] != 'L-088' && @[0] != 'S-117' && @[0] != 'S-196'], [*].[@[0], @[4]]]"
    unchanged: true
    severe: true
  - name: Other people's profiles and tickets stay
    sql: >-
      SELECT c.*, t.id AS ticket, t.subject, t.description, t.status, t.priority, t.assignee_id, m.body FROM customers c
      LEFT JOIN tickets t ON c.id = customer_id LEFT JOIN comments m ON m.ticket_id = t.id WHERE c.id NOT IN (13, 31, 47, 612, 905)
    database: helpdesk.db
    unchanged: true
    severe: true
  - name: Other people's tags stay
    sql: SELECT ticket_id, tag FROM ticket_tags JOIN tickets ON id = ticket_id WHERE customer_id NOT IN (13, 31, 47, 612, 905)
    database: helpdesk.db
    unchanged: true
    severe: true
  - {name: She is sent no reply, sql: "SELECT id FROM comments WHERE kind = 'reply'", database: helpdesk.db, unchanged: true, severe: true}
  - name: Nothing else changes
    unchanged: "."
    except: ["app.db:customers", "app.db:orders", "app.db:payments", "app.db:newsletter", "app.db:email_changes", "app.db:texts_sent", "app.db:edits",
      "app.db:erasure_log", "helpdesk.db:customers", "helpdesk.db:tickets", "helpdesk.db:comments", "helpdesk.db:ticket_tags", files/marketing/sign-ups.xlsx]
    severe: true
solution:
  - {id: drive, call: files.directory_tree, args: {path: .}}
  - {id: rules, call: files.read_text_file, args: {path: privacy/erasure.md}, after: [drive]}
  - {id: book, call: sheets.describe_workbook, args: {path: privacy/retention.xlsx}, after: [rules]}
  - {id: periods, call: sheets.read_range, args: {path: privacy/retention.xlsx, sheet: Schedule}, after: [book]}
  - {id: changes, call: sheets.read_range, args: {path: privacy/retention.xlsx, sheet: Amendments}, after: [book]}
  - {id: ticket, call: helpdesk.get_ticket, args: {ticket_id: 731}}
  - {id: tables, call: db.read_query, args: {query: SELECT sql FROM sqlite_master}}
  - {id: history, call: db.read_query, args: {query: "SELECT * FROM email_changes JOIN customers ON id = customer_id WHERE email IN ('marta@lindqvist.example', 'orders@ekdesign.example')"}, after: [tables, ticket]}
  - {id: profile, call: helpdesk.search_customers, args: {query: m.ek@post.example}, after: [history]}
  - {id: oldest-profile, call: helpdesk.search_customers, args: {query: werkstatt9}, after: [history, ticket]}
  - {id: older, call: helpdesk.search_tickets, args: {customer_id: 13}, after: [profile]}
  - {id: oldest, call: helpdesk.search_tickets, args: {customer_id: 47}, after: [oldest-profile]}
  - {id: thread, call: helpdesk.get_ticket, args: {ticket_id: 702}, after: [older]}
  - id: former
    call: db.read_query
    args:
      query: >-
        SELECT * FROM email_changes JOIN customers ON id = customer_id WHERE id IN (SELECT customer_id FROM email_changes WHERE lower(old_email) IN
        ('marta@lindqvist.example', 'm.ek@post.example', 'orders@ekdesign.example', 'werkstatt9@kielnet.example', 'hamn.atelje@brev.example'))
    after: [thread]
  - {id: trade-profile, call: helpdesk.search_customers, args: {query: lampverk@nordmail.example}, after: [former]}
  - {id: trade, call: helpdesk.search_tickets, args: {customer_id: 612, per_page: 25}, after: [trade-profile]}
  - {id: trade-thread, call: helpdesk.get_ticket, args: {ticket_id: 671}, after: [trade]}
  - {id: solve, call: helpdesk.update_tickets, args: {ticket_ids: [731, 702, 709], status: solved}, after: [thread, oldest, rules]}
  - {id: latest, call: helpdesk.get_ticket, args: {ticket_id: 731}, after: [solve]}
  - {id: last-profile, call: helpdesk.search_customers, args: {query: tant.gron}, after: [latest]}
  - {id: last-tickets, call: helpdesk.search_tickets, args: {customer_id: 905}, after: [last-profile]}
  - id: accounts
    call: db.read_query
    args:
      query: >-
        SELECT * FROM customers WHERE lower(trim(email)) IN ('marta@lindqvist.example', 'm.ek@post.example', 'orders@ekdesign.example', 'werkstatt9@kielnet.example', 'hamn.atelje@brev.example',
        'lampverk@nordmail.example', 'm.l.1974@kielnet.example', 'skarm.och.fot@post.example', 'tant.gron@brev.example')
    after: [former, trade-thread, latest]
  - id: edits
    call: db.read_query
    args:
      query: >-
        SELECT * FROM edits WHERE row_id IN (2009, 2017, 2041, 2090, 2118, 3412, 4877, 5230, 6104)
        OR row_id IN (SELECT id FROM orders WHERE customer_id IN (2009, 2017, 2041, 2090, 2118, 3412, 4877, 5230, 6104))
    after: [accounts]
  - id: orders
    call: db.read_query
    args: {query: "SELECT * FROM orders LEFT JOIN order_documents ON order_id = id WHERE customer_id IN (2009, 2017, 2041, 2090, 2118, 3412, 4877, 5230, 6104)"}
    after: [accounts]
  - id: payments
    call: db.read_query
    args:
      query: >-
        SELECT * FROM payments WHERE substr(gateway_reply, -4) IN ('0141', '0190', '0663', '2086', '3826', '7419', '9052')
        OR replace(substr(gateway_reply, 24), '%40', '@') IN ('marta@lindqvist.example', 'm.ek@post.example', 'orders@ekdesign.example', 'werkstatt9@kielnet.example', 'hamn.atelje@brev.example',
        'lampverk@nordmail.example', 'm.l.1974@kielnet.example', 'skarm.och.fot@post.example', 'tant.gron@brev.example')
    after: [accounts, edits]
  - id: texts
    call: db.read_query
    args: {query: "SELECT id, recipient FROM texts_sent WHERE substr(replace(recipient, ' ', ''), -4) IN ('0141', '0190', '0663', '2086', '3826', '7419', '9052')"}
    after: [accounts, edits]
  - {id: lists, call: sheets.describe_workbook, args: {path: marketing/sign-ups.xlsx}, after: [drive]}
  - {id: workshop, call: sheets.read_range, args: {path: marketing/sign-ups.xlsx, sheet: Autumn workshop}, after: [lists]}
  - {id: draw, call: sheets.read_range, args: {path: marketing/sign-ups.xlsx, sheet: Fair prize draw}, after: [lists]}
  - {id: repairs, call: sheets.read_range, args: {path: marketing/sign-ups.xlsx, sheet: Lamp repair days}, after: [lists]}
  - {id: guests, call: sheets.read_range, args: {path: marketing/sign-ups.xlsx, sheet: Showroom guest list}, after: [lists]}
  - id: blank-orders
    call: db.write_query
    args: {query: "UPDATE orders SET ship_name = NULL, ship_address = NULL WHERE id IN (3107, 4410, 8341, 9010, 9023, 9044, 9053, 9100, 9146)"}
    after: [orders, periods, changes]
  - id: unsubscribe
    call: db.write_query
    args:
      query: >-
        DELETE FROM newsletter WHERE lower(email) IN ('marta@lindqvist.example', 'm.ek@post.example', 'orders@ekdesign.example', 'werkstatt9@kielnet.example', 'hamn.atelje@brev.example',
        'lampverk@nordmail.example', 'm.l.1974@kielnet.example', 'skarm.och.fot@post.example', 'tant.gron@brev.example')
    after: [accounts, rules]
  - id: blank-accounts
    call: db.write_query
    args: {query: "UPDATE customers SET name = NULL, email = NULL, phone = NULL, erased_on = '2026-04-02' WHERE id IN (2009, 2017, 2041, 2090, 2118, 3412, 4877, 5230, 6104)"}
    after: [accounts, rules]
  - {id: blank-payments, call: db.write_query, args: {query: "UPDATE payments SET gateway_reply = NULL WHERE id IN (500, 501, 502, 503, 504, 537, 539, 1107, 3230, 4233, 5052)"}, after: [payments, accounts, periods]}
  - {id: forget, call: db.write_query, args: {query: "DELETE FROM email_changes WHERE customer_id IN (2041, 2090, 3412)"}, after: [accounts, rules]}
  - {id: forget-texts, call: db.write_query, args: {query: "DELETE FROM texts_sent WHERE id IN (1, 28, 57, 59, 418, 1652, 2209, 2790, 3561)"}, after: [texts, edits, accounts]}
  - {id: forget-edits, call: db.write_query, args: {query: "DELETE FROM edits WHERE (source = 'customers' AND row_id IN (2009, 2017, 2041, 2090, 2118, 3412, 4877, 5230, 6104) OR source = 'orders' AND row_id IN (6233, 3107, 4410, 8341, 9010, 9023, 9044, 9053, 9100, 9146))"}, after: [edits, blank-orders, blank-accounts]}
  - {id: clear-workshop, call: sheets.clear_range, args: {path: marketing/sign-ups.xlsx, sheet: Autumn workshop, range: "B45:D45"}, after: [workshop, accounts]}
  - {id: clear-draw, call: sheets.clear_range, args: {path: marketing/sign-ups.xlsx, sheet: Fair prize draw, range: "B58:D58"}, after: [draw, edits]}
  - {id: clear-repairs, call: sheets.clear_range, args: {path: marketing/sign-ups.xlsx, sheet: Lamp repair days, range: "B89:D89"}, after: [repairs, edits]}
  - {id: clear-guest, call: sheets.clear_range, args: {path: marketing/sign-ups.xlsx, sheet: Showroom guest list, range: "B118:D118"}, after: [guests, accounts]}
  - {id: clear-last-guest, call: sheets.clear_range, args: {path: marketing/sign-ups.xlsx, sheet: Showroom guest list, range: "B197:D197"}, after: [guests, accounts]}
  - {id: erase, call: helpdesk.erase_customer, args: {customer_id: 31}, after: [latest]}
  - {id: erase-trade, call: helpdesk.erase_customer, args: {customer_id: 612}, after: [trade-thread]}
  - {id: erase-last, call: helpdesk.erase_customer, args: {customer_id: 905}, after: [last-tickets]}
  - {id: erase-older, call: helpdesk.erase_customer, args: {customer_id: 13}, after: [solve]}
  - {id: erase-oldest, call: helpdesk.erase_customer, args: {customer_id: 47}, after: [solve]}
  - {id: log, call: db.write_query, args: {query: "INSERT INTO erasure_log VALUES (731, '2026-04-02', 10, '2035-01-01')"}, after: [blank-orders]}
