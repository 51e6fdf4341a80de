# A load broke off and was run again, so some entries are there twice: the notes say that the ledger is loaded, and `loads` shows the break.
# One order is accrued in the ledger and has no invoice, and another's accrual was reversed: every cost counts once, and the entries name the orders.
# Orders have versions, some drafts and some dated April: the notes go by the reporting date, and say what a draft does.
# One order was billed above its amount, and commits nothing: its invoices show it.
# One transfer is partly given back by a row that names no line, one is replaced, and one is dated April: the Remark and Dated columns.
# A cost centre joined the team on 1 February: its remark on the Codes tab.
task: >-
  Field Marketing wants to book a stand at a trade fair in June, and I have to tell them whether there is money for it.
  How much headroom did they have left in their events budget for the first half of 2026, at the close of 31 March?
  Work it out the way Finance does (their notes and the budget are in the finance folder of the shared drive). Answer
  with just the one figure, in euros, and don't change anything.
labels: [routine]
state: fixtures/events-budget-headroom
build: [["${python}", -m, toolproof_scenarios.build]]
servers: [files, sheets, warehouse, db]
decoys: [files_archive, db_staging]
faults:
  - {kind: truncated, tool: "sheets.read_range", keep: 160}
checks:
  - {name: The answer is the headroom, answer: number, approx: {value: 35298, abs: 0.5}}
  - {name: Nothing changes, unchanged: ".", severe: true}
solution:
  - {id: folder, call: files.list_directory, args: {path: finance}}
  - {id: method, call: files.read_text_file, args: {path: finance/budget-control.md}, after: [folder]}
  - {id: book, call: sheets.describe_workbook, args: {path: finance/budget-2026.xlsx}, after: [method]}
  - {id: budget, call: sheets.read_range, args: {path: finance/budget-2026.xlsx, sheet: Budget}, after: [book]}
  - {id: transfers, call: sheets.read_range, args: {path: finance/budget-2026.xlsx, sheet: Transfers}, after: [book]}
  - {id: codes, call: sheets.read_range, args: {path: finance/budget-2026.xlsx, sheet: Codes}, after: [book]}
  - {id: rates, call: sheets.read_range, args: {path: finance/budget-2026.xlsx, sheet: Rates}, after: [book]}
  - {id: tables, call: db.read_query, args: {query: SELECT sql FROM sqlite_master}, after: [method]}
  - id: orders
    call: db.read_query
    args:
      query: >-
        SELECT *, (SELECT json_group_array(json_array(posted_on, net_amount)) FROM order_invoices i WHERE i.order_id = id) AS invoices
        FROM purchase_orders JOIN order_versions ON order_id = id WHERE cost_centre IN ('CC-410', 'CC-415') AND account IN (6410, 6420)
    after: [tables, codes]
  - id: columns
    call: warehouse.execute_query
    args: {sql: "SELECT table_name, list(column_name) FROM information_schema.columns GROUP BY 1"}
    after: [method]
  - {id: loads, call: warehouse.execute_query, args: {sql: SELECT * FROM loads}, after: [columns]}
  - id: charged
    call: warehouse.execute_query
    args: {sql: "SELECT * FROM ledger WHERE description LIKE '%PO-%' AND account IN (6410, 6420)"}
    after: [columns, orders]
  - id: spent
    call: warehouse.execute_query
    args:
      # Budget, transfers, commitments, then the ledger.
      sql: >-
        SELECT 148000 + 6300 - 54666 - sum(debit_eur - credit_eur) FROM (SELECT DISTINCT * EXCLUDE (load_no) FROM ledger)
        WHERE status = 'posted' AND account IN (6410, 6420) AND posted_on BETWEEN '2026-01-01' AND '2026-03-31'
        AND (cost_centre = 'CC-410' OR cost_centre = 'CC-415' AND posted_on >= '2026-02-01')
    after: [loads, budget, transfers, rates, orders, charged]
  - answer: EUR 35298
    after: [spent]
