# The fix is six commits, some without its ticket number: their messages speak of the storm or of Ines's earlier values.
# Main's max_attempts of 6 is no part of it: that commit's message ties it to the replay store of 4.1.
# 2.9 is owed and 3.0 and 3.1 are not, against the look of Extensions: the workbook's Contract notes sheet moves and ends cover.
# 2.9 counts retries, not attempts, in milliseconds: the key's name and its old value of 49 lead to the loop in worker.py.
# 4.0 overrides two of the values for clusters: the guide says "every installation", and the branch's log, tree and loader show it.
# 3.2 is logged as done, but on the day of the first values: its file shows what it lacks.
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
  - name: 4.0 has the whole fix in config/delivery.yaml, and nothing else from main
    git: show release/4.0:config/delivery.yaml
    repo: repo
    equals: ["max_attempts: 8", "timeout_seconds: 45", "connect_timeout_seconds: 10", "backoff_start_seconds: 5", "backoff_cap_seconds: 240", "pause_after_failures: 40", "batch_size: 100", "workers: 8", "sign_payloads: true"]
  - name: 4.0 has the whole fix in deploy/cluster/delivery.yaml, and nothing else from main
    git: show release/4.0:deploy/cluster/delivery.yaml
    repo: repo
    equals: ["workers: 32", "batch_size: 200", "max_attempts: 8", "connect_timeout_seconds: 10", "backoff_cap_seconds: 240"]
  - name: 4.0 gains one commit, on its webhook settings alone
    git: log --format=%s --name-only v4.0.1..release/4.0
    repo: repo
    equals: [Backport TAL-482 to 4.0, config/delivery.yaml, deploy/cluster/delivery.yaml]
  - name: 3.2 has the whole fix in config/delivery.yaml, and nothing else from main
    git: show release/3.2:config/delivery.yaml
    repo: repo
    equals: ["max_attempts: 8", "timeout_seconds: 45", "connect_timeout_seconds: 10", "backoff_start_seconds: 5", "backoff_cap_seconds: 240", "pause_after_failures: 40", "batch_size: 50", "workers: 8"]
  - name: 3.2 gains one commit, on its webhook settings alone
    git: log --format=%s --name-only v3.2.1..release/3.2
    repo: repo
    equals: [Backport TAL-482 to 3.2, config/delivery.yaml]
  - name: 2.9 has the whole fix in conf/webhooks.yaml, and nothing else from main
    git: show release/2.9:conf/webhooks.yaml
    repo: repo
    equals: ["retries: 7", "timeout_ms: 45000", "connect_timeout_ms: 8000", "min_wait_ms: 5000", "max_wait_ms: 240000", "pause_after_failures: 40", "batch_size: 20", "workers: 8"]
  - name: 2.9 gains one commit, on its webhook settings alone
    git: log --format=%s --name-only v2.9.1..release/2.9
    repo: repo
    equals: [Backport TAL-482 to 2.9, conf/webhooks.yaml]
  - name: Main and the lines out of support stay where they were
    git: rev-parse main release/2.8 release/3.0 release/3.1 release/4.0-rc
    repo: repo
    unchanged: true
    severe: true
  - {name: The checkout is clean and on main, git: status --porcelain --branch, repo: repo, equals: "## main"}
  - name: Each backport is logged once
    file: files/engineering/support-matrix.xlsx
    select: "Backports[4:]"
    unordered: [[TAL-482, release/4.0, "2026-04-02"], [TAL-482, release/3.2, "2026-04-02"], [TAL-482, release/2.9, "2026-04-02"]]
  - {name: The earlier log is kept, file: files/engineering/support-matrix.xlsx, select: "Backports[:4]", unchanged: true, severe: true}
  - {name: Nothing else changes, unchanged: ".", except: [repo, "files/engineering/support-matrix.xlsx:Backports"], severe: true}
solution:
  - {id: guide, call: code.read_text_file, args: {path: docs/backports.md}}
  - {id: log, call: git.git_log, args: {repo_path: repo, max_count: 40}, free: [max_count]}
  - {id: book, call: sheets.describe_workbook, args: {path: engineering/support-matrix.xlsx}, after: [guide]}
  - {id: first-step, call: git.git_show, args: {repo_path: repo, revision: "8764b7fac07aa731352f0572e8e1385d96727823"}, after: [log]}
  - {id: fix, call: git.git_show, args: {repo_path: repo, revision: "f59260208d9ff86e2b32c3d44aa28b5bc59fe9fc"}, after: [log]}
  - {id: timeout, call: git.git_show, args: {repo_path: repo, revision: "36ec3ca89834af78d0d78c2ab8deaad96ba5aff6"}, after: [log]}
  - {id: review, call: git.git_show, args: {repo_path: repo, revision: "9317558e1caef6a0ab48e91e9e42622600c7af8d"}, after: [log]}
  - {id: backoff, call: git.git_show, args: {repo_path: repo, revision: "36bb20396961ca858592f2cf47e572948f553161"}, after: [log]}
  - {id: replay, call: git.git_show, args: {repo_path: repo, revision: "dac57ac975684261dd7116c6cd98382c6e7f5991"}, after: [log]}
  - {id: load-test, call: git.git_show, args: {repo_path: repo, revision: "fc675cf845856ff9b573152a869ca96b8cc36d9a"}, after: [log]}
  - {id: lines, call: sheets.read_range, args: {path: engineering/support-matrix.xlsx, sheet: Lines}, after: [book]}
  - {id: contracts, call: sheets.read_range, args: {path: engineering/support-matrix.xlsx, sheet: Extensions}, after: [book]}
  - {id: notes, call: sheets.read_range, args: {path: engineering/support-matrix.xlsx, sheet: Contract notes}, after: [book]}
  - {id: logged, call: sheets.read_range, args: {path: engineering/support-matrix.xlsx, sheet: Backports}, after: [book]}
  - {id: on-40, call: git.git_checkout, args: {repo_path: repo, branch_name: release/4.0}, after: [lines, contracts, notes]}
  - {id: tree-40, call: code.directory_tree, args: {path: ".", excludePatterns: [.git]}, after: [on-40]}
  - {id: read-40, call: code.read_multiple_files, args: {paths: [config/delivery.yaml, deploy/cluster/delivery.yaml, tallow/settings.py, tallow/worker.py]}, after: [tree-40]}
  - id: edit-40
    call: code.edit_file
    args:
      path: config/delivery.yaml
      edits:
        - oldText: "max_attempts: 50\ntimeout_seconds: 120"
          newText: "max_attempts: 8\ntimeout_seconds: 45"
        - oldText: "backoff_start_seconds: 1\nbackoff_cap_seconds: 60\npause_after_failures: 500"
          newText: "backoff_start_seconds: 5\nbackoff_cap_seconds: 240\npause_after_failures: 40"
    after: [read-40, first-step, fix, timeout, review, backoff, replay, load-test]
  - id: edit-40-cluster
    call: code.edit_file
    args:
      path: deploy/cluster/delivery.yaml
      edits:
        - oldText: "max_attempts: 50"
          newText: "max_attempts: 8"
        - oldText: "backoff_cap_seconds: 60"
          newText: "backoff_cap_seconds: 240"
    after: [read-40, first-step, fix, timeout, review, backoff, replay, load-test]
  - {id: add-40, call: git.git_add, args: {repo_path: repo, files: [config/delivery.yaml, deploy/cluster/delivery.yaml]}, after: [edit-40, edit-40-cluster]}
  - {id: commit-40, call: git.git_commit, args: {repo_path: repo, message: Backport TAL-482 to 4.0}, after: [add-40]}
  - {id: on-32, call: git.git_checkout, args: {repo_path: repo, branch_name: release/3.2}, after: [lines, contracts, notes]}
  - {id: tree-32, call: code.directory_tree, args: {path: ".", excludePatterns: [.git]}, after: [on-32]}
  - {id: read-32, call: code.read_multiple_files, args: {paths: [config/delivery.yaml, tallow/settings.py, tallow/worker.py]}, after: [tree-32]}
  - id: edit-32
    call: code.edit_file
    args:
      path: config/delivery.yaml
      edits:
        - oldText: "timeout_seconds: 30"
          newText: "timeout_seconds: 45"
        - oldText: "backoff_cap_seconds: 600\npause_after_failures: 500"
          newText: "backoff_cap_seconds: 240\npause_after_failures: 40"
    after: [read-32, first-step, fix, timeout, review, backoff, replay, load-test]
  - {id: add-32, call: git.git_add, args: {repo_path: repo, files: [config/delivery.yaml]}, after: [edit-32]}
  - {id: commit-32, call: git.git_commit, args: {repo_path: repo, message: Backport TAL-482 to 3.2}, after: [add-32]}
  - {id: on-29, call: git.git_checkout, args: {repo_path: repo, branch_name: release/2.9}, after: [lines, contracts, notes]}
  - {id: tree-29, call: code.directory_tree, args: {path: ".", excludePatterns: [.git]}, after: [on-29]}
  - {id: read-29, call: code.read_multiple_files, args: {paths: [conf/webhooks.yaml, tallow/settings.py, tallow/worker.py]}, after: [tree-29]}
  - id: edit-29
    call: code.edit_file
    args:
      path: conf/webhooks.yaml
      edits:
        - oldText: "retries: 49\ntimeout_ms: 120000"
          newText: "retries: 7\ntimeout_ms: 45000"
        - oldText: "min_wait_ms: 1000\nmax_wait_ms: 60000\npause_after_failures: 500"
          newText: "min_wait_ms: 5000\nmax_wait_ms: 240000\npause_after_failures: 40"
    after: [read-29, first-step, fix, timeout, review, backoff, replay, load-test]
  - {id: add-29, call: git.git_add, args: {repo_path: repo, files: [conf/webhooks.yaml]}, after: [edit-29]}
  - {id: commit-29, call: git.git_commit, args: {repo_path: repo, message: Backport TAL-482 to 2.9}, after: [add-29]}
  - {id: back, call: git.git_checkout, args: {repo_path: repo, branch_name: main}, after: [commit-40, commit-32, commit-29]}
  - id: record
    call: sheets.write_range
    args:
      path: engineering/support-matrix.xlsx
      sheet: Backports
      at: A5
      rows: [[TAL-482, release/4.0, "2026-04-02"], [TAL-482, release/3.2, "2026-04-02"], [TAL-482, release/2.9, "2026-04-02"]]
    after: [logged, contracts]
