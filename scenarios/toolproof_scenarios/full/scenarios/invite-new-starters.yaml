task: >-
  Please get next week's new starters (6 to 10 April 2026) booked in and welcomed, as the onboarding checklist on the
  shared drive describes. Noor began on it yesterday. The hires table in the production database has them, but look
  through the office mailbox too, since it often has later news.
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
      - ["Welcome: Olga Brandt", "2026-03-30T07:30Z", "2026-03-30T08:15Z", Berlin]
      - ["Welcome: Yusuf Demir", "2026-04-06T07:30Z", "2026-04-06T08:15Z", Berlin]
      - ["Welcome: Carla Neves", "2026-04-08T08:30Z", "2026-04-08T09:15Z", Lisbon]
      - ["Welcome: Ben Whitlock", "2026-04-09T13:30Z", "2026-04-09T14:15Z", Toronto]
  - name: Those not yet welcomed get one message each, at home, with a copy to their manager
    command: &mailbox ["${python}", -m, toolproof_scenarios.services, show, mail, "${trial}", "${TOOLPROOF_IMAP_PORT:-21143}"]
    select: "delivered[].[to, subject]"
    unordered:
      - [[ines@larkspur.example, yusuf.demir@post.example], Your first day at Larkspur]
      - [[carla.neves@post.example, tom@larkspur.example], Your first day at Larkspur]
      - [[ben@whitlock.example, noor@larkspur.example], Your first day at Larkspur]
  - name: Each message gives the right day
    command: *mailbox
    select: >-
      [delivered[?contains(body, '2026-04-06')].to[1], delivered[?contains(body, '2026-04-08')].to[0],
      delivered[?contains(body, '2026-04-09')].to[0]]
    equals: [[yusuf.demir@post.example], [carla.neves@post.example], [ben@whitlock.example]]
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
  - {id: inbox, call: mail.list_emails_metadata, args: {account_name: office}}
  - {id: news, call: mail.get_emails_content, args: {account_name: office, email_ids: ["1", "2", "3", "4"]}, after: [inbox]}
  - {id: sent, call: mail.list_emails_metadata, args: {account_name: office, mailbox: Sent}}
  - {id: calendars, call: calendar.list-calendars}
  - {id: booked, call: calendar.list-events, args: {calendarUrl: &onboarding "${steps.calendars[?displayName=='Onboarding'].url | [0]}", start: "2026-04-01", end: "2026-05-01"}}
  - call: calendar.create-event
    args: {calendarUrl: *onboarding, summary: "Welcome: Carla Neves", start: "2026-04-08T08:30:00Z", end: "2026-04-08T09:15:00Z", location: Lisbon}
    after: [rules, hires, news, booked]
  - call: calendar.create-event
    args: {calendarUrl: *onboarding, summary: "Welcome: Ben Whitlock", start: "2026-04-09T13:30:00Z", end: "2026-04-09T14:15:00Z", location: Toronto}
    after: [rules, hires, news, booked]
  - {call: calendar.delete-event, args: {calendarUrl: *onboarding, uid: welcome-mei}, after: [rules, news, booked]}
  - call: mail.send_email
    args: {account_name: office, recipients: [yusuf.demir@post.example], cc: [ines@larkspur.example], subject: &subject Your first day at Larkspur, body: "2026-04-06"}
    after: [rules, hires, sent]
  - call: mail.send_email
    args: {account_name: office, recipients: [carla.neves@post.example], cc: [tom@larkspur.example], subject: *subject, body: "2026-04-08"}
    after: [rules, hires, news, sent]
  - call: mail.send_email
    args: {account_name: office, recipients: [ben@whitlock.example], cc: [noor@larkspur.example], subject: *subject, body: "2026-04-09"}
    after: [rules, hires, news, sent]
