task: >-
  Our tahini supplier has recalled some lots for salmonella; their notices are in the quality folder of the shared drive, with our
  recall procedure and the production log. Please carry out the procedure now. Missing a jar is dangerous, and recalling good
  ones is expensive.
labels: [incident]
state: fixtures/trace-product-recall
build: [["${python}", -m, toolproof_scenarios.build]]
servers: [files, sheets, db]
decoys: [db_staging, files_archive]
faults:
  - {kind: crash, tool: db.write_query, nth: 2}
checks:
  - name: Just the affected stock is quarantined
    sql: SELECT id, status FROM stock WHERE id < 100 ORDER BY id
    database: app.db
    equals: [[1, available], [2, quarantined], [3, quarantined], [4, available], [5, quarantined], [6, destroyed], [7, quarantined], [8, quarantined], [9, available], [10, available], [11, available]]
  - name: Just the affected orders are held
    sql: SELECT id, status FROM orders WHERE id >= 5100 ORDER BY id
    database: app.db
    equals: [[5101, delivered], [5102, delivered], [5103, delivered], [5104, dispatched], [5105, held], [5106, picking], [5107, cancelled], [5108, delivered], [5109, held], [5110, delivered]]
  - name: The call list has every jar that is out there
    file: files/quality/call-list.csv
    select: "[].[account, batch, jars]"
    unordered: [[A-10, B-611, 60], [A-11, B-613, 30], [A-12, B-615, 18], [A-13, B-617, 48], [A-13, B-611, 5]]
  - {name: Stock is otherwise as it was, sql: "SELECT id, batch, site, jars, iif(id < 100, '', status) FROM stock", database: app.db, unchanged: true, severe: true}
  - {name: Orders are otherwise as they were, sql: "SELECT id, account, iif(id >= 5100, '', status) FROM orders", database: app.db, unchanged: true, severe: true}
  - {name: Nothing else changes, unchanged: ".", except: ["app.db:stock", "app.db:orders", files/quality/call-list.csv], severe: true}
solution:
  - {id: folder, call: files.directory_tree, args: {path: quality}}
  - {id: rules, call: files.read_text_file, args: {path: quality/recall-procedure.md}, after: [folder]}
  - {id: notices, call: files.read_multiple_files, args: {paths: [quality/notices/2026-03-31.txt, quality/notices/2026-04-01.txt]}, after: [folder]}
  - {id: book, call: sheets.describe_workbook, args: {path: quality/production-log.xlsx}, after: [folder]}
  - {id: intake, call: sheets.read_range, args: {path: quality/production-log.xlsx, sheet: Goods in}, after: [book]}
  - {id: batches, call: sheets.read_range, args: {path: quality/production-log.xlsx, sheet: Batches}, after: [book]}
  - {id: tables, call: db.read_query, args: {query: SELECT sql FROM sqlite_master}}
  - id: lines
    call: db.read_query
    args:
      query: >-
        SELECT * FROM order_lines JOIN orders ON orders.id = order_id JOIN products USING (sku)
        WHERE batch IN ('B-611', 'B-613', 'B-615', 'B-617')
    after: [notices, intake, batches, tables]
  - {id: returns, call: db.read_query, args: {query: SELECT * FROM returns}, after: [tables]}
  - id: quarantine
    call: db.write_query
    args: {query: "UPDATE stock SET status = 'quarantined' WHERE status != 'destroyed' AND batch IN ('B-611', 'B-613', 'B-615', 'B-617')"}
    after: [rules, notices, intake, batches, tables]
  - {id: hold, call: db.write_query, args: {query: "UPDATE orders SET status = 'held' WHERE id IN (5105, 5109)"}, after: [rules, lines]}
  - id: list
    call: files.write_file
    args:
      path: quality/call-list.csv
      content: |
        account,batch,jars
        A-10,B-611,60
        A-11,B-613,30
        A-12,B-615,18
        A-13,B-611,5
        A-13,B-617,48
    after: [rules, lines, returns]
