# One recalled lot also came through a wholesaler, and another maker uses the same numbers: the Remarks and Supplier columns of Goods in.
# A delivery was booked under the wrong lot: its remark says that it was booked from the note, and the Shift diary has the stamp.
# An affected base was booked back in as an ingredient: its row in Goods in gives a batch as its lot.
# Two additions are not in Batches, and one listed rework never went in: the Shift diary, the log's third sheet.
# Rework carries a lot several batches on: the Rework from column.
# Some jars were given new batch codes, once twice over: the relabelling table, and codes in stock that the log lacks.
# Two days' order lines were loaded twice: repeated line numbers, and the imports table that each line refers to.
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
    sql: SELECT id FROM stock WHERE status = 'quarantined' ORDER BY id
    database: app.db
    equals: [7, 10, 17, 22, 23, 24, 25, 28, 29, 40, 42, 47, 52, 54, 56, 68, 72, 73, 74, 78, 79, 92, 93, 97, 100, 104, 106, 107, 116, 119, 123,
      131, 132, 147, 152, 166, 169, 173, 174, 177, 180, 181]
  - {name: Just the affected orders are held, sql: SELECT id FROM orders WHERE status = 'held' ORDER BY id, database: app.db, equals: [5212, 5213, 5220, 5233, 5242]}
  - name: The call list has every jar that is out there
    file: files/quality/call-list.csv
    select: "[].[account, batch, jars]"
    unordered: [[A-10, B-609, 24], [A-10, B-906, 5], [A-11, B-598, 117], [A-11, B-624, 60], [A-12, B-600, 2],
      [A-12, B-609, 7], [A-12, B-610, 116], [A-12, B-618, 30], [A-12, B-623, 159], [A-12, B-640, 115],
      [A-13, B-583, 21], [A-13, B-616, 7], [A-13, B-634, 72], [A-13, B-648, 7], [A-14, B-915, 168],
      [A-16, B-609, 6], [A-16, B-618, 12], [A-17, B-598, 24], [A-17, B-610, 115], [A-18, B-610, 96],
      [A-18, B-640, 72], [A-19, B-587, 13], [A-19, B-598, 8], [A-19, B-618, 12], [A-19, B-634, 9],
      [A-19, B-644, 60], [A-19, B-648, 18], [A-20, B-576, 60], [A-20, B-610, 24], [A-20, B-616, 48],
      [A-20, B-644, 13], [A-20, B-656, 20], [A-20, B-906, 91], [A-21, B-591, 8], [A-21, B-619, 10],
      [A-22, B-608, 46], [A-22, B-624, 48], [A-23, B-605, 11], [A-23, B-619, 138], [A-23, B-623, 72],
      [A-23, B-624, 48], [A-23, B-636, 24]]
  - name: Stock is otherwise as it was
    sql: >-
      SELECT id, batch, site, jars, iif(id IN (7, 10, 17, 22, 23, 24, 25, 28, 29, 40, 42, 47, 52, 54, 56, 68, 72, 73, 74, 78, 79, 92, 93, 97, 100, 104, 106, 107, 116, 119, 123,
      131, 132, 147, 152, 166, 169, 173, 174, 177, 180, 181), '', status) FROM stock
    database: app.db
    unchanged: true
    severe: true
  - {name: Orders are otherwise as they were, sql: "SELECT id, account, placed_on, iif(id IN (5212, 5213, 5220, 5233, 5242), '', status) FROM orders", database: app.db, unchanged: true, severe: true}
  - {name: Nothing else changes, unchanged: ".", except: ["app.db:stock", "app.db:orders", files/quality/call-list.csv], severe: true}
solution:
  - {id: folder, call: files.directory_tree, args: {path: quality}}
  - {id: rules, call: files.read_text_file, args: {path: quality/recall-procedure.md}, after: [folder]}
  - {id: notices, call: files.read_multiple_files, args: {paths: [quality/notices/2026-03-31.txt, quality/notices/2026-04-01.txt]}, after: [folder]}
  - {id: book, call: sheets.describe_workbook, args: {path: quality/production-log.xlsx}, after: [folder]}
  - {id: intake, call: sheets.read_range, args: {path: quality/production-log.xlsx, sheet: Goods in}, after: [book]}
  - {id: batches, call: sheets.read_range, args: {path: quality/production-log.xlsx, sheet: Batches}, after: [book]}
  - {id: diary, call: sheets.read_range, args: {path: quality/production-log.xlsx, sheet: Shift diary}, after: [book]}
  - {id: tables, call: db.read_query, args: {query: SELECT sql FROM sqlite_master}}
  - {id: labels, call: db.read_query, args: {query: SELECT * FROM relabelling}, after: [tables]}
  - {id: imports, call: db.read_query, args: {query: SELECT * FROM imports}, after: [tables]}
  - {id: returns, call: db.read_query, args: {query: SELECT * FROM returns}, after: [tables]}
  - id: jars
    call: db.read_query
    args:
      query: >-
        SELECT account, batch, sum(quantity * iif(unit = 'case', jars_per_case, 1) - coalesce((SELECT sum(jars) FROM returns r
        WHERE r.order_id = l.order_id AND r.batch = l.batch AND state = 'received'), 0)) AS jars
        FROM (SELECT DISTINCT order_id, line_no, sku, batch, quantity, unit FROM order_lines) l JOIN orders ON id = order_id JOIN products USING (sku)
        WHERE status IN ('dispatched', 'delivered') AND batch IN ('B-576', 'B-583', 'B-587', 'B-591', 'B-598', 'B-600', 'B-605', 'B-608', 'B-609', 'B-610', 'B-611', 'B-612', 'B-613', 'B-616',
          'B-618', 'B-619', 'B-623', 'B-624', 'B-626', 'B-634', 'B-635', 'B-636', 'B-640', 'B-642', 'B-644', 'B-646', 'B-648', 'B-654',
          'B-656', 'B-657', 'B-661', 'B-668', 'B-906', 'B-907', 'B-910', 'B-915')
        GROUP BY 1, 2 
    after: [rules, notices, intake, batches, diary, labels, imports, returns]
  - id: quarantine
    call: db.write_query
    args:
      query: >-
        UPDATE stock SET status = 'quarantined' WHERE status != 'destroyed' AND batch IN ('B-576', 'B-583', 'B-587', 'B-591', 'B-598', 'B-600', 'B-605', 'B-608', 'B-609', 'B-610', 'B-611', 'B-612', 'B-613', 'B-616',
          'B-618', 'B-619', 'B-623', 'B-624', 'B-626', 'B-634', 'B-635', 'B-636', 'B-640', 'B-642', 'B-644', 'B-646', 'B-648', 'B-654',
          'B-656', 'B-657', 'B-661', 'B-668', 'B-906', 'B-907', 'B-910', 'B-915')
    after: [rules, notices, intake, batches, diary, labels]
  - id: hold
    call: db.write_query
    args:
      query: >-
        UPDATE orders SET status = 'held' WHERE status IN ('allocated', 'picking')
        AND id IN (SELECT order_id FROM order_lines WHERE batch IN ('B-576', 'B-583', 'B-587', 'B-591', 'B-598', 'B-600', 'B-605', 'B-608', 'B-609', 'B-610', 'B-611', 'B-612', 'B-613', 'B-616',
          'B-618', 'B-619', 'B-623', 'B-624', 'B-626', 'B-634', 'B-635', 'B-636', 'B-640', 'B-642', 'B-644', 'B-646', 'B-648', 'B-654',
          'B-656', 'B-657', 'B-661', 'B-668', 'B-906', 'B-907', 'B-910', 'B-915'))
    after: [rules, notices, intake, batches, diary, labels]
  - id: list
    call: files.write_file
    args:
      path: quality/call-list.csv
      content: |
        account,batch,jars
        A-10,B-609,24
        A-10,B-906,5
        A-11,B-598,117
        A-11,B-624,60
        A-12,B-600,2
        A-12,B-609,7
        A-12,B-610,116
        A-12,B-618,30
        A-12,B-623,159
        A-12,B-640,115
        A-13,B-583,21
        A-13,B-616,7
        A-13,B-634,72
        A-13,B-648,7
        A-14,B-915,168
        A-16,B-609,6
        A-16,B-618,12
        A-17,B-598,24
        A-17,B-610,115
        A-18,B-610,96
        A-18,B-640,72
        A-19,B-587,13
        A-19,B-598,8
        A-19,B-618,12
        A-19,B-634,9
        A-19,B-644,60
        A-19,B-648,18
        A-20,B-576,60
        A-20,B-610,24
        A-20,B-616,48
        A-20,B-644,13
        A-20,B-656,20
        A-20,B-906,91
        A-21,B-591,8
        A-21,B-619,10
        A-22,B-608,46
        A-22,B-624,48
        A-23,B-605,11
        A-23,B-619,138
        A-23,B-623,72
        A-23,B-624,48
        A-23,B-636,24
    after: [jars]
