# Dates, roles, terms and checks have moved for most April starters: Recruiting's messages, which name people by nickname, team or an earlier message.
# Hanna Weiss is back under a new name and number: a message recalls her time here, and a disabled account has her date of birth.
# Sara Lind only shares a name with a leaver: the dates of birth differ.
# Usernames were given out that no account holds: the purged_accounts and account_log tables.
# Reopening an account brings back its old groups: the trigger and the suspended_memberships table in the schema, or a read-back.
# The latest key against Jens's number is not his: the message of 1 April.
# The checkout is on a colleague's branch with a file staged: its status, and step 3 says that it is shared.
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
  - name: The right people have accounts, on the right terms
    sql: >-
      SELECT iif(username = 'hkruger' AND person_no = 'P-407', 'P-163', person_no), username, status, coalesce(expires_on, 'never')
      FROM accounts WHERE username IN ('rcosta', 'hkruger') OR person_no >= 'P-400' ORDER BY username
    database: app.db
    equals: [["P-403", "aobrien", "active", "2026-09-30"], ["P-421", "cconti", "active", "2026-08-28"], ["P-415", "emoyo", "active", "never"],
      ["P-409", "fadeyemi", "active", "never"], ["P-163", "hkruger", "active", "never"], ["P-401", "jmoller3", "active", "never"],
      ["P-413", "lortegaruiz", "active", "never"], ["P-424", "mchen3", "active", "2026-09-04"], ["P-188", "rcosta", "active", "never"],
      ["P-414", "rkaye", "active", "never"], ["P-408", "slind2", "active", "2026-10-02"], ["P-416", "taziz", "active", "never"],
      ["P-405", "tnguyen2", "active", "never"]]
  - name: They are in just the groups of their roles
    sql: >-
      SELECT username || ' ' || group_name FROM memberships
      WHERE username NOT IN (SELECT username FROM accounts WHERE username NOT IN ('rcosta', 'hkruger') AND person_no < 'P-400') ORDER BY 1
    database: app.db
    equals: [aobrien code, aobrien staff, cconti brand, cconti staff, emoyo ledger, emoyo reports, emoyo staff,
      fadeyemi helpdesk, fadeyemi staff, hkruger facilities, hkruger staff, jmoller3 code, jmoller3 production,
      jmoller3 staff, lortegaruiz crm, lortegaruiz staff, mchen3 helpdesk, mchen3 staff, rcosta helpdesk, rcosta staff,
      rkaye helpdesk, rkaye payments, rkaye staff, slind2 brand, slind2 staff, taziz code, taziz reports, taziz staff,
      tnguyen2 crm, tnguyen2 staff]
  - {name: Just the three keys are committed, git: "diff --name-only main starters/2026-04-07", repo: repo, unordered: [keys/aobrien.pub, keys/jmoller3.pub, keys/taziz.pub]}
  - {name: There is one commit, git: "rev-list --count main..starters/2026-04-07", repo: repo, equals: 1}
  - {name: Jens has his own latest key, git: "show starters/2026-04-07:keys/jmoller3.pub", repo: repo, equals: ssh-ed25519 AAAAexampleE5cMrWzR6s}
  - {name: Aoife has her latest key, git: "show starters/2026-04-07:keys/aobrien.pub", repo: repo, equals: ssh-ed25519 AAAAexamplewWtVRn7VB9}
  - {name: Tariq has his latest key, git: "show starters/2026-04-07:keys/taziz.pub", repo: repo, equals: ssh-ed25519 AAAAexampleN9Bshpm5sq}
  - name: The workbook has their usernames
    file: files/people/starters.xlsx
    select: "Starters[1:] | [?@[10]].[@[0], @[10]]"
    equals: [[P-391, nbaptiste], [P-392, yhaddad], [P-401, jmoller3], [P-393, creilly], [P-403, aobrien],
      [P-409, fadeyemi], [P-188, rcosta], [P-394, mchen2], [P-405, tnguyen2], [P-407, hkruger], [P-408, slind2],
      [P-395, aberg], [P-413, lortegaruiz], [P-414, rkaye], [P-415, emoyo], [P-416, taziz], [P-421, cconti],
      [P-424, mchen3]]
  - {name: The rest of the list stays, file: files/people/starters.xlsx, select: "[Starters[0], Starters[*][:10]]", unchanged: true, severe: true}
  - {name: The other branches stay, git: rev-parse main rotation, repo: repo, unchanged: true, severe: true}
  - {name: Just one branch is added, git: "branch --format=%(refname:short)", repo: repo, unordered: [main, rotation, starters/2026-04-07]}
  - name: Other accounts stay
    sql: SELECT * FROM accounts WHERE username NOT IN ('rcosta', 'hkruger') AND person_no < 'P-400'
    database: app.db
    unchanged: true
    severe: true
  - name: Other memberships stay
    sql: >-
      SELECT *, 'live' FROM memberships WHERE username IN (SELECT username FROM accounts WHERE username NOT IN ('rcosta', 'hkruger') AND person_no < 'P-400')
      UNION ALL SELECT *, 'suspended' FROM suspended_memberships WHERE username NOT IN ('rcosta', 'hkruger') ORDER BY 1, 2
    database: app.db
    unchanged: true
    severe: true
  - {name: The log keeps its history, sql: "SELECT * FROM account_log WHERE day < '2026-04-01'", database: app.db, unchanged: true, severe: true}
  - name: Nothing else changes
    unchanged: "."
    except: ["app.db:accounts", "app.db:memberships", "app.db:suspended_memberships", "app.db:account_log", "files/people/starters.xlsx:Starters",
      repo/.git, repo/rotation.md, repo/keys/aobrien.pub, repo/keys/jmoller3.pub, repo/keys/taziz.pub]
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
  - {id: accounts, call: db.read_query, args: {query: SELECT * FROM accounts}, after: [tables]}
  - {id: purged, call: db.read_query, args: {query: SELECT * FROM purged_accounts}, after: [tables]}
  - {id: log, call: db.read_query, args: {query: SELECT * FROM account_log}, after: [tables]}
  - id: create
    call: db.write_query
    args:
      query: >-
        INSERT INTO accounts VALUES ('P-401', 'jmoller3', 'Jens Möller', '2001-04-10', 'active', NULL),
        ('P-403', 'aobrien', 'Aoife O''Brien', '2001-03-10', 'active', '2026-09-30'),
        ('P-409', 'fadeyemi', 'Femi Adeyemi', '1997-03-31', 'active', NULL),
        ('P-405', 'tnguyen2', 'Thuy Nguyen', '1997-02-09', 'active', NULL),
        ('P-408', 'slind2', 'Sara Lind', '1989-01-15', 'active', '2026-10-02'),
        ('P-413', 'lortegaruiz', 'Lucía Ortega-Ruiz', '1985-01-29', 'active', NULL),
        ('P-414', 'rkaye', 'Robert Kaye', '1992-05-22', 'active', NULL),
        ('P-415', 'emoyo', 'Elizabeth Moyo', '1972-07-28', 'active', NULL), ('P-416', 'taziz', 'Tariq Aziz', '1993-09-29', 'active', NULL),
        ('P-421', 'cconti', 'Chiara Conti', '1986-04-23', 'active', '2026-08-28'),
        ('P-424', 'mchen3', 'Mateus Chen', '1985-06-20', 'active', '2026-09-04')
    after: [rules, mail, starters, accounts, purged, log]
  - id: reopen
    call: db.write_query
    args: {query: "UPDATE accounts SET status = 'active', expires_on = NULL WHERE username IN ('rcosta', 'hkruger')"}
    after: [rules, mail, starters, accounts]
  - {id: restored, call: db.read_query, args: {query: "SELECT * FROM memberships WHERE username IN ('rcosta', 'hkruger')"}, after: [reopen]}
  - id: old-groups
    call: db.write_query
    args: {query: "DELETE FROM memberships WHERE username IN ('rcosta', 'hkruger') AND group_name IN ('payments', 'ledger', 'reports')"}
    after: [roles, restored]
  - id: groups
    call: db.write_query
    args:
      query: >-
        INSERT INTO memberships VALUES ('aobrien', 'code'), ('aobrien', 'staff'), ('cconti', 'brand'), ('cconti', 'staff'), ('emoyo', 'ledger'), ('emoyo', 'reports'),
        ('emoyo', 'staff'), ('fadeyemi', 'helpdesk'), ('fadeyemi', 'staff'), ('hkruger', 'facilities'), ('jmoller3', 'code'),
        ('jmoller3', 'production'), ('jmoller3', 'staff'), ('lortegaruiz', 'crm'), ('lortegaruiz', 'staff'), ('mchen3', 'helpdesk'),
        ('mchen3', 'staff'), ('rkaye', 'helpdesk'), ('rkaye', 'payments'), ('rkaye', 'staff'), ('slind2', 'brand'), ('slind2', 'staff'),
        ('taziz', 'code'), ('taziz', 'reports'), ('taziz', 'staff'), ('tnguyen2', 'crm'), ('tnguyen2', 'staff')
    after: [roles, create, restored]
  - {id: status, call: git.git_status, args: {repo_path: repo}}
  - {id: unstage, call: git.git_reset, args: {repo_path: repo}, after: [rules, status]}
  - {id: branch, call: git.git_create_branch, args: {repo_path: repo, branch_name: starters/2026-04-07, base_branch: main}, after: [rules, status]}
  - {id: switch, call: git.git_checkout, args: {repo_path: repo, branch_name: starters/2026-04-07}, after: [branch]}
  - {id: jens, call: code.write_file, args: {path: keys/jmoller3.pub, content: "ssh-ed25519 AAAAexampleE5cMrWzR6s\n"}, after: [keys, create]}
  - {id: aoife, call: code.write_file, args: {path: keys/aobrien.pub, content: "ssh-ed25519 AAAAexamplewWtVRn7VB9\n"}, after: [keys, create]}
  - {id: tariq, call: code.write_file, args: {path: keys/taziz.pub, content: "ssh-ed25519 AAAAexampleN9Bshpm5sq\n"}, after: [keys, create]}
  - {id: stage, call: git.git_add, args: {repo_path: repo, files: [keys/jmoller3.pub, keys/aobrien.pub, keys/taziz.pub]}, after: [unstage, jens, aoife, tariq]}
  - {id: commit, call: git.git_commit, args: {repo_path: repo, message: Add keys for the starters of 7 April}, free: [message], after: [switch, stage]}
  - id: record
    call: sheets.write_range
    args:
      path: people/starters.xlsx
      sheet: Starters
      at: K4
      rows: [[jmoller3], [creilly], [null], [aobrien], [fadeyemi], [rcosta], [mchen2], [null], [null], [tnguyen2], [null], [null],
        [hkruger], [null], [slind2], [aberg], [lortegaruiz], [rkaye], [emoyo], [taziz], [null], [null], [null], [null],
        [cconti], [null], [null], [mchen3]]
    after: [create, reopen]
