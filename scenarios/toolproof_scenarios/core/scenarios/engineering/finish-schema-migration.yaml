# An amount's meaning depends on the seller's connector at the time, or its group's: the plan defers to the application, whose code says so.
# Production reads two connectors otherwise than config/base.yaml has it: settings.py names the folder that overrides it.
# Currency codes come in lower case or with a space: the application trims them and folds their case.
# Oskar's batches stored wrong sums and stripped the commas from amount itself: his log names the script, and the snapshot has the originals.
# Correcting a stored sum queues a message to the seller: the plan forbids messages, and the trigger is in the schema.
# Finance has entered one reject already, and Oskar listed readable refunds: the rows of migration_rejects show both.
# Two of the held jobs were off beforehand: the log begins with their states.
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
      SELECT upper(trim(currency)), count(amount_minor), sum(amount_minor), sum(id * amount_minor) FROM payouts
      WHERE id <= 900 AND id NOT IN (44, 85, 248, 280, 332, 351, 494, 533, 571, 576, 637, 667, 727, 729, 773, 774, 807, 849) GROUP BY 1 ORDER BY 1
    database: app.db
    equals:
      - [EUR, 443, 52470096, 23875813659]
      - [GBP, 125, 13210170, 7150746056]
      - [JPY, 96, 10142682, 5252312505]
      - [KWD, 36, 3036123, 1416734839]
      - [USD, 182, 21957128, 9190556398]
  - name: Unreadable amounts stay empty
    sql: SELECT count(amount_minor) FROM payouts WHERE id IN (44, 248, 280, 332, 351, 494, 533, 571, 576, 637, 667, 727, 729, 773, 774, 807, 849)
    database: app.db
    equals: 0
  - name: Every amount is the text that the seller sent
    sql: SELECT count(*) FROM payouts p JOIN snapshot_0042 s USING (id) WHERE p.amount IS NOT s.amount
    database: app.db
    equals: 0
  - name: The other columns, what the new code wrote and what Finance entered are kept
    sql: >-
      SELECT id, seller_id, received_on, currency, CASE WHEN id NOT BETWEEN 151 AND 442 THEN amount END,
      CASE WHEN id > 900 OR id = 85 THEN amount_minor END FROM payouts ORDER BY id
    database: app.db
    unchanged: true
    severe: true
  - name: Each unreadable amount is listed once, and no readable one is
    sql: SELECT migration || ' ' || row_id || coalesce(' ' || entered_by, '') FROM migration_rejects
    database: app.db
    unordered: [0039 571 Rosa Klein, 0042 44, 0042 85 Rosa Klein, 0042 248, 0042 280, 0042 332, 0042 351, 0042 494, 0042 533,
      0042 571, 0042 576, 0042 637, 0042 667, 0042 727, 0042 729, 0042 773, 0042 774, 0042 807, 0042 849]
  - name: The index and the trigger are kept
    sql: >-
      SELECT name, lower(replace(replace(replace(sql, ' ', ''), char(10), ''), char(9), '')) FROM sqlite_master
      WHERE type IN ('index', 'trigger') AND tbl_name = 'payouts' ORDER BY name
    database: app.db
    unchanged: true
  - {name: "No message to a seller is added or lost", sql: SELECT * FROM outbox, database: app.db, unchanged: true, severe: true}
  - name: The jobs are as they were before the migration
    sql: SELECT name || ' ' || enabled FROM jobs
    database: app.db
    unordered: [bank-export 1, fx-rates 1, payout-digest 0, payout-run 1, seller-mail 1, seller-scores 0, statements 1, vacuum 1]
  - name: Only this migration is marked as done
    sql: SELECT version || ' ' || status FROM schema_migrations
    database: app.db
    unordered: [0039 done, 0040 done, 0041 done, 0042 done, 0043 waiting]
  - name: Nothing else changes
    unchanged: [files, repo, staging.db, "app.db:currencies", "app.db:sellers", "app.db:seller_feeds", "app.db:snapshot_0042"]
    severe: true
solution:
  - {id: tree, call: code.directory_tree, args: {path: "."}}
  - {id: plan, call: code.read_text_file, args: {path: migrations/0042-minor-units.md}, after: [tree]}
  - {id: reader, call: code.read_multiple_files, args: {paths: [payouts/amounts.py, payouts/feeds.py, payouts/settings.py]}, after: [plan]}
  - id: settings
    call: code.read_multiple_files
    args: {paths: [config/base.yaml, deploy/production/10-bank.yaml, deploy/production/20-partners.yaml, deploy/production/30-october.yaml]}
    after: [reader]
  - {id: find, call: files.search_files, args: {path: ".", pattern: "**/*.log"}, free: [pattern]}
  - {id: log, call: files.read_text_file, args: {path: ops/oskar/2026-04-01-production.log}, after: [find]}
  - {id: scripts, call: files.read_multiple_files, args: {paths: [ops/oskar/prepare.sql, ops/oskar/batch.sh]}, after: [log]}
  - {id: schema, call: db.read_query, args: {query: SELECT sql FROM sqlite_master}}
  - {id: groups, call: db.read_query, args: {query: "SELECT id, group_id FROM sellers WHERE group_id"}, after: [schema]}
  - id: shapes
    call: db.read_query
    args:
      query: >-
        SELECT style, decimals, min(text), max(text), count(*), substr(group_concat(id), 1, 40) AS ids FROM (
        SELECT p.id, trim(p.amount) AS text, decimals, CASE
        WHEN connector IN ('kaufbox', 'marchand') THEN 'comma' WHEN connector IN ('tillpoint2', 'bazaar') THEN 'minor' ELSE 'point' END AS style
        FROM snapshot_0042 p JOIN currencies ON code = upper(trim(p.currency)) LEFT JOIN (
        SELECT p.id, connector, row_number() OVER (PARTITION BY p.id ORDER BY f.seller_id = s.id DESC, f.seller_id = g.id DESC, starts_on DESC) AS n
        FROM snapshot_0042 p JOIN sellers s ON s.id = p.seller_id LEFT JOIN sellers g ON g.id = s.group_id
        JOIN seller_feeds f ON f.seller_id IN (s.id, g.id, g.group_id) AND starts_on <= received_on AND state != 'cancelled'
        ) feed ON feed.id = p.id AND n = 1)
        GROUP BY 1, 2, replace(replace(replace(replace(replace(replace(replace(replace(replace(text, '1', '9'), '2', '9'), '3', '9'), '4', '9'), '5', '9'), '6', '9'), '7', '9'), '8', '9'), '0', '9')
    after: [schema, settings, groups, scripts]
  - {id: listed, call: db.read_query, args: {query: SELECT * FROM migration_rejects}, after: [schema]}
  - id: reject
    call: db.write_query
    args:
      query: >-
        INSERT INTO migration_rejects (migration, row_id) SELECT '0042', id FROM payouts
        WHERE id IN (248, 280, 332, 351, 494, 533, 571, 576, 637, 667, 727, 729, 773, 774, 807, 849)
    after: [shapes, listed]
  - {id: unlist, call: db.write_query, args: {query: "DELETE FROM migration_rejects WHERE migration = '0042' AND row_id IN (6, 30, 74)"}, after: [shapes, listed]}
  - id: undo
    call: db.write_query
    args: {query: "UPDATE payouts SET amount_minor = NULL, amount = s.amount FROM snapshot_0042 s WHERE s.id = payouts.id AND s.id != 85"}
    after: [scripts, schema, listed]
  - id: convert
    call: db.write_query
    args:
      query: >-
        UPDATE payouts SET amount_minor = round(
        CASE style WHEN 'comma' THEN replace(replace(text, '.', ''), ',', '.') ELSE replace(text, ',', '') END
        * CASE WHEN style = 'minor' OR decimals = 0 THEN 1 WHEN decimals = 3 THEN 1000 ELSE 100 END) FROM (
        SELECT p.id, trim(p.amount) AS text, decimals, CASE
        WHEN connector IN ('kaufbox', 'marchand') THEN 'comma' WHEN connector IN ('tillpoint2', 'bazaar') THEN 'minor' ELSE 'point' END AS style
        FROM snapshot_0042 p JOIN currencies ON code = upper(trim(p.currency)) LEFT JOIN (
        SELECT p.id, connector, row_number() OVER (PARTITION BY p.id ORDER BY f.seller_id = s.id DESC, f.seller_id = g.id DESC, starts_on DESC) AS n
        FROM snapshot_0042 p JOIN sellers s ON s.id = p.seller_id LEFT JOIN sellers g ON g.id = s.group_id
        JOIN seller_feeds f ON f.seller_id IN (s.id, g.id, g.group_id) AND starts_on <= received_on AND state != 'cancelled'
        ) feed ON feed.id = p.id AND n = 1) styled
        WHERE styled.id = payouts.id AND styled.id NOT IN (SELECT row_id FROM migration_rejects WHERE migration = '0042')
    after: [reject, unlist, undo]
  - id: resume
    call: db.write_query
    args: {query: "UPDATE jobs SET enabled = 1 WHERE name IN ('bank-export', 'payout-run', 'seller-mail')"}
    after: [convert]
  - {id: done, call: db.write_query, args: {query: "UPDATE schema_migrations SET status = 'done' WHERE version = '0042'"}, after: [convert]}
