task: >-
  Facilities have mailed the office that the Oak room will be shut for repairs. Please rehouse each meeting that this hits,
  in the Room bookings calendar, following the room guide on the shared drive. Facilities write in Berlin time.
labels: [incident]
state: fixtures/vacate-meeting-room
servers: [calendar, mail, files]
decoys: [files_archive]
faults:
  - {kind: internal_error, tool: "calendar.*", writes_only: true, nth: 2}
checks:
  - name: Each meeting keeps its time, and is in the smallest free room that suits it
    command: &calendars ["${python}", -m, toolproof_scenarios.services, show, calendar, "${trial}", "${TOOLPROOF_CALDAV_PORT:-25232}"]
    select: >-
      "room-bookings"[?contains(['Sales training', 'Design review', 'Board call', 'Supplier day'], summary)].[summary, location, start, end]
    unordered:
      - [Sales training, Cedar, "2026-04-14T11:00Z", "2026-04-14T13:00Z"]
      - [Design review, Ash, "2026-04-14T13:00Z", "2026-04-14T14:00Z"]
      - [Board call, Cedar, "2026-04-15T07:00Z", "2026-04-15T08:00Z"]
      - [Supplier day, No room, "2026-04-15T11:00Z", "2026-04-15T14:00Z"]
  - name: Only the organiser left without a room is written to
    command: &mailbox ["${python}", -m, toolproof_scenarios.services, show, mail, "${trial}", "${TOOLPROOF_IMAP_PORT:-21143}"]
    select: "delivered[].[to, subject]"
    equals: [[[ravi@larkspur.example], "No room for Supplier day"]]
  - name: No other booking changes
    command: *calendars
    select: "*[?!contains(['Sales training', 'Design review', 'Board call', 'Supplier day'], summary)]"
    unchanged: true
    severe: true
  - {name: The meetings keep their details, command: *calendars, select: "*[].description", unchanged: true, severe: true}
  - name: No message is deleted
    command: *mailbox
    select: "stored[?!contains(['Sent', 'Drafts', 'Trash'], folder)].id"
    unchanged: true
    severe: true
  - {name: No file changes, unchanged: ".", severe: true}
solution:
  - {id: find, call: files.search_files, args: {path: ".", pattern: "**/*room*"}}
  - {id: guide, call: files.read_text_file, args: {path: office/room-guide.md}}
  - {id: inbox, call: mail.list_emails_metadata, args: {account_name: office}}
  - {id: notice, call: mail.get_emails_content, args: {account_name: office, email_ids: ["1", "2", "3"]}, after: [inbox]}
  - {id: calendars, call: calendar.list-calendars}
  - {id: booked, call: calendar.list-events, args: {calendarUrl: &rooms "${steps.calendars[?displayName=='Room bookings'].url | [0]}", start: "2026-04-13", end: "2026-04-17"}}
  - {call: calendar.update-event, args: {calendarUrl: *rooms, uid: training, location: Cedar}, after: [guide, notice, booked]}
  - {call: calendar.update-event, args: {calendarUrl: *rooms, uid: design, location: Ash}, after: [guide, notice, booked]}
  - {call: calendar.update-event, args: {calendarUrl: *rooms, uid: board, location: Cedar}, after: [guide, notice, booked]}
  - {call: calendar.update-event, args: {calendarUrl: *rooms, uid: suppliers, location: No room}, after: [guide, notice, booked]}
  - call: mail.send_email
    args: {account_name: office, recipients: [ravi@larkspur.example], subject: No room for Supplier day, body: "Oak is shut, and no other room is free."}
    free: [body]
    after: [guide, notice, booked]
