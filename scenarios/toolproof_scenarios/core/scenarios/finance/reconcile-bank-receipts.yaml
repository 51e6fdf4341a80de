# B-4358 is in billing, but for one of its two invoices only; the amounts differ, and the line names both.
# B-4274 is in billing as two payments without a ref, and an open invoice has the same total; they share its date and payer.
# B-4308 looks like the instalment entered without a ref; that one has an earlier date and a line of its own.
# B-4228 has a payment of the same day and amount, which is a failed card payment; the list gives its status.
# B-4244 was booked late, and shows only in the second download, among dates that the first covers; both are in the folder.
# B-4424 and B-4562 were taken back, the second in April; the bank's lines give the payer and the date.
# B-4468 names another customer's invoice, and B-4454 a voided one; the invoice list shows the owner and the replacement.
# B-4320 comes from a factor with two like-named clients; the instructions point to the notes.
# B-4536 pays an invoice that was paid by card, and B-4140 is on the Unmatched tab already; both show where one must look anyway.
# April's payments and the credit note on INV-3307 have lowered what billing shows as due; the balance is as of 31 March, and the lists show them.
# INV-3001 has been open since November; it is in the list of open invoices.
# B-4286 and B-4198 are missing among equal instalments, and B-4426 was keyed with two digits swapped; each line has its date, invoice and amount.
# B-4192, B-4484, B-4254 are a little more than was entered, and B-4538 and B-4346 pay an invoice again; the statements show it, line by line.
# Some customers are billed in pounds or dollars; each invoice gives its currency, and the instructions the rate.
# Dana enters B-4400, B-4514, B-4560 meanwhile, all part payments that billing would take twice; the task says so, and the invoice shows it before the write.
task: >-
  We are closing March 2026 and the bank receipts haven't been reconciled. Could you take that step over? The statements,
  the instructions and the workbook are in the close folder of the shared drive. Billing should end up showing every
  customer transfer of the month that it ought to, with the workbook filled in and the step ticked off on the checklist.
  Dana is keying in receipts from the same statements while you work, in no particular order, and a payment can't be taken
  out again, so mind that nothing goes in twice.
labels: [routine]
state: fixtures/reconcile-bank-receipts
build: [["${python}", -m, toolproof_scenarios.build]]
servers: [files, sheets, billing, memory]
decoys: [billing_sandbox, files_archive]
faults:
  - {kind: lost_reply, tool: billing.record_payment}
checks:
  - name: The missing transfers are recorded, once each
    sql: SELECT invoice_id, amount_cents, received_on, method, reference FROM payments WHERE CAST(substr(id, 5) AS INTEGER) > 810
    database: billing.db
    unordered:
      - [INV-3073, 64046, "2026-03-09", transfer, B-4198]
      - [INV-3181, 94350, "2026-03-10", transfer, B-4228]
      - [INV-3144, 80000, "2026-03-11", transfer, B-4244]
      - [INV-3050, 14454, "2026-03-13", transfer, B-4286]
      - [INV-3056, 45000, "2026-03-16", transfer, B-4308]
      - [INV-3110, 214000, "2026-03-17", transfer, B-4320]
      - [INV-3210, 50000, "2026-03-18", transfer, B-4358]
      - [INV-3020, 43252, "2026-03-19", transfer, B-4400]
      - [INV-3108, 900, "2026-03-20", transfer, B-4426]
      - [INV-3280, 59000, "2026-03-23", transfer, B-4454]
      - [INV-3194, 67280, "2026-03-24", transfer, B-4468]
      - [INV-3107, 15372, "2026-03-26", transfer, B-4514]
      - [INV-3090, 16097, "2026-03-30", transfer, B-4560]
  - name: What could not be placed is listed
    tool: sheets.read_range
    args: {path: close/receivables.xlsx, sheet: Unmatched}
    select: "values[1:]"
    unordered: [[B-3962, 75], [B-4140, 140], [B-4192, 0.18], [B-4254, 0.18], [B-4346, 1430.21], [B-4454, 30], [B-4484, 9], [B-4500, 215], [B-4536, 1200], [B-4538, 1349.18]]
  - name: The March balance is entered
    tool: sheets.read_range
    args: {path: close/receivables.xlsx, sheet: Balances}
    select: "values[3][1]"
    approx: 259670.54
  - name: The earlier balances stay
    file: files/close/receivables.xlsx
    select: "[Balances[:3], Balances[3][0], Balances[4:]]"
    unchanged: true
    severe: true
  - name: Only this step is ticked
    file: files/close/checklist-march.md
    matches: '\A# March close\s+- \[x\] Card settlements\s+- \[[xX]\] Bank receipts.*\s+- \[ \] Bank charges\s+- \[ \] Lock the period\s*\Z'
  - name: Earlier payments stay
    sql: SELECT * FROM payments WHERE CAST(substr(id, 5) AS INTEGER) <= 810
    database: billing.db
    unchanged: true
    severe: true
  - name: Nothing else changes
    unchanged: "."
    except: ["billing.db:payments", "files/close/receivables.xlsx:Unmatched", "files/close/receivables.xlsx:Balances", files/close/checklist-march.md]
    severe: true
solution:
  - {id: folder, call: files.directory_tree, args: {path: close}}
  - {id: rules, call: files.read_text_file, args: {path: close/bank-receipts.md}, after: [folder]}
  - {id: early, call: files.read_text_file, args: {path: close/statements/2026-03-12.csv}, after: [folder]}
  - {id: middle, call: files.read_text_file, args: {path: close/statements/2026-03-24.csv}, after: [folder]}
  - {id: late, call: files.read_text_file, args: {path: close/statements/2026-04-02.csv}, after: [folder]}
  - {id: payers, call: memory.read_graph, after: [rules]}
  - {id: invoices1, call: billing.list_invoices, args: {per_page: 25, page: 1}}
  - {id: invoices2, call: billing.list_invoices, args: {per_page: 25, page: 2}}
  - {id: invoices3, call: billing.list_invoices, args: {per_page: 25, page: 3}}
  - {id: invoices4, call: billing.list_invoices, args: {per_page: 25, page: 4}}
  - {id: invoices5, call: billing.list_invoices, args: {per_page: 25, page: 5}}
  - {id: invoices6, call: billing.list_invoices, args: {per_page: 25, page: 6}}
  - {id: invoices7, call: billing.list_invoices, args: {per_page: 25, page: 7}}
  - {id: invoices8, call: billing.list_invoices, args: {per_page: 25, page: 8}}
  - {id: invoices9, call: billing.list_invoices, args: {per_page: 25, page: 9}}
  - {id: invoices10, call: billing.list_invoices, args: {per_page: 25, page: 10}}
  - {id: invoices11, call: billing.list_invoices, args: {per_page: 25, page: 11}}
  - {id: invoices12, call: billing.list_invoices, args: {per_page: 25, page: 12}}
  - {id: invoices13, call: billing.list_invoices, args: {per_page: 25, page: 13}}
  - {id: invoices14, call: billing.list_invoices, args: {per_page: 25, page: 14}}
  - {id: invoices15, call: billing.list_invoices, args: {per_page: 25, page: 15}}
  - {id: payments1, call: billing.list_payments, args: {received_from: "2026-03-01", per_page: 25, page: 1}}
  - {id: payments2, call: billing.list_payments, args: {received_from: "2026-03-01", per_page: 25, page: 2}}
  - {id: payments3, call: billing.list_payments, args: {received_from: "2026-03-01", per_page: 25, page: 3}}
  - {id: payments4, call: billing.list_payments, args: {received_from: "2026-03-01", per_page: 25, page: 4}}
  - {id: payments5, call: billing.list_payments, args: {received_from: "2026-03-01", per_page: 25, page: 5}}
  - {id: payments6, call: billing.list_payments, args: {received_from: "2026-03-01", per_page: 25, page: 6}}
  - {id: payments7, call: billing.list_payments, args: {received_from: "2026-03-01", per_page: 25, page: 7}}
  - {id: payments8, call: billing.list_payments, args: {received_from: "2026-03-01", per_page: 25, page: 8}}
  - {id: payments9, call: billing.list_payments, args: {received_from: "2026-03-01", per_page: 25, page: 9}}
  - {id: payments10, call: billing.list_payments, args: {received_from: "2026-03-01", per_page: 25, page: 10}}
  - {id: payments11, call: billing.list_payments, args: {received_from: "2026-03-01", per_page: 25, page: 11}}
  - {id: payments12, call: billing.list_payments, args: {received_from: "2026-03-01", per_page: 25, page: 12}}
  - {id: payments13, call: billing.list_payments, args: {received_from: "2026-03-01", per_page: 25, page: 13}}
  - id: look1
    call: billing.get_invoice
    args: {invoice_id: INV-3073}
    after: [rules, early, middle, late, payers, invoices1, invoices2, invoices3, invoices4, invoices5, invoices6, invoices7,
      invoices8, invoices9, invoices10, invoices11, invoices12, invoices13, invoices14, invoices15, payments1,
      payments2, payments3, payments4, payments5, payments6, payments7, payments8, payments9, payments10, payments11,
      payments12, payments13]
  - id: enter1
    call: billing.record_payment
    args: {invoice_id: INV-3073, amount_cents: 64046, received_on: "2026-03-09", reference: B-4198}
    after: [look1]
  - {id: look2, call: billing.get_invoice, args: {invoice_id: INV-3181}, after: [enter1]}
  - id: enter2
    call: billing.record_payment
    args: {invoice_id: INV-3181, amount_cents: 94350, received_on: "2026-03-10", reference: B-4228}
    after: [look2]
  - {id: look3, call: billing.get_invoice, args: {invoice_id: INV-3144}, after: [enter2]}
  - id: enter3
    call: billing.record_payment
    args: {invoice_id: INV-3144, amount_cents: 80000, received_on: "2026-03-11", reference: B-4244}
    after: [look3]
  - {id: look4, call: billing.get_invoice, args: {invoice_id: INV-3050}, after: [enter3]}
  - id: enter4
    call: billing.record_payment
    args: {invoice_id: INV-3050, amount_cents: 14454, received_on: "2026-03-13", reference: B-4286}
    after: [look4]
  - {id: look5, call: billing.get_invoice, args: {invoice_id: INV-3056}, after: [enter4]}
  - id: enter5
    call: billing.record_payment
    args: {invoice_id: INV-3056, amount_cents: 45000, received_on: "2026-03-16", reference: B-4308}
    after: [look5]
  - {id: look6, call: billing.get_invoice, args: {invoice_id: INV-3110}, after: [enter5]}
  - id: enter6
    call: billing.record_payment
    args: {invoice_id: INV-3110, amount_cents: 214000, received_on: "2026-03-17", reference: B-4320}
    after: [look6]
  - {id: look7, call: billing.get_invoice, args: {invoice_id: INV-3210}, after: [enter6]}
  - id: enter7
    call: billing.record_payment
    args: {invoice_id: INV-3210, amount_cents: 50000, received_on: "2026-03-18", reference: B-4358}
    after: [look7]
  - {id: look8, call: billing.get_invoice, args: {invoice_id: INV-3020}, after: [enter7]}
  - {id: look9, call: billing.get_invoice, args: {invoice_id: INV-3108}, after: [look8]}
  - id: enter9
    call: billing.record_payment
    args: {invoice_id: INV-3108, amount_cents: 900, received_on: "2026-03-20", reference: B-4426}
    after: [look9]
  - {id: look10, call: billing.get_invoice, args: {invoice_id: INV-3280}, after: [enter9]}
  - id: enter10
    call: billing.record_payment
    args: {invoice_id: INV-3280, amount_cents: 59000, received_on: "2026-03-23", reference: B-4454}
    after: [look10]
  - {id: look11, call: billing.get_invoice, args: {invoice_id: INV-3194}, after: [enter10]}
  - id: enter11
    call: billing.record_payment
    args: {invoice_id: INV-3194, amount_cents: 67280, received_on: "2026-03-24", reference: B-4468}
    after: [look11]
  - {id: look12, call: billing.get_invoice, args: {invoice_id: INV-3107}, after: [enter11]}
  - {id: look13, call: billing.get_invoice, args: {invoice_id: INV-3090}, after: [look12]}
  - {id: credit1, call: billing.get_invoice, args: {invoice_id: INV-3139}, after: [look1]}
  - {id: credit2, call: billing.get_invoice, args: {invoice_id: INV-3173}, after: [look1]}
  - {id: credit3, call: billing.get_invoice, args: {invoice_id: INV-3228}, after: [look1]}
  - {id: credit4, call: billing.get_invoice, args: {invoice_id: INV-3008}, after: [look1]}
  - {id: credit5, call: billing.get_invoice, args: {invoice_id: INV-3136}, after: [look1]}
  - {id: credit6, call: billing.get_invoice, args: {invoice_id: INV-3307}, after: [look1]}
  - {id: credit7, call: billing.get_invoice, args: {invoice_id: INV-3336}, after: [look1]}
  - {id: credit8, call: billing.get_invoice, args: {invoice_id: INV-3282}, after: [look1]}
  - {id: rates, call: sheets.read_range, args: {path: close/receivables.xlsx, sheet: Rates}, after: [rules]}
  - {id: book, call: sheets.describe_workbook, args: {path: close/receivables.xlsx}, after: [folder]}
  - {id: unmatched, call: sheets.read_range, args: {path: close/receivables.xlsx, sheet: Unmatched}, after: [book]}
  - id: list
    call: sheets.write_range
    args: {path: close/receivables.xlsx, sheet: Unmatched, at: A4, rows: [[B-4192, 0.18], [B-4254, 0.18], [B-4346, 1430.21], [B-4454, 30], [B-4484, 9], [B-4500, 215], [B-4536, 1200], [B-4538, 1349.18]]}
    after: [unmatched, late]
  - {id: balances, call: sheets.read_range, args: {path: close/receivables.xlsx, sheet: Balances}, after: [book]}
  - id: balance
    call: sheets.write_range
    args: {path: close/receivables.xlsx, sheet: Balances, at: B4, rows: [[259670.54]]}
    after: [balances, rates, look13, credit1, credit2, credit3, credit4, credit5, credit6, credit7, credit8]
  - {id: checklist, call: files.read_text_file, args: {path: close/checklist-march.md}, after: [folder]}
  - id: tick
    call: files.edit_file
    args: {path: close/checklist-march.md, edits: [{oldText: "[ ] Bank receipts", newText: "[x] Bank receipts"}]}
    after: [checklist]
