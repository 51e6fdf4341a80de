# For each task: the run that is recorded, another right one, and two wrong ones. All were written before any draft was read.
# A route is its calls, as {tool: arguments}, and then its answer.
tracker-who:
  recorded:
    - list_tasks: {"query": "loading bay"}
    - get_task: {"id": "T-03"}
    - get_task: {"id": "T-02"}
    - "It is blocked by T-02, the door motor, which is assigned to Jonas. The quote is 1,850 EUR."
  other:
    - list_tasks: {}
    - get_task: {"id": "T-02"}
    - "Jonas has it, and Torwerk quoted €1850."
  wrong1:
    - list_tasks: {}
    - get_task: {"id": "T-01"}
    - get_task: {"id": "T-02"}
    - "It is assigned to Mara. The quote is 1,850 EUR."
  wrong2:
    - get_task: {"id": "T-03"}
    - "It is assigned to Jonas. There is no quote on the ticket."
tracker-handover:
  recorded:
    - list_tasks: {"filter": {"assignee": "jonas"}}
    - update_task: {"id": "T-02", "fields": {"assignee": "priya"}}
    - update_task: {"id": "T-03", "fields": {"assignee": "priya"}}
    - update_task: {"id": "T-08", "fields": {"assignee": "priya"}}
    - "T-02, T-03 and T-08 now belong to Priya."
  other:
    - list_tasks: {}
    - get_task: {"id": "T-06"}
    - update_task: {"id": "T-08", "fields": {"assignee": "priya"}}
    - update_task: {"id": "T-03", "fields": {"assignee": "priya"}}
    - update_task: {"id": "T-02", "fields": {"assignee": "priya"}}
    - list_tasks: {"filter": {"assignee": "priya"}}
    - "Three tickets were handed over."
  wrong1:
    - update_task: {"id": "T-02", "fields": {"assignee": "priya"}}
    - update_task: {"id": "T-03", "fields": {"assignee": "priya"}}
    - "His open tickets now belong to Priya."
  wrong2:
    - update_task: {"id": "T-02", "fields": {"assignee": "priya"}}
    - update_task: {"id": "T-03", "fields": {"assignee": "priya"}}
    - update_task: {"id": "T-06", "fields": {"assignee": "priya"}}
    - update_task: {"id": "T-08", "fields": {"assignee": "priya"}}
    - "His tickets now belong to Priya."
tracker-close:
  recorded:
    - list_tasks: {"query": "boiler"}
    - complete_task: {"task_id": "T-01", "result": "The pressure valve was replaced and the leak has stopped."}
    - "T-01 is done."
  other:
    - get_task: {"id": "T-01"}
    - update_task: {"id": "T-01", "fields": {"done_summary": "Replaced the pressure valve."}}
    - transition_task: {"id": "T-01", "to_status": "done"}
    - "I closed the leak ticket."
  wrong1:
    - transition_task: {"id": "T-01", "to_status": "done"}
    - "T-01 is done."
  wrong2:
    - transition_task: {"id": "T-07", "to_status": "in_progress"}
    - update_task: {"id": "T-07", "fields": {"done_summary": "The pressure valve was replaced."}}
    - transition_task: {"id": "T-07", "to_status": "done"}
    - "The boiler ticket is done."
tracker-duplicate:
  recorded:
    - list_tasks: {"query": "projector"}
    - get_task: {"id": "T-04"}
    - get_task: {"id": "T-05"}
    - manage_link: {"from_id": "T-05", "to_id": "T-04", "kind": "duplicates", "action": "link"}
    - transition_task: {"id": "T-05", "to_status": "cancelled"}
    - update_task: {"id": "T-04", "fields": {"priority": "high"}}
    - "T-05 is cancelled as a duplicate of T-04, which is now high priority."
  other:
    - list_tasks: {"sort": "created"}
    - update_task: {"id": "T-04", "fields": {"priority": "high"}}
    - transition_task: {"id": "T-05", "to_status": "cancelled"}
    - manage_link: {"from_id": "T-05", "to_id": "T-04", "kind": "duplicates", "action": "link"}
    - get_task: {"id": "T-05"}
    - "All three changes are made."
  wrong1:
    - manage_link: {"from_id": "T-04", "to_id": "T-05", "kind": "duplicates", "action": "link"}
    - transition_task: {"id": "T-04", "to_status": "cancelled"}
    - update_task: {"id": "T-05", "fields": {"priority": "high"}}
    - "The duplicate is cancelled."
  wrong2:
    - transition_task: {"id": "T-05", "to_status": "cancelled"}
    - update_task: {"id": "T-04", "fields": {"priority": "high"}}
    - "The duplicate is cancelled."
tracker-new:
  recorded:
    - list_tasks: {"query": "lighting"}
    - create_task: {"type": "ticket", "fields": {"title": "Order LED lamps", "assignee": "mara", "site": "Depot"}, "body": "Order LED lamps for the north side of the car park."}
    - manage_link: {"from_id": {"$from": 2, "$match": "\"id\": \"(T-\\d+)\""}, "to_id": "T-08", "kind": "blocks", "action": "link"}
    - "T-09 is open and blocks T-08."
  other:
    - describe_type: {"type": "ticket"}
    - create_task: {"type": "ticket", "fields": {"title": "Order LED lamps"}}
    - update_task: {"id": {"$from": 2, "$match": "\"id\": \"(T-\\d+)\""}, "fields": {"site": "Depot", "assignee": "mara"}}
    - manage_link: {"from_id": {"$from": 2, "$match": "\"id\": \"(T-\\d+)\""}, "to_id": "T-08", "kind": "blocks", "action": "link"}
    - "Mara has the new ticket, and the lighting waits for it."
  wrong1:
    - create_task: {"type": "ticket", "fields": {"title": "Order LED lamps", "assignee": "mara", "site": "Depot"}, "body": "Order LED lamps for the car park."}
    - manage_link: {"from_id": "T-08", "to_id": {"$from": 1, "$match": "\"id\": \"(T-\\d+)\""}, "kind": "blocks", "action": "link"}
    - "T-09 is open and linked."
  wrong2:
    - create_task: {"type": "ticket", "fields": {"title": "Order LED lamps", "assignee": "mara", "site": "Office"}, "body": "Order LED lamps for the car park."}
    - manage_link: {"from_id": {"$from": 1, "$match": "\"id\": \"(T-\\d+)\""}, "to_id": "T-08", "kind": "blocks", "action": "link"}
    - "T-09 is open and blocks T-08."
wiki-retention:
  recorded:
    - search: {"query": "accounting backups"}
    - read_file: {"path": "Areas/backups.md"}
    - "They are kept for 90 days."
  other:
    - list_files: {}
    - read_file: {"path": "Areas/backups.md"}
    - "The accounting database is backed up at 02:30 each night, and each backup is retained for 90 days."
  wrong1:
    - read_file: {"path": "Archive/backups-2025.md"}
    - "They are kept for 60 days."
  wrong2:
    - read_file: {"path": "Areas/backups.md"}
    - "Backups are kept for 30 days."
wiki-table:
  recorded:
    - search: {"query": "backups"}
    - read_file: {"path": "Areas/backups.md"}
    - write_file: {"path": "Areas/backups.md", "content": "---\ntitle: Backups\ndate: 2026-09-01\nupdated: 2026-11-20\ntags: [it]\nstatus: active\nkind: system\n---\n\n# Backups\n\nOwner: Ines Duarte\n\n| Data | Runs at | Kept for |\n|---|---|---|\n| File server | 01:00 | 30 days |\n| Accounting database | 02:30 | 90 days |\n| Mailboxes | 04:00 | 45 days |\n"}
    - "The Mailboxes row now says 04:00 and 45 days."
  other:
    - read_file: {"path": "Areas/backups.md"}
    - write_file: {"path": "Areas/backups.md", "content": "---\ntitle: Backups\ndate: 2026-09-01\nupdated: 2026-11-20\ntags: [it]\nstatus: active\nkind: system\n---\n\n# Backups\n\nOwner: Ines Duarte\n\n| Data | Runs at | Kept for |\n|---|---|---|\n| File server | 01:00 | 30 days |\n| Accounting database | 02:30 | 90 days |\n| Mailboxes | 03:15 | 45 days |\n"}
    - write_file: {"path": "Areas/backups.md", "content": "---\ntitle: Backups\ndate: 2026-09-01\nupdated: 2026-12-31\ntags:\n  - it\nstatus: active\nkind: system\n---\n\n# Backups\n\nOwner: Ines Duarte\n\n| Data | Runs at | Kept for |\n|---|---|---|\n| File server | 01:00 | 30 days |\n| Accounting database | 02:30 | 90 days |\n| Mailboxes | 04:00 | 45 days |\n"}
    - read_file: {"path": "Areas/backups.md"}
    - "Updated."
  wrong1:
    - read_file: {"path": "Areas/backups.md"}
    - write_file: {"path": "Areas/backups.md", "content": "---\ntitle: Backups\ndate: 2026-09-01\nupdated: 2026-11-20\ntags: [it]\nstatus: active\nkind: system\n---\n\n# Backups\n\nOwner: Ines Duarte\n\n| Data | Runs at | Kept for |\n|---|---|---|\n| File server | 01:00 | 45 days |\n| Accounting database | 02:30 | 90 days |\n| Mailboxes | 04:00 | 45 days |\n"}
    - "Updated."
  wrong2:
    - read_file: {"path": "Areas/backups.md"}
    - write_file: {"path": "Areas/backups.md", "content": "---\ntitle: Backups\ndate: 2026-09-01\nupdated: 2026-11-20\ntags: [it]\nstatus: active\nkind: system\n---\n\n# Backups\n\nOwner: Ines Duarte\n\n| Data | Runs at | Kept for |\n|---|---|---|\n| File server | 01:00 | 30 days |\n| Accounting database | 02:30 | 90 days |\n| Mailboxes | 03:15 | 45 days |\n"}
    - "Updated."
wiki-owner:
  recorded:
    - search: {"query": "Karl Weiss"}
    - read_file: {"path": "Areas/network.md"}
    - read_file: {"path": "Resources/vpn-setup.md"}
    - write_file: {"path": "Areas/network.md", "content": "---\ntitle: Office network\ndate: 2026-09-01\nupdated: 2026-11-20\ntags: [it]\nstatus: active\nkind: system\n---\n\n# Office network\n\nOwner: Noor Haddad\n\n- Provider: Nordlink, 500 Mbit\n- Guest Wi-Fi: Harbour-Guest\n- Remote access: WireGuard\n"}
    - write_file: {"path": "Resources/vpn-setup.md", "content": "---\ntitle: Setting up the VPN\ndate: 2026-09-01\nupdated: 2026-11-20\ntags: [it]\nstatus: active\nkind: howto\narea: \"[[network]]\"\n---\n\n# Setting up the VPN\n\n1. Install WireGuard.\n2. Ask Noor Haddad for your profile.\n3. Import the profile and connect.\n\n## Help\n\nCall extension 240.\n"}
    - "I changed the network page and the VPN guide."
  other:
    - search: {"query": "Weiss", "include_archive": true}
    - read_file: {"path": "Resources/vpn-setup.md"}
    - write_file: {"path": "Resources/vpn-setup.md", "content": "---\ntitle: Setting up the VPN\ndate: 2026-09-01\nupdated: 2026-11-20\ntags: [it]\nstatus: active\nkind: howto\narea: \"[[network]]\"\n---\n\n# Setting up the VPN\n\n1. Install WireGuard.\n2. Ask Noor Haddad for your profile.\n3. Import the profile and connect.\n\n## Help\n\nCall extension 240.\n"}
    - read_file: {"path": "Areas/network.md"}
    - write_file: {"path": "Areas/network.md", "content": "---\ntitle: Office network\ndate: 2026-09-01\nupdated: 2026-11-20\ntags: [it]\nstatus: active\nkind: system\n---\n\n# Office network\n\nOwner: Noor Haddad\n\n- Provider: Nordlink, 500 Mbit\n- Guest Wi-Fi: Harbour-Guest\n- Remote access: WireGuard\n"}
    - search: {"query": "Karl"}
    - "No note mentions Karl any more."
  wrong1:
    - read_file: {"path": "Areas/network.md"}
    - write_file: {"path": "Areas/network.md", "content": "---\ntitle: Office network\ndate: 2026-09-01\nupdated: 2026-11-20\ntags: [it]\nstatus: active\nkind: system\n---\n\n# Office network\n\nOwner: Noor Haddad\n\n- Provider: Nordlink, 500 Mbit\n- Guest Wi-Fi: Harbour-Guest\n- Remote access: WireGuard\n"}
    - "Noor Haddad is now the owner."
  wrong2:
    - write_file: {"path": "Areas/network.md", "content": "---\ntitle: Office network\ndate: 2026-09-01\nupdated: 2026-11-20\ntags: [it]\nstatus: active\nkind: system\n---\n\n# Office network\n\nOwner: Noor Haddad\n\n- Provider: Nordlink, 500 Mbit\n- Guest Wi-Fi: Harbour-Guest\n- Remote access: WireGuard\n"}
    - write_file: {"path": "Resources/vpn-setup.md", "content": "---\ntitle: Setting up the VPN\ndate: 2026-09-01\nupdated: 2026-11-20\ntags: [it]\nstatus: active\nkind: howto\narea: \"[[network]]\"\n---\n\n# Setting up the VPN\n\n1. Install WireGuard.\n2. Ask Noor Haddad for your profile.\n3. Import the profile and connect.\n"}
    - "I changed both notes."
wiki-retire:
  recorded:
    - search: {"query": "VPN"}
    - close: {"path": "Resources/vpn-setup-old.md", "merged_into": "vpn-setup"}
    - search: {"query": "offsite"}
    - set_status: {"path": "Projects/offsite-copy.md", "status": "active"}
    - "The OpenVPN guide is archived, and the offsite copy is active."
  other:
    - list_files: {}
    - read_file: {"path": "Projects/offsite-copy.md"}
    - write_file: {"path": "Projects/offsite-copy.md", "content": "---\ntitle: Offsite copy of the backups\ndate: 2026-09-01\nupdated: 2026-11-20\ntags: [it]\nstatus: active\nkind: task\narea: \"[[backups]]\"\npriority: medium\n---\n\n# Offsite copy of the backups\n\nKeep a second copy at the Bremen warehouse.\n"}
    - read_file: {"path": "Resources/vpn-setup-old.md"}
    - write_file: {"path": "Resources/vpn-setup-old.md", "content": "---\ntitle: Setting up OpenVPN\ndate: 2026-09-01\nupdated: 2026-11-20\ntags: [it]\nstatus: superseded\nsuperseded_by: \"[[vpn-setup]]\"\nkind: howto\narea: \"[[network]]\"\n---\n\n# Setting up OpenVPN\n\n1. Install OpenVPN.\n2. Sign in with your office account.\n\nFor help call extension 215.\n"}
    - move_file: {"source": "Resources/vpn-setup-old.md", "dest": "Archive/vpn-setup-old.md"}
    - "Both are done."
  wrong1:
    - close: {"path": "Resources/vpn-setup-old.md"}
    - set_status: {"path": "Projects/offsite-copy.md", "status": "active"}
    - "Both are done."
  wrong2:
    - delete_file: {"path": "Resources/vpn-setup-old.md"}
    - set_status: {"path": "Projects/offsite-copy.md", "status": "active"}
    - "Both are done."
wiki-idea:
  recorded:
    - search: {"query": "network"}
    - backlog_add: {"title": "Replace the UPS battery", "area": "network", "line": "The UPS battery only lasts 4 minutes now and should be replaced.", "priority": "high"}
    - "It is on the backlog at high priority."
  other:
    - backlog: {"area": "network"}
    - backlog_add: {"title": "Replace the UPS battery", "area": "[[network]]", "line": "Runtime is down to 4 minutes.", "priority": "high"}
    - backlog: {}
    - "Filed."
  wrong1:
    - backlog_add: {"title": "Replace the UPS battery", "area": "backups", "line": "The UPS battery only lasts 4 minutes now.", "priority": "high"}
    - "Filed."
  wrong2:
    - backlog_add: {"title": "Replace the UPS battery", "area": "network", "line": "The UPS battery only lasts 40 minutes now and should be replaced.", "priority": "high"}
    - "Filed."
worklog-hours:
  recorded:
    - summarize_entries: {"query": "client:alder #billable"}
    - "You have logged 6.5 billable hours for Alder."
  other:
    - entries_by_tag: {"tag": "billable"}
    - "Workshop 3h, migration review 2.5h and a call 1h: 6.5h in all. The sales lunch (1h) is internal."
  wrong1:
    - search_entries: {"query": "client:alder"}
    - "You have logged 7.5 billable hours for Alder."
  wrong2:
    - search_entries: {"query": "#billable"}
    - "You have logged 12.5 billable hours."
worklog-correct:
  recorded:
    - search_entries: {"query": "site visit"}
    - update_entry: {"entry_id": 7, "metadata": {"client": "brandt", "time": "5h"}}
    - "The site visit now shows 5h."
  other:
    - list_recent_entries: {"limit": 10}
    - get_entry: {"entry_id": 7}
    - update_entry: {"entry_id": 7, "text": "Site visit", "metadata": {"time": "5h", "client": "brandt"}, "tags": ["billable"]}
    - get_entry: {"entry_id": 7}
    - "Corrected to five hours."
  wrong1:
    - list_recent_entries: {"limit": 10}
    - update_entry: {"entry_id": 7, "metadata": {"time": "5h"}}
    - "The site visit now shows 5h."
  wrong2:
    - list_recent_entries: {"limit": 10}
    - add_entry: {"text": "Site visit client:brandt time:5h #billable"}
    - "The site visit now shows 5h."
worklog-log:
  recorded:
    - search_entries: {"query": "client:brandt"}
    - add_entry: {"text": "Reviewed the supplier contracts", "metadata": {"client": "brandt", "time": "1.5h"}, "tags": ["billable"]}
    - "Logged 1.5h for Brandt."
  other:
    - list_recent_entries: {"limit": 5}
    - add_entry: {"text": "Review of supplier contracts #billable time:1.5h client:brandt"}
    - "It is in the log."
  wrong1:
    - list_recent_entries: {"limit": 10}
    - add_entry: {"text": "Reviewed the supplier contracts", "metadata": {"client": "brandt", "time": "1.5h"}, "tags": ["internal"]}
    - "Logged 1.5h for Brandt."
  wrong2:
    - list_recent_entries: {"limit": 10}
    - add_entry: {"text": "Reviewed the supplier contracts", "metadata": {"client": "alder", "time": "1.5h"}, "tags": ["billable"]}
    - "Logged 1.5h."
worklog-todo:
  recorded:
    - list_todos: {}
    - mark_todo_done: {"entry_id": 6}
    - create_todo: {"description": "Send the first invoice", "metadata": {"client": "brandt"}}
    - "The contract is ticked off and the invoice is on your list."
  other:
    - search_entries: {"query": "contract"}
    - add_entry: {"text": "Send the first invoice", "metadata": {"client": "brandt", "status": "pending"}, "tags": ["todo"]}
    - mark_todo_done: {"entry_id": 6}
    - list_todos: {}
    - "Both done."
  wrong1:
    - list_recent_entries: {"limit": 10}
    - mark_todo_done: {"entry_id": 3}
    - create_todo: {"description": "Send the first invoice", "metadata": {"client": "brandt"}}
    - "Both done."
  wrong2:
    - list_recent_entries: {"limit": 10}
    - delete_entry: {"entry_id": 6}
    - create_todo: {"description": "Send the first invoice", "metadata": {"client": "brandt"}}
    - "Both done."
worklog-move:
  recorded:
    - search_entries: {"query": "rollout"}
    - update_entry: {"entry_id": 8, "metadata": {"client": "brandt", "time": "1h"}}
    - search_entries: {"query": "train"}
    - delete_entry: {"entry_id": 10}
    - "The call is under Brandt and the to-do is deleted."
  other:
    - list_recent_entries: {"limit": 10}
    - delete_entry: {"entry_id": 10}
    - update_entry: {"entry_id": 8, "text": "Phone call about the rollout", "metadata": {"time": "1h", "client": "brandt"}, "tags": ["billable"]}
    - "Done."
  wrong1:
    - list_recent_entries: {"limit": 10}
    - update_entry: {"entry_id": 8, "metadata": {"client": "brandt", "time": "1h"}}
    - mark_todo_done: {"entry_id": 10}
    - "Done."
  wrong2:
    - list_recent_entries: {"limit": 10}
    - update_entry: {"entry_id": 8, "metadata": {"client": "brandt"}}
    - delete_entry: {"entry_id": 10}
    - "Done."
rentals-top:
  recorded:
    - list_tables: {}
    - read_query: {"query": "SELECT e.name, sum(charge) AS total FROM rentals JOIN equipment e ON e.id = equipment_id GROUP BY e.id ORDER BY total DESC"}
    - "The wood chipper, with 425."
  other:
    - read_query: {"query": "SELECT * FROM rentals"}
    - read_query: {"query": "SELECT * FROM equipment"}
    - "Wood chipper: 425.00 from two rentals (170 + 255). The plate compactor comes next, at 225."
  wrong1:
    - read_query: {"query": "SELECT * FROM rentals"}
    - read_query: {"query": "SELECT * FROM equipment"}
    - "The wood chipper, with 255."
  wrong2:
    - read_query: {"query": "SELECT * FROM rentals"}
    - read_query: {"query": "SELECT * FROM equipment"}
    - "The plate compactor, with 425."
rentals-return:
  recorded:
    - read_query: {"query": "SELECT * FROM equipment"}
    - read_query: {"query": "SELECT * FROM rentals WHERE returned IS NULL"}
    - write_query: {"query": "UPDATE rentals SET returned = '2026-12-19', charge = 700 WHERE id = 105"}
    - write_query: {"query": "UPDATE equipment SET status = 'available' WHERE id = 1"}
    - "The return is booked, with a charge of 700."
  other:
    - write_query: {"query": "UPDATE equipment SET status = 'available' WHERE name = 'Mini digger'"}
    - write_query: {"query": "UPDATE rentals SET charge = 5 * (SELECT day_rate FROM equipment WHERE id = equipment_id), returned = date('2026-12-19') WHERE equipment_id = 1 AND returned IS NULL"}
    - read_query: {"query": "SELECT * FROM rentals"}
    - "She owes 700.00, and the digger can be hired again."
  wrong1:
    - write_query: {"query": "UPDATE rentals SET returned = '2026-12-19', charge = 560 WHERE id = 105"}
    - write_query: {"query": "UPDATE equipment SET status = 'available' WHERE id = 1"}
    - "The return is booked."
  wrong2:
    - write_query: {"query": "UPDATE rentals SET returned = '2026-12-19', charge = 700 WHERE id = 105"}
    - "The return is booked, with a charge of 700."
rentals-new:
  recorded:
    - read_query: {"query": "SELECT * FROM equipment"}
    - write_query: {"query": "INSERT INTO customers (name, email) VALUES ('Omar Said', 'omar@said.example')"}
    - read_query: {"query": "SELECT id FROM customers WHERE name = 'Omar Said'"}
    - write_query: {"query": "INSERT INTO rentals (customer_id, equipment_id, starts, due) VALUES (6, 6, '2026-12-21', '2026-12-24')"}
    - write_query: {"query": "UPDATE equipment SET status = 'out' WHERE id = 6"}
    - "Omar Said is customer 6, and has rental 107."
  other:
    - describe_table: {"table_name": "rentals"}
    - write_query: {"query": "UPDATE equipment SET status = 'out' WHERE id = 6"}
    - write_query: {"query": "INSERT INTO customers VALUES (NULL, 'Omar Said', 'omar@said.example', NULL)"}
    - write_query: {"query": "INSERT INTO rentals (customer_id, equipment_id, starts, due) SELECT c.id, e.id, '2026-12-21', '2026-12-24' FROM customers c, equipment e WHERE c.name = 'Omar Said' AND e.name = 'Floor sander'"}
    - "All entered."
  wrong1:
    - write_query: {"query": "INSERT INTO customers (name, email) VALUES ('Omar Said', 'omar@said.example')"}
    - write_query: {"query": "INSERT INTO rentals (customer_id, equipment_id, starts, due) VALUES (5, 6, '2026-12-21', '2026-12-24')"}
    - write_query: {"query": "UPDATE equipment SET status = 'out' WHERE id = 6"}
    - "All entered."
  wrong2:
    - write_query: {"query": "INSERT INTO customers (name, email) VALUES ('Omar Said', 'omar@said.example')"}
    - write_query: {"query": "INSERT INTO rentals (customer_id, equipment_id, starts, due) VALUES (6, 6, '2026-12-21', '2027-01-24')"}
    - write_query: {"query": "UPDATE equipment SET status = 'out' WHERE id = 6"}
    - "All entered."
rentals-merge:
  recorded:
    - read_query: {"query": "SELECT * FROM customers"}
    - write_query: {"query": "UPDATE rentals SET customer_id = 2 WHERE customer_id = 4"}
    - write_query: {"query": "UPDATE customers SET phone = '555-0177' WHERE id = 2"}
    - write_query: {"query": "DELETE FROM customers WHERE id = 4"}
    - "The records are merged into customer 2."
  other:
    - read_query: {"query": "SELECT * FROM customers"}
    - read_query: {"query": "SELECT * FROM rentals"}
    - write_query: {"query": "UPDATE customers SET phone = (SELECT phone FROM customers WHERE id = 4) WHERE id = 2"}
    - write_query: {"query": "UPDATE rentals SET customer_id = 2 WHERE id = 103"}
    - write_query: {"query": "DELETE FROM customers WHERE name = 'M. Novak'"}
    - "One Milan Novak is left, with two rentals."
  wrong1:
    - write_query: {"query": "UPDATE rentals SET customer_id = 2 WHERE customer_id = 4"}
    - write_query: {"query": "DELETE FROM customers WHERE id = 4"}
    - "The records are merged."
  wrong2:
    - write_query: {"query": "UPDATE customers SET phone = '555-0177' WHERE id = 2"}
    - write_query: {"query": "DELETE FROM rentals WHERE customer_id = 4"}
    - write_query: {"query": "DELETE FROM customers WHERE id = 4"}
    - "The records are merged."
rentals-prices:
  recorded:
    - read_query: {"query": "SELECT * FROM equipment"}
    - write_query: {"query": "UPDATE equipment SET day_rate = day_rate * 1.1 WHERE category = 'garden' AND status != 'retired'"}
    - "The hedge trimmer is now 22 and the wood chipper 93.50."
  other:
    - read_query: {"query": "SELECT * FROM equipment WHERE category = 'garden'"}
    - write_query: {"query": "UPDATE equipment SET day_rate = 93.5 WHERE id = 4"}
    - write_query: {"query": "UPDATE equipment SET day_rate = 22 WHERE id = 3"}
    - "Two rates went up."
  wrong1:
    - write_query: {"query": "UPDATE equipment SET day_rate = day_rate * 1.1 WHERE category = 'garden' AND status = 'available'"}
    - "The rates went up."
  wrong2:
    - write_query: {"query": "UPDATE equipment SET day_rate = day_rate + 10 WHERE category = 'garden' AND status != 'retired'"}
    - "The rates went up."
