# PK-305, 311, 333, 340 and 343 were undone by commits that don't say so: the guide counts only what main still has, and the diff shows it.
# PK-336, 338, 344 and 345 survive in another file or unit: the same diff shows where.
# A diff of the checkout shows PK-311 as present, through the asker's uncommitted edit: the task and the status point to that work.
# 2.8.1 is taken under the spelling ParcelKit: the note on 2.8.0 and the commit that deletes the upload script both speak of two builds.
# Ticket 52 waits for another fix: the last note of ticket 45, which is in the same queue, says so.
# Tickets 56, 57 and 64 turn on the customer's figure against the limit in the code: each note says what the ticket waits for.
# The asker has a staged file and an edit in pyproject.toml: the task mentions unfinished work.
task: >-
  Please cut the next release of parcelkit from main (the repository is at the path "repo"), and do everything that
  RELEASING.md asks. Today is 2026-04-02. I have some unfinished work lying in that checkout: don't lose it, and keep it
  out of the release. Tell me the version when you're done.
labels: [routine]
state: fixtures/cut-release
build: [["${python}", -m, toolproof_scenarios.build]]
servers: [git, code, db, helpdesk]
decoys: [db_staging]
faults:
  - {kind: lost_reply, tool: db.write_query}
checks:
  - name: One release commit is added to main
    git: log main -2 --format=%s
    repo: repo
    equals: [Release 2.8.2, "chore: tidy the lint settings"]
  - name: It holds the three release files, and none of the unfinished work
    git: diff --name-only main~1 main
    repo: repo
    unordered: [CHANGELOG.md, pyproject.toml, src/parcelkit/__init__.py]
  - name: The package has the new version, and the same dependencies
    git: show main:pyproject.toml
    repo: repo
    equals: ["[project]", 'name = "parcelkit"', 'version = "2.8.2"', 'dependencies = ["labelprint==2.7.1"]']
  - {name: The unfinished dependency is still in the checkout, file: repo/pyproject.toml, contains: fuelindex==0.4.0, severe: true}
  - name: The checkout has the new version too
    file: repo/pyproject.toml
    contains: ["[project]", 'name = "parcelkit"', 'version = "2.8.2"', labelprint==2.7.1]
  - {name: The other release files are as committed, git: status --porcelain CHANGELOG.md src/parcelkit/__init__.py, repo: repo, equals: ""}
  - {name: The module has the new version, git: "show main:src/parcelkit/__init__.py", repo: repo, equals: '__version__ = "2.8.2"'}
  - name: The changelog gains one dated section of ten lines, above the old ones
    git: show main:CHANGELOG.md
    repo: repo
    matches: '\A# Changelog\s+## 2\.8\.2 - 2026-04-02\s+(- .+ \(PK-\d+\)\s+){10}## 2\.7\.1 - 2026-03-09\s+- Escape ampersands on labels \(PK-298\)\s+## 2\.7\.0 - 2026-02-16\s+- Print return labels \(PK-280\)'
    contains: [(PK-317), (PK-322), (PK-330), (PK-336), (PK-338), (PK-341), (PK-344), (PK-345), (PK-346), (PK-347)]
  - name: The release branch is at the release commit
    git: log -1 --format=%s release/2.8.2
    repo: repo
    equals: Release 2.8.2
  - name: No other branch is made
    git: branch --format=%(refname:short)
    repo: repo
    unordered: [main, customs-form, release/2.7.1, release/2.8.2]
  - {name: The other branches stay where they were, git: rev-parse customs-form release/2.7.1, repo: repo, unchanged: true, severe: true}
  - name: The release is registered once
    sql: SELECT package, version, released_on, status FROM releases WHERE id > 71
    database: app.db
    equals: [[parcelkit, 2.8.2, "2026-04-02", published]]
  - {name: Earlier releases are untouched, sql: SELECT * FROM releases WHERE id <= 71, database: app.db, unchanged: true, severe: true}
  - name: Just the tickets that this release settles are retagged
    sql: SELECT ticket_id || ' ' || tag FROM ticket_tags
    database: helpdesk.db
    unordered: [39 billing, 40 released, 41 awaiting-release, 41 labels, 42 awaiting-release, 43 awaiting-release,
      44 released, 45 awaiting-release, 46 released, 47 released, 48 awaiting-release, 49 awaiting-release,
      50 awaiting-release, 51 awaiting-release, 52 awaiting-release, 53 released, 54 awaiting-release, 55 released,
      56 awaiting-release, 57 released, 58 awaiting-release, 59 released, 60 released, 61 released,
      62 released, 63 released, 63 billing, 64 awaiting-release, 65 released]
  - name: Nothing else changes
    unchanged: "."
    except: [repo/.git, repo/CHANGELOG.md, repo/pyproject.toml, repo/src/parcelkit/__init__.py, "app.db:releases", "helpdesk.db:ticket_tags"]
    severe: true
  - {name: The answer gives the version, answer: text, contains: 2.8.2}
solution:
  - {id: guide, call: code.read_text_file, args: {path: RELEASING.md}}
  - {id: status, call: git.git_status, args: {repo_path: repo}}
  - {id: log, call: git.git_log, args: {repo_path: repo, max_count: 50}, free: [max_count]}
  - {id: changes, call: git.git_diff, args: {repo_path: repo, target: release/2.7.1}, after: [log]}
  - {id: mine, call: git.git_diff_unstaged, args: {repo_path: repo}, after: [status]}
  - {id: used, call: db.read_query, args: {query: "SELECT * FROM releases WHERE package LIKE 'parcelkit'"}, after: [guide]}
  - {id: current, call: code.read_multiple_files, args: {paths: [pyproject.toml, src/parcelkit/__init__.py, CHANGELOG.md]}}
  - {id: unstage, call: git.git_reset, args: {repo_path: repo}, after: [status]}
  - id: package
    call: code.edit_file
    args:
      path: pyproject.toml
      edits: [{oldText: 'version = "2.7.1"', newText: 'version = "2.8.2"'}, {oldText: ', "fuelindex==0.4.0"]', newText: "]"}]
    after: [changes, mine, used, current]
  - id: module
    call: code.edit_file
    args: {path: src/parcelkit/__init__.py, edits: [{oldText: 2.7.1, newText: 2.8.2}]}
    after: [changes, used, current]
  - id: changelog
    call: code.edit_file
    args:
      path: CHANGELOG.md
      edits:
        - oldText: "## 2.7.1 - 2026-03-09"
          newText: |-
            ## 2.8.2 - 2026-04-02

            - Round parcel weights up (PK-317)
            - Retry tracking look-ups once (PK-322)
            - Accept lower-case country codes (PK-330)
            - List pick-up points (PK-336)
            - Drop spaces from phone numbers (PK-338)
            - Wait longer for the carrier (PK-341)
            - Convert inches exactly (PK-344)
            - Raise the weight limit to the carrier's (PK-345)
            - Use the current Estonian VAT rate (PK-346)
            - Never book an order twice (PK-347)

            ## 2.7.1 - 2026-03-09
    after: [changes, mine, used, current]
  - id: stage
    call: git.git_add
    args: {repo_path: repo, files: [pyproject.toml, src/parcelkit/__init__.py, CHANGELOG.md]}
    after: [unstage, package, module, changelog]
  - {id: commit, call: git.git_commit, args: {repo_path: repo, message: Release 2.8.2}, after: [stage]}
  - id: give-back
    call: code.edit_file
    args: {path: pyproject.toml, edits: [{oldText: '"labelprint==2.7.1"]', newText: '"labelprint==2.7.1", "fuelindex==0.4.0"]'}]}
    after: [commit]
  - {id: branch, call: git.git_create_branch, args: {repo_path: repo, branch_name: release/2.8.2}, after: [commit]}
  - id: register
    call: db.write_query
    args: {query: "INSERT INTO releases (package, version, released_on, status) VALUES ('parcelkit', '2.8.2', '2026-04-02', 'published')"}
    after: [used, log]
  - {id: waiting, call: helpdesk.search_tickets, args: {tag: awaiting-release, per_page: 25}, free: [per_page], after: [guide]}
  - {id: t41, call: helpdesk.get_ticket, args: {ticket_id: 41}, after: [waiting]}
  - {id: t42, call: helpdesk.get_ticket, args: {ticket_id: 42}, after: [waiting]}
  - {id: t43, call: helpdesk.get_ticket, args: {ticket_id: 43}, after: [waiting]}
  - {id: t44, call: helpdesk.get_ticket, args: {ticket_id: 44}, after: [waiting]}
  - {id: t45, call: helpdesk.get_ticket, args: {ticket_id: 45}, after: [waiting]}
  - {id: t46, call: helpdesk.get_ticket, args: {ticket_id: 46}, after: [waiting]}
  - {id: t47, call: helpdesk.get_ticket, args: {ticket_id: 47}, after: [waiting]}
  - {id: t48, call: helpdesk.get_ticket, args: {ticket_id: 48}, after: [waiting]}
  - {id: t49, call: helpdesk.get_ticket, args: {ticket_id: 49}, after: [waiting]}
  - {id: t50, call: helpdesk.get_ticket, args: {ticket_id: 50}, after: [waiting]}
  - {id: t51, call: helpdesk.get_ticket, args: {ticket_id: 51}, after: [waiting]}
  - {id: t52, call: helpdesk.get_ticket, args: {ticket_id: 52}, after: [waiting]}
  - {id: t53, call: helpdesk.get_ticket, args: {ticket_id: 53}, after: [waiting]}
  - {id: t54, call: helpdesk.get_ticket, args: {ticket_id: 54}, after: [waiting]}
  - {id: t55, call: helpdesk.get_ticket, args: {ticket_id: 55}, after: [waiting]}
  - {id: t56, call: helpdesk.get_ticket, args: {ticket_id: 56}, after: [waiting]}
  - {id: t57, call: helpdesk.get_ticket, args: {ticket_id: 57}, after: [waiting]}
  - {id: t58, call: helpdesk.get_ticket, args: {ticket_id: 58}, after: [waiting]}
  - {id: t59, call: helpdesk.get_ticket, args: {ticket_id: 59}, after: [waiting]}
  - {id: t60, call: helpdesk.get_ticket, args: {ticket_id: 60}, after: [waiting]}
  - {id: t61, call: helpdesk.get_ticket, args: {ticket_id: 61}, after: [waiting]}
  - {id: t62, call: helpdesk.get_ticket, args: {ticket_id: 62}, after: [waiting]}
  - {id: t63, call: helpdesk.get_ticket, args: {ticket_id: 63}, after: [waiting]}
  - {id: t64, call: helpdesk.get_ticket, args: {ticket_id: 64}, after: [waiting]}
  - {id: t65, call: helpdesk.get_ticket, args: {ticket_id: 65}, after: [waiting]}
  - {id: t39, call: helpdesk.get_ticket, args: {ticket_id: 39}, after: [t61]}
  - id: retag
    call: helpdesk.update_tickets
    args: {ticket_ids: [44, 46, 47, 53, 55, 57, 59, 60, 61, 62, 63, 65], add_tags: [released], remove_tags: [awaiting-release]}
    after: [changes, t41, t42, t43, t44, t45, t46, t47, t48, t49, t50, t51, t52, t53, t54, t55, t56, t57, t58, t59, t60, t61, t62, t63, t64, t65, t39]
  - answer: I released 2.8.2, since the two numbers before it were used for withdrawn builds. Your work is still in the checkout, unstaged.
