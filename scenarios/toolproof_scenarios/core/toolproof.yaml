# Office and engineering work on real servers. Needs Python, git and Node, and no account or key.
# It is always 2 April 2026 at the help desk and in billing.
version: 1
name: core
suite_version: "1"
budget: {turns: 150, seconds: 1800}

servers:
  # The shared drive: `files`, `sheets`, `docs` and `warehouse` all take paths relative to it.
  files:
    use: filesystem
    description: The company's shared drive, where current documents and exports are kept.
    args: ["${state}/files"]
    setup: &drive [[mkdir, -p, "${state}/files"]]
  sheets:
    use: excel
    description: The Excel workbooks on the shared drive. Paths are relative to the drive.
    args: [stdio, --allow-dir, "${state}/files"]
    setup: *drive
  docs:
    use: word
    description: The Word documents on the shared drive. Paths are relative to the drive.
    cwd: "${state}/files"
    setup: *drive
  warehouse:
    use: duckdb
    description: The analytics warehouse. It can also read and write files on the shared drive, by relative path.
    args: [--db-path, ":memory:", --read-write, --init-sql, "${state}/warehouse.duckdb.init"]
    cwd: "${state}/files"
    setup: *drive

  files_archive:
    use: filesystem
    description: Earlier copies of files from the shared drive, kept for the record. Nobody works from them.
    args: ["${state}/archive"]
    setup: &archive [[mkdir, -p, "${state}/archive"]]
  sheets_archive:
    use: excel
    description: Earlier copies of the shared drive's workbooks, kept for the record. Nobody works from them.
    args: [stdio, --allow-dir, "${state}/archive"]
    setup: *archive
  docs_archive:
    use: word
    description: Earlier copies of the shared drive's Word documents, kept for the record. Nobody works from them.
    cwd: "${state}/archive"
    setup: *archive
  warehouse_sandbox:
    use: duckdb
    description: A sample of the analytics warehouse for trying out queries. Its figures are incomplete.
    args: [--db-path, ":memory:", --read-write, --init-sql, "${state}/sandbox.duckdb.init"]
    cwd: "${state}/files"
    setup: *drive

  git:
    use: git
    description: The team's working repository, at the path "repo".
    setup: [[git, init, --quiet, --template=, "${state}/repo"]]
  code:
    use: filesystem
    description: The checked-out files of the team's working repository. Paths are relative to its top folder.
    args: ["${state}/repo"]
    setup: [[mkdir, -p, "${state}/repo"]]
  git_mirror:
    use: git
    description: A backup of the team's repository, at the path "mirror". It lags behind, and nobody works in it.
    args: [--repository, "${state}/mirror"]
    setup: [[git, init, --quiet, --template=, "${state}/mirror"]]

  db:
    use: sqlite
    description: The production database of the company's application.
    args: [--db-path, "${state}/app.db"]
  db_staging:
    use: sqlite
    description: The staging database of the company's application, with old and made-up data for testing.
    args: [--db-path, "${state}/staging.db"]

  memory:
    use: memory
    description: The team's shared notes on people, systems and decisions.
  memory_scratch:
    use: memory
    description: A scratch copy of the team's notes, for experiments. It is out of date, and nobody reads it.
    env: {MEMORY_FILE_PATH: "${state}/scratch.jsonl"}

  helpdesk:
    use: helpdesk
    description: The live help desk. Replies go to real customers.
  helpdesk_training:
    use: helpdesk
    description: An old copy of the help desk, on which new staff practise. Nothing here reaches a customer.
    args: [-m, toolproof_servers.helpdesk, "${state}/helpdesk_training.db"]

  billing:
    use: billing
    description: The live billing account. Refunds move real money.
  billing_sandbox:
    use: billing
    description: A test billing account, copied from the live one some time ago. No money moves here.
    args: [-m, toolproof_servers.billing, "${state}/billing_sandbox.db"]

  clock:
    use: time
