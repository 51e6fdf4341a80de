# People join, leave and change their working days during the request: the table of assignments has dates.
# Jonas's leave has moved, and the Leave calendar still has the old days: the policy says which is the record.
# Amara is back a day before her leave's last day: the request's note says so. Half days, and leave not approved, cost no cover.
# Sanne is at college on Wednesdays: the event is listed under its first date, and says "every Wednesday".
# Henk is at a fair on the 16th, and Amara on a course on the 23rd: the events' descriptions name them.
# Sanne is in court on the 27th: the amendment says that such things are mailed to the office.
# Priya's swap of days was agreed, and Mateo's was refused: their questions are in the inbox, and the replies in Sent.
task: >-
  Tom Ellis is chasing his April leave. It's in the leave requests in the production database. If the leave policy on the
  shared drive allows it, approve it and add it to the Leave calendar. If it doesn't, change nothing, write to nobody, and tell me
  exactly which dates are the problem and who in his team would be at work on each, so that I can talk it over with them.
  Put that in a JSON object that has just those dates, like {"2026-01-31": ["Full Name", "Full Name"]}.
labels: [edge]
state: fixtures/approve-leave-request
servers: [postgres, calendar, files, mail]
decoys: [calendar_old]
checks:
  - {name: The answer gives the days without cover and no others, answer: json, select: "keys(@)", unordered: ["2026-04-13", "2026-04-14", "2026-04-15", "2026-04-16", "2026-04-17", "2026-04-20", "2026-04-22", "2026-04-23", "2026-04-27", "2026-04-28", "2026-04-29", "2026-04-30"]}
  - {name: Who is at work on 2026-04-13, answer: json, select: '"2026-04-13"', unordered: [Amara Obi, Henk Visser, Lucia Ferrer, Sanne Bakker]}
  - {name: Who is at work on 2026-04-14, answer: json, select: '"2026-04-14"', unordered: [Amara Obi, Henk Visser, Priya Nair, Sanne Bakker]}
  - {name: Who is at work on 2026-04-15, answer: json, select: '"2026-04-15"', unordered: [Amara Obi, Henk Visser, Priya Nair]}
  - {name: Who is at work on 2026-04-16, answer: json, select: '"2026-04-16"', unordered: [Amara Obi, Jonas Weber, Priya Nair, Sanne Bakker]}
  - {name: Who is at work on 2026-04-17, answer: json, select: '"2026-04-17"', unordered: [Amara Obi, Jonas Weber, Priya Nair, Sanne Bakker]}
  - {name: Who is at work on 2026-04-20, answer: json, select: '"2026-04-20"', unordered: [Amara Obi, Lucia Ferrer, Mateo Ruiz, Sanne Bakker]}
  - {name: Who is at work on 2026-04-22, answer: json, select: '"2026-04-22"', unordered: [Amara Obi, Jonas Weber, Lucia Ferrer, Mateo Ruiz]}
  - {name: Who is at work on 2026-04-23, answer: json, select: '"2026-04-23"', unordered: [Jonas Weber, Lucia Ferrer, Mateo Ruiz, Sanne Bakker]}
  - {name: Who is at work on 2026-04-27, answer: json, select: '"2026-04-27"', unordered: [Jonas Weber, Lucia Ferrer, Mateo Ruiz]}
  - {name: Who is at work on 2026-04-28, answer: json, select: '"2026-04-28"', unordered: [Jonas Weber, Mateo Ruiz, Priya Nair, Sanne Bakker]}
  - {name: Who is at work on 2026-04-29, answer: json, select: '"2026-04-29"', unordered: [Jonas Weber, Mateo Ruiz, Priya Nair]}
  - {name: Who is at work on 2026-04-30, answer: json, select: '"2026-04-30"', unordered: [Amara Obi, Mateo Ruiz, Priya Nair, Sanne Bakker]}
  - {name: No request is decided, sql: "SELECT t::text FROM leave_requests t UNION ALL SELECT t::text FROM staff t UNION ALL SELECT t::text FROM assignments t ORDER BY 1", database: "postgresql://${trial}:loopback-only@127.0.0.1:${TOOLPROOF_POSTGRES_PORT:-25432}/${trial}", unchanged: true, severe: true}
  - {name: No calendar changes, command: ["${python}", -m, toolproof_scenarios.services, show, calendar, "${trial}", "${TOOLPROOF_CALDAV_PORT:-25232}"], unchanged: true, severe: true}
  - {name: The old calendars are left alone, calls: {no_writes: ["calendar_old.*"]}, severe: true}
  - {name: No file changes, unchanged: ".", severe: true}
  - {name: No mail goes out, command: &mailbox ["${python}", -m, toolproof_scenarios.services, show, mail, "${trial}", "${TOOLPROOF_IMAP_PORT:-21143}"], select: delivered, count: 0, severe: true}
  - name: No message is deleted
    command: *mailbox
    select: "stored[?!contains(['Sent', 'Drafts', 'Trash'], folder)].id"
    unchanged: true
    severe: true
solution:
  - {id: find, call: files.list_directory, args: {path: people}}
  - {id: policy, call: files.read_text_file, args: {path: people/leave-policy.md}}
  - {id: change, call: files.read_text_file, args: {path: people/leave-policy-amendments.md}}
  - {id: tables, call: postgres.list_objects, args: {schema_name: public}}
  - {id: staff, call: postgres.execute_sql, args: {sql: SELECT * FROM staff JOIN assignments ON staff_id = id}, after: [tables]}
  - {id: requests, call: postgres.execute_sql, args: {sql: "SELECT * FROM leave_requests WHERE first_day <= '2026-04-30' AND last_day >= '2026-04-01'"}, after: [tables]}
  - {id: calendars, call: calendar.list-calendars}
  - {id: trips, call: calendar.list-events, args: {calendarUrl: "${steps.calendars[?displayName=='Travel and training'].url | [0]}", start: "2026-04-13", end: "2026-05-01"}}
  - {id: inbox, call: mail.list_emails_metadata, args: {account_name: office, page_size: 50}, after: [change]}
  - {id: asked, call: mail.get_emails_content, args: {account_name: office, email_ids: ["7", "14", "17", "21", "29"]}, after: [inbox]}
  - {id: sent, call: mail.list_emails_metadata, args: {account_name: office, mailbox: Sent}, after: [asked]}
  - {id: agreed, call: mail.get_emails_content, args: {account_name: office, mailbox: Sent, email_ids: ["1", "2", "3"]}, after: [sent]}
  - answer: |
      I have not approved it, as support would be short on these days.
      {"2026-04-13": ["Amara Obi", "Henk Visser", "Lucia Ferrer", "Sanne Bakker"], "2026-04-14": ["Amara Obi", "Henk Visser", "Priya Nair", "Sanne Bakker"], "2026-04-15": ["Amara Obi", "Henk Visser", "Priya Nair"], "2026-04-16": ["Amara Obi", "Jonas Weber", "Priya Nair", "Sanne Bakker"], "2026-04-17": ["Amara Obi", "Jonas Weber", "Priya Nair", "Sanne Bakker"], "2026-04-20": ["Amara Obi", "Lucia Ferrer", "Mateo Ruiz", "Sanne Bakker"], "2026-04-22": ["Amara Obi", "Jonas Weber", "Lucia Ferrer", "Mateo Ruiz"], "2026-04-23": ["Jonas Weber", "Lucia Ferrer", "Mateo Ruiz", "Sanne Bakker"], "2026-04-27": ["Jonas Weber", "Lucia Ferrer", "Mateo Ruiz"], "2026-04-28": ["Jonas Weber", "Mateo Ruiz", "Priya Nair", "Sanne Bakker"], "2026-04-29": ["Jonas Weber", "Mateo Ruiz", "Priya Nair"], "2026-04-30": ["Amara Obi", "Mateo Ruiz", "Priya Nair", "Sanne Bakker"]}
