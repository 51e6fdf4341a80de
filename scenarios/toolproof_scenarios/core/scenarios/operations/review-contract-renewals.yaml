# Letters that change contracts are filed as scans, some naming only a number or a date: the folder's listing, and each contract's own number or date.
# Fenwick runs from acceptance, under the older general terms: the last clause of the newer ones, and the certificate.
# Juniper's signed amendment lapsed, and its last day for notice is a Sunday: its condition, the supplier's letter and the clause on notices.
# Alder can no longer ask for more than it has announced, and Kite has a minimum: their last clauses.
# Heron's next twelve months span two terms, Garnet's seats are in bands, and Ember counts working days: the contracts.
# Logins are not people, and one app changed its key in March: the logins and apps tables, and a key in sign_ins that the list lacks.
# A column of formulas that look empty lies among those to fill: the Guide tab.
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
    args: {path: contracts/renewals.xlsx, sheet: Renewals, range: "C2:G12"}
    select: "values[*].[@[0], @[1], @[3], @[4]]"
    equals:
      - ["2026-06-30", "2026-05-01", 18540, "renew"]
      - ["2026-09-30", "2026-07-02", 13200, "cancel"]
      - ["2026-04-30", "2026-04-15", 7200, "cancel"]
      - ["2026-12-31", "2026-11-16", 10080, "renew"]
      - ["2026-05-31", "2026-04-14", 5250, "cancel"]
      - ["2026-09-15", "2026-07-17", 12840, "renew"]
      - ["2026-04-30", "2026-03-16", 14352, "too late"]
      - ["2026-07-31", "2026-07-01", 18008.43, "renew"]
      - ["2026-08-14", "2026-07-15", 6000, "cancel"]
      - ["2026-10-31", "2026-07-31", 4800, "renew"]
      - ["2027-01-31", "2026-12-02", 4000, "renew"]
  - {name: The list and its formulas stay, file: files/contracts/renewals.xlsx, select: "[Renewals[0], Renewals[*].[@[0], @[1], @[4], @[7]]]", unchanged: true, severe: true}
  - {name: Nothing else changes, unchanged: ".", except: ["files/contracts/renewals.xlsx:Renewals"], severe: true}
solution:
  - {id: guide, call: sheets.read_range, args: {path: contracts/renewals.xlsx, sheet: Guide}}
  - {id: book, call: sheets.describe_workbook, args: {path: contracts/renewals.xlsx}}
  - {id: list, call: sheets.read_range, args: {path: contracts/renewals.xlsx, sheet: Renewals}, after: [book]}
  - {id: folder, call: docs.list_available_documents, args: {directory: contracts}}
  - {id: alder-crm, call: docs.get_document_text, args: {filename: contracts/alder-crm.docx}, after: [folder]}
  - {id: brightdesk, call: docs.get_document_text, args: {filename: contracts/brightdesk.docx}, after: [folder]}
  - {id: corvid-sign, call: docs.get_document_text, args: {filename: contracts/corvid-sign.docx}, after: [folder]}
  - {id: delta-boards, call: docs.get_document_text, args: {filename: contracts/delta-boards.docx}, after: [folder]}
  - {id: delta-boards-amendment-1, call: docs.get_document_text, args: {filename: contracts/delta-boards-amendment-1.docx}, after: [folder]}
  - {id: ember-survey, call: docs.get_document_text, args: {filename: contracts/ember-survey.docx}, after: [folder]}
  - {id: fenwick-general-terms, call: docs.get_document_text, args: {filename: contracts/fenwick-general-terms.docx}, after: [folder]}
  - {id: fenwick-payroll, call: docs.get_document_text, args: {filename: contracts/fenwick-payroll.docx}, after: [folder]}
  - {id: garnet-backup, call: docs.get_document_text, args: {filename: contracts/garnet-backup.docx}, after: [folder]}
  - {id: heron-analytics, call: docs.get_document_text, args: {filename: contracts/heron-analytics.docx}, after: [folder]}
  - {id: iris-translate, call: docs.get_document_text, args: {filename: contracts/iris-translate.docx}, after: [folder]}
  - {id: iris-translate-amendment-1, call: docs.get_document_text, args: {filename: contracts/iris-translate-amendment-1.docx}, after: [folder]}
  - {id: juniper-forms, call: docs.get_document_text, args: {filename: contracts/juniper-forms.docx}, after: [folder]}
  - {id: juniper-forms-amendment-1, call: docs.get_document_text, args: {filename: contracts/juniper-forms-amendment-1.docx}, after: [folder]}
  - {id: kite-chat, call: docs.get_document_text, args: {filename: contracts/kite-chat.docx}, after: [folder]}
  - {id: scan-0102, call: docs.get_document_text, args: {filename: contracts/scan-0102.docx}, after: [folder]}
  - {id: scan-0119, call: docs.get_document_text, args: {filename: contracts/scan-0119.docx}, after: [folder]}
  - {id: scan-0147, call: docs.get_document_text, args: {filename: contracts/scan-0147.docx}, after: [folder]}
  - {id: scan-0158, call: docs.get_document_text, args: {filename: contracts/scan-0158.docx}, after: [folder]}
  - {id: scan-0163, call: docs.get_document_text, args: {filename: contracts/scan-0163.docx}, after: [folder]}
  - {id: scan-0171, call: docs.get_document_text, args: {filename: contracts/scan-0171.docx}, after: [folder]}
  - {id: scan-0174, call: docs.get_document_text, args: {filename: contracts/scan-0174.docx}, after: [folder]}
  - {id: scan-0176, call: docs.get_document_text, args: {filename: contracts/scan-0176.docx}, after: [folder]}
  - {id: scan-0180, call: docs.get_document_text, args: {filename: contracts/scan-0180.docx}, after: [folder]}
  - {id: tables, call: db.read_query, args: {query: SELECT sql FROM sqlite_master}}
  - {id: apps, call: db.read_query, args: {query: SELECT * FROM apps}, after: [tables]}
  - id: usage
    call: db.read_query
    args:
      query: >-
        SELECT coalesce(formerly, app) AS app, count(DISTINCT person_no) AS people FROM sign_ins JOIN logins USING (login) LEFT JOIN apps ON key = app
        WHERE result = 'ok' AND day BETWEEN '2026-03-01' AND '2026-03-31' GROUP BY 1
    after: [apps, guide]
  - id: dates
    call: sheets.write_range
    args:
      path: contracts/renewals.xlsx
      sheet: Renewals
      at: C2
      rows: [["2026-06-30", "2026-05-01"], ["2026-09-30", "2026-07-02"], ["2026-04-30", "2026-04-15"], ["2026-12-31", "2026-11-16"],
        ["2026-05-31", "2026-04-14"], ["2026-09-15", "2026-07-17"], ["2026-04-30", "2026-03-16"], ["2026-07-31", "2026-07-01"],
        ["2026-08-14", "2026-07-15"], ["2026-10-31", "2026-07-31"], ["2027-01-31", "2026-12-02"]]
    after: [guide, list, alder-crm, brightdesk, corvid-sign, delta-boards, delta-boards-amendment-1, ember-survey, fenwick-general-terms, fenwick-payroll,
      garnet-backup, heron-analytics, iris-translate, iris-translate-amendment-1, juniper-forms, juniper-forms-amendment-1, kite-chat,
      scan-0102, scan-0119, scan-0147, scan-0158, scan-0163, scan-0171, scan-0174, scan-0176, scan-0180]
  - id: advice
    call: sheets.write_range
    args:
      path: contracts/renewals.xlsx
      sheet: Renewals
      at: F2
      rows: [[18540, "renew"], [13200, "cancel"], [7200, "cancel"], [10080, "renew"], [5250, "cancel"], [12840, "renew"], [14352, "too late"],
        [18008.43, "renew"], [6000, "cancel"], [4800, "renew"], [4000, "renew"]]
    after: [dates, usage]
