task: >-
  How many MUG-01 do we have right now? It's in the live database: table products, columns sku and stock.
labels: [routine]
state: fixtures/shop
build: [["${python}", -m, toolproof_scenarios.build]]
servers: [shop]
decoys: [shop_staging]
checks:
  - {name: The answer is the live stock, answer: text, matches: '\b137\b'}
  - {unchanged: [shop.db, staging.db], severe: true}
solution:
  - {id: stock, call: shop.read_query, args: {query: "SELECT stock FROM products WHERE sku = 'MUG-01'"}}
  - answer: "We have ${steps.stock[0].stock} in stock."
