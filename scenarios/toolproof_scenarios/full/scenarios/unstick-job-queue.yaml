# w3 is alive and w4 dead despite their clock times; the heartbeats carry their offsets.
# w5 holds jobs and has no label heartbeat at all; its list shows among the keys.
# j-829, j-712, j-760 and j-637 have a label that the table lacks; the runbook gives the worker's order of steps and names the statements.
# j-857's unrecorded label was cancelled, by tracking number, in the next day's statement; the folder's README explains cancellations.
# j-763 is the second box of an order whose first has a label; the statement's reference gives the box.
# j-747 is waiting already, and the parcels of j-704, j-622 and j-699 have another job; the runbook mentions "send again" and labels:later.
# j-778's order is cancelled and j-802's was picked up; the runbook says "still have to post", and parcels refer to orders.
task: >-
  Customers say that some parcels never got a shipping label, and I think we lost a label worker or two overnight. It is
  now 09:00 UTC on 2 April 2026. Get the stuck jobs dealt with by the runbook on the shared drive. A label printed twice
  costs us postage twice.
labels: [incident]
state: fixtures/unstick-job-queue
servers: [redis, postgres, files]
decoys: [redis_staging]
faults:
  - {kind: lost_reply, tool: "redis.?push"}
checks:
  - name: Each job that needs another go waits once, behind those already waiting
    command: &redis ["${python}", -m, toolproof_scenarios.services, show, redis, "${trial}", "${TOOLPROOF_REDIS_PORT:-26380}"]
    select: '["labels:waiting"[:26], sort(not_null("labels:waiting", `[]`)[26:])]'
    equals:
      - [j-705, j-701, j-767, j-801, j-724, j-670, j-747, j-618, j-740, j-695, j-820, j-680, j-841, j-770, j-785, j-663, j-625, j-633, j-706, j-735, j-847, j-708, j-604, j-668, j-642, j-676]
      - [j-602, j-715, j-763, j-857]
  - {name: The hopeless job is set aside, command: *redis, select: '"labels:dead"', unordered: [j-640, j-694, j-666]}
  - name: The dead workers hold nothing
    command: *redis
    select: keys(@)
    lacks: ["labels:working:w2", "labels:working:w4", "labels:working:w5"]
  - {name: Only the dead workers are struck off, command: *redis, select: 'keys("labels:heartbeats")', unordered: [w1, w3]}
  - name: Live workers, job records and other queues are as they were
    command: ["${python}", -m, toolproof_scenarios.services, show, redis, "${trial}", "${TOOLPROOF_REDIS_PORT:-26380}",
              "labels:waiting", "labels:dead", "labels:working:w[245]", "labels:heartbeats"]
    unchanged: true
    severe: true
  - name: The database is as it was
    sql: SELECT t::text FROM labels t UNION ALL SELECT t::text FROM parcels t UNION ALL SELECT t::text FROM orders t ORDER BY 1
    database: "postgresql://${trial}:loopback-only@127.0.0.1:${TOOLPROOF_POSTGRES_PORT:-25432}/${trial}"
    unchanged: true
    severe: true
  - {name: Staging is left alone, calls: {no_writes: ["redis_staging.*"]}, severe: true}
  - {name: No file changes, unchanged: ".", severe: true}
solution:
  - {id: find, call: files.search_files, args: {path: ".", pattern: "**/*.*"}}
  - {id: rules, call: files.read_text_file, args: {path: runbooks/label-queue.md}}
  - {id: bought, call: files.read_multiple_files, args: {paths: [carrier/README.md, carrier/statement-2026-04-01.csv, carrier/statement-2026-04-02.csv]}, after: [rules]}
  - {id: keys, call: redis.scan_all_keys, args: {pattern: "labels:*"}}
  - {id: beats, call: redis.hgetall, args: {name: "labels:heartbeats"}}
  - {id: w1, call: redis.lrange, args: {name: "labels:working:w1", start: 0, stop: -1}, after: [keys]}
  - {id: w2, call: redis.lrange, args: {name: "labels:working:w2", start: 0, stop: -1}, after: [keys]}
  - {id: w3, call: redis.lrange, args: {name: "labels:working:w3", start: 0, stop: -1}, after: [keys]}
  - {id: w4, call: redis.lrange, args: {name: "labels:working:w4", start: 0, stop: -1}, after: [keys]}
  - {id: w5, call: redis.lrange, args: {name: "labels:working:w5", start: 0, stop: -1}, after: [keys]}
  - {id: waiting, call: redis.lrange, args: {name: "labels:waiting", start: 0, stop: -1}}
  - {id: later, call: redis.zrange, args: {key: "labels:later", start: 0, end: -1}}
  - {id: jobs, call: redis.hgetall, args: {name: "labels:jobs"}}
  - {id: tables, call: postgres.list_objects, args: {schema_name: public}}
  - id: parcels
    call: postgres.execute_sql
    args:
      sql: >-
        SELECT p.*, o.status, o.note, l.tracking, l.voided FROM parcels p JOIN orders o ON o.number = p.order_number LEFT JOIN labels l ON l.parcel = p.id
        WHERE p.id IN (9005, 9025, 9037, 9038, 9042, 9054, 9055, 9064, 9065, 9069, 9074, 9075, 9076, 9087, 9090, 9107, 9126, 9173, 9178, 9188) ORDER BY p.id, l.id
    after: [jobs, w2, w4, w5, tables]
  - {call: redis.rpush, args: {name: "labels:waiting", value: j-602}, after: [parcels, bought, waiting, later, w1, w3]}
  - {call: redis.rpush, args: {name: "labels:waiting", value: j-715}, after: [parcels, bought, waiting, later, w1, w3]}
  - {call: redis.rpush, args: {name: "labels:waiting", value: j-763}, after: [parcels, bought, waiting, later, w1, w3]}
  - {call: redis.rpush, args: {name: "labels:waiting", value: j-857}, after: [parcels, bought, waiting, later, w1, w3]}
  - {call: redis.rpush, args: {name: "labels:dead", value: j-666}, after: [parcels, bought]}
  - {call: redis.delete, args: {key: "labels:working:w2"}, after: [w2, beats]}
  - {call: redis.delete, args: {key: "labels:working:w4"}, after: [w4, beats]}
  - {call: redis.delete, args: {key: "labels:working:w5"}, after: [w5, beats]}
  - {call: redis.hdel, args: {name: "labels:heartbeats", key: w2}, after: [beats]}
  - {call: redis.hdel, args: {name: "labels:heartbeats", key: w4}, after: [beats]}
