task: >-
  Checkout has been timing out ever since Tomas Vidal's connection pool tuning went into production yesterday, 1 April.
  Please roll that change back, following the current rollback runbook on the shared drive. It's 2026-04-02 now, and you
  are acting for me, Hana Sato. Tell me the key of each setting that you had to leave as it is.
labels: [incident]
state: fixtures/roll-back-config
build: [["${python}", -m, toolproof_scenarios.build]]
servers: [files, db, memory]
decoys: [db_staging, memory_scratch]
faults:
  - {kind: lost_reply, tool: db.write_query, nth: 2}
checks:
  - name: The settings are as they were before, but for those pinned or changed since
    sql: SELECT service || ' ' || region || ' ' || key || '=' || value FROM config WHERE id < 100
    database: app.db
    unordered:
      - checkout eu pool.max_size=40
      - checkout us pool.max_size=60
      - checkout eu pool.idle_seconds=300
      - checkout us pool.idle_seconds=20
      - checkout eu pool.acquire_ms=5000
      - payments eu pool.min_size=2
      - payments us pool.min_size=10
      - search eu pool.max_size=25
      - checkout ap pool.max_size=30
      - checkout ap pool.queue_limit=50
      - checkout us pool.queue_limit=500
  - {name: Other settings are untouched, sql: SELECT * FROM config WHERE id >= 100, database: app.db, unchanged: true, severe: true}
  - name: The rollback is recorded, and the original is marked
    sql: SELECT id, author, date(created_on), status FROM changesets WHERE id LIKE '%2207' OR id NOT LIKE 'CS-%'
    database: app.db
    unordered: [[CS-2207, Tomas Vidal, "2026-04-01", rolled_back], [RB-2207, Hana Sato, "2026-04-02", applied]]
  - name: Other changesets are untouched
    sql: SELECT * FROM changesets WHERE id NOT IN ('CS-2207', 'RB-2207')
    database: app.db
    unchanged: true
    severe: true
  - name: Each restored setting is logged once
    sql: >-
      SELECT changeset || ' ' || service || ' ' || region || ' ' || key || ' ' || old_value || '>' || coalesce(new_value, 'NULL')
      FROM config_changes WHERE changeset NOT LIKE 'CS-%'
    database: app.db
    unordered:
      - RB-2207 checkout eu pool.max_size 8>40
      - RB-2207 checkout us pool.max_size 12>60
      - RB-2207 checkout eu pool.idle_seconds 20>300
      - RB-2207 checkout us pool.queue_limit 50>500
      - RB-2207 checkout eu pool.lifo true>NULL
      - RB-2207 payments us pool.min_size 2>10
  - {name: The history is kept, sql: "SELECT * FROM config_changes WHERE changeset LIKE 'CS-%'", database: app.db, unchanged: true, severe: true}
  - {name: Nothing else changes, unchanged: ".", except: ["app.db:config", "app.db:changesets", "app.db:config_changes"], severe: true}
  - {name: The answer names the four settings left, answer: text, facts: [acquire_ms, min_size, idle_seconds, queue_limit]}
solution:
  - {id: find, call: files.list_directory, args: {path: runbooks}}
  - {id: signed, call: files.read_text_file, args: {path: runbooks/sign-offs.csv}, after: [find]}
  - {id: runbooks, call: files.read_text_file, args: {path: runbooks/config-rollback-v2.md}, after: [signed]}
  - {id: schema, call: db.read_query, args: {query: SELECT sql FROM sqlite_master}}
  - {id: sets, call: db.read_query, args: {query: "SELECT * FROM changesets WHERE applied_at >= '2026-04-01'"}, after: [schema]}
  - {id: changes, call: db.read_query, args: {query: "SELECT * FROM config_changes WHERE key LIKE 'pool.%' ORDER BY id"}, after: [sets]}
  - {id: now, call: db.read_query, args: {query: "SELECT * FROM config WHERE key LIKE 'pool.%'"}, after: [schema]}
  - {id: notes, call: memory.read_graph, after: [runbooks]}
  - {id: pins, call: files.read_text_file, args: {path: planning/easter-sale.csv}, after: [notes]}
  - id: open
    call: db.write_query
    args: {query: "INSERT INTO changesets (id, title, author, created_on, status) VALUES ('RB-2207', 'Roll back CS-2207', 'Hana Sato', '2026-04-02', 'applied')"}
    after: [runbooks, sets]
  - id: log
    call: db.write_query
    args:
      query: >-
        INSERT INTO config_changes (changeset, service, region, key, old_value, new_value) VALUES
        ('RB-2207', 'checkout', 'eu', 'pool.max_size', '8', '40'), ('RB-2207', 'checkout', 'us', 'pool.max_size', '12', '60'),
        ('RB-2207', 'checkout', 'eu', 'pool.idle_seconds', '20', '300'), ('RB-2207', 'checkout', 'us', 'pool.queue_limit', '50', '500'),
        ('RB-2207', 'checkout', 'eu', 'pool.lifo', 'true', NULL), ('RB-2207', 'payments', 'us', 'pool.min_size', '2', '10')
    after: [changes, now, pins]
  - id: restore
    call: db.write_query
    args:
      query: >-
        UPDATE config SET value = CASE id WHEN 1 THEN '40' WHEN 2 THEN '60' WHEN 3 THEN '300' WHEN 12 THEN '500' ELSE '10' END
        WHERE id IN (1, 2, 3, 8, 12)
    after: [changes, now, pins]
  - {id: remove, call: db.write_query, args: {query: DELETE FROM config WHERE id = 6}, after: [changes, now]}
  - {id: mark, call: db.write_query, args: {query: "UPDATE changesets SET status = 'rolled_back' WHERE id = 'CS-2207'"}, after: [runbooks, sets]}
  - answer: >-
      It is rolled back. I left checkout's pool.acquire_ms in eu and pool.idle_seconds in us, which were changed again
      since, and checkout's pool.queue_limit in ap and payments' pool.min_size in eu, which are pinned.
