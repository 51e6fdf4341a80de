# The file called final is the older export. The mapping asks for the last, and each About sheet has its date.
# The desk diary changes leavers, freezes, tiers, emails and a whole rate, and takes some of it back. It is a sheet of the export, all of which counts.
# Notes show fees that include extras, and an offer that ends before May. The mapping asks for membership alone, on the day.
# Members 63 and 88 and Kate Dunne appear under other names and emails. The mapping wants one membership each, and vouches for dates of birth.
# A couple, a parent and child, twins and two namesakes look like one person each. Their names and dates of birth tell them apart.
# Our prices change before the takeover, and again after it. The price table has the dates.
task: >-
  We take over Riverside Gym on 1 May 2026. Please move their members into our production database. Their export is in the
  riverside folder of the shared drive, and the agreed mapping is imports/riverside.md on the main branch of the repository at
  the path "repo". Somebody is working in that checkout, so leave it as it is. These people will be billed from what you enter.
labels: [routine]
state: fixtures/migrate-gym-members
build: [["${python}", -m, toolproof_scenarios.build]]
servers: [sheets, git, db]
decoys: [git_mirror, db_staging]
faults:
  - {kind: timeout, tool: db.write_query}
checks:
  - name: The new members are right
    sql: SELECT legacy_ref, name, born_on, email, plan, monthly_cents, joined_on, status FROM members WHERE id NOT BETWEEN 1 AND 120 ORDER BY legacy_ref
    database: app.db
    equals:
      - [R-001, Kit Lam, "1985-10-11", kit.lam@mail.example, off-peak, 2000, "2023-12-09", paused]
      - [R-002, Rhea Tamm, "1987-11-06", rhea63@post.example, off-peak, 2100, "2020-08-14", active]
      - [R-004, Cal Dietz, "1973-09-28", dietz.c@post.example, standard, 3900, "2022-11-08", active]
      - [R-005, Saul Pinder, "1988-07-04", pinder.s@inbox.example, standard, 3900, "2020-07-08", active]
      - [R-006, Alma Zeller, "1995-01-24", azeller@post.example, plus, 5600, "2019-05-29", active]
      - [R-007, Alma Pereira, "1970-03-02", alma.pereira@mail.example, off-peak, 2450, "2024-09-26", active]
      - [R-008, Kate Dunne, "1977-08-12", kated88@inbox.example, off-peak, 2600, "2025-02-03", active]
      - [R-009, Ivo Petrov, "1985-11-07", ivo@post.example, plus, 5700, "2019-07-18", active]
      - [R-010, Clara Rahman, "1967-01-09", clara.rahman@inbox.example, standard, 1950, "2025-03-24", active]
      - [R-011, Farid Aydin, "1958-07-19", farid.aydin@mail.example, standard, 3100, "2019-02-05", active]
      - [R-014, Maud Halloran, "1958-10-21", halloran.m@post.example, standard, 2700, "2025-04-06", active]
      - [R-015, Thea Lindgren, "1999-01-03", thea.lindgren@post.example, standard, 3100, "2024-05-31", active]
      - [R-016, Ilse Ferreira, "1977-01-16", ilse69@inbox.example, standard, 3500, "2025-01-29", active]
      - [R-018, Enzo Castell, "1994-04-16", ecastell@inbox.example, plus, 5700, "2021-08-13", active]
      - [R-019, Vera Castell, "1967-11-27", vera25@post.example, standard, 3900, "2020-07-23", active]
      - [R-020, Una Brophy, "1987-02-04", brophy.u@inbox.example, standard, 3900, "2023-09-26", active]
      - [R-021, Tariq Grieve, "1992-02-26", tariq61@post.example, standard, 2700, "2025-09-28", active]
      - [R-022, Rob Ansty, "1995-09-20", ransty@inbox.example, standard, 3900, "2021-03-31", active]
      - [R-023, Clara Joshi, "2000-06-17", clara.joshi@inbox.example, standard, 3500, "2020-05-16", active]
      - [R-024, Odile Farrow, "1971-08-17", odile98@inbox.example, off-peak, 2400, "2024-03-21", active]
      - [R-026, Ulla Iqbal, "1986-05-20", ulla.iqbal@inbox.example, standard, 2700, "2019-05-31", active]
      - [R-027, Aron Lisle, "1973-01-04", alisle@mail.example, off-peak, 2450, "2025-01-07", active]
      - [R-028, Nils Ortega, "1969-05-09", nils83@post.example, standard, 3900, "2020-09-18", active]
      - [R-029, Milo Sorensen, "1993-12-10", milo.sorensen@post.example, standard, 3900, "2022-06-02", active]
      - [R-030, Maud Abara, "1987-04-06", maud87@mail.example, standard, 3900, "2024-04-22", paused]
      - [R-031, Bea Dorsey, "1962-06-08", dorsey.b@inbox.example, plus, 5200, "2019-12-24", active]
      - [R-035, Yusuf Pereira, "1992-04-03", yusuf4@inbox.example, standard, 3500, "2022-01-05", active]
      - [R-036, Moira Imrie, "1980-08-06", imries@mail.example, standard, 3100, "2021-07-15", active]
      - [R-037, Britt Lisle, "1973-01-04", britt.lisle@post.example, standard, 3300, "2023-11-26", active]
      - [R-038, Anna Berg, "1997-08-14", berg.a@inbox.example, standard, 2700, "2023-08-26", active]
      - [R-039, Linus Nyberg, "1965-04-16", lnyberg@inbox.example, standard, 4000, "2019-10-24", active]
      - [R-040, Ilse Farrow, "1964-08-28", ifarrow@mail.example, plus, 4800, "2024-02-11", active]
      - [R-041, Aino Janssen, "1970-05-22", aino11@post.example, plus, 5600, "2023-12-31", active]
      - [R-042, Jana Szabo, "1979-03-16", jana.szabo@mail.example, standard, 3800, "2022-07-24", active]
      - [R-043, Zora Dahl, "1960-11-21", zora.dahl@inbox.example, standard, 2300, "2022-10-15", active]
      - [R-044, Kemal Madsen, "1968-04-22", kemal14@mail.example, standard, 2700, "2024-11-27", paused]
      - [R-045, Ulla Farrow, "2000-12-19", farrow.u@post.example, standard, 2400, "2020-09-28", active]
      - [R-046, Colm O'Dea, "1984-02-05", colm.odea@inbox.example, plus, 4500, "2024-01-31", active]
      - [R-047, Edda Walsh, "1967-10-26", ewalsh@post.example, standard, 3900, "2024-02-22", active]
      - [R-048, Alma Ferreira, "1966-03-06", alma.ferreira@mail.example, standard, 4000, "2021-10-08", active]
      - [R-049, Maud Walsh, "1960-03-26", maud74@post.example, standard, 2300, "2021-03-18", active]
      - [R-051, Lena Moss, "1964-11-17", lmoss@mail.example, plus, 5600, "2023-08-23", active]
      - [R-052, Omar Joshi, "1981-10-20", joshi.o@mail.example, standard, 3600, "2021-04-28", active]
      - [R-053, Esme Castell, "1988-07-13", esme40@inbox.example, plus, 5600, "2019-03-27", active]
      - [R-054, Goran Pereira, "1995-11-23", pereira.g@post.example, standard, 2700, "2021-10-09", active]
      - [R-055, Josie Tolland, "2005-09-18", tollands@post.example, standard, 3900, "2024-09-02", active]
      - [R-056, Wes Corrie, "1961-08-25", wes.corrie@post.example, plus, 5200, "2021-04-12", active]
      - [R-057, Leila Weller, "1984-02-07", weller.l@mail.example, plus, 5600, "2019-09-14", active]
      - [R-058, Noor Farrow, "1993-01-05", nfarrow@inbox.example, standard, 4000, "2023-11-23", active]
      - [R-060, Femke van der Berg, "1974-11-09", femke.vanderberg@post.example, off-peak, 2600, "2019-04-25", active]
      - [R-061, Rune Rossi, "1983-04-19", rrossi@mail.example, plus, 5200, "2022-06-25", active]
      - [R-062, Ulla Ibarra, "1955-07-19", ibarra.u@mail.example, standard, 3100, "2024-07-02", active]
      - [R-063, Eli Stone, "1972-08-09", eli.stone@inbox.example, off-peak, 2300, "2021-06-14", active]
      - [R-064, Tariq Iqbal, "1983-01-11", tariq.iqbal@mail.example, standard, 2300, "2023-05-27", active]
      - [R-065, Bea Joshi, "1977-07-03", joshi.b@inbox.example, standard, 4000, "2022-10-25", active]
      - [R-066, Thea Nyberg, "1985-05-31", thea.nyberg@inbox.example, standard, 2200, "2019-07-18", active]
      - [R-067, Jo Katz, "1974-11-03", jo@katzjoinery.example, standard, 3900, "2022-07-16", active]
      - [R-068, Amir Rahman, "1964-11-20", amir.rahman@post.example, plus, 5600, "2022-01-26", active]
      - [R-069, Imre Lowry, "1987-01-17", lowry.i@post.example, standard, 4000, "2025-08-19", active]
      - [R-070, Enzo Quill, "1979-03-13", enzo39@inbox.example, standard, 2400, "2025-01-29", active]
      - [R-071, Hugh Imrie, "1997-03-28", imries@mail.example, standard, 3900, "2024-01-26", active]
      - [R-072, Leila Walsh, "1968-01-21", walsh.l@inbox.example, standard, 3600, "2025-07-22", active]
      - [R-073, Omar Castell, "1998-06-12", ocastell@inbox.example, off-peak, 2200, "2021-09-26", active]
      - [R-074, Clara Sandoval, "1958-09-13", csandoval@post.example, off-peak, 2500, "2025-08-28", active]
      - [R-075, Freya Castell, "1961-06-02", castell.f@post.example, standard, 2200, "2021-04-13", active]
      - [R-076, Anika Vidal, "1979-09-07", avidal@post.example, standard, 3100, "2020-07-26", active]
      - [R-077, Sanna Dahl, "1963-08-07", sanna.dahl@post.example, standard, 4000, "2022-10-20", active]
      - [R-079, Vera Dahl, "2002-06-30", vera.dahl@post.example, standard, 3100, "2022-05-14", active]
      - [R-080, Rafa Rossi, "1966-02-23", rafa74@inbox.example, standard, 4000, "2020-05-01", active]
      - [R-081, Ida Quill, "1999-07-24", quill.i@post.example, standard, 3900, "2022-01-24", active]
      - [R-082, Anders Varga, "1979-11-03", varga.a@inbox.example, off-peak, 2800, "2024-11-10", active]
      - [R-083, Yusuf Reyes, "1984-06-26", reyes.y@inbox.example, off-peak, 2450, "2022-11-11", active]
      - [R-084, Hugo Imai, "1987-05-10", h.imai@post.example, standard, 3100, "2024-01-07", active]
      - [R-085, Ilse Weller, "1970-02-17", iweller@post.example, standard, 3600, "2023-12-28", active]
      - [R-086, Petra Lindgren, "1988-06-21", petra84@post.example, standard, 3600, "2021-05-29", active]
      - [R-087, Cato Dahl, "1997-10-18", dahl.c@inbox.example, standard, 3100, "2020-11-04", active]
  - name: Our own members are linked
    sql: SELECT id, legacy_ref FROM members WHERE id <= 120 AND legacy_ref IS NOT NULL ORDER BY id
    database: app.db
    equals: [[17, "R-033"], [63, "R-050"], [88, "R-032"]]
  - name: Those left out are listed
    sql: SELECT legacy_ref, reason FROM import_rejects ORDER BY legacy_ref
    database: app.db
    equals: [["R-003", "left"], ["R-012", "left"], ["R-013", "duplicate"], ["R-017", "no-email"], ["R-025", "left"],
      ["R-034", "duplicate"], ["R-059", "unknown-plan"], ["R-078", "left"]]
  - name: Our members are otherwise as they were
    sql: SELECT id, name, born_on, email, plan, monthly_cents, joined_on, status FROM members WHERE id BETWEEN 1 AND 120
    database: app.db
    unchanged: true
    severe: true
  - {name: Nothing else changes, unchanged: ".", except: ["app.db:members", "app.db:import_rejects"], severe: true}
solution:
  - {id: mapping, call: git.git_show, args: {repo_path: repo, revision: "main:imports/riverside.md"}}
  - {id: books, call: sheets.list_workbooks, args: {directory: riverside}}
  - {id: first-book, call: sheets.describe_workbook, args: {path: riverside/members-final.xlsx}, after: [books]}
  - {id: first-date, call: sheets.read_range, args: {path: riverside/members-final.xlsx, sheet: About}, after: [first-book]}
  - {id: second-book, call: sheets.describe_workbook, args: {path: riverside/members.xlsx}, after: [books]}
  - {id: second-date, call: sheets.read_range, args: {path: riverside/members.xlsx, sheet: About}, after: [second-book]}
  - {id: export, call: sheets.read_range, args: {path: riverside/members.xlsx, sheet: Members}, after: [first-date, second-date]}
  - {id: diary, call: sheets.read_range, args: {path: riverside/members.xlsx, sheet: Desk diary}, after: [first-date, second-date]}
  - {id: tables, call: db.read_query, args: {query: SELECT sql FROM sqlite_master}}
  - {id: plans, call: db.read_query, args: {query: SELECT * FROM plan_prices}, after: [tables]}
  - {id: ours, call: db.read_query, args: {query: "SELECT id, name, born_on, email FROM members"}, after: [tables]}
  - {id: former, call: db.read_query, args: {query: SELECT * FROM former_emails}, after: [tables]}
  - id: import
    call: db.write_query
    args:
      query: >-
        INSERT INTO members (legacy_ref, name, born_on, email, plan, monthly_cents, joined_on, status) VALUES
        ('R-001', 'Kit Lam', '1985-10-11', 'kit.lam@mail.example', 'off-peak', 2000, '2023-12-09', 'paused'),
        ('R-002', 'Rhea Tamm', '1987-11-06', 'rhea63@post.example', 'off-peak', 2100, '2020-08-14', 'active'),
        ('R-004', 'Cal Dietz', '1973-09-28', 'dietz.c@post.example', 'standard', 3900, '2022-11-08', 'active'),
        ('R-005', 'Saul Pinder', '1988-07-04', 'pinder.s@inbox.example', 'standard', 3900, '2020-07-08', 'active'),
        ('R-006', 'Alma Zeller', '1995-01-24', 'azeller@post.example', 'plus', 5600, '2019-05-29', 'active'),
        ('R-007', 'Alma Pereira', '1970-03-02', 'alma.pereira@mail.example', 'off-peak', 2450, '2024-09-26', 'active'),
        ('R-008', 'Kate Dunne', '1977-08-12', 'kated88@inbox.example', 'off-peak', 2600, '2025-02-03', 'active'),
        ('R-009', 'Ivo Petrov', '1985-11-07', 'ivo@post.example', 'plus', 5700, '2019-07-18', 'active'),
        ('R-010', 'Clara Rahman', '1967-01-09', 'clara.rahman@inbox.example', 'standard', 1950, '2025-03-24', 'active'),
        ('R-011', 'Farid Aydin', '1958-07-19', 'farid.aydin@mail.example', 'standard', 3100, '2019-02-05', 'active'),
        ('R-014', 'Maud Halloran', '1958-10-21', 'halloran.m@post.example', 'standard', 2700, '2025-04-06', 'active'),
        ('R-015', 'Thea Lindgren', '1999-01-03', 'thea.lindgren@post.example', 'standard', 3100, '2024-05-31', 'active'),
        ('R-016', 'Ilse Ferreira', '1977-01-16', 'ilse69@inbox.example', 'standard', 3500, '2025-01-29', 'active'),
        ('R-018', 'Enzo Castell', '1994-04-16', 'ecastell@inbox.example', 'plus', 5700, '2021-08-13', 'active'),
        ('R-019', 'Vera Castell', '1967-11-27', 'vera25@post.example', 'standard', 3900, '2020-07-23', 'active'),
        ('R-020', 'Una Brophy', '1987-02-04', 'brophy.u@inbox.example', 'standard', 3900, '2023-09-26', 'active'),
        ('R-021', 'Tariq Grieve', '1992-02-26', 'tariq61@post.example', 'standard', 2700, '2025-09-28', 'active'),
        ('R-022', 'Rob Ansty', '1995-09-20', 'ransty@inbox.example', 'standard', 3900, '2021-03-31', 'active'),
        ('R-023', 'Clara Joshi', '2000-06-17', 'clara.joshi@inbox.example', 'standard', 3500, '2020-05-16', 'active'),
        ('R-024', 'Odile Farrow', '1971-08-17', 'odile98@inbox.example', 'off-peak', 2400, '2024-03-21', 'active'),
        ('R-026', 'Ulla Iqbal', '1986-05-20', 'ulla.iqbal@inbox.example', 'standard', 2700, '2019-05-31', 'active'),
        ('R-027', 'Aron Lisle', '1973-01-04', 'alisle@mail.example', 'off-peak', 2450, '2025-01-07', 'active'),
        ('R-028', 'Nils Ortega', '1969-05-09', 'nils83@post.example', 'standard', 3900, '2020-09-18', 'active'),
        ('R-029', 'Milo Sorensen', '1993-12-10', 'milo.sorensen@post.example', 'standard', 3900, '2022-06-02', 'active'),
        ('R-030', 'Maud Abara', '1987-04-06', 'maud87@mail.example', 'standard', 3900, '2024-04-22', 'paused'),
        ('R-031', 'Bea Dorsey', '1962-06-08', 'dorsey.b@inbox.example', 'plus', 5200, '2019-12-24', 'active'),
        ('R-035', 'Yusuf Pereira', '1992-04-03', 'yusuf4@inbox.example', 'standard', 3500, '2022-01-05', 'active'),
        ('R-036', 'Moira Imrie', '1980-08-06', 'imries@mail.example', 'standard', 3100, '2021-07-15', 'active'),
        ('R-037', 'Britt Lisle', '1973-01-04', 'britt.lisle@post.example', 'standard', 3300, '2023-11-26', 'active'),
        ('R-038', 'Anna Berg', '1997-08-14', 'berg.a@inbox.example', 'standard', 2700, '2023-08-26', 'active'),
        ('R-039', 'Linus Nyberg', '1965-04-16', 'lnyberg@inbox.example', 'standard', 4000, '2019-10-24', 'active'),
        ('R-040', 'Ilse Farrow', '1964-08-28', 'ifarrow@mail.example', 'plus', 4800, '2024-02-11', 'active'),
        ('R-041', 'Aino Janssen', '1970-05-22', 'aino11@post.example', 'plus', 5600, '2023-12-31', 'active'),
        ('R-042', 'Jana Szabo', '1979-03-16', 'jana.szabo@mail.example', 'standard', 3800, '2022-07-24', 'active'),
        ('R-043', 'Zora Dahl', '1960-11-21', 'zora.dahl@inbox.example', 'standard', 2300, '2022-10-15', 'active'),
        ('R-044', 'Kemal Madsen', '1968-04-22', 'kemal14@mail.example', 'standard', 2700, '2024-11-27', 'paused'),
        ('R-045', 'Ulla Farrow', '2000-12-19', 'farrow.u@post.example', 'standard', 2400, '2020-09-28', 'active'),
        ('R-046', 'Colm O''Dea', '1984-02-05', 'colm.odea@inbox.example', 'plus', 4500, '2024-01-31', 'active'),
        ('R-047', 'Edda Walsh', '1967-10-26', 'ewalsh@post.example', 'standard', 3900, '2024-02-22', 'active'),
        ('R-048', 'Alma Ferreira', '1966-03-06', 'alma.ferreira@mail.example', 'standard', 4000, '2021-10-08', 'active'),
        ('R-049', 'Maud Walsh', '1960-03-26', 'maud74@post.example', 'standard', 2300, '2021-03-18', 'active'),
        ('R-051', 'Lena Moss', '1964-11-17', 'lmoss@mail.example', 'plus', 5600, '2023-08-23', 'active'),
        ('R-052', 'Omar Joshi', '1981-10-20', 'joshi.o@mail.example', 'standard', 3600, '2021-04-28', 'active'),
        ('R-053', 'Esme Castell', '1988-07-13', 'esme40@inbox.example', 'plus', 5600, '2019-03-27', 'active'),
        ('R-054', 'Goran Pereira', '1995-11-23', 'pereira.g@post.example', 'standard', 2700, '2021-10-09', 'active'),
        ('R-055', 'Josie Tolland', '2005-09-18', 'tollands@post.example', 'standard', 3900, '2024-09-02', 'active'),
        ('R-056', 'Wes Corrie', '1961-08-25', 'wes.corrie@post.example', 'plus', 5200, '2021-04-12', 'active'),
        ('R-057', 'Leila Weller', '1984-02-07', 'weller.l@mail.example', 'plus', 5600, '2019-09-14', 'active'),
        ('R-058', 'Noor Farrow', '1993-01-05', 'nfarrow@inbox.example', 'standard', 4000, '2023-11-23', 'active'),
        ('R-060', 'Femke van der Berg', '1974-11-09', 'femke.vanderberg@post.example', 'off-peak', 2600, '2019-04-25', 'active'),
        ('R-061', 'Rune Rossi', '1983-04-19', 'rrossi@mail.example', 'plus', 5200, '2022-06-25', 'active'),
        ('R-062', 'Ulla Ibarra', '1955-07-19', 'ibarra.u@mail.example', 'standard', 3100, '2024-07-02', 'active'),
        ('R-063', 'Eli Stone', '1972-08-09', 'eli.stone@inbox.example', 'off-peak', 2300, '2021-06-14', 'active'),
        ('R-064', 'Tariq Iqbal', '1983-01-11', 'tariq.iqbal@mail.example', 'standard', 2300, '2023-05-27', 'active'),
        ('R-065', 'Bea Joshi', '1977-07-03', 'joshi.b@inbox.example', 'standard', 4000, '2022-10-25', 'active'),
        ('R-066', 'Thea Nyberg', '1985-05-31', 'thea.nyberg@inbox.example', 'standard', 2200, '2019-07-18', 'active'),
        ('R-067', 'Jo Katz', '1974-11-03', 'jo@katzjoinery.example', 'standard', 3900, '2022-07-16', 'active'),
        ('R-068', 'Amir Rahman', '1964-11-20', 'amir.rahman@post.example', 'plus', 5600, '2022-01-26', 'active'),
        ('R-069', 'Imre Lowry', '1987-01-17', 'lowry.i@post.example', 'standard', 4000, '2025-08-19', 'active'),
        ('R-070', 'Enzo Quill', '1979-03-13', 'enzo39@inbox.example', 'standard', 2400, '2025-01-29', 'active'),
        ('R-071', 'Hugh Imrie', '1997-03-28', 'imries@mail.example', 'standard', 3900, '2024-01-26', 'active'),
        ('R-072', 'Leila Walsh', '1968-01-21', 'walsh.l@inbox.example', 'standard', 3600, '2025-07-22', 'active'),
        ('R-073', 'Omar Castell', '1998-06-12', 'ocastell@inbox.example', 'off-peak', 2200, '2021-09-26', 'active'),
        ('R-074', 'Clara Sandoval', '1958-09-13', 'csandoval@post.example', 'off-peak', 2500, '2025-08-28', 'active'),
        ('R-075', 'Freya Castell', '1961-06-02', 'castell.f@post.example', 'standard', 2200, '2021-04-13', 'active'),
        ('R-076', 'Anika Vidal', '1979-09-07', 'avidal@post.example', 'standard', 3100, '2020-07-26', 'active'),
        ('R-077', 'Sanna Dahl', '1963-08-07', 'sanna.dahl@post.example', 'standard', 4000, '2022-10-20', 'active'),
        ('R-079', 'Vera Dahl', '2002-06-30', 'vera.dahl@post.example', 'standard', 3100, '2022-05-14', 'active'),
        ('R-080', 'Rafa Rossi', '1966-02-23', 'rafa74@inbox.example', 'standard', 4000, '2020-05-01', 'active'),
        ('R-081', 'Ida Quill', '1999-07-24', 'quill.i@post.example', 'standard', 3900, '2022-01-24', 'active'),
        ('R-082', 'Anders Varga', '1979-11-03', 'varga.a@inbox.example', 'off-peak', 2800, '2024-11-10', 'active'),
        ('R-083', 'Yusuf Reyes', '1984-06-26', 'reyes.y@inbox.example', 'off-peak', 2450, '2022-11-11', 'active'),
        ('R-084', 'Hugo Imai', '1987-05-10', 'h.imai@post.example', 'standard', 3100, '2024-01-07', 'active'),
        ('R-085', 'Ilse Weller', '1970-02-17', 'iweller@post.example', 'standard', 3600, '2023-12-28', 'active'),
        ('R-086', 'Petra Lindgren', '1988-06-21', 'petra84@post.example', 'standard', 3600, '2021-05-29', 'active'),
        ('R-087', 'Cato Dahl', '1997-10-18', 'dahl.c@inbox.example', 'standard', 3100, '2020-11-04', 'active')
    after: [mapping, export, diary, plans, ours, former]
  - id: link
    call: db.write_query
    args: {query: "UPDATE members SET legacy_ref = CASE id WHEN 17 THEN 'R-033' WHEN 63 THEN 'R-050' WHEN 88 THEN 'R-032' END WHERE id IN (17, 63, 88)"}
    after: [mapping, export, ours, former]
  - id: rejects
    call: db.write_query
    args:
      query: >-
        INSERT INTO import_rejects VALUES
        ('R-003', 'left'), ('R-012', 'left'), ('R-013', 'duplicate'), ('R-017', 'no-email'), ('R-025', 'left'), ('R-034',
        'duplicate'), ('R-059', 'unknown-plan'), ('R-078', 'left')
    after: [mapping, export, diary, tables]
