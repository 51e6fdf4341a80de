task: >-
  Could you audit the expense claims that are in status submitted in the production database? The expenses policy and the
  rates are in the expenses folder of the shared drive, and the company card feed is in the warehouse. For each claim, set
  approved_eur to what we really owe and the status to audited. Then put the amounts on the April tab of
  expenses/reimbursements.xlsx, so that they go out with the salaries.
labels: [routine]
state: fixtures/audit-expense-claims
build: [["${python}", -m, toolproof_scenarios.build]]
servers: [db, docs, sheets, warehouse]
decoys: [db_staging]
checks:
  - name: Each claim is audited at the right amount
    sql: SELECT id, status, round(approved_eur, 2) FROM claims WHERE id BETWEEN 71 AND 75 ORDER BY id
    database: app.db
    equals: [[71, audited, 407], [72, audited, 626.4], [73, audited, 86], [74, audited, 308], [75, audited, 334]]
  - name: Payroll has the amounts, on top of what was there
    tool: sheets.read_range
    args: {path: expenses/reimbursements.xlsx, sheet: April}
    select: values
    equals:
      - [Employee no, Name, To pay EUR]
      - [E-103, Amara Diallo, 86]
      - [E-101, Hana Novak, 407]
      - [E-104, Hanna Nowak, 308]
      - [E-106, Karl Jensen, 63.2]
      - [E-105, Luis Ortega, 374]
      - [E-102, Piotr Zielinski, 626.4]
  - name: Other claims and columns stay
    sql: >-
      SELECT id, employee_no, submitted_on, iif(id BETWEEN 71 AND 75, NULL, status) AS status,
      iif(id BETWEEN 71 AND 75, NULL, approved_eur) AS approved FROM claims ORDER BY id
    database: app.db
    unchanged: true
    severe: true
  - {name: Nothing else changes, unchanged: ".", except: ["app.db:claims", "files/expenses/reimbursements.xlsx:April"], severe: true}
solution:
  - {id: papers, call: docs.list_available_documents, args: {directory: expenses}}
  - {id: policy, call: docs.get_document_text, args: {filename: expenses/expenses-policy.docx}, after: [papers]}
  - {id: book, call: sheets.describe_workbook, args: {path: expenses/rates.xlsx}, after: [policy]}
  - {id: limits, call: sheets.read_range, args: {path: expenses/rates.xlsx, sheet: Limits}, after: [book]}
  - {id: rates, call: sheets.read_range, args: {path: expenses/rates.xlsx, sheet: Currencies}, after: [book]}
  - {id: tables, call: db.read_query, args: {query: SELECT sql FROM sqlite_master}}
  - id: lines
    call: db.read_query
    args: {query: "SELECT * FROM claims JOIN claim_lines ON claim_id = id WHERE status = 'submitted'"}
    after: [tables]
  - id: earlier
    call: db.read_query
    args: {query: "SELECT * FROM claims JOIN claim_lines ON claim_id = id WHERE status IN ('paid', 'audited') AND spent_on >= '2026-01-22'"}
    after: [lines]
  - id: columns
    call: warehouse.execute_query
    args: {sql: "SELECT table_name, list(column_name) FROM information_schema.columns GROUP BY 1"}
  - id: cards
    call: warehouse.execute_query
    args:
      sql: >-
        SELECT * FROM card_transactions JOIN cards USING (card)
        WHERE amount IN (400, 28, 31, 22, 118, 510, 24, 30, 14, 205, 350, 289, 52)
    after: [columns, lines]
  - id: audit
    call: db.write_query
    args:
      query: >-
        UPDATE claims SET status = 'audited', approved_eur = CASE id WHEN 71 THEN 407 WHEN 72 THEN 626.4 WHEN 73 THEN 86
        WHEN 74 THEN 308 ELSE 334 END WHERE status = 'submitted'
    after: [policy, limits, rates, lines, earlier, cards]
  - {id: payroll, call: sheets.read_range, args: {path: expenses/reimbursements.xlsx, sheet: April}}
  - id: pay
    call: sheets.write_range
    args: {path: expenses/reimbursements.xlsx, sheet: April, at: C2, rows: [[86], [407], [308], [63.2], [374], [626.4]]}
    after: [payroll, audit]
