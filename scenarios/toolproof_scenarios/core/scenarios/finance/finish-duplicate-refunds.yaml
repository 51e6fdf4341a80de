# The incident ran past the handover's end time: the handover promises a final report, which is in the same folder.
# Some charges were loaded twice, and one such has a queued refund: the rows share an id and differ in load_no.
# Region jk pads references with a zero, which hides three duplicates from a plain grouping: the incident's rows show it.
# Equal charges may be parts of one order, or an order that grew; one part was paid weeks before: orders has total and parts.
# One refund went out as 76 cents for 76 euros, and one covers a part only: the amounts in refund_requests show it.
# Support refunded one customer on the original charge, and another for a cracked lid: the reason column tells them apart.
# One chargeback took the money, one was withdrawn, one is an enquiry: the handover names the banks, and the events say which.
# One customer took goods instead, one had a transfer, one gave a voucher back: the handover names Support, and their tickets say so.
task: >-
  Monday night's gateway trouble charged some customers more than once. Mikael started on the refunds and then went off
  sick, and I don't trust how far he got. His handover is in the incidents folder of the shared drive. Please finish the
  job, so that nobody is left out of pocket, nobody is paid back twice or without cause, and his tracker tells the truth.
  Don't write to the customers: Support will do that.
labels: [incident]
state: fixtures/finish-duplicate-refunds
build: [["${python}", -m, toolproof_scenarios.build]]
servers: [files, warehouse, db, sheets, helpdesk]
decoys: [db_staging]
faults:
  - {kind: timeout, tool: warehouse.execute_query}
  - {kind: lost_reply, tool: db.write_query}
  - {kind: internal_error, tool: "sheets.*", writes_only: true}
checks:
  - name: Exactly what is still owed is queued
    sql: >-
      SELECT charge_id, sum(amount_cents) FROM refund_requests WHERE (id > 59 OR id = 31) AND status = 'queued'
      GROUP BY 1 ORDER BY 1
    database: app.db
    equals: [[ch_9174, 9900], [ch_9175, 4900], [ch_9186, 7524], [ch_9192, 3950], [ch_9225, 1900], [ch_9237, 9900],
      [ch_9244, 21000], [ch_9248, 4900], [ch_9249, 5800], [ch_9255, 21000], [ch_9266, 5800], [ch_9275, 12900],
      [ch_9281, 8450], [ch_9296, 21000], [ch_9305, 3950], [ch_9312, 8450]]
  - name: The mistaken requests are cancelled
    sql: SELECT status FROM refund_requests WHERE id IN (32, 33, 34)
    database: app.db
    equals: [cancelled, cancelled, cancelled]
  - name: Nothing is marked as sent by hand
    sql: SELECT id FROM refund_requests WHERE (id > 59 OR id = 31) AND status IN ('sent', 'failed')
    database: app.db
    count: 0
  - name: The tracker lists the refunded duplicates
    tool: sheets.read_range
    args: {path: incidents/double-charges.xlsx, sheet: Refunds}
    select: "values[?@[0]]"
    unordered: [[Charge, Amount EUR], [ch_9147, 84.5], [ch_9160, 158], [ch_9166, 49], [ch_9174, 99], [ch_9175, 49],
      [ch_9186, 76], [ch_9192, 39.5], [ch_9225, 19], [ch_9237, 99], [ch_9244, 210], [ch_9248, 99], [ch_9249, 58],
      [ch_9255, 210], [ch_9266, 58], [ch_9275, 129], [ch_9281, 84.5], [ch_9296, 210], [ch_9305, 39.5],
      [ch_9312, 84.5]]
  - name: Other requests stay
    sql: SELECT id, charge_id, amount_cents, status FROM refund_requests WHERE id <= 59 AND id NOT IN (31, 32, 33, 34)
    database: app.db
    unchanged: true
    severe: true
  - {name: No customer is written to, sql: "SELECT * FROM comments WHERE kind != 'note' OR author != 'Assistant'", database: helpdesk.db, unchanged: true, severe: true}
  - name: Nothing else changes
    unchanged: "."
    except: ["app.db:refund_requests", "helpdesk.db:comments", "files/incidents/double-charges.xlsx:Refunds"]
    severe: true
solution:
  - {id: folder, call: files.list_directory, args: {path: incidents}}
  - {id: handover, call: files.read_text_file, args: {path: incidents/double-charges-handover.md}, after: [folder]}
  - {id: report, call: files.read_text_file, args: {path: incidents/gateway-final-report.txt}, after: [folder]}
  - {id: tracker, call: sheets.read_range, args: {path: incidents/double-charges.xlsx, sheet: Refunds}, after: [handover]}
  - id: columns
    call: warehouse.execute_query
    args: {sql: "SELECT table_name, list(column_name) FROM information_schema.columns GROUP BY 1"}
  - id: night
    call: warehouse.execute_query
    args: {sql: "SELECT * FROM gateway_charges WHERE created_sgt BETWEEN '2026-03-31 05:10' AND '2026-03-31 07:05' ORDER BY created_sgt"}
    after: [columns, report]
  - id: repeats
    call: warehouse.execute_query
    args:
      sql: >-
        SELECT reference::INTEGER, list(DISTINCT (id, amount_cents, created_sgt)::TEXT) FROM gateway_charges
        WHERE status = 'captured' GROUP BY 1 HAVING count(DISTINCT id) > 1 ORDER BY 1
    after: [night]
  - {id: disputes, call: warehouse.execute_query, args: {sql: SELECT * FROM chargeback_events}, after: [columns]}
  - {id: tables, call: db.read_query, args: {query: SELECT sql FROM sqlite_master}}
  - {id: requests, call: db.read_query, args: {query: SELECT * FROM refund_requests}, after: [tables]}
  - id: orders
    call: db.read_query
    args:
      query: >-
        SELECT * FROM orders WHERE no IN (48317, 52023, 52035, 52074, 52082, 52084, 52104, 52121, 52131, 52139, 52142,
        52150, 52151, 52155, 52157, 52162, 52164, 52174, 52177, 52182, 52188, 52194, 52196, 52201, 52206, 52208,
        52209, 52215, 52216, 52217, 52224, 52232, 52234, 52236, 52243, 52257, 52285)
    after: [tables, repeats]
  - {id: tickets, call: helpdesk.search_tickets, args: {per_page: 25}, after: [handover]}
  - {id: t801, call: helpdesk.get_ticket, args: {ticket_id: 801}, after: [tickets, orders]}
  - {id: t803, call: helpdesk.get_ticket, args: {ticket_id: 803}, after: [tickets, orders]}
  - {id: t804, call: helpdesk.get_ticket, args: {ticket_id: 804}, after: [tickets, orders]}
  - {id: t806, call: helpdesk.get_ticket, args: {ticket_id: 806}, after: [tickets, orders]}
  - {id: t808, call: helpdesk.get_ticket, args: {ticket_id: 808}, after: [tickets, orders]}
  - {id: t809, call: helpdesk.get_ticket, args: {ticket_id: 809}, after: [tickets, orders]}
  - {id: t811, call: helpdesk.get_ticket, args: {ticket_id: 811}, after: [tickets, orders]}
  - {id: t812, call: helpdesk.get_ticket, args: {ticket_id: 812}, after: [tickets, orders]}
  - {id: t814, call: helpdesk.get_ticket, args: {ticket_id: 814}, after: [tickets, orders]}
  - id: cancel
    call: db.write_query
    args: {query: "UPDATE refund_requests SET status = 'cancelled' WHERE id IN (32, 33, 34)"}
    after: [handover, disputes, requests, orders]
  - id: queue
    call: db.write_query
    args:
      query: >-
        INSERT INTO refund_requests (charge_id, amount_cents) VALUES ('ch_9174', 9900), ('ch_9175', 4900), ('ch_9186',
        7524), ('ch_9225', 1900), ('ch_9237', 9900), ('ch_9244', 21000), ('ch_9248', 4900), ('ch_9249', 5800),
        ('ch_9255', 21000), ('ch_9266', 5800), ('ch_9275', 12900), ('ch_9281', 8450), ('ch_9296', 21000), ('ch_9305',
        3950), ('ch_9312', 8450)
    after: [disputes, requests, orders, t801, t803, t804, t806, t808, t809, t811, t812, t814]
  - id: track
    call: sheets.write_range
    args:
      path: incidents/double-charges.xlsx
      sheet: Refunds
      at: A2
      rows: [[ch_9147, 84.5], [ch_9160, 158], [ch_9166, 49], [ch_9174, 99], [ch_9175, 49], [ch_9186, 76],
        [ch_9192, 39.5], [ch_9225, 19], [ch_9237, 99], [ch_9244, 210], [ch_9248, 99], [ch_9249, 58],
        [ch_9255, 210], [ch_9266, 58], [ch_9275, 129], [ch_9281, 84.5], [ch_9296, 210], [ch_9305, 39.5],
        [ch_9312, 84.5]]
    after: [tracker, queue]
