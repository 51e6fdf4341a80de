# The threshold was changed, then corrected, and the length of a recovery settled under other business: the handbook says that the council amends it, and each set of minutes is short.
# The vendor's time is Pacific, corrected once, and is for another tenant than the customers': the three mails are in one file, and the chat names the tenant.
# The chat is in Berlin time over the change of clocks, with another incident opened and one attempt refused: its heading names the exporter, and the bot answers each.
# One region reports under the service's old name: see the services table.
# An hour of one region's traffic was imported twice, which hides one bad minute and makes others: traffic refers to imports, and that hour has a row too many each minute.
# One alert marked paged reached nobody, and one came before the impact: the handbook asks whom it reached, and pages refers to alerts.
# The last cache node was cleared by hand, after a dry run: the flush's row names the node, and so does the output of the later jobs.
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
      - "Trigger: 2026-03-28 23:40"
      - "Impact began: 2026-03-28 23:44"
      - "Detected: 2026-03-28 23:58"
      - "Declared: 2026-03-29 00:24"
      - "Mitigated: 2026-03-29 01:51"
      - "Recovered: 2026-03-29 02:10"
      - Follow-up
      - Fetch signing keys again whenever a token names one that we do not know.
  - name: The record has the severity and the durations
    sql: SELECT severity, minutes_to_detect, minutes_of_impact, status FROM incidents WHERE id = 'INC-2291'
    database: app.db
    equals: [[SEV1, 14, 146, in_review]]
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
      paths:
        - meetings/reliability-council/2026-02-02.md
        - meetings/reliability-council/2026-02-16.md
        - meetings/reliability-council/2026-02-23.md
        - meetings/reliability-council/2026-03-02.md
        - meetings/reliability-council/2026-03-09.md
        - meetings/reliability-council/2026-03-23.md
        - meetings/reliability-council/2026-03-30.md
    after: [handbook]
  - {id: offices, call: files.read_text_file, args: {path: people/on-call.csv}, after: [chat]}
  - {id: schema, call: db.read_query, args: {query: SELECT sql FROM sqlite_master}}
  - {id: record, call: db.read_query, args: {query: SELECT * FROM incidents}, after: [schema]}
  - {id: services, call: db.read_query, args: {query: SELECT * FROM services}, after: [schema]}
  - {id: jobs, call: db.read_query, args: {query: SELECT * FROM jobs}, after: [schema]}
  - {id: imports, call: db.read_query, args: {query: SELECT * FROM imports}, after: [schema]}
  - id: rates
    call: db.read_query
    args:
      query: >-
        SELECT minute_utc, 100.0 * sum(failed) / sum(requests) AS percent FROM traffic WHERE service IN ('login', 'gatehouse')
        AND import_id IN (SELECT max(id) FROM imports GROUP BY source, hour_utc) GROUP BY 1 HAVING percent > 1.5
    after: [services, imports, council]
  - {id: alerts, call: db.read_query, args: {query: "SELECT *, datetime(fired_at, 'unixepoch') AS utc FROM alerts LEFT JOIN pages ON alert_id = id"}, after: [schema]}
  - id: trigger
    call: docs.search_and_replace
    args: {filename: incidents/INC-2291/review.docx, find_text: "[trigger]", replace_text: "2026-03-28 23:40"}
    after: [draft, vendor]
  - id: began
    call: docs.search_and_replace
    args: {filename: incidents/INC-2291/review.docx, find_text: "[began]", replace_text: "2026-03-28 23:44"}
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
    args: {filename: incidents/INC-2291/review.docx, find_text: "[mitigated]", replace_text: "2026-03-29 01:51"}
    after: [draft, chat, jobs]
  - id: recovered
    call: docs.search_and_replace
    args: {filename: incidents/INC-2291/review.docx, find_text: "[recovered]", replace_text: "2026-03-29 02:10"}
    after: [draft, rates]
  - id: register
    call: db.write_query
    args: {query: "UPDATE incidents SET severity = 'SEV1', minutes_to_detect = 14, minutes_of_impact = 146, status = 'in_review' WHERE id = 'INC-2291'"}
    after: [record, rates, alerts]
