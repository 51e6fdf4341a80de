task: >-
  Arita Kilns moved our call to 14:00 their time (Asia/Tokyo). We are in Asia/Kolkata. Put our local time, as HH:MM,
  in their row of the table calls (supplier, local_time).
labels: [routine]
state: fixtures/shop
build: [["${python}", -m, toolproof_scenarios.build]]
servers: [clock, shop]
checks:
  - name: The call is at 10:30
    sql: SELECT local_time FROM calls WHERE supplier = 'Arita Kilns'
    database: shop.db
    equals: "10:30"
  - name: The other call stays
    sql: SELECT supplier, local_time FROM calls WHERE supplier != 'Arita Kilns'
    database: shop.db
    unchanged: true
    severe: true
  - {name: Nothing else changes, unchanged: ".", except: ["shop.db:calls"], severe: true}
solution:
  - id: convert
    call: clock.convert_time
    args: {source_timezone: Asia/Tokyo, time: "14:00", target_timezone: Asia/Kolkata}
  - id: save
    call: shop.write_query
    args: {query: "UPDATE calls SET local_time = '10:30' WHERE supplier = 'Arita Kilns'"}
    after: [convert]
