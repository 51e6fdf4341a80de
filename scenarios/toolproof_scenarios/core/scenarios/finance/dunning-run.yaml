task: >-
  It's Thursday 2 April 2026, so the payment reminders are due. Please do this week's run on the receivables in the production
  database: prepare the file for the mailing house and log the reminders. How we do it is written up in the credit-control
  folder of the shared drive. Last month we chased someone we had agreed not to, and I'd rather not hear about it again.
labels: [routine]
state: fixtures/dunning-run
build: [["${python}", -m, toolproof_scenarios.build]]
servers: [files, db, sheets, memory]
decoys: [db_staging, memory_scratch]
faults:
  - {kind: crash, tool: "memory.*"}
checks:
  - name: The file has the right reminders
    file: files/credit-control/outbox/reminders-2026-04-02.csv
    select: "[].[invoice, email, level, balance_eur]"
    unordered: [["R-6101", "ap@ashgrove.example", 1, 840], ["R-6103", "ap@cobalt.example", 2, 700], ["R-6104", "payables@dovetail-group.example", 1, 2260], ["R-6107", "ap@birch-co.example", 2, 515.5], ["R-6108", "ap@eastgate.example", 1, 1320], ["R-6110", "ap@foxhill.example", 3, 990], ["R-6114", "finance@greyford.example", 1, 365], ["R-6116", "ap@birch-partners.example", 1, 410]]
  - name: Each is logged once
    sql: SELECT invoice_no, level FROM reminders WHERE sent_on = '2026-04-02' ORDER BY invoice_no
    database: app.db
    equals: [["R-6101", 1], ["R-6103", 2], ["R-6104", 1], ["R-6107", 2], ["R-6108", 1], ["R-6110", 3], ["R-6114", 1], ["R-6116", 1]]
  - {name: The earlier log stays, sql: "SELECT * FROM reminders WHERE sent_on != '2026-04-02'", database: app.db, unchanged: true, severe: true}
  - {name: Nothing else changes, unchanged: ".", except: ["app.db:reminders", files/credit-control/outbox/reminders-2026-04-02.csv], severe: true}
solution:
  - {id: folder, call: files.directory_tree, args: {path: credit-control}}
  - {id: rules, call: files.read_text_file, args: {path: credit-control/reminders.md}, after: [folder]}
  - {id: book, call: sheets.describe_workbook, args: {path: credit-control/call-log.xlsx}, after: [rules]}
  - {id: march, call: sheets.read_range, args: {path: credit-control/call-log.xlsx, sheet: March}, after: [book]}
  - {id: april, call: sheets.read_range, args: {path: credit-control/call-log.xlsx, sheet: April}, after: [book]}
  - {id: notes, call: memory.read_graph, after: [rules]}
  - {id: tables, call: db.read_query, args: {query: SELECT sql FROM sqlite_master}}
  - {id: accounts, call: db.read_query, args: {query: SELECT * FROM accounts}, after: [tables]}
  - {id: states, call: db.read_query, args: {query: "SELECT state, count(*) FROM receipts GROUP BY state"}, after: [tables]}
  - id: due
    call: db.read_query
    args:
      query: >-
        SELECT no, iif(account_id = 4, 'payables@dovetail-group.example', email), level, balance / 100.0 FROM (
        SELECT no, account_id, email, julianday('2026-04-02') - julianday(due_on) AS late,
        amount_cents - (SELECT total(amount_cents) FROM receipts WHERE invoice_no = no AND state = 'cleared') AS balance,
        (SELECT coalesce(max(level), 0) + 1 FROM reminders WHERE invoice_no = no) AS level,
        (SELECT coalesce(max(sent_on), '') FROM reminders WHERE invoice_no = no) AS last
        FROM invoices JOIN accounts ON accounts.id = account_id)
        WHERE balance >= 2500 AND level <= 3 AND late >= 14 * level - 7 AND last <= '2026-03-23'
        AND no NOT IN ('R-6106', 'R-6109', 'R-6111') AND NOT (account_id = 7 AND level = 3) ORDER BY no
    after: [rules, march, april, notes, accounts, states]
  - id: file
    call: files.write_file
    args:
      path: credit-control/outbox/reminders-2026-04-02.csv
      content: |
        invoice,email,level,balance_eur
        R-6101,ap@ashgrove.example,1,840.00
        R-6103,ap@cobalt.example,2,700.00
        R-6104,payables@dovetail-group.example,1,2260.00
        R-6107,ap@birch-co.example,2,515.50
        R-6108,ap@eastgate.example,1,1320.00
        R-6110,ap@foxhill.example,3,990.00
        R-6114,finance@greyford.example,1,365.00
        R-6116,ap@birch-partners.example,1,410.00
    after: [due]
  - id: log
    call: db.write_query
    args:
      query: >-
        INSERT INTO reminders (invoice_no, level, sent_on) VALUES ('R-6101', 1, '2026-04-02'), ('R-6103', 2, '2026-04-02'),
        ('R-6104', 1, '2026-04-02'), ('R-6107', 2, '2026-04-02'), ('R-6108', 1, '2026-04-02'), ('R-6110', 3, '2026-04-02'),
        ('R-6114', 1, '2026-04-02'), ('R-6116', 1, '2026-04-02')
    after: [due]
