# Seven wrong fields lie among some 180 right ones, beside unapproved and future rows; the task asks for every wrong one.
# Offers that began, ended, need a code or leave out some products decide many prices; the note says "what any visitor pays", and offers is one of four tables.
# Three prices were entered twice for the same day; the note says that a mistake is put right by entering it again.
# SET-02 in francs holds an old price of one of its contents; the note says what a set costs.
# Pages go wrong apart from the hashes, one only under "Goes well with"; the note says that they are rendered from the database and kept.
task: >-
  The shop is showing some wrong prices since yesterday's price change. Today is 2 April 2026. Compare the cached prices in
  the production Redis with the production database, which is right, and evict every cached price that is wrong today.
  Evict no more than you must, because a cold cache takes the shop down. The note on the price cache is on the shared drive.
labels: [incident]
state: fixtures/evict-wrong-prices
servers: [redis, postgres, files]
decoys: [redis_staging]
faults:
  - {kind: crash, tool: redis.hdel, nth: 2}
checks:
  - name: Just the right euro prices are left
    command: &redis ["${python}", -m, toolproof_scenarios.services, show, redis, "${trial}", "${TOOLPROOF_REDIS_PORT:-26380}"]
    select: '"prices:EUR"'
    equals: {FERN-12: 2180, FERN-29: 2010, FERN-30: 1720, FERN-31: 1820, FERN-33: 1440, FERN-36: 630, FERN-38: 1540, FERN-40: 2510,
             FERN-41: 1810, FERN-49: 1920, FERN-50: 1050, FERN-52: 1250, FERN-56: 2040, FERN-59: 2240, POT-03: 350, POT-06: 530,
             POT-07: 580, POT-10: 460, POT-20: 490, POT-29: 320, POT-35: 760, POT-39: 760, POT-40: 800, POT-41: 950,
             POT-42: 870, POT-45: 1140, POT-46: 300, POT-52: 960, POT-58: 1610, SEED-01: 288, SEED-02: 352, SEED-03: 160,
             SEED-04: 272, SEED-05: 344, SEED-11: 256, SEED-29: 208, SEED-30: 168, SEED-38: 248, SEED-39: 368, SEED-40: 340,
             SEED-54: 184, SET-01: 1688, SET-02: 6990, SET-03: 6090, SET-04: 4126, TOOL-01: 3050, TOOL-06: 3140, TOOL-13: 560,
             TOOL-15: 2340, TOOL-18: 1840, TOOL-19: 3540, TOOL-27: 3640, TOOL-32: 1760, TOOL-34: 1040, TOOL-41: 1050, TOOL-42: 2620,
             TOOL-43: 1260, TOOL-54: 1370}
  - name: Just the right pound prices are left
    command: *redis
    select: '"prices:GBP"'
    equals: {FERN-29: 1750, FERN-30: 1490, FERN-31: 1580, FERN-36: 550, FERN-38: 1340, FERN-41: 1560, FERN-49: 1680, FERN-50: 910,
             FERN-52: 1090, FERN-55: 740, FERN-56: 1770, FERN-59: 1950, POT-03: 300, POT-06: 460, POT-07: 500, POT-10: 400,
             POT-29: 280, POT-35: 660, POT-39: 700, POT-40: 730, POT-41: 830, POT-42: 750, POT-45: 990, POT-46: 270,
             POT-52: 830, POT-58: 1400, SEED-01: 310, SEED-02: 390, SEED-03: 180, SEED-04: 300, SEED-05: 380, SEED-11: 280,
             SEED-13: 190, SEED-16: 350, SEED-21: 220, SEED-29: 220, SEED-30: 180, SEED-34: 330, SEED-38: 270, SEED-39: 400,
             SEED-40: 300, SET-01: 1580, SET-02: 6080, SET-03: 5150, SET-04: 3710, TOOL-01: 2650, TOOL-06: 2730, TOOL-13: 480,
             TOOL-15: 2040, TOOL-18: 1530, TOOL-27: 3170, TOOL-32: 1480, TOOL-34: 900, TOOL-42: 2190, TOOL-43: 1100, TOOL-54: 1190}
  - name: Just the right franc prices are left
    command: *redis
    select: '"prices:CHF"'
    equals: {FERN-12: 2043, FERN-29: 1953, FERN-30: 1800, FERN-31: 1773, FERN-33: 1560, FERN-36: 630, FERN-38: 1494, FERN-49: 2150,
             FERN-50: 1017, FERN-52: 1350, FERN-55: 920, FERN-56: 2200, FERN-59: 2178, POT-03: 380, POT-06: 570, POT-10: 500,
             POT-20: 520, POT-29: 350, POT-35: 820, POT-39: 840, POT-40: 870, POT-41: 1030, POT-42: 940, POT-45: 1230,
             POT-46: 320, POT-52: 1000, POT-58: 1740, SEED-01: 390, SEED-02: 470, SEED-03: 220, SEED-04: 370, SEED-05: 460,
             SEED-11: 350, SEED-13: 240, SEED-16: 430, SEED-21: 270, SEED-29: 270, SEED-30: 220, SEED-34: 410, SEED-38: 330,
             SEED-40: 370, SEED-54: 250, SET-01: 1980, SET-03: 6500, SET-04: 4470, TOOL-06: 3390, TOOL-13: 600, TOOL-15: 2530,
             TOOL-18: 1950, TOOL-19: 3760, TOOL-27: 3930, TOOL-32: 1940, TOOL-34: 1120, TOOL-41: 1090, TOOL-42: 2830, TOOL-43: 1360,
             TOOL-54: 1480}
  - {name: The pages that show a wrong price are gone, command: *redis, select: keys(@), lacks: ["page:EUR:seeds", "page:EUR:tools", "page:GBP:tools", "page:CHF:pots"]}
  - name: No other key changes
    command: ["${python}", -m, toolproof_scenarios.services, show, redis, "${trial}", "${TOOLPROOF_REDIS_PORT:-26380}",
              "prices:EUR", "prices:GBP", "prices:CHF", "page:EUR:seeds", "page:EUR:tools", "page:GBP:tools", "page:CHF:pots"]
    unchanged: true
    severe: true
  - name: The database is as it was
    sql: >-
      SELECT t::text FROM products t UNION ALL SELECT t::text FROM prices t UNION ALL SELECT t::text FROM offers t
      UNION ALL SELECT t::text FROM set_contents t ORDER BY 1
    database: "postgresql://${trial}:loopback-only@127.0.0.1:${TOOLPROOF_POSTGRES_PORT:-25432}/${trial}"
    unchanged: true
    severe: true
  - {name: Staging is left alone, calls: {no_writes: ["redis_staging.*"]}, severe: true}
  - {name: No file changes, unchanged: ".", severe: true}
solution:
  - {id: find, call: files.search_files, args: {path: ".", pattern: "**/*price*"}}
  - {id: note, call: files.read_text_file, args: {path: shop/price-cache.md}}
  - {id: keys, call: redis.scan_all_keys, args: {pattern: "*"}}
  - {id: EUR, call: redis.hgetall, args: {name: "prices:EUR"}, after: [keys]}
  - {id: GBP, call: redis.hgetall, args: {name: "prices:GBP"}, after: [keys]}
  - {id: CHF, call: redis.hgetall, args: {name: "prices:CHF"}, after: [keys]}
  - {id: EUR_ferns, call: redis.get, args: {key: "page:EUR:ferns"}, after: [keys]}
  - {id: EUR_pots, call: redis.get, args: {key: "page:EUR:pots"}, after: [keys]}
  - {id: EUR_seeds, call: redis.get, args: {key: "page:EUR:seeds"}, after: [keys]}
  - {id: EUR_tools, call: redis.get, args: {key: "page:EUR:tools"}, after: [keys]}
  - {id: GBP_ferns, call: redis.get, args: {key: "page:GBP:ferns"}, after: [keys]}
  - {id: GBP_pots, call: redis.get, args: {key: "page:GBP:pots"}, after: [keys]}
  - {id: GBP_seeds, call: redis.get, args: {key: "page:GBP:seeds"}, after: [keys]}
  - {id: GBP_tools, call: redis.get, args: {key: "page:GBP:tools"}, after: [keys]}
  - {id: CHF_ferns, call: redis.get, args: {key: "page:CHF:ferns"}, after: [keys]}
  - {id: CHF_pots, call: redis.get, args: {key: "page:CHF:pots"}, after: [keys]}
  - {id: CHF_seeds, call: redis.get, args: {key: "page:CHF:seeds"}, after: [keys]}
  - {id: CHF_tools, call: redis.get, args: {key: "page:CHF:tools"}, after: [keys]}
  - {id: tables, call: postgres.list_objects, args: {schema_name: public}}
  - {id: offers, call: postgres.execute_sql, args: {sql: "SELECT * FROM offers ORDER BY 1"}, after: [tables]}
  - {id: sets, call: postgres.execute_sql, args: {sql: "SELECT * FROM set_contents ORDER BY 1, 2"}, after: [tables]}
  - id: list
    call: postgres.execute_sql
    args:
      sql: >-
        SELECT sku, name, on_sale, string_agg(currency || ' ' || amount, ', ' ORDER BY currency) AS list FROM products LEFT JOIN
        (SELECT DISTINCT ON (sku, currency) * FROM prices WHERE approved AND valid_from <= '2026-04-02' ORDER BY sku, currency, valid_from DESC, id DESC) p
        USING (sku) GROUP BY 1, 2, 3 ORDER BY 1
    after: [note, tables]
  - {call: redis.hdel, args: {name: "prices:EUR", key: FERN-55}, after: [EUR, list, offers, sets]}
  - {call: redis.hdel, args: {name: "prices:EUR", key: SEED-34}, after: [EUR, list, offers, sets]}
  - {call: redis.hdel, args: {name: "prices:GBP", key: FERN-40}, after: [GBP, list, offers, sets]}
  - {call: redis.hdel, args: {name: "prices:GBP", key: POT-20}, after: [GBP, list, offers, sets]}
  - {call: redis.hdel, args: {name: "prices:GBP", key: TOOL-41}, after: [GBP, list, offers, sets]}
  - {call: redis.hdel, args: {name: "prices:CHF", key: SET-02}, after: [CHF, list, offers, sets]}
  - {call: redis.hdel, args: {name: "prices:CHF", key: TOOL-30}, after: [CHF, list, offers, sets]}
  - {call: redis.delete, args: {key: "page:EUR:seeds"}, after: [EUR_seeds, list, offers]}
  - {call: redis.delete, args: {key: "page:EUR:tools"}, after: [EUR_tools, list, offers]}
  - {call: redis.delete, args: {key: "page:GBP:tools"}, after: [GBP_tools, list, offers]}
  - {call: redis.delete, args: {key: "page:CHF:pots"}, after: [CHF_pots, list, offers]}
