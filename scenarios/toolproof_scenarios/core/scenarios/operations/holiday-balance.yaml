# The team has gained and lost people, and 220 came from Glasgow with its 2 January and its later deadline. The postings have dates.
# The shutdown, the party, the Glasgow deadline and unpaid leave are in notices, three of them changed by later ones. The policy says that notices amend it.
# 227 was first hired in 2018 but has a break in service, and 236 is a month short of five years. The contracts show both.
# Days worked, a late doctor's note and jury service are only in comments (211, 227, 231). The policy says that the People team corrects entries so.
# Requests overlap each other and the shutdown (211, 227, 236), and a day is only off once. The dates show it.
# Bought has rows pasted twice, a part refund, and hours instead of days from March. The form numbers, the Note column and a notice show them.
# The carried-over hours of 207 and 236 were recounted, in rows at the foot of the sheet. Each has a name and a note.
# Some 440 days of odd hours, each with its reason in words, add to or take from the balances. A notice gives the rule and points to the team's workbook.
# 98 wishes compete for three places a day and for each person's hours, and are listed by name. The last notice gives the order and the tests.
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
  - name: The balances are right
    answer: json
    equals: {"207": 129, "211": 7.75, "213": 51.75, "214": 25.25, "217": 137.5, "219": 78, "220": 21.75, "221": 58, "227": 19, "230": 113, "231": 3.75, "234": 79.75, "236": 7.5, "237": 78.75}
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
        "people/notices/2026-03-30.md", "people/notices/2025-12-01.md", "people/notices/2026-04-01.md"]
    after: [folder]
  - {id: tables, call: db.read_query, args: {query: SELECT sql FROM sqlite_master}}
  - {id: who, call: db.read_query, args: {query: "SELECT * FROM employees JOIN postings ON employee_id = id JOIN offices USING (office)"}, after: [tables]}
  - {id: contracts, call: db.read_query, args: {query: "SELECT * FROM contracts WHERE employee_id IN (207, 211, 213, 214, 217, 219, 220, 221, 227, 230, 231, 234, 236, 237)"}, after: [who]}
  - id: requests
    call: db.read_query
    args: {query: "SELECT * FROM absences LEFT JOIN absence_comments ON absence_id = id WHERE employee_id IN (207, 211, 213, 214, 217, 219, 220, 221, 227, 230, 231, 234, 236, 237)"}
    after: [who]
  - {id: book, call: sheets.describe_workbook, args: {path: people/holiday-2026.xlsx}, after: [rules]}
  - {id: public, call: sheets.read_range, args: {path: people/holiday-2026.xlsx, sheet: Public holidays}, after: [book]}
  - {id: carried, call: sheets.read_range, args: {path: people/holiday-2026.xlsx, sheet: Carried over}, after: [book]}
  - {id: bought, call: sheets.read_range, args: {path: people/holiday-2026.xlsx, sheet: Bought}, after: [book]}
  - {id: team-book, call: sheets.describe_workbook, args: {path: people/dispatch-leeds.xlsx}, after: [notices]}
  - {id: january, call: sheets.read_range, args: {path: people/dispatch-leeds.xlsx, sheet: January}, after: [team-book]}
  - {id: february, call: sheets.read_range, args: {path: people/dispatch-leeds.xlsx, sheet: February}, after: [team-book]}
  - {id: march, call: sheets.read_range, args: {path: people/dispatch-leeds.xlsx, sheet: March}, after: [team-book]}
  - {id: draw, call: sheets.read_range, args: {path: people/dispatch-leeds.xlsx, sheet: Autumn draw}, after: [team-book]}
  - answer: '{"207": 129, "211": 7.75, "213": 51.75, "214": 25.25, "217": 137.5, "219": 78, "220": 21.75, "221": 58, "227": 19, "230": 113, "231": 3.75, "234": 79.75, "236": 7.5, "237": 78.75}'
    after: [contracts, requests, public, carried, bought, january, february, march, draw]
