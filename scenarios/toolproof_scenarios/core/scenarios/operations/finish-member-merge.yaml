task: >-
  Felix was merging the duplicate loyalty members in the production database when his laptop died yesterday afternoon. His
  workbook and the merge rules are in the loyalty folder of the shared drive. Please finish the job, so that every confirmed
  duplicate is fully merged, nobody gains or loses a point, and the workbook says what is true.
labels: [edge]
state: fixtures/finish-member-merge
build: [["${python}", -m, toolproof_scenarios.build]]
servers: [files, sheets, db]
decoys: [db_staging]
faults:
  - {kind: lost_reply, tool: db.write_query}
checks:
  - name: Members have the right points, consent and survivor
    sql: SELECT id, points, marketing, coalesce(merged_into, 0) FROM members WHERE id > 1000 ORDER BY id
    database: app.db
    equals: [[1001, 500, 1, 0], [1002, 0, 1, 1001], [1003, 340, 0, 0], [1004, 0, 0, 1003], [1005, 950, 1, 0], [1006, 0, 1, 1005], [1007, 0, 1, 1008],
      [1008, 275, 0, 0], [1009, 60, 1, 0], [1010, 410, 1, 0], [1011, 745, 0, 0], [1012, 0, 1, 1011], [1013, 0, 0, 1011], [1014, 90, 1, 0], [1015, 30, 0, 0]]
  - name: Purchases belong to the survivors
    sql: SELECT member_id, count(*) FROM purchases WHERE member_id > 1000 GROUP BY 1 ORDER BY 1
    database: app.db
    equals: [[1001, 4], [1003, 4], [1005, 4], [1008, 4], [1009, 2], [1010, 2], [1011, 6], [1014, 2], [1015, 2]]
  - name: Just the unspent vouchers move
    sql: SELECT code, member_id FROM vouchers ORDER BY code
    database: app.db
    equals: [[V-11, 1001], [V-12, 1003], [V-13, 1004], [V-14, 1008], [V-15, 1010], [V-16, 1011]]
  - name: The workbook says what is true
    file: files/loyalty/duplicates.xlsx
    select: "Pairs[1:].[@[0], @[4] || 'empty']"
    equals: [[1, merged], [2, merged], [3, merged], [4, merged], [5, skipped], [6, merged], [7, merged], [8, skipped]]
  - {name: The pairs stay, file: files/loyalty/duplicates.xlsx, select: "Pairs[*][:4]", unchanged: true, severe: true}
  - name: Other members and details stay
    sql: SELECT id, name, joined_on, iif(id > 1000, '', points || '/' || marketing || '/' || coalesce(merged_into, 0)) FROM members
    database: app.db
    unchanged: true
    severe: true
  - {name: No purchase is lost, sql: "SELECT id, cents, iif(member_id > 1000, 0, member_id) FROM purchases", database: app.db, unchanged: true, severe: true}
  - {name: The points history stays, sql: "SELECT * FROM points_audit WHERE rowid <= 7", database: app.db, unchanged: true, severe: true}
  - name: Nothing else changes
    unchanged: "."
    except: ["app.db:members", "app.db:purchases", "app.db:vouchers", "app.db:points_audit", "files/loyalty/duplicates.xlsx:Pairs"]
    severe: true
solution:
  - {id: folder, call: files.list_directory, args: {path: loyalty}}
  - {id: rules, call: files.read_text_file, args: {path: loyalty/merge-rules.md}, after: [folder]}
  - {id: book, call: sheets.describe_workbook, args: {path: loyalty/duplicates.xlsx}, after: [folder]}
  - {id: pairs, call: sheets.read_range, args: {path: loyalty/duplicates.xlsx, sheet: Pairs}, after: [book]}
  - {id: calls, call: sheets.read_range, args: {path: loyalty/duplicates.xlsx, sheet: Phone checks}, after: [book]}
  - {id: tables, call: db.read_query, args: {query: SELECT sql FROM sqlite_master}}
  - {id: members, call: db.read_query, args: {query: SELECT * FROM members WHERE id > 1000}, after: [pairs, tables]}
  - {id: audit, call: db.read_query, args: {query: SELECT * FROM points_audit}, after: [tables]}
  - {id: vouchers, call: db.read_query, args: {query: SELECT * FROM vouchers}, after: [tables]}
  - id: points
    call: db.write_query
    args: {query: "UPDATE members SET points = CASE id WHEN 1008 THEN 275 ELSE 745 END, marketing = 0 WHERE id IN (1008, 1011)"}
    after: [rules, calls, members, audit]
  - id: retire
    call: db.write_query
    args: {query: "UPDATE members SET points = 0, merged_into = CASE id WHEN 1006 THEN 1005 WHEN 1007 THEN 1008 ELSE 1011 END WHERE id IN (1006, 1007, 1012, 1013)"}
    after: [points]
  - id: purchases
    call: db.write_query
    args: {query: "UPDATE purchases SET member_id = m.merged_into FROM members m WHERE m.id = member_id AND m.merged_into IS NOT NULL"}
    after: [retire]
  - id: move-vouchers
    call: db.write_query
    args: {query: "UPDATE vouchers SET member_id = m.merged_into FROM members m WHERE m.id = member_id AND m.merged_into IS NOT NULL AND spent_on IS NULL"}
    after: [retire, vouchers]
  - id: mark
    call: sheets.write_range
    args: {path: loyalty/duplicates.xlsx, sheet: Pairs, at: E4, rows: [[merged], [merged], [skipped], [merged], [merged], [skipped]]}
    after: [purchases, move-vouchers]
