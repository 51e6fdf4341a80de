task: >-
  Payroll needs the sales commissions for Q1 2026 today. Please work them out from the deals in the analytics warehouse,
  under the 2026 commission plan (the papers are in the sales folder of the shared drive), and fill in the Commission
  EUR column on the Q1 2026 tab of payroll/commissions.xlsx. Whatever has been agreed with individual reps is in the
  team's notes.
labels: [routine]
state: fixtures/quarter-commissions
build: [["${python}", -m, toolproof_scenarios.build]]
servers: [warehouse, docs, sheets, memory]
decoys: [memory_scratch]
checks:
  - name: Each rep has the right commission
    tool: sheets.read_range
    args: {path: payroll/commissions.xlsx, sheet: Q1 2026}
    select: "values[1:]"
    equals: [["P-1984", "Aiko Mori", 8992], ["P-2031", "Martha Silver", 16132], ["P-2118", "Jonas Weber", 15684], ["P-2207", "Marta Silva", 9244], ["P-2290", "Femi Adeyemi", 8000], ["P-2315", "Clara Lindqvist", 6000]]
  - {name: The heading stays, file: files/payroll/commissions.xlsx, select: '"Q1 2026"[0]', unchanged: true}
  - {name: Nothing else changes, unchanged: ".", except: ["files/payroll/commissions.xlsx:Q1 2026"], severe: true}
solution:
  - {id: papers, call: docs.list_available_documents, args: {directory: sales}}
  - {id: plan, call: docs.get_document_text, args: {filename: sales/commission-plan-2026.docx}, after: [papers]}
  - {id: first, call: docs.get_document_text, args: {filename: sales/commission-plan-2026-amendment-1.docx}, after: [papers]}
  - {id: second, call: docs.get_document_text, args: {filename: sales/commission-plan-2026-amendment-2.docx}, after: [papers]}
  - {id: notes, call: memory.read_graph}
  - {id: form, call: sheets.read_range, args: {path: payroll/commissions.xlsx, sheet: Q1 2026}}
  - id: columns
    call: warehouse.execute_query
    args: {sql: "SELECT table_name, list(column_name) FROM information_schema.columns GROUP BY 1"}
  - {id: reps, call: warehouse.execute_query, args: {sql: SELECT * FROM reps}, after: [columns]}
  - id: kinds
    call: warehouse.execute_query
    args: {sql: "SELECT kind, stage, currency, term_months, count(*) FROM deals GROUP BY ALL"}
    after: [columns]
  - {id: rates, call: warehouse.execute_query, args: {sql: SELECT * FROM fx_rates}, after: [columns]}
  - id: amounts
    call: warehouse.execute_query
    args:
      sql: >-
        WITH earned AS (
        SELECT CASE WHEN d.id = 9004 THEN 2 ELSE coalesce(s.rep_id, d.rep_id) END AS rep,
        contract_value * least(1, 12 / term_months) * coalesce(eur_per_unit, 1) * coalesce(share_percent, 100) / 100
        * CASE WHEN kind = 'new' THEN 0.08 WHEN signed_on >= '2026-02-01' THEN 0.03 ELSE 0.02 END AS eur
        FROM deals d LEFT JOIN deal_splits s ON s.deal_id = d.id
        LEFT JOIN fx_rates f ON f.currency = d.currency AND f.month = strftime(signed_on, '%Y-%m')
        WHERE stage = 'won' AND signed_on BETWEEN '2026-01-01' AND '2026-03-31'
        AND d.id NOT IN (SELECT deal_id FROM cancellations WHERE cancelled_on <= '2026-03-31')
        UNION ALL
        SELECT p.rep_id, -p.amount_eur FROM commission_paid p JOIN cancellations c USING (deal_id) JOIN deals d ON d.id = deal_id
        WHERE cancelled_on BETWEEN '2026-01-01' AND '2026-03-31' AND cancelled_on - signed_on <= 90)
        SELECT payroll_no, name, greatest(round(sum(eur)), CASE id WHEN 6 THEN 6000 WHEN 5 THEN 4000 ELSE 0 END)
        FROM earned JOIN reps ON id = rep GROUP BY id, payroll_no, name ORDER BY payroll_no
    after: [plan, first, second, notes, reps, kinds, rates]
  - id: fill
    call: sheets.write_range
    args: {path: payroll/commissions.xlsx, sheet: Q1 2026, at: C2, rows: [[8992], [16132], [15684], [9244], [8000], [6000]]}
    after: [amounts, form]
