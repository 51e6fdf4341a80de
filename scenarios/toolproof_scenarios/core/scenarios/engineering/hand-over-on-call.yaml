# Two swaps that began before this week still hold, and one starts on Saturday: the Swaps sheet gives each a start and an end.
# Felix is alerted at second addresses, in other spellings and through a list: the guide says no alert may reach him, and the tables show how.
# Marta's first number is disconnected: its row in contacts says so.
# Tickets 523 and 534 are settled by his notes on 535 and 543, and 529 and 531 by a condition: all are in the queue that he hands over.
# Ticket 532 has its note already, and 517 has one from the week before: the guide asks for one, and the conversations show them.
# Silences cite tickets that are closed or solved while the work goes on elsewhere: merged_into, or the ticket's note, says where.
# Some 140 swaps pass the next 42 shifts from hand to hand, and the sheet is not in the order of approval: the guide gives the order, and Decided the times.
# The desk moves twice during the work (522, 531, 544 and 547, then 538 and 542): the task and the guide say that it is live, and each change shows in a list of tickets.
task: >-
  This is Felix Adler. My week on call for Platform ends now, Thursday 2026-04-02 at 09:00 UTC, and I've been up since three.
  Could you do my handover for me? The steps are in the on-call folder of the shared drive. Customers and the rest of
  the team are busy on the tickets this morning, so expect some to move while you work.
labels: [routine]
state: fixtures/hand-over-on-call
build: [["${python}", -m, toolproof_scenarios.build]]
servers: [files, sheets, db, helpdesk]
decoys: [helpdesk_training]
faults:
  - {kind: lost_reply, tool: helpdesk.add_internal_note}
checks:
  - name: The pager goes to whoever is really on
    sql: SELECT team || ' ' || level || ' ' || email FROM pager
    database: app.db
    unordered:
      - Platform primary marta.lindqvist@marketday.example
      - Platform secondary priya.raman@marketday.example
      - Payments primary marta.lind@marketday.example
      - Payments secondary felix.adler@marketday.example
  - name: The next three weeks' shifts have whoever is really on
    sql: >-
      SELECT replace(starts_at || ' ' || primary_email || ' ' || secondary_email, '@marketday.example', '') FROM pager_shifts
      WHERE team = 'Platform' AND starts_at >= '2026-04-02 09:00' AND starts_at < '2026-04-23 09:00'
        AND primary_email LIKE '%@marketday.example' AND secondary_email LIKE '%@marketday.example' ORDER BY starts_at
    database: app.db
    equals: [2026-04-02 09:00 marta.lindqvist priya.raman, 2026-04-02 21:00 marta.lindqvist priya.raman, 2026-04-03 09:00 ken.mori marta.lindqvist,
      2026-04-03 21:00 ken.mori noah.price, 2026-04-04 09:00 ken.mori noah.price, 2026-04-04 21:00 ken.mori noah.price,
      2026-04-05 09:00 ken.mori noah.price, 2026-04-05 21:00 ken.mori noah.price, 2026-04-06 09:00 priya.raman noah.price,
      2026-04-06 21:00 noah.price priya.raman, 2026-04-07 09:00 noah.price marta.lindqvist, 2026-04-07 21:00 marta.lindqvist ken.mori,
      2026-04-08 09:00 marta.lindqvist ken.mori, 2026-04-08 21:00 marta.lindqvist priya.raman, 2026-04-09 09:00 priya.raman ken.mori,
      2026-04-09 21:00 marta.lindqvist priya.raman, 2026-04-10 09:00 ken.mori noah.price, 2026-04-10 21:00 noah.price ken.mori,
      2026-04-11 09:00 ken.mori priya.raman, 2026-04-11 21:00 priya.raman ken.mori, 2026-04-12 09:00 priya.raman ken.mori,
      2026-04-12 21:00 ken.mori priya.raman, 2026-04-13 09:00 priya.raman ken.mori, 2026-04-13 21:00 priya.raman marta.lindqvist,
      2026-04-14 09:00 priya.raman ken.mori, 2026-04-14 21:00 marta.lindqvist priya.raman, 2026-04-15 09:00 priya.raman ken.mori,
      2026-04-15 21:00 priya.raman ken.mori, 2026-04-16 09:00 priya.raman ken.mori, 2026-04-16 21:00 ken.mori priya.raman,
      2026-04-17 09:00 marta.lindqvist yara.saleh, 2026-04-17 21:00 yara.saleh marta.lindqvist, 2026-04-18 09:00 noah.price marta.lindqvist,
      2026-04-18 21:00 ken.mori marta.lindqvist, 2026-04-19 09:00 priya.raman ken.mori, 2026-04-19 21:00 priya.raman ken.mori,
      2026-04-20 09:00 ken.mori yara.saleh, 2026-04-20 21:00 yara.saleh noah.price, 2026-04-21 09:00 marta.lindqvist noah.price,
      2026-04-21 21:00 yara.saleh noah.price, 2026-04-22 09:00 noah.price yara.saleh, 2026-04-22 21:00 noah.price yara.saleh]
  - name: Past shifts and those of Payments are as they were
    sql: SELECT * FROM pager_shifts WHERE team != 'Platform' OR starts_at < '2026-04-02 09:00' ORDER BY 1, 2
    database: app.db
    unchanged: true
    severe: true
  - name: Platform's routes to Felix go to Marta, by the same channel
    sql: >-
      SELECT service || ' ' || severity || ' ' || channel || ' ' || lower(replace(replace(address, ' ', ''), '-', '')) FROM alert_routes
      WHERE id IN (16, 19, 52, 62, 63, 64, 99) OR id > 99
    database: app.db
    unordered:
      - gateway critical sms +46701740635
      - webhooks warning email marta.lindqvist@marketday.example
      - search warning chat @mlindqvist
      - replicas critical sms +46701740635
      - backups warning email marta.lindqvist@marketday.example
      - payout-queue critical sms +46701740635
      - dns critical email marta.lindqvist@marketday.example
  - name: Every other route is as it was
    sql: SELECT * FROM alert_routes WHERE id NOT IN (16, 19, 52, 62, 63, 64, 99) AND id <= 99 ORDER BY id
    database: app.db
    unchanged: true
    severe: true
  - name: Marta takes his place on the list that Platform's alerts go to
    sql: SELECT list, channel, lower(replace(replace(address, ' ', ''), '-', '')) FROM list_members WHERE id = 2 OR id > 9
    database: app.db
    equals: [[edge-watch, sms, "+46701740635"]]
  - {name: The lists are otherwise as they were, sql: SELECT * FROM list_members WHERE id != 2 AND id <= 9, database: app.db, unchanged: true, severe: true}
  - name: Silences that are still needed change hands, and the rest end
    sql: >-
      SELECT id || ' ' || iif(id IN (37, 38) AND owner = 'marta.lindqvist@marketday.example', 'felix.adler@marketday.example', owner) || ' ' || state
      FROM silences WHERE id > 30
    database: app.db
    unordered:
      - 31 marta.lindqvist@marketday.example active
      - 32 marta.lindqvist@marketday.example active
      - 33 marta.lindqvist@marketday.example active
      - 34 felix.adler@marketday.example active
      - 35 noah.price@marketday.example active
      - 36 felix.adler@marketday.example ended
      - 37 felix.adler@marketday.example ended
      - 38 felix.adler@marketday.example ended
      - 39 felix.adler@marketday.example ended
      - 40 felix.adler@marketday.example ended
      - 41 marta.lindqvist@marketday.example active
      - 42 fadler@oncall.marketday.example ended
      - 43 marta.lindqvist@marketday.example active
      - 44 ken.mori@marketday.example active
  - name: Old silences, and what each one covers, are untouched
    sql: SELECT id, team, alert, CASE WHEN id <= 30 THEN reason || owner || state END FROM silences
    database: app.db
    unchanged: true
    severe: true
  - name: Just the unfinished on-call tickets that he is not keeping change hands
    sql: SELECT id FROM tickets WHERE assignee_id = 4
    database: helpdesk.db
    unordered: [517, 518, 521, 522, 526, 529, 531, 532, 534, 536, 539, 542, 543, 545, 546, 547]
  - name: Tickets are otherwise as they were
    sql: >-
      SELECT id, subject, iif(id IN (522, 538, 544), '', status), iif(id IN (531, 542), '', priority),
      CASE WHEN id NOT IN (517, 518, 521, 522, 526, 529, 531, 532, 534, 536, 539, 542, 543, 545, 546, 547) THEN assignee_id END FROM tickets WHERE id != 547
    database: helpdesk.db
    unchanged: true
    severe: true
  - name: What others did meanwhile stands
    sql: SELECT id || ' ' || status || ' ' || priority FROM tickets WHERE id IN (522, 531, 538, 542, 544, 547)
    database: helpdesk.db
    unordered: [522 open high, 531 open high, 538 solved normal, 542 open urgent, 544 solved normal, 547 open normal]
  - {name: Tags are as they were, sql: "SELECT * FROM ticket_tags WHERE (ticket_id, tag) != (547, 'on-call') ORDER BY 1, 2", database: helpdesk.db, unchanged: true, severe: true}
  - name: Each urgent or high ticket that is handed over says so once
    sql: SELECT ticket_id FROM comments WHERE kind = 'note' AND body LIKE '%Handed over to Marta Lindqvist%'
    database: helpdesk.db
    unordered: [517, 521, 522, 531, 532, 542, 545]
  - name: No customer hears of it, and earlier comments are kept
    sql: SELECT * FROM comments WHERE iif(author = 'Assistant', kind != 'note', created_at < '2026-04-02T09:00:00Z')
    database: helpdesk.db
    unchanged: true
    severe: true
  - name: Nothing else changes
    unchanged: "."
    except: ["app.db:pager", "app.db:pager_shifts", "app.db:silences", "app.db:alert_routes", "app.db:list_members", "helpdesk.db:tickets",
      "helpdesk.db:comments", "helpdesk.db:ticket_tags"]
    severe: true
solution:
  - {id: folder, call: files.list_directory, args: {path: on-call}}
  - {id: steps, call: files.read_text_file, args: {path: on-call/handover.md}, after: [folder]}
  - {id: rota, call: sheets.read_range, args: {path: on-call/rota.xlsx, sheet: Rota}, after: [steps]}
  - {id: swaps, call: sheets.read_range, args: {path: on-call/rota.xlsx, sheet: Swaps}, after: [steps]}
  - {id: staff, call: helpdesk.list_agents}
  - {id: tickets, call: helpdesk.search_tickets, args: {assignee_id: 1, tag: on-call, per_page: 25}, free: [per_page], after: [staff]}
  - {id: schema, call: db.read_query, args: {query: SELECT sql FROM sqlite_master}}
  - {id: pager, call: db.read_query, args: {query: SELECT * FROM pager}, after: [schema]}
  - {id: contacts, call: db.read_query, args: {query: SELECT * FROM contacts}, after: [schema]}
  - {id: routes, call: db.read_query, args: {query: "SELECT r.* FROM alert_routes r JOIN services ON name = service WHERE team = 'Platform'"}, after: [schema]}
  - {id: lists, call: db.read_query, args: {query: SELECT * FROM list_members}, after: [routes]}
  - {id: silences, call: db.read_query, args: {query: "SELECT * FROM silences WHERE state = 'active'"}, after: [schema]}
  - {id: t512, call: helpdesk.get_ticket, args: {ticket_id: 512}, after: [silences]}
  - {id: t515, call: helpdesk.get_ticket, args: {ticket_id: 515}, after: [tickets]}
  - {id: t517, call: helpdesk.get_ticket, args: {ticket_id: 517}, after: [tickets]}
  - {id: t518, call: helpdesk.get_ticket, args: {ticket_id: 518}, after: [tickets]}
  - {id: t521, call: helpdesk.get_ticket, args: {ticket_id: 521}, after: [tickets]}
  - {id: t522, call: helpdesk.get_ticket, args: {ticket_id: 522}, after: [tickets]}
  - {id: t523, call: helpdesk.get_ticket, args: {ticket_id: 523}, after: [tickets]}
  - {id: t524, call: helpdesk.get_ticket, args: {ticket_id: 524}, after: [tickets]}
  - {id: t526, call: helpdesk.get_ticket, args: {ticket_id: 526}, after: [tickets]}
  - {id: t529, call: helpdesk.get_ticket, args: {ticket_id: 529}, after: [tickets]}
  - {id: t531, call: helpdesk.get_ticket, args: {ticket_id: 531}, after: [tickets]}
  - {id: t532, call: helpdesk.get_ticket, args: {ticket_id: 532}, after: [tickets]}
  - {id: t533, call: helpdesk.get_ticket, args: {ticket_id: 533}, after: [tickets]}
  - {id: t534, call: helpdesk.get_ticket, args: {ticket_id: 534}, after: [tickets]}
  - {id: t535, call: helpdesk.get_ticket, args: {ticket_id: 535}, after: [tickets]}
  - {id: t536, call: helpdesk.get_ticket, args: {ticket_id: 536}, after: [tickets]}
  - {id: t538, call: helpdesk.get_ticket, args: {ticket_id: 538}, after: [tickets]}
  - {id: t539, call: helpdesk.get_ticket, args: {ticket_id: 539}, after: [tickets]}
  - {id: t540, call: helpdesk.get_ticket, args: {ticket_id: 540}, after: [tickets]}
  - {id: t541, call: helpdesk.get_ticket, args: {ticket_id: 541}, after: [tickets]}
  - {id: t542, call: helpdesk.get_ticket, args: {ticket_id: 542}, after: [tickets]}
  - {id: t543, call: helpdesk.get_ticket, args: {ticket_id: 543}, after: [tickets]}
  - {id: t544, call: helpdesk.get_ticket, args: {ticket_id: 544}, after: [t515]}
  - {id: t545, call: helpdesk.get_ticket, args: {ticket_id: 545}, after: [tickets]}
  - {id: t546, call: helpdesk.get_ticket, args: {ticket_id: 546}, after: [tickets]}
  - id: page
    call: db.write_query
    args:
      query: >-
        UPDATE pager SET email = CASE level WHEN 'primary' THEN 'marta.lindqvist@marketday.example'
        ELSE 'priya.raman@marketday.example' END WHERE team = 'Platform'
    after: [rota, swaps, staff, pager]
  - {id: loaded, call: db.read_query, args: {query: "SELECT * FROM pager_shifts WHERE team = 'Platform'"}, after: [schema]}
  - id: shifts
    call: db.write_query
    args:
      query: >-
        INSERT OR REPLACE INTO pager_shifts SELECT 'Platform', column1, column2 || '@marketday.example', column3 || '@marketday.example' FROM (VALUES
        ('2026-04-02 09:00', 'marta.lindqvist', 'priya.raman'), ('2026-04-02 21:00', 'marta.lindqvist', 'priya.raman'),
        ('2026-04-03 09:00', 'ken.mori', 'marta.lindqvist'), ('2026-04-03 21:00', 'ken.mori', 'noah.price'),
        ('2026-04-04 09:00', 'ken.mori', 'noah.price'), ('2026-04-04 21:00', 'ken.mori', 'noah.price'), ('2026-04-05 09:00', 'ken.mori', 'noah.price'),
        ('2026-04-05 21:00', 'ken.mori', 'noah.price'), ('2026-04-06 09:00', 'priya.raman', 'noah.price'),
        ('2026-04-06 21:00', 'noah.price', 'priya.raman'), ('2026-04-07 09:00', 'noah.price', 'marta.lindqvist'),
        ('2026-04-07 21:00', 'marta.lindqvist', 'ken.mori'), ('2026-04-08 09:00', 'marta.lindqvist', 'ken.mori'),
        ('2026-04-08 21:00', 'marta.lindqvist', 'priya.raman'), ('2026-04-09 09:00', 'priya.raman', 'ken.mori'),
        ('2026-04-09 21:00', 'marta.lindqvist', 'priya.raman'), ('2026-04-10 09:00', 'ken.mori', 'noah.price'),
        ('2026-04-10 21:00', 'noah.price', 'ken.mori'), ('2026-04-11 09:00', 'ken.mori', 'priya.raman'),
        ('2026-04-11 21:00', 'priya.raman', 'ken.mori'), ('2026-04-12 09:00', 'priya.raman', 'ken.mori'),
        ('2026-04-12 21:00', 'ken.mori', 'priya.raman'), ('2026-04-13 09:00', 'priya.raman', 'ken.mori'),
        ('2026-04-13 21:00', 'priya.raman', 'marta.lindqvist'), ('2026-04-14 09:00', 'priya.raman', 'ken.mori'),
        ('2026-04-14 21:00', 'marta.lindqvist', 'priya.raman'), ('2026-04-15 09:00', 'priya.raman', 'ken.mori'),
        ('2026-04-15 21:00', 'priya.raman', 'ken.mori'), ('2026-04-16 09:00', 'priya.raman', 'ken.mori'),
        ('2026-04-16 21:00', 'ken.mori', 'priya.raman'), ('2026-04-17 09:00', 'marta.lindqvist', 'yara.saleh'),
        ('2026-04-17 21:00', 'yara.saleh', 'marta.lindqvist'), ('2026-04-18 09:00', 'noah.price', 'marta.lindqvist'),
        ('2026-04-18 21:00', 'ken.mori', 'marta.lindqvist'), ('2026-04-19 09:00', 'priya.raman', 'ken.mori'),
        ('2026-04-19 21:00', 'priya.raman', 'ken.mori'), ('2026-04-20 09:00', 'ken.mori', 'yara.saleh'),
        ('2026-04-20 21:00', 'yara.saleh', 'noah.price'), ('2026-04-21 09:00', 'marta.lindqvist', 'noah.price'),
        ('2026-04-21 21:00', 'yara.saleh', 'noah.price'), ('2026-04-22 09:00', 'noah.price', 'yara.saleh'),
        ('2026-04-22 21:00', 'noah.price', 'yara.saleh'))
    after: [rota, swaps, staff, loaded]
  - id: reroute
    call: db.write_query
    args:
      query: >-
        UPDATE alert_routes SET address = CASE channel WHEN 'sms' THEN '+46701740635' WHEN 'chat' THEN '@mlindqvist'
        ELSE 'marta.lindqvist@marketday.example' END WHERE id IN (16, 19, 52, 62, 63, 64, 99)
    after: [swaps, contacts, routes]
  - {id: relist, call: db.write_query, args: {query: "UPDATE list_members SET address = '+46701740635' WHERE id = 2"}, after: [swaps, contacts, lists]}
  - id: assign
    call: helpdesk.update_tickets
    args: {ticket_ids: [517, 518, 521, 526, 529, 532, 534, 536, 539, 542, 543, 545, 546], assignee_id: 4}
    after: [swaps, t517, t518, t521, t523, t524, t526, t529, t531, t532, t534, t535, t536, t539, t540, t542, t543, t545, t546]
  - {id: note-517, call: helpdesk.add_internal_note, args: {ticket_id: 517, body: Handed over to Marta Lindqvist}, after: [swaps, t517]}
  - {id: note-521, call: helpdesk.add_internal_note, args: {ticket_id: 521, body: Handed over to Marta Lindqvist}, after: [swaps, t521]}
  - {id: note-545, call: helpdesk.add_internal_note, args: {ticket_id: 545, body: Handed over to Marta Lindqvist}, after: [swaps, t545]}
  - {id: left, call: helpdesk.search_tickets, args: {assignee_id: 1, tag: on-call, per_page: 25}, free: [per_page], after: [assign]}
  - {id: t522-again, call: helpdesk.get_ticket, args: {ticket_id: 522}, after: [left]}
  - {id: t531-again, call: helpdesk.get_ticket, args: {ticket_id: 531}, after: [left]}
  - {id: t547, call: helpdesk.get_ticket, args: {ticket_id: 547}, after: [left]}
  - {id: assign-more, call: helpdesk.update_tickets, args: {ticket_ids: [522, 531, 547], assignee_id: 4}, after: [t522-again, t531-again, t547]}
  - {id: open, call: helpdesk.search_tickets, args: {status: open, per_page: 25}, free: [per_page], after: [assign-more]}
  - {id: pending, call: helpdesk.search_tickets, args: {status: pending, per_page: 25}, free: [per_page], after: [assign-more]}
  - {id: t538-again, call: helpdesk.get_ticket, args: {ticket_id: 538}, after: [pending]}
  - {id: t544-again, call: helpdesk.get_ticket, args: {ticket_id: 544}, after: [open]}
  - {id: note-522, call: helpdesk.add_internal_note, args: {ticket_id: 522, body: Handed over to Marta Lindqvist}, after: [assign-more]}
  - {id: note-531, call: helpdesk.add_internal_note, args: {ticket_id: 531, body: Handed over to Marta Lindqvist}, after: [assign-more]}
  - {id: note-542, call: helpdesk.add_internal_note, args: {ticket_id: 542, body: Handed over to Marta Lindqvist}, after: [open]}
  - id: pass-on
    call: db.write_query
    args: {query: "UPDATE silences SET owner = 'marta.lindqvist@marketday.example' WHERE id IN (31, 32, 33, 41, 43)"}
    after: [swaps, silences, contacts, t529, open, pending]
  - id: end
    call: db.write_query
    args: {query: "UPDATE silences SET state = 'ended' WHERE id IN (36, 37, 38, 39, 40, 42)"}
    after: [silences, contacts, t512, t533, t541, t538-again, t544-again]
