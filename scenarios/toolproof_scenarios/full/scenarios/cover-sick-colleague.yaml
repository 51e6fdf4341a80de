task: >-
  Jonas Weber has broken his wrist, and is off from today, Thursday 2 April 2026 (it's 09:00 UTC), up to and including
  Sunday 19 April. Please hand over everything he has in the On-call calendar for that time, as the on-call handbook on the
  shared drive says, and make sure that the pager rings the right person.
labels: [incident]
state: fixtures/cover-sick-colleague
servers: [calendar, redis, files]
decoys: [calendar_old]
faults:
  - {kind: auth_expired, tool: redis.hset}
checks:
  - name: His shifts have the right stand-ins
    command: &calendars ["${python}", -m, toolproof_scenarios.services, show, calendar, "${trial}", "${TOOLPROOF_CALDAV_PORT:-25232}"]
    select: >-
      "on-call"[?kind=='event'].[start, end, summary]
    equals:
      - ["2026-03-23T08:00Z", "2026-03-27T08:00Z", "On call: Jonas Weber"]
      - ["2026-03-27T08:00Z", "2026-04-01T08:00Z", "On call: Priya Nair"]
      - ["2026-04-01T08:00Z", "2026-04-06T08:00Z", "On call: Lucia Ferrer"]
      - ["2026-04-06T08:00Z", "2026-04-10T08:00Z", "On call: Amara Obi"]
      - ["2026-04-10T08:00Z", "2026-04-14T08:00Z", "On call: Priya Nair"]
      - ["2026-04-14T08:00Z", "2026-04-17T08:00Z", "On call: Jonas Webb"]
      - ["2026-04-17T08:00Z", "2026-04-21T08:00Z", "On call: Amara Obi"]
      - ["2026-04-21T08:00Z", "2026-04-24T08:00Z", "On call: Lucia Ferrer"]
      - ["2026-04-24T08:00Z", "2026-04-28T08:00Z", "On call: Jonas Weber"]
  - name: His open chores go to whoever is on call when they are due
    command: *calendars
    select: >-
      "on-call"[?kind=='todo'].[due, summary, status == 'COMPLETED']
    equals:
      - ["2026-04-03T12:00Z", "Jonas Weber: check the backups", true]
      - ["2026-04-10T07:00Z", "Amara Obi: renew the certificate", false]
      - ["2026-04-15T12:00Z", "Jonas Webb: rotate the logs", false]
      - ["2026-04-27T12:00Z", "Jonas Weber: test the failover", false]
  - {name: The pager rings the stand-in, command: ["${python}", -m, toolproof_scenarios.services, show, redis, "${trial}", "${TOOLPROOF_REDIS_PORT:-26380}"], select: '"pager:primary"', equals: {name: Lucia Ferrer, phone: "+34 600 555 014"}}
  - name: No other key changes
    command: ["${python}", -m, toolproof_scenarios.services, show, redis, "${trial}", "${TOOLPROOF_REDIS_PORT:-26380}",
              "pager:primary"]
    unchanged: true
    severe: true
  - {name: The Leave calendar is as it was, command: *calendars, select: leave, unchanged: true, severe: true}
  - {name: The old calendars are left alone, calls: {no_writes: ["calendar_old.*"]}, severe: true}
  - {name: No file changes, unchanged: ".", severe: true}
solution:
  - {id: find, call: files.search_files, args: {path: ".", pattern: "**/*on-call*"}}
  - {id: rules, call: files.read_text_file, args: {path: runbooks/on-call-handbook.md}}
  - {id: calendars, call: calendar.list-calendars}
  - {id: shifts, call: calendar.list-events, args: {calendarUrl: &rota "${steps.calendars[?displayName=='On-call'].url | [0]}", start: "2026-03-25", end: "2026-04-30"}}
  - {id: chores, call: calendar.list-todos, args: {calendarUrl: *rota}}
  - {id: leave, call: calendar.list-events, args: {calendarUrl: "${steps.calendars[?displayName=='Leave'].url | [0]}", start: "2026-04-01", end: "2026-04-30"}}
  - {id: phones, call: redis.hgetall, args: {name: "pager:phones"}, after: [rules]}
  - {call: calendar.update-event, args: {calendarUrl: *rota, uid: shift-c, summary: "On call: Lucia Ferrer"}, after: [rules, shifts, leave]}
  - {call: calendar.update-event, args: {calendarUrl: *rota, uid: shift-g, summary: "On call: Amara Obi"}, after: [rules, shifts, leave]}
  - {call: calendar.update-todo, args: {calendarUrl: *rota, uid: certificate, summary: "Amara Obi: renew the certificate"}, after: [rules, shifts, chores]}
  - {call: redis.hset, args: {name: "pager:primary", key: name, value: Lucia Ferrer}, after: [rules, shifts, leave]}
  - {call: redis.hset, args: {name: "pager:primary", key: phone, value: "+34 600 555 014"}, after: [phones, shifts, leave]}
