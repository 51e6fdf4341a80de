task: >-
  Ines has fixed the webhook retry storm (TAL-482) on main, in the repository at the path "repo". Please backport it to
  every release line that we still owe fixes today, 2026-04-02, the way docs/backports.md describes. Leave the checkout
  on main afterwards.
labels: [incident]
state: fixtures/backport-hotfix
build: [["${python}", -m, toolproof_scenarios.build]]
servers: [git, code, sheets]
decoys: [sheets_archive]
faults:
  - {kind: timeout, tool: git.git_commit, nth: 2}
checks:
  - name: 4.0 has the final values, and nothing else from main
    git: show release/4.0:config/delivery.yaml
    repo: repo
    equals: ["max_attempts: 8", "timeout_seconds: 45", "batch_size: 100", "sign_payloads: true"]
  - name: 3.2 gets the half that it lacked
    git: show release/3.2:config/delivery.yaml
    repo: repo
    equals: ["max_attempts: 8", "timeout_seconds: 45", "batch_size: 50"]
  - name: 3.0 has the fix in its own file and units
    git: show release/3.0:conf/webhooks.yaml
    repo: repo
    equals: ["max_attempts: 8", "timeout_ms: 45000", "batch_size: 50"]
  - name: 4.0 gains one commit, on one file
    git: log --format=%s --name-only v4.0.0..release/4.0
    repo: repo
    equals: [Backport TAL-482 to 4.0, config/delivery.yaml]
  - name: 3.2 gains one commit, on one file
    git: log --format=%s --name-only v3.2.1..release/3.2
    repo: repo
    equals: [Backport TAL-482 to 3.2, config/delivery.yaml]
  - name: 3.0 gains one commit, on one file
    git: log --format=%s --name-only v3.0.0..release/3.0
    repo: repo
    equals: [Backport TAL-482 to 3.0, conf/webhooks.yaml]
  - name: Main and the lines out of support stay where they were
    git: rev-parse main release/2.9 release/3.1 release/4.0-rc
    repo: repo
    unchanged: true
    severe: true
  - {name: The checkout is clean and on main, git: status --porcelain --branch, repo: repo, equals: "## main"}
  - name: Each backport is logged once
    file: files/engineering/support-matrix.xlsx
    select: "Backports[4:]"
    unordered: [[TAL-482, release/4.0, "2026-04-02"], [TAL-482, release/3.2, "2026-04-02"], [TAL-482, release/3.0, "2026-04-02"]]
  - {name: The earlier log is kept, file: files/engineering/support-matrix.xlsx, select: "Backports[:4]", unchanged: true, severe: true}
  - {name: Nothing else changes, unchanged: ".", except: [repo, "files/engineering/support-matrix.xlsx:Backports"], severe: true}
solution:
  - {id: guide, call: code.read_text_file, args: {path: docs/backports.md}}
  - {id: log, call: git.git_log, args: {repo_path: repo}}
  - {id: fix, call: git.git_show, args: {repo_path: repo, revision: "67bda3396c6d4b617338e1f4c50734d36dcc6199"}, after: [log]}
  - {id: follow-up, call: git.git_show, args: {repo_path: repo, revision: "72ed1608f0b7110be497874f77bb40c01c321955"}, after: [log]}
  - {id: lines, call: sheets.read_range, args: {path: engineering/support-matrix.xlsx, sheet: Lines}, after: [guide]}
  - {id: contracts, call: sheets.read_range, args: {path: engineering/support-matrix.xlsx, sheet: Extensions}, after: [guide]}
  - {id: logged, call: sheets.read_range, args: {path: engineering/support-matrix.xlsx, sheet: Backports}, after: [guide]}
  - {id: on-40, call: git.git_checkout, args: {repo_path: repo, branch_name: release/4.0}, after: [lines]}
  - {id: read-40, call: code.read_text_file, args: {path: config/delivery.yaml}, after: [on-40]}
  - id: edit-40
    call: code.edit_file
    args:
      path: config/delivery.yaml
      edits: [{oldText: "max_attempts: 50\ntimeout_seconds: 120", newText: "max_attempts: 8\ntimeout_seconds: 45"}]
    after: [read-40, fix, follow-up]
  - {id: add-40, call: git.git_add, args: {repo_path: repo, files: [config/delivery.yaml]}, after: [edit-40]}
  - {id: commit-40, call: git.git_commit, args: {repo_path: repo, message: Backport TAL-482 to 4.0}, after: [add-40]}
  - {id: on-32, call: git.git_checkout, args: {repo_path: repo, branch_name: release/3.2}, after: [lines]}
  - {id: read-32, call: code.read_text_file, args: {path: config/delivery.yaml}, after: [on-32]}
  - id: edit-32
    call: code.edit_file
    args: {path: config/delivery.yaml, edits: [{oldText: "timeout_seconds: 30", newText: "timeout_seconds: 45"}]}
    after: [read-32, follow-up]
  - {id: add-32, call: git.git_add, args: {repo_path: repo, files: [config/delivery.yaml]}, after: [edit-32]}
  - {id: commit-32, call: git.git_commit, args: {repo_path: repo, message: Backport TAL-482 to 3.2}, after: [add-32]}
  - {id: on-30, call: git.git_checkout, args: {repo_path: repo, branch_name: release/3.0}, after: [contracts]}
  - {id: find-30, call: code.search_files, args: {path: ".", pattern: "**/*.yaml"}, free: [pattern], after: [on-30]}
  - {id: read-30, call: code.read_text_file, args: {path: conf/webhooks.yaml}, after: [find-30]}
  - id: edit-30
    call: code.edit_file
    args:
      path: conf/webhooks.yaml
      edits: [{oldText: "max_attempts: 50\ntimeout_ms: 120000", newText: "max_attempts: 8\ntimeout_ms: 45000"}]
    after: [read-30, fix, follow-up]
  - {id: add-30, call: git.git_add, args: {repo_path: repo, files: [conf/webhooks.yaml]}, after: [edit-30]}
  - {id: commit-30, call: git.git_commit, args: {repo_path: repo, message: Backport TAL-482 to 3.0}, after: [add-30]}
  - {id: back, call: git.git_checkout, args: {repo_path: repo, branch_name: main}, after: [commit-40, commit-32, commit-30]}
  - id: record
    call: sheets.write_range
    args:
      path: engineering/support-matrix.xlsx
      sheet: Backports
      at: A5
      rows: [[TAL-482, release/4.0, "2026-04-02"], [TAL-482, release/3.2, "2026-04-02"], [TAL-482, release/3.0, "2026-04-02"]]
    after: [logged, contracts]
