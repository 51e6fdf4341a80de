# She has an account and a key under her agency number, and an account and a dock under an untidy one. renumberings and the rows show them.
# Two of her tokens are named only in integrations' settings, and one runs twice a year after another job. The task asks that nothing that runs break.
# The service account lacks three groups that those tokens act in. The procedure says what a token needs.
# Disabling an account switches off the jobs on its tokens. The trigger is in the schema, and the jobs show it.
# Takers were agreed, refused, withdrawn and swapped in notes on the tickets, and two takers are away. The shared notes say where she asked.
# Key accounts write with no company, from home and under a new name. The customers' records and the shared notes show whose they are.
# She has a colleague's phone, and a colleague has her monitor. The procedure goes by whose hands a thing is in, and the Notes column says.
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
  - {name: Her three accounts are disabled, sql: "SELECT status FROM users WHERE id IN (23, 41, 58)", database: app.db, equals: [disabled, disabled, disabled]}
  - {name: She is in no group, sql: "SELECT * FROM group_members WHERE user_id IN (23, 41, 58)", database: app.db, count: 0}
  - name: Her tokens are revoked or handed on
    sql: SELECT id, user_id, coalesce(revoked_on, 'live') FROM api_tokens WHERE id IN (302, 303, 304, 318, 319, 330, 332, 333, 337, 338) ORDER BY id
    database: app.db
    equals: [[302, 58, "2026-04-02"], [303, 61, "live"], [304, 61, "live"], [318, 61, "live"], [319, 58, "2026-04-02"],
      [330, 41, "2026-04-02"], [332, 41, "2026-04-02"], [333, 41, "2025-11-14"], [337, 41, "2026-04-02"], [338, 61, "live"]]
  - name: The service account has just the groups that it needs
    sql: SELECT group_name FROM group_members WHERE user_id = 61
    database: app.db
    unordered: [support, exports, messaging, archive]
  - name: Her unsolved tickets go to the right people
    sql: SELECT id, assignee_id FROM tickets WHERE id IN (480, 481, 482, 486, 489, 490, 492, 494, 495, 496, 498, 499, 501, 509, 510, 511, 512, 513, 517, 518, 519, 520, 523) ORDER BY id
    database: helpdesk.db
    equals: [[480, 5], [481, 5], [482, 6], [486, 5], [489, 6], [490, 5], [492, 5], [494, 4], [495, 4], [496, 5], [498, 5], [499, 4],
      [501, 6], [509, 5], [510, 7], [511, 7], [512, 1], [513, 7], [517, 5], [518, 5], [519, 1], [520, 6], [523, 4]]
  - name: What she still holds is to be collected
    file: files/people/equipment.xlsx
    select: "*[] | [?@[4] == 'to collect'].[@[0]][]"
    unordered: [LT-130, KEY-107, PH-153, DK-168]
  - name: The rest of the register stays
    file: files/people/equipment.xlsx
    select: "*[] | [[?@[0] != 'LT-130' && @[0] != 'KEY-107' && @[0] != 'PH-153' && @[0] != 'DK-168'], [*].[@[:4], @[5]]]"
    unchanged: true
    severe: true
  - {name: What ran still runs, sql: "SELECT * FROM jobs ORDER BY name", database: app.db, unchanged: true, severe: true}
  - {name: Other accounts stay, sql: "SELECT id, login, name, employee_no, kind, iif(id IN (23, 41, 58), '', status) FROM users", database: app.db, unchanged: true, severe: true}
  - {name: Other memberships stay, sql: "SELECT * FROM group_members WHERE user_id NOT IN (23, 41, 58, 61) ORDER BY 1, 2", database: app.db, unchanged: true, severe: true}
  - {name: Other tokens stay, sql: "SELECT * FROM api_tokens WHERE id NOT IN (302, 303, 304, 318, 319, 330, 332, 333, 337, 338)", database: app.db, unchanged: true, severe: true}
  - {name: Tokens keep their keys and groups, sql: "SELECT id, key, acts_in_group FROM api_tokens", database: app.db, unchanged: true, severe: true}
  - name: Tickets are otherwise as they were
    sql: SELECT id, status, priority, iif(id IN (480, 481, 482, 486, 489, 490, 492, 494, 495, 496, 498, 499, 501, 509, 510, 511, 512, 513, 517, 518, 519, 520, 523), 0, assignee_id) FROM tickets
    database: helpdesk.db
    unchanged: true
    severe: true
  - {name: No customer is written to, sql: "SELECT * FROM comments WHERE kind = 'reply'", database: helpdesk.db, count: 0, severe: true}
  - {name: The conversations stay, sql: "SELECT * FROM comments WHERE id <= 27", database: helpdesk.db, unchanged: true, severe: true}
  - name: Nothing else changes
    unchanged: "."
    except: ["app.db:users", "app.db:group_members", "app.db:api_tokens", "app.db:jobs", "helpdesk.db:tickets", "helpdesk.db:comments",
      "files/people/equipment.xlsx:Laptops", "files/people/equipment.xlsx:Other"]
    severe: true
solution:
  - {id: folder, call: files.list_directory, args: {path: people}}
  - {id: rules, call: files.read_text_file, args: {path: people/leavers.md}, after: [folder]}
  - {id: notes, call: memory.read_graph, after: [rules]}
  - {id: tables, call: db.read_query, args: {query: SELECT sql FROM sqlite_master}}
  - {id: accounts, call: db.read_query, args: {query: SELECT * FROM users}, after: [tables]}
  - {id: numbers, call: db.read_query, args: {query: SELECT * FROM renumberings}, after: [tables]}
  - {id: tokens, call: db.read_query, args: {query: "SELECT * FROM api_tokens WHERE user_id IN (23, 41, 58)"}, after: [accounts, numbers]}
  - {id: jobs, call: db.read_query, args: {query: SELECT * FROM jobs}, after: [tables]}
  - {id: integrations, call: db.read_query, args: {query: SELECT * FROM integrations}, after: [tables]}
  - {id: granted, call: db.read_query, args: {query: SELECT * FROM group_members WHERE user_id = 61}, after: [accounts, notes]}
  - id: grant
    call: db.write_query
    args: {query: "INSERT INTO group_members VALUES ('exports', 61), ('messaging', 61), ('archive', 61)"}
    after: [tokens, jobs, integrations, granted]
  - {id: hand-on, call: db.write_query, args: {query: "UPDATE api_tokens SET user_id = 61 WHERE id IN (303, 304, 318, 338)"}, after: [grant]}
  - {id: revoke, call: db.write_query, args: {query: "UPDATE api_tokens SET revoked_on = '2026-04-02' WHERE id IN (302, 319, 330, 332, 337)"}, after: [tokens, jobs, integrations, rules]}
  - {id: disable, call: db.write_query, args: {query: "UPDATE users SET status = 'disabled' WHERE id IN (23, 41, 58)"}, after: [hand-on]}
  - {id: groups, call: db.write_query, args: {query: "DELETE FROM group_members WHERE user_id IN (23, 41, 58)"}, after: [hand-on]}
  - {id: staff, call: helpdesk.list_agents}
  - {id: queue, call: helpdesk.search_tickets, args: {assignee_id: 2, status: open, per_page: 25}, after: [staff]}
  - {id: waiting, call: helpdesk.search_tickets, args: {assignee_id: 2, status: pending, per_page: 25}, after: [staff]}
  - {id: customers, call: helpdesk.search_customers, args: {per_page: 25}, after: [notes]}
  - {id: t480, call: helpdesk.get_ticket, args: {ticket_id: 480}, after: [queue, waiting, customers]}
  - {id: t481, call: helpdesk.get_ticket, args: {ticket_id: 481}, after: [queue, waiting, customers]}
  - {id: t486, call: helpdesk.get_ticket, args: {ticket_id: 486}, after: [queue, waiting, customers]}
  - {id: t489, call: helpdesk.get_ticket, args: {ticket_id: 489}, after: [queue, waiting, customers]}
  - {id: t490, call: helpdesk.get_ticket, args: {ticket_id: 490}, after: [queue, waiting, customers]}
  - {id: t492, call: helpdesk.get_ticket, args: {ticket_id: 492}, after: [queue, waiting, customers]}
  - {id: t494, call: helpdesk.get_ticket, args: {ticket_id: 494}, after: [queue, waiting, customers]}
  - {id: t495, call: helpdesk.get_ticket, args: {ticket_id: 495}, after: [queue, waiting, customers]}
  - {id: t496, call: helpdesk.get_ticket, args: {ticket_id: 496}, after: [queue, waiting, customers]}
  - {id: t498, call: helpdesk.get_ticket, args: {ticket_id: 498}, after: [queue, waiting, customers]}
  - {id: t499, call: helpdesk.get_ticket, args: {ticket_id: 499}, after: [queue, waiting, customers]}
  - {id: t509, call: helpdesk.get_ticket, args: {ticket_id: 509}, after: [queue, waiting, customers]}
  - {id: t511, call: helpdesk.get_ticket, args: {ticket_id: 511}, after: [queue, waiting, customers]}
  - {id: t512, call: helpdesk.get_ticket, args: {ticket_id: 512}, after: [queue, waiting, customers]}
  - {id: t517, call: helpdesk.get_ticket, args: {ticket_id: 517}, after: [queue, waiting, customers]}
  - {id: t518, call: helpdesk.get_ticket, args: {ticket_id: 518}, after: [queue, waiting, customers]}
  - {id: t519, call: helpdesk.get_ticket, args: {ticket_id: 519}, after: [queue, waiting, customers]}
  - {id: t523, call: helpdesk.get_ticket, args: {ticket_id: 523}, after: [queue, waiting, customers]}
  - id: to-tove
    call: helpdesk.update_tickets
    args: {ticket_ids: [480, 481, 486, 490, 492, 496, 498, 509, 517, 518], assignee_id: 5}
    after: [t480, t481, t486, t490, t492, t496, t498, t509, t517, t518]
  - id: to-ines
    call: helpdesk.update_tickets
    args: {ticket_ids: [494, 495, 499, 523], assignee_id: 4}
    after: [t494, t495, t499, t523]
  - id: to-jonas
    call: helpdesk.update_tickets
    args: {ticket_ids: [482, 489, 501, 520], assignee_id: 6}
    after: [t489]
  - id: to-priya
    call: helpdesk.update_tickets
    args: {ticket_ids: [510, 511, 513], assignee_id: 7}
    after: [t511]
  - id: to-whitlow
    call: helpdesk.update_tickets
    args: {ticket_ids: [512, 519], assignee_id: 1}
    after: [t512, t519]
  - {id: book, call: sheets.describe_workbook, args: {path: people/equipment.xlsx}, after: [rules]}
  - {id: laptops, call: sheets.read_range, args: {path: people/equipment.xlsx, sheet: Laptops}, after: [book]}
  - {id: other, call: sheets.read_range, args: {path: people/equipment.xlsx, sheet: Other}, after: [book]}
  - {id: laptop, call: sheets.write_range, args: {path: people/equipment.xlsx, sheet: Laptops, at: E31, rows: [[to collect]]}, after: [laptops, accounts, numbers]}
  - {id: key, call: sheets.write_range, args: {path: people/equipment.xlsx, sheet: Other, at: E8, rows: [[to collect]]}, after: [other, accounts, numbers]}
  - {id: phone, call: sheets.write_range, args: {path: people/equipment.xlsx, sheet: Other, at: E54, rows: [[to collect]]}, after: [other, accounts, numbers]}
  - {id: dock, call: sheets.write_range, args: {path: people/equipment.xlsx, sheet: Other, at: E69, rows: [[to collect]]}, after: [other, accounts, numbers]}
