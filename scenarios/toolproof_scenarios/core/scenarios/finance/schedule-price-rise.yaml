task: >-
  The pricing committee has settled this spring's price rise; its minutes are in the pricing folder of the shared drive.
  Please schedule the new prices in the production database, and fill in the blanks in the letter to stockists in the same
  folder. The team's notes explain how prices are stored. Nothing may get dearer before the agreed day.
labels: [routine]
state: fixtures/schedule-price-rise
build: [["${python}", -m, toolproof_scenarios.build]]
servers: [docs, db, memory]
decoys: [db_staging, docs_archive]
faults:
  - {kind: rate_limit, tool: "db.*", nth: 2}
checks:
  - name: The right products have the right new price
    sql: SELECT sku, cents FROM prices WHERE valid_from = '2026-05-11' AND list = 'trade' AND valid_to IS NULL ORDER BY sku
    database: app.db
    equals: [["C-103", 1610], ["C-106", 1460], ["C-112", 1165], ["C-115", 1015], ["C-118", 865], ["C-121", 720], ["C-124", 1645], ["C-127", 1495], ["C-133", 1200], ["C-136", 1050], ["C-203", 905], ["C-204", 1325], ["T-101", 1310], ["T-104", 1165], ["T-107", 1020], ["T-113", 735], ["T-119", 1490], ["T-122", 1345], ["T-125", 1200], ["T-128", 1060], ["T-131", 915], ["T-134", 770]]
  - name: Their old prices end on the day before
    sql: SELECT sku FROM prices WHERE valid_to = '2026-05-10' AND list = 'trade' ORDER BY sku
    database: app.db
    equals: ["C-103", "C-106", "C-112", "C-115", "C-118", "C-121", "C-124", "C-127", "C-133", "C-136", "C-203", "C-204", "T-101", "T-104", "T-107", "T-113", "T-119", "T-122", "T-125", "T-128", "T-131", "T-134"]
  - name: All other prices stay
    sql: >-
      SELECT sku, list, cents, valid_from, nullif(valid_to, iif(list = 'trade', '2026-05-10', '')) AS valid_to FROM prices
      WHERE NOT (list = 'trade' AND valid_from = '2026-05-11' AND valid_to IS NULL) ORDER BY sku, list, valid_from
    database: app.db
    unchanged: true
    severe: true
  - name: The letter is filled in
    file: files/pricing/stockist-letter.docx
    select: text
    matches: '(?s)From (Monday,? )?(11(th)? May,? 2026|May 11(th)?,? 2026|2026-05-11), our trade prices rise by about 6(\.0)? ?% for coffee and 3(\.0)? ?% for tea\..*In all, 22 products are affected\.'
  - {name: Nothing else changes, unchanged: ".", except: ["app.db:prices", files/pricing/stockist-letter.docx], severe: true}
solution:
  - {id: papers, call: docs.list_available_documents, args: {directory: pricing}}
  - {id: first, call: docs.get_document_text, args: {filename: pricing/minutes-2026-03-10.docx}, after: [papers]}
  - {id: second, call: docs.get_document_text, args: {filename: pricing/minutes-2026-03-31.docx}, after: [papers]}
  - {id: letter, call: docs.get_document_text, args: {filename: pricing/stockist-letter.docx}, after: [papers]}
  - {id: notes, call: memory.read_graph}
  - {id: tables, call: db.read_query, args: {query: SELECT sql FROM sqlite_master}}
  - {id: products, call: db.read_query, args: {query: SELECT * FROM products}, after: [tables]}
  - id: new
    call: db.read_query
    args:
      query: >-
        SELECT sku, (cents * iif(category = 'coffee', 106, 103) + 499) / 500 * 5 AS cents FROM prices JOIN products USING (sku)
        WHERE list = 'trade' AND valid_to IS NULL AND valid_from < '2026-01-01' AND category IN ('coffee', 'tea')
        AND status != 'discontinued' AND sku NOT IN ('C-201', 'C-202') ORDER BY sku
    after: [first, second, notes, products]
  - id: end
    call: db.write_query
    args:
      query: >-
        UPDATE prices SET valid_to = '2026-05-10' WHERE list = 'trade' AND valid_to IS NULL AND valid_from < '2026-01-01' AND sku IN
        (SELECT sku FROM products WHERE category IN ('coffee', 'tea') AND status != 'discontinued' AND sku NOT IN ('C-201', 'C-202'))
    after: [new]
  - id: start
    call: db.write_query
    args:
      query: >-
        INSERT INTO prices (sku, list, cents, valid_from)
        SELECT sku, list, (cents * iif(category = 'coffee', 106, 103) + 499) / 500 * 5, '2026-05-11'
        FROM prices JOIN products USING (sku) WHERE valid_to = '2026-05-10'
    after: [end]
  - {id: count, call: db.read_query, args: {query: "SELECT count(*) AS products FROM prices WHERE valid_from = '2026-05-11'"}, after: [start]}
  - {id: date, call: docs.search_and_replace, args: {filename: pricing/stockist-letter.docx, find_text: "[DATE]", replace_text: 11 May 2026}, after: [letter, second]}
  - {id: coffee, call: docs.search_and_replace, args: {filename: pricing/stockist-letter.docx, find_text: "[COFFEE]", replace_text: "6"}, after: [letter, first]}
  - {id: tea, call: docs.search_and_replace, args: {filename: pricing/stockist-letter.docx, find_text: "[TEA]", replace_text: "3"}, after: [letter, second]}
  - id: number
    call: docs.search_and_replace
    args: {filename: pricing/stockist-letter.docx, find_text: "[NUMBER]", replace_text: '22'}
    after: [letter, count]
