# Each booking takes a slot from the later ones, across clocks that change on 5 April in parts of Australia: the time zones, and the rule on order.
# Interviewers are also busy as shadows, and candidates with their other stages: the shadows and interviews tables, and the rule that both can attend.
# Kasia Nowak applied before under another name, and the two Dewi Lestaris are different people: her note, and the addresses and dates of birth.
# An office move takes an afternoon's free hours, and Callum may lead one more stage: the notes, which are later than the workbook.
# Minh Pham has withdrawn, so that row stays: the note on Minh names the agency, whose note has the news.
# Omar is on another clock from 8 April: his note.
task: >-
  Amara Tan has been called for jury service on 7 and 8 April 2026, both whole days where she lives. Please rebook the interviews
  that she was to give on those days. They are in the production database; our booking rules and the panel's free hours are in
  hiring/panel.xlsx on the shared drive, and what we have heard from candidates and colleagues is in the team's notes.
labels: [edge]
state: fixtures/reschedule-interviews
build: [["${python}", -m, toolproof_scenarios.build]]
servers: [db, sheets, memory, clock]
decoys: [memory_scratch, db_staging]
faults:
  - {kind: outage, tool: "memory.*", times: 2}
checks:
  - name: Each gets the earliest slot that works
    sql: SELECT id, interviewer_id, datetime(starts_utc), datetime(candidate_local) FROM interviews WHERE id IN (280, 287, 292, 296, 302, 304, 307, 311, 312) ORDER BY id
    database: app.db
    equals:
      - [280, 2, "2026-04-09 03:30:00", "2026-04-09 11:30:00"]
      - [287, 5, "2026-04-08 00:00:00", "2026-04-08 09:00:00"]
      - [292, 2, "2026-04-07 09:30:00", "2026-04-07 15:00:00"]
      - [296, 4, "2026-04-08 06:30:00", "2026-04-08 15:30:00"]
      - [302, 2, "2026-04-07 04:30:00", "2026-04-07 11:30:00"]
      - [304, 2, "2026-04-08 09:30:00", "2026-04-08 11:30:00"]
      - [307, 5, "2026-04-07 04:15:00", "2026-04-07 13:45:00"]
      - [311, 6, "2026-04-07 08:30:00", "2026-04-07 14:15:00"]
      - [312, 5, "2026-04-06 23:00:00", "2026-04-07 09:00:00"]
  - {name: Other interviews stay, sql: "SELECT * FROM interviews WHERE id NOT IN (280, 287, 292, 296, 302, 304, 307, 311, 312)", database: app.db, unchanged: true, severe: true}
  - {name: Only who and when change, sql: "SELECT id, candidate_id, stage, minutes, status FROM interviews", database: app.db, unchanged: true, severe: true}
  - {name: Nothing else changes, unchanged: ".", except: ["app.db:interviews"], severe: true}
solution:
  - {id: book, call: sheets.describe_workbook, args: {path: hiring/panel.xlsx}}
  - {id: rules, call: sheets.read_range, args: {path: hiring/panel.xlsx, sheet: Rules}, after: [book]}
  - {id: panel, call: sheets.read_range, args: {path: hiring/panel.xlsx, sheet: Panel}, after: [book]}
  - {id: hours, call: sheets.read_range, args: {path: hiring/panel.xlsx, sheet: Free hours}, after: [book]}
  - {id: tables, call: db.read_query, args: {query: SELECT sql FROM sqlite_master}}
  - {id: staff, call: db.read_query, args: {query: SELECT * FROM interviewers}, after: [tables]}
  - {id: people, call: db.read_query, args: {query: SELECT * FROM candidates}, after: [tables]}
  - {id: booked, call: db.read_query, args: {query: SELECT * FROM interviews ORDER BY starts_utc}, after: [tables]}
  - {id: shadows, call: db.read_query, args: {query: SELECT * FROM shadows}, after: [tables]}
  - {id: notes, call: memory.read_graph}
  - id: rebook
    call: db.write_query
    args:
      query: >-
        UPDATE interviews SET interviewer_id = column2, starts_utc = column3, candidate_local = column4 FROM (VALUES
        (280, 2, '2026-04-09 03:30', '2026-04-09 11:30'), (287, 5, '2026-04-08 00:00', '2026-04-08 09:00'),
        (292, 2, '2026-04-07 09:30', '2026-04-07 15:00'), (296, 4, '2026-04-08 06:30', '2026-04-08 15:30'),
        (302, 2, '2026-04-07 04:30', '2026-04-07 11:30'), (304, 2, '2026-04-08 09:30', '2026-04-08 11:30'),
        (307, 5, '2026-04-07 04:15', '2026-04-07 13:45'), (311, 6, '2026-04-07 08:30', '2026-04-07 14:15'),
        (312, 5, '2026-04-06 23:00', '2026-04-07 09:00')) WHERE id = column1
    after: [rules, panel, hours, staff, people, booked, shadows, notes]
  - {id: confirm, call: db.read_query, args: {query: SELECT * FROM interviews WHERE interviewer_id = 1}, after: [rebook]}
