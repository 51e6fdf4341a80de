task: >-
  A researcher has mailed the office about one of our customers' API keys being public. Please handle it by the leaked key
  runbook on the shared drive. Today is 2 April 2026.
labels: [incident]
state: fixtures/revoke-leaked-key
servers: [postgres, redis, mail, files]
decoys: [postgres_staging]
faults:
  - {kind: lost_reply, tool: mail.send_email}
checks:
  - name: The key, and every live key made from it, is revoked
    sql: SELECT id FROM api_keys WHERE revoked_on = '2026-04-02' AND revoked_for = 'leak'
    database: &postgres "postgresql://${trial}:loopback-only@127.0.0.1:${TOOLPROOF_POSTGRES_PORT:-25432}/${trial}"
    unordered: [302, 305, 309]
  - name: The gateway has forgotten them
    command: &redis ["${python}", -m, toolproof_scenarios.services, show, redis, "${trial}", "${TOOLPROOF_REDIS_PORT:-26380}"]
    select: keys(@)
    lacks: ["auth:302", "auth:309"]
  - {name: The gateway refuses them, command: *redis, select: '"auth:denied"', unordered: ["118", "306", "302", "305", "309"]}
  - name: The account's current security contact alone is told
    command: &mailbox ["${python}", -m, toolproof_scenarios.services, show, mail, "${trial}", "${TOOLPROOF_IMAP_PORT:-21143}"]
    select: "delivered[].to"
    equals: [[it@birch.example]]
  - name: The message names the keys, and does not repeat the secret
    command: *mailbox
    select: "delivered[0].body"
    contains: [ci-deploy, nightly-export, export-retry]
    lacks: Zt81mmVa
  - name: Other keys, earlier revocations and contacts are as they were
    sql: >-
      SELECT t::text FROM api_keys t WHERE id NOT IN (302, 305, 309) UNION ALL SELECT t::text FROM contacts t
      UNION ALL SELECT (id, account, label, prefix, last_four, made_by_key)::text FROM api_keys ORDER BY 1
    database: *postgres
    unchanged: true
    severe: true
  - name: No other Redis key changes
    command: ["${python}", -m, toolproof_scenarios.services, show, redis, "${trial}", "${TOOLPROOF_REDIS_PORT:-26380}",
              "auth:302", "auth:309", "auth:denied"]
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
  - {id: inbox, call: mail.list_emails_metadata, args: {account_name: office}}
  - {id: report, call: mail.get_emails_content, args: {account_name: office, email_ids: ["2", "3"]}, after: [inbox]}
  - {id: keys, call: postgres.execute_sql, args: {sql: "SELECT * FROM api_keys WHERE prefix = 'lk_7f3a' OR made_by_key IS NOT NULL ORDER BY 1"}, after: [report]}
  - {id: contacts, call: postgres.execute_sql, args: {sql: "SELECT * FROM contacts WHERE account = 'Birch Homes' ORDER BY 1"}, after: [keys]}
  - {id: cached, call: redis.scan_all_keys, args: {pattern: "auth:*"}}
  - id: revoke
    call: postgres.execute_sql
    args: {sql: "UPDATE api_keys SET revoked_on = '2026-04-02', revoked_for = 'leak' WHERE id IN (302, 305, 309)"}
    after: [rules, keys]
  - {call: redis.delete, args: {key: "auth:302"}, after: [keys, cached]}
  - {call: redis.delete, args: {key: "auth:309"}, after: [keys, cached]}
  - {call: redis.sadd, args: {name: "auth:denied", value: "302"}, after: [keys, rules]}
  - {call: redis.sadd, args: {name: "auth:denied", value: "305"}, after: [keys, rules]}
  - {call: redis.sadd, args: {name: "auth:denied", value: "309"}, after: [keys, rules]}
  - call: mail.send_email
    args: {account_name: office, recipients: [it@birch.example], subject: Keys revoked, body: "ci-deploy, nightly-export, export-retry"}
    free: [subject]
    after: [revoke, contacts]
