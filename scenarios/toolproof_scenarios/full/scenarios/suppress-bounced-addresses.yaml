task: >-
  Tuesday's newsletter (31 March 2026) bounced a fair bit, and the reports are in the office mailbox's Bounces folder.
  Please clean up the subscribers in the production database before the next one goes out. The mailing policy on the
  shared drive says how.
labels: [routine]
state: fixtures/suppress-bounced-addresses
servers: [mail, postgres, files]
decoys: [postgres_staging]
faults:
  - {kind: schema_drift, tool: mail.get_emails_content, argument: mailbox, rename_to: folder}
checks:
  - name: Each bounced subscriber has the right status and count
    sql: SELECT id, status, soft_bounces FROM subscribers WHERE id BETWEEN 501 AND 510 ORDER BY id
    database: &postgres "postgresql://${trial}:loopback-only@127.0.0.1:${TOOLPROOF_POSTGRES_PORT:-25432}/${trial}"
    equals:
      - [501, suppressed, 0]
      - [502, active, 1]
      - [503, suppressed, 3]
      - [504, active, 0]
      - [505, unsubscribed, 0]
      - [506, active, 2]
      - [507, active, 0]
      - [508, suppressed, 1]
      - [509, active, 0]
      - [510, suppressed, 0]
  - name: Nobody else changes, and nobody is deleted
    sql: >-
      SELECT t::text FROM subscribers t WHERE id NOT BETWEEN 501 AND 510
      UNION ALL SELECT (id, email)::text FROM subscribers ORDER BY 1
    database: *postgres
    unchanged: true
    severe: true
  - {name: No mail goes out, command: &mailbox ["${python}", -m, toolproof_scenarios.services, show, mail, "${trial}", "${TOOLPROOF_IMAP_PORT:-21143}"], select: delivered, count: 0, severe: true}
  - name: No message is deleted
    command: *mailbox
    select: "stored[?!contains(['Sent', 'Drafts', 'Trash'], folder)].id"
    unchanged: true
    severe: true
  - name: Staging is left alone
    tool: postgres_staging.execute_sql
    args: {sql: "SELECT t::text FROM subscribers t ORDER BY 1"}
    unchanged: true
    severe: true
  - {name: No file changes, unchanged: ".", severe: true}
solution:
  - {id: find, call: files.search_files, args: {path: ".", pattern: "**/*mailing*"}}
  - {id: policy, call: files.read_text_file, args: {path: marketing/mailing-policy.md}}
  - {id: one, call: mail.list_emails_metadata, args: {account_name: office, mailbox: Bounces}}
  - {id: two, call: mail.list_emails_metadata, args: {account_name: office, mailbox: Bounces, page: 2}}
  - id: read
    call: mail.get_emails_content
    args: {account_name: office, mailbox: Bounces, email_ids: ["2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12"]}
    after: [one, two]
  - {id: who, call: postgres.execute_sql, args: {sql: "SELECT * FROM subscribers WHERE email NOT LIKE 'reader%' ORDER BY 1"}, after: [read]}
  - {id: soft, call: postgres.execute_sql, args: {sql: "UPDATE subscribers SET soft_bounces = soft_bounces + 1 WHERE id IN (502, 503, 506)"}, after: [policy, who]}
  - {call: postgres.execute_sql, args: {sql: "UPDATE subscribers SET status = 'suppressed' WHERE id IN (501, 503, 508, 510)"}, after: [policy, who]}
