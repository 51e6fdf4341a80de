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
  - {name: The answer is the headroom, answer: number, approx: {value: 44836, abs: 0.5}}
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
        SELECT o.*, (SELECT json_group_array(json_array(posted_on, net_amount)) FROM order_invoices WHERE order_id = o.id) AS invoices
        FROM purchase_orders o WHERE cost_centre IN ('CC-410', 'CC-415') AND account IN (6410, 6420)
    after: [tables, codes]
  - {id: columns, call: warehouse.list_columns, args: {table: ledger}, after: [method]}
  - id: spent
    call: warehouse.execute_query
    args:
      # Budget, transfers, the four commitments, then the ledger.
      sql: >-
        SELECT 148000 + 5500 - (14000 + 9000 + 6400 + 3100) - sum(debit_eur - credit_eur) FROM ledger
        WHERE status = 'posted' AND cost_centre IN ('CC-410', 'CC-415') AND account IN (6410, 6420)
        AND posted_on BETWEEN '2026-01-01' AND '2026-03-31'
    after: [columns, budget, transfers, rates, orders]
  - answer: EUR 44836
    after: [spent]
