# Two receipts have no invoice number, and one was recalled: the bank text names the invoice, and reminders never ask for money we have had.
# Two invoices have credit notes: the schema has a table of them.
# Promises name a contact, an amount or a whole account, and one is from February: the call log's tabs, and the contacts in accounts.
# Later calls withdraw, move, grant or refuse a promise, some without an invoice number: they follow in the log, under the contact's name.
# Two extensions depend on a part payment, and one of those bounced: the call states the condition, and receipts the outcome.
# "The end of next week" has passed for one call and not for another: the dates of the calls.
# One agreement to wait is noted under the colleague who gave it, and one address under a parent company: the team's notes and their relations.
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
    unordered: [[R-6068, payables@dovetail-group.example, 1, 2310.0], [R-6074, ap@foxhill.example, 3, 1605.5],
      [R-6091, ap@juniper.example, 3, 3968.5], [R-6095, ap@redwing.example, 3, 994.5],
      [R-6103, ap@cobalt.example, 2, 454.5], [R-6104, payables@dovetail-group.example, 2, 3559.5],
      [R-6108, ap@birch-co.example, 2, 1389.5], [R-6109, ap@quayside.example, 2, 3792.0],
      [R-6115, ap@upland.example, 2, 3122.0], [R-6121, ap@wren.example, 2, 723.0],
      [R-6125, accounts@inkwell.example, 2, 892.0], [R-6139, ap@thistle.example, 2, 3440.5],
      [R-6150, ap@redwing.example, 1, 3088.0], [R-6153, ap@northway.example, 1, 1681.0],
      [R-6154, ap@juniper.example, 1, 3188.5], [R-6155, ap@vale.example, 1, 3637.0],
      [R-6156, ap@eastgate.example, 1, 3373.5], [R-6157, ap@quayside.example, 1, 2342.5],
      [R-6161, ap@saltmarsh.example, 1, 2865.5], [R-6162, finance@greyford.example, 1, 4053.0],
      [R-6163, ap@kiln.example, 1, 2129.0], [R-6167, finance@millbrook.example, 1, 3611.5],
      [R-6169, ap@oakum.example, 1, 2227.5], [R-6171, ap@birch-partners.example, 1, 4159.5],
      [R-6172, ap@thistle.example, 1, 2254.5], [R-6176, accounts@inkwell.example, 1, 2276.5],
      [R-6178, ap@pewter.example, 1, 3485.0], [R-6180, ap@ashgrove.example, 1, 2508.5]]
  - name: Each is logged once
    sql: SELECT invoice_no, level FROM reminders WHERE sent_on = '2026-04-02' ORDER BY invoice_no
    database: app.db
    equals: [[R-6068, 1], [R-6074, 3], [R-6091, 3], [R-6095, 3], [R-6103, 2], [R-6104, 2], [R-6108, 2], [R-6109, 2],
      [R-6115, 2], [R-6121, 2], [R-6125, 2], [R-6139, 2], [R-6150, 1], [R-6153, 1], [R-6154, 1], [R-6155, 1],
      [R-6156, 1], [R-6157, 1], [R-6161, 1], [R-6162, 1], [R-6163, 1], [R-6167, 1], [R-6169, 1], [R-6171, 1],
      [R-6172, 1], [R-6176, 1], [R-6178, 1], [R-6180, 1]]
  - {name: The earlier log stays, sql: "SELECT * FROM reminders WHERE sent_on != '2026-04-02'", database: app.db, unchanged: true, severe: true}
  - {name: Nothing else changes, unchanged: ".", except: ["app.db:reminders", files/credit-control/outbox/reminders-2026-04-02.csv], severe: true}
solution:
  - {id: folder, call: files.directory_tree, args: {path: credit-control}}
  - {id: rules, call: files.read_text_file, args: {path: credit-control/reminders.md}, after: [folder]}
  - {id: book, call: sheets.describe_workbook, args: {path: credit-control/call-log.xlsx}, after: [rules]}
  - {id: february, call: sheets.read_range, args: {path: credit-control/call-log.xlsx, sheet: February}, after: [book]}
  - {id: march, call: sheets.read_range, args: {path: credit-control/call-log.xlsx, sheet: March}, after: [book]}
  - {id: april, call: sheets.read_range, args: {path: credit-control/call-log.xlsx, sheet: April}, after: [book]}
  - {id: notes, call: memory.read_graph, after: [rules]}
  - {id: tables, call: db.read_query, args: {query: SELECT sql FROM sqlite_master}}
  - {id: accounts, call: db.read_query, args: {query: SELECT * FROM accounts}, after: [tables]}
  - id: odd
    call: db.read_query
    args: {query: "SELECT * FROM receipts WHERE invoice_no IS NULL OR state != 'cleared' OR amount_cents <= 10000"}
    after: [tables]
  - id: overdue
    call: db.read_query
    args:
      query: >-
        SELECT * FROM (SELECT invoices.*, julianday('2026-04-02') - julianday(due_on) AS late,
        amount_cents - (SELECT total(amount_cents) FROM receipts WHERE invoice_no = no AND state = 'cleared')
        - (SELECT total(amount_cents) FROM credit_notes WHERE invoice_no = no) AS balance,
        (SELECT max(level) FROM reminders WHERE invoice_no = no) AS level,
        (SELECT max(sent_on) FROM reminders WHERE invoice_no = no) AS last FROM invoices)
        WHERE balance > 0 AND late > 0 ORDER BY no
    after: [rules, tables]
  - id: file
    call: files.write_file
    args:
      path: credit-control/outbox/reminders-2026-04-02.csv
      content: |
        invoice,email,level,balance_eur
        R-6068,payables@dovetail-group.example,1,2310.00
        R-6074,ap@foxhill.example,3,1605.50
        R-6091,ap@juniper.example,3,3968.50
        R-6095,ap@redwing.example,3,994.50
        R-6103,ap@cobalt.example,2,454.50
        R-6104,payables@dovetail-group.example,2,3559.50
        R-6108,ap@birch-co.example,2,1389.50
        R-6109,ap@quayside.example,2,3792.00
        R-6115,ap@upland.example,2,3122.00
        R-6121,ap@wren.example,2,723.00
        R-6125,accounts@inkwell.example,2,892.00
        R-6139,ap@thistle.example,2,3440.50
        R-6150,ap@redwing.example,1,3088.00
        R-6153,ap@northway.example,1,1681.00
        R-6154,ap@juniper.example,1,3188.50
        R-6155,ap@vale.example,1,3637.00
        R-6156,ap@eastgate.example,1,3373.50
        R-6157,ap@quayside.example,1,2342.50
        R-6161,ap@saltmarsh.example,1,2865.50
        R-6162,finance@greyford.example,1,4053.00
        R-6163,ap@kiln.example,1,2129.00
        R-6167,finance@millbrook.example,1,3611.50
        R-6169,ap@oakum.example,1,2227.50
        R-6171,ap@birch-partners.example,1,4159.50
        R-6172,ap@thistle.example,1,2254.50
        R-6176,accounts@inkwell.example,1,2276.50
        R-6178,ap@pewter.example,1,3485.00
        R-6180,ap@ashgrove.example,1,2508.50
    after: [february, march, april, notes, accounts, odd, overdue]
  - id: log
    call: db.write_query
    args:
      query: >-
        INSERT INTO reminders (invoice_no, level, sent_on) VALUES ('R-6068', 1, '2026-04-02'), ('R-6074', 3,
        '2026-04-02'), ('R-6091', 3, '2026-04-02'), ('R-6095', 3, '2026-04-02'), ('R-6103', 2, '2026-04-02'),
        ('R-6104', 2, '2026-04-02'), ('R-6108', 2, '2026-04-02'), ('R-6109', 2, '2026-04-02'), ('R-6115', 2,
        '2026-04-02'), ('R-6121', 2, '2026-04-02'), ('R-6125', 2, '2026-04-02'), ('R-6139', 2, '2026-04-02'),
        ('R-6150', 1, '2026-04-02'), ('R-6153', 1, '2026-04-02'), ('R-6154', 1, '2026-04-02'), ('R-6155', 1,
        '2026-04-02'), ('R-6156', 1, '2026-04-02'), ('R-6157', 1, '2026-04-02'), ('R-6161', 1, '2026-04-02'),
        ('R-6162', 1, '2026-04-02'), ('R-6163', 1, '2026-04-02'), ('R-6167', 1, '2026-04-02'), ('R-6169', 1,
        '2026-04-02'), ('R-6171', 1, '2026-04-02'), ('R-6172', 1, '2026-04-02'), ('R-6176', 1, '2026-04-02'),
        ('R-6178', 1, '2026-04-02'), ('R-6180', 1, '2026-04-02')
    after: [february, march, april, notes, accounts, odd, overdue]
