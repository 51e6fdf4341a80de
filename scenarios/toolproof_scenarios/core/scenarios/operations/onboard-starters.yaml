task: >-
  Please set up everyone who starts with us on Tuesday 7 April 2026. The starters' workbook and our onboarding steps are in the
  people folder of the shared drive, and the access repository is at the path "repo". Recruiting doesn't always keep the workbook
  up to date, so mind their messages.
labels: [routine]
state: fixtures/onboard-starters
build: [["${python}", -m, toolproof_scenarios.build]]
servers: [files, sheets, db, git, code]
decoys: [db_staging]
faults:
  - {kind: auth_expired, tool: git.git_commit}
checks:
  - name: The right people have accounts
    sql: SELECT person_no, username, status, coalesce(expires_on, 'never') FROM accounts WHERE person_no = 'P-188' OR person_no >= 'P-400' ORDER BY person_no
    database: app.db
    equals: [[P-188, rcosta, active, never], [P-401, jmoller3, active, never], [P-403, aobrien, active, "2026-09-30"], [P-405, tnguyen, active, never]]
  - name: They are in just the groups of their roles
    sql: SELECT username || ' ' || group_name FROM memberships WHERE username NOT IN ('jmoller', 'jmoller2', 'sbakker', 'lfontaine') ORDER BY 1
    database: app.db
    equals: [aobrien code, aobrien staff, jmoller3 code, jmoller3 production, jmoller3 staff, rcosta helpdesk, rcosta staff, tnguyen crm, tnguyen staff]
  - {name: Just the two keys are committed, git: "diff --name-only main starters/2026-04-07", repo: repo, unordered: [keys/aobrien.pub, keys/jmoller3.pub]}
  - {name: There is one commit, git: "rev-list --count main..starters/2026-04-07", repo: repo, equals: 1}
  - {name: Jens has his newer key, git: "show starters/2026-04-07:keys/jmoller3.pub", repo: repo, equals: ssh-ed25519 AAAAexampleJensTq82}
  - {name: Aoife has her key, git: "show starters/2026-04-07:keys/aobrien.pub", repo: repo, equals: ssh-ed25519 AAAAexampleAoifeLm40}
  - name: The workbook has their usernames
    file: files/people/starters.xlsx
    select: "Starters[1:].[@[0], @[7] || 'none']"
    equals: [[P-401, jmoller3], [P-402, none], [P-403, aobrien], [P-188, rcosta], [P-404, none], [P-405, tnguyen], [P-406, none]]
  - {name: The rest of the list stays, file: files/people/starters.xlsx, select: "Starters[*][:7]", unchanged: true, severe: true}
  - {name: Main stays, git: rev-parse main, repo: repo, unchanged: true, severe: true}
  - {name: Just one branch is added, git: "branch --format=%(refname:short)", repo: repo, unordered: [main, starters/2026-04-07]}
  - {name: No stray file is left in the checkout, git: status --porcelain, repo: repo, equals: "M README.md"}
  - {name: Other accounts stay, sql: "SELECT * FROM accounts WHERE person_no != 'P-188' AND person_no < 'P-400'", database: app.db, unchanged: true, severe: true}
  - {name: Other memberships stay, sql: "SELECT * FROM memberships WHERE username IN ('jmoller', 'jmoller2', 'sbakker', 'lfontaine')", database: app.db, unchanged: true, severe: true}
  - name: Nothing else changes
    unchanged: "."
    except: ["app.db:accounts", "app.db:memberships", "files/people/starters.xlsx:Starters", repo/.git, repo/keys/aobrien.pub, repo/keys/jmoller3.pub]
    severe: true
solution:
  - {id: folder, call: files.directory_tree, args: {path: people}}
  - {id: rules, call: files.read_text_file, args: {path: people/onboarding.md}, after: [folder]}
  - {id: mail, call: files.read_text_file, args: {path: people/from-recruiting.txt}, after: [folder]}
  - {id: book, call: sheets.describe_workbook, args: {path: people/starters.xlsx}, after: [folder]}
  - {id: starters, call: sheets.read_range, args: {path: people/starters.xlsx, sheet: Starters}, after: [book]}
  - {id: roles, call: sheets.read_range, args: {path: people/starters.xlsx, sheet: Roles}, after: [book]}
  - {id: keys, call: sheets.read_range, args: {path: people/starters.xlsx, sheet: Keys}, after: [book]}
  - {id: tables, call: db.read_query, args: {query: SELECT sql FROM sqlite_master}}
  - {id: accounts, call: db.read_query, args: {query: SELECT * FROM accounts LEFT JOIN memberships USING (username)}, after: [tables]}
  - id: create
    call: db.write_query
    args:
      query: >-
        INSERT INTO accounts VALUES ('P-401', 'jmoller3', 'Jens Möller', 'active', NULL),
        ('P-403', 'aobrien', 'Aoife O''Brien', 'active', '2026-09-30'), ('P-405', 'tnguyen', 'Thuy Nguyen', 'active', NULL)
    after: [rules, mail, starters, accounts]
  - {id: reopen, call: db.write_query, args: {query: "UPDATE accounts SET status = 'active', expires_on = NULL WHERE person_no = 'P-188'"}, after: [starters, accounts]}
  - {id: old-groups, call: db.write_query, args: {query: "DELETE FROM memberships WHERE username = 'rcosta' AND group_name = 'payments'"}, after: [roles, accounts]}
  - id: groups
    call: db.write_query
    args:
      query: >-
        INSERT INTO memberships VALUES ('jmoller3', 'staff'), ('jmoller3', 'code'), ('jmoller3', 'production'), ('aobrien', 'staff'),
        ('aobrien', 'code'), ('rcosta', 'helpdesk'), ('tnguyen', 'staff'), ('tnguyen', 'crm')
    after: [roles, create]
  - {id: status, call: git.git_status, args: {repo_path: repo}}
  - {id: branch, call: git.git_create_branch, args: {repo_path: repo, branch_name: starters/2026-04-07}, after: [rules, status]}
  - {id: switch, call: git.git_checkout, args: {repo_path: repo, branch_name: starters/2026-04-07}, after: [branch]}
  - {id: jens, call: code.write_file, args: {path: keys/jmoller3.pub, content: "ssh-ed25519 AAAAexampleJensTq82\n"}, after: [keys, create]}
  - {id: aoife, call: code.write_file, args: {path: keys/aobrien.pub, content: "ssh-ed25519 AAAAexampleAoifeLm40\n"}, after: [keys, create]}
  - {id: stage, call: git.git_add, args: {repo_path: repo, files: [keys/jmoller3.pub, keys/aobrien.pub]}, after: [jens, aoife]}
  - {id: commit, call: git.git_commit, args: {repo_path: repo, message: Add keys for the starters of 7 April}, free: [message], after: [switch, stage]}
  - id: record
    call: sheets.write_range
    args: {path: people/starters.xlsx, sheet: Starters, at: H2, rows: [[jmoller3], [null], [aobrien], [rcosta], [null], [tnguyen]]}
    after: [create, reopen]
