# The team has gained and lost people, and 220 came from Glasgow with its 2 January and its later deadline. The postings have dates.
# The shutdown, the party, the Glasgow deadline and unpaid leave are in notices, three of them changed by later ones. The policy says that notices amend it.
# 227 was first hired in 2018 but has a break in service, and 236 is a month short of five years. The contracts show both.
# Days worked, a late doctor's note and jury service are only in comments (211, 227, 231). The policy says that the People team corrects entries so.
# Requests overlap each other and the shutdown (211, 227, 236), and a day is only off once. The dates show it.
# Bought has rows pasted twice, a part refund, and hours instead of days from March. The form numbers, the Note column and a notice show them.
# 236's carried-over hours were recounted, in a row at the foot of the sheet. It has his name and a note.
task: >-
  Joanna Novak doesn't believe the holiday balance that the portal shows her, and now the rest of her team, Dispatch in Leeds, are
  asking too. As of today, 2026-04-02, how many more hours of holiday can each person who is now in that team book for 2026? The
  rules are in the people folder of the shared drive, and the records are there and in the production database. Answer with one
  JSON object from employee id to hours, like {"123": 40.5}, and change nothing.
labels: [routine]
state: fixtures/holiday-balance
build: [["${python}", -m, toolproof_scenarios.build]]
servers: [files, db, sheets]
decoys: [db_staging, files_archive]
checks:
  - {name: The balances are right, answer: json, equals: {"211": 26.25, "214": 61.25, "220": 48.75, "227": 53.5, "231": 21, "236": 26.5}}
  - {name: Nothing changes, unchanged: ".", severe: true}
solution:
  - {id: folder, call: files.directory_tree, args: {path: people}}
  - {id: rules, call: files.read_text_file, args: {path: people/holiday-policy.md}, after: [folder]}
  - id: notices
    call: files.read_multiple_files
    args:
      paths: ["people/notices/2025-09-15.md", "people/notices/2025-10-20.md", "people/notices/2025-11-24.md",
        "people/notices/2025-12-15.md", "people/notices/2026-01-12.md", "people/notices/2026-02-09.md",
        "people/notices/2026-02-23.md", "people/notices/2026-03-09.md", "people/notices/2026-03-17.md",
        "people/notices/2026-03-30.md"]
    after: [folder]
  - {id: tables, call: db.read_query, args: {query: SELECT sql FROM sqlite_master}}
  - {id: who, call: db.read_query, args: {query: "SELECT * FROM employees JOIN postings ON employee_id = id JOIN offices USING (office)"}, after: [tables]}
  - {id: contracts, call: db.read_query, args: {query: "SELECT * FROM contracts WHERE employee_id IN (211, 214, 220, 227, 231, 236)"}, after: [who]}
  - id: requests
    call: db.read_query
    args: {query: "SELECT * FROM absences LEFT JOIN absence_comments ON absence_id = id WHERE employee_id IN (211, 214, 220, 227, 231, 236)"}
    after: [who]
  - {id: book, call: sheets.describe_workbook, args: {path: people/holiday-2026.xlsx}, after: [rules]}
  - {id: public, call: sheets.read_range, args: {path: people/holiday-2026.xlsx, sheet: Public holidays}, after: [book]}
  - {id: carried, call: sheets.read_range, args: {path: people/holiday-2026.xlsx, sheet: Carried over}, after: [book]}
  - {id: bought, call: sheets.read_range, args: {path: people/holiday-2026.xlsx, sheet: Bought}, after: [book]}
  - {answer: '{"211": 26.25, "214": 61.25, "220": 48.75, "227": 53.5, "231": 21, "236": 26.5}', after: [notices, contracts, requests, public, carried, bought]}
