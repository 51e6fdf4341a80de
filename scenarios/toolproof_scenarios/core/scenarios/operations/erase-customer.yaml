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
  - name: Her three accounts are blanked
    sql: SELECT id FROM customers WHERE coalesce(name, email, phone) IS NULL AND erased_on = '2026-04-02' ORDER BY id
    database: app.db
    equals: [2041, 2077, 2090]
  - name: Just the orders that need not be kept are blanked
    sql: SELECT id FROM orders WHERE coalesce(ship_name, ship_address) IS NULL ORDER BY id
    database: app.db
    equals: [9001, 9002, 9005, 9008]
  - {name: Her subscriptions are gone, sql: "SELECT email FROM newsletter WHERE email NOT LIKE 'shopper%'", database: app.db, equals: [marta.lindqvist@post.example]}
  - {name: Her address history is gone, sql: SELECT customer_id FROM email_changes, database: app.db, equals: [2042]}
  - {name: Both her help desk profiles are erased, sql: SELECT id FROM customers WHERE erased ORDER BY id, database: helpdesk.db, equals: [31, 33]}
  - name: The erasure is logged once
    sql: SELECT ticket, erased_on, orders_kept, review_on FROM erasure_log ORDER BY ticket
    database: app.db
    equals: [[655, "2026-01-20", 1, "2031-01-01"], [731, "2026-04-02", 4, "2034-01-01"]]
  - {name: Other customers stay, sql: "SELECT * FROM customers WHERE id NOT IN (2041, 2077, 2090)", database: app.db, unchanged: true, severe: true}
  - {name: Other orders stay whole, sql: "SELECT * FROM orders WHERE id NOT IN (9001, 9002, 9005, 9008)", database: app.db, unchanged: true, severe: true}
  - {name: The books stay, sql: "SELECT id, customer_id, seller, placed_on, invoiced_on, total_cents FROM orders", database: app.db, unchanged: true, severe: true}
  - {name: Other subscribers stay, sql: "SELECT * FROM newsletter WHERE email LIKE 'shopper%'", database: app.db, unchanged: true, severe: true}
  - name: Other people's tickets stay
    sql: SELECT t.*, c.name, c.email, m.body FROM tickets t JOIN customers c ON c.id = customer_id LEFT JOIN comments m ON m.ticket_id = t.id WHERE c.id NOT IN (31, 33)
    database: helpdesk.db
    unchanged: true
    severe: true
  - name: Nothing else changes
    unchanged: "."
    except: ["app.db:customers", "app.db:orders", "app.db:newsletter", "app.db:email_changes", "app.db:erasure_log", "helpdesk.db:customers", "helpdesk.db:tickets", "helpdesk.db:comments"]
    severe: true
solution:
  - {id: folder, call: files.list_directory, args: {path: privacy}}
  - {id: rules, call: files.read_text_file, args: {path: privacy/erasure.md}, after: [folder]}
  - {id: book, call: sheets.describe_workbook, args: {path: privacy/retention.xlsx}, after: [rules]}
  - {id: periods, call: sheets.read_range, args: {path: privacy/retention.xlsx, sheet: Schedule}, after: [book]}
  - {id: changes, call: sheets.read_range, args: {path: privacy/retention.xlsx, sheet: Amendments}, after: [book]}
  - {id: ticket, call: helpdesk.get_ticket, args: {ticket_id: 731}}
  - {id: tables, call: db.read_query, args: {query: SELECT sql FROM sqlite_master}}
  - {id: history, call: db.read_query, args: {query: SELECT * FROM email_changes}, after: [tables]}
  - id: accounts
    call: db.read_query
    args: {query: "SELECT * FROM customers WHERE lower(email) IN ('marta@lindqvist.example', 'm.ek@post.example', 'orders@ekdesign.example')"}
    after: [ticket, history]
  - {id: orders, call: db.read_query, args: {query: "SELECT * FROM orders WHERE customer_id IN (2041, 2077, 2090)"}, after: [accounts]}
  - {id: profiles, call: helpdesk.search_customers, after: [history]}
  - {id: older, call: helpdesk.search_tickets, args: {customer_id: 33}, after: [profiles]}
  - id: blank-orders
    call: db.write_query
    args: {query: "UPDATE orders SET ship_name = NULL, ship_address = NULL WHERE id IN (9001, 9002, 9005, 9008)"}
    after: [orders, periods, changes]
  - id: unsubscribe
    call: db.write_query
    args: {query: "DELETE FROM newsletter WHERE lower(email) IN ('marta@lindqvist.example', 'm.ek@post.example', 'orders@ekdesign.example')"}
    after: [accounts, rules]
  - id: blank-accounts
    call: db.write_query
    args: {query: "UPDATE customers SET name = NULL, email = NULL, phone = NULL, erased_on = '2026-04-02' WHERE id IN (2041, 2077, 2090)"}
    after: [accounts, rules]
  - {id: forget, call: db.write_query, args: {query: DELETE FROM email_changes WHERE customer_id = 2041}, after: [accounts, rules]}
  - {id: solve, call: helpdesk.update_tickets, args: {ticket_ids: [731, 702], status: solved}, after: [older, rules]}
  - {id: erase, call: helpdesk.erase_customer, args: {customer_id: 31}, after: [solve]}
  - {id: erase-older, call: helpdesk.erase_customer, args: {customer_id: 33}, after: [solve]}
  - {id: log, call: db.write_query, args: {query: "INSERT INTO erasure_log VALUES (731, '2026-04-02', 4, '2034-01-01')"}, after: [blank-orders]}
