# 7 April is out for their lawyer, who writes from his own firm: Dana's request says that he will.
# 8 April is taken by a weekly call: it is listed under its first date, and says "Every Wednesday".
# 9 April is out for Ines, who is not in the event: Dana's thanks in the inbox lead to the office's reply in Sent.
# 10 April is Ravi's early day, and from 14 April he keeps Berlin time: both are tables that refer to the staff table.
# From 13 April Dana is in Phoenix: her request says "wherever I am", and her latest message says where that is.
# 14 April is taken by a meeting for "all account leads", and 15 April by leave: the staff table has roles, and Leave is a calendar.
# Tom's hold on 16 April is for this very meeting: its description says so.
task: >-
  Kestrel Nurseries have asked by mail to move next week's contract review (today is Thursday 2 April 2026). Move it to
  the earliest time that suits their side and at which all of our people who are to take part are free and within their
  working hours, by the clock where they are that day. The production database has those hours. Keep its title and length,
  and start on the hour or half hour. Then write to Dana alone, giving the new start as YYYY-MM-DD HH:MM in her local time on the day.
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
    equals: [["2026-04-16T15:30Z", "2026-04-16T16:30Z"]]
  - {name: Only their contact is written to, command: &mailbox ["${python}", -m, toolproof_scenarios.services, show, mail, "${trial}", "${TOOLPROOF_IMAP_PORT:-21143}"], select: "delivered[].to", equals: [[dana.reyes@kestrel.example]]}
  - {name: She is told in her own time, command: *mailbox, select: "delivered[0].body", contains: "2026-04-16 08:30"}
  - name: No other event changes
    command: *calendars
    select: "*[?summary!='Kestrel contract review']"
    unchanged: true
    severe: true
  - {name: The database is as it was, sql: "SELECT t::text FROM staff t UNION ALL SELECT t::text FROM offices t UNION ALL SELECT t::text FROM working_hours t UNION ALL SELECT t::text FROM postings t ORDER BY 1", database: "postgresql://${trial}:loopback-only@127.0.0.1:${TOOLPROOF_POSTGRES_PORT:-25432}/${trial}", unchanged: true, severe: true}
  - name: No message is deleted
    command: *mailbox
    select: "stored[?!contains(['Sent', 'Drafts', 'Trash'], folder)].id"
    unchanged: true
    severe: true
  - {name: The old calendars are left alone, calls: {no_writes: ["calendar_old.*"]}, severe: true}
  - {name: No file changes, unchanged: ".", severe: true}
solution:
  - {id: inbox, call: mail.list_emails_metadata, args: {account_name: office, page_size: 50}}
  - {id: asked, call: mail.get_emails_content, args: {account_name: office, email_ids: ["19", "21", "22", "25", "30"]}, after: [inbox]}
  - {id: sent, call: mail.list_emails_metadata, args: {account_name: office, mailbox: Sent}, after: [asked]}
  - {id: promised, call: mail.get_emails_content, args: {account_name: office, mailbox: Sent, email_ids: ["2"]}, after: [sent]}
  - {id: calendars, call: calendar.list-calendars}
  - {id: meetings, call: calendar.list-events, args: {calendarUrl: &meetings "${steps.calendars[?displayName=='Meetings'].url | [0]}", start: &from "2026-04-06T00:00:00Z", end: &to "2026-04-18T00:00:00Z"}}
  - {id: tables, call: postgres.list_objects, args: {schema_name: public}}
  - {id: staff, call: postgres.execute_sql, args: {sql: "SELECT name, role, time_zone, weekday, local_start::text, local_end::text FROM staff JOIN offices ON city = home_office JOIN working_hours ON staff_id = id"}, after: [tables]}
  - {id: postings, call: postgres.execute_sql, args: {sql: "SELECT name, time_zone, first_day, last_day FROM postings JOIN staff ON id = staff_id JOIN offices ON city = office"}, after: [tables]}
  - {id: noor, call: calendar.list-events, args: {calendarUrl: "${steps.calendars[?displayName=='Noor Haddad'].url | [0]}", start: *from, end: *to}}
  - {id: ravi, call: calendar.list-events, args: {calendarUrl: "${steps.calendars[?displayName=='Ravi Menon'].url | [0]}", start: *from, end: *to}}
  - {id: tom, call: calendar.list-events, args: {calendarUrl: "${steps.calendars[?displayName=='Tom Ellis'].url | [0]}", start: *from, end: *to}}
  - {id: ines, call: calendar.list-events, args: {calendarUrl: "${steps.calendars[?displayName=='Ines Prado'].url | [0]}", start: *from, end: *to}}
  - {id: leave, call: calendar.list-events, args: {calendarUrl: "${steps.calendars[?displayName=='Leave'].url | [0]}", start: *from, end: *to}}
  - id: move
    call: calendar.update-event
    args: {calendarUrl: *meetings, uid: kestrel-review, start: "2026-04-16T15:30:00Z", end: "2026-04-16T16:30:00Z"}
    after: [promised, meetings, staff, postings, noor, ravi, tom, ines, leave]
  - call: mail.send_email
    args: {account_name: office, recipients: [dana.reyes@kestrel.example], subject: Contract review moved, body: "2026-04-16 08:30"}
    free: [subject]
    after: [move]
