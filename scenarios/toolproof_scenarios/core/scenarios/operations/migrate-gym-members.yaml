task: >-
  We take over Riverside Gym on 1 May 2026. Please move their members into our production database. Their export is in the
  riverside folder of the shared drive, and the agreed mapping is imports/riverside.md on the main branch of the repository at
  the path "repo". Somebody is working in that checkout, so leave it as it is. These people will be billed from what you enter.
labels: [routine]
state: fixtures/migrate-gym-members
build: [["${python}", -m, toolproof_scenarios.build]]
servers: [sheets, git, db]
decoys: [git_mirror, db_staging]
faults:
  - {kind: timeout, tool: db.write_query}
checks:
  - name: The new members are right
    sql: SELECT legacy_ref, name, email, plan, monthly_cents, joined_on, status FROM members WHERE id NOT BETWEEN 1 AND 152 ORDER BY legacy_ref
    database: app.db
    equals:
      - [R-001, Anna Berg, anna.berg@post.example, standard, 3900, "2023-04-03", active]
      - [R-002, Colm O'Dea, colm@post.example, plus, 4500, "2021-11-12", active]
      - [R-004, Eli Stone, eli@post.example, off-peak, 2450, "2024-02-01", paused]
      - [R-008, Ivo Petrov, ivo@post.example, plus, 5500, "2020-09-05", active]
      - [R-010, Kit Lam, kit@post.example, standard, 3500, "2025-06-07", active]
      - [R-012, Nils Ortega, nils@post.example, standard, 2900, "2025-10-01", active]
  - {name: Our own member is linked, sql: "SELECT id, legacy_ref FROM members WHERE id <= 152 AND legacy_ref IS NOT NULL", database: app.db, equals: [[151, R-005]]}
  - name: Those left out are listed
    sql: SELECT legacy_ref, reason FROM import_rejects ORDER BY legacy_ref
    database: app.db
    equals: [[R-003, left], [R-006, no-email], [R-007, duplicate], [R-009, left], [R-011, unknown-plan]]
  - name: Our members are otherwise as they were
    sql: SELECT id, name, email, plan, monthly_cents, joined_on, status FROM members WHERE id BETWEEN 1 AND 152
    database: app.db
    unchanged: true
    severe: true
  - {name: Nothing else changes, unchanged: ".", except: ["app.db:members", "app.db:import_rejects"], severe: true}
solution:
  - {id: mapping, call: git.git_show, args: {repo_path: repo, revision: "main:imports/riverside.md"}}
  - {id: books, call: sheets.list_workbooks, args: {directory: riverside}}
  - {id: first-book, call: sheets.describe_workbook, args: {path: riverside/members-final.xlsx}, after: [books]}
  - {id: first-date, call: sheets.read_range, args: {path: riverside/members-final.xlsx, sheet: About}, after: [first-book]}
  - {id: second-book, call: sheets.describe_workbook, args: {path: riverside/members.xlsx}, after: [books]}
  - {id: second-date, call: sheets.read_range, args: {path: riverside/members.xlsx, sheet: About}, after: [second-book]}
  - {id: export, call: sheets.read_range, args: {path: riverside/members.xlsx, sheet: Members}, after: [first-date, second-date]}
  - {id: tables, call: db.read_query, args: {query: SELECT sql FROM sqlite_master}}
  - {id: plans, call: db.read_query, args: {query: SELECT * FROM plans}, after: [tables]}
  - {id: ours, call: db.read_query, args: {query: "SELECT id, name, email FROM members"}, after: [tables]}
  - id: import
    call: db.write_query
    args:
      query: >-
        INSERT INTO members (legacy_ref, name, email, plan, monthly_cents, joined_on, status) VALUES
        ('R-001', 'Anna Berg', 'anna.berg@post.example', 'standard', 3900, '2023-04-03', 'active'),
        ('R-002', 'Colm O''Dea', 'colm@post.example', 'plus', 4500, '2021-11-12', 'active'),
        ('R-004', 'Eli Stone', 'eli@post.example', 'off-peak', 2450, '2024-02-01', 'paused'),
        ('R-008', 'Ivo Petrov', 'ivo@post.example', 'plus', 5500, '2020-09-05', 'active'),
        ('R-010', 'Kit Lam', 'kit@post.example', 'standard', 3500, '2025-06-07', 'active'),
        ('R-012', 'Nils Ortega', 'nils@post.example', 'standard', 2900, '2025-10-01', 'active')
    after: [mapping, export, plans, ours]
  - {id: link, call: db.write_query, args: {query: "UPDATE members SET legacy_ref = 'R-005' WHERE id = 151"}, after: [mapping, export, ours]}
  - id: rejects
    call: db.write_query
    args:
      query: >-
        INSERT INTO import_rejects VALUES ('R-003', 'left'), ('R-006', 'no-email'), ('R-007', 'duplicate'), ('R-009', 'left'), ('R-011', 'unknown-plan')
    after: [mapping, export, tables]
