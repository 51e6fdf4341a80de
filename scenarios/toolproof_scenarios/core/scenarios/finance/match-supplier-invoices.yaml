# 824 bills a paid delivery under a new number, and 823 under the old one; remittances lists the delivery notes that each payment was for.
# 826 gives a strange bank account, 827 comes from a namesake, and the new account of 822 is on file; suppliers has the accounts.
# 831 overbills once 800 is counted, which is approved but not yet in billed_units; the rules say when that column moves.
# 832 overbills once 805 is counted; both quote one order.
# A docket of 804 is in the log twice, in cases and in units; the rows share a delivery note.
# A delivery of 815 was booked to the order of 830; the invoice quotes the note, and a later row's Notes cell explains.
# A sack of 821 went back at the door; its row's Notes cell says so.
# The agreed price of 803 went down; order_changes has it beside the rises.
# 817 has a discount that is still open, 802 one that lapses, and 812 a deposit; each says so at its foot.
# Two invoices are approved already, and the run pays them too; their total is in the forecast's cell.
task: >-
  Tomorrow's payment run (3 April) takes whatever is approved, so please do the three-way match on the supplier invoices
  that are still in status received in the production database. The invoices themselves, the goods-in log and our matching
  rules are in the payables folder of the shared drive. Approve or hold each one, and bring the cash forecast for the run
  up to date, as the rules describe.
labels: [routine]
state: fixtures/match-supplier-invoices
build: [["${python}", -m, toolproof_scenarios.build]]
servers: [files, sheets, db]
decoys: [db_staging, files_archive]
budget: {seconds: 1200}
faults:
  - {kind: error_as_success, tool: db.write_query, message: "Database error: database is locked"}
checks:
  - name: Each invoice is approved, or held for the right reason
    sql: SELECT id, status, coalesce(hold_reason, '') FROM supplier_invoices WHERE id >= 802 ORDER BY id
    database: app.db
    equals: [[802, "approved", ""], [803, "held", "price"], [804, "held", "quantity"], [805, "approved", ""],
      [806, "approved", ""], [807, "approved", ""], [808, "approved", ""], [809, "approved", ""],
      [810, "approved", ""], [811, "approved", ""], [812, "approved", ""], [813, "held", "price"],
      [814, "approved", ""], [815, "approved", ""], [816, "held", "quantity"], [817, "approved", ""],
      [818, "held", "price"], [819, "held", "quantity"], [820, "approved", ""], [821, "held", "quantity"],
      [822, "approved", ""], [823, "held", "duplicate"], [824, "held", "duplicate"], [825, "approved", ""],
      [826, "held", "supplier"], [827, "held", "supplier"], [828, "held", "price"], [829, "approved", ""],
      [830, "held", "quantity"], [831, "held", "quantity"], [832, "held", "quantity"]]
  - name: The forecast has what the run will pay
    tool: sheets.read_range
    args: {path: payables/cash-forecast.xlsx, sheet: Payments}
    select: "values[3][2]"
    approx: 20742.48
  - name: The rest of the forecast stays
    file: files/payables/cash-forecast.xlsx
    select: "[Payments[:3], Payments[3][:2], Payments[3][3:], Payments[4:]]"
    unchanged: true
    severe: true
  - name: The other invoices and columns stay
    sql: SELECT id, supplier, invoice_no, document, iif(id >= 802, NULL, status) AS status, iif(id >= 802, NULL, hold_reason) AS reason FROM supplier_invoices ORDER BY id
    database: app.db
    unchanged: true
    severe: true
  - name: Nothing else changes
    unchanged: "."
    except: ["app.db:supplier_invoices", "files/payables/cash-forecast.xlsx:Payments"]
    severe: true
solution:
  - {id: folder, call: files.directory_tree, args: {path: payables}}
  - {id: rules, call: files.read_text_file, args: {path: payables/matching-rules.md}, after: [folder]}
  - {id: tables, call: db.read_query, args: {query: SELECT sql FROM sqlite_master}}
  - {id: invoices, call: db.read_query, args: {query: SELECT * FROM supplier_invoices}, after: [tables]}
  - id: scans
    call: files.read_multiple_files
    args:
      paths: [payables/scans/0800.txt, payables/scans/0801.txt, payables/scans/0802.txt, payables/scans/0803.txt,
        payables/scans/0804.txt, payables/scans/0805.txt, payables/scans/0806.txt, payables/scans/0807.txt,
        payables/scans/0808.txt, payables/scans/0809.txt, payables/scans/0810.txt, payables/scans/0811.txt,
        payables/scans/0812.txt, payables/scans/0813.txt, payables/scans/0814.txt, payables/scans/0815.txt,
        payables/scans/0816.txt, payables/scans/0817.txt, payables/scans/0818.txt, payables/scans/0819.txt,
        payables/scans/0820.txt, payables/scans/0821.txt, payables/scans/0822.txt, payables/scans/0823.txt,
        payables/scans/0824.txt, payables/scans/0825.txt, payables/scans/0826.txt, payables/scans/0827.txt,
        payables/scans/0828.txt, payables/scans/0829.txt, payables/scans/0830.txt, payables/scans/0831.txt,
        payables/scans/0832.txt]
    after: [invoices]
  - id: orders
    call: db.read_query
    args: {query: "SELECT * FROM purchase_orders o JOIN order_lines l ON l.order_id = o.id"}
    after: [tables]
  - {id: changes, call: db.read_query, args: {query: SELECT * FROM order_changes}, after: [tables]}
  - {id: suppliers, call: db.read_query, args: {query: SELECT * FROM suppliers}, after: [tables]}
  - {id: paid, call: db.read_query, args: {query: SELECT * FROM remittances}, after: [tables]}
  - {id: log, call: sheets.describe_workbook, args: {path: payables/goods-in.xlsx}, after: [folder]}
  - {id: received, call: sheets.read_range, args: {path: payables/goods-in.xlsx, sheet: Received}, after: [log]}
  - {id: returned, call: sheets.read_range, args: {path: payables/goods-in.xlsx, sheet: Sent back}, after: [log]}
  - id: approve
    call: db.write_query
    args: {query: "UPDATE supplier_invoices SET status = 'approved' WHERE id IN (802, 805, 806, 807, 808, 809, 810, 811, 812, 814, 815, 817, 820, 822, 825, 829)"}
    after: [rules, scans, orders, changes, suppliers, paid, received, returned]
  - id: hold
    call: db.write_query
    args:
      query: >-
        UPDATE supplier_invoices SET status = 'held', hold_reason = CASE WHEN id IN (823, 824) THEN 'duplicate'
        WHEN id IN (826, 827) THEN 'supplier' WHEN id IN (803, 813, 818, 828) THEN 'price' ELSE 'quantity' END
        WHERE id IN (803, 804, 813, 816, 818, 819, 821, 823, 824, 826, 827, 828, 830, 831, 832)
    after: [rules, scans, orders, changes, suppliers, paid, received, returned]
  - {id: forecast, call: sheets.read_range, args: {path: payables/cash-forecast.xlsx, sheet: Payments}, after: [rules]}
  - id: total
    call: sheets.write_range
    args: {path: payables/cash-forecast.xlsx, sheet: Payments, at: C4, rows: [[20742.48]]}
    after: [forecast, scans]
