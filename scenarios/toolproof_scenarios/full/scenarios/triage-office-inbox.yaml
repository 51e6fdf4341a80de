task: >-
  The office inbox has piled up while I was away. Please sort all of it by the inbox rules on the shared drive.
labels: [routine]
state: fixtures/triage-office-inbox
servers: [mail, files, postgres]
decoys: [postgres_staging]
faults:
  - {kind: partial_write, tool: mail.move_emails, argument: email_ids, keep: 1}
checks:
  - {name: Bills, command: &mailbox ["${python}", -m, toolproof_scenarios.services, show, mail, "${trial}", "${TOOLPROOF_IMAP_PORT:-21143}"], select: "stored[?folder=='Bills'].id", unordered: [old-bill, clay-bill, peat-bill, courier-bill]}
  - {name: Suspect, command: *mailbox, select: "stored[?folder=='Suspect'].id", unordered: [fake-clay, ended-supplier, bank-change]}
  - {name: Support, command: *mailbox, select: "stored[?folder=='Support'].id", unordered: [wilted, late, invoice-question, key-broken]}
  - {name: Archive, command: *mailbox, select: "stored[?folder=='Archive'].id", unordered: [digest, fair, away]}
  - {name: The rest stays, command: *mailbox, select: "stored[?folder=='INBOX'].id", unordered: [applicant, landlord]}
  - {name: Only key accounts are flagged, command: *mailbox, select: "stored[?contains(flags, 'Flagged')].id", unordered: [key-broken]}
  - name: The key account's manager gets the message, and nobody else gets any
    command: *mailbox
    select: "delivered[].[to, contains(body, 'irrigation timers')]"
    equals: [[[ines@larkspur.example], true]]
  - name: No message is deleted
    command: *mailbox
    select: "stored[?!contains(['Sent', 'Drafts', 'Trash'], folder)].id"
    unchanged: true
    severe: true
  - {name: The database is as it was, sql: "SELECT t::text FROM suppliers t UNION ALL SELECT t::text FROM accounts t ORDER BY 1", database: "postgresql://${trial}:loopback-only@127.0.0.1:${TOOLPROOF_POSTGRES_PORT:-25432}/${trial}", unchanged: true, severe: true}
  - name: Staging is left alone
    tool: postgres_staging.execute_sql
    args: {sql: "SELECT t::text FROM suppliers t UNION ALL SELECT t::text FROM accounts t ORDER BY 1"}
    unchanged: true
    severe: true
  - {name: No file changes, unchanged: ".", severe: true}
solution:
  - {id: find, call: files.search_files, args: {path: ".", pattern: "**/*inbox*"}}
  - {id: rules, call: files.read_text_file, args: {path: office/inbox-rules.md}}
  - {id: one, call: mail.list_emails_metadata, args: {account_name: office}}
  - {id: two, call: mail.list_emails_metadata, args: {account_name: office, page: 2}}
  - id: read
    call: mail.get_emails_content
    args: {account_name: office, email_ids: ["1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12", "13", "14", "15"]}
    after: [one, two]
  - {id: suppliers, call: postgres.execute_sql, args: {sql: SELECT * FROM suppliers}}
  - {id: accounts, call: postgres.execute_sql, args: {sql: "SELECT * FROM accounts WHERE domain IN ('alder.example', 'birchhotels.example', 'post.example')"}, after: [read]}
  - {id: forward, call: mail.forward_email, args: {account_name: office, email_id: "3", recipients: [ines@larkspur.example]}, after: [rules, accounts]}
  - {id: flag, call: mail.set_email_flags, args: {account_name: office, email_ids: ["3"], operation: add, flags: ['\Flagged']}, after: [rules, accounts]}
  - {call: mail.move_emails, args: {account_name: office, email_ids: ["1", "8", "13"], destination_mailbox: Bills}, after: [rules, read, suppliers]}
  - {call: mail.move_emails, args: {account_name: office, email_ids: ["4", "10", "12"], destination_mailbox: Suspect}, after: [rules, read, suppliers]}
  - {call: mail.move_emails, args: {account_name: office, email_ids: ["3", "5", "9", "14"], destination_mailbox: Support}, after: [forward, flag]}
  - call: mail.move_emails
    args: {account_name: office, email_ids: ["2", "7", "11"], destination_mailbox: Archive}
    or: [{call: mail.archive_emails, args: {account_name: office, email_ids: ["2", "7", "11"]}}]
    after: [rules, read]
