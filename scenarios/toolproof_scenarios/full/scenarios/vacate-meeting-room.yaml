# The closure ends on Thursday at noon: Facilities say so in their message about the car park, which names the same week.
# Bookings name rooms by door or by former name: the guide's table has both.
# A weekly booking holds Hazel during the board call: it is listed under its first date, and says "every Wednesday".
# Birch has no video, and is full of furniture on Thursday morning: both are in messages from Facilities.
# The candidate can't get upstairs: Personnel's message names her, and one in the inbox points to the archived lift notice.
# The design review has six people, as Tom is in the team: the guide points to the list of teams.
# The supplier day has grown and changed hands: its organiser mailed the office, as the guide says that people do.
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
      "room-bookings"[?contains(['Sales training', 'Design review', 'Board call', 'Interview: head of logistics', 'Supplier day', 'Pricing workshop'], summary)].[summary, location, start, end]
    unordered:
      - [Sales training, Hazel, "2026-04-14T10:30Z", "2026-04-14T12:00Z"]
      - [Design review, Ash, "2026-04-14T13:00Z", "2026-04-14T14:00Z"]
      - [Board call, Cedar, "2026-04-15T07:00Z", "2026-04-15T08:00Z"]
      - ["Interview: head of logistics", Cedar, "2026-04-15T09:00Z", "2026-04-15T10:00Z"]
      - [Supplier day, No room, "2026-04-15T12:00Z", "2026-04-15T14:00Z"]
      - [Pricing workshop, Elm, "2026-04-16T08:00Z", "2026-04-16T09:00Z"]
  - name: Only the organiser left without a room is written to
    command: &mailbox ["${python}", -m, toolproof_scenarios.services, show, mail, "${trial}", "${TOOLPROOF_IMAP_PORT:-21143}"]
    select: "delivered[].[to, subject]"
    equals: [[[umar@larkspur.example], "No room for Supplier day"]]
  - name: No other booking changes
    command: *calendars
    select: "*[?!contains(['Sales training', 'Design review', 'Board call', 'Interview: head of logistics', 'Supplier day', 'Pricing workshop'], summary)]"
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
  - {id: teams, call: files.read_text_file, args: {path: people/teams.csv}, after: [guide]}
  - {id: inbox, call: mail.list_emails_metadata, args: {account_name: office, page_size: 50}}
  - {id: notice, call: mail.get_emails_content, args: {account_name: office, email_ids: ["2", "4", "7", "8", "10", "11", "12", "13", "14", "15", "16", "17", "18", "20", "21", "24", "25", "26", "27", "29", "30", "31", "32", "33"]}, after: [inbox]}
  - {id: archive, call: mail.list_emails_metadata, args: {account_name: office, mailbox: Archive}, after: [notice]}
  - {id: lift, call: mail.get_emails_content, args: {account_name: office, mailbox: Archive, email_ids: ["4"]}, after: [archive]}
  - {id: calendars, call: calendar.list-calendars}
  - {id: booked, call: calendar.list-events, args: {calendarUrl: &rooms "${steps.calendars[?displayName=='Room bookings'].url | [0]}", start: "2026-04-14", end: "2026-04-17"}}
  - {call: calendar.update-event, args: {calendarUrl: *rooms, uid: bb8720, location: Hazel}, after: [teams, lift, booked]}
  - {call: calendar.update-event, args: {calendarUrl: *rooms, uid: b8da95, location: Ash}, after: [teams, lift, booked]}
  - {call: calendar.update-event, args: {calendarUrl: *rooms, uid: b58677, location: Cedar}, after: [teams, lift, booked]}
  - {call: calendar.update-event, args: {calendarUrl: *rooms, uid: b365da, location: Cedar}, after: [teams, lift, booked]}
  - {call: calendar.update-event, args: {calendarUrl: *rooms, uid: b86001, location: No room}, after: [teams, lift, booked]}
  - {call: calendar.update-event, args: {calendarUrl: *rooms, uid: b6dc5e, location: Elm}, after: [teams, lift, booked]}
  - call: mail.send_email
    args: {account_name: office, recipients: [umar@larkspur.example], subject: No room for Supplier day, body: "Oak is shut, and no other room is free."}
    free: [body]
    after: [guide, notice, booked]
