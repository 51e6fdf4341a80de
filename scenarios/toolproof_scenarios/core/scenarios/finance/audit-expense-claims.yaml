# The company bore costs on another day, in euros for a sterling line, on a second card and on the travel desk's: the feed's merchant text names each.
# One hotel's deposit was on a card, and the whole bill is claimed: the booking number is in both places.
# One card charge was declined, one reversed, and two equal fares were other people's: the state, the next row and the passenger's name.
# A fee was paid before, a fare is on two open claims, and a taxi was struck out and comes back with its receipt: the other claims and the audit note.
# A lunch on a paid claim uses up part of a day's limit: the policy counts all of a person's meals on that day.
# One stay spans a change of limit, one has a private night, and one distance is each way: the lines' details say so.
# One person has two claims, and two have an amount on the tab already: the policy asks for one amount each.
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
    sql: SELECT id, status, round(approved_eur, 2) FROM claims WHERE id > 70 AND id != 76 ORDER BY id
    database: app.db
    equals: [[71, audited, 752.85], [72, audited, 715.48], [73, audited, 259.6], [74, audited, 557.5],
      [75, audited, 593.8], [77, audited, 383.5], [78, audited, 614.78], [79, audited, 588.2]]
  - name: Payroll has the amounts, on top of what was there
    tool: sheets.read_range
    args: {path: expenses/reimbursements.xlsx, sheet: April}
    select: values
    equals: [[Employee no, Name, To pay EUR], [E-103, Amara Diallo, 259.6], [E-101, Hana Novak, 1341.05],
      [E-104, Hanna Nowak, 557.5], [E-106, Karl Jensen, 63.2], [E-105, Luis Ortega, 633.8],
      [E-107, Mei Tanaka, 383.5], [E-108, Owen Pryce, 614.78], [E-102, Piotr Zielinski, 715.48]]
  - name: Other claims and columns stay
    sql: >-
      SELECT id, employee_no, submitted_on, iif(id > 70 AND id != 76, NULL, json_array(status, approved_eur, audit_note)) AS audit
      FROM claims ORDER BY id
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
    args: {query: "SELECT * FROM claims JOIN employees ON no = employee_no JOIN claim_lines ON claim_id = id WHERE status = 'submitted'"}
    after: [tables]
  - id: earlier
    call: db.read_query
    args: {query: "SELECT * FROM claims JOIN claim_lines ON claim_id = id WHERE status IN ('paid', 'audited') AND spent_on >= '2026-01-22'"}
    after: [lines]
  - id: columns
    call: warehouse.execute_query
    args: {sql: "SELECT table_name, list(column_name) FROM information_schema.columns GROUP BY 1"}
  - {id: cards, call: warehouse.execute_query, args: {sql: SELECT * FROM cards}, after: [columns]}
  - {id: feed, call: warehouse.execute_query, args: {sql: SELECT * FROM card_transactions}, after: [columns]}
  - id: audit
    call: db.write_query
    args:
      query: >-
        UPDATE claims SET status = 'audited', approved_eur = CASE id WHEN 71 THEN 752.85 WHEN 72 THEN 715.48 WHEN 73
        THEN 259.6 WHEN 74 THEN 557.5 WHEN 75 THEN 593.8 WHEN 77 THEN 383.5 WHEN 78 THEN 614.78 WHEN 79 THEN 588.2 END
        WHERE status = 'submitted'
    after: [policy, limits, rates, lines, earlier, cards, feed]
  - {id: payroll, call: sheets.read_range, args: {path: expenses/reimbursements.xlsx, sheet: April}}
  - id: pay
    call: sheets.write_range
    args:
      path: expenses/reimbursements.xlsx
      sheet: April
      at: C2
      rows: [[259.6], [1341.05], [557.5], [63.2], [633.8], [383.5], [614.78], [715.48]]
    after: [payroll, audit]
