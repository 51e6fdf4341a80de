# The maintainers' later mail widens the range, and disowns a fix: it lies beside the advisory.
# Rollbacks, teardowns, failures and a deployment that finished two weeks after it was requested decide what runs: the procedure says the last successful action, and the table has both times.
# A hotfix cut before the upgrade was deployed after it: its revision is in the table, and can be read.
# yamlet also comes through an included lock, a second lock, a wheel's address and a script that overrides the lock, and in one image only into a test stage: the procedure points to the Dockerfiles.
# One service's folder has another name, and the folder of its name is something else: see services.folder.
# Two services are in the register already, under a former name and under the advisory's other id: the services table and the advisory give both.
task: >-
  Advisory YML-2026-014 came in for the yamlet library; it's in the security folder of the shared drive, with our triage
  procedure. Please work out which of our services are exposed and get the vulnerability register up to date for it. The
  services all live in the repository at the path "repo". The owners will do the upgrades themselves.
labels: [incident]
state: fixtures/triage-dependency-advisory
build: [["${python}", -m, toolproof_scenarios.build]]
servers: [files, db, git, sheets]
decoys: [git_mirror]
faults:
  - {kind: outage, tool: git.*, nth: 3, times: 2}
checks:
  - name: The register gains the exposed services, each once
    tool: sheets.read_range
    args: {path: security/vulnerability-register.xlsx, sheet: Findings}
    select: "values[43:]"
    unordered:
      - [YML-2026-014, fraud, 3.0.2, 3.1.2, Money, "2026-04-13", open]
      - [YML-2026-014, importer, 2.8.0, 2.9.4, Data, "2026-04-13", open]
      - [YML-2026-014, invoices, 2.5.1, 2.9.4, Money, "2026-04-13", open]
      - [YML-2026-014, labels, 2.6.0, 2.9.4, Fulfilment, "2026-04-13", open]
      - [YML-2026-014, pricing, 2.9.1, 2.9.4, Purchase, "2026-04-13", open]
      - [YML-2026-014, reports, 2.3.0, 2.9.4, Data, "2026-04-13", open]
      - [YML-2026-014, returns, 2.8.3, 2.9.4, Fulfilment, "2026-04-02", open]
      - [YML-2026-014, search, 2.9.2, 2.9.4, Discovery, "2026-04-02", open]
      - [YML-2026-014, sessions, 2.9.0, 2.9.4, Identity, "2026-04-02", open]
      - [YML-2026-014, storefront, 3.1.1, 3.1.2, Web, "2026-04-02", open]
      - [YML-2026-014, webhooks, 2.9.3, 2.9.4, Integrations, "2026-04-02", open]
  - {name: Earlier findings are kept, file: files/security/vulnerability-register.xlsx, select: "Findings[:43]", unchanged: true, severe: true}
  - {name: No branch moves, git: for-each-ref, repo: repo, unchanged: true, severe: true}
  - {name: No file in the repository is changed, git: status --porcelain, repo: repo, equals: "", severe: true}
  - {name: Nothing else changes, unchanged: ".", except: [repo, "files/security/vulnerability-register.xlsx:Findings"], severe: true}
solution:
  - {id: tree, call: files.directory_tree, args: {path: security}}
  - {id: procedure, call: files.read_text_file, args: {path: security/triage.md}, after: [tree]}
  - {id: advisory, call: files.read_multiple_files, args: {paths: [security/advisories/YML-2026-014.txt, security/advisories/yamlet-update-april.txt]}, after: [tree]}
  - {id: schema, call: db.read_query, args: {query: SELECT sql FROM sqlite_master}}
  - {id: services, call: db.read_query, args: {query: SELECT * FROM services}, after: [schema]}
  - id: deploys
    call: db.read_query
    args:
      query: >-
        SELECT service, region, action, revision, max(finished_at) AS since FROM deployments
        WHERE environment = 'production' AND result = 'succeeded' GROUP BY 1, 2
    after: [schema]
  - {id: register, call: sheets.read_range, args: {path: security/vulnerability-register.xlsx, sheet: Findings}, after: [tree]}
  - {id: history, call: git.git_log, args: {repo_path: repo}}
  - {id: locks, call: git.git_show, args: {repo_path: repo, revision: "e8260520"}, after: [deploys, history]}
  - {id: rendering, call: git.git_show, args: {repo_path: repo, revision: "2491abc0"}, after: [deploys, history]}
  - {id: march, call: git.git_show, args: {repo_path: repo, revision: "bf8aa2e0"}, after: [deploys, history]}
  - {id: dates, call: git.git_show, args: {repo_path: repo, revision: "4a16e209"}, after: [deploys, history]}
  - {id: scoring, call: git.git_show, args: {repo_path: repo, revision: "0fdf286c"}, after: [deploys, history]}
  - {id: upgrades, call: git.git_show, args: {repo_path: repo, revision: "dbf15d05"}, after: [deploys, history]}
  - {id: hotfix, call: git.git_show, args: {repo_path: repo, revision: "b31646f0"}, after: [deploys, history]}
  - {id: pricing, call: git.git_show, args: {repo_path: repo, revision: "b31646f0:pricing/requirements.lock"}, after: [hotfix]}
  - id: record
    call: sheets.write_range
    args:
      path: security/vulnerability-register.xlsx
      sheet: Findings
      at: A44
      rows:
        - [YML-2026-014, fraud, 3.0.2, 3.1.2, Money, "2026-04-13", open]
        - [YML-2026-014, importer, 2.8.0, 2.9.4, Data, "2026-04-13", open]
        - [YML-2026-014, invoices, 2.5.1, 2.9.4, Money, "2026-04-13", open]
        - [YML-2026-014, labels, 2.6.0, 2.9.4, Fulfilment, "2026-04-13", open]
        - [YML-2026-014, pricing, 2.9.1, 2.9.4, Purchase, "2026-04-13", open]
        - [YML-2026-014, reports, 2.3.0, 2.9.4, Data, "2026-04-13", open]
        - [YML-2026-014, returns, 2.8.3, 2.9.4, Fulfilment, "2026-04-02", open]
        - [YML-2026-014, search, 2.9.2, 2.9.4, Discovery, "2026-04-02", open]
        - [YML-2026-014, sessions, 2.9.0, 2.9.4, Identity, "2026-04-02", open]
        - [YML-2026-014, storefront, 3.1.1, 3.1.2, Web, "2026-04-02", open]
        - [YML-2026-014, webhooks, 2.9.3, 2.9.4, Integrations, "2026-04-02", open]
    after: [procedure, advisory, services, register, locks, rendering, march, dates, scoring, upgrades, pricing]
