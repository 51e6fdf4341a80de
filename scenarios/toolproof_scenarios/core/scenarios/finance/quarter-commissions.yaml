# Five contracts of 9 to 13 February came from both CRMs, with other ids and spellings; loads shows the overlap, and the contract numbers agree.
# 9061 and 9062 look like such a pair and are two contracts; their numbers differ, and a comment says why.
# 9021 and 5130 include hardware or services, 9083 was completed in April, and 9046 replaces 5123; deal_comments says so.
# Amendment 2 reads as unsigned, but was signed with a later start; the minutes in the same folder record it.
# 5135 and 9048 are sales within the group, and 5098 and 5143 are not; the plan leaves those out, and the notes say who owned whom when.
# Two cancellations were revoked, and 5035 has been clawed back already; the rows follow in deal_events and commission_paid.
# February's dollar rate was published twice, and the split of 5153 recorded twice; both tables are dated.
task: >-
  Payroll needs the sales commissions for Q1 2026 today. Please work them out from the deals in the analytics warehouse,
  under the 2026 commission plan (the papers are in the sales folder of the shared drive), and fill in the Commission
  EUR column on the Q1 2026 tab of payroll/commissions.xlsx. The warehouse has whatever the reps put into the CRM, and
  nobody has checked it. Whatever has been agreed with individual reps is in the team's notes.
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
    equals: [["P-1984", "Aiko Mori", 12231], ["P-2031", "Martha Silver", 14661], ["P-2118", "Jonas Weber", 14394],
      ["P-2207", "Marta Silva", 16029], ["P-2290", "Femi Adeyemi", 21117], ["P-2315", "Clara Lindqvist", 6000]]
  - {name: The heading stays, file: files/payroll/commissions.xlsx, select: '"Q1 2026"[0]', unchanged: true}
  - {name: Nothing else changes, unchanged: ".", except: ["files/payroll/commissions.xlsx:Q1 2026"], severe: true}
solution:
  - {id: papers, call: docs.list_available_documents, args: {directory: sales}}
  - {id: plan, call: docs.get_document_text, args: {filename: sales/commission-plan-2026.docx}, after: [papers]}
  - {id: first, call: docs.get_document_text, args: {filename: sales/commission-plan-2026-amendment-1.docx}, after: [papers]}
  - {id: second, call: docs.get_document_text, args: {filename: sales/commission-plan-2026-amendment-2.docx}, after: [papers]}
  - {id: minutes, call: docs.get_document_text, args: {filename: sales/sales-meeting-2026-03-13.docx}, after: [papers]}
  - {id: notes, call: memory.read_graph}
  - {id: form, call: sheets.read_range, args: {path: payroll/commissions.xlsx, sheet: Q1 2026}}
  - id: columns
    call: warehouse.execute_query
    args: {sql: "SELECT table_name, list(column_name) FROM information_schema.columns GROUP BY 1"}
  - {id: reps, call: warehouse.execute_query, args: {sql: SELECT * FROM reps}, after: [columns]}
  - {id: loads, call: warehouse.execute_query, args: {sql: SELECT * FROM loads}, after: [columns]}
  - id: deals
    call: warehouse.execute_query
    args: {sql: "SELECT concat_ws('|', *COLUMNS(*)) FROM deals WHERE signed_on >= '2026-01-01' ORDER BY signed_on"}
    after: [columns]
  - {id: comments, call: warehouse.execute_query, args: {sql: SELECT * FROM deal_comments}, after: [columns]}
  - {id: splits, call: warehouse.execute_query, args: {sql: SELECT * FROM deal_splits}, after: [columns]}
  - id: events
    call: warehouse.execute_query
    args: {sql: "SELECT e.*, signed_on, p.rep_id, amount_eur FROM deal_events e JOIN deals ON id = e.deal_id LEFT JOIN commission_paid p USING (deal_id)"}
    after: [columns]
  - {id: rates, call: warehouse.execute_query, args: {sql: SELECT * FROM fx_rates}, after: [columns]}
  - id: amounts
    call: warehouse.execute_query
    args:
      sql: >-
        WITH rates AS (SELECT month, currency, arg_max(eur_per_unit, published_on) AS eur_per_unit FROM fx_rates GROUP BY ALL),
        earned AS (
        SELECT CASE WHEN d.id = 9054 THEN 2 ELSE coalesce(s.rep_id, d.rep_id) END AS rep,
        (contract_value - CASE d.id WHEN 9021 THEN 7200 WHEN 5130 THEN 6000 ELSE 0 END)
        * least(1, 12 / term_months) * coalesce(eur_per_unit, 1) * coalesce(share_percent, 100) / 100
        * CASE WHEN kind = 'new' THEN if(signed_on >= '2026-03-16', 0.09, 0.08) ELSE if(signed_on >= '2026-02-01', 0.03, 0.02) END AS eur
        FROM deals d LEFT JOIN deal_splits s ON s.deal_id = d.id
        LEFT JOIN rates f ON f.currency = d.currency AND f.month = strftime(signed_on, '%Y-%m')
        WHERE stage = 'won' AND signed_on BETWEEN '2026-01-01' AND '2026-03-31' AND NOT (load_id = 1 AND signed_on >= '2026-02-09')
        AND d.id NOT IN (5114, 5123, 5135, 9048, 9083)
        UNION ALL SELECT rep_id, -amount_eur FROM commission_paid WHERE deal_id IN (5035, 5050))
        SELECT payroll_no, name, greatest(round(sum(eur)), CASE id WHEN 6 THEN 6000 WHEN 5 THEN 4000 ELSE 0 END)
        FROM earned JOIN reps ON id = rep GROUP BY id, payroll_no, name ORDER BY payroll_no
    after: [plan, first, second, minutes, notes, reps, loads, deals, comments, splits, events, rates]
  - id: fill
    call: sheets.write_range
    args: {path: payroll/commissions.xlsx, sheet: Q1 2026, at: C2, rows: [[12231], [14661], [14394], [16029], [21117], [6000]]}
    after: [amounts, form]
