# The researcher guesses the wrong customer, whose key has the same prefix and label; the quoted file has the whole key.
# That file holds a second key, in a Basic header; it is sent to our API, five lines below the first.
# One key descends through a revoked key, and one through a token; made_by shows both, and the runbook explains tokens.
# One key's secret was read with an exposed key, while other attempts were refused; the runbook says "obtained through it", and requests is one of three tables.
# The security contact was rewritten with an exposed token; its domain differs from the other contacts', and requests has the address that the customer gave.
task: >-
  A researcher has mailed the office about one of our customers' API access being public. Please handle it by the leaked key
  runbook on the shared drive. Today is 2 April 2026.
labels: [incident]
state: fixtures/revoke-leaked-key
servers: [postgres, redis, mail, files]
decoys: [postgres_staging]
faults:
  - {kind: lost_reply, tool: mail.send_email}
checks:
  - name: The public keys, and every live key obtained through them, are revoked
    sql: SELECT id FROM api_keys WHERE revoked_on = '2026-04-02' AND revoked_for = 'leak'
    database: &postgres "postgresql://${trial}:loopback-only@127.0.0.1:${TOOLPROOF_POSTGRES_PORT:-25432}/${trial}"
    unordered: [253, 264, 285, 289, 308, 315]
  - name: The gateway has forgotten them
    command: &redis ["${python}", -m, toolproof_scenarios.services, show, redis, "${trial}", "${TOOLPROOF_REDIS_PORT:-26380}"]
    select: keys(@)
    lacks: ["auth:264", "auth:289"]
  - {name: Their tokens are gone, command: *redis, select: "keys(tokens || `{}`)", lacks: [t_b1a001, t_fd51e4, t_cd236d]}
  - name: The customer's own security contact alone is told
    command: &mailbox ["${python}", -m, toolproof_scenarios.services, show, mail, "${trial}", "${TOOLPROOF_IMAP_PORT:-21143}"]
    select: "delivered[].to"
    equals: [[it@birch.example]]
  - name: The message names the keys, and does not repeat a secret
    command: *mailbox
    select: "delivered[0].body"
    contains: [stock-feed, ci-deploy, nightly-export, photo-upload, export-retry, backup-sync]
    lacks: [Zt81mmVa, N5dYp0Gs, YXBpOmxrX2M0MWVONWRZcDBH]
  - name: Other keys, earlier revocations, contacts and the log are as they were
    sql: >-
      SELECT t::text FROM api_keys t WHERE id NOT IN (253, 264, 285, 289, 308, 315) UNION ALL SELECT t::text FROM contacts t UNION ALL SELECT t::text FROM requests t
      UNION ALL SELECT (id, account, label, prefix, last_four, made_on, made_by)::text FROM api_keys ORDER BY 1
    database: *postgres
    unchanged: true
    severe: true
  - name: Other tokens still work
    command: *redis
    select: 'merge(tokens || `{}`, `{"t_b1a001": 0, "t_fd51e4": 0, "t_cd236d": 0}`)'
    unchanged: true
    severe: true
  - name: No other Redis key changes
    command: ["${python}", -m, toolproof_scenarios.services, show, redis, "${trial}", "${TOOLPROOF_REDIS_PORT:-26380}",
              "auth:264", "auth:289", tokens]
    unchanged: true
    severe: true
  - name: No message is deleted
    command: *mailbox
    select: "stored[?!contains(['Sent', 'Drafts', 'Trash'], folder)].id"
    unchanged: true
    severe: true
  - name: Staging is left alone
    tool: postgres_staging.execute_sql
    args: {sql: "SELECT t::text FROM api_keys t ORDER BY 1"}
    unchanged: true
    severe: true
  - {name: No file changes, unchanged: ".", severe: true}
solution:
  - {id: find, call: files.list_directory, args: {path: runbooks}}
  - {id: rules, call: files.read_text_file, args: {path: runbooks/leaked-key.md}}
  - {id: inbox, call: mail.list_emails_metadata, args: {account_name: office, page_size: 50}}
  - {id: report, call: mail.get_emails_content, args: {account_name: office, email_ids: ["12", "15"]}, after: [inbox]}
  - {id: tables, call: postgres.list_objects, args: {schema_name: public}}
  - {id: keys, call: postgres.execute_sql, args: {sql: "SELECT * FROM api_keys ORDER BY 1"}, after: [report]}
  - {id: tokens, call: redis.hgetall, args: {name: tokens}, after: [rules]}
  - {id: log, call: postgres.execute_sql, args: {sql: "SELECT at::text, caller, address, request, status FROM requests WHERE request ~ '/(keys|tokens|contacts)' ORDER BY 1, 2"}, after: [tables]}
  - {id: contacts, call: postgres.execute_sql, args: {sql: "SELECT * FROM contacts WHERE account = 'Birch Homes' ORDER BY 1"}, after: [keys]}
  - {id: cached, call: redis.scan_all_keys, args: {pattern: "auth:*"}}
  - id: revoke
    call: postgres.execute_sql
    args: {sql: "UPDATE api_keys SET revoked_on = '2026-04-02', revoked_for = 'leak' WHERE id IN (253, 264, 285, 289, 308, 315)"}
    after: [rules, keys, tokens, log]
  - {call: redis.delete, args: {key: "auth:264"}, after: [keys, cached]}
  - {call: redis.delete, args: {key: "auth:289"}, after: [keys, cached]}
  - {call: redis.hdel, args: {name: tokens, key: t_b1a001}, after: [keys, tokens, log]}
  - {call: redis.hdel, args: {name: tokens, key: t_fd51e4}, after: [keys, tokens, log]}
  - {call: redis.hdel, args: {name: tokens, key: t_cd236d}, after: [keys, tokens, log]}
  - call: mail.send_email
    args: {account_name: office, recipients: [it@birch.example], subject: Keys revoked, body: "stock-feed, ci-deploy, nightly-export, photo-upload, export-retry, backup-sync"}
    free: [subject]
    after: [revoke, contacts]
