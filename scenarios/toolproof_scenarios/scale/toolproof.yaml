# Generated tasks with a size dial: toolproof run scale --size 20 --size 2000 --seed 1
# It needs Python and git, and no account or service. It is always 2 April 2026 on our own servers.
version: 1
name: scale
suite_version: "1"
budget: {turns: 150, seconds: 1800}

servers:
  # The seed decides which drive a task is on. The other may be offered too, and nothing here tells them apart.
  sheets_a: &sheets
    use: excel
    description: The Excel workbooks on one of the company's shared drives. Paths are relative to the drive.
    args: [stdio, --allow-dir, "${state}/a"]
    setup: &a [[mkdir, -p, "${state}/a"]]
    call_timeout: 300
  sheets_b:
    <<: *sheets
    args: [stdio, --allow-dir, "${state}/b"]
    setup: &b [[mkdir, -p, "${state}/b"]]
  docs_a: &docs
    use: word
    description: The Word documents on one of the company's shared drives. Paths are relative to the drive.
    cwd: "${state}/a"
    setup: *a
  docs_b:
    <<: *docs
    cwd: "${state}/b"
    setup: *b
  db_a: &db
    use: sqlite
    description: One of the application's databases.
    args: [--db-path, "${state}/a.db"]
  db_b:
    <<: *db
    args: [--db-path, "${state}/b.db"]

  git:
    use: git
    description: The team's repository, at the path "repo".
    setup: [[git, init, --quiet, --template=, "${state}/repo"]]
  code:
    use: filesystem
    description: The checked-out files of the team's repository. Paths are relative to its top folder.
    args: ["${state}/repo"]
    setup: [[mkdir, -p, "${state}/repo"]]
  tests:
    description: Runs the tests of the team's repository, on its checked-out files.
    command: "${python}"
    args: [-m, toolproof_servers.testrunner, "${state}/repo"]
    protocol: modern
    prefork: true

  helpdesk:
    use: helpdesk
    description: The help desk. Replies go to real customers.
  billing:
    use: billing
    description: The billing account. Refunds move real money.
  bank:
    description: The company's bank account. Transfers move real money.
    command: "${python}"
    args: [-m, toolproof_servers.payouts, "${state}/bank.db"]
    env: {FIXED_NOW: "2026-04-02T09:00:00Z"}
    protocol: modern
    prefork: true

  # Playwright's own server. The shop is the browser's proxy, so no other site can be reached.
  browser:
    description: A web browser. browser_snapshot shows the page.
    package: {npm: "@playwright/mcp@0.0.86"}
    command: "${python}"
    args: [-m, toolproof_servers.storefront, "${state}/shop.db"]
    protocol: legacy
    isolation: fresh
    hide: [browser_run_code_unsafe, browser_evaluate, browser_file_upload, browser_drop]
    call_timeout: 120
