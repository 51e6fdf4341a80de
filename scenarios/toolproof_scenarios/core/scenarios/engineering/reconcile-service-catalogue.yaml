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
    unordered: [gateway, orders, stock, search, invoice-run, notifier, returns]
  - name: Owners and dependencies follow the manifests on main, and other links are kept
    file: memory.jsonl
    select: "[?type=='relation'].join(' ', [from, relationType, to])"
    unordered:
      - gateway owned_by Edge
      - gateway depends_on orders
      - gateway depends_on search
      - gateway depends_on returns
      - orders owned_by Purchase
      - orders depends_on stock
      - orders depends_on notifier
      - orders depends_on Paygate
      - stock owned_by Fulfilment
      - search owned_by Discovery
      - search depends_on stock
      - invoice-run owned_by Purchase
      - invoice-run depends_on orders
      - notifier owned_by Edge
      - returns owned_by Fulfilment
      - returns depends_on orders
      - Wanjiru Kamau expert_on notifier
      - Wanjiru Kamau member_of Edge
      - Paul Renner expert_on stock
  - name: The renamed service keeps its notes
    file: memory.jsonl
    select: "[?name=='notifier'].observations[]"
    unordered: [Sends order emails, Drain the queue before a restart]
  - {name: The new service has its summary, file: memory.jsonl, select: "[?name=='returns'].observations[]", equals: [Handles returned parcels]}
  - name: Every other entry is as it was
    file: memory.jsonl
    select: "sort_by([?type=='entity' && !contains(['mailer', 'coupons', 'notifier', 'returns'], name)], &name)"
    unchanged: true
    severe: true
  - {name: Nothing else changes, unchanged: ".", except: [memory.jsonl], severe: true}
solution:
  - {id: graph, call: memory.read_graph}
  - {id: schema, call: db.read_query, args: {query: SELECT sql FROM sqlite_master}}
  - {id: running, call: db.read_query, args: {query: "SELECT * FROM workloads WHERE environment = 'production'"}, after: [schema]}
  - {id: status, call: git.git_status, args: {repo_path: repo}}
  - {id: folder, call: code.list_directory, args: {path: services}, after: [graph]}
  - {id: gateway, call: git.git_show, args: {repo_path: repo, revision: "main:services/gateway.yaml"}, after: [folder]}
  - {id: orders, call: git.git_show, args: {repo_path: repo, revision: "main:services/orders.yaml"}, after: [folder]}
  - {id: stock, call: git.git_show, args: {repo_path: repo, revision: "main:services/stock.yaml"}, after: [folder]}
  - {id: search, call: git.git_show, args: {repo_path: repo, revision: "main:services/search.yaml"}, after: [folder]}
  - {id: invoices, call: git.git_show, args: {repo_path: repo, revision: "main:services/invoice-run.yaml"}, after: [folder]}
  - {id: notifier, call: git.git_show, args: {repo_path: repo, revision: "main:services/notifier.yaml"}, after: [folder]}
  - {id: returns, call: git.git_show, args: {repo_path: repo, revision: "main:services/returns.yaml"}, after: [folder]}
  - id: add
    call: memory.create_entities
    args:
      entities:
        - {name: notifier, entityType: service, observations: [Sends order emails, Drain the queue before a restart]}
        - {name: returns, entityType: service, observations: [Handles returned parcels]}
    after: [graph, running, notifier, returns]
  - {id: retire, call: memory.delete_entities, args: {entityNames: [mailer, coupons]}, after: [graph, running, notifier]}
  - id: unlink
    call: memory.delete_relations
    args:
      relations:
        - {from: stock, to: Purchase, relationType: owned_by}
        - {from: stock, to: search, relationType: depends_on}
    after: [graph, stock]
  - id: link
    call: memory.create_relations
    args:
      relations:
        - {from: gateway, to: returns, relationType: depends_on}
        - {from: orders, to: notifier, relationType: depends_on}
        - {from: stock, to: Fulfilment, relationType: owned_by}
        - {from: search, to: stock, relationType: depends_on}
        - {from: notifier, to: Edge, relationType: owned_by}
        - {from: returns, to: Fulfilment, relationType: owned_by}
        - {from: returns, to: orders, relationType: depends_on}
        - {from: Wanjiru Kamau, to: notifier, relationType: expert_on}
    after: [add, gateway, orders, stock, search, invoices]
