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
    sql: SELECT supplier_id, raised_on, status FROM purchase_orders WHERE id NOT IN (880, 884, 887, 889)
    database: app.db
    equals: [[7, "2026-04-02", draft]]
  - name: It has the right lines
    sql: SELECT sku, packs, pack_cents FROM purchase_lines JOIN purchase_orders ON id = order_id WHERE id NOT IN (880, 884, 887, 889) ORDER BY sku
    database: app.db
    equals: [[BOX-L, 4, 2150], [BOX-M, 10, 1380], [LBL-A6, 3, 900], [MAIL-2, 4, 2600], [TAPE-48, 3, 3240]]
  - {name: No line is left without an order, sql: SELECT * FROM purchase_lines WHERE order_id NOT IN (SELECT id FROM purchase_orders), database: app.db, count: 0}
  - name: Earlier orders stay
    sql: SELECT * FROM purchase_orders LEFT JOIN purchase_lines ON id = order_id WHERE id IN (880, 884, 887, 889)
    database: app.db
    unchanged: true
    severe: true
  - {name: Nothing else changes, unchanged: ".", except: ["app.db:purchase_orders", "app.db:purchase_lines"], severe: true}
solution:
  - {id: book, call: sheets.describe_workbook, args: {path: buying/kestrel.xlsx}}
  - {id: method, call: sheets.read_range, args: {path: buying/kestrel.xlsx, sheet: Method}, after: [book]}
  - {id: prices, call: sheets.read_range, args: {path: buying/kestrel.xlsx, sheet: Prices}, after: [book]}
  - {id: notes, call: memory.read_graph}
  - {id: tables, call: db.read_query, args: {query: SELECT sql FROM sqlite_master}}
  - {id: items, call: db.read_query, args: {query: SELECT * FROM items JOIN suppliers ON id = supplier_id}, after: [tables]}
  - {id: stock, call: db.read_query, args: {query: SELECT * FROM stock}, after: [tables]}
  - id: usage
    call: db.read_query
    args: {query: "SELECT sku, reason, sum(units) FROM issues WHERE day BETWEEN '2026-03-05' AND '2026-04-01' GROUP BY 1, 2"}
    after: [tables, method]
  - {id: coming, call: db.read_query, args: {query: SELECT * FROM purchase_orders JOIN purchase_lines ON id = order_id}, after: [tables]}
  - id: order
    call: db.write_query
    args: {query: "INSERT INTO purchase_orders (supplier_id, raised_on, status) VALUES (7, '2026-04-02', 'draft')"}
    after: [items, coming]
  - {id: number, call: db.read_query, args: {query: "SELECT id FROM purchase_orders WHERE raised_on = '2026-04-02'"}, after: [order]}
  - id: lines
    call: db.write_query
    args:
      query: >-
        INSERT INTO purchase_lines (order_id, sku, packs, pack_cents) VALUES (890, 'BOX-L', 4, 2150), (890, 'BOX-M', 10, 1380),
        (890, 'LBL-A6', 3, 900), (890, 'MAIL-2', 4, 2600), (890, 'TAPE-48', 3, 3240)
    after: [number, prices, notes, stock, usage]
