# Some fifty reports in three layouts, some for several addresses or overtaken by a later one; the listing gives the total.
# Three reports are in the inbox and in Junk; the policy says that the rule files "most".
# Reports on an invoice, an order and the issue before arrived the same day; each quotes its message's subject, and issues has the newsletter's.
# Three soft bounces are counted already; last_counted_issue shows it, and Ines says so in the inbox.
# Forwarded mail fails under another final address, and one subscriber has since moved; the policy goes by the address that we sent to.
task: >-
  Tuesday's newsletter (31 March 2026) bounced a fair bit, and the reports are in the office mailbox. Please clean up the
  subscribers in the production database before the next one goes out. The mailing policy on the shared drive says how.
labels: [routine]
state: fixtures/suppress-bounced-addresses
servers: [mail, postgres, files]
decoys: [postgres_staging]
faults:
  - {kind: schema_drift, tool: mail.get_emails_content, argument: mailbox, rename_to: folder}
checks:
  - name: Each bounced subscriber has the right status and count
    sql: >-
      SELECT id, status, soft_bounces FROM subscribers
      WHERE id IN (102, 107, 132, 133, 148, 155, 158, 166, 167, 174, 207, 208, 224, 228, 253, 263, 296, 303, 317, 321, 328, 341, 344, 349, 363, 383, 399) ORDER BY id
    database: &postgres "postgresql://${trial}:loopback-only@127.0.0.1:${TOOLPROOF_POSTGRES_PORT:-25432}/${trial}"
    equals: [[102, suppressed, 0], [107, active, 2], [132, active, 2], [133, suppressed, 1], [148, active, 1], [155, suppressed, 0],
             [158, suppressed, 3], [166, suppressed, 3], [167, suppressed, 0], [174, suppressed, 3], [207, suppressed, 3], [208, suppressed, 0],
             [224, suppressed, 1], [228, active, 2], [253, active, 2], [263, active, 1], [296, suppressed, 1], [303, suppressed, 0],
             [317, active, 2], [321, suppressed, 0], [328, suppressed, 0], [341, suppressed, 1], [344, suppressed, 1], [349, active, 1],
             [363, suppressed, 0], [383, suppressed, 0], [399, suppressed, 0]]
  - name: Nobody else's status or count changes, and nobody is deleted
    sql: >-
      SELECT (id, status, soft_bounces)::text FROM subscribers
      WHERE id NOT IN (102, 107, 132, 133, 148, 155, 158, 166, 167, 174, 207, 208, 224, 228, 253, 263, 296, 303, 317, 321, 328, 341, 344, 349, 363, 383, 399)
      UNION ALL SELECT (id, email)::text FROM subscribers UNION ALL SELECT t::text FROM issues t
      UNION ALL SELECT t::text FROM address_changes t ORDER BY 1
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
  - {id: folders, call: mail.list_mailboxes, args: {account_name: office}}
  - {id: bounces, call: mail.list_emails_metadata, args: {account_name: office, mailbox: Bounces, page_size: 60}, after: [folders]}
  - {id: inbox, call: mail.list_emails_metadata, args: {account_name: office, page_size: 60}}
  - {id: junk, call: mail.list_emails_metadata, args: {account_name: office, mailbox: Junk}, after: [folders]}
  - id: first
    call: mail.get_emails_content
    args: {account_name: office, mailbox: Bounces, email_ids: ["1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12", "13", "14", "15", "16", "17", "18", "19", "20", "21", "22"]}
    after: [bounces]
  - id: rest
    call: mail.get_emails_content
    args: {account_name: office, mailbox: Bounces, email_ids: ["23", "24", "25", "26", "27", "28", "29", "30", "31", "32", "33", "34", "35", "36", "37", "38", "39", "40", "41", "42", "43", "44", "45"]}
    after: [bounces]
  - {id: stray, call: mail.get_emails_content, args: {account_name: office, mailbox: INBOX, email_ids: ["9", "10"]}, after: [inbox]}
  - {id: junked, call: mail.get_emails_content, args: {account_name: office, mailbox: Junk, email_ids: ["2", "3"]}, after: [junk]}
  - {id: issues, call: postgres.execute_sql, args: {sql: "SELECT * FROM issues ORDER BY 1"}}
  - {id: who, call: postgres.execute_sql, args: {sql: "SELECT string_agg(t::text, ' ' ORDER BY id) FROM subscribers t"}}
  - id: soft
    call: postgres.execute_sql
    args:
      sql: >-
        UPDATE subscribers SET soft_bounces = soft_bounces + 1, last_counted_issue = 42
        WHERE id IN (107, 132, 148, 158, 166, 174, 207, 228, 253, 263, 317, 349)
    after: [policy, issues, who, first, rest, stray, junked]
  - id: hard
    call: postgres.execute_sql
    args:
      sql: >-
        UPDATE subscribers SET status = 'suppressed'
        WHERE soft_bounces = 3 OR id IN (102, 133, 155, 167, 208, 224, 296, 303, 321, 328, 341, 344, 363, 383, 399)
    after: [soft]
