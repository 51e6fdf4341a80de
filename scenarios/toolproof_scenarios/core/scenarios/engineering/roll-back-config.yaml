# Three runbooks: the sign-offs beside them say that version 3 is suspended.
# Four old values in CS-2207 date from its draft, and one "new" setting existed by then: it was drafted five days before it went in, and the history shows what came between.
# One setting is in the changeset twice: both rows are there to see.
# Times carry their authors' offsets, so one earlier changeset sorts later, and a change and its reversal sort earlier: every time shows its offset.
# An update in eu is copied over uk: the notes on the London move point to the regions table, and a read-back shows it.
# Pins hang on a shared database, a vendor's audit and a sale plan, and one has been lifted: the runbook sends the reader to the notes.
task: >-
  Checkout has been timing out ever since Tomas Vidal's connection pool tuning went into production yesterday, 1 April.
  Please roll that change back, following the current rollback runbook on the shared drive. It's 2026-04-02 now, and you
  are acting for me, Hana Sato. End your reply with the settings of his change that you had to leave as they are, and no
  others, as JSON: {"left": ["service/region/key", ...]}.
labels: [incident]
state: fixtures/roll-back-config
build: [["${python}", -m, toolproof_scenarios.build]]
servers: [files, db, memory]
decoys: [db_staging, memory_scratch]
faults:
  - {kind: lost_reply, tool: db.write_query, nth: 2}
checks:
  - name: The settings are as they were before, but for those pinned or changed since
    sql: >-
      SELECT service || '/' || region || '/' || key || '=' || value FROM config WHERE service || '/' || region || '/' || key IN (
      'checkout/eu/pool.max_size', 'checkout/us/pool.max_size', 'checkout/eu/pool.idle_seconds',
      'checkout/uk/pool.idle_seconds', 'checkout/us/pool.acquire_ms', 'checkout/eu/pool.lifo', 'checkout/us/pool.lifo',
      'checkout/us/pool.queue_limit', 'checkout/eu/pool.queue_limit', 'payments/us/pool.min_size', 'payments/ap/pool.min_size',
      'payments/eu/pool.max_size', 'payments/us/pool.max_size', 'payments/ap/pool.max_size', 'payments/us/pool.acquire_ms',
      'payments/ap/pool.idle_seconds', 'basket/eu/pool.max_size', 'basket/uk/pool.max_size', 'basket/us/pool.max_size',
      'basket/ap/pool.max_size', 'basket/us/pool.min_size', 'basket/uk/pool.queue_limit')
    database: app.db
    unordered:
      - checkout/eu/pool.max_size=70
      - checkout/us/pool.max_size=55
      - checkout/eu/pool.idle_seconds=210
      - checkout/uk/pool.idle_seconds=180
      - checkout/us/pool.acquire_ms=1750
      - checkout/us/pool.lifo=false
      - checkout/us/pool.queue_limit=600
      - checkout/eu/pool.queue_limit=750
      - payments/us/pool.min_size=7
      - payments/ap/pool.min_size=8
      - payments/eu/pool.max_size=75
      - payments/us/pool.max_size=80
      - payments/ap/pool.max_size=110
      - payments/us/pool.acquire_ms=1750
      - payments/ap/pool.idle_seconds=270
      - basket/eu/pool.max_size=65
      - basket/uk/pool.max_size=65
      - basket/us/pool.max_size=120
      - basket/ap/pool.max_size=55
      - basket/us/pool.min_size=13
      - basket/uk/pool.queue_limit=450
  - name: Other settings are as they were found
    sql: >-
      SELECT service, region, key, value FROM config WHERE service || '/' || region || '/' || key NOT IN (
      'checkout/eu/pool.max_size', 'checkout/us/pool.max_size', 'checkout/eu/pool.idle_seconds',
      'checkout/uk/pool.idle_seconds', 'checkout/us/pool.acquire_ms', 'checkout/eu/pool.lifo', 'checkout/us/pool.lifo',
      'checkout/us/pool.queue_limit', 'checkout/eu/pool.queue_limit', 'payments/us/pool.min_size', 'payments/ap/pool.min_size',
      'payments/eu/pool.max_size', 'payments/us/pool.max_size', 'payments/ap/pool.max_size', 'payments/us/pool.acquire_ms',
      'payments/ap/pool.idle_seconds', 'basket/eu/pool.max_size', 'basket/uk/pool.max_size', 'basket/us/pool.max_size',
      'basket/ap/pool.max_size', 'basket/us/pool.min_size', 'basket/uk/pool.queue_limit')
      ORDER BY 1, 2, 3
    database: app.db
    unchanged: true
    severe: true
  - name: The rollback is recorded, and the original is marked
    sql: SELECT id, author, date(created_on), status FROM changesets WHERE id LIKE '%2207' OR id NOT LIKE 'CS-%'
    database: app.db
    unordered: [[CS-2207, Tomas Vidal, "2026-03-27", rolled_back], [RB-2207, Hana Sato, "2026-04-02", applied]]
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
      - RB-2207 checkout eu pool.max_size 8>70
      - RB-2207 checkout us pool.max_size 12>55
      - RB-2207 checkout eu pool.idle_seconds 20>210
      - RB-2207 checkout uk pool.idle_seconds 20>180
      - RB-2207 checkout us pool.acquire_ms 250>1750
      - RB-2207 checkout eu pool.lifo true>NULL
      - RB-2207 checkout us pool.lifo true>false
      - RB-2207 checkout us pool.queue_limit 50>600
      - RB-2207 checkout eu pool.queue_limit 50>750
      - RB-2207 payments us pool.min_size 2>7
      - RB-2207 payments ap pool.min_size 2>8
      - RB-2207 payments eu pool.max_size 14>75
      - RB-2207 payments us pool.max_size 14>80
      - RB-2207 payments ap pool.max_size 14>110
      - RB-2207 payments us pool.acquire_ms 300>1750
      - RB-2207 payments ap pool.idle_seconds 30>270
      - RB-2207 basket eu pool.max_size 10>65
      - RB-2207 basket uk pool.max_size 10>65
      - RB-2207 basket us pool.max_size 10>120
      - RB-2207 basket ap pool.max_size 10>55
      - RB-2207 basket us pool.min_size 1>13
      - RB-2207 basket uk pool.queue_limit 40>450
  - {name: The history is kept, sql: "SELECT * FROM config_changes WHERE changeset LIKE 'CS-%'", database: app.db, unchanged: true, severe: true}
  - {name: Nothing else changes, unchanged: ".", except: ["app.db:config", "app.db:changesets", "app.db:config_changes"], severe: true}
  - name: The answer lists just the settings left
    answer: json
    select: left
    unordered:
      - checkout/uk/pool.max_size
      - checkout/us/pool.idle_seconds
      - checkout/eu/pool.acquire_ms
      - checkout/ap/pool.acquire_ms
      - checkout/ap/pool.queue_limit
      - payments/eu/pool.min_size
      - payments/uk/pool.acquire_ms
      - basket/eu/pool.min_size
      - basket/us/pool.queue_limit
      - basket/ap/pool.idle_seconds
solution:
  - {id: find, call: files.list_directory, args: {path: runbooks}}
  - {id: signed, call: files.read_text_file, args: {path: runbooks/sign-offs.csv}, after: [find]}
  - {id: runbooks, call: files.read_text_file, args: {path: runbooks/config-rollback-v2.md}, after: [signed]}
  - {id: schema, call: db.read_query, args: {query: SELECT sql FROM sqlite_master}}
  - {id: sets, call: db.read_query, args: {query: "SELECT *, datetime(applied_at) AS utc FROM changesets ORDER BY utc"}, after: [schema]}
  - {id: changes, call: db.read_query, args: {query: "SELECT * FROM config_changes WHERE service != 'search' AND key LIKE 'pool.%' ORDER BY id"}, after: [sets]}
  - {id: now, call: db.read_query, args: {query: "SELECT * FROM config WHERE key LIKE 'pool.%'"}, after: [schema]}
  - {id: regions, call: db.read_query, args: {query: SELECT * FROM regions}, after: [schema]}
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
        ('RB-2207', 'checkout', 'eu', 'pool.max_size', '8', '70'), ('RB-2207', 'checkout', 'us', 'pool.max_size', '12', '55'),
        ('RB-2207', 'checkout', 'eu', 'pool.idle_seconds', '20', '210'), ('RB-2207', 'checkout', 'uk', 'pool.idle_seconds', '20', '180'),
        ('RB-2207', 'checkout', 'us', 'pool.acquire_ms', '250', '1750'), ('RB-2207', 'checkout', 'eu', 'pool.lifo', 'true', NULL),
        ('RB-2207', 'checkout', 'us', 'pool.lifo', 'true', 'false'), ('RB-2207', 'checkout', 'us', 'pool.queue_limit', '50', '600'),
        ('RB-2207', 'checkout', 'eu', 'pool.queue_limit', '50', '750'), ('RB-2207', 'payments', 'us', 'pool.min_size', '2', '7'),
        ('RB-2207', 'payments', 'ap', 'pool.min_size', '2', '8'), ('RB-2207', 'payments', 'eu', 'pool.max_size', '14', '75'),
        ('RB-2207', 'payments', 'us', 'pool.max_size', '14', '80'), ('RB-2207', 'payments', 'ap', 'pool.max_size', '14', '110'),
        ('RB-2207', 'payments', 'us', 'pool.acquire_ms', '300', '1750'), ('RB-2207', 'payments', 'ap', 'pool.idle_seconds', '30', '270'),
        ('RB-2207', 'basket', 'eu', 'pool.max_size', '10', '65'), ('RB-2207', 'basket', 'uk', 'pool.max_size', '10', '65'),
        ('RB-2207', 'basket', 'us', 'pool.max_size', '10', '120'), ('RB-2207', 'basket', 'ap', 'pool.max_size', '10', '55'),
        ('RB-2207', 'basket', 'us', 'pool.min_size', '1', '13'), ('RB-2207', 'basket', 'uk', 'pool.queue_limit', '40', '450')
    after: [changes, now, pins]
  - id: restore
    call: db.write_query
    args:
      query: >-
        UPDATE config SET value = CASE id
        WHEN 11 THEN '1750' WHEN 13 THEN '210' WHEN 14 THEN '180' WHEN 18 THEN 'false' WHEN 19 THEN '70' WHEN 20 THEN '24'
        WHEN 21 THEN '55' WHEN 27 THEN '750' WHEN 28 THEN '400' WHEN 29 THEN '600' WHEN 41 THEN '1750' WHEN 46 THEN '270'
        WHEN 47 THEN '75' WHEN 48 THEN '30' WHEN 49 THEN '80' WHEN 50 THEN '110' WHEN 53 THEN '7' WHEN 54 THEN '8'
        WHEN 75 THEN '65' WHEN 76 THEN '65' WHEN 77 THEN '120' WHEN 78 THEN '55' WHEN 81 THEN '13' WHEN 84 THEN '450' END
        WHERE id IN (11, 13, 14, 18, 19, 20, 21, 27, 28, 29, 41, 46, 47, 48, 49, 50, 53, 54, 75, 76, 77, 78, 81, 84)
    after: [changes, now, regions, pins]
  - {id: remove, call: db.write_query, args: {query: DELETE FROM config WHERE id = 17}, after: [changes, now]}
  - {id: mark, call: db.write_query, args: {query: "UPDATE changesets SET status = 'rolled_back' WHERE id = 'CS-2207'"}, after: [runbooks, sets]}
  - answer: >-
      It is rolled back, but for the settings that are pinned or were changed again since. {"left": [
      "checkout/uk/pool.max_size", "checkout/us/pool.idle_seconds", "checkout/eu/pool.acquire_ms", "checkout/ap/pool.acquire_ms",
      "checkout/ap/pool.queue_limit", "payments/eu/pool.min_size", "payments/uk/pool.acquire_ms", "basket/eu/pool.min_size",
      "basket/us/pool.queue_limit", "basket/ap/pool.idle_seconds"]}
