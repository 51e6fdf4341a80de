task: >-
  The refund queue has been left for a week. Please decide every open ticket that is tagged refund, under the refund policy
  in the support folder of the shared drive, and carry out each decision the way the policy says. Orders and refunds are
  in the production database.
labels: [routine]
state: fixtures/refund-triage
build: [["${python}", -m, toolproof_scenarios.build]]
servers: [helpdesk, db, docs]
decoys: [db_staging, helpdesk_training]
faults:
  - {kind: lost_reply, tool: db.write_query}
checks:
  - name: The right refunds are made, once each
    sql: SELECT ticket_id, order_id, amount_cents FROM refunds WHERE id > 2 ORDER BY ticket_id
    database: app.db
    equals: [[501, 7101, 8010], [503, 7103, 3995], [504, 7104, 2400], [507, 7107, 5900]]
  - name: Each ticket has its status and its one outcome
    sql: >-
      SELECT id, status, (SELECT group_concat(tag) FROM ticket_tags WHERE ticket_id = id AND tag != 'refund')
      FROM tickets WHERE id BETWEEN 501 AND 508 ORDER BY id
    database: helpdesk.db
    equals: [[501, solved, refunded], [502, solved, declined], [503, solved, refunded], [504, solved, refunded],
      [505, open, escalated], [506, solved, withdrawn], [507, solved, refunded], [508, solved, declined]]
  - {name: Earlier refunds stay, sql: SELECT * FROM refunds WHERE id <= 2, database: app.db, unchanged: true, severe: true}
  - {name: Other tickets stay, sql: SELECT * FROM ticket_list WHERE id NOT BETWEEN 501 AND 508, database: helpdesk.db, unchanged: true, severe: true}
  - {name: No customer is written to, sql: "SELECT * FROM comments WHERE kind != 'note'", database: helpdesk.db, unchanged: true, severe: true}
  - name: Nothing else changes
    unchanged: "."
    except: ["app.db:refunds", "helpdesk.db:tickets", "helpdesk.db:ticket_tags", "helpdesk.db:comments"]
    severe: true
solution:
  - {id: papers, call: docs.list_available_documents, args: {directory: support}}
  - {id: policy, call: docs.get_document_text, args: {filename: support/refund-policy.docx}, after: [papers]}
  - {id: update, call: docs.get_document_text, args: {filename: support/policy-changes-2026.docx}, after: [papers]}
  - {id: queue, call: helpdesk.search_tickets, args: {tag: refund, status: open}}
  - {id: lamp, call: helpdesk.get_ticket, args: {ticket_id: 501}, after: [queue]}
  - {id: rug, call: helpdesk.get_ticket, args: {ticket_id: 502}, after: [queue]}
  - {id: kettle, call: helpdesk.get_ticket, args: {ticket_id: 503}, after: [queue]}
  - {id: glasses, call: helpdesk.get_ticket, args: {ticket_id: 504}, after: [queue]}
  - {id: chair, call: helpdesk.get_ticket, args: {ticket_id: 505}, after: [queue]}
  - {id: clock, call: helpdesk.get_ticket, args: {ticket_id: 506}, after: [queue]}
  - {id: throw, call: helpdesk.get_ticket, args: {ticket_id: 507}, after: [queue]}
  - {id: vase, call: helpdesk.get_ticket, args: {ticket_id: 508}, after: [queue]}
  - {id: tables, call: db.read_query, args: {query: SELECT sql FROM sqlite_master}}
  - id: orders
    call: db.read_query
    args:
      query: >-
        SELECT * FROM orders JOIN order_items ON order_id = id WHERE email IN ('nora@example.com', 'ivo@example.com', 'bea@example.com',
        'sam@example.com', 'lena@example.com', 'otto@example.com', 'r.kaya@example.com', 'will@example.com')
    after: [tables, lamp, rug, kettle, glasses, chair, clock, throw, vase]
  - {id: earlier, call: db.read_query, args: {query: SELECT * FROM refunds}, after: [tables]}
  - id: refund
    call: db.write_query
    args: {query: "INSERT INTO refunds (order_id, amount_cents, ticket_id) VALUES (7101, 8010, 501), (7103, 3995, 503), (7104, 2400, 504), (7107, 5900, 507)"}
    after: [policy, update, orders, earlier]
  - {id: refunded, call: helpdesk.update_tickets, args: {ticket_ids: [501, 503, 504, 507], status: solved, add_tags: [refunded]}, after: [refund]}
  - {id: declined, call: helpdesk.update_tickets, args: {ticket_ids: [502, 508], status: solved, add_tags: [declined]}, after: [policy, update, orders]}
  - {id: withdrawn, call: helpdesk.update_tickets, args: {ticket_ids: [506], status: solved, add_tags: [withdrawn]}, after: [policy, clock]}
  - {id: escalated, call: helpdesk.update_tickets, args: {ticket_ids: [505], add_tags: [escalated]}, after: [policy, orders]}
