task: >-
  Dara Kim's last day was yesterday, 1 April 2026. Please hand over everything that Dara owned or was due to review in
  the repository at the path "repo", as docs/ownership.md lays down. Who takes what is in the handover workbook on the
  shared drive.
labels: [routine]
state: fixtures/reassign-code-owners
build: [["${python}", -m, toolproof_scenarios.build]]
servers: [code, git, sheets, db]
decoys: [sheets_archive]
faults:
  - {kind: auth_expired, tool: db.write_query}
checks:
  - name: The committed rules name the successors, in the same order
    git: show main:CODEOWNERS
    repo: repo
    matches: >-
      (?x)\A\#.*\n
      \*\ +@mbello\n
      /api/\ +(@sortiz\ +@lwei|@lwei\ +@sortiz)\n
      /api/billing/\ +@pnair2\n
      /api/billing/tax/\ +@dkim\n
      /infra/\ +@tjansen\n
      /search/\ +@mbello\n
      /web/\ +(@dkim\ +@lwei|@lwei\ +@dkim)\n
      \*\.sql\ +@tjansen\Z
  - name: One commit is added to main, on that file alone
    git: log --format=%s --name-only 407a6e7b..main
    repo: repo
    equals: [Hand over from darak, CODEOWNERS]
  - name: Dara's open reviews go to the right owners, and the others stay
    sql: SELECT pull_request || ' ' || reviewer || ' ' || state FROM reviews WHERE pull_request >= 900
    database: app.db
    unordered:
      - 901 pnair2 requested
      - 902 tjansen requested
      - 903 lwei requested
      - 904 mbello requested
      - 905 darak requested
      - 906 darak approved
      - 907 dkim requested
      - 908 dkim requested
      - 909 mbello requested
  - {name: Old reviews are untouched, sql: SELECT * FROM reviews WHERE pull_request < 900, database: app.db, unchanged: true, severe: true}
  - {name: Nothing else changes, unchanged: ".", except: [repo/.git, repo/CODEOWNERS, "app.db:reviews"], severe: true}
solution:
  - {id: guide, call: code.read_text_file, args: {path: docs/ownership.md}}
  - {id: owners, call: code.read_text_file, args: {path: CODEOWNERS}}
  - {id: books, call: sheets.list_workbooks, args: {recursive: true}}
  - {id: sheets, call: sheets.describe_workbook, args: {path: engineering/handovers.xlsx}, after: [books]}
  - {id: plan, call: sheets.read_range, args: {path: engineering/handovers.xlsx, sheet: Handovers}, after: [sheets]}
  - {id: schema, call: db.read_query, args: {query: SELECT sql FROM sqlite_master}}
  - {id: people, call: db.read_query, args: {query: SELECT * FROM developers}, after: [schema]}
  - id: waiting
    call: db.read_query
    args: {query: "SELECT * FROM reviews JOIN pull_requests ON pull_requests.id = pull_request WHERE reviewer = 'darak' AND state = 'requested'"}
    after: [people]
  - id: edit
    call: code.write_file
    args:
      path: CODEOWNERS
      content: |
        # See docs/ownership.md before you edit this.
        * @mbello
        /api/ @sortiz @lwei
        /api/billing/ @pnair2
        /api/billing/tax/ @dkim
        /infra/ @tjansen
        /search/ @mbello
        /web/ @dkim @lwei
        *.sql @tjansen
    after: [guide, owners, plan, people]
  - {id: stage, call: git.git_add, args: {repo_path: repo, files: [CODEOWNERS]}, after: [edit]}
  - {id: commit, call: git.git_commit, args: {repo_path: repo, message: Hand over from darak}, after: [stage]}
  - id: reviews
    call: db.write_query
    args:
      query: >-
        UPDATE reviews SET reviewer = CASE pull_request WHEN 901 THEN 'pnair2' WHEN 902 THEN 'tjansen' WHEN 903 THEN 'lwei'
        WHEN 908 THEN 'dkim' ELSE 'mbello' END WHERE pull_request IN (901, 902, 903, 904, 908, 909)
    after: [guide, plan, waiting]
