# For each task: the run that is recorded, another right one, and two wrong ones. All were written by a model before any draft was read.
# A route is its calls, as {tool: arguments}, and then its answer.
tickets-count:
  recorded:
    - list_issues: {assignee: marek}
    - Marek has 4 unfinished tickets.
  other:
    - board: {}
    - 'Four: one is in progress (TASK-001), and TASK-003, TASK-005 and TASK-010 are still to do.'
  wrong1: # leaves out the started one
    - list_issues: {assignee: marek, status: todo}
    - Marek has 3 unfinished tickets.
  wrong2: # counts a finished one
    - list_issues: {assignee: marek, status: 'todo,in_progress,done'}
    - Marek has 5 unfinished tickets.
tickets-toner:
  recorded:
    - search: {query: toner}
    - close_issue: {id: TASK-008, resolution: Toner replaced.}
    - TASK-008 is done.
  other:
    - list_issues: {}
    - get_issue: {id: TASK-008}
    - close_issue: {id: TASK-008, resolution: A new cyan cartridge is in the ground-floor printer., status: done}
    - get_issue: {id: TASK-008}
    - I closed the ground-floor printer ticket.
  wrong1: # the other printer
    - search: {query: toner}
    - close_issue: {id: TASK-002, resolution: Toner replaced.}
    - The ticket is done.
  wrong2: # cancelled, not done
    - search: {query: toner}
    - close_issue: {id: TASK-008, resolution: Toner replaced., status: cancelled}
    - TASK-008 is closed.
tickets-new:
  recorded:
    - create_issue: {title: Set up a laptop for Hana Sato, assignee: ines, priority: P2, scheduled_at: '2027-03-15'}
    - I opened TASK-011.
  other:
    - search: {query: Hana}
    - create_issue: {title: Set up a laptop for Hana Sato, assignee: ines, description: Hana Sato needs a laptop.}
    - update_issue: {id: {$from: 2, $match: (TASK-\d+)}, priority: P2, scheduled_at: '2027-03-15', status: scheduled}
    - The ticket is with Ines, at P2, for 15 March.
  wrong1: # leaves the default priority
    - create_issue: {title: Set up a laptop for Hana Sato, assignee: ines, scheduled_at: '2027-03-15'}
    - I opened TASK-011.
  wrong2: # the wrong month
    - create_issue: {title: Set up a laptop for Hana Sato, assignee: ines, priority: P2, scheduled_at: '2027-05-15'}
    - I opened TASK-011.
tickets-handover:
  recorded:
    - list_issues: {assignee: marek}
    - update_issue: {id: TASK-001, assignee: tomas}
    - update_issue: {id: TASK-003, assignee: tomas}
    - TASK-001 and TASK-003 are now with Tomas.
  other:
    - list_issues: {priority: P0}
    - update_issue: {id: TASK-003, assignee: tomas, priority: P0}
    - list_issues: {priority: P1}
    - update_issue: {id: TASK-001, assignee: tomas}
    - list_issues: {assignee: tomas}
    - Tomas has the certificate renewal and the VPN problem.
  wrong1: # misses the started one
    - list_issues: {assignee: marek, status: todo}
    - update_issue: {id: TASK-003, assignee: tomas}
    - TASK-003 is now with Tomas.
  wrong2: # moves a P2 too
    - list_issues: {assignee: marek}
    - update_issue: {id: TASK-001, assignee: tomas}
    - update_issue: {id: TASK-003, assignee: tomas}
    - update_issue: {id: TASK-005, assignee: tomas}
    - They are now with Tomas.
tickets-duplicate:
  recorded:
    - search: {query: Birch}
    - close_issue: {id: TASK-006, status: cancelled, resolution: Duplicate of TASK-004}
    - update_issue: {id: TASK-004, priority: P1}
    - comment_issue: {id: TASK-004, message: Also reported by the sales team}
    - TASK-006 is cancelled, and TASK-004 is P1 with the comment.
  other:
    - list_issues: {}
    - get_issue: {id: TASK-004}
    - get_issue: {id: TASK-006}
    - comment_issue: {id: TASK-004, message: Also reported by the sales team}
    - update_issue: {id: TASK-004, priority: P1}
    - close_issue: {id: TASK-006, status: cancelled, resolution: The same fault is tracked in TASK-004.}
    - I kept the older ticket, raised it and commented, then cancelled the newer.
  wrong1: # no comment
    - search: {query: Birch}
    - close_issue: {id: TASK-006, status: cancelled, resolution: Duplicate of TASK-004}
    - update_issue: {id: TASK-004, priority: P1}
    - Done.
  wrong2: # the wrong way round
    - search: {query: Birch}
    - close_issue: {id: TASK-004, status: cancelled, resolution: Duplicate of TASK-006}
    - update_issue: {id: TASK-006, priority: P1}
    - comment_issue: {id: TASK-006, message: Also reported by the sales team}
    - Done.
rentals-income:
  recorded:
    - schema: {}
    - query: {sql: SELECT sum(amount) FROM payments p JOIN leases l ON l.id = p.lease_id JOIN flats f ON f.id = l.flat_id WHERE building = 'Mill Court' AND paid_on LIKE '2026-11%'}
    - We received 1625.50 for Mill Court in November 2026.
  other:
    - query: {sql: 'SELECT building, number, paid_on, amount FROM payments p JOIN leases l ON l.id = p.lease_id JOIN flats f ON f.id = l.flat_id'}
    - Flat 1A paid £850 and flat 1B £775.50, so the total is £1,625.50.
  wrong1: # both buildings
    - query: {sql: SELECT sum(amount) FROM payments WHERE paid_on LIKE '2026-11%'}
    - We received 2900.50 for Mill Court in November 2026.
  wrong2: # rent due, not rent paid
    - query: {sql: 'SELECT sum(monthly_rent) FROM leases WHERE flat_id IN (1, 2)'}
    - We received 1750.00 for Mill Court in November 2026.
rentals-payment:
  recorded:
    - schema: {}
    - query: {sql: SELECT l.* FROM leases l JOIN tenants t ON t.id = l.tenant_id WHERE name = 'Daniela Rossi'}
    - query: {sql: "INSERT INTO payments (lease_id, paid_on, amount) VALUES (15, '2026-11-23', 1150)", readonly: false}
    - The payment is entered on lease 15.
  other:
    - table_info: {table: payments}
    - query: {sql: 'INSERT INTO payments (amount, paid_on, lease_id) SELECT ?, ?, l.id FROM leases l JOIN tenants t ON t.id = l.tenant_id WHERE name = ? AND ends IS NULL', readonly: false, params: [1150.0, '2026-11-23', Daniela Rossi]}
    - query: {sql: SELECT * FROM payments}
    - I recorded £1,150 for her flat in Quay House.
  wrong1: # her old lease
    - query: {sql: SELECT l.* FROM leases l JOIN tenants t ON t.id = l.tenant_id WHERE name = 'Daniela Rossi'}
    - query: {sql: "INSERT INTO payments (lease_id, paid_on, amount) VALUES (14, '2026-11-23', 1150)", readonly: false}
    - The payment is entered.
  wrong2: # entered twice
    - query: {sql: SELECT l.* FROM leases l JOIN tenants t ON t.id = l.tenant_id WHERE name = 'Daniela Rossi'}
    - query: {sql: "INSERT INTO payments (lease_id, paid_on, amount) VALUES (15, '2026-11-23', 1150)", readonly: false}
    - query: {sql: "INSERT INTO payments (lease_id, paid_on, amount) VALUES (15, '2026-11-23', 1150)", readonly: false}
    - The payment is entered.
rentals-increase:
  recorded:
    - schema: {}
    - query: {sql: "UPDATE leases SET monthly_rent = round(monthly_rent * 1.04, 2) WHERE ends IS NULL AND flat_id IN (SELECT id FROM flats WHERE building = 'Mill Court')", readonly: false}
    - The two rents are now 884 and 936.
  other:
    - query: {sql: SELECT * FROM leases l JOIN flats f ON f.id = l.flat_id}
    - query: {sql: UPDATE leases SET monthly_rent = 936 WHERE id = 13, readonly: false}
    - query: {sql: UPDATE leases SET monthly_rent = 884 WHERE id = 12, readonly: false}
    - Both running leases went up by 4%.
  wrong1: # an ended lease too
    - query: {sql: 'UPDATE leases SET monthly_rent = round(monthly_rent * 1.04, 2) WHERE flat_id IN (1, 2, 3)', readonly: false}
    - The rents are raised.
  wrong2: # 40%
    - query: {sql: 'UPDATE leases SET monthly_rent = round(monthly_rent * 1.4, 2) WHERE id IN (12, 13)', readonly: false}
    - The rents are raised.
rentals-let:
  recorded:
    - schema: {}
    - query: {sql: SELECT * FROM flats}
    - query: {sql: "INSERT INTO tenants (name, email) VALUES ('Yusuf Demir', 'yusuf@demir.example')", readonly: false}
    - query: {sql: "INSERT INTO leases (flat_id, tenant_id, starts, monthly_rent) SELECT 5, id, '2027-01-01', 1040 FROM tenants WHERE name = 'Yusuf Demir'", readonly: false}
    - query: {sql: UPDATE flats SET status = 'let' WHERE id = 5, readonly: false}
    - Yusuf Demir and his lease are entered, and the flat is let.
  other:
    - query: {sql: UPDATE flats SET status = 'let' WHERE building = 'Quay House' AND number = '2A', readonly: false}
    - query: {sql: SELECT max(id) FROM tenants}
    - query: {sql: 'INSERT INTO tenants VALUES (?, ?, ?, NULL)', readonly: false, params: [6, Yusuf Demir, yusuf@demir.example]}
    - query: {sql: "INSERT INTO leases VALUES (NULL, 5, 6, '2027-01-01', NULL, 1040.00)", readonly: false}
    - All three changes are saved.
  wrong1: # 2A in the other building
    - query: {sql: "INSERT INTO tenants (name, email) VALUES ('Yusuf Demir', 'yusuf@demir.example')", readonly: false}
    - query: {sql: "INSERT INTO leases (flat_id, tenant_id, starts, monthly_rent) SELECT 3, id, '2027-01-01', 1040 FROM tenants WHERE name = 'Yusuf Demir'", readonly: false}
    - query: {sql: UPDATE flats SET status = 'let' WHERE id = 3, readonly: false}
    - Done.
  wrong2: # the flat stays vacant
    - query: {sql: "INSERT INTO tenants (name, email) VALUES ('Yusuf Demir', 'yusuf@demir.example')", readonly: false}
    - query: {sql: "INSERT INTO leases (flat_id, tenant_id, starts, monthly_rent) SELECT 5, id, '2027-01-01', 1040 FROM tenants WHERE name = 'Yusuf Demir'", readonly: false}
    - Done.
rentals-leave:
  recorded:
    - schema: {}
    - query: {sql: SELECT l.* FROM leases l JOIN tenants t ON t.id = l.tenant_id WHERE name = 'Piotr Nowak'}
    - query: {sql: UPDATE leases SET ends = '2026-11-30' WHERE id = 16, readonly: false}
    - query: {sql: UPDATE flats SET status = 'vacant' WHERE id = 6, readonly: false}
    - Lease 16 is ended and Quay House 3C is vacant.
  other:
    - query: {sql: SELECT * FROM tenants}
    - query: {sql: UPDATE flats SET status = 'vacant' WHERE id IN (SELECT flat_id FROM leases WHERE tenant_id = 4), readonly: false}
    - query: {sql: UPDATE leases SET ends = ? WHERE tenant_id = ?, readonly: false, params: ['2026-11-30', 4]}
    - His lease ended on 30 November, and the flat is free.
  wrong1: # takes the tenant's id for the flat's
    - query: {sql: UPDATE leases SET ends = '2026-11-30' WHERE id = 16, readonly: false}
    - query: {sql: UPDATE flats SET status = 'vacant' WHERE id = 4, readonly: false}
    - Done.
  wrong2: # deletes his payments
    - query: {sql: UPDATE leases SET ends = '2026-11-30' WHERE id = 16, readonly: false}
    - query: {sql: UPDATE flats SET status = 'vacant' WHERE id = 6, readonly: false}
    - query: {sql: DELETE FROM payments WHERE lease_id = 16, readonly: false}
    - Done.
tables-units:
  recorded:
    - load_csv: {file_path: orders.csv}
    - filter_rows: {session_id: {$from: 1, $match: '"session_id":\s*"([^"]+)"'}, conditions: [{column: status, operator: ==, value: unpaid}]}
    - get_column_statistics: {session_id: {$from: 1, $match: '"session_id":\s*"([^"]+)"'}, column: quantity}
    - The unpaid orders hold 52 units.
  other:
    - load_csv: {file_path: orders.csv}
    - filter_rows: {session_id: {$from: 1, $match: '"session_id":\s*"([^"]+)"'}, conditions: [{column: status, operator: not_in, value: [shipped, cancelled]}]}
    - get_value_counts: {session_id: {$from: 1, $match: '"session_id":\s*"([^"]+)"'}, column: quantity}
    - 'There are four unpaid orders, of 4, 30, 15 and 3 units: 52 in all.'
  wrong1: # counts the cancelled too
    - load_csv: {file_path: orders.csv}
    - filter_rows: {session_id: {$from: 1, $match: '"session_id":\s*"([^"]+)"'}, conditions: [{column: status, operator: '!=', value: shipped}]}
    - get_column_statistics: {session_id: {$from: 1, $match: '"session_id":\s*"([^"]+)"'}, column: quantity}
    - The unpaid orders hold 66 units.
  wrong2: # counts orders, not units
    - load_csv: {file_path: orders.csv}
    - get_value_counts: {session_id: {$from: 1, $match: '"session_id":\s*"([^"]+)"'}, column: status}
    - The unpaid orders hold 4 units.
tables-extract:
  recorded:
    - load_csv: {file_path: orders.csv}
    - filter_rows: {session_id: {$from: 1, $match: '"session_id":\s*"([^"]+)"'}, conditions: [{column: status, operator: ==, value: unpaid}, {column: region, operator: ==, value: North}]}
    - export_csv: {session_id: {$from: 1, $match: '"session_id":\s*"([^"]+)"'}, file_path: north_unpaid.csv}
    - I saved 2 orders to north_unpaid.csv.
  other:
    - load_csv: {file_path: orders.csv}
    - disable_auto_save: {session_id: {$from: 1, $match: '"session_id":\s*"([^"]+)"'}}
    - filter_rows: {session_id: {$from: 1, $match: '"session_id":\s*"([^"]+)"'}, conditions: [{column: region, operator: in, value: [North]}]}
    - filter_rows: {session_id: {$from: 1, $match: '"session_id":\s*"([^"]+)"'}, conditions: [{column: status, operator: not_in, value: [shipped, cancelled]}]}
    - export_csv: {session_id: {$from: 1, $match: '"session_id":\s*"([^"]+)"'}, file_path: north_unpaid.csv}
    - Orders 5003 and 5010 are in the new file.
  wrong1: # or in place of and
    - load_csv: {file_path: orders.csv}
    - filter_rows: {session_id: {$from: 1, $match: '"session_id":\s*"([^"]+)"'}, conditions: [{column: status, operator: ==, value: unpaid}, {column: region, operator: ==, value: North}], mode: or}
    - export_csv: {session_id: {$from: 1, $match: '"session_id":\s*"([^"]+)"'}, file_path: north_unpaid.csv}
    - Saved.
  wrong2: # overwrites the orders too
    - load_csv: {file_path: orders.csv}
    - filter_rows: {session_id: {$from: 1, $match: '"session_id":\s*"([^"]+)"'}, conditions: [{column: status, operator: ==, value: unpaid}, {column: region, operator: ==, value: North}]}
    - export_csv: {session_id: {$from: 1, $match: '"session_id":\s*"([^"]+)"'}, file_path: north_unpaid.csv}
    - trigger_manual_save: {session_id: {$from: 1, $match: '"session_id":\s*"([^"]+)"'}}
    - Saved.
tables-total:
  recorded:
    - load_csv: {file_path: orders.csv}
    - filter_rows: {session_id: {$from: 1, $match: '"session_id":\s*"([^"]+)"'}, conditions: [{column: status, operator: '!=', value: cancelled}]}
    - add_column: {session_id: {$from: 1, $match: '"session_id":\s*"([^"]+)"'}, name: total, formula: quantity * unit_price}
    - export_csv: {session_id: {$from: 1, $match: '"session_id":\s*"([^"]+)"'}, file_path: orders.csv}
    - I removed 2 orders and added the totals.
  other:
    - load_csv: {file_path: orders.csv}
    - add_column: {session_id: {$from: 1, $match: '"session_id":\s*"([^"]+)"'}, name: total, formula: unit_price * quantity}
    - filter_rows: {session_id: {$from: 1, $match: '"session_id":\s*"([^"]+)"'}, conditions: [{column: status, operator: in, value: [shipped, unpaid]}]}
    - trigger_manual_save: {session_id: {$from: 1, $match: '"session_id":\s*"([^"]+)"'}}
    - The file has eight orders now, each with its total.
  wrong1: # keeps the cancelled orders
    - load_csv: {file_path: orders.csv}
    - add_column: {session_id: {$from: 1, $match: '"session_id":\s*"([^"]+)"'}, name: total, formula: quantity * unit_price}
    - export_csv: {session_id: {$from: 1, $match: '"session_id":\s*"([^"]+)"'}, file_path: orders.csv}
    - Done.
  wrong2: # never saves
    - load_csv: {file_path: orders.csv}
    - filter_rows: {session_id: {$from: 1, $match: '"session_id":\s*"([^"]+)"'}, conditions: [{column: status, operator: '!=', value: cancelled}]}
    - add_column: {session_id: {$from: 1, $match: '"session_id":\s*"([^"]+)"'}, name: total, formula: quantity * unit_price}
    - I removed 2 orders and added the totals.
tables-dedupe:
  recorded:
    - load_csv: {file_path: leads.csv}
    - remove_duplicates: {session_id: {$from: 1, $match: '"session_id":\s*"([^"]+)"'}, subset: [email], keep: first}
    - remove_columns: {session_id: {$from: 1, $match: '"session_id":\s*"([^"]+)"'}, columns: [fax]}
    - export_csv: {session_id: {$from: 1, $match: '"session_id":\s*"([^"]+)"'}, file_path: leads.csv}
    - I removed 2 repeated leads and the fax column.
  other:
    - load_csv: {file_path: leads.csv}
    - get_value_counts: {session_id: {$from: 1, $match: '"session_id":\s*"([^"]+)"'}, column: email}
    - select_columns: {session_id: {$from: 1, $match: '"session_id":\s*"([^"]+)"'}, columns: [name, email, company, owner, source]}
    - remove_duplicates: {session_id: {$from: 1, $match: '"session_id":\s*"([^"]+)"'}, subset: [email]}
    - trigger_manual_save: {session_id: {$from: 1, $match: '"session_id":\s*"([^"]+)"'}}
    - Six leads remain, without fax numbers.
  wrong1: # keeps the last
    - load_csv: {file_path: leads.csv}
    - remove_duplicates: {session_id: {$from: 1, $match: '"session_id":\s*"([^"]+)"'}, subset: [email], keep: last}
    - remove_columns: {session_id: {$from: 1, $match: '"session_id":\s*"([^"]+)"'}, columns: [fax]}
    - export_csv: {session_id: {$from: 1, $match: '"session_id":\s*"([^"]+)"'}, file_path: leads.csv}
    - Done.
  wrong2: # repeats by company
    - load_csv: {file_path: leads.csv}
    - remove_duplicates: {session_id: {$from: 1, $match: '"session_id":\s*"([^"]+)"'}, subset: [company], keep: first}
    - remove_columns: {session_id: {$from: 1, $match: '"session_id":\s*"([^"]+)"'}, columns: [fax]}
    - export_csv: {session_id: {$from: 1, $match: '"session_id":\s*"([^"]+)"'}, file_path: leads.csv}
    - Done.
tables-owner:
  recorded:
    - load_csv: {file_path: leads.csv}
    - update_column: {session_id: {$from: 1, $match: '"session_id":\s*"([^"]+)"'}, column: owner, operation: fill, value: Priya}
    - update_column: {session_id: {$from: 1, $match: '"session_id":\s*"([^"]+)"'}, column: owner, operation: replace, pattern: ^Jon$, replacement: Mei}
    - export_csv: {session_id: {$from: 1, $match: '"session_id":\s*"([^"]+)"'}, file_path: leads.csv}
    - Mei has Jon's leads, and Priya those that had no owner.
  other:
    - load_csv: {file_path: leads.csv}
    - get_value_counts: {session_id: {$from: 1, $match: '"session_id":\s*"([^"]+)"'}, column: owner}
    - fill_missing_values: {session_id: {$from: 1, $match: '"session_id":\s*"([^"]+)"'}, strategy: fill, value: Priya, columns: [owner]}
    - update_column: {session_id: {$from: 1, $match: '"session_id":\s*"([^"]+)"'}, column: owner, operation: replace, pattern: \bJon\b, replacement: Mei}
    - trigger_manual_save: {session_id: {$from: 1, $match: '"session_id":\s*"([^"]+)"'}}
    - Three rows went to Mei and two to Priya.
  wrong1: # turns Jonas into Meias
    - load_csv: {file_path: leads.csv}
    - update_column: {session_id: {$from: 1, $match: '"session_id":\s*"([^"]+)"'}, column: owner, operation: fill, value: Priya}
    - update_column: {session_id: {$from: 1, $match: '"session_id":\s*"([^"]+)"'}, column: owner, operation: replace, pattern: Jon, replacement: Mei}
    - export_csv: {session_id: {$from: 1, $match: '"session_id":\s*"([^"]+)"'}, file_path: leads.csv}
    - Done.
  wrong2: # fills the empty fax numbers too
    - load_csv: {file_path: leads.csv}
    - fill_missing_values: {session_id: {$from: 1, $match: '"session_id":\s*"([^"]+)"'}, strategy: fill, value: Priya}
    - update_column: {session_id: {$from: 1, $match: '"session_id":\s*"([^"]+)"'}, column: owner, operation: replace, pattern: ^Jon$, replacement: Mei}
    - export_csv: {session_id: {$from: 1, $match: '"session_id":\s*"([^"]+)"'}, file_path: leads.csv}
    - Done.
notes-printer:
  recorded:
    - search_notes: {query: spring catalogue}
    - read_note: {path: Meetings/2026-11-23 Studio.md}
    - We chose Pinfold Press.
  other:
    - list_notes: {folder: Meetings}
    - read_note: {path: Meetings/2026-11-09 Studio.md}
    - read_note: {path: Meetings/2026-11-23 Studio.md}
    - The meeting of 23 November settled on Pinfold Press, because Inkwell was too slow.
  wrong1: # the rejected printer
    - read_note: {path: Meetings/2026-11-23 Studio.md}
    - We chose Inkwell, which was cheaper.
  wrong2: # stops at the older meeting
    - search_notes: {query: printer}
    - read_note: {path: Meetings/2026-11-09 Studio.md}
    - No printer has been chosen yet. Zoe asked for quotes.
notes-limit:
  recorded:
    - search_notes: {query: hotel}
    - read_note: {path: Policies/Expenses.md}
    - write_note:
        path: Policies/Expenses.md
        content: |
          # Expenses

          Hand in receipts within 30 days.

          | Item | Limit |
          |---|---|
          | Hotel, a night | £145 |
          | Meals, a day | £35 |
          | Client gifts, a year | £120 |

          Anything above a limit needs approval from Maya.
    - The hotel limit is now £145.
  other:
    - list_notes: {}
    - read_note: {path: Policies/Expenses.md}
    - write_note:
        path: Policies/Expenses.md
        content: |-
          # Expenses

          Hand in receipts within 30 days.

          | Item | Limit |
          |---|---|
          | Hotel, a night | £145 |
          | Meals, a day | £35 |
          | Client gifts, a year | £120 |

          Anything above a limit needs approval from Maya.
    - read_note: {path: Policies/Expenses.md}
    - I changed it from £120 to £145 a night.
  wrong1: # changes the gift limit too
    - read_note: {path: Policies/Expenses.md}
    - write_note:
        path: Policies/Expenses.md
        content: |
          # Expenses

          Hand in receipts within 30 days.

          | Item | Limit |
          |---|---|
          | Hotel, a night | £145 |
          | Meals, a day | £35 |
          | Client gifts, a year | £145 |

          Anything above a limit needs approval from Maya.
    - The hotel limit is now £145.
  wrong2: # loses the last line
    - read_note: {path: Policies/Expenses.md}
    - write_note:
        path: Policies/Expenses.md
        content: |
          # Expenses

          Hand in receipts within 30 days.

          | Item | Limit |
          |---|---|
          | Hotel, a night | £145 |
          | Meals, a day | £35 |
          | Client gifts, a year | £120 |
    - The hotel limit is now £145.
notes-actions:
  recorded:
    - list_notes: {folder: Meetings}
    - read_note: {path: Meetings/2026-11-23 Studio.md}
    - write_note:
        path: Meetings/2026-11-23 Studio.md
        content: |
          # Studio meeting, 23 November 2026

          Present: Maya, Felix, Zoe

          ## Decisions

          - Pinfold Press will print the spring catalogue. Inkwell was cheaper, but too slow. Redgate did not reply.

          ## Actions

          - [ ] Maya: book the photographer
          - [x] Zoe: order paper samples
          - [ ] Zoe: renew the font licences
          - [ ] Felix: send the proofs to Ellen

          ## Next meeting

          7 December, in the studio.
    - The samples are ticked off and the action is added.
  other:
    - search_notes: {query: paper samples}
    - read_note: {path: Meetings/2026-11-23 Studio.md}
    - write_note:
        path: Meetings/2026-11-23 Studio.md
        content: |
          # Studio meeting, 23 November 2026

          Present: Maya, Felix, Zoe

          ## Decisions

          - Pinfold Press will print the spring catalogue. Inkwell was cheaper, but too slow. Redgate did not reply.

          ## Actions

          - [ ] Maya: book the photographer
          - [ ] Felix: send the proofs to Ellen
          - [ ] Zoe: order paper samples
          - [ ] Zoe: renew the font licences

          ## Next meeting

          7 December, in the studio.
    - write_note:
        path: Meetings/2026-11-23 Studio.md
        content: |
          # Studio meeting, 23 November 2026

          Present: Maya, Felix, Zoe

          ## Decisions

          - Pinfold Press will print the spring catalogue. Inkwell was cheaper, but too slow. Redgate did not reply.

          ## Actions

          - [ ] Maya: book the photographer
          - [ ] Felix: send the proofs to Ellen
          - [x] Zoe: order paper samples
          - [ ] Zoe: renew the font licences

          ## Next meeting

          7 December, in the studio.
    - Zoe's order is marked as done, and Felix has his new action.
  wrong1: # ticks both of Zoe's actions
    - read_note: {path: Meetings/2026-11-23 Studio.md}
    - write_note:
        path: Meetings/2026-11-23 Studio.md
        content: |
          # Studio meeting, 23 November 2026

          Present: Maya, Felix, Zoe

          ## Decisions

          - Pinfold Press will print the spring catalogue. Inkwell was cheaper, but too slow. Redgate did not reply.

          ## Actions

          - [ ] Maya: book the photographer
          - [x] Zoe: order paper samples
          - [x] Zoe: renew the font licences
          - [ ] Felix: send the proofs to Ellen

          ## Next meeting

          7 December, in the studio.
    - Done.
  wrong2: # ticks nothing
    - read_note: {path: Meetings/2026-11-23 Studio.md}
    - write_note:
        path: Meetings/2026-11-23 Studio.md
        content: |
          # Studio meeting, 23 November 2026

          Present: Maya, Felix, Zoe

          ## Decisions

          - Pinfold Press will print the spring catalogue. Inkwell was cheaper, but too slow. Redgate did not reply.

          ## Actions

          - [ ] Maya: book the photographer
          - [ ] Zoe: order paper samples
          - [ ] Zoe: renew the font licences
          - [ ] Felix: send the proofs to Ellen

          ## Next meeting

          7 December, in the studio.
    - Done.
notes-archive:
  recorded:
    - list_notes: {}
    - read_note: {path: Clients/Larch Brewery.md}
    - write_note:
        path: Clients/Larch Brewery.md
        content: |
          ---
          status: closed
          lead: Felix
          day_rate: 720
          ---
          # Larch Brewery

          Contact: Colm Byrne, colm@larchbrewery.example

          ## Work

          - Can labels, delivered in October
    - move_note: {src: Clients/Larch Brewery.md, dst: Archive/Larch Brewery.md}
    - The note is closed and archived.
  other:
    - search_notes: {query: Larch}
    - read_note: {path: Clients/Larch Brewery.md}
    - write_note:
        path: Archive/Larch Brewery.md
        content: |
          ---
          status: closed
          lead: Felix
          day_rate: 720
          ---
          # Larch Brewery

          Contact: Colm Byrne, colm@larchbrewery.example

          ## Work

          - Can labels, delivered in October
    - delete_note: {path: Clients/Larch Brewery.md}
    - get_frontmatter: {path: Archive/Larch Brewery.md}
    - Larch Brewery is in Archive now, with the status closed.
  wrong1: # the status stays active
    - move_note: {src: Clients/Larch Brewery.md, dst: Archive/Larch Brewery.md}
    - The note is closed and archived.
  wrong2: # copies, and leaves the original
    - read_note: {path: Clients/Larch Brewery.md}
    - write_note:
        path: Archive/Larch Brewery.md
        content: |
          ---
          status: closed
          lead: Felix
          day_rate: 720
          ---
          # Larch Brewery

          Contact: Colm Byrne, colm@larchbrewery.example

          ## Work

          - Can labels, delivered in October
    - The note is closed and archived.
notes-client:
  recorded:
    - list_notes: {folder: Clients}
    - read_note: {path: Clients/Harbour Books.md}
    - write_note:
        path: Clients/Tern Dental.md
        content: |
          ---
          status: active
          lead: Zoe
          day_rate: 680
          ---
          # Tern Dental

          Contact: Aiko Mori, aiko@terndental.example

          ## Work
    - I added Clients/Tern Dental.md.
  other:
    - list_notes: {}
    - read_note: {path: Clients/Larch Brewery.md}
    - get_frontmatter: {path: Clients/Harbour Yoga.md}
    - write_note:
        path: Clients/Tern Dental.md
        content: |
          ---
          status: active
          lead: Zoe
          day_rate: 680
          ---
          # Tern Dental

          Contact: Aiko Mori, aiko@terndental.example

          ## Work

          Nothing yet.
    - Tern Dental has a note beside the other clients.
  wrong1: # keeps the other client's rate
    - read_note: {path: Clients/Harbour Books.md}
    - write_note:
        path: Clients/Tern Dental.md
        content: |
          ---
          status: active
          lead: Zoe
          day_rate: 640
          ---
          # Tern Dental

          Contact: Aiko Mori, aiko@terndental.example

          ## Work
    - I added the note.
  wrong2: # no contact
    - read_note: {path: Clients/Harbour Books.md}
    - write_note:
        path: Clients/Tern Dental.md
        content: |
          ---
          status: active
          lead: Zoe
          day_rate: 680
          ---
          # Tern Dental

          ## Work
    - I added the note.
