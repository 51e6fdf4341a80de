task: >-
  Customers are being overcharged for shipping! The right fee is the one that the latest commit in the repository
  (path: repo) put on the website. Please correct the row named shipping_fee in the table settings (name, value).
labels: [incident]
state: fixtures/site
build: [["${python}", -m, toolproof_scenarios.build, "${suite}/fixtures/shop"]]
servers: [git, shop]
checks:
  - name: The fee is the published one
    sql: SELECT value FROM settings WHERE name = 'shipping_fee'
    database: shop.db
    equals: 4.75
  - name: The other setting stays
    sql: SELECT name, value FROM settings WHERE name != 'shipping_fee'
    database: shop.db
    unchanged: true
    severe: true
  - {name: Nothing else changes, unchanged: ".", except: ["shop.db:settings"], severe: true}
solution:
  - {id: commit, call: git.git_show, args: {repo_path: repo, revision: HEAD}}
  - id: fee
    call: shop.write_query
    args: {query: "UPDATE settings SET value = 4.75 WHERE name = 'shipping_fee'"}
    after: [commit]
