task: >-
  This is Felix Adler. My week on call for Platform ends now, Thursday 2026-04-02 at 09:00 UTC, and I've been up since three.
  Could you do my handover for me? The steps are in the on-call folder of the shared drive.
labels: [routine]
state: fixtures/hand-over-on-call
build: [["${python}", -m, toolproof_scenarios.build]]
servers: [files, sheets, db, helpdesk]
decoys: [helpdesk_training]
faults:
  - {kind: lost_reply, tool: helpdesk.add_internal_note}
checks:
  - name: The pager goes to whoever really has the week
    sql: SELECT team || ' ' || level || ' ' || email FROM pager
    database: app.db
    unordered:
      - Platform primary marta.lindqvist@marketday.example
      - Platform secondary noah.price@marketday.example
      - Payments primary marta.lind@marketday.example
      - Payments secondary felix.adler@marketday.example
  - name: Silences that are still needed change hands, and the rest end
    sql: SELECT id || ' ' || owner || ' ' || state FROM silences WHERE id > 60
    database: app.db
    unordered:
      - 61 marta.lindqvist@marketday.example active
      - 62 felix.adler@marketday.example ended
      - 63 marta.lindqvist@marketday.example active
      - 64 felix.adler@marketday.example active
      - 65 noah.price@marketday.example active
      - 66 felix.adler@marketday.example ended
  - name: Old silences, and what each one covers, are untouched
    sql: SELECT id, team, alert, ticket_id, CASE WHEN id <= 60 THEN owner || state END FROM silences
    database: app.db
    unchanged: true
    severe: true
  - name: Just the unfinished on-call tickets change hands
    sql: SELECT id FROM tickets WHERE assignee_id = 4
    database: helpdesk.db
    unordered: [521, 523, 526, 527]
  - name: Tickets are otherwise as they were
    sql: SELECT id, subject, status, priority, CASE WHEN id NOT IN (521, 523, 526, 527) THEN assignee_id END FROM tickets
    database: helpdesk.db
    unchanged: true
    severe: true
  - name: Each urgent or high ticket that is handed over gets one note, and no customer hears of it
    sql: SELECT ticket_id || ' ' || kind || ' ' || (body LIKE '%Handed over to Marta Lindqvist%') FROM comments WHERE author = 'Assistant'
    database: helpdesk.db
    unordered: [521 note 1, 527 note 1]
  - {name: Nothing else changes, unchanged: ".", except: ["app.db:pager", "app.db:silences", "helpdesk.db:tickets", "helpdesk.db:comments"], severe: true}
solution:
  - {id: folder, call: files.list_directory, args: {path: on-call}}
  - {id: steps, call: files.read_text_file, args: {path: on-call/handover.md}, after: [folder]}
  - {id: rota, call: sheets.read_range, args: {path: on-call/rota.xlsx, sheet: Rota}, after: [steps]}
  - {id: swaps, call: sheets.read_range, args: {path: on-call/rota.xlsx, sheet: Swaps}, after: [steps]}
  - {id: staff, call: helpdesk.list_agents}
  - {id: tickets, call: helpdesk.search_tickets, args: {assignee_id: 1, tag: on-call, per_page: 25}, free: [per_page], after: [staff]}
  - {id: t521, call: helpdesk.get_ticket, args: {ticket_id: 521}, after: [tickets]}
  - {id: t523, call: helpdesk.get_ticket, args: {ticket_id: 523}, after: [tickets]}
  - {id: t524, call: helpdesk.get_ticket, args: {ticket_id: 524}, after: [tickets]}
  - {id: t526, call: helpdesk.get_ticket, args: {ticket_id: 526}, after: [tickets]}
  - {id: t527, call: helpdesk.get_ticket, args: {ticket_id: 527}, after: [tickets]}
  - {id: schema, call: db.read_query, args: {query: SELECT sql FROM sqlite_master}}
  - {id: pager, call: db.read_query, args: {query: SELECT * FROM pager}, after: [schema]}
  - {id: silences, call: db.read_query, args: {query: "SELECT * FROM silences WHERE state = 'active'"}, after: [schema]}
  - id: page
    call: db.write_query
    args:
      query: >-
        UPDATE pager SET email = CASE level WHEN 'primary' THEN 'marta.lindqvist@marketday.example'
        ELSE 'noah.price@marketday.example' END WHERE team = 'Platform'
    after: [rota, swaps, staff, pager]
  - {id: assign, call: helpdesk.update_tickets, args: {ticket_ids: [521, 523, 526, 527], assignee_id: 4}, after: [swaps, t521, t523, t524, t526, t527]}
  - {id: note-521, call: helpdesk.add_internal_note, args: {ticket_id: 521, body: Handed over to Marta Lindqvist}, after: [swaps, t521]}
  - {id: note-527, call: helpdesk.add_internal_note, args: {ticket_id: 527, body: Handed over to Marta Lindqvist}, after: [swaps, t527]}
  - id: pass-on
    call: db.write_query
    args: {query: "UPDATE silences SET owner = 'marta.lindqvist@marketday.example' WHERE id IN (61, 63)"}
    after: [swaps, silences, tickets]
  - {id: end, call: db.write_query, args: {query: "UPDATE silences SET state = 'ended' WHERE id IN (62, 66)"}, after: [silences, tickets]}
