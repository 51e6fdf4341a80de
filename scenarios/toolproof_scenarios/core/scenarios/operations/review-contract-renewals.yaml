task: >-
  We missed a cancellation deadline last year, and I don't want a repeat. For each contract in contracts/renewals.xlsx on the
  shared drive, please fill in the empty columns as its Guide tab says, going by the Word documents in the same folder. Today is
  2026-04-02.
labels: [routine]
state: fixtures/review-contract-renewals
build: [["${python}", -m, toolproof_scenarios.build]]
servers: [docs, sheets, db]
decoys: [db_staging]
faults:
  - {kind: rate_limit, tool: "docs.*", nth: 3}
checks:
  - name: Dates, fees and advice are right
    tool: sheets.read_range
    args: {path: contracts/renewals.xlsx, sheet: Renewals, range: "C2:F6"}
    select: values
    equals:
      - ["2026-06-30", "2026-05-01", 18720, renew]
      - ["2026-09-30", "2026-07-02", 15000, cancel]
      - ["2026-04-30", "2026-03-31", 7200, too late]
      - ["2026-12-31", "2026-11-16", 10080, renew]
      - ["2026-05-31", "2026-04-16", 5250, cancel]
  - {name: The list stays, file: files/contracts/renewals.xlsx, select: "[Renewals[0], Renewals[*][:2]]", unchanged: true, severe: true}
  - {name: Nothing else changes, unchanged: ".", except: ["files/contracts/renewals.xlsx:Renewals"], severe: true}
solution:
  - {id: guide, call: sheets.read_range, args: {path: contracts/renewals.xlsx, sheet: Guide}}
  - {id: book, call: sheets.describe_workbook, args: {path: contracts/renewals.xlsx}}
  - {id: list, call: sheets.read_range, args: {path: contracts/renewals.xlsx, sheet: Renewals}, after: [book]}
  - {id: folder, call: docs.list_available_documents, args: {directory: contracts}}
  - {id: alder, call: docs.get_document_text, args: {filename: contracts/alder-crm.docx}, after: [folder]}
  - {id: brightdesk, call: docs.get_document_text, args: {filename: contracts/brightdesk.docx}, after: [folder]}
  - {id: corvid, call: docs.get_document_text, args: {filename: contracts/corvid-sign.docx}, after: [folder]}
  - {id: delta, call: docs.get_document_text, args: {filename: contracts/delta-boards.docx}, after: [folder]}
  - {id: draft, call: docs.get_document_text, args: {filename: contracts/delta-boards-amendment-1.docx}, after: [folder]}
  - {id: ember, call: docs.get_document_text, args: {filename: contracts/ember-survey.docx}, after: [folder]}
  - {id: letter, call: docs.get_document_text, args: {filename: contracts/scan-0147.docx}, after: [folder]}
  - {id: tables, call: db.read_query, args: {query: SELECT sql FROM sqlite_master}}
  - id: usage
    call: db.read_query
    args: {query: "SELECT app, count(DISTINCT person) FROM sign_ins WHERE result = 'ok' AND day BETWEEN '2026-03-01' AND '2026-03-31' GROUP BY app"}
    after: [tables, guide]
  - id: fill
    call: sheets.write_range
    args:
      path: contracts/renewals.xlsx
      sheet: Renewals
      at: C2
      rows:
        - ["2026-06-30", "2026-05-01", 18720, renew]
        - ["2026-09-30", "2026-07-02", 15000, cancel]
        - ["2026-04-30", "2026-03-31", 7200, too late]
        - ["2026-12-31", "2026-11-16", 10080, renew]
        - ["2026-05-31", "2026-04-16", 5250, cancel]
    after: [list, alder, brightdesk, corvid, delta, draft, ember, letter, usage]
