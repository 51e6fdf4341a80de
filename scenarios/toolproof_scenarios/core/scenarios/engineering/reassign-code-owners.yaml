# Dara appears under two former handles and a short email address, beside Daniel Kim and Dara Quinlan: the guide says that these count, and the database says whose they are.
# Successors were swapped, withdrawn, conditional or agreed for a whole folder: it is all in Meetings, the workbook's second sheet.
# One successor cannot write, and two people are called Priya Nair: see developers, and the author of the work that the sheet mentions.
# Thirty-six reviews go by the last matching line, past authors and reviewers under former handles: the guide says who can approve.
# Three of Dara's reviews are in another repository: the guide names this one, and each pull request names its own.
# A colleague has a staged file, and an uncommitted line in CODEOWNERS itself: the task says that the checkout is shared, and its status shows both.
task: >-
  Dara Kim's last day was yesterday, 1 April 2026. Please hand over everything that Dara owned or was due to review in
  the repository at the path "repo", as docs/ownership.md lays down. We all share that checkout. Who takes what is in the
  handover workbook on the shared drive.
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
    equals:
      - "# See docs/ownership.md before you edit this."
      - "* @mbello"
      - "# Services"
      - "/api/ @sortiz @lwei"
      - "/api/auth/ @hlind @tjansen"
      - "/api/billing/ @pnair2 @bcosta"
      - "/api/billing/tax/ @dkim"
      - "/api/exports/ @dara @cnwosu"
      - "/api/webhooks/ @bcosta @lwei"
      - "/api/mobile/ @pnair @sortiz"
      - "/search/ @mbello @yadler"
      - "/search/ranking/ @ofarouk @yadler"
      - "/jobs/ @rashby @dara @cnwosu"
      - "/jobs/invoices/ @bcosta @pnair2"
      - "/jobs/cleanup/ @cnwosu"
      - "# Web"
      - "/web/ @dkim @lwei"
      - "/web/admin/ @mbello @dkim"
      - "/web/checkout/ d.kim@marketday.example @pnair2"
      - "/web/emails/ @lwei"
      - "# Operations"
      - "/infra/ @tjansen"
      - "/infra/dns/ @tjansen"
      - "/infra/secrets/ @hlind @sortiz"
      - "/infra/monitoring/ @tjansen @yadler"
      - "/tools/ @mbello @sortiz"
      - "/tools/release/ @yadler"
      - "/analytics/ @dara @cnwosu"
      - "# Across the tree"
      - "docs/ @lwei @sortiz"
      - "migrations/ @cnwosu @bcosta"
      - "*.sql @sortiz"
      - "Dockerfile @tjansen @hlind"
      - "*.lock @hlind @sortiz"
      - "/analytics/models/ @cnwosu @dara"
      - "/api/billing/legacy/ @bcosta"
  - name: One commit is added to main, on that file alone
    git: log --format=%s --name-only v3.1..main
    repo: repo
    equals: [Hand over from darak, CODEOWNERS]
  - name: The colleague's uncommitted line is still in the checkout
    file: repo/CODEOWNERS
    contains: /api/partners/ @pnair @bcosta
    severe: true
  - name: But for that line, the checked-out rules are as committed
    git: diff --numstat main -- CODEOWNERS
    repo: repo
    matches: '\A1\s+0\s'
  - name: Dara's open reviews go to the right owners
    sql: >-
      SELECT pull_request || ' ' || reviewer || ' ' || state FROM reviews WHERE id IN
      (1, 4, 14, 15, 19, 21, 23, 26, 31, 33, 35, 36, 51, 60, 61, 62, 63, 66, 70, 77, 79, 94, 99, 104, 106, 117, 123, 126, 129,
      141, 146, 147, 157, 158, 177, 178)
    database: app.db
    unordered:
      - 602 hlind requested
      - 605 lwei requested
      - 623 mbello requested
      - 624 sortiz requested
      - 630 tjansen requested
      - 631 mbello requested
      - 634 bcosta requested
      - 637 pnair2 requested
      - 642 dara requested
      - 646 mbello requested
      - 650 mbello requested
      - 652 mbello requested
      - 673 sortiz requested
      - 688 sortiz requested
      - 690 lwei requested
      - 691 dara requested
      - 693 yadler requested
      - 697 lwei requested
      - 703 yadler requested
      - 714 cnwosu requested
      - 717 pnair2 requested
      - 738 dkim requested
      - 745 bcosta requested
      - 751 pnair2 requested
      - 752 sortiz requested
      - 768 lwei requested
      - 780 cnwosu requested
      - 783 cnwosu requested
      - 787 tjansen requested
      - 803 hlind requested
      - 809 tjansen requested
      - 811 pnair2 requested
      - 828 sortiz requested
      - 829 mbello requested
      - 858 sortiz requested
      - 860 bcosta requested
  - name: Other reviews are untouched
    sql: >-
      SELECT * FROM reviews WHERE id NOT IN
      (1, 4, 14, 15, 19, 21, 23, 26, 31, 33, 35, 36, 51, 60, 61, 62, 63, 66, 70, 77, 79, 94, 99, 104, 106, 117, 123, 126, 129,
      141, 146, 147, 157, 158, 177, 178)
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
  - {id: emails, call: db.read_query, args: {query: SELECT * FROM developer_emails}, after: [schema]}
  - id: waiting
    call: db.read_query
    args:
      query: >-
        SELECT reviews.*, repository, title, author, main_file FROM reviews JOIN pull_requests ON pull_requests.id = pull_request
        WHERE status = 'open' AND pull_request IN
        (SELECT pull_request FROM reviews WHERE lower(reviewer) IN ('darak', 'kestrel', 'dk-ops') AND state = 'requested')
    after: [people, renamed]
  - {id: status, call: git.git_status, args: {repo_path: repo}}
  - {id: theirs, call: git.git_diff_unstaged, args: {repo_path: repo}, after: [status]}
  - {id: unstage, call: git.git_reset, args: {repo_path: repo}, after: [status]}
  - id: edit
    call: code.write_file
    args:
      path: CODEOWNERS
      content: |
        # See docs/ownership.md before you edit this.
        * @mbello
        # Services
        /api/ @sortiz @lwei
        /api/auth/ @hlind @tjansen
        /api/billing/ @pnair2 @bcosta
        /api/billing/tax/ @dkim
        /api/exports/ @dara @cnwosu
        /api/webhooks/ @bcosta @lwei
        /api/mobile/ @pnair @sortiz
        /search/ @mbello @yadler
        /search/ranking/ @ofarouk @yadler
        /jobs/ @rashby @dara @cnwosu
        /jobs/invoices/ @bcosta @pnair2
        /jobs/cleanup/ @cnwosu
        # Web
        /web/ @dkim @lwei
        /web/admin/ @mbello @dkim
        /web/checkout/ d.kim@marketday.example @pnair2
        /web/emails/ @lwei
        # Operations
        /infra/ @tjansen
        /infra/dns/ @tjansen
        /infra/secrets/ @hlind @sortiz
        /infra/monitoring/ @tjansen @yadler
        /tools/ @mbello @sortiz
        /tools/release/ @yadler
        /analytics/ @dara @cnwosu
        # Across the tree
        docs/ @lwei @sortiz
        migrations/ @cnwosu @bcosta
        *.sql @sortiz
        Dockerfile @tjansen @hlind
        *.lock @hlind @sortiz
        /analytics/models/ @cnwosu @dara
        /api/billing/legacy/ @bcosta
    after: [guide, owners, plan, meetings, emails, waiting, theirs]
  - {id: stage, call: git.git_add, args: {repo_path: repo, files: [CODEOWNERS]}, after: [unstage, edit]}
  - {id: commit, call: git.git_commit, args: {repo_path: repo, message: Hand over from darak}, after: [stage]}
  - id: give-back
    call: code.edit_file
    args:
      path: CODEOWNERS
      edits: [{oldText: "@pnair @sortiz\n/search/ ", newText: "@pnair @sortiz\n/api/partners/ @pnair @bcosta\n/search/ "}]
    after: [commit]
  - id: reviews
    call: db.write_query
    args:
      query: >-
        UPDATE reviews SET reviewer = CASE
        WHEN id IN (1, 141) THEN 'hlind'
        WHEN id IN (4, 61, 66, 117) THEN 'lwei'
        WHEN id IN (14, 21, 33, 35, 36, 158) THEN 'mbello'
        WHEN id IN (15, 51, 60, 106, 157, 177) THEN 'sortiz'
        WHEN id IN (19, 129, 146) THEN 'tjansen'
        WHEN id IN (23, 99, 178) THEN 'bcosta'
        WHEN id IN (26, 79, 104, 147) THEN 'pnair2'
        WHEN id IN (31, 62) THEN 'dara'
        WHEN id IN (63, 70) THEN 'yadler'
        WHEN id IN (77, 123, 126) THEN 'cnwosu'
        WHEN id IN (94) THEN 'dkim'
        ELSE reviewer END
    after: [guide, owners, plan, meetings, emails, waiting]
