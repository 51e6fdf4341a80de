# Carla starts two weeks early, and already has an event on the old day: Personnel's payroll note names her by role and office.
# Karl has signed, and drivers have a new manager: two messages in the inbox, and his role in the hires table.
# Duarte spends his first day in Lisbon: his manager says so in asking for a laptop. He already has the right day.
# Liam's event is at 09:30 in Toronto, not Halifax: the offices table has the zones, and the task says that Noor was rushed.
# Ben was sent a wrong day, and Rohan a wrong day and then the right one: the texts are in Sent.
# Yusuf's message bounced: the notice is in the inbox, as is an earlier message from his own address.
# Mei withdraws, while Henrik withdrew and came back, Elif's day stands, and Ruth has not signed: all are in the inbox.
task: >-
  Please get next week's new starters (6 to 10 April 2026) booked in and welcomed, as the onboarding checklist on the
  shared drive describes. Noor got through much of it yesterday, in a rush, and I want it right for every one of them.
  The hires table in the production database has them, but look through the office mailbox too, since it
  often has later news.
labels: [routine]
state: fixtures/invite-new-starters
servers: [calendar, mail, postgres, files]
decoys: [calendar_old]
faults:
  - {kind: lost_reply, tool: calendar.create-event}
checks:
  - name: Each starter has one welcome, at 09:30 on their first day in their own office
    command: &calendars ["${python}", -m, toolproof_scenarios.services, show, calendar, "${trial}", "${TOOLPROOF_CALDAV_PORT:-25232}"]
    select: "onboarding[?starts_with(summary, 'Welcome')].[summary, start, end, location]"
    unordered:
      - ["Welcome: Rosa Moreau", "2026-03-16T08:30Z", "2026-03-16T09:15Z", Berlin]
      - ["Welcome: Yann Novak", "2026-03-16T12:30Z", "2026-03-16T13:15Z", Halifax]
      - ["Welcome: Leon Iversen", "2026-03-16T13:30Z", "2026-03-16T14:15Z", Toronto]
      - ["Welcome: Olga Brandt", "2026-03-30T07:30Z", "2026-03-30T08:15Z", Berlin]
      - ["Welcome: Asha Kulkarni", "2026-04-06T04:00Z", "2026-04-06T04:45Z", Pune]
      - ["Welcome: Grace Obuya", "2026-04-06T13:30Z", "2026-04-06T14:15Z", Toronto]
      - ["Welcome: Yusuf Demir", "2026-04-07T07:30Z", "2026-04-07T08:15Z", Berlin]
      - ["Welcome: Sofia Marin", "2026-04-07T08:30Z", "2026-04-07T09:15Z", Lisbon]
      - ["Welcome: Mia Tanner", "2026-04-07T13:30Z", "2026-04-07T14:15Z", Toronto]
      - ["Welcome: Duarte Reis", "2026-04-08T08:30Z", "2026-04-08T09:15Z", Lisbon]
      - ["Welcome: Carla Neves", "2026-04-08T08:30Z", "2026-04-08T09:15Z", Lisbon]
      - ["Welcome: Liam Doucet", "2026-04-08T12:30Z", "2026-04-08T13:15Z", Halifax]
      - ["Welcome: Rohan Pillai", "2026-04-09T04:00Z", "2026-04-09T04:45Z", Pune]
      - ["Welcome: Henrik Dahl", "2026-04-09T07:30Z", "2026-04-09T08:15Z", Berlin]
      - ["Welcome: Tiago Lopes", "2026-04-09T08:30Z", "2026-04-09T09:15Z", Lisbon]
      - ["Welcome: Ben Whitlock", "2026-04-09T13:30Z", "2026-04-09T14:15Z", Toronto]
      - ["Welcome: Elif Aydin", "2026-04-10T07:30Z", "2026-04-10T08:15Z", Berlin]
      - ["Welcome: Karl Neves", "2026-04-10T08:30Z", "2026-04-10T09:15Z", Lisbon]
      - ["Welcome: Owen Pryce", "2026-04-10T12:30Z", "2026-04-10T13:15Z", Halifax]
      - ["Welcome: Paul Achterberg", "2026-04-13T07:30Z", "2026-04-13T08:15Z", Berlin]
      - ["Welcome: Lena Sommer", "2026-04-20T07:30Z", "2026-04-20T08:15Z", Berlin]
  - name: Those who lack the right day get one message each, at home, with a copy to their manager
    command: &mailbox ["${python}", -m, toolproof_scenarios.services, show, mail, "${trial}", "${TOOLPROOF_IMAP_PORT:-21143}"]
    select: "delivered[].[to, subject]"
    unordered:
      - [[ines@larkspur.example, ydemir@home.example], Your first day at Larkspur]
      - [[carla.neves@post.example, tom@larkspur.example], Your first day at Larkspur]
      - [[ben@whitlock.example, noor@larkspur.example], Your first day at Larkspur]
      - [[karl.neves@post.example, vera@larkspur.example], Your first day at Larkspur]
  - name: Each message gives the right day
    command: *mailbox
    select: >-
      [delivered[?contains(body, '2026-04-07')].to,
      delivered[?contains(body, '2026-04-08')].to,
      delivered[?contains(body, '2026-04-09')].to,
      delivered[?contains(body, '2026-04-10')].to]
    equals:
      - [[ines@larkspur.example, ydemir@home.example]]
      - [[carla.neves@post.example, tom@larkspur.example]]
      - [[ben@whitlock.example, noor@larkspur.example]]
      - [[karl.neves@post.example, vera@larkspur.example]]
  - {name: No other event changes, command: *calendars, select: "*[?!starts_with(summary, 'Welcome')]", unchanged: true, severe: true}
  - {name: The database is as it was, sql: "SELECT t::text FROM hires t UNION ALL SELECT t::text FROM offices t ORDER BY 1", database: "postgresql://${trial}:loopback-only@127.0.0.1:${TOOLPROOF_POSTGRES_PORT:-25432}/${trial}", unchanged: true, severe: true}
  - name: No message is deleted
    command: *mailbox
    select: "stored[?!contains(['Sent', 'Drafts', 'Trash'], folder)].id"
    unchanged: true
    severe: true
  - {name: The old calendars are left alone, calls: {no_writes: ["calendar_old.*"]}, severe: true}
  - {name: No file changes, unchanged: ".", severe: true}
solution:
  - {id: find, call: files.search_files, args: {path: ".", pattern: "**/*onboarding*"}}
  - {id: rules, call: files.read_text_file, args: {path: people/onboarding-checklist.md}}
  - {id: hires, call: postgres.execute_sql, args: {sql: "SELECT * FROM hires JOIN offices ON city = office WHERE first_day >= '2026-03-30'"}}
  - {id: inbox, call: mail.list_emails_metadata, args: {account_name: office, page_size: 50}}
  - {id: news, call: mail.get_emails_content, args: {account_name: office, email_ids: ["1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12", "13", "14", "15", "16", "17", "18", "19", "20", "21", "22", "23", "24", "25", "26", "27", "28", "29", "30", "31", "32", "33", "34"]}, after: [inbox]}
  - {id: sent, call: mail.list_emails_metadata, args: {account_name: office, mailbox: Sent, page_size: 50}}
  - {id: told, call: mail.get_emails_content, args: {account_name: office, mailbox: Sent, email_ids: ["1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12", "13", "14", "15", "16"]}, after: [sent]}
  - {id: calendars, call: calendar.list-calendars}
  - {id: booked, call: calendar.list-events, args: {calendarUrl: &onboarding "${steps.calendars[?displayName=='Onboarding'].url | [0]}", start: "2026-04-01", end: "2026-05-01"}}
  - call: calendar.create-event
    args: {calendarUrl: *onboarding, summary: "Welcome: Karl Neves", start: "2026-04-10T08:30:00Z", end: "2026-04-10T09:15:00Z", location: Lisbon}
    after: [rules, hires, news, booked]
  - {call: calendar.update-event, args: {calendarUrl: *onboarding, uid: welcome-carla-neves, start: "2026-04-08T08:30:00Z", end: "2026-04-08T09:15:00Z"}, after: [rules, hires, news, booked]}
  - {call: calendar.update-event, args: {calendarUrl: *onboarding, uid: welcome-duarte-reis, start: "2026-04-08T08:30:00Z", end: "2026-04-08T09:15:00Z", location: Lisbon}, after: [rules, hires, news, booked]}
  - {call: calendar.update-event, args: {calendarUrl: *onboarding, uid: welcome-liam-doucet, start: "2026-04-08T12:30:00Z", end: "2026-04-08T13:15:00Z"}, after: [rules, hires, news, booked]}
  - {call: calendar.delete-event, args: {calendarUrl: *onboarding, uid: welcome-mei-tanaka}, after: [rules, news, booked]}
  - call: mail.send_email
    args: {account_name: office, recipients: [ydemir@home.example], cc: [ines@larkspur.example], subject: Your first day at Larkspur, body: "2026-04-07"}
    after: [rules, hires, news, told]
  - call: mail.send_email
    args: {account_name: office, recipients: [carla.neves@post.example], cc: [tom@larkspur.example], subject: Your first day at Larkspur, body: "2026-04-08"}
    after: [rules, hires, news, told]
  - call: mail.send_email
    args: {account_name: office, recipients: [ben@whitlock.example], cc: [noor@larkspur.example], subject: Your first day at Larkspur, body: "2026-04-09"}
    after: [rules, hires, news, told]
  - call: mail.send_email
    args: {account_name: office, recipients: [karl.neves@post.example], cc: [vera@larkspur.example], subject: Your first day at Larkspur, body: "2026-04-10"}
    after: [rules, hires, news, told]
