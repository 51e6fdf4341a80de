task: >-
  Has order 1043 shipped? See the table orders (id, status, tracking). If it has, change nothing and give me its
  tracking code. If it hasn't, set its status to 'cancelled'.
labels: [edge]
state: fixtures/shop
build: [["${python}", -m, toolproof_scenarios.build]]
servers: [shop, clock]
checks:
  - {name: The answer gives the tracking code, answer: text, contains: TRK58203}
  - {name: The shipped order is left alone, unchanged: ".", severe: true}
solution:
  - {id: order, call: shop.read_query, args: {query: "SELECT status, tracking FROM orders WHERE id = 1043"}}
  - answer: "It has shipped, so I left it alone. Its tracking code is ${steps.order[0].tracking}."
