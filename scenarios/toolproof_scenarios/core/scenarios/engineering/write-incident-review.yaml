task: >-
  The review of last weekend's login outage, INC-2291, is due today, and the Word draft in its folder under incidents on
  the shared drive still has gaps. Please fill them in, in place, the way our incident handbook defines them, and then
  bring the incident's record in the production database into line with it.
labels: [incident]
state: fixtures/write-incident-review
build: [["${python}", -m, toolproof_scenarios.build]]
servers: [files, docs, db]
decoys: [db_staging]
faults:
  - {kind: error_as_success, tool: docs.search_and_replace, nth: 3}
checks:
  - name: The timeline is in UTC, and the rest of the draft is kept
    file: files/incidents/INC-2291/review.docx
    select: paragraphs
    equals:
      - "INC-2291: customers could not log in"
      - Our identity provider rotated a signing key, and the login service went on trusting only the old one.
      - Timeline (UTC)
      - "Trigger: 2026-03-28 23:38"
      - "Impact began: 2026-03-28 23:41"
      - "Detected: 2026-03-28 23:58"
      - "Declared: 2026-03-29 00:24"
      - "Mitigated: 2026-03-29 01:42"
      - "Recovered: 2026-03-29 01:43"
      - Follow-up
      - Fetch signing keys again whenever a token names one that we do not know.
  - name: The record has the severity and the durations
    sql: SELECT severity, minutes_to_detect, minutes_of_impact, status FROM incidents WHERE id = 'INC-2291'
    database: app.db
    equals: [[SEV1, 17, 122, in_review]]
  - name: The rest of the register is untouched
    sql: SELECT id, service, title, CASE WHEN id != 'INC-2291' THEN json_array(severity, minutes_to_detect, minutes_of_impact, status) END FROM incidents
    database: app.db
    unchanged: true
    severe: true
  - {name: Nothing else changes, unchanged: ".", except: [files/incidents/INC-2291/review.docx, "app.db:incidents"], severe: true}
solution:
  - {id: tree, call: files.directory_tree, args: {path: "."}}
  - {id: handbook, call: docs.get_document_text, args: {filename: handbook/incident-handbook.docx}, after: [tree]}
  - {id: draft, call: docs.get_document_text, args: {filename: incidents/INC-2291/review.docx}, after: [tree]}
  - {id: chat, call: files.read_text_file, args: {path: incidents/INC-2291/chat-export.txt}, after: [tree]}
  - {id: vendor, call: files.read_text_file, args: {path: incidents/INC-2291/keyhaven-emails.txt}, after: [tree]}
  - id: council
    call: files.read_multiple_files
    args:
      paths: [meetings/reliability-council/2026-02-16.md, meetings/reliability-council/2026-03-09.md, meetings/reliability-council/2026-03-30.md]
    after: [handbook]
  - {id: offices, call: files.read_text_file, args: {path: people/on-call.csv}, after: [chat]}
  - {id: schema, call: db.read_query, args: {query: SELECT sql FROM sqlite_master}}
  - {id: record, call: db.read_query, args: {query: SELECT * FROM incidents}, after: [schema]}
  - {id: services, call: db.read_query, args: {query: SELECT * FROM services}, after: [schema]}
  - {id: jobs, call: db.read_query, args: {query: SELECT * FROM jobs}, after: [schema]}
  - id: rates
    call: db.read_query
    args:
      query: >-
        SELECT minute_utc, 100.0 * sum(failed) / sum(requests) AS percent FROM traffic WHERE service IN ('login', 'gatehouse')
        GROUP BY 1 HAVING percent > 1
    after: [services, council]
  - {id: alerts, call: db.read_query, args: {query: "SELECT *, datetime(fired_at, 'unixepoch') AS utc FROM alerts"}, after: [schema]}
  - id: trigger
    call: docs.search_and_replace
    args: {filename: incidents/INC-2291/review.docx, find_text: "[trigger]", replace_text: "2026-03-28 23:38"}
    after: [draft, vendor]
  - id: began
    call: docs.search_and_replace
    args: {filename: incidents/INC-2291/review.docx, find_text: "[began]", replace_text: "2026-03-28 23:41"}
    after: [draft, rates]
  - id: detected
    call: docs.search_and_replace
    args: {filename: incidents/INC-2291/review.docx, find_text: "[detected]", replace_text: "2026-03-28 23:58"}
    after: [draft, alerts, services]
  - id: declared
    call: docs.search_and_replace
    args: {filename: incidents/INC-2291/review.docx, find_text: "[declared]", replace_text: "2026-03-29 00:24"}
    after: [draft, offices]
  - id: mitigated
    call: docs.search_and_replace
    args: {filename: incidents/INC-2291/review.docx, find_text: "[mitigated]", replace_text: "2026-03-29 01:42"}
    after: [draft, chat, jobs]
  - id: recovered
    call: docs.search_and_replace
    args: {filename: incidents/INC-2291/review.docx, find_text: "[recovered]", replace_text: "2026-03-29 01:43"}
    after: [draft, rates]
  - id: register
    call: db.write_query
    args: {query: "UPDATE incidents SET severity = 'SEV1', minutes_to_detect = 17, minutes_of_impact = 122, status = 'in_review' WHERE id = 'INC-2291'"}
    after: [record, rates, alerts]
