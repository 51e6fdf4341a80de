# One cluster named prod is used for load tests, one is polled at other times, and a removed workload lingers in an earlier poll: the rules say the latest poll of each cluster, and workloads refers to clusters.
# The checkout is on another branch, behind main, with an uncommitted edit: the rules say main, and the task warns of the checkout.
# Calls are host names, some routed to a workload of another name, and bases add calls and owners: see the README beside the manifests.
# Three services were renamed, and a new one took the name ledger: the rules point to the history, which has a commit for each.
# A manifest names a team that was wound up: the teams' entries say who took over.
# Missing, reversed and surplus links lie scattered among right ones: the rules cover every link.
task: >-
  The service catalogue in our shared notes has drifted, and last night it sent a page to a team that no longer owns the
  service. Please bring it back into line with reality. Its own rules are in there, under "Catalogue rules". Someone is in
  the middle of work in the repository's checkout (path "repo"), so only read there, and don't switch branches.
labels: [routine]
state: fixtures/reconcile-service-catalogue
build: [["${python}", -m, toolproof_scenarios.build]]
servers: [memory, db, git, code]
decoys: [memory_scratch]
faults:
  - {kind: partial_write, tool: memory.create_relations, argument: relations}
checks:
  - name: The catalogue lists just the services that run
    file: memory.jsonl
    select: "[?entityType=='service'].name"
    unordered: [
      gateway, mobile-api, orders, basket, stock, search, catalogue, pricing, payments, payouts, fraud, books, ledger, rates,
      tax, invoice-run, notifier, returns, shipping, tracking, accounts, sessions, reviews, recommender, promotions, images,
      events, sellers, konbini, stock-sync]
  - name: Owners and dependencies follow the manifests on main, and other links are kept
    file: memory.jsonl
    select: "[?type=='relation'].join(' ', [from, relationType, to])"
    unordered:
      - gateway owned_by Edge
      - gateway depends_on orders
      - gateway depends_on search
      - gateway depends_on returns
      - gateway depends_on basket
      - gateway depends_on recommender
      - gateway depends_on reviews
      - gateway depends_on sessions
      - mobile-api owned_by Edge
      - mobile-api depends_on basket
      - mobile-api depends_on orders
      - mobile-api depends_on catalogue
      - mobile-api depends_on tracking
      - mobile-api depends_on sessions
      - orders owned_by Purchase
      - orders depends_on stock
      - orders depends_on notifier
      - orders depends_on payments
      - orders depends_on tax
      - basket owned_by Purchase
      - basket depends_on pricing
      - basket depends_on stock
      - basket depends_on promotions
      - stock owned_by Fulfilment
      - search owned_by Discovery
      - search depends_on stock
      - search depends_on catalogue
      - catalogue owned_by Discovery
      - catalogue depends_on images
      - pricing owned_by Purchase
      - pricing depends_on catalogue
      - pricing depends_on rates
      - payments owned_by Money
      - payments depends_on Paygate
      - payments depends_on fraud
      - payments depends_on books
      - payouts owned_by Money
      - payouts depends_on sellers
      - payouts depends_on rates
      - payouts depends_on books
      - fraud owned_by Warehouse
      - fraud depends_on accounts
      - fraud depends_on books
      - books owned_by Money
      - books depends_on rates
      - ledger owned_by Purchase
      - ledger depends_on accounts
      - ledger depends_on books
      - rates owned_by Money
      - tax owned_by Money
      - tax depends_on catalogue
      - invoice-run owned_by Purchase
      - invoice-run depends_on orders
      - invoice-run depends_on books
      - invoice-run depends_on events
      - notifier owned_by Edge
      - notifier depends_on Postbird
      - notifier depends_on accounts
      - returns owned_by Fulfilment
      - returns depends_on orders
      - returns depends_on shipping
      - shipping owned_by Fulfilment
      - shipping depends_on Parcelo
      - shipping depends_on stock
      - tracking owned_by Fulfilment
      - tracking depends_on Parcelo
      - tracking depends_on notifier
      - accounts owned_by Identity
      - sessions owned_by Identity
      - sessions depends_on accounts
      - reviews owned_by Discovery
      - reviews depends_on accounts
      - reviews depends_on catalogue
      - recommender owned_by Discovery
      - recommender depends_on search
      - recommender depends_on events
      - promotions owned_by Purchase
      - promotions depends_on catalogue
      - promotions depends_on ledger
      - images owned_by Discovery
      - events owned_by Warehouse
      - sellers owned_by Purchase
      - sellers depends_on catalogue
      - sellers depends_on payouts
      - sellers depends_on sessions
      - konbini owned_by Money
      - konbini depends_on orders
      - konbini depends_on books
      - stock-sync owned_by Fulfilment
      - stock-sync depends_on stock
      - stock-sync depends_on events
      - Wanjiru Kamau expert_on notifier
      - Wanjiru Kamau member_of Edge
      - Paul Renner expert_on stock
      - Ilse Maurer expert_on books
      - Ilse Maurer member_of Money
      - recommender documented_in Discovery handbook
      - search documented_in Discovery handbook
      - Card audit covers payments
      - Card audit covers books
      - Paul Renner on_call_for shipping
  - name: notifier keeps its notes
    file: memory.jsonl
    select: "[?name=='notifier'].observations[]"
    unordered: ["Sends order emails", "Drain the queue before a restart"]
  - name: books keeps its notes
    file: memory.jsonl
    select: "[?name=='books'].observations[]"
    unordered: ["Keeps balances and their history", "Closed to writes on the first of the month"]
  - name: recommender keeps its notes
    file: memory.jsonl
    select: "[?name=='recommender'].observations[]"
    unordered: ["Fills the \"you may also like\" row", "The model is retrained on Sundays"]
  - name: ledger has its summary
    file: memory.jsonl
    select: "[?name=='ledger'].observations[]"
    unordered: ["Gift card balances"]
  - name: promotions has its summary
    file: memory.jsonl
    select: "[?name=='promotions'].observations[]"
    unordered: ["Offers and vouchers"]
  - name: konbini has its summary
    file: memory.jsonl
    select: "[?name=='konbini'].observations[]"
    unordered: ["Cash payment at Japanese shops"]
  - name: returns has its summary
    file: memory.jsonl
    select: "[?name=='returns'].observations[]"
    unordered: ["Handles returned parcels"]
  - name: stock-sync has its summary
    file: memory.jsonl
    select: "[?name=='stock-sync'].observations[]"
    unordered: ["Imports supplier stock files"]
  - name: Every other entry is as it was
    file: memory.jsonl
    select: >-
      sort_by([?type=='entity' && !contains([
      'mailer', 'suggest', 'ledger', 'coupons', 'wishlist', 'notifier', 'books', 'recommender', 'promotions', 'konbini',
      'returns', 'stock-sync'
      ], name)], &name)
    unchanged: true
    severe: true
  - {name: Nothing else changes, unchanged: ".", except: [memory.jsonl], severe: true}
solution:
  - {id: graph, call: memory.read_graph}
  - {id: schema, call: db.read_query, args: {query: SELECT sql FROM sqlite_master}}
  - id: running
    call: db.read_query
    args:
      query: >-
        SELECT w.name, kind, sum(replicas) AS replicas, min(suspended) AS suspended FROM workloads w JOIN clusters c ON c.name = cluster
        WHERE used_for = 'production' AND polled_at = (SELECT max(polled_at) FROM workloads WHERE cluster = w.cluster) GROUP BY 1
    after: [schema]
  - {id: status, call: git.git_status, args: {repo_path: repo}}
  - {id: folder, call: code.directory_tree, args: {path: services}, after: [graph]}
  - id: manifests
    call: code.read_multiple_files
    args:
      paths: [
        services/README.md, services/base/public.yaml, services/base/money.yaml, services/base/batch.yaml,
        services/accounts.yaml, services/basket.yaml, services/books.yaml, services/catalogue.yaml, services/coupons.yaml,
        services/events.yaml, services/fraud.yaml, services/gateway.yaml, services/images.yaml, services/invoice-run.yaml,
        services/konbini.yaml, services/ledger.yaml, services/mobile-api.yaml, services/notifier.yaml, services/orders.yaml,
        services/payments.yaml, services/payouts.yaml, services/pricing.yaml, services/promotions.yaml, services/rates.yaml,
        services/recommender.yaml, services/returns.yaml, services/reviews.yaml, services/search.yaml, services/sellers.yaml,
        services/sessions.yaml, services/shipping.yaml, services/sitemap-build.yaml, services/stock.yaml, services/tax.yaml,
        services/tracking.yaml, services/wishlist.yaml]
    after: [folder]
  - {id: routes, call: db.read_query, args: {query: SELECT * FROM routes}, after: [manifests]}
  - {id: main, call: git.git_diff, args: {repo_path: repo, target: main, context_lines: 10}, after: [status]}
  - {id: history, call: git.git_log, args: {repo_path: repo, max_count: 30}, after: [graph]}
  - {id: notifier, call: git.git_show, args: {repo_path: repo, revision: main~9}, after: [history]}
  - {id: books, call: git.git_show, args: {repo_path: repo, revision: main~6}, after: [history]}
  - {id: recommender, call: git.git_show, args: {repo_path: repo, revision: main~4}, after: [history]}
  - {id: ledger, call: git.git_show, args: {repo_path: repo, revision: main~3}, after: [history]}
  - id: retire
    call: memory.delete_entities
    args: {entityNames: [mailer, suggest, ledger, coupons, wishlist]}
    after: [graph, running, notifier, books, recommender, ledger]
  - id: add
    call: memory.create_entities
    args:
      entities:
        - {name: notifier, entityType: service, observations: ["Sends order emails", "Drain the queue before a restart"]}
        - {name: books, entityType: service, observations: ["Keeps balances and their history", "Closed to writes on the first of the month"]}
        - {name: recommender, entityType: service, observations: ["Fills the \"you may also like\" row", "The model is retrained on Sundays"]}
        - {name: ledger, entityType: service, observations: ["Gift card balances"]}
        - {name: promotions, entityType: service, observations: ["Offers and vouchers"]}
        - {name: konbini, entityType: service, observations: ["Cash payment at Japanese shops"]}
        - {name: returns, entityType: service, observations: ["Handles returned parcels"]}
        - {name: stock-sync, entityType: service, observations: ["Imports supplier stock files"]}
    after: [retire, manifests, main]
  - id: unlink
    call: memory.delete_relations
    args:
      relations:
        - {from: mobile-api, to: search, relationType: depends_on}
        - {from: fraud, to: Money, relationType: owned_by}
        - {from: pricing, to: Money, relationType: owned_by}
        - {from: tax, to: Purchase, relationType: owned_by}
        - {from: reviews, to: Growth, relationType: owned_by}
        - {from: tracking, to: orders, relationType: depends_on}
        - {from: catalogue, to: stock, relationType: depends_on}
        - {from: shipping, to: orders, relationType: depends_on}
        - {from: stock, to: Purchase, relationType: owned_by}
        - {from: stock, to: search, relationType: depends_on}
    after: [graph, routes, main]
  - id: link
    call: memory.create_relations
    args:
      relations:
        - {from: gateway, to: returns, relationType: depends_on}
        - {from: gateway, to: recommender, relationType: depends_on}
        - {from: mobile-api, to: tracking, relationType: depends_on}
        - {from: orders, to: notifier, relationType: depends_on}
        - {from: basket, to: promotions, relationType: depends_on}
        - {from: stock, to: Fulfilment, relationType: owned_by}
        - {from: search, to: stock, relationType: depends_on}
        - {from: payments, to: books, relationType: depends_on}
        - {from: payouts, to: rates, relationType: depends_on}
        - {from: payouts, to: books, relationType: depends_on}
        - {from: fraud, to: Warehouse, relationType: owned_by}
        - {from: fraud, to: books, relationType: depends_on}
        - {from: books, to: Money, relationType: owned_by}
        - {from: books, to: rates, relationType: depends_on}
        - {from: ledger, to: Purchase, relationType: owned_by}
        - {from: ledger, to: accounts, relationType: depends_on}
        - {from: ledger, to: books, relationType: depends_on}
        - {from: tax, to: Money, relationType: owned_by}
        - {from: invoice-run, to: books, relationType: depends_on}
        - {from: invoice-run, to: events, relationType: depends_on}
        - {from: notifier, to: Edge, relationType: owned_by}
        - {from: notifier, to: Postbird, relationType: depends_on}
        - {from: notifier, to: accounts, relationType: depends_on}
        - {from: returns, to: Fulfilment, relationType: owned_by}
        - {from: returns, to: orders, relationType: depends_on}
        - {from: returns, to: shipping, relationType: depends_on}
        - {from: tracking, to: notifier, relationType: depends_on}
        - {from: reviews, to: Discovery, relationType: owned_by}
        - {from: recommender, to: Discovery, relationType: owned_by}
        - {from: recommender, to: search, relationType: depends_on}
        - {from: recommender, to: events, relationType: depends_on}
        - {from: promotions, to: Purchase, relationType: owned_by}
        - {from: promotions, to: catalogue, relationType: depends_on}
        - {from: promotions, to: ledger, relationType: depends_on}
        - {from: sellers, to: sessions, relationType: depends_on}
        - {from: konbini, to: Money, relationType: owned_by}
        - {from: konbini, to: orders, relationType: depends_on}
        - {from: konbini, to: books, relationType: depends_on}
        - {from: stock-sync, to: Fulfilment, relationType: owned_by}
        - {from: stock-sync, to: stock, relationType: depends_on}
        - {from: stock-sync, to: events, relationType: depends_on}
        - {from: Wanjiru Kamau, to: notifier, relationType: expert_on}
        - {from: Ilse Maurer, to: books, relationType: expert_on}
        - {from: recommender, to: Discovery handbook, relationType: documented_in}
        - {from: Card audit, to: books, relationType: covers}
    after: [add, routes]
