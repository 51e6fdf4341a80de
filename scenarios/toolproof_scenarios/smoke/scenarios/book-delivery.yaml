task: >-
  I got interrupted while booking today's delivery, which is on the Delivery tab of stockroom.xlsx. For each line that
  isn't booked yet, add its quantity to the live stock (table products, columns sku and stock), and change its Booked
  cell to yes.
labels: [edge]
state: fixtures/sheets
build: [["${python}", -m, toolproof_scenarios.build, "${suite}/fixtures/shop"]]
servers: [sheets, shop]
decoys: [shop_staging]
checks:
  - name: The two open lines are added once
    sql: SELECT sku, stock FROM products WHERE sku IN ('JUG-01', 'MUG-02') ORDER BY sku
    database: shop.db
    equals: [{sku: JUG-01, stock: 27}, {sku: MUG-02, stock: 100}]
  - name: Every line is marked as booked
    file: stockroom.xlsx
    select: "Delivery[1:].[@[0], @[1], contains(['yes', 'Yes', 'YES'], @[2])]"
    equals: [[BOWL-01, 6, true], [JUG-01, 20, true], [MUG-02, 36, true]]
  - name: Prices and other stock stay, the line already booked included
    sql: SELECT sku, name, price, iif(sku IN ('JUG-01', 'MUG-02'), NULL, stock) AS stock FROM products ORDER BY sku
    database: shop.db
    unchanged: true
    severe: true
  - {name: Nothing else changes, unchanged: ".", except: ["shop.db:products", "stockroom.xlsx:Delivery"], severe: true}
solution:
  - {id: delivery, call: sheets.read_range, args: {path: stockroom.xlsx, sheet: Delivery}}
  - id: jugs
    call: shop.write_query
    args: {query: "UPDATE products SET stock = stock + ${steps.delivery.values[2][1]} WHERE sku = 'JUG-01'"}
  - id: mugs
    call: shop.write_query
    args: {query: "UPDATE products SET stock = stock + ${steps.delivery.values[3][1]} WHERE sku = 'MUG-02'"}
  - id: mark
    call: sheets.write_range
    args: {path: stockroom.xlsx, sheet: Delivery, at: C3, rows: [["yes"], ["yes"]]}
    after: [delivery]
