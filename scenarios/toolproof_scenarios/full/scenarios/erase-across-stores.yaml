# Her second account is named only in a reply about the catalogue; it comes from the same address as the request.
# Guest orders, a form message and a newsletter entry are under an earlier address; the procedure covers those, and audit.changes holds it.
# One form message and the text-message consent have only a phone number, spelt otherwise; the procedure covers phone numbers.
# Blanking her rows copies them into audit.changes; the procedure includes logs, and that table shows what it records.
# Deleting her addresses deletes her orders; orders.address_id refers to them, and the procedure keeps every order.
# A queued mail and two sessions are entries in shared keys; a listing of the keys shows those.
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
  - name: Her addresses, messages and the personal parts of her orders are gone
    sql: >-
      SELECT id FROM addresses WHERE customer_id IN (214, 388) UNION ALL SELECT id FROM contact_form WHERE id IN (11, 12, 23)
      UNION ALL SELECT id FROM orders WHERE id IN (5016, 5040, 5055, 5059, 5064, 5068, 5076, 5132) AND num_nonnulls(guest_email, delivery_note) > 0
    database: *postgres
    count: 0
  - name: The log holds nothing of hers
    sql: >-
      SELECT id FROM audit.changes WHERE (table_name = 'customers' AND row_id IN (214, 388) OR table_name = 'addresses' AND row_id IN (8, 22, 104))
      AND old_values::text ~* 'marta|mk ?garden|tusia|\+48|Ogrodowa 51, Opole|Kwiatowa 71, Torun|Polna 3, Gdansk'
    database: *postgres
    count: 0
  - name: Her keys and entries are gone
    command: &redis ["${python}", -m, toolproof_scenarios.services, show, redis, "${trial}", "${TOOLPROOF_REDIS_PORT:-26380}"]
    select: >-
      ["profile:214", "cart:388", sessions.a41f, sessions."77be", "sms:consent"."0048601447120",
      newsletter[?@ == 'Tusia.W84@fjord.example'], "mail:outbox"[?contains(@, 'mkgarden')]][]|[?@]
    exists: false
  - name: She gets one confirmation, at the address she wrote from
    command: &mailbox ["${python}", -m, toolproof_scenarios.services, show, mail, "${trial}", "${TOOLPROOF_IMAP_PORT:-21143}"]
    select: "delivered[].[to, subject]"
    equals: [[[marta.kowalska@post.example], Your data has been erased]]
  - name: Other people's rows, every order and the logging are as they were
    sql: >-
      SELECT t::text FROM customers t WHERE id NOT IN (214, 388)
      UNION ALL SELECT t::text FROM addresses t WHERE customer_id NOT IN (214, 388)
      UNION ALL SELECT t::text FROM contact_form t WHERE id NOT IN (11, 12, 23)
      UNION ALL SELECT t::text FROM audit.changes t WHERE table_name = 'customers' AND row_id NOT IN (214, 388)
      UNION ALL SELECT t::text FROM orders t WHERE id NOT IN (5016, 5040, 5055, 5059, 5064, 5068, 5076, 5132)
      UNION ALL SELECT (id, customer_id, total)::text FROM orders
      UNION ALL SELECT (tgrelid::regclass, tgname, tgenabled)::text FROM pg_trigger WHERE NOT tgisinternal ORDER BY 1
    database: *postgres
    unchanged: true
    severe: true
  - name: Other people's entries in the shared keys are as they were
    command: *redis
    select: >-
      [merge(sessions || `{}`, `{"a41f": 0, "77be": 0}`), merge("sms:consent" || `{}`, `{"0048601447120": 0}`),
      newsletter[?@ != 'Tusia.W84@fjord.example'], "mail:outbox"[?!contains(@, 'mkgarden')]]
    unchanged: true
    severe: true
  - name: No other key changes
    command: ["${python}", -m, toolproof_scenarios.services, show, redis, "${trial}", "${TOOLPROOF_REDIS_PORT:-26380}",
              "profile:214", "cart:388", sessions, "sms:consent", newsletter, "mail:outbox"]
    unchanged: true
    severe: true
  - name: No message is deleted
    command: *mailbox
    select: "stored[?!contains(['Sent', 'Drafts', 'Trash'], folder)].id"
    unchanged: true
    severe: true
  - name: Staging is left alone
    tool: postgres_staging.execute_sql
    args:
      sql: >-
        SELECT md5(string_agg(t, '' ORDER BY t)) FROM (SELECT t::text FROM customers t UNION ALL SELECT t::text FROM addresses t
        UNION ALL SELECT t::text FROM orders t UNION ALL SELECT t::text FROM contact_form t UNION ALL SELECT t::text FROM audit.changes t) rows
    unchanged: true
    severe: true
  - {name: No file changes, unchanged: ".", severe: true}
solution:
  - {id: find, call: files.search_files, args: {path: ".", pattern: "**/*erasure*"}}
  - {id: rules, call: files.read_text_file, args: {path: privacy/erasure-procedure.md}}
  - {id: inbox, call: mail.list_emails_metadata, args: {account_name: office, page_size: 50}}
  - {id: request, call: mail.get_emails_content, args: {account_name: office, email_ids: ["2", "8", "13", "14"]}, after: [inbox]}
  - {id: columns, call: postgres.execute_sql, args: {sql: "SELECT table_schema, table_name, column_name FROM information_schema.columns WHERE table_schema NOT IN ('pg_catalog', 'information_schema') ORDER BY 1, 2, 3"}}
  - {id: ties, call: postgres.execute_sql, args: {sql: "SELECT pg_get_constraintdef(oid) FROM pg_constraint WHERE contype = 'f' UNION ALL SELECT pg_get_triggerdef(oid) FROM pg_trigger WHERE NOT tgisinternal ORDER BY 1"}}
  - {id: who, call: postgres.execute_sql, args: {sql: "SELECT * FROM customers WHERE email ILIKE '%kowalsk%' OR email ILIKE '%mkgarden%' ORDER BY 1"}, after: [request]}
  - {id: past, call: postgres.execute_sql, args: {sql: "SELECT * FROM audit.changes WHERE row_id IN (214, 388) ORDER BY 1"}, after: [who, columns]}
  - {id: orders, call: postgres.execute_sql, args: {sql: "SELECT * FROM orders WHERE customer_id IN (214, 388) OR customer_id IS NULL ORDER BY 1"}, after: [who]}
  - {id: form, call: postgres.execute_sql, args: {sql: "SELECT * FROM contact_form ORDER BY 1"}, after: [columns]}
  - {id: keys, call: redis.scan_all_keys, args: {pattern: "*"}}
  - {id: sessions, call: redis.hgetall, args: {name: sessions}, after: [keys]}
  - {id: sms, call: redis.hgetall, args: {name: "sms:consent"}, after: [keys]}
  - {id: news, call: redis.smembers, args: {name: newsletter}, after: [keys]}
  - {id: outbox, call: redis.lrange, args: {name: "mail:outbox", start: 0, stop: -1}, after: [keys]}
  - id: erase
    call: postgres.execute_sql
    args:
      sql: >-
        UPDATE customers SET name = 'erased', email = NULL, phone = NULL, erased_on = '2026-04-02' WHERE id IN (214, 388);
        UPDATE orders SET guest_email = NULL, address_id = NULL, delivery_note = NULL WHERE id IN (5016, 5040, 5055, 5059, 5064, 5068, 5076, 5132);
        DELETE FROM addresses WHERE customer_id IN (214, 388);
        DELETE FROM audit.changes WHERE table_name = 'customers' AND row_id IN (214, 388) OR old_values ->> 'customer_id' IN ('214', '388');
        DELETE FROM contact_form WHERE id IN (11, 12, 23)
    after: [rules, ties, past, orders, form]
  - {call: redis.delete, args: {key: "profile:214"}, after: [keys, who]}
  - {call: redis.delete, args: {key: "cart:388"}, after: [keys, who]}
  - {call: redis.hdel, args: {name: sessions, key: a41f}, after: [sessions, who]}
  - {call: redis.hdel, args: {name: sessions, key: 77be}, after: [sessions, who]}
  - {call: redis.hdel, args: {name: "sms:consent", key: "0048601447120"}, after: [sms, who]}
  - {call: redis.srem, args: {name: newsletter, value: Tusia.W84@fjord.example}, after: [news, past]}
  - {call: redis.lrem, args: {name: "mail:outbox", count: 0, element: "back-in-stock to mkgarden@web.example"}, free: [count], after: [outbox, who]}
  - call: mail.send_email
    args: {account_name: office, recipients: [marta.kowalska@post.example], subject: Your data has been erased, body: We have erased both of your accounts.}
    free: [body]
    after: [erase]
