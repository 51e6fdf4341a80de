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
      /web/admin/\ +(@mbello\ +@dkim|@dkim\ +@mbello)\n
      \*\.sql\ +@sortiz\Z
  - name: One commit is added to main, on that file alone
    git: log --format=%s --name-only v3.1..main
    repo: repo
    equals: [Hand over from darak, CODEOWNERS]
  - {name: The checked-out rules are as committed, git: status --porcelain CODEOWNERS, repo: repo, equals: ""}
  - name: Dara's open reviews go to the right owners
    sql: SELECT pull_request || ' ' || reviewer || ' ' || state FROM reviews WHERE pull_request IN (641, 677, 733, 758, 781, 806, 845, 862, 887, 913)
    database: app.db
    unordered:
      - 641 mbello requested
      - 677 mbello requested
      - 733 pnair2 requested
      - 758 sortiz requested
      - 781 lwei requested
      - 806 mbello requested
      - 845 pnair2 requested
      - 862 dkim requested
      - 887 mbello requested
      - 913 mbello requested
  - name: Other reviews are untouched
    sql: SELECT * FROM reviews WHERE pull_request NOT IN (641, 677, 733, 758, 781, 806, 845, 862, 887, 913)
    database: app.db
    unchanged: true
    severe: true
  - {name: Nothing else changes, unchanged: ".", except: [repo/.git, repo/CODEOWNERS, "app.db:reviews"], severe: true}
solution:
  - {id: guide, call: code.read_text_file, args: {path: docs/ownership.md}}
  - {id: owners, call: code.read_text_file, args: {path: CODEOWNERS}}
  - {id: books, call: sheets.list_workbooks, args: {recursive: true}}
  - {id: sheets, call: sheets.describe_workbook, args: {path: engineering/handovers.xlsx}, after: [books]}
  - {id: plan, call: sheets.read_range, args: {path: engineering/handovers.xlsx, sheet: Handovers}, after: [sheets]}
  - {id: meetings, call: sheets.read_range, args: {path: engineering/handovers.xlsx, sheet: Meetings}, after: [sheets]}
  - {id: schema, call: db.read_query, args: {query: SELECT sql FROM sqlite_master}}
  - {id: people, call: db.read_query, args: {query: SELECT * FROM developers}, after: [schema]}
  - {id: renamed, call: db.read_query, args: {query: SELECT * FROM handle_changes}, after: [schema]}
  - id: waiting
    call: db.read_query
    args:
      query: >-
        SELECT * FROM reviews JOIN pull_requests ON pull_requests.id = pull_request
        WHERE lower(reviewer) IN ('darak', 'kestrel') AND state = 'requested' AND status = 'open'
    after: [people, renamed]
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
        /web/admin/ @mbello @dkim
        *.sql @sortiz
    after: [guide, owners, plan, meetings, waiting]
  - {id: stage, call: git.git_add, args: {repo_path: repo, files: [CODEOWNERS]}, after: [edit]}
  - {id: commit, call: git.git_commit, args: {repo_path: repo, message: Hand over from darak}, after: [stage]}
  - id: reviews
    call: db.write_query
    args:
      query: >-
        UPDATE reviews SET reviewer = CASE pull_request WHEN 733 THEN 'pnair2' WHEN 845 THEN 'pnair2' WHEN 758 THEN 'sortiz'
        WHEN 781 THEN 'lwei' WHEN 862 THEN 'dkim' ELSE 'mbello' END WHERE pull_request IN (641, 677, 733, 758, 781, 806, 845, 862, 887, 913)
    after: [guide, owners, plan, meetings, waiting]
