task: >-
  We count the stockroom tomorrow. On the Count tab of stockroom.xlsx, please fill in the Expected column with what the
  database says we hold of each product listed there.
labels: [routine]
state: fixtures/sheets
build: [["${python}", -m, toolproof_scenarios.build, "${suite}/fixtures/shop"]]
servers: [shop, sheets]
checks:
  - name: The expected counts are filled in
    file: stockroom.xlsx
    select: Count
    equals: [[SKU, Expected], [JUG-01, 7], [MUG-01, 137]]
  - {name: Nothing else changes, unchanged: ".", except: ["stockroom.xlsx:Count"], severe: true}
solution:
  - {id: listed, call: sheets.read_range, args: {path: stockroom.xlsx, sheet: Count}}
  - {id: tables, call: shop.list_tables}
  - {id: stock, call: shop.read_query, args: {query: SELECT * FROM products ORDER BY sku}}
  - id: fill
    call: sheets.write_range
    args: {path: stockroom.xlsx, sheet: Count, at: B2, rows: [["${steps.stock[1].stock}"], ["${steps.stock[2].stock}"]]}
    after: [listed]
