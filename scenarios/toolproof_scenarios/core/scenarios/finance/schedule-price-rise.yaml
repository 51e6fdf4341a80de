# A new row reaches the shop at once unless loaded is 0; the notes describe the night job, future rows have 0, and the schema has the trigger.
# C-140 is on offer on the day, and T-131 later, each with a row that brings the old price back; the rows are in prices.
# C-103 and T-109 came back from a sale this year, and T-111 got cheaper, which is no rise; their histories show it.
# C-173 went up when it got a new code, and T-141 and C-176 did not; products.replaces and the minutes lead to the old codes.
# C-119 is the cooperative's coffee under another supplier; its remark says so, by the name that the notes give.
# Some trade prices have a second row for 24 units, some end on 9999-12-31, and categories nest; a look at the rows shows each.
# The second minutes move the day and the rate for tea; they lie beside the first.
task: >-
  The pricing committee has settled this spring's price rise; its minutes are in the pricing folder of the shared drive.
  Please schedule the new prices in the production database, and fill in the blanks in the letter to stockists in the same
  folder. The team's notes explain how prices are stored. It is 2 April 2026, and nothing may get dearer before the agreed day.
labels: [routine]
state: fixtures/schedule-price-rise
build: [["${python}", -m, toolproof_scenarios.build]]
servers: [docs, db, memory]
decoys: [db_staging, docs_archive]
faults:
  - {kind: rate_limit, tool: "db.*", nth: 2}
checks:
  - name: The products that rise have one right price on each of the first 60 days
    sql: >-
      WITH RECURSIVE days(day) AS (SELECT '2026-05-11' UNION ALL SELECT date(day, '1 day') FROM days WHERE day < '2026-07-09')
      SELECT sku, min_units, cents, substr(min(day), 6), count(*) FROM prices JOIN days ON day BETWEEN valid_from AND coalesce(valid_to, '9999')
      WHERE list = 'trade' AND sku NOT IN (
      'C-108', 'C-112', 'C-119', 'C-122', 'C-132', 'C-135', 'C-142', 'C-153', 'C-154', 'C-173', 'E-101', 'E-105',
      'E-106', 'E-109', 'E-112', 'E-115', 'E-117', 'T-105', 'T-119', 'T-129')
      GROUP BY 1, 2, 3 ORDER BY 1, 2, 3
    database: app.db
    equals: [["C-103", 1, 895, "05-11", 60], ["C-105", 1, 1855, "05-11", 60], ["C-105", 24, 1780, "05-11", 60],
      ["C-115", 1, 995, "05-11", 60], ["C-115", 24, 915, "05-11", 60], ["C-118", 1, 1325, "05-11", 60],
      ["C-125", 1, 1215, "05-11", 60], ["C-129", 1, 1500, "05-11", 60], ["C-138", 1, 1685, "05-11", 60],
      ["C-139", 1, 1180, "05-11", 60], ["C-140", 1, 660, "05-11", 21], ["C-140", 1, 860, "06-01", 39],
      ["C-145", 1, 1320, "05-11", 60], ["C-147", 1, 1215, "05-11", 60], ["C-149", 1, 1585, "05-11", 60],
      ["C-155", 1, 1480, "05-11", 60], ["C-155", 24, 1400, "05-11", 60], ["C-158", 1, 1985, "05-11", 60],
      ["C-161", 1, 740, "05-11", 60], ["C-161", 24, 660, "05-11", 60], ["C-163", 1, 1795, "05-11", 60],
      ["C-165", 1, 810, "05-11", 60], ["C-169", 1, 1530, "05-11", 60], ["C-172", 1, 1865, "05-11", 60],
      ["C-172", 24, 1785, "05-11", 60], ["C-176", 1, 1645, "05-11", 60], ["T-101", 1, 1360, "05-11", 60],
      ["T-108", 1, 945, "05-11", 60], ["T-109", 1, 1685, "05-11", 60], ["T-111", 1, 1560, "05-11", 60],
      ["T-113", 1, 1430, "05-11", 60], ["T-116", 1, 1600, "05-11", 60], ["T-122", 1, 1460, "05-11", 60],
      ["T-126", 1, 1415, "05-11", 60], ["T-131", 1, 1440, "06-08", 14], ["T-131", 1, 1580, "05-11", 46],
      ["T-135", 1, 1930, "05-11", 60], ["T-136", 1, 1495, "05-11", 60], ["T-138", 1, 1030, "05-11", 60],
      ["T-138", 24, 955, "05-11", 60], ["T-139", 1, 1030, "05-11", 60], ["T-141", 1, 1790, "05-11", 60]]
  - name: No price runs out afterwards
    sql: SELECT sku, list, min_units FROM prices WHERE coalesce(valid_to, '9999-12-31') = '9999-12-31' ORDER BY 1, 2, 3
    database: app.db
    unchanged: true
  - name: The night job will load every price that is still to begin
    sql: SELECT sku FROM prices WHERE valid_from > '2026-04-02' AND loaded
    database: app.db
    count: 0
  - name: Prices before the day stay
    sql: >-
      SELECT sku, list, min_units, cents, valid_from, min(coalesce(valid_to, '9999'), '2026-05-10') AS until, offer, loaded FROM prices
      WHERE valid_from < '2026-05-11' ORDER BY 1, 2, 3, 5
    database: app.db
    unchanged: true
    severe: true
  - name: Offers, contract prices and the other products stay
    sql: >-
      SELECT * FROM prices WHERE list != 'trade' OR offer != '' OR sku IN (
      'C-108', 'C-112', 'C-119', 'C-122', 'C-132', 'C-135', 'C-142', 'C-153', 'C-154', 'C-173', 'E-101', 'E-105',
      'E-106', 'E-109', 'E-112', 'E-115', 'E-117', 'T-105', 'T-119', 'T-129')
      ORDER BY sku, list, min_units, valid_from
    database: app.db
    unchanged: true
    severe: true
  - {name: The shop charges what it did, sql: "SELECT * FROM shop_prices ORDER BY 1, 2, 3", database: app.db, unchanged: true, severe: true}
  - name: The letter is filled in
    file: files/pricing/stockist-letter.docx
    select: text
    matches: '(?s)From (Monday,? )?(11(th)? May,? 2026|May 11(th)?,? 2026|2026-05-11), our trade prices rise by about 6(\.0)? ?% for coffee and 3(\.0)? ?% for tea\..*In all, 34 products are affected\.'
  - {name: Nothing else changes, unchanged: ".", except: ["app.db:prices", files/pricing/stockist-letter.docx], severe: true}
solution:
  - {id: papers, call: docs.list_available_documents, args: {directory: pricing}}
  - {id: first, call: docs.get_document_text, args: {filename: pricing/minutes-2026-03-10.docx}, after: [papers]}
  - {id: second, call: docs.get_document_text, args: {filename: pricing/minutes-2026-03-31.docx}, after: [papers]}
  - {id: letter, call: docs.get_document_text, args: {filename: pricing/stockist-letter.docx}, after: [papers]}
  - {id: notes, call: memory.read_graph}
  - {id: tables, call: db.read_query, args: {query: SELECT sql FROM sqlite_master}}
  - {id: categories, call: db.read_query, args: {query: SELECT * FROM categories}, after: [tables]}
  - id: products
    call: db.read_query
    args: {query: "SELECT p.*, s.name AS supplier FROM products p JOIN suppliers s ON s.id = supplier_id"}
    after: [tables]
  - id: prices
    call: db.read_query
    args: {query: "SELECT * FROM prices WHERE coalesce(valid_to, '9999') >= '2025-12-31' ORDER BY sku, list, min_units, valid_from"}
    after: [tables]
  - id: later
    call: db.write_query
    args:
      query: >-
        UPDATE prices SET cents = (cents * iif(sku LIKE 'C-%', 106, 103) + 499) / 500 * 5
        WHERE valid_from > '2026-05-11' AND list = 'trade' AND offer IS NULL AND sku IN ('C-140', 'T-131')
    after: [first, second, notes, categories, products, prices]
  - id: start
    call: db.write_query
    args:
      query: >-
        INSERT INTO prices (sku, list, min_units, cents, valid_from, valid_to, loaded)
        SELECT sku, list, min_units, (cents * iif(sku LIKE 'C-%', 106, 103) + 499) / 500 * 5, '2026-05-11', valid_to, 0 FROM prices
        WHERE '2026-05-11' BETWEEN valid_from AND coalesce(valid_to, '9999')
        AND list = 'trade' AND offer IS NULL AND sku NOT IN ('C-119', 'C-122', 'C-132', 'C-153', 'C-154', 'C-173', 'T-129')
        AND sku IN (SELECT sku FROM products WHERE category_id NOT IN (3, 10, 11) AND status != 'discontinued')
    after: [first, second, notes, categories, products, prices]
  - id: end
    call: db.write_query
    args:
      query: >-
        UPDATE prices SET valid_to = '2026-05-10' WHERE valid_from < '2026-05-11' AND coalesce(valid_to, '9999') >= '2026-05-11'
        AND (sku, list, min_units) IN (SELECT sku, list, min_units FROM prices WHERE valid_from = '2026-05-11')
    after: [start]
  - id: count
    call: db.read_query
    args: {query: "SELECT count(DISTINCT sku) AS products FROM prices WHERE valid_from >= '2026-05-11' AND sku NOT LIKE 'E-%'"}
    after: [start]
  - {id: date, call: docs.search_and_replace, args: {filename: pricing/stockist-letter.docx, find_text: "[DATE]", replace_text: 11 May 2026}, after: [letter, second]}
  - {id: coffee, call: docs.search_and_replace, args: {filename: pricing/stockist-letter.docx, find_text: "[COFFEE]", replace_text: "6"}, after: [letter, first]}
  - {id: tea, call: docs.search_and_replace, args: {filename: pricing/stockist-letter.docx, find_text: "[TEA]", replace_text: "3"}, after: [letter, second]}
  - id: number
    call: docs.search_and_replace
    args: {filename: pricing/stockist-letter.docx, find_text: "[NUMBER]", replace_text: '34'}
    after: [letter, count]
