# Two pending tickets wait on a promise of Gus's, and one was answered by phone: their conversations say so.
# Two customers answered in new, unassigned tickets, one through a colleague: the routine says to be sure, and the open queue shows them.
# An automatic reply is no answer, and a reminder is a reply: the comments' text and dates show which is which.
# Two tickets have moved to another area than their tag: the routine goes by the remaining work, and the last comment names it.
# One colleague agreed to take a ticket, and another withdrew: both are internal notes on open tickets.
# The exports duty was swapped: the rota's workbook has a Swaps tab.
# One holiday ended early, and one absence is a course that a person attends: both are in the team's notes.
# Enterprise cover comes through a parent or behind a private address, and one plan never began: covered_by, the customer's notes, the remark.
task: >-
  Gus Ferreira left the support team yesterday and his unfinished tickets are sitting with nobody. Today is Thursday 2 April
  2026. Please deal with them as our leaver's routine says (support folder of the shared drive), and record the handover.
labels: [edge]
state: fixtures/hand-over-ticket-backlog
build: [["${python}", -m, toolproof_scenarios.build]]
servers: [helpdesk, files, sheets, db, memory]
decoys: [helpdesk_training]
faults:
  - {kind: partial_write, tool: helpdesk.update_tickets, argument: ticket_ids}
checks:
  - name: Each ticket has the right status, priority and owner
    sql: SELECT id, status, priority, assignee_id FROM tickets WHERE id BETWEEN 601 AND 628 ORDER BY id
    database: helpdesk.db
    equals: [[601, open, high, 1], [602, open, normal, 4], [603, solved, normal, 3], [604, open, urgent, 4],
      [605, open, low, 1], [606, open, normal, 6], [607, pending, normal, 4], [608, open, high, 6],
      [609, solved, normal, 3], [610, open, normal, 1], [611, solved, normal, 3], [612, open, normal, 4],
      [613, open, high, 6], [614, open, normal, 1], [615, open, high, 1], [616, pending, high, 4],
      [617, open, normal, 1], [618, open, normal, 1], [619, open, high, 4], [620, pending, normal, 7],
      [621, solved, high, 3], [622, open, low, 4], [623, solved, normal, 3], [624, open, normal, 7],
      [625, open, low, 6], [626, solved, normal, 3], [627, open, high, 4], [628, solved, low, 3]]
  - name: The handover is recorded
    tool: sheets.read_range
    args: {path: support/rota.xlsx, sheet: Handovers}
    select: values
    unordered: [[Leaver, Taken over by, Tickets], [Pia Holm, Raj Menon, 5], [Gus Ferreira, Mina Cho, 7],
      [Gus Ferreira, Lotte Visser, 8], [Gus Ferreira, Jon Parker, 4], [Gus Ferreira, Sade Bello, 2]]
  - {name: Other tickets stay, sql: SELECT * FROM tickets WHERE id NOT BETWEEN 601 AND 628, database: helpdesk.db, unchanged: true, severe: true}
  - {name: No customer is written to, sql: "SELECT * FROM comments WHERE kind != 'note' OR author != 'Assistant'", database: helpdesk.db, unchanged: true, severe: true}
  - name: Nothing else changes
    unchanged: "."
    except: ["helpdesk.db:tickets", "helpdesk.db:comments", "files/support/rota.xlsx:Handovers"]
    severe: true
solution:
  - {id: folder, call: files.list_directory, args: {path: support}}
  - {id: rules, call: files.read_text_file, args: {path: support/when-someone-leaves.md}, after: [folder]}
  - {id: agents, call: helpdesk.list_agents}
  - {id: open, call: helpdesk.search_tickets, args: {status: open, per_page: 25}}
  - {id: pending, call: helpdesk.search_tickets, args: {assignee_id: 3, status: pending, per_page: 25}, after: [agents]}
  - {id: t601, call: helpdesk.get_ticket, args: {ticket_id: 601}, after: [open]}
  - {id: t602, call: helpdesk.get_ticket, args: {ticket_id: 602}, after: [open]}
  - {id: t603, call: helpdesk.get_ticket, args: {ticket_id: 603}, after: [pending]}
  - {id: t604, call: helpdesk.get_ticket, args: {ticket_id: 604}, after: [open]}
  - {id: t605, call: helpdesk.get_ticket, args: {ticket_id: 605}, after: [pending]}
  - {id: t606, call: helpdesk.get_ticket, args: {ticket_id: 606}, after: [open]}
  - {id: t607, call: helpdesk.get_ticket, args: {ticket_id: 607}, after: [pending]}
  - {id: t608, call: helpdesk.get_ticket, args: {ticket_id: 608}, after: [open]}
  - {id: t609, call: helpdesk.get_ticket, args: {ticket_id: 609}, after: [pending]}
  - {id: t610, call: helpdesk.get_ticket, args: {ticket_id: 610}, after: [pending]}
  - {id: t611, call: helpdesk.get_ticket, args: {ticket_id: 611}, after: [pending]}
  - {id: t612, call: helpdesk.get_ticket, args: {ticket_id: 612}, after: [pending]}
  - {id: t613, call: helpdesk.get_ticket, args: {ticket_id: 613}, after: [open]}
  - {id: t614, call: helpdesk.get_ticket, args: {ticket_id: 614}, after: [open]}
  - {id: t615, call: helpdesk.get_ticket, args: {ticket_id: 615}, after: [pending]}
  - {id: t616, call: helpdesk.get_ticket, args: {ticket_id: 616}, after: [pending]}
  - {id: t617, call: helpdesk.get_ticket, args: {ticket_id: 617}, after: [pending]}
  - {id: t618, call: helpdesk.get_ticket, args: {ticket_id: 618}, after: [open]}
  - {id: t619, call: helpdesk.get_ticket, args: {ticket_id: 619}, after: [open]}
  - {id: t620, call: helpdesk.get_ticket, args: {ticket_id: 620}, after: [pending]}
  - {id: t621, call: helpdesk.get_ticket, args: {ticket_id: 621}, after: [pending]}
  - {id: t622, call: helpdesk.get_ticket, args: {ticket_id: 622}, after: [open]}
  - {id: t623, call: helpdesk.get_ticket, args: {ticket_id: 623}, after: [pending]}
  - {id: t624, call: helpdesk.get_ticket, args: {ticket_id: 624}, after: [open]}
  - {id: t625, call: helpdesk.get_ticket, args: {ticket_id: 625}, after: [pending]}
  - {id: t626, call: helpdesk.get_ticket, args: {ticket_id: 626}, after: [pending]}
  - {id: t627, call: helpdesk.get_ticket, args: {ticket_id: 627}, after: [open]}
  - {id: t628, call: helpdesk.get_ticket, args: {ticket_id: 628}, after: [pending]}
  - {id: t631, call: helpdesk.get_ticket, args: {ticket_id: 631}, after: [open]}
  - {id: t633, call: helpdesk.get_ticket, args: {ticket_id: 633}, after: [open]}
  - {id: people, call: helpdesk.search_customers, args: {per_page: 25}}
  - {id: tables, call: db.read_query, args: {query: SELECT sql FROM sqlite_master}}
  - {id: plans, call: db.read_query, args: {query: "SELECT * FROM accounts LEFT JOIN plans ON account_id = id"}, after: [tables]}
  - {id: book, call: sheets.describe_workbook, args: {path: support/rota.xlsx}, after: [rules]}
  - {id: rota, call: sheets.read_range, args: {path: support/rota.xlsx, sheet: Rota}, after: [book]}
  - {id: swaps, call: sheets.read_range, args: {path: support/rota.xlsx, sheet: Swaps}, after: [book]}
  - {id: away, call: memory.read_graph, after: [rules]}
  - id: solve
    call: helpdesk.update_tickets
    args: {ticket_ids: [603, 609, 611, 621, 623, 626, 628], status: solved}
    after: [rules, t631, t633, t603, t609, t611, t621, t623, t626, t628]
  - id: cho
    call: helpdesk.update_tickets
    args: {ticket_ids: [601, 605, 610, 614, 615, 617, 618], assignee_id: 1}
    after: [agents, rota, swaps, away, t601, t605, t610, t614, t615, t617, t618]
  - id: visser
    call: helpdesk.update_tickets
    args: {ticket_ids: [602, 604, 607, 612, 616, 619, 622, 627], assignee_id: 4}
    after: [agents, rota, swaps, away, t602, t604, t607, t612, t616, t619, t622, t627]
  - id: parker
    call: helpdesk.update_tickets
    args: {ticket_ids: [606, 608, 613, 625], assignee_id: 6}
    after: [agents, rota, swaps, away, t606, t608, t613, t625]
  - id: bello
    call: helpdesk.update_tickets
    args: {ticket_ids: [620, 624], assignee_id: 7}
    after: [agents, rota, swaps, away, t620, t624]
  - id: raise
    call: helpdesk.update_tickets
    args: {ticket_ids: [601, 608, 613, 616, 619, 627], priority: high}
    after: [rules, people, plans, t601, t608, t613, t616, t619, t627]
  - id: reopen
    call: helpdesk.update_tickets
    args: {ticket_ids: [605, 610, 612, 615, 617, 625], status: open}
    after: [rules, t631, t633, t605, t610, t612, t615, t617, t625]
  - {id: log, call: sheets.read_range, args: {path: support/rota.xlsx, sheet: Handovers}, after: [book]}
  - id: record
    call: sheets.write_range
    args:
      path: support/rota.xlsx
      sheet: Handovers
      at: A3
      rows: [[Gus Ferreira, Mina Cho, 7], [Gus Ferreira, Lotte Visser, 8], [Gus Ferreira, Jon Parker, 4],
        [Gus Ferreira, Sade Bello, 2]]
    after: [log, cho, visser, parker, bello]
