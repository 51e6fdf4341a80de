# Incident 367 was opened as degraded and held a full stop, 369 was a false alarm, and 355 took ca-1 with it; their status posts say so.
# Maintenance 350 was brought forward at short notice, and 360 overran; the terms go by the times given, which are in the posts.
# Two outages in eu-1 overlap, and two in ap-1 straddle Sakura's month; the times and its order form show it.
# Fallow was on Business in March and Garnet was not; plan_since is 1 April, and the March invoices name the plan.
# Brightwell and Tamar moved, and Loxley has only a backup in eu-2; hosting has dates and roles.
# Huron's invoice was reissued, Ibis has a second one, and Jarrah shares a reseller's; the list of March invoices shows each.
# Of four credit notes and two refunds, three are for March's downtime; the list shows the amounts, and each has a memo or a note.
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
    sql: SELECT invoice_id, sum(amount_cents) FROM credit_notes WHERE CAST(substr(id, 4) AS INTEGER) > 70 GROUP BY 1 ORDER BY 1
    database: billing.db
    equals: [[INV-4202, 60000], [INV-4204, 31000], [INV-4206, 8000], [INV-4207, 50000], [INV-4209, 24000],
      [INV-4211, 20400], [INV-4212, 14000], [INV-4213, 17000]]
  - name: Each memo names the month
    sql: SELECT id FROM credit_notes WHERE CAST(substr(id, 4) AS INTEGER) > 70 AND memo NOT LIKE '%Service credit March 2026%'
    database: billing.db
    count: 0
  - {name: The earlier credits stay, sql: "SELECT * FROM credit_notes WHERE CAST(substr(id, 4) AS INTEGER) <= 70", database: billing.db, unchanged: true, severe: true}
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
    args:
      sql: >-
        SELECT id, region, opened_as, started_utc, ended_utc, string_agg(posted_utc || ' ' || body, ' ' ORDER BY posted_utc) AS posts
        FROM incidents JOIN status_posts ON incident_id = id WHERE ended_utc >= '2026-02-28' GROUP BY ALL ORDER BY region, started_utc
    after: [columns, terms]
  - {id: tables, call: db.read_query, args: {query: SELECT sql FROM sqlite_master}}
  - {id: tenants, call: db.read_query, args: {query: "SELECT * FROM tenants JOIN hosting ON tenant_id = id"}, after: [tables]}
  - {id: march, call: billing.list_invoices, args: {issued_from: "2026-03-01", issued_to: "2026-03-31", per_page: 25}}
  - {id: april, call: billing.list_invoices, args: {issued_from: "2026-04-01", per_page: 25}}
  - {id: refunds, call: billing.list_refunds}
  - {id: inv4102, call: billing.get_invoice, args: {invoice_id: INV-4102}, after: [march]}
  - {id: inv4104, call: billing.get_invoice, args: {invoice_id: INV-4104}, after: [march]}
  - {id: inv4106, call: billing.get_invoice, args: {invoice_id: INV-4106}, after: [march]}
  - {id: inv4107, call: billing.get_invoice, args: {invoice_id: INV-4107}, after: [march]}
  - {id: inv4109, call: billing.get_invoice, args: {invoice_id: INV-4109}, after: [march]}
  - {id: inv4110, call: billing.get_invoice, args: {invoice_id: INV-4110}, after: [march]}
  - {id: inv4112, call: billing.get_invoice, args: {invoice_id: INV-4112}, after: [march]}
  - {id: inv4113, call: billing.get_invoice, args: {invoice_id: INV-4113}, after: [march]}
  - {id: inv4116, call: billing.get_invoice, args: {invoice_id: INV-4116}, after: [march]}
  - {id: inv4131, call: billing.get_invoice, args: {invoice_id: INV-4131}, after: [march]}
  - {id: inv4132, call: billing.get_invoice, args: {invoice_id: INV-4132}, after: [march]}
  - {id: inv4133, call: billing.get_invoice, args: {invoice_id: INV-4133}, after: [march]}
  - {id: inv4216, call: billing.get_invoice, args: {invoice_id: INV-4216}, after: [april]}
  - id: brightwell_credit
    call: billing.issue_credit_note
    args: {invoice_id: INV-4202, amount_cents: 60000, memo: Service credit March 2026}
    after: [terms, incidents, tenants, april, refunds, inv4102]
  - id: sakura_credit
    call: billing.issue_credit_note
    args: {invoice_id: INV-4204, amount_cents: 31000, memo: Service credit March 2026}
    after: [terms, sakura, incidents, tenants, april, refunds, inv4104, inv4133]
  - id: dakota_credit
    call: billing.issue_credit_note
    args: {invoice_id: INV-4206, amount_cents: 8000, memo: Service credit March 2026}
    after: [terms, incidents, tenants, april, refunds, inv4106]
  - id: nimbus_credit
    call: billing.issue_credit_note
    args: {invoice_id: INV-4207, amount_cents: 50000, memo: Service credit March 2026}
    after: [terms, nimbus, incidents, tenants, april, refunds, inv4107]
  - id: fallow_credit
    call: billing.issue_credit_note
    args: {invoice_id: INV-4209, amount_cents: 24000, memo: Service credit March 2026}
    after: [terms, incidents, tenants, april, refunds, inv4109]
  - id: huron_credit
    call: billing.issue_credit_note
    args: {invoice_id: INV-4211, amount_cents: 20400, memo: Service credit March 2026}
    after: [terms, incidents, tenants, april, refunds, inv4131]
  - id: ibis_credit
    call: billing.issue_credit_note
    args: {invoice_id: INV-4212, amount_cents: 14000, memo: Service credit March 2026}
    after: [terms, incidents, tenants, april, refunds, inv4112, inv4132]
  - id: jarrah_credit
    call: billing.issue_credit_note
    args: {invoice_id: INV-4213, amount_cents: 17000, memo: Service credit March 2026}
    after: [terms, incidents, tenants, april, refunds, inv4113]
