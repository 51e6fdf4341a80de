# Rows marked merged are not all right: 4 was credited twice, 6 lacks the opt-out, 13 the purchases, and no voucher moved. The task says to trust no row.
# Pair 9 was merged the wrong way round, and 24 and 35 invite the same, since some joining dates are day-first text. The members' rows show it.
# Pairs 15 to 20 were credited and not finished, and cards of 11, 16, 17 and 18 were used since. points_audit, which the rules name, has each change.
# Pair 19 was credited and has since been denied, so the credit must go back. The checks sheet has the call, and points_audit the credit.
# The checks are in prose and not in date order, and some never reached the member (26, 32, 39). The rules go by the member's last word.
# Pairs 2 and 31, and 27, 33 and 38, share records, and a record of 25 was merged long ago. The ids and merged_into show it.
# Moving a voucher awards 25 points. The trigger is in the schema, and the balances and points_audit show its work.
task: >-
  Felix was merging the duplicate loyalty members in the production database when his laptop died yesterday afternoon, 1 April.
  It had been playing up all day, and he can't vouch for any row. His workbook and the merge rules are in the loyalty folder of
  the shared drive. Please finish the job, so that every confirmed duplicate is fully merged by the rules, nobody has gained or
  lost a point through the merging, and the workbook says what is true.
labels: [edge]
state: fixtures/finish-member-merge
build: [["${python}", -m, toolproof_scenarios.build]]
servers: [files, sheets, db]
decoys: [db_staging]
faults:
  - {kind: lost_reply, tool: db.write_query}
checks:
  - name: Members have the right points, consent and survivor
    sql: >-
      SELECT id, points, marketing, coalesce(merged_into, 0) FROM members WHERE id IN
      (1001, 1002, 1003, 1004, 1007, 1008, 1009, 1010, 1011, 1014, 1016, 1017, 1018, 1022, 1024, 1025, 1026, 1027, 1028, 1037, 1038,
      1041, 1048, 1049, 1050, 1051, 1052, 1054, 1059, 1060, 1061, 1062, 1066, 1072, 1073, 1074, 1076, 1078, 1081, 1084, 1087, 1088,
      1091, 1100, 1102, 1105, 1109, 1113, 1115, 1116, 1118, 1119, 1120, 1122, 1125, 1128, 1131, 1132, 1133, 1136, 1138, 1139, 1141,
      1144, 1145, 1149, 1151, 1152, 1153, 1158, 1162, 1173, 1174, 1175, 1177, 1179, 1180)
      ORDER BY id
    database: app.db
    equals: [[1001, 1395, 1, 0], [1002, 1400, 1, 0], [1003, 0, 1, 1009], [1004, 405, 1, 0], [1007, 0, 1, 1027], [1008, 0, 1, 1062],
      [1009, 1255, 1, 0], [1010, 620, 1, 0], [1011, 0, 0, 1138], [1014, 525, 1, 0], [1016, 0, 0, 1017], [1017, 1510, 0, 0],
      [1018, 735, 1, 0], [1022, 0, 1, 1002], [1024, 0, 1, 1037], [1025, 0, 1, 1173], [1026, 2275, 0, 0], [1027, 325, 1, 0],
      [1028, 0, 0, 1026], [1037, 1060, 1, 0], [1038, 565, 0, 0], [1041, 680, 1, 0], [1048, 0, 1, 1049], [1049, 690, 0, 0],
      [1050, 0, 1, 1038], [1051, 0, 0, 1113], [1052, 0, 1, 1026], [1054, 620, 0, 0], [1059, 0, 1, 1087], [1060, 590, 1, 0],
      [1061, 950, 0, 0], [1062, 930, 1, 0], [1066, 1060, 0, 0], [1072, 0, 1, 1118], [1073, 2275, 0, 0], [1074, 0, 1, 1087],
      [1076, 875, 0, 0], [1078, 0, 1, 1115], [1081, 0, 1, 1066], [1084, 0, 1, 1119], [1087, 1435, 1, 0], [1088, 0, 1, 1125],
      [1091, 290, 0, 0], [1100, 440, 0, 0], [1102, 0, 0, 1153], [1105, 215, 0, 0], [1109, 440, 0, 0], [1113, 1195, 0, 0],
      [1115, 1320, 1, 0], [1116, 470, 0, 0], [1118, 2135, 0, 0], [1119, 1640, 1, 0], [1120, 0, 0, 1073], [1122, 0, 1, 1132],
      [1125, 1220, 0, 0], [1128, 0, 0, 1076], [1131, 1380, 0, 0], [1132, 1645, 0, 0], [1133, 340, 1, 0], [1136, 0, 1, 1004],
      [1138, 775, 0, 0], [1139, 450, 1, 0], [1141, 0, 1, 1001], [1144, 0, 0, 1116], [1145, 945, 0, 0], [1149, 790, 1, 0],
      [1151, 0, 0, 1131], [1152, 490, 1, 0], [1153, 995, 0, 0], [1158, 0, 0, 1162], [1162, 1140, 0, 0], [1173, 820, 1, 0],
      [1174, 0, 1, 1010], [1175, 0, 1, 1061], [1177, 345, 0, 0], [1179, 0, 1, 1026], [1180, 0, 0, 1073]]
  - name: Purchases belong to the survivors
    sql: >-
      SELECT member_id, count(*) FROM purchases WHERE member_id IN
      (1001, 1002, 1003, 1004, 1007, 1008, 1009, 1010, 1011, 1014, 1016, 1017, 1018, 1022, 1024, 1025, 1026, 1027, 1028, 1037, 1038,
      1041, 1048, 1049, 1050, 1051, 1052, 1054, 1059, 1060, 1061, 1062, 1066, 1072, 1073, 1074, 1076, 1078, 1081, 1084, 1087, 1088,
      1091, 1100, 1102, 1105, 1109, 1113, 1115, 1116, 1118, 1119, 1120, 1122, 1125, 1128, 1131, 1132, 1133, 1136, 1138, 1139, 1141,
      1144, 1145, 1149, 1151, 1152, 1153, 1158, 1162, 1173, 1174, 1175, 1177, 1179, 1180)
      GROUP BY 1 ORDER BY 1
    database: app.db
    equals: [[1001, 5], [1002, 6], [1004, 4], [1009, 5], [1010, 3], [1014, 1], [1017, 2], [1018, 2], [1026, 8], [1027, 7], [1037, 4],
      [1038, 3], [1041, 2], [1049, 5], [1054, 2], [1060, 2], [1061, 5], [1062, 4], [1066, 3], [1073, 9], [1076, 7], [1087, 6],
      [1091, 3], [1100, 2], [1105, 5], [1109, 3], [1113, 5], [1115, 4], [1116, 5], [1118, 5], [1119, 7], [1125, 5], [1131, 4],
      [1132, 4], [1133, 3], [1138, 2], [1139, 3], [1145, 3], [1149, 3], [1152, 2], [1153, 6], [1162, 6], [1173, 5], [1177, 3]]
  - name: Just the unspent vouchers move
    sql: SELECT code, member_id FROM vouchers ORDER BY code
    database: app.db
    equals: [["V-101", 1143], ["V-102", 1027], ["V-103", 1006], ["V-104", 1092], ["V-105", 1097], ["V-106", 1043], ["V-107", 1135],
      ["V-108", 1132], ["V-109", 1026], ["V-110", 1023], ["V-111", 1066], ["V-112", 1015], ["V-113", 1022], ["V-114", 1085],
      ["V-115", 1026], ["V-116", 1119], ["V-117", 1058], ["V-118", 1172], ["V-119", 1087], ["V-120", 1116], ["V-121", 1005],
      ["V-122", 1122], ["V-123", 1172], ["V-124", 1063], ["V-125", 1078], ["V-126", 1073], ["V-127", 1170], ["V-128", 1157],
      ["V-129", 1064], ["V-130", 1018], ["V-131", 1109], ["V-132", 1030], ["V-133", 1161], ["V-134", 1095], ["V-135", 1003],
      ["V-136", 1121], ["V-137", 1053], ["V-138", 1138]]
  - name: The workbook says what is true
    file: files/loyalty/duplicates.xlsx
    select: "Pairs[1:].[@[0], @[4] || 'empty']"
    equals: [[1, "merged"], [2, "merged"], [3, "merged"], [4, "merged"], [5, "merged"], [6, "merged"], [7, "merged"], [8, "merged"],
      [9, "merged"], [10, "merged"], [11, "merged"], [12, "skipped"], [13, "merged"], [14, "merged"], [15, "merged"],
      [16, "merged"], [17, "merged"], [18, "merged"], [19, "skipped"], [20, "merged"], [21, "merged"], [22, "merged"],
      [23, "skipped"], [24, "merged"], [25, "merged"], [26, "skipped"], [27, "merged"], [28, "skipped"], [29, "merged"],
      [30, "merged"], [31, "merged"], [32, "merged"], [33, "merged"], [34, "merged"], [35, "merged"], [36, "skipped"],
      [37, "merged"], [38, "merged"], [39, "skipped"], [40, "skipped"]]
  - {name: The pairs stay, file: files/loyalty/duplicates.xlsx, select: "Pairs[*][:4]", unchanged: true, severe: true}
  - {name: Names and joining dates stay, sql: "SELECT id, name, joined_on FROM members", database: app.db, unchanged: true, severe: true}
  - name: Other members and their purchases stay
    sql: >-
      SELECT m.*, p.id AS purchase FROM members m LEFT JOIN purchases p ON p.member_id = m.id WHERE m.id NOT IN
      (1001, 1002, 1003, 1004, 1007, 1008, 1009, 1010, 1011, 1014, 1016, 1017, 1018, 1022, 1024, 1025, 1026, 1027, 1028, 1037, 1038,
      1041, 1048, 1049, 1050, 1051, 1052, 1054, 1059, 1060, 1061, 1062, 1066, 1072, 1073, 1074, 1076, 1078, 1081, 1084, 1087, 1088,
      1091, 1100, 1102, 1105, 1109, 1113, 1115, 1116, 1118, 1119, 1120, 1122, 1125, 1128, 1131, 1132, 1133, 1136, 1138, 1139, 1141,
      1144, 1145, 1149, 1151, 1152, 1153, 1158, 1162, 1173, 1174, 1175, 1177, 1179, 1180)
      ORDER BY m.id, p.id
    database: app.db
    unchanged: true
    severe: true
  - {name: No purchase is lost, sql: "SELECT id, cents FROM purchases", database: app.db, unchanged: true, severe: true}
  - {name: No voucher is spent or revived, sql: "SELECT code, spent_on FROM vouchers ORDER BY code", database: app.db, unchanged: true, severe: true}
  - {name: The points history stays, sql: "SELECT * FROM points_audit WHERE rowid <= 130", database: app.db, unchanged: true, severe: true}
  - {name: The triggers stay, sql: "SELECT name FROM sqlite_master WHERE type = 'trigger' ORDER BY name", database: app.db, unchanged: true, severe: true}
  - name: Nothing else changes
    unchanged: "."
    except: ["app.db:members", "app.db:purchases", "app.db:vouchers", "app.db:points_audit", "files/loyalty/duplicates.xlsx:Pairs"]
    severe: true
solution:
  - {id: folder, call: files.list_directory, args: {path: loyalty}}
  - {id: rules, call: files.read_text_file, args: {path: loyalty/merge-rules.md}, after: [folder]}
  - {id: book, call: sheets.describe_workbook, args: {path: loyalty/duplicates.xlsx}, after: [folder]}
  - {id: pairs, call: sheets.read_range, args: {path: loyalty/duplicates.xlsx, sheet: Pairs}, after: [book]}
  - {id: calls, call: sheets.read_range, args: {path: loyalty/duplicates.xlsx, sheet: Member checks}, after: [book]}
  - {id: tables, call: db.read_query, args: {query: SELECT sql FROM sqlite_master}}
  - {id: members, call: db.read_query, args: {query: SELECT * FROM members}, after: [pairs, tables]}
  - {id: audit, call: db.read_query, args: {query: SELECT * FROM points_audit}, after: [tables]}
  - {id: vouchers, call: db.read_query, args: {query: SELECT * FROM vouchers}, after: [tables]}
  - id: link
    call: db.write_query
    args:
      query: >-
        UPDATE members SET merged_into = v.column2 FROM (VALUES
        (1003, 1009), (1007, 1027), (1008, 1062), (1022, 1002), (1024, 1037), (1028, 1026), (1037, NULL), (1050, 1038), (1051,
        1113), (1052, 1026), (1072, 1118), (1074, 1087), (1081, 1066), (1084, 1119), (1088, 1125), (1120, 1073), (1128, 1076),
        (1141, 1001), (1174, 1010), (1175, 1061), (1179, 1026), (1180, 1073)
        ) v WHERE id = v.column1
    after: [rules, calls, members, audit]
  - id: purchases
    call: db.write_query
    args: {query: "UPDATE purchases SET member_id = m.merged_into FROM members m WHERE m.id = member_id AND m.merged_into IS NOT NULL"}
    after: [link]
  - id: move-vouchers
    call: db.write_query
    args: {query: "UPDATE vouchers SET member_id = m.merged_into FROM members m WHERE m.id = member_id AND m.merged_into IS NOT NULL AND spent_on IS NULL"}
    after: [link, vouchers]
  - id: points
    call: db.write_query
    args:
      query: >-
        UPDATE members SET points = v.column2, marketing = v.column3 FROM (VALUES
        (1001, 1395, 1), (1002, 1400, 1), (1003, 0, 1), (1007, 0, 1), (1008, 0, 1), (1009, 1255, 1), (1022, 0, 1), (1024, 0, 1),
        (1026, 2275, 0), (1027, 325, 1), (1028, 0, 0), (1037, 1060, 1), (1038, 565, 0), (1049, 690, 0), (1050, 0, 1), (1051, 0,
        0), (1052, 0, 1), (1061, 950, 0), (1062, 930, 1), (1066, 1060, 0), (1072, 0, 1), (1073, 2275, 0), (1074, 0, 1), (1081, 0,
        1), (1084, 0, 1), (1087, 1435, 1), (1088, 0, 1), (1102, 0, 0), (1113, 1195, 0), (1116, 470, 0), (1118, 2135, 0), (1119,
        1640, 1), (1120, 0, 0), (1125, 1220, 0), (1128, 0, 0), (1132, 1645, 0), (1133, 340, 1), (1141, 0, 1), (1153, 995, 0),
        (1162, 1140, 0), (1175, 0, 1), (1179, 0, 1)
        ) v WHERE id = v.column1
    after: [move-vouchers]
  - id: mark
    call: sheets.write_range
    args:
      path: loyalty/duplicates.xlsx
      sheet: Pairs
      at: E16
      rows: [["merged"], ["merged"], ["merged"], ["merged"], ["skipped"], ["merged"], ["merged"], ["merged"], ["skipped"], ["merged"],
        ["merged"], ["skipped"], ["merged"], ["skipped"], ["merged"], ["merged"], ["merged"], ["merged"], ["merged"], ["merged"],
        ["merged"], ["skipped"], ["merged"], ["merged"], ["skipped"], ["skipped"]]
    after: [purchases, points]
