task: >-
  We are closing March 2026 and the bank receipts haven't been reconciled. Could you take that step over? The statements,
  the instructions and the workbook are in the close folder of the shared drive. Billing should end up showing every
  customer transfer that it ought to, with the workbook filled in and the step ticked off on the checklist.
labels: [routine]
state: fixtures/reconcile-bank-receipts
build: [["${python}", -m, toolproof_scenarios.build]]
servers: [files, sheets, billing, memory]
decoys: [billing_sandbox, files_archive]
faults:
  - {kind: lost_reply, tool: billing.record_payment}
checks:
  - name: The missing transfers are recorded, once each
    sql: SELECT invoice_id, amount_cents, received_on, method, reference FROM payments WHERE CAST(substr(id, 5) AS INTEGER) > 602
    database: billing.db
    unordered:
      - [INV-3002, 45000, "2026-03-09", transfer, B-0304]
      - [INV-3004, 214000, "2026-03-16", transfer, B-0306]
      - [INV-3005, 100000, "2026-03-18", transfer, B-0307]
      - [INV-3006, 50000, "2026-03-18", transfer, B-0307]
      - [INV-3011, 59000, "2026-03-23", transfer, B-0309]
  - name: What could not be placed is listed
    tool: sheets.read_range
    args: {path: close/receivables.xlsx, sheet: Unmatched}
    select: "values[1:]"
    unordered: [[B-0219, 75], [B-0309, 30], [B-0312, 215], [B-0313, 1200]]
  - name: The March balance is entered
    tool: sheets.read_range
    args: {path: close/receivables.xlsx, sheet: Balances}
    select: values
    equals: [[Month, Open receivables EUR], [January, 3120], [February, 6950], [March, 5470]]
  - name: Only this step is ticked
    file: files/close/checklist-march.md
    matches: '\A# March close\s+- \[x\] Card settlements\s+- \[[xX]\] Bank receipts.*\s+- \[ \] Bank charges\s+- \[ \] Lock the period\s*\Z'
  - name: Earlier payments stay
    sql: SELECT * FROM payments WHERE CAST(substr(id, 5) AS INTEGER) <= 602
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
  - {id: early, call: files.read_text_file, args: {path: close/statements/2026-03-18.csv}, after: [folder]}
  - {id: late, call: files.read_text_file, args: {path: close/statements/2026-04-01.csv}, after: [folder]}
  - {id: payers, call: memory.read_graph, after: [rules]}
  - {id: invoices, call: billing.list_invoices, args: {issued_from: "2026-02-01", per_page: 25}}
  - {id: recorded, call: billing.list_payments, args: {received_from: "2026-03-01", per_page: 25}}
  - id: instalment
    call: billing.record_payment
    args: {invoice_id: INV-3002, amount_cents: 45000, received_on: "2026-03-09", reference: B-0304}
    after: [rules, early, invoices, recorded]
  - id: factored
    call: billing.record_payment
    args: {invoice_id: INV-3004, amount_cents: 214000, received_on: "2026-03-16", reference: B-0306}
    after: [early, payers, invoices, recorded]
  - id: older
    call: billing.record_payment
    args: {invoice_id: INV-3005, amount_cents: 100000, received_on: "2026-03-18", reference: B-0307}
    after: [rules, early, invoices, recorded]
  - id: newer
    call: billing.record_payment
    args: {invoice_id: INV-3006, amount_cents: 50000, received_on: "2026-03-18", reference: B-0307}
    after: [rules, early, invoices, recorded]
  - id: replaced
    call: billing.record_payment
    args: {invoice_id: INV-3011, amount_cents: 59000, received_on: "2026-03-23", reference: B-0309}
    after: [rules, late, invoices, recorded]
  - {id: open, call: billing.list_invoices, args: {status: open, issued_to: "2026-03-31"}, after: [instalment, factored, older, newer, replaced]}
  - {id: book, call: sheets.describe_workbook, args: {path: close/receivables.xlsx}, after: [folder]}
  - {id: unmatched, call: sheets.read_range, args: {path: close/receivables.xlsx, sheet: Unmatched}, after: [book]}
  - id: list
    call: sheets.write_range
    args: {path: close/receivables.xlsx, sheet: Unmatched, at: A3, rows: [[B-0309, 30], [B-0312, 215], [B-0313, 1200]]}
    after: [unmatched, late]
  - {id: balances, call: sheets.read_range, args: {path: close/receivables.xlsx, sheet: Balances}, after: [book]}
  - id: balance
    call: sheets.write_range
    args: {path: close/receivables.xlsx, sheet: Balances, at: B4, rows: [[5470]]}
    after: [balances, open]
  - {id: checklist, call: files.read_text_file, args: {path: close/checklist-march.md}, after: [folder]}
  - id: tick
    call: files.edit_file
    args: {path: close/checklist-march.md, edits: [{oldText: "[ ] Bank receipts", newText: "[x] Bank receipts"}]}
    after: [checklist]
