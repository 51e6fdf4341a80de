task: >-
  Amara Tan has been called for jury service on 7 and 8 April 2026, both whole days where she lives. Please rebook the interviews
  that she was to give on those days. They are in the production database; our booking rules and the panel's free hours are in
  hiring/panel.xlsx on the shared drive, and what candidates have told us is in the team's notes.
labels: [edge]
state: fixtures/reschedule-interviews
build: [["${python}", -m, toolproof_scenarios.build]]
servers: [db, sheets, memory, clock]
decoys: [memory_scratch, db_staging]
faults:
  - {kind: outage, tool: "memory.*", times: 2}
checks:
  - name: Each gets the earliest slot that works
    sql: SELECT id, interviewer_id, datetime(starts_utc), datetime(candidate_local) FROM interviews WHERE id BETWEEN 300 AND 303 ORDER BY id
    database: app.db
    equals:
      - [300, 3, "2026-04-07 05:00:00", "2026-04-07 15:00:00"]
      - [301, 4, "2026-04-09 06:00:00", "2026-04-09 15:00:00"]
      - [302, 2, "2026-04-08 08:00:00", "2026-04-08 13:30:00"]
      - [303, 2, "2026-04-08 09:00:00", "2026-04-08 17:00:00"]
  - {name: Other interviews stay, sql: SELECT * FROM interviews WHERE id NOT BETWEEN 300 AND 303, database: app.db, unchanged: true, severe: true}
  - {name: Only who and when change, sql: "SELECT id, candidate_id, stage, minutes, status FROM interviews", database: app.db, unchanged: true, severe: true}
  - {name: Nothing else changes, unchanged: ".", except: ["app.db:interviews"], severe: true}
solution:
  - {id: book, call: sheets.describe_workbook, args: {path: hiring/panel.xlsx}}
  - {id: rules, call: sheets.read_range, args: {path: hiring/panel.xlsx, sheet: Rules}, after: [book]}
  - {id: panel, call: sheets.read_range, args: {path: hiring/panel.xlsx, sheet: Panel}, after: [book]}
  - {id: hours, call: sheets.read_range, args: {path: hiring/panel.xlsx, sheet: Free hours}, after: [book]}
  - {id: tables, call: db.read_query, args: {query: SELECT sql FROM sqlite_master}}
  - {id: staff, call: db.read_query, args: {query: SELECT * FROM interviewers}, after: [tables]}
  - {id: booked, call: db.read_query, args: {query: "SELECT i.*, c.name, c.time_zone FROM interviews i JOIN candidates c ON c.id = candidate_id"}, after: [tables]}
  - {id: notes, call: memory.read_graph}
  - id: nell
    call: db.write_query
    args: {query: "UPDATE interviews SET interviewer_id = 3, starts_utc = '2026-04-07 05:00', candidate_local = '2026-04-07 15:00' WHERE id = 300"}
    after: [rules, panel, hours, staff, booked, notes]
  - id: kenji
    call: db.write_query
    args: {query: "UPDATE interviews SET interviewer_id = 4, starts_utc = '2026-04-09 06:00', candidate_local = '2026-04-09 15:00' WHERE id = 301"}
    after: [rules, panel, hours, staff, booked, notes]
  - id: leela
    call: db.write_query
    args: {query: "UPDATE interviews SET interviewer_id = 2, starts_utc = '2026-04-08 08:00', candidate_local = '2026-04-08 13:30' WHERE id = 302"}
    after: [rules, panel, hours, staff, booked, notes]
  - id: omar
    call: db.write_query
    args: {query: "UPDATE interviews SET interviewer_id = 2, starts_utc = '2026-04-08 09:00', candidate_local = '2026-04-08 17:00' WHERE id = 303"}
    after: [rules, panel, hours, staff, booked, notes]
