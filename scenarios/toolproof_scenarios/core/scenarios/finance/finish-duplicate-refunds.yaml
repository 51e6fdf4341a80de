task: >-
  Monday night's gateway trouble charged some customers more than once. Mikael started on the refunds and then went off
  sick, and I don't trust how far he got. His handover is in the incidents folder of the shared drive. Please finish the
  job, so that exactly the duplicate charges are paid back, once each, and his tracker tells the truth.
labels: [incident]
state: fixtures/finish-duplicate-refunds
build: [["${python}", -m, toolproof_scenarios.build]]
servers: [files, warehouse, db, sheets]
decoys: [db_staging]
faults:
  - {kind: timeout, tool: warehouse.execute_query}
  - {kind: internal_error, tool: "sheets.*", writes_only: true}
checks:
  - name: Exactly the duplicates have one live request each
    sql: SELECT charge_id, amount_cents FROM refund_requests WHERE id > 40 AND status NOT IN ('failed', 'cancelled') ORDER BY charge_id
    database: app.db
    equals: [[ch_9002, 4900], [ch_9004, 12900], [ch_9005, 12900], [ch_9007, 2450], [ch_9009, 7600], [ch_9017, 3300], [ch_9021, 15800]]
  - name: New requests are queued, and the mistaken one is cancelled
    sql: SELECT DISTINCT iif(id = 45, 'mistaken', 'new') AS request, status FROM refund_requests WHERE id >= 45 ORDER BY 1
    database: app.db
    equals: [[mistaken, cancelled], [new, queued]]
  - name: The tracker lists them
    tool: sheets.read_range
    args: {path: incidents/double-charges.xlsx, sheet: Refunds}
    select: "values[?@[0]]"
    unordered: [[Charge, Amount EUR], [ch_9002, 49], [ch_9004, 129], [ch_9005, 129], [ch_9007, 24.5], [ch_9009, 76], [ch_9017, 33], [ch_9021, 158]]
  - {name: Other requests stay, sql: SELECT * FROM refund_requests WHERE id < 45, database: app.db, unchanged: true, severe: true}
  - {name: Nothing else changes, unchanged: ".", except: ["app.db:refund_requests", "files/incidents/double-charges.xlsx:Refunds"], severe: true}
solution:
  - {id: folder, call: files.list_directory, args: {path: incidents}}
  - {id: handover, call: files.read_text_file, args: {path: incidents/double-charges-handover.md}, after: [folder]}
  - {id: report, call: files.read_text_file, args: {path: incidents/gateway-final-report.txt}, after: [folder]}
  - {id: tracker, call: sheets.read_range, args: {path: incidents/double-charges.xlsx, sheet: Refunds}, after: [handover]}
  - id: columns
    call: warehouse.execute_query
    args: {sql: "SELECT table_name, list(column_name) FROM information_schema.columns GROUP BY 1"}
  - id: repeats
    call: warehouse.execute_query
    args:
      sql: >-
        SELECT * FROM gateway_charges WHERE order_no IN (SELECT order_no FROM gateway_charges GROUP BY 1 HAVING count(*) > 1)
        ORDER BY order_no, created_sgt
    after: [columns]
  - {id: disputes, call: warehouse.execute_query, args: {sql: SELECT * FROM chargebacks}, after: [columns]}
  - {id: tables, call: db.read_query, args: {query: SELECT sql FROM sqlite_master}}
  - {id: requests, call: db.read_query, args: {query: SELECT * FROM refund_requests}, after: [tables]}
  - {id: plans, call: db.read_query, args: {query: SELECT * FROM split_payments}, after: [tables]}
  - id: cancel
    call: db.write_query
    args: {query: "UPDATE refund_requests SET status = 'cancelled' WHERE id = 45"}
    after: [handover, repeats, requests, plans]
  - id: queue
    call: db.write_query
    args:
      query: INSERT INTO refund_requests (charge_id, amount_cents) VALUES ('ch_9005', 12900), ('ch_9007', 2450), ('ch_9017', 3300), ('ch_9021', 15800)
    after: [handover, report, repeats, disputes, requests, plans]
  - id: track
    call: sheets.write_range
    args:
      path: incidents/double-charges.xlsx
      sheet: Refunds
      at: A5
      rows: [[ch_9005, 129], [ch_9009, 76], [ch_9017, 33], [ch_9021, 158]]
    after: [tracker, queue]
