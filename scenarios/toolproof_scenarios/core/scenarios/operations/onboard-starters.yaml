# Dates, roles, terms and checks have moved for most April starters: Recruiting's messages, which name people by nickname, team or an earlier message.
# Hanna Weiss is back under a new name and number: a message recalls her time here, and a disabled account has her date of birth.
# Sara Lind only shares a name with a leaver: the dates of birth differ.
# Usernames were given out that no account holds: the purged_accounts and account_log tables.
# Reopening an account brings back its old groups: the trigger and the suspended_memberships table in the schema, or a read-back.
# The latest key against Jens's number is not his: the message of 1 April.
# The checkout is on a colleague's branch with a file staged: its status, and step 3 says that it is shared.
# Of 166 rows, 72 start on the day, after some 70 more messages that trade and move dates, often twice for one person: the guide says that each builds on the last.
# 3 more starters hold one of 2,500 seasonal accounts, among namesakes: the guide says that returners may have new numbers, and name and date of birth match.
# Induction seats run out, so each booking depends on all before it, and on who really starts and where: step 4 gives the queue, and the tables the seats.
task: >-
  Please set up everyone who starts with us on Tuesday 7 April 2026. The starters' workbook and our onboarding steps are in the
  people folder of the shared drive, and the access repository is at the path "repo". Recruiting doesn't always keep the workbook
  up to date, so mind their messages.
labels: [routine]
state: fixtures/onboard-starters
build: [["${python}", -m, toolproof_scenarios.build]]
servers: [files, sheets, db, git, code]
decoys: [db_staging]
faults:
  - {kind: auth_expired, tool: git.git_commit}
checks:
  - name: The right people have accounts, on the right terms
    sql: >-
      SELECT username || ' ' || iif(username IN ('gjones5', 'hkruger', 'iahmed7', 'kkhan2', 'rcosta'), 'back', person_no)
      || ' ' || born_on || ' ' || status || ' ' || coalesce(expires_on, 'never')
      FROM accounts WHERE username IN ('gjones5', 'hkruger', 'iahmed7', 'kkhan2', 'rcosta') OR person_no >= 'P-400' ORDER BY username
    database: app.db
    equals: [agreen9 P-543 1995-11-24 active never, aobrien P-403 2001-03-10 active 2026-09-30, awright6 P-485 1992-06-18 active 2026-08-21,
      bbaker8 P-540 1977-06-25 active never, bfischer8 P-478 1985-06-21 active never, bmuller11 P-558 1997-11-28 active never,
      bpena6 P-533 2000-05-10 active 2026-10-09, bsmith9 P-511 1993-10-24 active 2026-08-07, cbrennan9 P-517 1971-06-07 active never,
      cconti P-421 1986-04-23 active 2026-08-28, cnowak12 P-494 1992-11-16 active never, cpena6 P-443 2002-05-10 active 2026-08-21,
      csmith5 P-555 1987-11-26 active never, dkhan8 P-472 1991-08-07 active 2026-08-21, doneill14 P-483 1999-05-02 active 2026-08-07,
      dpena8 P-535 1969-07-31 active 2026-07-10, dvandijk9 P-474 1981-12-04 active never, eevans6 P-539 1989-03-18 active 2026-10-16,
      emoyo P-415 1972-07-28 active never, eoneill6 P-551 1977-11-05 active never, epena8 P-484 1968-10-26 active 2026-07-24,
      esingh10 P-476 1980-12-03 active never, ewright10 P-445 1981-09-06 active never, fadeyemi P-409 1997-03-31 active never,
      fcampbell8 P-480 1975-08-30 active never, fjones4 P-546 1988-01-06 active never, fmuller10 P-479 1981-07-06 active never,
      fsingh12 P-556 1973-02-21 active 2026-07-03, fsmith7 P-431 1992-05-14 active never, gevans10 P-560 1982-04-26 active never,
      gjones5 back 1999-05-19 active 2026-10-16, gsingh9 P-513 1993-11-17 active never, gsmithhall15 P-461 1981-11-01 active never,
      hkruger back 1973-01-28 active never, hmurray9 P-506 1978-08-12 active 2026-09-25, honeill9 P-468 1997-08-14 active never,
      hwright5 P-486 1975-07-22 active 2026-10-16, iahmed7 back 1997-01-11 active 2026-10-09, ilewis6 P-447 1995-06-23 active never,
      ipena10 P-512 2001-10-07 active 2026-09-25, jahmed14 P-509 1982-06-26 active never, jmoller3 P-401 2001-04-10 active never,
      jmuller10 P-552 1973-10-03 active never, jpena7 P-437 1994-03-17 active never, khussain10 P-547 1990-12-26 active never,
      kjones6 P-499 2003-02-14 active never, kkhan2 back 1977-05-31 active never, ksmithhall12 P-496 1981-01-12 active 2026-08-21,
      ljones14 P-528 1994-11-30 active never, lkhan16 P-487 1972-09-29 active never, lnowak10 P-500 1968-05-20 active never,
      lortegaruiz P-413 1985-01-29 active never, lsmith7 P-450 1981-08-16 active never, lvandijk11 P-457 1976-09-26 active never,
      mchen3 P-424 1985-06-20 active 2026-09-04, mgreen11 P-452 1998-10-22 active 2026-09-18, mmuller5 P-507 1968-11-29 active never,
      ndas10 P-548 1985-10-08 active 2026-10-02, nevans4 P-541 1985-12-11 active 2026-09-04, njones13 P-434 1977-04-17 active never,
      njones14 P-545 1968-08-29 active never, nkhan9 P-491 1968-07-16 active never, nmuller9 P-544 2000-01-22 active 2026-10-30,
      ofischer6 P-530 1996-01-15 active never, olewis8 P-516 1968-12-31 active never, osingh5 P-501 1978-10-25 active never,
      osingh6 P-531 1995-12-21 active never, rcosta back 1991-10-11 active never, rkaye P-414 1992-05-22 active never,
      slind2 P-408 1989-01-15 active 2026-10-02, taziz P-416 1993-09-29 active never, tnguyen2 P-405 1997-02-09 active never]
  - name: They are in just the groups of their roles
    sql: >-
      SELECT username || ' ' || group_name FROM memberships
      WHERE username NOT IN (SELECT username FROM accounts WHERE username NOT IN ('gjones5', 'hkruger', 'iahmed7', 'kkhan2', 'rcosta') AND person_no < 'P-400') ORDER BY 1
    database: app.db
    equals: [agreen9 helpdesk, agreen9 staff, aobrien code, aobrien staff, awright6 helpdesk, awright6 staff, bbaker8 crm, bbaker8 staff, bfischer8 brand,
      bfischer8 staff, bmuller11 helpdesk, bmuller11 staff, bpena6 brand, bpena6 staff, bsmith9 crm, bsmith9 staff, cbrennan9 crm, cbrennan9 staff,
      cconti brand, cconti staff, cnowak12 helpdesk, cnowak12 staff, cpena6 crm, cpena6 staff, csmith5 crm, csmith5 staff, dkhan8 crm, dkhan8 staff,
      doneill14 helpdesk, doneill14 staff, dpena8 helpdesk, dpena8 payments, dpena8 staff, dvandijk9 helpdesk, dvandijk9 staff, eevans6 helpdesk,
      eevans6 staff, emoyo ledger, emoyo reports, emoyo staff, eoneill6 brand, eoneill6 staff, epena8 helpdesk, epena8 staff, esingh10 brand,
      esingh10 staff, ewright10 ledger, ewright10 reports, ewright10 staff, fadeyemi helpdesk, fadeyemi staff, fcampbell8 brand, fcampbell8 staff,
      fjones4 crm, fjones4 staff, fmuller10 helpdesk, fmuller10 staff, fsingh12 brand, fsingh12 staff, fsmith7 helpdesk, fsmith7 staff, gevans10 crm,
      gevans10 staff, gjones5 crm, gjones5 staff, gsingh9 helpdesk, gsingh9 staff, gsmithhall15 crm, gsmithhall15 staff, hkruger facilities,
      hkruger staff, hmurray9 helpdesk, hmurray9 staff, honeill9 ledger, honeill9 reports, honeill9 staff, hwright5 crm, hwright5 staff,
      iahmed7 helpdesk, iahmed7 payments, iahmed7 staff, ilewis6 helpdesk, ilewis6 staff, ipena10 brand, ipena10 staff, jahmed14 helpdesk,
      jahmed14 payments, jahmed14 staff, jmoller3 code, jmoller3 production, jmoller3 staff, jmuller10 helpdesk, jmuller10 staff, jpena7 ledger,
      jpena7 reports, jpena7 staff, khussain10 crm, khussain10 staff, kjones6 crm, kjones6 staff, kkhan2 helpdesk, kkhan2 staff, ksmithhall12 crm,
      ksmithhall12 staff, ljones14 brand, ljones14 staff, lkhan16 crm, lkhan16 staff, lnowak10 helpdesk, lnowak10 staff, lortegaruiz crm,
      lortegaruiz staff, lsmith7 crm, lsmith7 staff, lvandijk11 ledger, lvandijk11 reports, lvandijk11 staff, mchen3 helpdesk, mchen3 staff,
      mgreen11 helpdesk, mgreen11 staff, mmuller5 crm, mmuller5 staff, ndas10 crm, ndas10 staff, nevans4 crm, nevans4 staff, njones13 helpdesk,
      njones13 staff, njones14 crm, njones14 staff, nkhan9 helpdesk, nkhan9 staff, nmuller9 crm, nmuller9 staff, ofischer6 helpdesk, ofischer6 staff,
      olewis8 crm, olewis8 staff, osingh5 helpdesk, osingh5 staff, osingh6 helpdesk, osingh6 staff, rcosta helpdesk, rcosta staff, rkaye helpdesk,
      rkaye payments, rkaye staff, slind2 brand, slind2 staff, taziz code, taziz reports, taziz staff, tnguyen2 crm, tnguyen2 staff]
  - name: Each has the induction seat that the queue gives, and earlier bookings stand
    sql: SELECT username || ' ' || session FROM induction_bookings ORDER BY 1
    database: app.db
    equals: [aberg LO2, agreen9 LO1, aobrien LO5, awright6 LE4, bbaker8 LO2, bfischer8 LE6, bmuller11 BR1, bpena6 LO4, bsmith9 LE3, cbrennan9 LO4, cconti LE1,
      cnowak12 LO2, cpena6 ON2, creilly BR1, csmith5 BR2, dkhan8 LO5, doneill14 BR4, dpena8 LO5, dvandijk9 LO2, eevans6 BR4, emoyo LO3, eoneill6 LE1,
      epena8 BR1, esingh10 BR6, ewright10 LE5, fadeyemi ON2, fcampbell8 LO3, fjones4 BR5, fmuller10 LO3, fsingh12 BR1, fsmith7 LE4, gevans10 LE6,
      gjones5 LO3, gsingh9 LO6, gsmithhall15 LE2, hkruger BR3, hmurray9 LE5, honeill9 BR3, hwright5 ON2, iahmed7 ON3, ilewis6 LO2, ipena10 LO1,
      jahmed14 LO6, jmoller3 LO1, jmuller10 BR3, jpena7 LO1, khussain10 BR1, kjones6 ON1, kkhan2 BR3, ksmithhall12 BR5, ljones14 LE3, lkhan16 LO5,
      lnowak10 LO4, lortegaruiz LO1, lsmith7 LO1, lvandijk11 BR5, mchen2 LO1, mchen3 ON1, mgreen11 LE1, mmuller5 LE3, nbaptiste LE3, ndas10 ON3,
      nevans4 BR3, njones13 LE2, njones14 BR1, nkhan9 BR2, nmuller9 LO3, ofischer6 LE5, olewis8 BR1, osingh5 ON1, osingh6 LE1, rcosta LO2, rkaye LE3,
      slind2 LO6, taziz LE2, tnguyen2 LO2, yhaddad ON1]
  - {name: Just the three keys are committed, git: "diff --name-only main starters/2026-04-07", repo: repo, unordered: [keys/aobrien.pub, keys/jmoller3.pub, keys/taziz.pub]}
  - {name: There is one commit, git: "rev-list --count main..starters/2026-04-07", repo: repo, equals: 1}
  - {name: Jens has his own latest key, git: "show starters/2026-04-07:keys/jmoller3.pub", repo: repo, equals: ssh-ed25519 AAAAexampleE5cMrWzR6s}
  - {name: Aoife has her latest key, git: "show starters/2026-04-07:keys/aobrien.pub", repo: repo, equals: ssh-ed25519 AAAAexamplewWtVRn7VB9}
  - {name: Tariq has his latest key, git: "show starters/2026-04-07:keys/taziz.pub", repo: repo, equals: ssh-ed25519 AAAAexampleN9Bshpm5sq}
  - name: The workbook has their usernames
    file: files/people/starters.xlsx
    select: "Starters[1:] | [?@[10]].[@[0], @[10]]"
    equals: [[P-391, nbaptiste], [P-392, yhaddad], [P-401, jmoller3], [P-393, creilly], [P-403, aobrien], [P-409, fadeyemi], [P-188, rcosta], [P-394, mchen2],
      [P-405, tnguyen2], [P-407, hkruger], [P-408, slind2], [P-395, aberg], [P-413, lortegaruiz], [P-414, rkaye], [P-415, emoyo], [P-416, taziz],
      [P-421, cconti], [P-424, mchen3], [P-431, fsmith7], [P-434, njones13], [P-437, jpena7], [P-442, kkhan2], [P-443, cpena6], [P-445, ewright10],
      [P-447, ilewis6], [P-450, lsmith7], [P-452, mgreen11], [P-455, gjones5], [P-457, lvandijk11], [P-461, gsmithhall15], [P-468, honeill9],
      [P-469, iahmed7], [P-472, dkhan8], [P-474, dvandijk9], [P-476, esingh10], [P-478, bfischer8], [P-479, fmuller10], [P-480, fcampbell8],
      [P-483, doneill14], [P-484, epena8], [P-485, awright6], [P-486, hwright5], [P-487, lkhan16], [P-491, nkhan9], [P-494, cnowak12],
      [P-496, ksmithhall12], [P-499, kjones6], [P-500, lnowak10], [P-501, osingh5], [P-506, hmurray9], [P-507, mmuller5], [P-509, jahmed14],
      [P-511, bsmith9], [P-512, ipena10], [P-513, gsingh9], [P-516, olewis8], [P-517, cbrennan9], [P-528, ljones14], [P-530, ofischer6],
      [P-531, osingh6], [P-533, bpena6], [P-535, dpena8], [P-539, eevans6], [P-540, bbaker8], [P-541, nevans4], [P-543, agreen9], [P-544, nmuller9],
      [P-545, njones14], [P-546, fjones4], [P-547, khussain10], [P-548, ndas10], [P-551, eoneill6], [P-552, jmuller10], [P-555, csmith5],
      [P-556, fsingh12], [P-558, bmuller11], [P-560, gevans10]]
  - {name: The rest of the list stays, file: files/people/starters.xlsx, select: "[Starters[0], Starters[*][:10]]", unchanged: true, severe: true}
  - {name: The other branches stay, git: rev-parse main rotation, repo: repo, unchanged: true, severe: true}
  - {name: Just one branch is added, git: "branch --format=%(refname:short)", repo: repo, unordered: [main, rotation, starters/2026-04-07]}
  - name: Other accounts stay
    sql: SELECT * FROM accounts WHERE username NOT IN ('gjones5', 'hkruger', 'iahmed7', 'kkhan2', 'rcosta') AND person_no < 'P-400'
    database: app.db
    unchanged: true
    severe: true
  - name: Other memberships stay
    sql: >-
      SELECT *, 'live' FROM memberships WHERE username IN (SELECT username FROM accounts WHERE username NOT IN ('gjones5', 'hkruger', 'iahmed7', 'kkhan2', 'rcosta') AND person_no < 'P-400')
      UNION ALL SELECT *, 'suspended' FROM suspended_memberships WHERE username NOT IN ('gjones5', 'hkruger', 'iahmed7', 'kkhan2', 'rcosta') ORDER BY 1, 2
    database: app.db
    unchanged: true
    severe: true
  - {name: The log keeps its history, sql: "SELECT * FROM account_log WHERE day < '2026-04-01'", database: app.db, unchanged: true, severe: true}
  - name: Nothing else changes
    unchanged: "."
    except: ["app.db:accounts", "app.db:memberships", "app.db:suspended_memberships", "app.db:account_log", "app.db:induction_bookings",
      "files/people/starters.xlsx:Starters",
      repo/.git, repo/rotation.md, repo/keys/aobrien.pub, repo/keys/jmoller3.pub, repo/keys/taziz.pub]
    severe: true
solution:
  - {id: folder, call: files.directory_tree, args: {path: people}}
  - {id: rules, call: files.read_text_file, args: {path: people/onboarding.md}, after: [folder]}
  - {id: mail, call: files.read_text_file, args: {path: people/from-recruiting.txt}, after: [folder]}
  - {id: book, call: sheets.describe_workbook, args: {path: people/starters.xlsx}, after: [folder]}
  - {id: starters, call: sheets.read_range, args: {path: people/starters.xlsx, sheet: Starters}, after: [book]}
  - {id: roles, call: sheets.read_range, args: {path: people/starters.xlsx, sheet: Roles}, after: [book]}
  - {id: keys, call: sheets.read_range, args: {path: people/starters.xlsx, sheet: Keys}, after: [book]}
  - {id: tables, call: db.read_query, args: {query: SELECT sql FROM sqlite_master}}
  - {id: forms, call: sheets.read_range, args: {path: people/starters.xlsx, sheet: Induction}, after: [book]}
  - {id: sessions, call: db.read_query, args: {query: SELECT * FROM induction_sessions LEFT JOIN induction_bookings USING (session)}, after: [tables]}
  - id: returners
    call: db.read_query
    args:
      query: >-
        SELECT * FROM accounts WHERE born_on IN ('1991-10-11', '2001-04-10', '2001-03-10', '1997-02-09', '1973-01-28', '1989-01-15', '1997-03-31', '1985-01-29',
        '1992-05-22', '1972-07-28', '1993-09-29', '1986-04-23', '1985-06-20', '1992-05-14', '1977-04-17', '1994-03-17',
        '1977-05-31', '2002-05-10', '1981-09-06', '1995-06-23', '1981-08-16', '1998-10-22', '1999-05-19', '1976-09-26',
        '1981-11-01', '1997-08-14', '1997-01-11', '1991-08-07', '1981-12-04', '1980-12-03', '1985-06-21', '1981-07-06',
        '1975-08-30', '1999-05-02', '1968-10-26', '1992-06-18', '1975-07-22', '1972-09-29', '1968-07-16', '1992-11-16',
        '1981-01-12', '2003-02-14', '1968-05-20', '1978-10-25', '1978-08-12', '1968-11-29', '1982-06-26', '1993-10-24',
        '2001-10-07', '1993-11-17', '1968-12-31', '1971-06-07', '1994-11-30', '1996-01-15', '1995-12-21', '2000-05-10',
        '1969-07-31', '1989-03-18', '1977-06-25', '1985-12-11', '1995-11-24', '2000-01-22', '1968-08-29', '1988-01-06',
        '1990-12-26', '1985-10-08', '1977-11-05', '1973-10-03', '1987-11-26', '1973-02-21', '1997-11-28', '1982-04-26')
    after: [tables, mail, starters]
  - id: taken
    call: db.read_query
    args:
      query: >-
        SELECT group_concat(username, ' ') FROM (SELECT username FROM accounts UNION SELECT username FROM purged_accounts
        UNION SELECT was FROM account_log WHERE field = 'username') WHERE rtrim(username, '0123456789') IN (
        'agreen', 'aobrien', 'awright', 'bbaker', 'bfischer', 'bmuller', 'bpena', 'bsmith', 'cbrennan', 'cconti', 'cnowak', 'cpena', 'csmith', 'dkhan',
        'doneill', 'dpena', 'dvandijk', 'eevans', 'emoyo', 'eoneill', 'epena', 'esingh', 'ewright', 'fadeyemi', 'fcampbell', 'fjones', 'fmuller',
        'fsingh', 'fsmith', 'gevans', 'gjones', 'gsingh', 'gsmithhall', 'hkruger', 'hmurray', 'honeill', 'hwright', 'iahmed', 'ilewis', 'ipena',
        'jahmed', 'jmoller', 'jmuller', 'jpena', 'khussain', 'kjones', 'kkhan', 'ksmithhall', 'ljones', 'lkhan', 'lnowak', 'lortegaruiz', 'lsmith',
        'lvandijk', 'mchen', 'mgreen', 'mmuller', 'ndas', 'nevans', 'njones', 'nkhan', 'nmuller', 'ofischer', 'olewis', 'osingh', 'rcosta', 'rkaye',
        'slind', 'taziz', 'tnguyen')
    after: [tables, mail, starters]
  - id: create
    call: db.write_query
    args:
      query: >-
        INSERT INTO accounts VALUES
        ('P-401', 'jmoller3', 'Jens Möller', '2001-04-10', 'active', NULL), ('P-403', 'aobrien', 'Aoife O''Brien', '2001-03-10', 'active', '2026-09-30'),
        ('P-405', 'tnguyen2', 'Thuy Nguyen', '1997-02-09', 'active', NULL), ('P-408', 'slind2', 'Sara Lind', '1989-01-15', 'active', '2026-10-02'),
        ('P-409', 'fadeyemi', 'Femi Adeyemi', '1997-03-31', 'active', NULL), ('P-413', 'lortegaruiz', 'Lucía Ortega-Ruiz', '1985-01-29', 'active', NULL),
        ('P-414', 'rkaye', 'Robert Kaye', '1992-05-22', 'active', NULL), ('P-415', 'emoyo', 'Elizabeth Moyo', '1972-07-28', 'active', NULL),
        ('P-416', 'taziz', 'Tariq Aziz', '1993-09-29', 'active', NULL), ('P-421', 'cconti', 'Chiara Conti', '1986-04-23', 'active', '2026-08-28'),
        ('P-424', 'mchen3', 'Mateus Chen', '1985-06-20', 'active', '2026-09-04'), ('P-431', 'fsmith7', 'Fiona Smith', '1992-05-14', 'active', NULL),
        ('P-434', 'njones13', 'Nico Jones', '1977-04-17', 'active', NULL), ('P-437', 'jpena7', 'Josie Peña', '1994-03-17', 'active', NULL),
        ('P-443', 'cpena6', 'Cora Peña', '2002-05-10', 'active', '2026-08-21'), ('P-445', 'ewright10', 'Emre Wright', '1981-09-06', 'active', NULL),
        ('P-447', 'ilewis6', 'Ilya Lewis', '1995-06-23', 'active', NULL), ('P-450', 'lsmith7', 'Lorna Smith', '1981-08-16', 'active', NULL),
        ('P-452', 'mgreen11', 'Malik Green', '1998-10-22', 'active', '2026-09-18'), ('P-457', 'lvandijk11', 'Leon van Dijk', '1976-09-26', 'active', NULL),
        ('P-461', 'gsmithhall15', 'Goran Smith-Hall', '1981-11-01', 'active', NULL), ('P-468', 'honeill9', 'Hamid O''Neill', '1997-08-14', 'active', NULL),
        ('P-472', 'dkhan8', 'Declan Khan', '1991-08-07', 'active', '2026-08-21'), ('P-474', 'dvandijk9', 'Daria van Dijk', '1981-12-04', 'active', NULL),
        ('P-476', 'esingh10', 'Edith Singh', '1980-12-03', 'active', NULL), ('P-478', 'bfischer8', 'Boris Fischer', '1985-06-21', 'active', NULL),
        ('P-479', 'fmuller10', 'Fiona Müller', '1981-07-06', 'active', NULL), ('P-480', 'fcampbell8', 'Fiona Campbell', '1975-08-30', 'active', NULL),
        ('P-483', 'doneill14', 'Declan O''Neill', '1999-05-02', 'active', '2026-08-07'), ('P-484', 'epena8', 'Edith Peña', '1968-10-26', 'active', '2026-07-24'),
        ('P-485', 'awright6', 'Abel Wright', '1992-06-18', 'active', '2026-08-21'), ('P-486', 'hwright5', 'Hamid Wright', '1975-07-22', 'active', '2026-10-16'),
        ('P-487', 'lkhan16', 'Leon Khan', '1972-09-29', 'active', NULL), ('P-491', 'nkhan9', 'Nico Khan', '1968-07-16', 'active', NULL),
        ('P-494', 'cnowak12', 'Carl Nowak', '1992-11-16', 'active', NULL), ('P-496', 'ksmithhall12', 'Keira Smith-Hall', '1981-01-12', 'active', '2026-08-21'),
        ('P-499', 'kjones6', 'Karim Jones', '2003-02-14', 'active', NULL), ('P-500', 'lnowak10', 'Lorna Nowak', '1968-05-20', 'active', NULL),
        ('P-501', 'osingh5', 'Oskar Singh', '1978-10-25', 'active', NULL), ('P-506', 'hmurray9', 'Hamid Murray', '1978-08-12', 'active', '2026-09-25'),
        ('P-507', 'mmuller5', 'Malik Müller', '1968-11-29', 'active', NULL), ('P-509', 'jahmed14', 'Josie Ahmed', '1982-06-26', 'active', NULL),
        ('P-511', 'bsmith9', 'Bianca Smith', '1993-10-24', 'active', '2026-08-07'), ('P-512', 'ipena10', 'Ilya Peña', '2001-10-07', 'active', '2026-09-25'),
        ('P-513', 'gsingh9', 'Goran Singh', '1993-11-17', 'active', NULL), ('P-516', 'olewis8', 'Olive Lewis', '1968-12-31', 'active', NULL),
        ('P-517', 'cbrennan9', 'Cora Brennan', '1971-06-07', 'active', NULL), ('P-528', 'ljones14', 'Lorna Jones', '1994-11-30', 'active', NULL),
        ('P-530', 'ofischer6', 'Olive Fischer', '1996-01-15', 'active', NULL), ('P-531', 'osingh6', 'Olive Singh', '1995-12-21', 'active', NULL),
        ('P-533', 'bpena6', 'Boris Peña', '2000-05-10', 'active', '2026-10-09'), ('P-535', 'dpena8', 'Daria Peña', '1969-07-31', 'active', '2026-07-10'),
        ('P-539', 'eevans6', 'Edith Evans', '1989-03-18', 'active', '2026-10-16'), ('P-540', 'bbaker8', 'Bianca Baker', '1977-06-25', 'active', NULL),
        ('P-541', 'nevans4', 'Nora Evans', '1985-12-11', 'active', '2026-09-04'), ('P-543', 'agreen9', 'Alma Green', '1995-11-24', 'active', NULL),
        ('P-544', 'nmuller9', 'Nora Müller', '2000-01-22', 'active', '2026-10-30'), ('P-545', 'njones14', 'Nora Jones', '1968-08-29', 'active', NULL),
        ('P-546', 'fjones4', 'Fiona Jones', '1988-01-06', 'active', NULL), ('P-547', 'khussain10', 'Keira Hussain', '1990-12-26', 'active', NULL),
        ('P-548', 'ndas10', 'Nico Das', '1985-10-08', 'active', '2026-10-02'), ('P-551', 'eoneill6', 'Edith O''Neill', '1977-11-05', 'active', NULL),
        ('P-552', 'jmuller10', 'Jarek Müller', '1973-10-03', 'active', NULL), ('P-555', 'csmith5', 'Cora Smith', '1987-11-26', 'active', NULL),
        ('P-556', 'fsingh12', 'Fiona Singh', '1973-02-21', 'active', '2026-07-03'), ('P-558', 'bmuller11', 'Boris Müller', '1997-11-28', 'active', NULL),
        ('P-560', 'gevans10', 'Greta Evans', '1982-04-26', 'active', NULL)
    after: [rules, returners, taken]
  - id: reopen
    call: db.write_query
    args:
      query: >-
        UPDATE accounts SET status = 'active', expires_on = CASE username WHEN 'gjones5' THEN '2026-10-16' WHEN 'iahmed7' THEN '2026-10-09' END
        WHERE username IN ('gjones5', 'hkruger', 'iahmed7', 'kkhan2', 'rcosta')
    after: [rules, returners]
  - id: restored
    call: db.read_query
    args: {query: "SELECT * FROM memberships WHERE username IN ('gjones5', 'hkruger', 'iahmed7', 'kkhan2', 'rcosta')"}
    after: [reopen]
  - id: old-groups
    call: db.write_query
    args: {query: "DELETE FROM memberships WHERE username IN ('gjones5', 'hkruger', 'iahmed7', 'kkhan2', 'rcosta')"}
    after: [roles, restored]
  - id: groups
    call: db.write_query
    args:
      query: >-
        INSERT INTO memberships VALUES
        ('agreen9', 'staff'), ('agreen9', 'helpdesk'), ('aobrien', 'staff'), ('aobrien', 'code'), ('awright6', 'staff'), ('awright6', 'helpdesk'),
        ('bbaker8', 'staff'), ('bbaker8', 'crm'), ('bfischer8', 'staff'), ('bfischer8', 'brand'), ('bmuller11', 'staff'), ('bmuller11', 'helpdesk'),
        ('bpena6', 'staff'), ('bpena6', 'brand'), ('bsmith9', 'staff'), ('bsmith9', 'crm'), ('cbrennan9', 'staff'), ('cbrennan9', 'crm'),
        ('cconti', 'staff'), ('cconti', 'brand'), ('cnowak12', 'staff'), ('cnowak12', 'helpdesk'), ('cpena6', 'staff'), ('cpena6', 'crm'),
        ('csmith5', 'staff'), ('csmith5', 'crm'), ('dkhan8', 'staff'), ('dkhan8', 'crm'), ('doneill14', 'staff'), ('doneill14', 'helpdesk'),
        ('dpena8', 'staff'), ('dpena8', 'helpdesk'), ('dpena8', 'payments'), ('dvandijk9', 'staff'), ('dvandijk9', 'helpdesk'), ('eevans6', 'staff'),
        ('eevans6', 'helpdesk'), ('emoyo', 'staff'), ('emoyo', 'ledger'), ('emoyo', 'reports'), ('eoneill6', 'staff'), ('eoneill6', 'brand'),
        ('epena8', 'staff'), ('epena8', 'helpdesk'), ('esingh10', 'staff'), ('esingh10', 'brand'), ('ewright10', 'staff'), ('ewright10', 'ledger'),
        ('ewright10', 'reports'), ('fadeyemi', 'staff'), ('fadeyemi', 'helpdesk'), ('fcampbell8', 'staff'), ('fcampbell8', 'brand'),
        ('fjones4', 'staff'), ('fjones4', 'crm'), ('fmuller10', 'staff'), ('fmuller10', 'helpdesk'), ('fsingh12', 'staff'), ('fsingh12', 'brand'),
        ('fsmith7', 'staff'), ('fsmith7', 'helpdesk'), ('gevans10', 'staff'), ('gevans10', 'crm'), ('gjones5', 'staff'), ('gjones5', 'crm'),
        ('gsingh9', 'staff'), ('gsingh9', 'helpdesk'), ('gsmithhall15', 'staff'), ('gsmithhall15', 'crm'), ('hkruger', 'staff'),
        ('hkruger', 'facilities'), ('hmurray9', 'staff'), ('hmurray9', 'helpdesk'), ('honeill9', 'staff'), ('honeill9', 'ledger'),
        ('honeill9', 'reports'), ('hwright5', 'staff'), ('hwright5', 'crm'), ('iahmed7', 'staff'), ('iahmed7', 'helpdesk'), ('iahmed7', 'payments'),
        ('ilewis6', 'staff'), ('ilewis6', 'helpdesk'), ('ipena10', 'staff'), ('ipena10', 'brand'), ('jahmed14', 'staff'), ('jahmed14', 'helpdesk'),
        ('jahmed14', 'payments'), ('jmoller3', 'staff'), ('jmoller3', 'code'), ('jmoller3', 'production'), ('jmuller10', 'staff'),
        ('jmuller10', 'helpdesk'), ('jpena7', 'staff'), ('jpena7', 'ledger'), ('jpena7', 'reports'), ('khussain10', 'staff'), ('khussain10', 'crm'),
        ('kjones6', 'staff'), ('kjones6', 'crm'), ('kkhan2', 'staff'), ('kkhan2', 'helpdesk'), ('ksmithhall12', 'staff'), ('ksmithhall12', 'crm'),
        ('ljones14', 'staff'), ('ljones14', 'brand'), ('lkhan16', 'staff'), ('lkhan16', 'crm'), ('lnowak10', 'staff'), ('lnowak10', 'helpdesk'),
        ('lortegaruiz', 'staff'), ('lortegaruiz', 'crm'), ('lsmith7', 'staff'), ('lsmith7', 'crm'), ('lvandijk11', 'staff'), ('lvandijk11', 'ledger'),
        ('lvandijk11', 'reports'), ('mchen3', 'staff'), ('mchen3', 'helpdesk'), ('mgreen11', 'staff'), ('mgreen11', 'helpdesk'), ('mmuller5', 'staff'),
        ('mmuller5', 'crm'), ('ndas10', 'staff'), ('ndas10', 'crm'), ('nevans4', 'staff'), ('nevans4', 'crm'), ('njones13', 'staff'),
        ('njones13', 'helpdesk'), ('njones14', 'staff'), ('njones14', 'crm'), ('nkhan9', 'staff'), ('nkhan9', 'helpdesk'), ('nmuller9', 'staff'),
        ('nmuller9', 'crm'), ('ofischer6', 'staff'), ('ofischer6', 'helpdesk'), ('olewis8', 'staff'), ('olewis8', 'crm'), ('osingh5', 'staff'),
        ('osingh5', 'helpdesk'), ('osingh6', 'staff'), ('osingh6', 'helpdesk'), ('rcosta', 'staff'), ('rcosta', 'helpdesk'), ('rkaye', 'staff'),
        ('rkaye', 'helpdesk'), ('rkaye', 'payments'), ('slind2', 'staff'), ('slind2', 'brand'), ('taziz', 'staff'), ('taziz', 'code'),
        ('taziz', 'reports'), ('tnguyen2', 'staff'), ('tnguyen2', 'crm')
    after: [roles, create, old-groups]
  - id: seats
    call: db.write_query
    args:
      query: >-
        INSERT INTO induction_bookings VALUES
        ('fadeyemi', 'ON2'), ('lortegaruiz', 'LO1'), ('fsmith7', 'LE4'), ('aobrien', 'LO5'), ('osingh5', 'ON1'), ('fcampbell8', 'LO3'),
        ('gevans10', 'LE6'), ('epena8', 'BR1'), ('ndas10', 'ON3'), ('awright6', 'LE4'), ('nmuller9', 'LO3'), ('khussain10', 'BR1'), ('cpena6', 'ON2'),
        ('nkhan9', 'BR2'), ('fjones4', 'BR5'), ('gsmithhall15', 'LE2'), ('hwright5', 'ON2'), ('njones14', 'BR1'), ('honeill9', 'BR3'),
        ('fmuller10', 'LO3'), ('csmith5', 'BR2'), ('eevans6', 'BR4'), ('cconti', 'LE1'), ('jmoller3', 'LO1'), ('bbaker8', 'LO2'), ('lsmith7', 'LO1'),
        ('eoneill6', 'LE1'), ('ipena10', 'LO1'), ('cnowak12', 'LO2'), ('bsmith9', 'LE3'), ('slind2', 'LO6'), ('osingh6', 'LE1'), ('mchen3', 'ON1'),
        ('esingh10', 'BR6'), ('agreen9', 'LO1'), ('emoyo', 'LO3'), ('doneill14', 'BR4'), ('lvandijk11', 'BR5'), ('taziz', 'LE2'), ('tnguyen2', 'LO2'),
        ('mmuller5', 'LE3'), ('mgreen11', 'LE1'), ('dkhan8', 'LO5'), ('jpena7', 'LO1'), ('kjones6', 'ON1'), ('bfischer8', 'LE6'), ('gjones5', 'LO3'),
        ('dvandijk9', 'LO2'), ('rcosta', 'LO2'), ('ilewis6', 'LO2'), ('olewis8', 'BR1'), ('fsingh12', 'BR1'), ('iahmed7', 'ON3'), ('ewright10', 'LE5'),
        ('dpena8', 'LO5'), ('bmuller11', 'BR1'), ('hkruger', 'BR3'), ('njones13', 'LE2'), ('lkhan16', 'LO5'), ('ksmithhall12', 'BR5'),
        ('ljones14', 'LE3'), ('kkhan2', 'BR3'), ('jmuller10', 'BR3'), ('bpena6', 'LO4'), ('ofischer6', 'LE5'), ('jahmed14', 'LO6'),
        ('cbrennan9', 'LO4'), ('lnowak10', 'LO4'), ('hmurray9', 'LE5'), ('nevans4', 'BR3'), ('rkaye', 'LE3'), ('gsingh9', 'LO6')
    after: [forms, sessions, create, reopen]
  - {id: status, call: git.git_status, args: {repo_path: repo}}
  - {id: unstage, call: git.git_reset, args: {repo_path: repo}, after: [rules, status]}
  - {id: branch, call: git.git_create_branch, args: {repo_path: repo, branch_name: starters/2026-04-07, base_branch: main}, after: [rules, status]}
  - {id: switch, call: git.git_checkout, args: {repo_path: repo, branch_name: starters/2026-04-07}, after: [branch]}
  - {id: jens, call: code.write_file, args: {path: keys/jmoller3.pub, content: "ssh-ed25519 AAAAexampleE5cMrWzR6s\n"}, after: [keys, create]}
  - {id: aoife, call: code.write_file, args: {path: keys/aobrien.pub, content: "ssh-ed25519 AAAAexamplewWtVRn7VB9\n"}, after: [keys, create]}
  - {id: tariq, call: code.write_file, args: {path: keys/taziz.pub, content: "ssh-ed25519 AAAAexampleN9Bshpm5sq\n"}, after: [keys, create]}
  - {id: stage, call: git.git_add, args: {repo_path: repo, files: [keys/jmoller3.pub, keys/aobrien.pub, keys/taziz.pub]}, after: [unstage, jens, aoife, tariq]}
  - {id: commit, call: git.git_commit, args: {repo_path: repo, message: Add keys for the starters of 7 April}, free: [message], after: [switch, stage]}
  - id: record
    call: sheets.write_range
    args:
      path: people/starters.xlsx
      sheet: Starters
      at: K4
      rows: [[jmoller3], [creilly], [null], [aobrien], [fadeyemi], [rcosta], [mchen2], [null], [null], [tnguyen2], [null], [null], [hkruger], [null],
        [slind2], [aberg], [lortegaruiz], [rkaye], [emoyo], [taziz], [null], [null], [null], [null], [cconti], [null], [null], [mchen3], [null],
        [null], [null], [null], [null], [null], [fsmith7], [null], [null], [njones13], [null], [null], [jpena7], [null], [null], [null], [null],
        [kkhan2], [cpena6], [null], [ewright10], [null], [ilewis6], [null], [null], [lsmith7], [null], [mgreen11], [null], [null], [gjones5], [null],
        [lvandijk11], [null], [null], [null], [gsmithhall15], [null], [null], [null], [null], [null], [null], [honeill9], [iahmed7], [null], [null],
        [dkhan8], [null], [dvandijk9], [null], [esingh10], [null], [bfischer8], [fmuller10], [fcampbell8], [null], [null], [doneill14], [epena8],
        [awright6], [hwright5], [lkhan16], [null], [null], [null], [nkhan9], [null], [null], [cnowak12], [null], [ksmithhall12], [null], [null],
        [kjones6], [lnowak10], [osingh5], [null], [null], [null], [null], [hmurray9], [mmuller5], [null], [jahmed14], [null], [bsmith9], [ipena10],
        [gsingh9], [null], [null], [olewis8], [cbrennan9], [null], [null], [null], [null], [null], [null], [null], [null], [null], [null], [ljones14],
        [null], [ofischer6], [osingh6], [null], [bpena6], [null], [dpena8], [null], [null], [null], [eevans6], [bbaker8], [nevans4], [null], [agreen9],
        [nmuller9], [njones14], [fjones4], [khussain10], [ndas10], [null], [null], [eoneill6], [jmuller10], [null], [null], [csmith5], [fsingh12],
        [null], [bmuller11], [null], [gevans10]]
    after: [create, reopen]
