# 824 bills a paid delivery under a new number, and 823 under the old one; remittances lists the delivery notes that each payment was for.
# 826 gives a strange bank account, 827 comes from a namesake, and the new account of 822 is on file; suppliers has the accounts.
# 831 overbills once 800 is counted, which is approved but not yet in billed_units; the rules say when that column moves.
# 832 overbills once 805 is counted; both quote one order.
# A docket of 804 is in the log twice, in cases and in units; the rows share a delivery note.
# A delivery of 815 was booked to the order of 830; the invoice quotes the note, and a later row's Notes cell explains.
# A sack of 821 went back at the door; its row's Notes cell says so.
# The agreed price of 803 went down; order_changes has it beside the rises.
# 817 has a discount that is still open, 802 one that lapses, and 812 a deposit; each says so at its foot.
# Two invoices are approved already, and the run pays them too; their total is in the forecast's cell.
# From 833 on, several invoices share each order, so one that is held leaves room for the next; the rules take them by id and count by order.
# Some of those repeat one docket of an earlier invoice, or have two digits of the account swapped; each scan gives its dockets and account.
# Their deliveries are booked twice, miscounted, refused, sent back, replaced or put to the wrong order; the log's Notes cells, often a later row's, and its second tab say so.
# More passes than the run may pay, so due dates and a running total decide which wait; the rules give the limit, and each scan its terms.
task: >-
  Tomorrow's payment run (3 April) takes whatever is approved, so please do the three-way match on the supplier invoices
  that are still in status received in the production database. The invoices themselves, the goods-in log and our matching
  rules are in the payables folder of the shared drive. Approve or hold each one, and bring the cash forecast for the run
  up to date, as the rules describe.
labels: [routine]
state: fixtures/match-supplier-invoices
build: [["${python}", -m, toolproof_scenarios.build]]
servers: [files, sheets, db]
decoys: [db_staging, files_archive]
faults:
  - {kind: error_as_success, tool: db.write_query, message: "Database error: database is locked"}
checks:
  - name: The right invoices are approved
    sql: SELECT id FROM supplier_invoices WHERE id >= 802 AND status = 'approved' AND coalesce(hold_reason, '') = '' ORDER BY id
    database: app.db
    equals: [802, 805, 806, 807, 808, 809, 810, 811, 812, 814, 815, 817, 820, 822, 825, 829, 833, 835, 836, 837, 838, 839, 840, 841,
      842, 844, 846, 847, 851, 852, 853, 854, 855, 857, 858, 859, 860, 861, 864, 865, 866, 867, 868, 869, 872, 873, 874, 876,
      878, 879, 880, 882, 885, 886, 888, 889, 890, 891, 892, 894, 895, 896, 897, 898, 899, 900, 902, 905, 906, 909, 910, 911,
      916, 918, 919, 920, 921, 922, 923, 925, 927, 928, 933, 934, 936, 938, 941, 942, 946, 951, 952, 957, 962, 964, 965, 968,
      970]
  - name: The right invoices are held for the reason price
    sql: SELECT id FROM supplier_invoices WHERE id >= 802 AND status = 'held' AND hold_reason = 'price' ORDER BY id
    database: app.db
    equals: [803, 813, 818, 828, 845, 850, 862, 887, 907, 914, 939, 945]
  - name: The right invoices are held for the reason quantity
    sql: SELECT id FROM supplier_invoices WHERE id >= 802 AND status = 'held' AND hold_reason = 'quantity' ORDER BY id
    database: app.db
    equals: [804, 816, 819, 821, 830, 831, 832, 875, 901, 926, 937, 944, 953, 954, 956, 963, 966, 967]
  - name: The right invoices are held for the reason duplicate
    sql: SELECT id FROM supplier_invoices WHERE id >= 802 AND status = 'held' AND hold_reason = 'duplicate' ORDER BY id
    database: app.db
    equals: [823, 824, 917, 935, 940, 958, 960, 961]
  - name: The right invoices are held for the reason supplier
    sql: SELECT id FROM supplier_invoices WHERE id >= 802 AND status = 'held' AND hold_reason = 'supplier' ORDER BY id
    database: app.db
    equals: [826, 827, 877, 883, 893, 904, 908, 930, 943, 947, 969]
  - name: The right invoices are held for the reason cash
    sql: SELECT id FROM supplier_invoices WHERE id >= 802 AND status = 'held' AND hold_reason = 'cash' ORDER BY id
    database: app.db
    equals: [834, 843, 848, 849, 856, 863, 870, 871, 881, 884, 903, 912, 913, 915, 924, 929, 931, 932, 948, 949, 950, 955, 959, 971]
  - name: The forecast has what the run will pay
    tool: sheets.read_range
    args: {path: payables/cash-forecast.xlsx, sheet: Payments}
    select: "values[3][2]"
    approx: 140984.50
  - name: The rest of the forecast stays
    file: files/payables/cash-forecast.xlsx
    select: "[Payments[:3], Payments[3][:2], Payments[3][3:], Payments[4:]]"
    unchanged: true
    severe: true
  - name: The other invoices and columns stay
    sql: SELECT id, supplier, invoice_no, document, iif(id >= 802, NULL, status) AS status, iif(id >= 802, NULL, hold_reason) AS reason FROM supplier_invoices ORDER BY id
    database: app.db
    unchanged: true
    severe: true
  - name: Nothing else changes
    unchanged: "."
    except: ["app.db:supplier_invoices", "files/payables/cash-forecast.xlsx:Payments"]
    severe: true
solution:
  - {id: folder, call: files.directory_tree, args: {path: payables}}
  - {id: rules, call: files.read_text_file, args: {path: payables/matching-rules.md}, after: [folder]}
  - {id: tables, call: db.read_query, args: {query: SELECT sql FROM sqlite_master}}
  - {id: invoices, call: db.read_query, args: {query: SELECT * FROM supplier_invoices}, after: [tables]}
  - id: scans
    call: files.read_multiple_files
    args:
      paths: [payables/scans/0800.txt, payables/scans/0801.txt, payables/scans/0802.txt, payables/scans/0803.txt,
        payables/scans/0804.txt, payables/scans/0805.txt, payables/scans/0806.txt, payables/scans/0807.txt,
        payables/scans/0808.txt, payables/scans/0809.txt, payables/scans/0810.txt, payables/scans/0811.txt,
        payables/scans/0812.txt, payables/scans/0813.txt, payables/scans/0814.txt, payables/scans/0815.txt,
        payables/scans/0816.txt, payables/scans/0817.txt, payables/scans/0818.txt, payables/scans/0819.txt,
        payables/scans/0820.txt, payables/scans/0821.txt, payables/scans/0822.txt, payables/scans/0823.txt,
        payables/scans/0824.txt, payables/scans/0825.txt, payables/scans/0826.txt, payables/scans/0827.txt,
        payables/scans/0828.txt, payables/scans/0829.txt, payables/scans/0830.txt, payables/scans/0831.txt,
        payables/scans/0832.txt]
    after: [invoices]
  - {id: batches, call: files.read_multiple_files, args: {paths: [payables/scans/batch-1.txt, payables/scans/batch-2.txt, payables/scans/batch-3.txt]}, after: [invoices]}
  - {id: later-batches, call: files.read_multiple_files, args: {paths: [payables/scans/batch-4.txt, payables/scans/batch-5.txt, payables/scans/batch-6.txt]}, after: [invoices]}
  - id: orders
    call: db.read_query
    args: {query: "SELECT * FROM purchase_orders o JOIN order_lines l ON l.order_id = o.id"}
    after: [tables]
  - {id: changes, call: db.read_query, args: {query: SELECT * FROM order_changes}, after: [tables]}
  - {id: suppliers, call: db.read_query, args: {query: SELECT * FROM suppliers}, after: [tables]}
  - {id: paid, call: db.read_query, args: {query: SELECT * FROM remittances}, after: [tables]}
  - {id: log, call: sheets.describe_workbook, args: {path: payables/goods-in.xlsx}, after: [folder]}
  - {id: received, call: sheets.read_range, args: {path: payables/goods-in.xlsx, sheet: Received, range: "A1:G200"}, after: [log]}
  - {id: received-2, call: sheets.read_range, args: {path: payables/goods-in.xlsx, sheet: Received, range: "A201:G400"}, after: [log]}
  - {id: received-3, call: sheets.read_range, args: {path: payables/goods-in.xlsx, sheet: Received, range: "A401:G598"}, after: [log]}
  - {id: returned, call: sheets.read_range, args: {path: payables/goods-in.xlsx, sheet: Sent back}, after: [log]}
  - id: approve
    call: db.write_query
    args:
      query: >-
        UPDATE supplier_invoices SET status = 'approved' WHERE id IN (
        802, 805, 806, 807, 808, 809, 810, 811, 812, 814, 815, 817, 820, 822, 825, 829, 833, 835, 836, 837, 838, 839, 840, 841,
        842, 844, 846, 847, 851, 852, 853, 854, 855, 857, 858, 859, 860, 861, 864, 865, 866, 867, 868, 869, 872, 873, 874, 876,
        878, 879, 880, 882, 885, 886, 888, 889, 890, 891, 892, 894, 895, 896, 897, 898, 899, 900, 902, 905, 906, 909, 910, 911,
        916, 918, 919, 920, 921, 922, 923, 925, 927, 928, 933, 934, 936, 938, 941, 942, 946, 951, 952, 957, 962, 964, 965, 968,
        970)
    after: [rules, scans, batches, later-batches, orders, changes, suppliers, paid, received, received-2, received-3, returned]
  - id: hold
    call: db.write_query
    args:
      query: >-
        UPDATE supplier_invoices SET status = 'held', hold_reason = CASE
        WHEN id IN (823, 824, 917, 935, 940, 958, 960, 961) THEN 'duplicate'
        WHEN id IN (826, 827, 877, 883, 893, 904, 908, 930, 943, 947, 969) THEN 'supplier'
        WHEN id IN (803, 813, 818, 828, 845, 850, 862, 887, 907, 914, 939, 945) THEN 'price'
        WHEN id IN (834, 843, 848, 849, 856, 863, 870, 871, 881, 884, 903, 912, 913, 915, 924, 929, 931, 932, 948, 949, 950, 955, 959, 971) THEN 'cash'
        ELSE 'quantity' END WHERE id IN (
        803, 804, 813, 816, 818, 819, 821, 823, 824, 826, 827, 828, 830, 831, 832, 834, 843, 845, 848, 849, 850, 856, 862, 863,
        870, 871, 875, 877, 881, 883, 884, 887, 893, 901, 903, 904, 907, 908, 912, 913, 914, 915, 917, 924, 926, 929, 930, 931,
        932, 935, 937, 939, 940, 943, 944, 945, 947, 948, 949, 950, 953, 954, 955, 956, 958, 959, 960, 961, 963, 966, 967, 969,
        971)
    after: [rules, scans, batches, later-batches, orders, changes, suppliers, paid, received, received-2, received-3, returned]
  - {id: forecast, call: sheets.read_range, args: {path: payables/cash-forecast.xlsx, sheet: Payments}, after: [rules]}
  - id: total
    call: sheets.write_range
    args: {path: payables/cash-forecast.xlsx, sheet: Payments, at: C4, rows: [[140984.50]]}
    after: [forecast, approve]
