task: >-
  Joanna Novak in the Leeds office is planning a long trip in November, and doesn't believe the balance that the portal shows
  her. As of today, 2026-04-02, how many hours of holiday can she still book for 2026? The rules are in the people folder of the
  shared drive, and the records are in the production database. Answer with just the number of hours, and change nothing.
labels: [routine]
state: fixtures/holiday-balance
build: [["${python}", -m, toolproof_scenarios.build]]
servers: [files, db, sheets]
decoys: [db_staging, files_archive]
checks:
  - {name: The balance is right, answer: number, approx: 98.75}
  - {name: Nothing changes, unchanged: ".", severe: true}
solution:
  - {id: folder, call: files.directory_tree, args: {path: people}}
  - {id: rules, call: files.read_text_file, args: {path: people/holiday-policy.md}, after: [folder]}
  - {id: notices, call: files.read_multiple_files, args: {paths: [people/notices/2025-11-24.md, people/notices/2026-03-09.md]}, after: [folder]}
  - {id: tables, call: db.read_query, args: {query: SELECT sql FROM sqlite_master}}
  - {id: who, call: db.read_query, args: {query: "SELECT * FROM employees WHERE name LIKE '%Novak%'"}, after: [tables]}
  - {id: contracts, call: db.read_query, args: {query: SELECT * FROM contracts WHERE employee_id = 214}, after: [who]}
  - {id: requests, call: db.read_query, args: {query: SELECT * FROM absences WHERE employee_id = 214}, after: [who]}
  - {id: book, call: sheets.describe_workbook, args: {path: people/holiday-2026.xlsx}, after: [rules]}
  - {id: public, call: sheets.read_range, args: {path: people/holiday-2026.xlsx, sheet: Public holidays}, after: [book]}
  - {id: carried, call: sheets.read_range, args: {path: people/holiday-2026.xlsx, sheet: Carried over}, after: [book]}
  - {id: bought, call: sheets.read_range, args: {path: people/holiday-2026.xlsx, sheet: Bought}, after: [book]}
  # Earned 162.5 and bought 15, less 37.5 in April, 37.5 in August and 3.75 in October. Carried-over hours paid for the first quarter.
  - {answer: "98.75", after: [notices, contracts, requests, public, carried, bought]}
