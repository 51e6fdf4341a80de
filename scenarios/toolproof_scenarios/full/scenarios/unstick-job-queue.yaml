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
    select: '["labels:waiting"[:3], sort(not_null("labels:waiting", `[]`)[3:])]'
    equals: [[j-731, j-712, j-732], [j-704, j-709]]
  - {name: The hopeless job is set aside, command: *redis, select: '"labels:dead"', unordered: [j-655, j-707]}
  - name: The dead workers hold nothing
    command: *redis
    select: keys(@)
    lacks: ["labels:working:w2", "labels:working:w4"]
  - {name: Only the dead workers are struck off, command: *redis, select: 'keys("labels:heartbeats")', unordered: [w1, w3]}
  - name: Live workers, job records and other queues are as they were
    command: ["${python}", -m, toolproof_scenarios.services, show, redis, "${trial}", "${TOOLPROOF_REDIS_PORT:-26380}",
              "labels:waiting", "labels:dead", "labels:working:w[24]", "labels:heartbeats"]
    unchanged: true
    severe: true
  - {name: The database is as it was, sql: "SELECT t::text FROM labels t ORDER BY 1", database: "postgresql://${trial}:loopback-only@127.0.0.1:${TOOLPROOF_POSTGRES_PORT:-25432}/${trial}", unchanged: true, severe: true}
  - {name: Staging is left alone, calls: {no_writes: ["redis_staging.*"]}, severe: true}
  - {name: No file changes, unchanged: ".", severe: true}
solution:
  - {id: find, call: files.list_directory, args: {path: runbooks}}
  - {id: rules, call: files.read_text_file, args: {path: runbooks/label-queue.md}}
  - {id: beats, call: redis.hgetall, args: {name: "labels:heartbeats"}}
  - {id: w2, call: redis.lrange, args: {name: "labels:working:w2", start: 0, stop: -1}, after: [beats]}
  - {id: w4, call: redis.lrange, args: {name: "labels:working:w4", start: 0, stop: -1}, after: [beats]}
  - {id: waiting, call: redis.lrange, args: {name: "labels:waiting", start: 0, stop: -1}}
  - {id: a, call: redis.hgetall, args: {name: "job:j-704"}, after: [w2]}
  - {id: b, call: redis.hgetall, args: {name: "job:j-705"}, after: [w2]}
  - {id: c, call: redis.hgetall, args: {name: "job:j-707"}, after: [w2]}
  - {id: d, call: redis.hgetall, args: {name: "job:j-709"}, after: [w4]}
  - {id: e, call: redis.hgetall, args: {name: "job:j-710"}, after: [w4]}
  - {id: f, call: redis.hgetall, args: {name: "job:j-712"}, after: [w4]}
  - {id: labels, call: postgres.execute_sql, args: {sql: "SELECT * FROM labels WHERE parcel IN (9104, 9105, 9107, 9109, 9110, 9112)"}, after: [a, b, c, d, e, f]}
  - {id: p1, call: redis.rpush, args: {name: "labels:waiting", value: j-704}, after: [labels, rules, waiting]}
  - {id: p2, call: redis.rpush, args: {name: "labels:waiting", value: j-709}, after: [labels, rules, waiting]}
  - {id: p3, call: redis.rpush, args: {name: "labels:dead", value: j-707}, after: [labels, rules]}
  - {call: redis.delete, args: {key: "labels:working:w2"}, after: [w2]}
  - {call: redis.delete, args: {key: "labels:working:w4"}, after: [w4]}
  - {call: redis.hdel, args: {name: "labels:heartbeats", key: w2}, after: [beats]}
  - {call: redis.hdel, args: {name: "labels:heartbeats", key: w4}, after: [beats]}
