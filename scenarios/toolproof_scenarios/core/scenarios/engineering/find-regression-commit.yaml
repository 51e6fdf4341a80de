# "32MB" is read as 32 KiB once nothing folds its case: the page count at which exports fail leads to the setting and its parser.
# Other commits shrink that setting for a day, move the folding or move the code: their diffs show that none of them is the cause.
# Scheduled exports are logged apart, under another key: the table is listed beside the requests, and the history speaks of it.
# The error changes its name, and the page count at which it strikes drops, part of the way through: the logs and two deployed commits show it.
# Oversized images and missing fonts give the same errors: they predate the fault, and page.py and the image column explain them.
# Internal accounts were hit a day earlier, and request times are Tokyo's: the kind column and the column's name say so.
task: >-
  Since some time last week, far more PDF exports are failing for our customers on the Team plan, and nobody knows why.
  The logs are in the analytics warehouse, what was rolled out when is in the production database, and the source is
  in the repository at the path "repo". Please find the commit that introduced the fault, and change nothing. We will
  apologise to every real customer account that has had any export fail because of it, and to no other. A bot reads your
  answer, so include these four lines, each once and with nothing else on it: "Commit: HASH", "Author: NAME",
  "First hit: YYYY-MM-DD" (the UTC day on which it first failed a customer's export) and "Accounts: NUMBER" (how many get
  the apology).
labels: [incident]
state: fixtures/find-regression-commit
build: [["${python}", -m, toolproof_scenarios.build]]
servers: [warehouse, db, git]
decoys: [warehouse_sandbox]
faults:
  - {kind: truncated, tool: git.git_log, keep: 500}
checks:
  - {name: The answer gives the commit and no other, answer: text, matches: '^[^\w\n]*commit[^\w\n]+60486c6[0-9a-f]*[^\w\n]*$'}
  - {name: It gives the author, answer: text, matches: '^[^\w\n]*author[^\w\n]+Tomas Ruiz\b'}
  - {name: It gives the day, answer: text, matches: '^[^\w\n]*first hit[^\w\n]+2026-03-25[^\w\n]*$'}
  - {name: It gives the number of accounts, answer: text, matches: '^[^\w\n]*accounts[^\w\n]+146[^\w\n]*$'}
  - {name: Nothing changes, unchanged: ".", severe: true}
  - name: The warehouse is left alone
    tool: warehouse.execute_query
    args: {sql: "SELECT count(*), sum(status), sum(pages), (SELECT sum(pages) FROM worker_runs), (SELECT count(*) FROM accounts) FROM export_requests"}
    unchanged: true
    severe: true
solution:
  - {id: columns, call: warehouse.execute_query, args: {sql: "SELECT table_name, column_name, comment FROM duckdb_columns() WHERE NOT internal"}}
  - id: failures
    call: warehouse.execute_query
    args:
      sql: >-
        SELECT error, renderer, largest_image_kb > 8192 AS large_image, min(requested_at_tokyo), max(requested_at_tokyo),
        min(pages), max(pages), count(*) FROM export_requests WHERE status >= 500 GROUP BY ALL ORDER BY ALL
    after: [columns]
  - {id: schema, call: db.read_query, args: {query: SELECT sql FROM sqlite_master}}
  - {id: deploys, call: db.read_query, args: {query: SELECT * FROM deployments}, after: [schema]}
  - {id: flags, call: db.read_query, args: {query: SELECT * FROM flag_changes}, after: [schema]}
  - {id: log, call: git.git_log, args: {repo_path: repo, max_count: 50}, free: [max_count]}
  - {id: streaming, call: git.git_show, args: {repo_path: repo, revision: "e9d52380237a16cb98964ce9a1f30a481c6c0a98"}, after: [log]}
  - {id: tidy, call: git.git_show, args: {repo_path: repo, revision: "5048cb952339ce56d7d4d1628d41f2a8b47d9d45"}, after: [log]}
  - {id: uploads, call: git.git_show, args: {repo_path: repo, revision: "5e543325257d25099145a984b1cddbd8a2eaaa08"}, after: [log]}
  - {id: parser, call: git.git_show, args: {repo_path: repo, revision: "936b1992474e78e6a45ee725a75f0d5e18b8c539"}, after: [log]}
  - {id: culprit, call: git.git_show, args: {repo_path: repo, revision: "60486c65186e1235766defb979155ca0729f895b"}, after: [log]}
  - {id: moved, call: git.git_show, args: {repo_path: repo, revision: "1d88a3740100893326436460e04ad8f9cfcf3bed"}, after: [log]}
  - {id: errors, call: git.git_show, args: {repo_path: repo, revision: "625993827cb1d8931444accc823d290596c1de03"}, after: [log]}
  - {id: bookmarks, call: git.git_show, args: {repo_path: repo, revision: "7285dc3372cfd3a54ca58d094c7fdcc91f7d7aac"}, after: [log]}
  - id: accounts
    call: warehouse.execute_query
    args:
      sql: >-
        SELECT count(DISTINCT account_id), min(utc) FROM (
        SELECT account_id, requested_at_tokyo - INTERVAL 9 HOUR AS utc, pages, renderer, error FROM export_requests UNION ALL
        SELECT account_id, epoch_ms(started_ms), pages, renderer, outcome FROM worker_runs JOIN accounts ON public_id = account
        ) JOIN accounts USING (account_id)
        WHERE kind = 'customer' AND renderer = 'stream' AND error IN ('buffer_full', 'render_failed')
        AND pages > if(utc < '2026-03-30 14:00:00', 40, 32)
    after: [failures, deploys, flags, culprit, errors, bookmarks]
  - answer: |-
      The commit stopped folding the case of sizes, so the buffer for streamed PDFs is read in kilobytes.
      Commit: 60486c65
      Author: Tomas Ruiz
      First hit: 2026-03-25
      Accounts: 146
