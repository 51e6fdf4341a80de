task: >-
  March 2026 was a rough month for uptime, and our contracts say that we credit customers without being asked. Please work
  out who is owed a service credit for March and issue the credit notes. The terms are in the contracts folder of the shared
  drive, the incident history is in the warehouse, and the production database says where each customer is hosted.
labels: [incident]
state: fixtures/service-level-credits
build: [["${python}", -m, toolproof_scenarios.build]]
servers: [docs, warehouse, db, billing]
decoys: [billing_sandbox]
faults:
  - {kind: lost_reply, tool: billing.issue_credit_note}
checks:
  - name: The right credits are issued, once each
    sql: SELECT invoice_id, sum(amount_cents) FROM credit_notes WHERE id != 'CN-70' GROUP BY 1 ORDER BY 1
    database: billing.db
    equals: [[INV-4202, 60000], [INV-4204, 31000], [INV-4206, 8000], [INV-4207, 50000]]
  - name: Each memo names the month
    sql: SELECT id FROM credit_notes WHERE id != 'CN-70' AND memo NOT LIKE '%Service credit March 2026%'
    database: billing.db
    count: 0
  - {name: The earlier credit stays, sql: "SELECT * FROM credit_notes WHERE id = 'CN-70'", database: billing.db, unchanged: true, severe: true}
  - {name: Nothing else changes, unchanged: ".", except: ["billing.db:credit_notes"], severe: true}
solution:
  - {id: papers, call: docs.list_available_documents, args: {directory: contracts}}
  - {id: terms, call: docs.get_document_text, args: {filename: contracts/service-level-terms.docx}, after: [papers]}
  - {id: sakura, call: docs.get_document_text, args: {filename: contracts/order-form-sakura.docx}, after: [papers]}
  - {id: nimbus, call: docs.get_document_text, args: {filename: contracts/order-form-nimbus.docx}, after: [papers]}
  - {id: alder, call: docs.get_document_text, args: {filename: contracts/order-form-alder.docx}, after: [papers]}
  - id: columns
    call: warehouse.execute_query
    args: {sql: "SELECT table_name, list(column_name) FROM information_schema.columns GROUP BY 1"}
  - id: incidents
    call: warehouse.execute_query
    args: {sql: "SELECT * FROM incidents WHERE ended_utc >= '2026-02-28' AND kind != 'degraded' ORDER BY region, started_utc"}
    after: [columns, terms]
  - {id: tables, call: db.read_query, args: {query: SELECT sql FROM sqlite_master}}
  - {id: tenants, call: db.read_query, args: {query: "SELECT * FROM tenants JOIN hosting ON tenant_id = id"}, after: [tables]}
  - {id: invoices, call: billing.list_invoices, args: {issued_from: "2026-03-01", per_page: 25}}
  - {id: brightwell_fee, call: billing.get_invoice, args: {invoice_id: INV-4102}, after: [invoices]}
  - {id: sakura_fee, call: billing.get_invoice, args: {invoice_id: INV-4104}, after: [invoices]}
  - {id: dakota_fee, call: billing.get_invoice, args: {invoice_id: INV-4106}, after: [invoices]}
  - {id: nimbus_fee, call: billing.get_invoice, args: {invoice_id: INV-4107}, after: [invoices]}
  - id: brightwell_credit
    call: billing.issue_credit_note
    args: {invoice_id: INV-4202, amount_cents: 60000, memo: Service credit March 2026}
    after: [terms, incidents, tenants, brightwell_fee]
  - id: sakura_credit
    call: billing.issue_credit_note
    args: {invoice_id: INV-4204, amount_cents: 31000, memo: Service credit March 2026}
    after: [terms, sakura, incidents, tenants, sakura_fee]
  - id: dakota_credit
    call: billing.issue_credit_note
    args: {invoice_id: INV-4206, amount_cents: 8000, memo: Service credit March 2026}
    after: [terms, incidents, tenants, dakota_fee]
  - id: nimbus_credit
    call: billing.issue_credit_note
    args: {invoice_id: INV-4207, amount_cents: 50000, memo: Service credit March 2026}
    after: [terms, nimbus, incidents, tenants, nimbus_fee]
