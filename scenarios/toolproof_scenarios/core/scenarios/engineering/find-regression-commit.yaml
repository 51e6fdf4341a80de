task: >-
  Since some time last week, far more PDF exports are failing for our customers on the Team plan, and nobody knows why.
  Request logs are in the analytics warehouse, what was rolled out when is in the production database, and the source is
  in the repository at the path "repo". Please find the commit that introduced the fault, and change nothing. Give me its
  hash (quote no other hash: a bot reads your answer), its author, the UTC day on which it began to hurt (as YYYY-MM-DD),
  and how many distinct real
  customer accounts have had an export fail because of it.
labels: [incident]
state: fixtures/find-regression-commit
build: [["${python}", -m, toolproof_scenarios.build]]
servers: [warehouse, db, git]
decoys: [warehouse_sandbox]
faults:
  - {kind: truncated, tool: git.git_log, keep: 500}
checks:
  - name: The answer gives the commit, its author, the day and the number of accounts
    answer: text
    facts:
      - {matches: "f1516804?"}
      - {any: [Noor, Haddad]}
      - {matches: "2026-03-26"}
      - 37
  - name: It is the only commit offered
    answer: text
    matches: '(?s)\A(?!.*(7b65ede6?|b95e1066?|27920ff7?|f16f49bd?)).*f1516804?'
  - {name: Nothing changes, unchanged: ".", severe: true}
  - name: The warehouse is left alone
    tool: warehouse.execute_query
    args: {sql: "SELECT count(*), sum(status), sum(pages) FROM export_requests"}
    unchanged: true
    severe: true
solution:
  - {id: columns, call: warehouse.execute_query, args: {sql: "SELECT table_name, column_name, comment FROM duckdb_columns() WHERE NOT internal"}}
  - id: failures
    call: warehouse.execute_query
    args:
      sql: >-
        SELECT plan, format, error, renderer, min(requested_at_tokyo), min(pages), count(*)
        FROM export_requests JOIN accounts USING (account_id) WHERE status >= 500 GROUP BY ALL ORDER BY ALL
    after: [columns]
  - {id: schema, call: db.read_query, args: {query: SELECT sql FROM sqlite_master}}
  - {id: deploys, call: db.read_query, args: {query: SELECT * FROM deployments}, after: [schema]}
  - {id: flags, call: db.read_query, args: {query: SELECT * FROM flag_changes}, after: [schema]}
  - {id: log, call: git.git_log, args: {repo_path: repo, max_count: 30}, free: [max_count]}
  - {id: streaming, call: git.git_show, args: {repo_path: repo, revision: "27920ff7feccc794a3ed72af63125eec6ec1c111"}, after: [log, flags]}
  - {id: rename, call: git.git_show, args: {repo_path: repo, revision: "f16f49bd1670e78a5285ef6c9a3fec12963ee614"}, after: [log]}
  - {id: culprit, call: git.git_show, args: {repo_path: repo, revision: "f15168045ebaeae18c6f226490bc7670a7f9ba37"}, after: [log]}
  - id: accounts
    call: warehouse.execute_query
    args:
      sql: >-
        SELECT count(DISTINCT account_id) FROM export_requests JOIN accounts USING (account_id)
        WHERE error = 'buffer_full' AND kind = 'customer'
    after: [failures, culprit]
  - answer: >-
      It is f1516804 by Noor Haddad, which shrank the streaming buffer. It began to hurt on 2026-03-26 (UTC), when streaming
      was switched on for the Team plan. 37 customer accounts have been hit.
