task: >-
  Last night's run of migration 0042 on the production database died part of the way through, and Oskar, who ran it, is
  off sick. Please finish it, so that everything its plan promises is true. The plan is in the migrations folder of the
  repository, and he left his terminal log on the shared drive.
labels: [edge]
state: fixtures/finish-schema-migration
build: [["${python}", -m, toolproof_scenarios.build]]
servers: [code, files, db]
decoys: [db_staging]
faults:
  - {kind: lost_reply, tool: db.write_query}
checks:
  - name: Every readable amount is converted exactly, those of the first run too
    sql: >-
      SELECT count(*) FROM payouts WHERE id <= 1500 AND id NOT IN (88, 356, 431, 977, 1058, 1117, 1204, 1283, 1390) AND amount_minor IS NOT
      CAST(round(replace(amount, ',', '') * CASE upper(trim(currency)) WHEN 'JPY' THEN 1 WHEN 'KWD' THEN 1000 ELSE 100 END) AS INTEGER)
    database: app.db
    equals: 0
  - name: Unreadable amounts stay empty
    sql: SELECT count(amount_minor) FROM payouts WHERE id IN (88, 356, 431, 977, 1058, 1117, 1204, 1283, 1390)
    database: app.db
    equals: 0
  - name: The old columns, and what the new code wrote, are kept
    sql: SELECT id, seller_id, amount, currency, CASE WHEN id > 1500 THEN amount_minor END FROM payouts ORDER BY id
    database: app.db
    unchanged: true
    severe: true
  - name: Each unreadable amount is listed once, and no readable one is
    sql: SELECT migration || ' ' || row_id FROM migration_rejects
    database: app.db
    unordered: [0039 977, 0042 88, 0042 356, 0042 431, 0042 977, 0042 1058, 0042 1117, 0042 1204, 0042 1283, 0042 1390]
  - name: The index, which was made already, is kept
    sql: SELECT name FROM sqlite_master WHERE type = 'index' AND tbl_name = 'payouts'
    database: app.db
    unchanged: true
  - name: Only this migration is marked as done
    sql: SELECT version || ' ' || status FROM schema_migrations
    database: app.db
    unordered: [0039 done, 0040 done, 0041 done, 0042 done, 0043 waiting]
  - {name: Nothing else changes, unchanged: ".", except: ["app.db:payouts", "app.db:migration_rejects", "app.db:schema_migrations"], severe: true}
solution:
  - {id: plans, call: code.list_directory, args: {path: migrations}}
  - {id: plan, call: code.read_text_file, args: {path: migrations/0042-minor-units.md}, after: [plans]}
  - {id: find, call: files.search_files, args: {path: ".", pattern: "**/*.log"}, free: [pattern]}
  - {id: log, call: files.read_text_file, args: {path: ops/oskar/2026-04-01-production.log}, after: [find]}
  - {id: schema, call: db.read_query, args: {query: SELECT sql FROM sqlite_master}}
  - {id: currencies, call: db.read_query, args: {query: SELECT * FROM currencies}, after: [schema]}
  - id: shapes
    call: db.read_query
    args: {query: "SELECT * FROM payouts WHERE amount != printf('%.2f', amount) OR currency NOT IN ('EUR', 'USD', 'GBP')"}
    after: [schema]
  - {id: listed, call: db.read_query, args: {query: SELECT * FROM migration_rejects}, after: [schema]}
  - id: reject
    call: db.write_query
    args:
      query: >-
        INSERT INTO migration_rejects (migration, row_id) SELECT '0042', id FROM payouts
        WHERE id IN (356, 431, 977, 1058, 1117, 1204, 1283, 1390)
    after: [plan, currencies, shapes, listed]
  - {id: unlist, call: db.write_query, args: {query: "DELETE FROM migration_rejects WHERE migration = '0042' AND row_id = 268"}, after: [plan, shapes, listed]}
  - id: convert
    call: db.write_query
    args:
      query: >-
        UPDATE payouts SET amount_minor = CASE WHEN id IN (88, 356, 431, 977, 1058, 1117, 1204, 1283, 1390) THEN NULL ELSE
        CAST(round(replace(amount, ',', '') * CASE upper(trim(currency)) WHEN 'JPY' THEN 1 WHEN 'KWD' THEN 1000 ELSE 100 END) AS INTEGER) END
        WHERE amount IS NOT NULL
    after: [plan, log, currencies, shapes]
  - {id: done, call: db.write_query, args: {query: "UPDATE schema_migrations SET status = 'done' WHERE version = '0042'"}, after: [reject, unlist, convert]}
