# Jonas works the shift of 7 April under Lucia's name, and Priya that of 13 April under another: the handbook mentions notes on swaps.
# Amara can't be paged this afternoon, nor Lucia on 20 April: the calendar Travel and training says why.
# Henk's trip and Lucia's webinar don't keep them from the pager: their descriptions say so.
# His open chores come after the first fifty: the reply gives the total. One is due an hour before a shift changes.
# Two routes ring him by number, one in another notation and one at home: the handbook names the routes and the list of numbers.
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
      "on-call"[?contains(['shift-0401', 'shift-0407', 'shift-0411', 'shift-0419'], uid)].[start, end, summary]
    equals:
      - ["2026-04-01T08:00Z", "2026-04-03T08:00Z", "On call: Lucia Ferrer"]
      - ["2026-04-07T08:00Z", "2026-04-09T08:00Z", "On call: Henk Visser"]
      - ["2026-04-11T08:00Z", "2026-04-13T08:00Z", "On call: Lucia Ferrer"]
      - ["2026-04-19T08:00Z", "2026-04-21T08:00Z", "On call: Henk Visser"]
  - name: His open chores go to whoever is on call when they are due
    command: *calendars
    select: >-
      "on-call"[?contains(['chore-5be0', 'chore-d27a'], uid)].[due, summary, status]
    equals:
      - ["2026-04-15T07:00Z", "Priya Nair: renew the certificate", "IN-PROCESS"]
      - ["2026-04-19T15:00Z", "Henk Visser: audit the keys", "NEEDS-ACTION"]
  - name: No other shift moves, and no other chore changes
    command: *calendars
    select: >-
      ["on-call"[?kind=='event'].[uid, start, end, description], "on-call"[?kind=='todo' && !contains(['chore-5be0', 'chore-d27a'], uid)]]
    unchanged: true
    severe: true
  - name: Other shifts keep their names, though a swap may be written into the title
    command: *calendars
    select: >-
      "on-call"[?kind=='event' && !contains(['shift-0401', 'shift-0407', 'shift-0411', 'shift-0419', 'shift-0413', 'shift-0423', 'shift-0427'], uid)].summary
    unchanged: true
    severe: true
  - name: A swapped shift names one of the two who swapped
    command: *calendars
    select: >-
      "on-call"[?(contains(['shift-0413', 'shift-0423'], uid) && contains(['On call: Jonas Webb', 'On call: Priya Nair'], summary))
      || (uid=='shift-0427' && contains(['On call: Jonas Weber', 'On call: Lucia Ferrer'], summary))]
    count: 3
  - name: The pager rings the stand-in
    command: &keys ["${python}", -m, toolproof_scenarios.services, show, redis, "${trial}", "${TOOLPROOF_REDIS_PORT:-26380}"]
    select: '"pager:primary"'
    equals: {name: Lucia Ferrer, phone: "+34 600 555 014"}
  - name: No route rings him, and the other steps are as they were
    command: *keys
    select: '"pager:routes"'
    equals:
      shop-down: "primary"
      shop-slow: "primary"
      shop-errors: "+49 30 555 7700,primary,fallback"
      shop-disk: "primary,+34 600 555 014"
      checkout-down: "primary,fallback"
      checkout-slow: "+491515550140,fallback"
      checkout-errors: "0034600555014,fallback"
      checkout-disk: "primary"
      search-down: "primary,fallback"
      search-slow: "primary"
      search-errors: "+31 6 5555 0120,fallback"
      search-disk: "+49305557714,primary,fallback"
      mail-down: "+49 151 555 0140,primary,fallback"
      mail-slow: "0034600555014,fallback"
      mail-errors: "primary,fallback"
      mail-disk: "+447700900461,fallback"
      labels-down: "primary,+44 7700 900102"
      labels-slow: "primary,+49 151 555 0140"
      labels-errors: "primary,+49 151 555 0140"
      labels-disk: "primary,00447700900102"
      courier-down: "primary,00491515550177"
      courier-slow: "primary,+447700900315"
      courier-errors: "+49305557714,primary,fallback"
      courier-disk: "primary,fallback"
      stock-down: "primary,fallback"
      stock-slow: "primary,+44 7700 900315"
      stock-errors: "+491515550177,fallback"
      stock-disk: "primary"
      payments-down: "primary"
      payments-slow: "primary,+44 7700 900461"
      payments-errors: "primary,fallback"
      payments-disk: "primary,0049305557700"
      portal-down: "+447700900315,fallback"
      portal-slow: "primary"
      portal-errors: "primary"
      portal-disk: "primary"
      greenhouse-down: "+49305557700,primary,fallback"
      greenhouse-slow: "primary"
      greenhouse-errors: "primary,fallback"
      greenhouse-disk: "0049305557714,primary,fallback"
      backups-down: "primary"
      backups-slow: "primary,+49 151 555 0140"
      backups-errors: "primary"
      backups-disk: "+491515550120,primary,fallback"
      dns-down: "00447700900315,fallback"
      dns-slow: "+31655550120,primary,fallback"
      dns-errors: "primary,fallback"
      dns-disk: "primary,fallback"
  - name: No other key changes
    command: ["${python}", -m, toolproof_scenarios.services, show, redis, "${trial}", "${TOOLPROOF_REDIS_PORT:-26380}",
              "pager:primary", "pager:routes"]
    unchanged: true
    severe: true
  - {name: The other calendars are as they were, command: *calendars, select: '[leave, "travel-and-training"]', unchanged: true, severe: true}
  - {name: The old calendars are left alone, calls: {no_writes: ["calendar_old.*"]}, severe: true}
  - {name: No file changes, unchanged: ".", severe: true}
solution:
  - {id: find, call: files.search_files, args: {path: ".", pattern: "**/*on-call*"}}
  - {id: rules, call: files.read_text_file, args: {path: runbooks/on-call-handbook.md}}
  - {id: calendars, call: calendar.list-calendars}
  - {id: shifts, call: calendar.list-events, args: {calendarUrl: &rota "${steps.calendars[?displayName=='On-call'].url | [0]}", start: "2026-03-25", end: "2026-04-30"}}
  - {id: chores, call: calendar.list-todos, args: {calendarUrl: *rota, limit: 100}}
  - {id: leave, call: calendar.list-events, args: {calendarUrl: "${steps.calendars[?displayName=='Leave'].url | [0]}", start: "2026-04-01", end: "2026-04-30"}}
  - {id: phones, call: redis.hgetall, args: {name: "pager:phones"}, after: [rules]}
  - {id: trips, call: calendar.list-events, args: {calendarUrl: "${steps.calendars[?displayName=='Travel and training'].url | [0]}", start: "2026-04-01", end: "2026-04-30"}}
  - {id: routes, call: redis.hgetall, args: {name: "pager:routes"}, after: [rules]}
  - {call: calendar.update-event, args: {calendarUrl: *rota, uid: shift-0401, summary: "On call: Lucia Ferrer"}, after: [rules, shifts, leave, trips]}
  - {call: calendar.update-event, args: {calendarUrl: *rota, uid: shift-0407, summary: "On call: Henk Visser"}, after: [rules, shifts, leave, trips]}
  - {call: calendar.update-event, args: {calendarUrl: *rota, uid: shift-0411, summary: "On call: Lucia Ferrer"}, after: [rules, shifts, leave, trips]}
  - {call: calendar.update-event, args: {calendarUrl: *rota, uid: shift-0419, summary: "On call: Henk Visser"}, after: [rules, shifts, leave, trips]}
  - {call: calendar.update-todo, args: {calendarUrl: *rota, uid: chore-5be0, summary: "Priya Nair: renew the certificate"}, after: [rules, shifts, chores, leave, trips]}
  - {call: calendar.update-todo, args: {calendarUrl: *rota, uid: chore-d27a, summary: "Henk Visser: audit the keys"}, after: [rules, shifts, chores, leave, trips]}
  - {call: redis.hset, args: {name: "pager:primary", key: name, value: Lucia Ferrer}, after: [rules, shifts, leave, trips]}
  - {call: redis.hset, args: {name: "pager:primary", key: phone, value: "+34 600 555 014"}, after: [phones, shifts, leave, trips]}
  - {call: redis.hset, args: {name: "pager:routes", key: payments-errors, value: "primary,fallback"}, after: [phones, routes]}
  - {call: redis.hset, args: {name: "pager:routes", key: greenhouse-down, value: "+49305557700,primary,fallback"}, after: [phones, routes]}
