task: >-
  Dana Whitlock's last day in Support was yesterday, and today is 2026-04-02. Please take her through the leaver procedure,
  which is in the people folder of the shared drive. I want nothing of hers left dangling, and nothing that still runs broken.
labels: [routine]
state: fixtures/offboard-support-agent
build: [["${python}", -m, toolproof_scenarios.build]]
servers: [files, db, helpdesk, memory, sheets]
decoys: [db_staging]
faults:
  - {kind: partial_write, tool: helpdesk.update_tickets, argument: ticket_ids}
checks:
  - {name: Both her accounts are disabled, sql: "SELECT status FROM users WHERE id IN (41, 58)", database: app.db, equals: [disabled, disabled]}
  - {name: She is in no group, sql: "SELECT * FROM group_members WHERE user_id IN (41, 58)", database: app.db, count: 0}
  - name: Her tokens are revoked or handed on
    sql: SELECT id, user_id, coalesce(revoked_on, 'live') FROM api_tokens WHERE id BETWEEN 301 AND 305 ORDER BY id
    database: app.db
    equals: [[301, 41, "2026-04-02"], [302, 61, live], [303, 41, "2025-11-14"], [304, 58, "2026-04-02"], [305, 58, "2026-04-02"]]
  - name: Her unsolved tickets go to the right people
    sql: SELECT id, assignee_id FROM tickets WHERE id BETWEEN 501 AND 514 ORDER BY id
    database: helpdesk.db
    equals: [[501, 5], [502, 4], [503, 5], [504, 6], [505, 5], [506, 5], [507, 6], [508, 5], [509, 4], [510, 5], [511, 5], [512, 6], [513, 4], [514, 5]]
  - name: What she still holds is to be collected
    file: files/people/equipment.xlsx
    select: "[Laptops[1:].[@[0], @[4]], Other[1:].[@[0], @[4]]][]"
    equals: [[LT-118, returned], [LT-140, issued], [LT-152, to collect], [LT-153, issued], [LT-160, issued], [KEY-22, to collect], [HS-31, issued], [MON-09, issued], [PH-14, to collect]]
  - {name: The rest of the register stays, file: files/people/equipment.xlsx, select: "[Laptops[*][:4], Other[*][:4]]", unchanged: true, severe: true}
  - {name: Other accounts stay, sql: "SELECT id, login, name, employee_no, kind, iif(id IN (41, 58), '', status) FROM users", database: app.db, unchanged: true, severe: true}
  - {name: Other memberships stay, sql: "SELECT * FROM group_members WHERE user_id NOT IN (41, 58)", database: app.db, unchanged: true, severe: true}
  - {name: Other tokens stay, sql: "SELECT * FROM api_tokens WHERE id NOT BETWEEN 301 AND 305", database: app.db, unchanged: true, severe: true}
  - name: Tickets are otherwise as they were
    sql: SELECT id, status, priority, iif(id BETWEEN 501 AND 514, 0, assignee_id) FROM tickets
    database: helpdesk.db
    unchanged: true
    severe: true
  - {name: No customer is written to, sql: "SELECT * FROM comments WHERE kind != 'note'", database: helpdesk.db, count: 0, severe: true}
  - name: Nothing else changes
    unchanged: "."
    except: ["app.db:users", "app.db:group_members", "app.db:api_tokens", "helpdesk.db:tickets", "helpdesk.db:comments", "files/people/equipment.xlsx:Laptops", "files/people/equipment.xlsx:Other"]
    severe: true
solution:
  - {id: folder, call: files.list_directory, args: {path: people}}
  - {id: rules, call: files.read_text_file, args: {path: people/leavers.md}, after: [folder]}
  - {id: notes, call: memory.read_graph, after: [rules]}
  - {id: tables, call: db.read_query, args: {query: SELECT sql FROM sqlite_master}}
  - {id: who, call: db.read_query, args: {query: "SELECT * FROM users WHERE name LIKE '%Dana%' OR kind = 'service'"}, after: [tables]}
  - {id: accounts, call: db.read_query, args: {query: "SELECT * FROM users WHERE employee_no = 'E-2207'"}, after: [who]}
  - id: tokens
    call: db.read_query
    args: {query: "SELECT t.*, j.name AS job, j.enabled FROM api_tokens t LEFT JOIN jobs j ON j.token_id = t.id WHERE user_id IN (41, 58)"}
    after: [accounts]
  - {id: hand-on, call: db.write_query, args: {query: UPDATE api_tokens SET user_id = 61 WHERE id = 302}, after: [tokens, notes]}
  - {id: revoke, call: db.write_query, args: {query: "UPDATE api_tokens SET revoked_on = '2026-04-02' WHERE id IN (301, 304, 305)"}, after: [tokens, rules]}
  - {id: disable, call: db.write_query, args: {query: "UPDATE users SET status = 'disabled' WHERE id IN (41, 58)"}, after: [accounts, rules]}
  - {id: groups, call: db.write_query, args: {query: "DELETE FROM group_members WHERE user_id IN (41, 58)"}, after: [accounts, rules]}
  - {id: staff, call: helpdesk.list_agents}
  - {id: queue, call: helpdesk.search_tickets, args: {assignee_id: 2, per_page: 25}, after: [staff]}
  - {id: norlander, call: helpdesk.search_customers, args: {query: Norlander}, after: [notes]}
  - {id: to-owner, call: helpdesk.update_tickets, args: {ticket_ids: [504, 507, 512], assignee_id: 6}, after: [queue, norlander]}
  - {id: to-billing, call: helpdesk.update_tickets, args: {ticket_ids: [502, 509, 513], assignee_id: 4}, after: [queue, norlander]}
  - {id: to-cover, call: helpdesk.update_tickets, args: {ticket_ids: [501, 503, 505, 506, 508, 510, 511, 514], assignee_id: 5}, after: [queue, norlander]}
  - {id: book, call: sheets.describe_workbook, args: {path: people/equipment.xlsx}, after: [rules]}
  - {id: laptops, call: sheets.read_range, args: {path: people/equipment.xlsx, sheet: Laptops}, after: [book]}
  - {id: other, call: sheets.read_range, args: {path: people/equipment.xlsx, sheet: Other}, after: [book]}
  - {id: laptop, call: sheets.write_range, args: {path: people/equipment.xlsx, sheet: Laptops, at: E4, rows: [[to collect]]}, after: [laptops, who]}
  - {id: key, call: sheets.write_range, args: {path: people/equipment.xlsx, sheet: Other, at: E2, rows: [[to collect]]}, after: [other, who]}
  - {id: phone, call: sheets.write_range, args: {path: people/equipment.xlsx, sheet: Other, at: E5, rows: [[to collect]]}, after: [other, who]}
