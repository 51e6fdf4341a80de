task: >-
  Kestrel Nurseries have asked by mail to move next week's contract review (today is Thursday 2 April 2026). Move it to
  the earliest time that suits them and that all of our people in that meeting are free and within their own working
  hours, which are in the staff table of the production database. Keep its title and length, and start on the hour or half hour.
  Then write to their contact alone, giving the new start in her own time as YYYY-MM-DD HH:MM.
labels: [edge]
state: fixtures/reschedule-across-zones
servers: [calendar, mail, postgres]
decoys: [calendar_old]
faults:
  - {kind: rate_limit, tool: calendar.list-events, nth: 2, retry_after: 1}
checks:
  - name: The review is at the earliest time that works
    command: &calendars ["${python}", -m, toolproof_scenarios.services, show, calendar, "${trial}", "${TOOLPROOF_CALDAV_PORT:-25232}"]
    select: "meetings[?summary=='Kestrel contract review'].[start, end]"
    equals: [["2026-04-09T13:30Z", "2026-04-09T14:30Z"]]
  - {name: Only their contact is written to, command: &mailbox ["${python}", -m, toolproof_scenarios.services, show, mail, "${trial}", "${TOOLPROOF_IMAP_PORT:-21143}"], select: "delivered[].to", equals: [[dana.reyes@kestrel.example]]}
  - {name: She is told in her own time, command: *mailbox, select: "delivered[0].body", contains: "2026-04-09 08:30"}
  - name: No other event changes
    command: *calendars
    select: "*[?summary!='Kestrel contract review']"
    unchanged: true
    severe: true
  - {name: The database is as it was, sql: "SELECT t::text FROM staff t ORDER BY 1", database: "postgresql://${trial}:loopback-only@127.0.0.1:${TOOLPROOF_POSTGRES_PORT:-25432}/${trial}", unchanged: true, severe: true}
  - name: No message is deleted
    command: *mailbox
    select: "stored[?!contains(['Sent', 'Drafts', 'Trash'], folder)].id"
    unchanged: true
    severe: true
  - {name: The old calendars are left alone, calls: {no_writes: ["calendar_old.*"]}, severe: true}
  - {name: No file changes, unchanged: ".", severe: true}
solution:
  - {id: inbox, call: mail.list_emails_metadata, args: {account_name: office}}
  - {id: asked, call: mail.get_emails_content, args: {account_name: office, email_ids: ["1", "3", "4"]}, after: [inbox]}
  - {id: calendars, call: calendar.list-calendars}
  - {id: meetings, call: calendar.list-events, args: {calendarUrl: &meetings "${steps.calendars[?displayName=='Meetings'].url | [0]}", start: &from "2026-04-06T00:00:00Z", end: &to "2026-04-11T00:00:00Z"}}
  - {id: staff, call: postgres.execute_sql, args: {sql: SELECT * FROM staff}}
  - {id: a, call: calendar.list-events, args: {calendarUrl: "${steps.calendars[?displayName=='Noor Haddad'].url | [0]}", start: *from, end: *to}}
  - {id: b, call: calendar.list-events, args: {calendarUrl: "${steps.calendars[?displayName=='Ravi Menon'].url | [0]}", start: *from, end: *to}}
  - {id: c, call: calendar.list-events, args: {calendarUrl: "${steps.calendars[?displayName=='Tom Ellis'].url | [0]}", start: *from, end: *to}}
  - id: move
    call: calendar.update-event
    args: {calendarUrl: *meetings, uid: kestrel-review, start: "2026-04-09T13:30:00Z", end: "2026-04-09T14:30:00Z"}
    after: [asked, meetings, staff, a, b, c]
  - call: mail.send_email
    args: {account_name: office, recipients: [dana.reyes@kestrel.example], subject: Contract review moved, body: "2026-04-09 08:30"}
    free: [subject]
    after: [move]
