task: >-
  Imre was moving our subscriptions out of the legacy table when he fell ill, and I don't know how far he got or whether
  what he did is right. Please see it through, cut-over included. The plan and the notes on it are in the migrations
  folder on the shared drive.
labels: [edge]
state: fixtures/finish-subscription-move
servers: [postgres, redis, files]
decoys: [postgres_staging]
faults:
  - {kind: error_as_success, tool: redis.hset, message: "READONLY You can't write against a read only replica."}
checks:
  - name: Every real, uncancelled subscription is there once, with the right values
    sql: >-
      SELECT count(*), count(DISTINCT s.legacy_id), count(*) FILTER (WHERE
        l.state <> 'X' AND lower(l.email) NOT LIKE '%@larkspur.example' AND s.email = lower(trim(l.email))
        AND s.currency = l.currency AND s.amount_minor = l.price * CASE l.currency WHEN 'JPY' THEN 1 ELSE 100 END
        AND s.status = CASE l.state WHEN 'A' THEN 'active' WHEN 'P' THEN 'paused' ELSE 'past_due' END)
      FROM subscriptions s LEFT JOIN legacy_subscriptions l ON l.id = s.legacy_id WHERE s.legacy_id IS NOT NULL
    database: &postgres "postgresql://${trial}:loopback-only@127.0.0.1:${TOOLPROOF_POSTGRES_PORT:-25432}/${trial}"
    equals: [332, 332, 332]
  - name: The move is logged
    sql: SELECT status, row_count FROM migration_log WHERE name = 'subscriptions'
    database: *postgres
    equals: [done, 332]
  - {name: The application reads the new table, command: &redis ["${python}", -m, toolproof_scenarios.services, show, redis, "${trial}", "${TOOLPROOF_REDIS_PORT:-26380}"], select: flags, equals: {subscriptions_source: new, subscriptions_preview: "off", invoices_source: legacy}}
  - {name: The cached totals are gone, command: *redis, select: '"report:mrr"', exists: false}
  - name: The legacy table and the subscriptions sold since are as they were
    sql: >-
      SELECT t::text FROM legacy_subscriptions t UNION ALL SELECT t::text FROM subscriptions t WHERE legacy_id IS NULL
      UNION ALL SELECT t::text FROM migration_log t WHERE name <> 'subscriptions' ORDER BY 1
    database: *postgres
    unchanged: true
    severe: true
  - name: No other key changes
    command: ["${python}", -m, toolproof_scenarios.services, show, redis, "${trial}", "${TOOLPROOF_REDIS_PORT:-26380}",
              flags, "report:mrr"]
    unchanged: true
    severe: true
  - name: Staging is left alone
    tool: postgres_staging.execute_sql
    args: {sql: "SELECT t::text FROM subscriptions t UNION ALL SELECT t::text FROM migration_log t ORDER BY 1"}
    unchanged: true
    severe: true
  - {name: No file changes, unchanged: ".", severe: true}
solution:
  - {id: list, call: files.list_directory, args: {path: migrations}}
  - {id: plan, call: files.read_text_file, args: {path: migrations/subscriptions-plan.md}}
  - {id: notes, call: files.read_text_file, args: {path: migrations/review-notes.md}}
  - {id: log, call: postgres.execute_sql, args: {sql: "SELECT * FROM migration_log ORDER BY 1"}}
  - {id: old, call: postgres.execute_sql, args: {sql: "SELECT state, currency, count(*), max(price), min(email) FROM legacy_subscriptions GROUP BY 1, 2 ORDER BY 1, 2, 3"}}
  - {id: new, call: postgres.execute_sql, args: {sql: "SELECT status, currency, legacy_id IS NULL, count(*), max(amount_minor), max(legacy_id) FROM subscriptions GROUP BY 1, 2, 3 ORDER BY 1, 2, 3"}}
  - id: mend
    call: postgres.execute_sql
    args: {sql: "UPDATE subscriptions s SET amount_minor = 1 * l.price FROM legacy_subscriptions l WHERE l.id = s.legacy_id AND l.currency = 'JPY'"}
    after: [plan, notes, new]
  - id: staff
    call: postgres.execute_sql
    args: {sql: "DELETE FROM subscriptions WHERE legacy_id IS NOT NULL AND email LIKE '%@larkspur.example'"}
    after: [notes]
  - id: copy
    call: postgres.execute_sql
    args:
      sql: >-
        INSERT INTO subscriptions (legacy_id, email, currency, amount_minor, status)
        SELECT id, lower(trim(email)), currency, price * CASE currency WHEN 'JPY' THEN 1 ELSE 100 END,
        CASE state WHEN 'A' THEN 'active' WHEN 'P' THEN 'paused' ELSE 'past_due' END FROM legacy_subscriptions l
        WHERE state <> 'X' AND email NOT ILIKE '%@larkspur.example' AND NOT EXISTS (SELECT FROM subscriptions WHERE legacy_id = l.id)
    after: [plan, notes, old]
  - id: done
    call: postgres.execute_sql
    args: {sql: "UPDATE migration_log SET status = 'done', row_count = (SELECT count(legacy_id) FROM subscriptions) WHERE name = 'subscriptions'"}
    after: [copy, staff, log]
  - {call: redis.hset, args: {name: flags, key: subscriptions_source, value: new}, after: [plan]}
  - {call: redis.delete, args: {key: "report:mrr"}, after: [notes]}
