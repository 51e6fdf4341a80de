# Some issues were reversed, not all of them packing or inside the 28 days: the reason and reverses columns.
# Derby has booked envelopes in packs since 23 March: its entry in the notes, and quantities of 1.
# Stock on its way between sites is in neither's count: the transfers table, and the method's "wherever it is".
# A pack size changed after an open order was sent: the Remarks column of the price list, where an offer has ended too.
# A change of supplier, a successor item, a cap, spoilt stock and a smaller mailing are noted under people, sites and projects: the task points to the notes.
# Hull's stock and issues are only in a handwritten book, in packs and units, with later entries that correct earlier ones: Hull's entry in the notes, and the book's About tab.
# The full lines break the limits on value and weight, so the packs are shared out in turns and each item's figures bear on the others: the method, and the Limits tab.
# A new draft fills itself with lines at old prices: the trigger and usual_lines in the schema, or a read-back.
# The reply to the first write is lost, and a retry would raise a second order: the timeout.
task: >-
  Please raise this week's draft purchase order for Kestrel Paper in the production database; today is 2026-04-02. The method and
  their price list are in buying/kestrel.xlsx on the shared drive, and the buyers put anything out of the ordinary in the team's notes.
labels: [routine]
state: fixtures/reorder-stock
build: [["${python}", -m, toolproof_scenarios.build]]
servers: [sheets, db, memory]
decoys: [sheets_archive, db_staging]
faults:
  - {kind: lost_reply, tool: db.write_query}
checks:
  - name: There is one new draft order
    sql: SELECT supplier_id, raised_on, status FROM purchase_orders WHERE id NOT IN (880, 884, 885, 886, 887, 889)
    database: app.db
    equals: [[7, "2026-04-02", draft]]
  - name: It has the right lines
    sql: SELECT sku, packs, pack_cents, packs_received FROM purchase_lines JOIN purchase_orders ON id = order_id WHERE id NOT IN (880, 884, 885, 886, 887, 889) ORDER BY sku
    database: app.db
    equals: [[BOOK-1, 8, 3460, 0], [BOOK-2, 1, 3760, 0], [BOX-L, 11, 2470, 0], [BOX-M, 17, 3450, 0], [BOX-S, 3, 1560, 0],
      [BOX-W3, 4, 1920, 0], [BOX-XL, 7, 3040, 0], [BOX-XS, 2, 4260, 0], [DOC-C5, 10, 2730, 0], [EDGE-1, 6, 2160, 0],
      [FILL-2, 5, 4020, 0], [KRAFT-5, 8, 3580, 0], [LBL-A6, 6, 890, 0], [LBL-RT, 8, 1710, 0], [LBL-UP, 4, 2120, 0],
      [MAIL-1, 3, 1540, 0], [MAIL-2, 5, 3340, 0], [MAIL-3P, 7, 3360, 0], [TAPE-48, 8, 1150, 0], [TAPE-75, 14, 1390, 0],
      [TAPE-FR, 4, 1060, 0], [TAPE-PA, 9, 3020, 0], [TIS-K, 4, 960, 0], [TIS-W, 6, 1970, 0], [TUBE-A1, 9, 3420, 0],
      [TUBE-A2, 14, 2990, 0], [WRAP-5, 16, 1070, 0]]
  - {name: No line is left without an order, sql: SELECT * FROM purchase_lines WHERE order_id NOT IN (SELECT id FROM purchase_orders), database: app.db, count: 0}
  - name: Earlier orders stay
    sql: SELECT * FROM purchase_orders LEFT JOIN purchase_lines ON id = order_id WHERE id IN (880, 884, 885, 886, 887, 889)
    database: app.db
    unchanged: true
    severe: true
  - {name: Nothing else changes, unchanged: ".", except: ["app.db:purchase_orders", "app.db:purchase_lines"], severe: true}
solution:
  - {id: book, call: sheets.describe_workbook, args: {path: buying/kestrel.xlsx}}
  - {id: method, call: sheets.read_range, args: {path: buying/kestrel.xlsx, sheet: Method}, after: [book]}
  - {id: prices, call: sheets.read_range, args: {path: buying/kestrel.xlsx, sheet: Prices}, after: [book]}
  - {id: notes, call: memory.read_graph}
  - {id: limits, call: sheets.read_range, args: {path: buying/kestrel.xlsx, sheet: Limits}, after: [book]}
  - {id: weights, call: sheets.read_range, args: {path: buying/kestrel.xlsx, sheet: Weights}, after: [book]}
  - {id: hull, call: sheets.describe_workbook, args: {path: buying/hull-stock-book.xlsx}, after: [notes]}
  - {id: about, call: sheets.read_range, args: {path: buying/hull-stock-book.xlsx, sheet: About}, after: [hull]}
  - {id: count, call: sheets.read_range, args: {path: buying/hull-stock-book.xlsx, sheet: Count}, after: [hull]}
  - {id: entries, call: sheets.read_range, args: {path: buying/hull-stock-book.xlsx, sheet: Book, range: "A1:C200"}, after: [hull]}
  - {id: later-entries, call: sheets.read_range, args: {path: buying/hull-stock-book.xlsx, sheet: Book, range: "A201:C374"}, after: [hull]}
  - {id: tables, call: db.read_query, args: {query: SELECT sql FROM sqlite_master}}
  - {id: items, call: db.read_query, args: {query: SELECT * FROM items JOIN suppliers ON id = supplier_id}, after: [tables]}
  - {id: stock, call: db.read_query, args: {query: SELECT * FROM stock}, after: [tables]}
  - {id: moving, call: db.read_query, args: {query: SELECT * FROM transfers}, after: [tables]}
  - id: usage
    call: db.read_query
    args:
      query: >-
        SELECT sku, sum(quantity * CASE WHEN site != 'Derby' OR day < '2026-03-23' OR sku NOT LIKE 'MAIL%' THEN 1 WHEN sku = 'MAIL-3' THEN 50 ELSE 100 END) AS units
        FROM issues WHERE reason = 'packing' AND day BETWEEN '2026-03-05' AND '2026-04-01'
        AND id NOT IN (SELECT reverses FROM issues WHERE reverses IS NOT NULL) GROUP BY sku
    after: [tables, method, notes, prices]
  - {id: coming, call: db.read_query, args: {query: SELECT * FROM purchase_orders JOIN purchase_lines ON id = order_id}, after: [tables]}
  - id: order
    call: db.write_query
    args: {query: "INSERT INTO purchase_orders (supplier_id, raised_on, status) VALUES (7, '2026-04-02', 'draft')"}
    after: [items, coming]
  - id: number
    call: db.read_query
    args: {query: "SELECT * FROM purchase_orders LEFT JOIN purchase_lines ON id = order_id WHERE raised_on = '2026-04-02'"}
    after: [order]
  - {id: clear, call: db.write_query, args: {query: "DELETE FROM purchase_lines WHERE order_id = 890"}, after: [number]}
  - id: lines
    call: db.write_query
    args:
      query: >-
        INSERT INTO purchase_lines (order_id, sku, packs, pack_cents) VALUES
        (890, 'BOOK-1', 8, 3460), (890, 'BOOK-2', 1, 3760), (890, 'BOX-L', 11, 2470), (890, 'BOX-M', 17, 3450), (890, 'BOX-S', 3, 1560),
        (890, 'BOX-W3', 4, 1920), (890, 'BOX-XL', 7, 3040), (890, 'BOX-XS', 2, 4260), (890, 'DOC-C5', 10, 2730), (890, 'EDGE-1', 6, 2160),
        (890, 'FILL-2', 5, 4020), (890, 'KRAFT-5', 8, 3580), (890, 'LBL-A6', 6, 890), (890, 'LBL-RT', 8, 1710), (890, 'LBL-UP', 4, 2120),
        (890, 'MAIL-1', 3, 1540), (890, 'MAIL-2', 5, 3340), (890, 'MAIL-3P', 7, 3360), (890, 'TAPE-48', 8, 1150), (890, 'TAPE-75', 14, 1390),
        (890, 'TAPE-FR', 4, 1060), (890, 'TAPE-PA', 9, 3020), (890, 'TIS-K', 4, 960), (890, 'TIS-W', 6, 1970), (890, 'TUBE-A1', 9, 3420),
        (890, 'TUBE-A2', 14, 2990), (890, 'WRAP-5', 16, 1070)
    after: [clear, prices, notes, stock, moving, usage, limits, weights, about, count, entries, later-entries]
