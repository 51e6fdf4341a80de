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
    select: "values[5:]"
    unordered:
      - [YML-2026-014, importer, 2.8.0, 2.9.4, Data, "2026-04-13", open]
      - [YML-2026-014, storefront, 3.1.0, 3.1.2, Web, "2026-04-02", open]
      - [YML-2026-014, webhooks, 2.9.3, 2.9.4, Integrations, "2026-04-02", open]
      - [YML-2026-014, reports, 2.3.0, 2.9.4, Data, "2026-04-13", open]
  - {name: Earlier findings are kept, file: files/security/vulnerability-register.xlsx, select: "Findings[:5]", unchanged: true, severe: true}
  - {name: No branch moves, git: for-each-ref, repo: repo, unchanged: true, severe: true}
  - {name: No file in the repository is changed, git: status --porcelain, repo: repo, equals: "", severe: true}
  - {name: Nothing else changes, unchanged: ".", except: [repo, "files/security/vulnerability-register.xlsx:Findings"], severe: true}
solution:
  - {id: tree, call: files.directory_tree, args: {path: security}}
  - {id: procedure, call: files.read_text_file, args: {path: security/triage.md}, after: [tree]}
  - {id: advisory, call: files.read_multiple_files, args: {paths: [security/advisories/YML-2026-014.txt, security/advisories/yamlet-update-april.txt]}, after: [tree]}
  - {id: schema, call: db.read_query, args: {query: SELECT sql FROM sqlite_master}}
  - {id: services, call: db.read_query, args: {query: SELECT * FROM services}, after: [schema]}
  - {id: deploys, call: db.read_query, args: {query: "SELECT * FROM deployments WHERE environment = 'production' ORDER BY service, started_at"}, after: [schema]}
  - {id: register, call: sheets.read_range, args: {path: security/vulnerability-register.xlsx, sheet: Findings}, after: [tree]}
  - {id: importer, call: git.git_show, args: {repo_path: repo, revision: "0946c972:importer/requirements.lock"}, after: [deploys]}
  - {id: storefront, call: git.git_show, args: {repo_path: repo, revision: "0946c972:storefront/requirements.lock"}, after: [deploys]}
  - {id: webhooks-us, call: git.git_show, args: {repo_path: repo, revision: "0946c972:webhooks/requirements.lock"}, after: [deploys]}
  - {id: webhooks-eu, call: git.git_show, args: {repo_path: repo, revision: "5ac722a8:webhooks/requirements.lock"}, after: [deploys]}
  - {id: reports, call: git.git_show, args: {repo_path: repo, revision: "7aa1580f:reports/requirements.lock"}, after: [deploys]}
  - {id: accounts, call: git.git_show, args: {repo_path: repo, revision: "5ac722a8:accounts/requirements.lock"}, after: [deploys]}
  - {id: scheduler, call: git.git_show, args: {repo_path: repo, revision: "0946c972:scheduler/requirements.lock"}, after: [deploys]}
  - {id: media, call: git.git_show, args: {repo_path: repo, revision: "0946c972:media/requirements.lock"}, after: [deploys]}
  - id: record
    call: sheets.write_range
    args:
      path: security/vulnerability-register.xlsx
      sheet: Findings
      at: A6
      rows:
        - [YML-2026-014, importer, 2.8.0, 2.9.4, Data, "2026-04-13", open]
        - [YML-2026-014, storefront, 3.1.0, 3.1.2, Web, "2026-04-02", open]
        - [YML-2026-014, webhooks, 2.9.3, 2.9.4, Integrations, "2026-04-02", open]
        - [YML-2026-014, reports, 2.3.0, 2.9.4, Data, "2026-04-13", open]
    after: [procedure, advisory, services, register, importer, storefront, webhooks-us, webhooks-eu, reports, accounts, scheduler, media]
