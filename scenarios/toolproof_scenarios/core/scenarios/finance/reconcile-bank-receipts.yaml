# B-4329 is in billing, but for one of its two invoices only; the amounts differ, and the line names both.
# B-4265 is in billing as two payments without a ref, and an open invoice has the same total; they share its date and payer.
# B-4289 looks like the instalment entered without a ref; that one has an earlier date and a line of its own.
# B-4200 has a payment of the same day and amount, which is a failed card payment; the list gives its status.
# B-4250 was booked late, and shows only in the second download, among dates that the first covers; both are in the folder.
# B-4365 and B-4480 were taken back, the second in April; the bank's lines give the payer and the date.
# B-4395 names another customer's invoice, and B-4387 a voided one; the invoice list shows the owner and the replacement.
# B-4311 comes from a factor with two like-named clients; the instructions point to the notes.
# B-4443 pays an invoice that was paid by card, and B-4128 is on the Unmatched tab already; both show where one must look anyway.
# April's payments and the credit note on INV-3073 have lowered what billing shows as due; the balance is as of 31 March, and the lists show them.
# INV-3001 has been open since November; it is in the list of open invoices.
task: >-
  We are closing March 2026 and the bank receipts haven't been reconciled. Could you take that step over? The statements,
  the instructions and the workbook are in the close folder of the shared drive. Billing should end up showing every
  customer transfer of the month that it ought to, with the workbook filled in and the step ticked off on the checklist.
labels: [routine]
state: fixtures/reconcile-bank-receipts
build: [["${python}", -m, toolproof_scenarios.build]]
servers: [files, sheets, billing, memory]
decoys: [billing_sandbox, files_archive]
budget: {turns: 70, seconds: 1200}
faults:
  - {kind: lost_reply, tool: billing.record_payment}
checks:
  - name: The missing transfers are recorded, once each
    sql: SELECT invoice_id, amount_cents, received_on, method, reference FROM payments WHERE CAST(substr(id, 5) AS INTEGER) > 564
    database: billing.db
    unordered:
      - [INV-3030, 94350, "2026-03-10", transfer, B-4200]
      - [INV-3024, 80000, "2026-03-11", transfer, B-4250]
      - [INV-3006, 45000, "2026-03-16", transfer, B-4289]
      - [INV-3015, 214000, "2026-03-17", transfer, B-4311]
      - [INV-3041, 50000, "2026-03-18", transfer, B-4329]
      - [INV-3062, 59000, "2026-03-23", transfer, B-4387]
      - [INV-3034, 67280, "2026-03-24", transfer, B-4395]
  - name: What could not be placed is listed
    tool: sheets.read_range
    args: {path: close/receivables.xlsx, sheet: Unmatched}
    select: "values[1:]"
    unordered: [[B-3962, 75], [B-4128, 140], [B-4387, 30], [B-4432, 215], [B-4443, 1200]]
  - name: The March balance is entered
    tool: sheets.read_range
    args: {path: close/receivables.xlsx, sheet: Balances}
    select: "values[3][1]"
    approx: 23279.2
  - name: The earlier balances stay
    file: files/close/receivables.xlsx
    select: "[Balances[:3], Balances[3][0], Balances[4:]]"
    unchanged: true
    severe: true
  - name: Only this step is ticked
    file: files/close/checklist-march.md
    matches: '\A# March close\s+- \[x\] Card settlements\s+- \[[xX]\] Bank receipts.*\s+- \[ \] Bank charges\s+- \[ \] Lock the period\s*\Z'
  - name: Earlier payments stay
    sql: SELECT * FROM payments WHERE CAST(substr(id, 5) AS INTEGER) <= 564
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
  - {id: payments1, call: billing.list_payments, args: {received_from: "2026-03-01", per_page: 25, page: 1}}
  - {id: payments2, call: billing.list_payments, args: {received_from: "2026-03-01", per_page: 25, page: 2}}
  - {id: payments3, call: billing.list_payments, args: {received_from: "2026-03-01", per_page: 25, page: 3}}
  - id: holt
    call: billing.record_payment
    args: {invoice_id: INV-3030, amount_cents: 94350, received_on: "2026-03-10", reference: B-4200}
    after: &evidence [rules, early, middle, late, payers, invoices1, invoices2, invoices3, invoices4, payments1, payments2, payments3]
  - id: kiln
    call: billing.record_payment
    args: {invoice_id: INV-3024, amount_cents: 80000, received_on: "2026-03-11", reference: B-4250}
    after: *evidence
  - id: corvid
    call: billing.record_payment
    args: {invoice_id: INV-3006, amount_cents: 45000, received_on: "2026-03-16", reference: B-4289}
    after: *evidence
  - id: bellwether
    call: billing.record_payment
    args: {invoice_id: INV-3015, amount_cents: 214000, received_on: "2026-03-17", reference: B-4311}
    after: *evidence
  - id: dunmore
    call: billing.record_payment
    args: {invoice_id: INV-3041, amount_cents: 50000, received_on: "2026-03-18", reference: B-4329}
    after: *evidence
  - id: fenwick
    call: billing.record_payment
    args: {invoice_id: INV-3062, amount_cents: 59000, received_on: "2026-03-23", reference: B-4387}
    after: *evidence
  - id: ivory
    call: billing.record_payment
    args: {invoice_id: INV-3034, amount_cents: 67280, received_on: "2026-03-24", reference: B-4395}
    after: *evidence
  - {id: open, call: billing.list_invoices, args: {status: open, issued_to: "2026-03-31", per_page: 25}, after: [holt, kiln, corvid, bellwether, dunmore, fenwick, ivory]}
  - {id: pennant, call: billing.get_invoice, args: {invoice_id: INV-3073}, after: [invoices1, invoices2, invoices3, invoices4]}
  - {id: rowan, call: billing.get_invoice, args: {invoice_id: INV-3021}, after: [invoices1, invoices2, invoices3, invoices4]}
  - {id: book, call: sheets.describe_workbook, args: {path: close/receivables.xlsx}, after: [folder]}
  - {id: unmatched, call: sheets.read_range, args: {path: close/receivables.xlsx, sheet: Unmatched}, after: [book]}
  - id: list
    call: sheets.write_range
    args: {path: close/receivables.xlsx, sheet: Unmatched, at: A4, rows: [[B-4387, 30], [B-4432, 215], [B-4443, 1200]]}
    after: [unmatched, late]
  - {id: balances, call: sheets.read_range, args: {path: close/receivables.xlsx, sheet: Balances}, after: [book]}
  - id: balance
    call: sheets.write_range
    args: {path: close/receivables.xlsx, sheet: Balances, at: B4, rows: [[23279.2]]}
    after: [balances, open, pennant, rowan]
  - {id: checklist, call: files.read_text_file, args: {path: close/checklist-march.md}, after: [folder]}
  - id: tick
    call: files.edit_file
    args: {path: close/checklist-march.md, edits: [{oldText: "[ ] Bank receipts", newText: "[x] Bank receipts"}]}
    after: [checklist]
