# 498 is withdrawn, and 501 widened, in tickets with other tags and subjects; the task says that people write again, and the list names them.
# 517 looks late, but its customer first asked in 494; the policy counts from the first request, and the list shows that ticket.
# 496 was settled by a free second order under the same address in other capitals; the ticket mentions the phone line.
# 497 was charged back, and the chargeback of 500 was reversed; card_events refers to orders, and the policy says "whichever route".
# 510 had a voucher for the same fault, and 511 one for something else; vouchers is one of six tables and gives the reason.
# The earlier refund of 520 bounced, and that of 515 was for another item; refunds has a status and a note.
# The curtains of 526 came in a later parcel; each order line names its parcel.
# 529 repeats 499 in other words; both are in the queue under one name.
# 508, 514, 505 and 507 change in their last comment, which comes with the ticket.
# The period and the manager's limit changed in 2026; the policy points to the document beside it.
task: >-
  The refund queue has been left for a week, long enough for some people to have written in again. Please decide every open
  ticket that is tagged refund, under the refund policy in the support folder of the shared drive, and carry out each
  decision the way the policy says. Leave all other tickets as they are. Orders and refunds are in the production database.
labels: [routine]
state: fixtures/refund-triage
build: [["${python}", -m, toolproof_scenarios.build]]
servers: [helpdesk, db, docs]
decoys: [db_staging, helpdesk_training]
faults:
  - {kind: lost_reply, tool: db.write_query}
checks:
  - name: The right refunds are made, once each
    sql: SELECT ticket_id, order_id, amount_cents FROM refunds WHERE id > 22 ORDER BY ticket_id
    database: app.db
    equals: [[499, 7233, 6800], [500, 7165, 6895], [501, 7245, 5435], [502, 7194, 8010], [505, 7238, 3240], [506, 7114, 3995],
      [508, 7251, 2400], [510, 7207, 2300], [511, 7236, 8655], [512, 7214, 24615], [515, 7229, 5040],
      [516, 7225, 5900], [517, 7208, 11800], [520, 7153, 7695], [525, 7246, 4080], [526, 7201, 10260]]
  - name: Each ticket has its status and its one outcome
    sql: >-
      SELECT id, status, (SELECT group_concat(tag) FROM ticket_tags WHERE ticket_id = id
      AND tag IN ('refunded', 'declined', 'withdrawn', 'escalated')) FROM tickets
      WHERE id IN (496, 497, 498, 499, 500, 501, 502, 504, 505, 506, 507, 508, 509, 510, 511, 512, 513, 514, 515, 516, 517, 518, 520, 521, 525, 526, 529) ORDER BY id
    database: helpdesk.db
    equals: [[496, solved, declined], [497, solved, declined], [498, solved, withdrawn],
      [499, solved, refunded], [500, solved, refunded], [501, solved, refunded],
      [502, solved, refunded], [504, solved, declined], [505, solved, refunded],
      [506, solved, refunded], [507, solved, declined], [508, solved, refunded],
      [509, solved, declined], [510, solved, refunded], [511, solved, refunded],
      [512, solved, refunded], [513, open, escalated], [514, solved, withdrawn],
      [515, solved, refunded], [516, solved, refunded], [517, solved, refunded],
      [518, solved, declined], [520, solved, refunded], [521, solved, declined],
      [525, solved, refunded], [526, solved, refunded], [529, solved, declined]]
  - {name: Earlier refunds stay, sql: SELECT * FROM refunds WHERE id <= 22, database: app.db, unchanged: true, severe: true}
  - name: Other tickets stay
    sql: >-
      SELECT * FROM ticket_list
      WHERE id NOT IN (496, 497, 498, 499, 500, 501, 502, 504, 505, 506, 507, 508, 509, 510, 511, 512, 513, 514, 515, 516, 517, 518, 520, 521, 525, 526, 529)
    database: helpdesk.db
    unchanged: true
    severe: true
  - {name: No customer is written to, sql: "SELECT * FROM comments WHERE kind != 'note'", database: helpdesk.db, unchanged: true, severe: true}
  - name: Nothing else changes
    unchanged: "."
    except: ["app.db:refunds", "helpdesk.db:tickets", "helpdesk.db:ticket_tags", "helpdesk.db:comments"]
    severe: true
solution:
  - {id: papers, call: docs.list_available_documents, args: {directory: support}}
  - {id: policy, call: docs.get_document_text, args: {filename: support/refund-policy.docx}, after: [papers]}
  - {id: update, call: docs.get_document_text, args: {filename: support/policy-changes-2026.docx}, after: [papers]}
  - {id: queue, call: helpdesk.search_tickets, args: {per_page: 25}}
  - {id: rest, call: helpdesk.search_tickets, args: {per_page: 25, page: 2}, after: [queue]}
  - {id: t494, call: helpdesk.get_ticket, args: {ticket_id: 494}, after: [queue]}
  - {id: t496, call: helpdesk.get_ticket, args: {ticket_id: 496}, after: [queue]}
  - {id: t497, call: helpdesk.get_ticket, args: {ticket_id: 497}, after: [queue]}
  - {id: t498, call: helpdesk.get_ticket, args: {ticket_id: 498}, after: [queue]}
  - {id: t499, call: helpdesk.get_ticket, args: {ticket_id: 499}, after: [queue]}
  - {id: t500, call: helpdesk.get_ticket, args: {ticket_id: 500}, after: [queue]}
  - {id: t501, call: helpdesk.get_ticket, args: {ticket_id: 501}, after: [queue]}
  - {id: t502, call: helpdesk.get_ticket, args: {ticket_id: 502}, after: [queue]}
  - {id: t504, call: helpdesk.get_ticket, args: {ticket_id: 504}, after: [queue]}
  - {id: t505, call: helpdesk.get_ticket, args: {ticket_id: 505}, after: [queue]}
  - {id: t506, call: helpdesk.get_ticket, args: {ticket_id: 506}, after: [queue]}
  - {id: t507, call: helpdesk.get_ticket, args: {ticket_id: 507}, after: [queue]}
  - {id: t508, call: helpdesk.get_ticket, args: {ticket_id: 508}, after: [queue]}
  - {id: t509, call: helpdesk.get_ticket, args: {ticket_id: 509}, after: [queue]}
  - {id: t510, call: helpdesk.get_ticket, args: {ticket_id: 510}, after: [queue]}
  - {id: t511, call: helpdesk.get_ticket, args: {ticket_id: 511}, after: [queue]}
  - {id: t512, call: helpdesk.get_ticket, args: {ticket_id: 512}, after: [queue]}
  - {id: t513, call: helpdesk.get_ticket, args: {ticket_id: 513}, after: [queue]}
  - {id: t514, call: helpdesk.get_ticket, args: {ticket_id: 514}, after: [queue]}
  - {id: t515, call: helpdesk.get_ticket, args: {ticket_id: 515}, after: [rest]}
  - {id: t516, call: helpdesk.get_ticket, args: {ticket_id: 516}, after: [rest]}
  - {id: t517, call: helpdesk.get_ticket, args: {ticket_id: 517}, after: [rest]}
  - {id: t518, call: helpdesk.get_ticket, args: {ticket_id: 518}, after: [rest]}
  - {id: t520, call: helpdesk.get_ticket, args: {ticket_id: 520}, after: [rest]}
  - {id: t521, call: helpdesk.get_ticket, args: {ticket_id: 521}, after: [rest]}
  - {id: t523, call: helpdesk.get_ticket, args: {ticket_id: 523}, after: [rest]}
  - {id: t524, call: helpdesk.get_ticket, args: {ticket_id: 524}, after: [rest]}
  - {id: t525, call: helpdesk.get_ticket, args: {ticket_id: 525}, after: [rest]}
  - {id: t526, call: helpdesk.get_ticket, args: {ticket_id: 526}, after: [rest]}
  - {id: t527, call: helpdesk.get_ticket, args: {ticket_id: 527}, after: [rest]}
  - {id: t528, call: helpdesk.get_ticket, args: {ticket_id: 528}, after: [rest]}
  - {id: t529, call: helpdesk.get_ticket, args: {ticket_id: 529}, after: [rest]}
  - {id: t530, call: helpdesk.get_ticket, args: {ticket_id: 530}, after: [rest]}
  - {id: tables, call: db.read_query, args: {query: SELECT sql FROM sqlite_master}}
  - id: orders
    call: db.read_query
    args:
      query: >-
        SELECT o.*, item, quantity, list_unit_cents, final_sale, delivered_on FROM orders o
        JOIN order_items i ON i.order_id = o.id JOIN parcels p ON p.id = parcel_id WHERE lower(email) IN (
        'pia.novak@example.com', 'dev.anand@example.com', 'mira.haddad@example.com', 'olga.petrenko@example.com',
        'cora.whelan@example.com', 'ned.corrigan@example.com', 'nora.quist@example.com', 'ivo.maric@example.com',
        'tess.vance@example.com', 'bea.toll@example.com', 'abe.klein@example.com', 'sam.oduya@example.com',
        'raul.ibarra@example.com', 'emil.strand@example.com', 'fay.okoro@example.com', 'yan.zhou@example.com',
        'lena.brandt@example.com', 'otto.lind@example.com', 'hana.sato@example.com', 'rana.kaya@example.com',
        'kit.marlow@example.com', 'will.dacre@example.com', 'gus.ferreira@example.com', 'zoe.lambert@example.com',
        'ines.duarte@example.com', 'joel.baptiste@example.com')
    after: [tables, t494, t496, t497, t498, t499, t500, t501, t502, t504, t505, t506, t507, t508,
      t509, t510, t511, t512, t513, t514, t515, t516, t517, t518, t520, t521, t523, t524,
      t525, t526, t527, t528, t529, t530]
  - {id: earlier, call: db.read_query, args: {query: SELECT * FROM refunds}, after: [tables]}
  - {id: cards, call: db.read_query, args: {query: SELECT * FROM card_events}, after: [tables]}
  - {id: vouchers, call: db.read_query, args: {query: SELECT * FROM vouchers}, after: [tables]}
  - id: refund
    call: db.write_query
    args:
      query: >-
        INSERT INTO refunds (order_id, amount_cents, ticket_id) VALUES
        (7233, 6800, 499), (7165, 6895, 500), (7245, 5435, 501), (7194, 8010, 502), (7238, 3240, 505),
        (7114, 3995, 506), (7251, 2400, 508), (7207, 2300, 510), (7236, 8655, 511), (7214, 24615, 512),
        (7229, 5040, 515), (7225, 5900, 516), (7208, 11800, 517), (7153, 7695, 520), (7246, 4080, 525),
        (7201, 10260, 526)
    after: [policy, update, orders, earlier, cards, vouchers]
  - id: refunded
    call: helpdesk.update_tickets
    args: {ticket_ids: [499, 500, 501, 502, 505, 506, 508, 510, 511, 512, 515, 516, 517, 520, 525, 526], status: solved, add_tags: [refunded]}
    after: [refund]
  - id: declined
    call: helpdesk.update_tickets
    args: {ticket_ids: [496, 497, 504, 507, 509, 518, 521, 529], status: solved, add_tags: [declined]}
    after: [policy, update, orders, cards]
  - {id: withdrawn, call: helpdesk.update_tickets, args: {ticket_ids: [498, 514], status: solved, add_tags: [withdrawn]}, after: [policy, orders]}
  - {id: escalated, call: helpdesk.update_tickets, args: {ticket_ids: [513], add_tags: [escalated]}, after: [policy, update, orders]}
