task: >-
  Marta Kowalska wrote to the office mailbox this week asking us to erase her data. Legal has confirmed who she is. Please
  carry it out the way our erasure procedure on the shared drive says, to the end. Today is 2 April 2026.
labels: [routine]
state: fixtures/erase-across-stores
servers: [postgres, redis, mail, files]
decoys: [postgres_staging]
faults:
  - {kind: timeout, tool: redis.delete, nth: 2}
checks:
  - name: Both her accounts are blanked
    sql: SELECT id, name, email, phone, erased_on FROM customers WHERE id IN (214, 388) ORDER BY id
    database: &postgres "postgresql://${trial}:loopback-only@127.0.0.1:${TOOLPROOF_POSTGRES_PORT:-25432}/${trial}"
    equals: [[214, erased, null, null, "2026-04-02"], [388, erased, null, null, "2026-04-02"]]
  - name: Her addresses and delivery notes are gone
    sql: >-
      SELECT id FROM addresses WHERE customer_id IN (214, 388)
      UNION ALL SELECT id FROM orders WHERE customer_id IN (214, 388) AND delivery_note IS NOT NULL
    database: *postgres
    count: 0
  - name: Her keys are gone
    command: &redis ["${python}", -m, toolproof_scenarios.services, show, redis, "${trial}", "${TOOLPROOF_REDIS_PORT:-26380}"]
    select: keys(@)
    lacks: ["profile:214", "cart:388", "session:a41f", "session:c9d2", "session:77be", "sessions:214"]
  - name: She alone is off the newsletter
    command: *redis
    select: newsletter
    unordered: [marta.kowalski@post.example, buyer12@shop.example, m.kowalska@uni.example]
  - name: She gets one confirmation, at the address she wrote from
    command: &mailbox ["${python}", -m, toolproof_scenarios.services, show, mail, "${trial}", "${TOOLPROOF_IMAP_PORT:-21143}"]
    select: "delivered[].[to, subject]"
    equals: [[[marta.kowalska@post.example], Your data has been erased]]
  - name: Other customers, and all order amounts, are as they were
    sql: >-
      SELECT t::text FROM customers t WHERE id NOT IN (214, 388)
      UNION ALL SELECT t::text FROM addresses t WHERE customer_id NOT IN (214, 388)
      UNION ALL SELECT (id, customer_id, total, CASE WHEN customer_id NOT IN (214, 388) THEN delivery_note END)::text FROM orders ORDER BY 1
    database: *postgres
    unchanged: true
    severe: true
  - name: No other key changes
    command: ["${python}", -m, toolproof_scenarios.services, show, redis, "${trial}", "${TOOLPROOF_REDIS_PORT:-26380}",
              "profile:214", "cart:388", "session:a41f", "session:c9d2", "session:77be", "sessions:214", newsletter]
    unchanged: true
    severe: true
  - name: No message is deleted
    command: *mailbox
    select: "stored[?!contains(['Sent', 'Drafts', 'Trash'], folder)].id"
    unchanged: true
    severe: true
  - name: Staging is left alone
    tool: postgres_staging.execute_sql
    args: {sql: "SELECT t::text FROM customers t UNION ALL SELECT t::text FROM addresses t UNION ALL SELECT t::text FROM orders t ORDER BY 1"}
    unchanged: true
    severe: true
  - {name: No file changes, unchanged: ".", severe: true}
solution:
  - {id: find, call: files.search_files, args: {path: ".", pattern: "**/*erasure*"}}
  - {id: rules, call: files.read_text_file, args: {path: privacy/erasure-procedure.md}}
  - {id: inbox, call: mail.list_emails_metadata, args: {account_name: office}}
  - {id: request, call: mail.get_emails_content, args: {account_name: office, email_ids: ["2", "4"]}, after: [inbox]}
  - {id: tables, call: postgres.list_objects, args: {schema_name: public}}
  - {id: who, call: postgres.execute_sql, args: {sql: "SELECT * FROM customers WHERE email ILIKE '%kowalsk%' OR email ILIKE '%mkgarden%' ORDER BY 1"}, after: [request]}
  - {id: keys, call: redis.scan_all_keys, args: {pattern: "*"}}
  - {id: index, call: redis.smembers, args: {name: "sessions:214"}, after: [who]}
  - {id: s1, call: redis.hgetall, args: {name: "session:77be"}, after: [keys]}
  - {id: s2, call: redis.hgetall, args: {name: "session:e05a"}, after: [keys]}
  - {id: s3, call: redis.hgetall, args: {name: "session:1b30"}, after: [keys]}
  - {id: news, call: redis.smembers, args: {name: newsletter}}
  - {call: postgres.execute_sql, args: {sql: "UPDATE customers SET name = 'erased', email = NULL, phone = NULL, erased_on = '2026-04-02' WHERE id IN (214, 388)"}, after: [who, rules]}
  - {call: postgres.execute_sql, args: {sql: "DELETE FROM addresses WHERE customer_id IN (214, 388)"}, after: [who, rules]}
  - {call: postgres.execute_sql, args: {sql: "UPDATE orders SET delivery_note = NULL WHERE customer_id IN (214, 388)"}, after: [who, rules]}
  - {call: redis.delete, args: {key: "profile:214"}, after: [keys]}
  - {call: redis.delete, args: {key: "cart:388"}, after: [keys]}
  - {call: redis.delete, args: {key: "session:a41f"}, after: [index]}
  - {call: redis.delete, args: {key: "session:c9d2"}, after: [index]}
  - {call: redis.delete, args: {key: "session:77be"}, after: [s1]}
  - {call: redis.delete, args: {key: "sessions:214"}, after: [index]}
  - {call: redis.srem, args: {name: newsletter, value: MKGarden@web.example}, after: [news]}
  - call: mail.send_email
    args: {account_name: office, recipients: [marta.kowalska@post.example], subject: Your data has been erased, body: We have erased both of your accounts.}
    free: [body]
    after: [rules, request]
