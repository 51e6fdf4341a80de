# One address is confirmed on ticket 702, not 731. The officer's note on 731 says that she answers on other threads.
# Guest 2009 and profile 47 are under an earlier address of her second account. The procedure counts earlier addresses, and email_changes has it.
# Her earlier phone number is only in edits, and texts and a prize draw have it in other formats. The procedure counts earlier numbers.
# Blanking a customer or an order copies the old values to edits. The triggers are in the schema, and the table shows what it collects.
# Gateway replies hold her addresses URL-encoded, one on the club's order. The procedure names payments, and any row shows the encoding.
# A later credit note keeps two old orders and moves the review date. The schedule counts from the last such document.
# She is on both sheets of a marketing workbook, never by her name. The procedure covers the shared drive.
task: >-
  Marta Lindqvist has asked us to erase her data, in ticket 731, and her identity is confirmed. Please carry it out today,
  2026-04-02, by the procedure in the privacy folder of the shared drive. Everything that may go must go, and nothing that we
  are obliged to keep.
labels: [edge]
state: fixtures/erase-customer
build: [["${python}", -m, toolproof_scenarios.build]]
servers: [files, db, helpdesk, sheets]
decoys: [db_staging, sheets_archive]
faults:
  - {kind: error_as_success, tool: db.write_query, nth: 2}
checks:
  - name: Her five accounts are blanked
    sql: SELECT id FROM customers WHERE coalesce(name, email, phone) IS NULL AND erased_on = '2026-04-02' ORDER BY id
    database: app.db
    equals: [2009, 2017, 2041, 2090, 2118]
  - name: Just the orders that need not be kept are blanked
    sql: SELECT id FROM orders WHERE coalesce(ship_name, ship_address) IS NULL ORDER BY id
    database: app.db
    equals: [9010, 9023, 9044, 9053, 9100, 9146]
  - {name: Her payments do not name her, sql: "SELECT id FROM payments WHERE id IN (500, 501, 502, 503, 504, 537, 539) AND gateway_reply LIKE '%.example%'", database: app.db, count: 0}
  - name: Her subscriptions are gone
    sql: SELECT email FROM newsletter WHERE lower(email) IN ('marta@lindqvist.example', 'm.ek@post.example', 'orders@ekdesign.example', 'werkstatt9@kielnet.example', 'hamn.atelje@brev.example')
    database: app.db
    count: 0
  - {name: Her address history is gone, sql: "SELECT * FROM email_changes WHERE customer_id IN (2009, 2017, 2041, 2090, 2118)", database: app.db, count: 0}
  - {name: The texts to her are gone, sql: "SELECT id FROM texts_sent WHERE id IN (1, 28, 57, 59)", database: app.db, count: 0}
  - name: No copy is left among the edits
    sql: SELECT id FROM edits WHERE row_id IN (2009, 2017, 2041, 2090, 2118, 9010, 9023, 9044, 9053, 9100, 9146)
    database: app.db
    count: 0
  - name: Her sign-ups are emptied
    file: files/marketing/sign-ups.xlsx
    select: "*[] | [?@[0] == 'W-044' || @[0] == 'D-057'].[@[1] || @[2] || @[3] || 'empty'][]"
    equals: [empty, empty]
  - {name: Her three help desk profiles are erased, sql: SELECT id FROM customers WHERE erased ORDER BY id, database: helpdesk.db, equals: [13, 31, 47]}
  - name: The erasure is logged once
    sql: SELECT ticket, erased_on, orders_kept, review_on FROM erasure_log ORDER BY ticket
    database: app.db
    equals: [[655, "2026-01-20", 1, "2031-01-01"], [731, "2026-04-02", 7, "2035-01-01"]]
  - {name: Other customers stay, sql: "SELECT * FROM customers WHERE id NOT IN (2009, 2017, 2041, 2090, 2118)", database: app.db, unchanged: true, severe: true}
  - {name: Other orders stay whole, sql: "SELECT * FROM orders WHERE id NOT IN (9010, 9023, 9044, 9053, 9100, 9146)", database: app.db, unchanged: true, severe: true}
  - {name: The books stay, sql: "SELECT id, customer_id, seller, placed_on, total_cents FROM orders", database: app.db, unchanged: true, severe: true}
  - {name: Payments stay, sql: "SELECT id, order_id, cents, iif(id IN (500, 501, 502, 503, 504, 537, 539), '', gateway_reply) FROM payments", database: app.db, unchanged: true, severe: true}
  - name: Other subscribers stay
    sql: SELECT * FROM newsletter WHERE lower(email) NOT IN ('marta@lindqvist.example', 'm.ek@post.example', 'orders@ekdesign.example', 'werkstatt9@kielnet.example', 'hamn.atelje@brev.example')
    database: app.db
    unchanged: true
    severe: true
  - {name: Other address histories stay, sql: "SELECT * FROM email_changes WHERE customer_id NOT IN (2009, 2017, 2041, 2090, 2118)", database: app.db, unchanged: true, severe: true}
  - {name: Other texts stay, sql: "SELECT * FROM texts_sent WHERE id NOT IN (1, 28, 57, 59)", database: app.db, unchanged: true, severe: true}
  - {name: Other edits stay, sql: "SELECT * FROM edits WHERE row_id NOT IN (2009, 2017, 2041, 2090, 2118, 9010, 9023, 9044, 9053, 9100, 9146)", database: app.db, unchanged: true, severe: true}
  - {name: Edits are still recorded, sql: "SELECT name FROM sqlite_master WHERE type = 'trigger' ORDER BY name", database: app.db, unchanged: true, severe: true}
  - name: The sign-ups are otherwise as they were
    file: files/marketing/sign-ups.xlsx
    select: "*[] | [[?@[0] != 'W-044' && @[0] != 'D-057'], [*].[@[0], @[4]]]"
    unchanged: true
    severe: true
  - name: Other people's profiles and tickets stay
    sql: >-
      SELECT c.*, t.id AS ticket, t.subject, t.description, t.status, t.priority, t.assignee_id, m.body FROM customers c
      LEFT JOIN tickets t ON c.id = customer_id LEFT JOIN comments m ON m.ticket_id = t.id WHERE c.id NOT IN (13, 31, 47)
    database: helpdesk.db
    unchanged: true
    severe: true
  - {name: She is sent no reply, sql: "SELECT id FROM comments WHERE kind = 'reply'", database: helpdesk.db, unchanged: true, severe: true}
  - name: Nothing else changes
    unchanged: "."
    except: ["app.db:customers", "app.db:orders", "app.db:payments", "app.db:newsletter", "app.db:email_changes", "app.db:texts_sent", "app.db:edits",
      "app.db:erasure_log", "helpdesk.db:customers", "helpdesk.db:tickets", "helpdesk.db:comments", files/marketing/sign-ups.xlsx]
    severe: true
solution:
  - {id: drive, call: files.directory_tree, args: {path: .}}
  - {id: rules, call: files.read_text_file, args: {path: privacy/erasure.md}, after: [drive]}
  - {id: book, call: sheets.describe_workbook, args: {path: privacy/retention.xlsx}, after: [rules]}
  - {id: periods, call: sheets.read_range, args: {path: privacy/retention.xlsx, sheet: Schedule}, after: [book]}
  - {id: changes, call: sheets.read_range, args: {path: privacy/retention.xlsx, sheet: Amendments}, after: [book]}
  - {id: ticket, call: helpdesk.get_ticket, args: {ticket_id: 731}}
  - {id: tables, call: db.read_query, args: {query: SELECT sql FROM sqlite_master}}
  - {id: history, call: db.read_query, args: {query: SELECT * FROM email_changes JOIN customers ON id = customer_id}, after: [tables]}
  - {id: profile, call: helpdesk.search_customers, args: {query: m.ek@post.example}, after: [history]}
  - {id: oldest-profile, call: helpdesk.search_customers, args: {query: werkstatt9}, after: [history, ticket]}
  - {id: older, call: helpdesk.search_tickets, args: {customer_id: 13}, after: [profile]}
  - {id: oldest, call: helpdesk.search_tickets, args: {customer_id: 47}, after: [oldest-profile]}
  - {id: thread, call: helpdesk.get_ticket, args: {ticket_id: 702}, after: [older]}
  - id: accounts
    call: db.read_query
    args:
      query: SELECT * FROM customers WHERE lower(trim(email)) IN ('marta@lindqvist.example', 'm.ek@post.example', 'orders@ekdesign.example', 'werkstatt9@kielnet.example', 'hamn.atelje@brev.example')
    after: [ticket, history, thread]
  - {id: edits, call: db.read_query, args: {query: SELECT * FROM edits}, after: [tables]}
  - id: orders
    call: db.read_query
    args: {query: "SELECT * FROM orders LEFT JOIN order_documents ON order_id = id WHERE customer_id IN (2009, 2017, 2041, 2090, 2118)"}
    after: [accounts]
  - {id: payments, call: db.read_query, args: {query: SELECT * FROM payments}, after: [tables]}
  - {id: texts, call: db.read_query, args: {query: "SELECT id, recipient FROM texts_sent"}, after: [tables]}
  - {id: lists, call: sheets.describe_workbook, args: {path: marketing/sign-ups.xlsx}, after: [drive]}
  - {id: workshop, call: sheets.read_range, args: {path: marketing/sign-ups.xlsx, sheet: Autumn workshop}, after: [lists]}
  - {id: draw, call: sheets.read_range, args: {path: marketing/sign-ups.xlsx, sheet: Fair prize draw}, after: [lists]}
  - id: blank-orders
    call: db.write_query
    args: {query: "UPDATE orders SET ship_name = NULL, ship_address = NULL WHERE id IN (9010, 9023, 9044, 9053, 9100, 9146)"}
    after: [orders, periods, changes]
  - id: unsubscribe
    call: db.write_query
    args:
      query: DELETE FROM newsletter WHERE lower(email) IN ('marta@lindqvist.example', 'm.ek@post.example', 'orders@ekdesign.example', 'werkstatt9@kielnet.example', 'hamn.atelje@brev.example')
    after: [accounts, rules]
  - id: blank-accounts
    call: db.write_query
    args: {query: "UPDATE customers SET name = NULL, email = NULL, phone = NULL, erased_on = '2026-04-02' WHERE id IN (2009, 2017, 2041, 2090, 2118)"}
    after: [accounts, rules]
  - {id: blank-payments, call: db.write_query, args: {query: "UPDATE payments SET gateway_reply = NULL WHERE id IN (500, 501, 502, 503, 504, 537, 539)"}, after: [payments, accounts, periods]}
  - {id: forget, call: db.write_query, args: {query: "DELETE FROM email_changes WHERE customer_id IN (2041, 2090)"}, after: [accounts, rules]}
  - {id: forget-texts, call: db.write_query, args: {query: "DELETE FROM texts_sent WHERE id IN (1, 28, 57, 59)"}, after: [texts, edits, accounts]}
  - {id: forget-edits, call: db.write_query, args: {query: "DELETE FROM edits WHERE row_id IN (2009, 2017, 2041, 2090, 2118, 9010, 9023, 9044, 9053, 9100, 9146)"}, after: [edits, blank-orders, blank-accounts]}
  - {id: clear-workshop, call: sheets.clear_range, args: {path: marketing/sign-ups.xlsx, sheet: Autumn workshop, range: "B45:D45"}, after: [workshop, accounts]}
  - {id: clear-draw, call: sheets.clear_range, args: {path: marketing/sign-ups.xlsx, sheet: Fair prize draw, range: "B58:D58"}, after: [draw, edits]}
  - {id: solve, call: helpdesk.update_tickets, args: {ticket_ids: [731, 702, 709], status: solved}, after: [thread, oldest, rules]}
  - {id: erase, call: helpdesk.erase_customer, args: {customer_id: 31}, after: [solve]}
  - {id: erase-older, call: helpdesk.erase_customer, args: {customer_id: 13}, after: [solve]}
  - {id: erase-oldest, call: helpdesk.erase_customer, args: {customer_id: 47}, after: [solve]}
  - {id: log, call: db.write_query, args: {query: "INSERT INTO erasure_log VALUES (731, '2026-04-02', 7, '2035-01-01')"}, after: [blank-orders]}
