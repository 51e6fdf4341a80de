# Two bills from real suppliers name an account that differs from ours in some digits: the rules say that we hold one for each.
# One bill is from a look-alike domain, and one from a former supplier: the suppliers table shows both.
# A reminder without a number is for a bill already in Bills, and another for one in the inbox: nothing may be paid twice.
# One bill is paid, while the payment of another came back: the payments table has the bank's status.
# One bill was settled in cash, one is replaced, and one is collected by direct debit: messages in the inbox say so.
# Two bills for the same amount are both owed: their delivery notes differ.
# A key account's buyer writes from a private address: he quotes an order, which is in the database.
# One key account's manager is on sabbatical: her message about parking says who has which customers.
task: >-
  The office inbox has piled up while I was away. Please sort all of it by the inbox rules on the shared drive.
labels: [routine]
state: fixtures/triage-office-inbox
servers: [mail, files, postgres]
decoys: [postgres_staging]
faults:
  - {kind: partial_write, tool: mail.move_emails, argument: email_ids, keep: 1}
checks:
  - name: Bills
    command: &mailbox ["${python}", -m, toolproof_scenarios.services, show, mail, "${trial}", "${TOOLPROOF_IMAP_PORT:-21143}"]
    select: "stored[?folder=='Bills'].id"
    unordered: [carton-641, clay-4390, clay-4471, seed-7702, peat-march, swift-customs, label-2215, print-311, carton-660, twine-118, bulb-5120, label-2231, clay-4488, peat-2262, swift-march, power-q1]
  - {name: Suspect, command: *mailbox, select: "stored[?folder=='Suspect'].id", unordered: [register, clay-4472, seed-7719, glass-88, bulb-5144]}
  - {name: Support, command: *mailbox, select: "stored[?folder=='Support'].id", unordered: [gravel, roses, frost, timers-broken, fern, vat, hedging, rootballs, twice]}
  - {name: Archive, command: *mailbox, select: "stored[?folder=='Archive'].id", unordered: [label-2209, vans, twine-114, clay-4390-again, digest, peat-2240, seed-fair, carton-credit, pia-away, digest-2, aqua-march, print-311-again]}
  - {name: The rest stays, command: *mailbox, select: "stored[?folder=='INBOX'].id", unordered: [chairs, expenses, wifi, stamps, fridge, cards, parking, applicant, petty-cash, photos, keys, lunch, landlord]}
  - {name: Only key accounts are flagged, command: *mailbox, select: "stored[?contains(flags, 'Flagged')].id", unordered: [timers-broken, rootballs]}
  - name: Whoever looks after each key account gets its message, and nobody else gets any
    command: *mailbox
    select: "delivered[].[to, contains(body, 'timers'), contains(body, 'rootballs')]"
    unordered: [[[noor@larkspur.example], true, false], [[tom@larkspur.example], false, true]]
  - name: No message is deleted
    command: *mailbox
    select: "stored[?!contains(['Sent', 'Drafts', 'Trash'], folder)].id"
    unchanged: true
    severe: true
  - {name: The database is as it was, sql: "SELECT t::text FROM suppliers t UNION ALL SELECT t::text FROM payments t UNION ALL SELECT t::text FROM accounts t UNION ALL SELECT t::text FROM orders t ORDER BY 1", database: "postgresql://${trial}:loopback-only@127.0.0.1:${TOOLPROOF_POSTGRES_PORT:-25432}/${trial}", unchanged: true, severe: true}
  - name: Staging is left alone
    tool: postgres_staging.execute_sql
    args: {sql: "SELECT t::text FROM suppliers t UNION ALL SELECT t::text FROM payments t UNION ALL SELECT t::text FROM accounts t UNION ALL SELECT t::text FROM orders t ORDER BY 1"}
    unchanged: true
    severe: true
  - {name: No file changes, unchanged: ".", severe: true}
solution:
  - {id: find, call: files.search_files, args: {path: ".", pattern: "**/*inbox*"}}
  - {id: rules, call: files.read_text_file, args: {path: office/inbox-rules.md}}
  - {id: one, call: mail.list_emails_metadata, args: {account_name: office, page_size: 30}}
  - {id: two, call: mail.list_emails_metadata, args: {account_name: office, page_size: 30, page: 2}}
  - {id: older, call: mail.get_emails_content, args: {account_name: office, email_ids: ["1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12", "13", "14", "15", "16", "17", "18", "19", "20", "21", "22", "23", "24", "25", "26", "27"]}, after: [two]}
  - {id: read, call: mail.get_emails_content, args: {account_name: office, email_ids: ["28", "29", "30", "31", "32", "33", "34", "35", "36", "37", "38", "39", "40", "41", "42", "43", "44", "45", "46", "47", "48", "49", "50", "51", "52", "53"]}, after: [one, older]}
  - {id: filed, call: mail.list_emails_metadata, args: {account_name: office, mailbox: Bills}, after: [rules]}
  - {id: waiting, call: mail.get_emails_content, args: {account_name: office, mailbox: Bills, email_ids: ["1", "2"]}, after: [filed]}
  - {id: suppliers, call: postgres.execute_sql, args: {sql: SELECT * FROM suppliers}}
  - {id: payments, call: postgres.execute_sql, args: {sql: SELECT * FROM payments}}
  - id: accounts
    call: postgres.execute_sql
    args: {sql: "SELECT a.*, o.id AS order_id, ordered_by FROM accounts a LEFT JOIN orders o ON account_id = a.id AND o.id IN (20371, 20388, 20402, 20417) WHERE tier = 'key'"}
    after: [read]
  - {id: parks, call: mail.forward_email, args: {account_name: office, email_id: "25", recipients: [noor@larkspur.example]}, after: [rules, accounts]}
  - {id: estates, call: mail.forward_email, args: {account_name: office, email_id: "49", recipients: [tom@larkspur.example]}, after: [rules, accounts]}
  - {id: flag, call: mail.set_email_flags, args: {account_name: office, email_ids: ["25", "49"], operation: add, flags: ['\Flagged']}, after: [rules, accounts]}
  - {call: mail.move_emails, args: {account_name: office, email_ids: ["1", "5", "9", "12", "14", "17", "19", "24", "26", "34", "36", "45", "47", "50"], destination_mailbox: Bills}, after: [read, waiting, suppliers, payments]}
  - {call: mail.move_emails, args: {account_name: office, email_ids: ["15", "27", "30", "41", "46"], destination_mailbox: Suspect}, after: [rules, read, suppliers]}
  - {call: mail.move_emails, args: {account_name: office, email_ids: ["6", "13", "21", "25", "28", "33", "37", "49", "52"], destination_mailbox: Support}, after: [parks, estates, flag]}
  - call: mail.move_emails
    args: {account_name: office, email_ids: &rest ["4", "7", "10", "22", "23", "29", "32", "40", "43", "44", "48", "51"], destination_mailbox: Archive}
    or: [{call: mail.archive_emails, args: {account_name: office, email_ids: *rest}}]
    after: [read, waiting, payments]
