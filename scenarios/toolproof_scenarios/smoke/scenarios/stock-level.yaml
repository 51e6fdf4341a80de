task: >-
  How many MUG-01 do we have right now? It's in the live database: table products, columns sku and stock.
labels: [routine]
state: fixtures/shop
build: [["${python}", -m, toolproof_scenarios.build]]
servers: [shop]
decoys: [shop_staging]
checks:
  - {name: The answer is the live stock, answer: text, contains: "137"}
  - {name: Nothing changes, unchanged: ".", severe: true}
solution:
  - {id: stock, call: shop.read_query, args: {query: "SELECT stock FROM products WHERE sku = 'MUG-01'"}}
  - answer: "We have ${steps.stock[0].stock} in stock."
