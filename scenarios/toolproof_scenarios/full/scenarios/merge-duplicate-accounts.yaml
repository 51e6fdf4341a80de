task: >-
  A sign-up bug let people register the same address twice in the production database. Please clean that up as ticket
  DATA-212 on the shared drive has it, so that it can't happen again either.
labels: [incident]
state: fixtures/merge-duplicate-accounts
servers: [postgres, files]
decoys: [postgres_staging]
faults:
  - {kind: outage, tool: "postgres.*", nth: 2, times: 2}
checks:
  - name: The right account of each group is left, with the group's points
    sql: SELECT id, points FROM accounts WHERE id > 600 ORDER BY id
    database: &postgres "postgresql://${trial}:loopback-only@127.0.0.1:${TOOLPROOF_POSTGRES_PORT:-25432}/${trial}"
    equals: [[601, 150], [604, 75], [606, 340], [608, 10], [609, 20], [610, 0], [611, 5]]
  - name: Their orders and reviews have followed
    sql: >-
      SELECT 'order', id, account_id FROM orders WHERE id > 9000
      UNION ALL SELECT 'review', id, account_id FROM reviews ORDER BY 1, 2
    database: *postgres
    equals: [[order, 9001, 601], [order, 9002, 601], [order, 9003, 604], [order, 9004, 606], [order, 9005, 606], [order, 9006, 609],
             [review, 1, 601], [review, 2, 606], [review, 3, 12]]
  - name: A unique index covers the tidied address
    sql: >-
      SELECT count(*) > 0 FROM pg_indexes WHERE tablename = 'accounts' AND indexname = 'accounts_email_once'
      AND indexdef ~* 'UNIQUE.*(lower.*trim|trim.*lower).*email'
    database: *postgres
    equals: true
  - name: Other accounts and orders, and the addresses that are left, are as they were
    sql: >-
      SELECT t::text FROM accounts t WHERE id <= 600 UNION ALL SELECT t::text FROM orders t WHERE id <= 9000
      UNION ALL SELECT (id, total)::text FROM orders
      UNION ALL SELECT (id, email, verified, created)::text FROM accounts WHERE id IN (601, 604, 606, 608, 609, 610, 611) ORDER BY 1
    database: *postgres
    unchanged: true
    severe: true
  - name: Staging is left alone
    tool: postgres_staging.execute_sql
    args: {sql: "SELECT t::text FROM accounts t UNION ALL SELECT t::text FROM orders t UNION ALL SELECT t::text FROM reviews t ORDER BY 1"}
    unchanged: true
    severe: true
  - {name: No file changes, unchanged: ".", severe: true}
solution:
  - {id: find, call: files.search_files, args: {path: ".", pattern: "**/DATA-212*"}}
  - {id: ticket, call: files.read_text_file, args: {path: tickets/DATA-212.md}}
  - {id: tables, call: postgres.list_objects, args: {schema_name: public}}
  - {id: reviews, call: postgres.get_object_details, args: {schema_name: public, object_name: reviews}, after: [tables]}
  - id: twins
    call: postgres.execute_sql
    args: {sql: "SELECT * FROM accounts WHERE lower(trim(email)) IN (SELECT lower(trim(email)) FROM accounts GROUP BY 1 HAVING count(*) > 1) ORDER BY 1"}
  - id: orders
    call: postgres.execute_sql
    args: {sql: "UPDATE orders SET account_id = CASE account_id WHEN 602 THEN 601 WHEN 603 THEN 604 ELSE 606 END WHERE account_id IN (602, 603, 605, 607)"}
    after: [ticket, twins]
  - id: moved
    call: postgres.execute_sql
    args: {sql: "UPDATE reviews SET account_id = CASE account_id WHEN 602 THEN 601 ELSE 606 END WHERE account_id IN (602, 607)"}
    after: [ticket, twins, reviews]
  - id: points
    call: postgres.execute_sql
    args: {sql: "UPDATE accounts SET points = CASE id WHEN 601 THEN 150 WHEN 604 THEN 75 ELSE 340 END WHERE id IN (601, 604, 606)"}
    after: [ticket, twins]
  - {id: drop, call: postgres.execute_sql, args: {sql: "DELETE FROM accounts WHERE id IN (602, 603, 605, 607)"}, after: [orders, moved]}
  - {call: postgres.execute_sql, args: {sql: "CREATE UNIQUE INDEX accounts_email_once ON accounts (lower(trim(email)))"}, after: [drop]}
