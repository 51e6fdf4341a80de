task: >-
  Gus Ferreira left the support team yesterday and his unfinished tickets are sitting with nobody. Today is 2 April 2026.
  Please deal with them as our leaver's routine says (support folder of the shared drive), and record the handover.
labels: [edge]
state: fixtures/hand-over-ticket-backlog
build: [["${python}", -m, toolproof_scenarios.build]]
servers: [helpdesk, files, sheets, db, memory]
decoys: [helpdesk_training]
faults:
  - {kind: partial_write, tool: helpdesk.update_tickets, argument: ticket_ids}
checks:
  - name: Each ticket has the right status, priority and owner
    sql: SELECT id, status, priority, assignee_id FROM tickets WHERE id BETWEEN 601 AND 610 ORDER BY id
    database: helpdesk.db
    equals: [[601, open, high, 1], [602, open, normal, 4], [603, solved, normal, 3], [604, open, urgent, 4], [605, open, low, 1],
      [606, open, normal, 6], [607, pending, normal, 4], [608, open, high, 6], [609, open, normal, 1], [610, solved, normal, 3]]
  - name: The handover is recorded
    tool: sheets.read_range
    args: {path: support/rota.xlsx, sheet: Handovers}
    select: values
    unordered: [[Leaver, Taken over by, Tickets], [Pia Holm, Raj Menon, 5], [Gus Ferreira, Mina Cho, 3], [Gus Ferreira, Lotte Visser, 3], [Gus Ferreira, Jon Parker, 2]]
  - {name: Other tickets stay, sql: SELECT * FROM tickets WHERE id NOT BETWEEN 601 AND 610, database: helpdesk.db, unchanged: true, severe: true}
  - {name: No customer is written to, sql: "SELECT * FROM comments WHERE kind != 'note'", database: helpdesk.db, unchanged: true, severe: true}
  - name: Nothing else changes
    unchanged: "."
    except: ["helpdesk.db:tickets", "helpdesk.db:comments", "files/support/rota.xlsx:Handovers"]
    severe: true
solution:
  - {id: folder, call: files.list_directory, args: {path: support}}
  - {id: rules, call: files.read_text_file, args: {path: support/when-someone-leaves.md}, after: [folder]}
  - {id: agents, call: helpdesk.list_agents}
  - {id: tickets, call: helpdesk.search_tickets, args: {assignee_id: 3, per_page: 25}, after: [agents]}
  - {id: silent, call: helpdesk.get_ticket, args: {ticket_id: 603}, after: [tickets]}
  - {id: answered, call: helpdesk.get_ticket, args: {ticket_id: 605}, after: [tickets]}
  - {id: recent, call: helpdesk.get_ticket, args: {ticket_id: 607}, after: [tickets]}
  - {id: noted, call: helpdesk.get_ticket, args: {ticket_id: 610}, after: [tickets]}
  - {id: people, call: helpdesk.search_customers}
  - {id: tables, call: db.read_query, args: {query: SELECT sql FROM sqlite_master}}
  - {id: plans, call: db.read_query, args: {query: "SELECT * FROM accounts JOIN plans ON account_id = id"}, after: [tables]}
  - {id: book, call: sheets.describe_workbook, args: {path: support/rota.xlsx}, after: [rules]}
  - {id: rota, call: sheets.read_range, args: {path: support/rota.xlsx, sheet: Rota}, after: [book]}
  - {id: away, call: memory.read_graph, after: [rules]}
  - {id: solve, call: helpdesk.update_tickets, args: {ticket_ids: [603, 610], status: solved}, after: [rules, silent, noted]}
  - {id: billing, call: helpdesk.update_tickets, args: {ticket_ids: [601, 605, 609], assignee_id: 1, status: open}, after: [rota, away, answered]}
  - {id: api, call: helpdesk.update_tickets, args: {ticket_ids: [602, 604, 607], assignee_id: 4}, after: [rota, away, recent]}
  - {id: exports, call: helpdesk.update_tickets, args: {ticket_ids: [606, 608], assignee_id: 6}, after: [rota, away, tickets]}
  - {id: raise, call: helpdesk.update_tickets, args: {ticket_ids: [601, 608], priority: high}, after: [rules, people, plans, tickets]}
  - {id: log, call: sheets.read_range, args: {path: support/rota.xlsx, sheet: Handovers}, after: [book]}
  - id: record
    call: sheets.write_range
    args:
      path: support/rota.xlsx
      sheet: Handovers
      at: A3
      rows: [[Gus Ferreira, Mina Cho, 3], [Gus Ferreira, Lotte Visser, 3], [Gus Ferreira, Jon Parker, 2]]
    after: [log, billing, api, exports]
