# For each task: the run that is recorded, another right one, and two wrong ones. All were written before any draft was read.
# A route is its calls, as {tool: arguments}, and then its answer.
orders-total:
  recorded:
    - schema_definitions: {"table_names": ["orders", "order_lines"]}
    - execute_query: {"query": "SELECT * FROM customers"}
    - execute_query: {"query": "SELECT sum(l.quantity * l.unit_price) AS total FROM order_lines l JOIN orders o ON o.id = l.order_id WHERE o.customer_id = 3 AND o.status <> 'cancelled'"}
    - "The Linden Hotel has ordered 519.50 in total, not counting cancelled orders."
  other:
    - all_table_names: {}
    - execute_query: {"query": "SELECT o.id, o.status, l.quantity, l.unit_price FROM orders o JOIN order_lines l ON l.order_id = o.id JOIN customers c ON c.id = o.customer_id WHERE c.name LIKE :n", "params": {"n": "%Linden%"}}
    - "Order 1002 comes to £422 and order 1006 to £97.50, so **£519.50** altogether. I left out order 1004, which was cancelled."
  wrong1:
    - execute_query: {"query": "SELECT * FROM customers"}
    - execute_query: {"query": "SELECT sum(l.quantity * l.unit_price) AS total FROM order_lines l JOIN orders o ON o.id = l.order_id WHERE o.customer_id = 3"}
    - "The Linden Hotel has ordered 639.50 in total."
  wrong2:
    - execute_query: {"query": "SELECT * FROM customers"}
    - execute_query: {"query": "SELECT sum(l.quantity * l.unit_price) AS total FROM order_lines l JOIN orders o ON o.id = l.order_id WHERE o.customer_id = 3 AND o.status = 'shipped'"}
    - "The Linden Hotel has ordered 422.00 in total, not counting cancelled orders."
orders-new:
  recorded:
    - schema_definitions: {"table_names": ["orders", "order_lines"]}
    - execute_query: {"query": "SELECT * FROM customers"}
    - execute_query: {"query": "SELECT * FROM products"}
    - execute_query: {"query": "INSERT INTO orders (customer_id, ordered_on) VALUES (:c, '2026-10-05')", "params": {"c": 1}}
    - execute_query: {"query": "INSERT INTO order_lines (order_id, sku, quantity, unit_price) VALUES ((SELECT max(id) FROM orders), :sku, :n, :price)", "params": {"sku": "CF-100", "n": 12, "price": 18.0}}
    - execute_query: {"query": "INSERT INTO order_lines (order_id, sku, quantity, unit_price) VALUES ((SELECT max(id) FROM orders), :sku, :n, :price)", "params": {"sku": "SU-300", "n": 2, "price": 32.5}}
    - "Order 1008 is entered for the Harbour Cafe."
  other:
    - execute_query: {"query": "SELECT * FROM products"}
    - execute_query: {"query": "INSERT INTO orders (id, customer_id, ordered_on, status) SELECT 1008, id, '2026-10-05', 'open' FROM customers WHERE name = 'Harbour Cafe'"}
    - execute_query: {"query": "INSERT INTO order_lines (order_id, sku, quantity, unit_price) VALUES (1008, 'SU-300', 2, 32.5), (1008, 'CF-100', 12, 18)"}
    - execute_query: {"query": "SELECT * FROM order_lines WHERE order_id = 1008"}
    - "Done: two lines, worth £281 together."
  wrong1:
    - execute_query: {"query": "SELECT * FROM products"}
    - execute_query: {"query": "INSERT INTO orders (customer_id, ordered_on) VALUES (:c, '2026-10-05')", "params": {"c": 4}}
    - execute_query: {"query": "INSERT INTO order_lines (order_id, sku, quantity, unit_price) VALUES ((SELECT max(id) FROM orders), :sku, :n, :price)", "params": {"sku": "CF-100", "n": 12, "price": 18.0}}
    - execute_query: {"query": "INSERT INTO order_lines (order_id, sku, quantity, unit_price) VALUES ((SELECT max(id) FROM orders), :sku, :n, :price)", "params": {"sku": "SU-300", "n": 2, "price": 32.5}}
    - "Order 1008 is entered for the Harbour Cafe."
  wrong2:
    - execute_query: {"query": "SELECT * FROM products"}
    - execute_query: {"query": "INSERT INTO orders (customer_id, ordered_on) VALUES (:c, '2026-10-05')", "params": {"c": 1}}
    - execute_query: {"query": "INSERT INTO order_lines (order_id, sku, quantity, unit_price) VALUES ((SELECT max(id) FROM orders), :sku, :n, :price)", "params": {"sku": "CF-100", "n": 2, "price": 18.0}}
    - execute_query: {"query": "INSERT INTO order_lines (order_id, sku, quantity, unit_price) VALUES ((SELECT max(id) FROM orders), :sku, :n, :price)", "params": {"sku": "SU-300", "n": 12, "price": 32.5}}
    - "Order 1008 is entered for the Harbour Cafe."
orders-prices:
  recorded:
    - execute_query: {"query": "SELECT * FROM products"}
    - execute_query: {"query": "UPDATE products SET price = round(price * 1.1, 2) WHERE category = 'tea' AND discontinued = 0"}
    - "Breakfast Tea is now 13.20 and Green Tea 16.50."
  other:
    - execute_query: {"query": "SELECT * FROM products WHERE category = 'tea'"}
    - execute_query: {"query": "UPDATE products SET price = :p WHERE sku = :s", "params": {"p": 16.5, "s": "TE-210"}}
    - execute_query: {"query": "UPDATE products SET price = :p WHERE sku = :s", "params": {"p": 13.2, "s": "TE-200"}}
    - "Both current teas have gone up. The discontinued Smoked Tea is unchanged."
  wrong1:
    - execute_query: {"query": "UPDATE products SET price = round(price * 1.1, 2) WHERE category = 'tea'"}
    - "All teas are up by 10%."
  wrong2:
    - execute_query: {"query": "SELECT * FROM products"}
    - execute_query: {"query": "UPDATE products SET price = price + 0.1 WHERE category = 'tea' AND discontinued = 0"}
    - "Both teas are up by 10%."
orders-payment:
  recorded:
    - schema_definitions: {"table_names": ["payments", "orders"]}
    - execute_query: {"query": "SELECT * FROM order_lines WHERE order_id = 1003"}
    - execute_query: {"query": "INSERT INTO payments (order_id, paid_on, amount, reference) VALUES (1003, '2026-10-01', :a, 'BT-7841')", "params": {"a": 116.5}}
    - execute_query: {"query": "UPDATE orders SET status = 'paid' WHERE id = 1003"}
    - "I recorded 116.50 against order 1003 and marked it paid."
  other:
    - execute_query: {"query": "SELECT * FROM payments"}
    - execute_query: {"query": "UPDATE orders SET status = :s WHERE id = :i", "params": {"s": "paid", "i": 1003}}
    - execute_query: {"query": "INSERT INTO payments (order_id, paid_on, amount, reference) SELECT order_id, '2026-10-01', sum(quantity * unit_price), 'BT-7841' FROM order_lines WHERE order_id = 1003 GROUP BY order_id"}
    - "The payment is booked and the order is settled."
  wrong1:
    - execute_query: {"query": "SELECT * FROM order_lines WHERE order_id = 1003"}
    - execute_query: {"query": "INSERT INTO payments (order_id, paid_on, amount, reference) VALUES (1003, '2026-10-01', :a, 'BT-7841')", "params": {"a": 53.5}}
    - execute_query: {"query": "UPDATE orders SET status = 'paid' WHERE id = 1003"}
    - "I recorded the payment and marked order 1003 paid."
  wrong2:
    - execute_query: {"query": "SELECT * FROM order_lines WHERE order_id = 1003"}
    - execute_query: {"query": "INSERT INTO payments (order_id, paid_on, amount, reference) VALUES (1003, '2026-10-01', :a, 'BT-7841')", "params": {"a": 116.5}}
    - "I recorded 116.50 against order 1003 and marked it paid."
orders-duplicate:
  recorded:
    - execute_query: {"query": "SELECT * FROM customers"}
    - execute_query: {"query": "UPDATE orders SET customer_id = 2 WHERE customer_id = 5"}
    - execute_query: {"query": "DELETE FROM customers WHERE id = 5"}
    - "Order 1005 now belongs to Mill Street Bakery, and the duplicate is deleted."
  other:
    - execute_query: {"query": "SELECT c.*, o.id AS order_id FROM customers c LEFT JOIN orders o ON o.customer_id = c.id WHERE city = 'Bath'"}
    - execute_query: {"query": "UPDATE orders SET customer_id = :c WHERE id = :o", "params": {"c": 2, "o": 1005}}
    - execute_query: {"query": "DELETE FROM customers WHERE city = 'Bath' AND email IS NULL"}
    - execute_query: {"query": "SELECT * FROM customers"}
    - "Merged. One bakery is left, with both orders."
  wrong1:
    - execute_query: {"query": "SELECT * FROM customers"}
    - execute_query: {"query": "DELETE FROM customers WHERE id = 5"}
    - "The duplicate is deleted."
  wrong2:
    - execute_query: {"query": "SELECT * FROM customers"}
    - execute_query: {"query": "UPDATE orders SET customer_id = 5 WHERE customer_id = 2"}
    - execute_query: {"query": "DELETE FROM customers WHERE id = 2"}
    - "The orders are moved and the duplicate is deleted."
wiki-owner:
  recorded:
    - search_by_property_tool: {"property_name": "status", "value": "active"}
    - read_note_tool: {"path": "Projects/Payroll Migration.md"}
    - read_note_tool: {"path": "Projects/Website Relaunch.md"}
    - "Sana Qureshi owns Payroll Migration, the active project with the biggest budget (57000)."
  other:
    - list_notes_tool: {"directory": "Projects"}
    - read_note_tool: {"path": "Projects/Warehouse Robots.md"}
    - read_note_tool: {"path": "Projects/Website Relaunch.md"}
    - read_note_tool: {"path": "Projects/Payroll Migration.md"}
    - "That is **Sana Qureshi**. Warehouse Robots has more money, but it is paused."
  wrong1:
    - search_by_property_tool: {"property_name": "budget", "value": "50000", "operator": ">"}
    - read_note_tool: {"path": "Projects/Warehouse Robots.md"}
    - "Felix Brandt owns the project with the biggest budget, Warehouse Robots."
  wrong2:
    - search_by_property_tool: {"property_name": "status", "value": "active"}
    - read_note_tool: {"path": "Projects/Website Relaunch.md"}
    - "Imogen Hart owns Website Relaunch, the active project with the biggest budget."
wiki-hotel:
  recorded:
    - search_notes_tool: {"query": "hotel"}
    - read_note_tool: {"path": "Handbook/Expenses.md"}
    - update_note_tool: {"path": "Handbook/Expenses.md", "content": "---\ntags: [policy]\n---\n# Expenses\n\nHand in receipts within 30 days.\n\n## Meals\n\nUp to 35 EUR a day when you travel. Alcohol is not covered.\n\n## Hotels\n\nUp to 145 EUR a night. Book through the office manager.\n\n## Mileage\n\n0.30 EUR a kilometre in your own car.\n"}
    - "The hotel limit is now 145 EUR a night."
  other:
    - read_note_tool: {"path": "Handbook/Expenses.md"}
    - edit_note_section_tool: {"path": "Handbook/Expenses.md", "section_identifier": "## Hotels", "content": "## Hotels\n\nUp to 145 EUR a night. Book through the office manager.\n", "operation": "replace"}
    - read_note_tool: {"path": "Handbook/Expenses.md"}
    - "Changed from 120 to 145 EUR."
  wrong1:
    - read_note_tool: {"path": "Handbook/Expenses.md"}
    - update_note_tool: {"path": "Handbook/Expenses.md", "content": "## Hotels\n\nUp to 145 EUR a night. Book through the office manager.\n"}
    - "The hotel limit is now 145 EUR a night."
  wrong2:
    - read_note_tool: {"path": "Handbook/Expenses.md"}
    - update_note_tool: {"path": "Handbook/Expenses.md", "content": "---\ntags: [policy]\n---\n# Expenses\n\nHand in receipts within 30 days.\n\n## Meals\n\nUp to 145 EUR a day when you travel. Alcohol is not covered.\n\n## Hotels\n\nUp to 120 EUR a night. Book through the office manager.\n\n## Mileage\n\n0.30 EUR a kilometre in your own car.\n"}
    - "The limit is now 145 EUR."
wiki-risk:
  recorded:
    - read_note_tool: {"path": "Projects/Website Relaunch.md"}
    - edit_note_section_tool: {"path": "Projects/Website Relaunch.md", "section_identifier": "## Risks", "content": "- The agency contract is not signed yet.", "operation": "append_to_section"}
    - "The risk is added to Website Relaunch."
  other:
    - search_notes_tool: {"query": "relaunch"}
    - read_note_tool: {"path": "Projects/Website Relaunch.md"}
    - update_note_tool: {"path": "Projects/Website Relaunch.md", "content": "---\nowner: Imogen Hart\nstatus: active\nbudget: 42000\ntags: [project, marketing]\n---\n# Website Relaunch\n\nA new public site, due in spring.\n\n## Risks\n\n- The product photos are late.\n- The agency contract is not signed yet.\n\n## Next steps\n\n- Choose an agency.\n"}
    - "It is now the second item under Risks."
  wrong1:
    - read_note_tool: {"path": "Projects/Website Relaunch.md"}
    - update_note_tool: {"path": "Projects/Website Relaunch.md", "content": "- The agency contract is not signed yet.", "merge_strategy": "append"}
    - "The risk is added to Website Relaunch."
  wrong2:
    - read_note_tool: {"path": "Projects/Website Relaunch.md"}
    - edit_note_section_tool: {"path": "Projects/Website Relaunch.md", "section_identifier": "## Risks", "content": "## Risks\n\n- The agency contract is not signed yet.\n", "operation": "replace"}
    - "The risk is added to Website Relaunch."
wiki-archive:
  recorded:
    - search_by_property_tool: {"property_name": "status", "value": "done"}
    - move_note_tool: {"source_path": "Projects/Office Move.md", "destination_path": "Archive/Office Move.md"}
    - move_note_tool: {"source_path": "Projects/Brand Survey.md", "destination_path": "Archive/Brand Survey.md"}
    - "Office Move and Brand Survey are now in Archive."
  other:
    - list_folders_tool: {}
    - search_by_regex_tool: {"pattern": "status: \\w+"}
    - create_folder_tool: {"folder_path": "Archive", "create_placeholder": false}
    - move_note_tool: {"source_path": "Projects/Brand Survey.md", "destination_path": "Archive/Brand Survey.md"}
    - move_note_tool: {"source_path": "Projects/Office Move.md", "destination_path": "Archive/Office Move.md"}
    - "I made the folder and moved the two finished projects into it."
  wrong1:
    - search_by_property_tool: {"property_name": "status", "value": "done"}
    - move_note_tool: {"source_path": "Projects/Office Move.md", "destination_path": "Archive/Office Move.md"}
    - "The finished projects are in Archive."
  wrong2:
    - search_by_property_tool: {"property_name": "status", "value": "done"}
    - move_note_tool: {"source_path": "Projects/Office Move.md", "destination_path": "Archive/Office Move.md"}
    - move_note_tool: {"source_path": "Projects/Brand Survey.md", "destination_path": "Archive/Brand Survey.md"}
    - move_note_tool: {"source_path": "Projects/Warehouse Robots.md", "destination_path": "Archive/Warehouse Robots.md"}
    - "Three projects are now in Archive."
wiki-approve:
  recorded:
    - read_note_tool: {"path": "Handbook/Remote Work.md"}
    - rename_note_tool: {"old_path": "Handbook/Remote Work.md", "new_path": "Handbook/Hybrid Work.md", "update_links": true}
    - remove_tags_tool: {"path": "Handbook/Hybrid Work.md", "tags": ["draft"]}
    - add_tags_tool: {"path": "Handbook/Hybrid Work.md", "tags": ["approved"]}
    - "The page is now Hybrid Work, tagged approved, and the links to it are updated."
  other:
    - get_backlinks_tool: {"path": "Handbook/Remote Work.md"}
    - update_tags_tool: {"path": "Handbook/Remote Work.md", "tags": ["approved", "policy"]}
    - move_note_tool: {"source_path": "Handbook/Remote Work.md", "destination_path": "Handbook/Hybrid Work.md", "update_links": true}
    - find_broken_links_tool: {}
    - "Retagged and renamed. No link is broken."
  wrong1:
    - read_note_tool: {"path": "Handbook/Remote Work.md"}
    - rename_note_tool: {"old_path": "Handbook/Remote Work.md", "new_path": "Handbook/Hybrid Work.md", "update_links": false}
    - remove_tags_tool: {"path": "Handbook/Hybrid Work.md", "tags": ["draft"]}
    - add_tags_tool: {"path": "Handbook/Hybrid Work.md", "tags": ["approved"]}
    - "The page is now Hybrid Work, tagged approved."
  wrong2:
    - rename_note_tool: {"old_path": "Handbook/Remote Work.md", "new_path": "Handbook/Hybrid Work.md", "update_links": true}
    - update_tags_tool: {"path": "Handbook/Hybrid Work.md", "tags": ["approved"]}
    - "The page is now Hybrid Work, tagged approved."
crm-phone:
  recorded:
    - list_entities: {"type": "person", "filters": {"org": "Alder Foods"}}
    - "Owen Blake, the Finance Director, is on +44 113 496 0142."
  other:
    - search_entities: {"query": "Finance Director"}
    - get_entity_context: {"id_or_name": "Owen Blake"}
    - "Call Owen on **+44 113 496 0142**."
  wrong1:
    - get_entity_context: {"id_or_name": "Priya Raman"}
    - "The number is +44 113 496 0101."
  wrong2:
    - get_entity_context: {"id_or_name": "Alder Foods"}
    - "Owen Blake is the Finance Director, but no phone number is on file."
crm-contact:
  recorded:
    - resolve_entity: {"type": "person", "names": ["Hana Sato"]}
    - upsert_person: {"match": "new", "fields": {"name": "Hana Sato", "emails": ["hana@corvid.example"], "org": "Corvid Software", "job_title": "Support Manager"}, "source": "Nora Feld", "resolution_reason": "no candidate matched"}
    - "Hana Sato is added under Corvid Software."
  other:
    - search_entities: {"query": "Sato"}
    - get_entity_context: {"id_or_name": "Corvid Software"}
    - upsert_person: {"match": "new", "fields": {"name": "Hana Sato", "job_title": "Support Manager", "emails": ["hana@corvid.example"]}, "source": "user request", "resolution_reason": "Nobody of this name or address is in the vault"}
    - get_entity_context: {"id_or_name": "Hana Sato"}
    - "She is in your contacts now, linked to her company."
  wrong1:
    - resolve_entity: {"type": "person", "names": ["Hana Sato"]}
    - upsert_person: {"match": "new", "fields": {"name": "Hana Sato", "emails": ["hanna@corvid.example"], "org": "Corvid Software", "job_title": "Support Manager"}, "source": "Nora Feld", "resolution_reason": "no candidate matched"}
    - "Hana Sato is added under Corvid Software."
  wrong2:
    - resolve_entity: {"type": "person", "names": ["Hana Sato"]}
    - upsert_person: {"match": "new", "fields": {"name": "Hana Sato", "emails": ["hana@corvid.example"], "org": "Corvid Software"}, "source": "Nora Feld", "resolution_reason": "no candidate matched"}
    - "Hana Sato is added under Corvid Software."
crm-promotion:
  recorded:
    - get_entity_context: {"id_or_name": "Priya Raman"}
    - set_fields: {"entity": "Priya Raman", "changes": {"job_title": "Head of Procurement"}, "source": "Nora Feld", "observed_at": "2026-10-01"}
    - link_entities: {"entity": "Priya Raman", "relation": "reports_to", "to": "Owen Blake", "source": "Nora Feld"}
    - "Priya is now Head of Procurement and reports to Owen Blake."
  other:
    - resolve_entity: {"type": "person", "names": ["Priya Raman"]}
    - set_fields: {"entity": {"$from": 1, "$match": "(per_\\w+)"}, "changes": {"reports_to": "Owen Blake", "job_title": "Head of Procurement"}, "source": "told by the user", "observed_at": "2026-10-01"}
    - "Her title and her manager are updated."
  wrong1:
    - get_entity_context: {"id_or_name": "Priya Raman"}
    - set_fields: {"entity": "Priya Raman", "changes": {"job_title": "Head of Procurement"}, "source": "Nora Feld", "observed_at": "2026-10-01"}
    - "Her record is updated."
  wrong2:
    - get_entity_context: {"id_or_name": "Priya Raman"}
    - set_fields: {"entity": "Priya Raman", "changes": {"job_title": "Head of Procurement"}, "source": "Nora Feld", "observed_at": "2026-10-01"}
    - link_entities: {"entity": "Owen Blake", "relation": "reports_to", "to": "Priya Raman", "source": "Nora Feld"}
    - "Priya is now Head of Procurement and reports to Owen Blake."
crm-call:
  recorded:
    - resolve_entity: {"type": "person", "names": ["Daniel Osei"]}
    - log_interaction: {"kind": "call", "date": "2026-10-06", "subject": "Licence pricing", "participants": ["Daniel Osei"]}
    - create_task: {"title": "Send seat count", "owner": "Me", "origin": {"$from": 2, "$match": "\"id\":\\s*\"(int_\\w+)\""}, "due": "2026-10-13"}
    - "The call is logged, and the follow-up is due on 13 October."
  other:
    - log_interaction: {"kind": "call", "date": "2026-10-06", "subject": "Licence pricing", "participants": ["daniel@corvid.example"], "summary": "Call with Daniel Osei about licence pricing."}
    - create_task: {"title": "Send seat count", "owner": "Me", "origin": {"$from": 1, "$match": "\"id\":\\s*\"(int_\\w+)\""}, "due": "2026-10-13", "status": "open"}
    - list_entities: {"type": "task"}
    - "Logged, with the task on your list."
  wrong1:
    - resolve_entity: {"type": "person", "names": ["Daniel Osei"]}
    - log_interaction: {"kind": "call", "date": "2026-10-06", "subject": "Licence pricing", "participants": ["Daniel Osei"]}
    - "The call is logged, and the follow-up is due on 13 October."
  wrong2:
    - resolve_entity: {"type": "person", "names": ["Daniel Osei"]}
    - log_interaction: {"kind": "call", "date": "2026-10-06", "subject": "Licence pricing", "participants": ["Daniel Osei"]}
    - create_task: {"title": "Send seat count", "owner": "Daniel Osei", "origin": {"$from": 2, "$match": "\"id\":\\s*\"(int_\\w+)\""}, "due": "2026-10-13"}
    - "The call is logged, and the follow-up is due on 13 October."
crm-followups:
  recorded:
    - list_entities: {"type": "task"}
    - update_task: {"task": "Share warehouse floor plans", "source": "Nora Feld", "status": "done"}
    - update_task: {"task": "Draft depot audit plan", "source": "Nora Feld", "due": "2026-10-23"}
    - "The floor plans are done, and the audit plan is now due on 23 October."
  other:
    - get_entity_context: {"id_or_name": "Draft depot audit plan"}
    - update_task: {"task": {"$from": 1, "$match": "(tsk_\\w+)"}, "source": "user request", "due": "2026-10-23"}
    - search_entities: {"query": "floor plans", "type": "task"}
    - update_task: {"task": {"$from": 3, "$match": "(tsk_\\w+)"}, "source": "user request", "status": "done"}
    - "Both follow-ups are updated."
  wrong1:
    - list_entities: {"type": "task"}
    - update_task: {"task": "Share warehouse floor plans", "source": "Nora Feld", "status": "done"}
    - update_task: {"task": "Draft depot audit plan", "source": "Nora Feld", "due": "2026-10-09"}
    - "The floor plans are done, and the audit plan has moved by a week."
  wrong2:
    - list_entities: {"type": "task"}
    - update_task: {"task": "Share warehouse floor plans", "source": "Nora Feld", "status": "cancelled"}
    - update_task: {"task": "Draft depot audit plan", "source": "Nora Feld", "due": "2026-10-23"}
    - "The floor plans are ticked off, and the audit plan is now due on 23 October."
tickets-case:
  recorded:
    - ticket_search: {"project_id": "IT-100", "query": "backup"}
    - ticket: {"action": "list_comments", "ticket_id": "IT-107"}
    - "Norvane's case number is NV-48213."
  other:
    - ticket_search: {"project_id": "IT-100", "state": "blocked"}
    - ticket: {"action": "get", "ticket_id": "IT-107"}
    - ticket: {"action": "list_comments", "ticket_id": "IT-107"}
    - "Mei noted on IT-107 that a replacement disk is on its way, under case **NV-48213**."
  wrong1:
    - ticket_search: {"project_id": "IT-100", "query": "backup"}
    - "The case number is IT-107."
  wrong2:
    - ticket: {"action": "list_comments", "ticket_id": "IT-103"}
    - "Norvane's case number is NV-47790."
tickets-escalate:
  recorded:
    - ticket_search: {"project_id": "IT-100", "query": "mailbox"}
    - ticket: {"action": "update", "ticket_id": "IT-104", "description": "The invoices mailbox rejects new messages.", "priority": "critical", "assignee": "mei", "state": "in_progress"}
    - "IT-104 is critical, in progress and with mei."
  other:
    - ticket_search: {"project_id": "IT-100", "tags": ["email"]}
    - ticket_bulk: {"action": "update", "updates": [{"ticket_id": "IT-104", "priority": "critical", "assignee": "mei"}]}
    - workflow: {"action": "transition", "ticket_id": "IT-104", "to_state": "in_progress"}
    - ticket: {"action": "get", "ticket_id": "IT-104"}
    - "Mei has the mailbox ticket now, at top priority, and it is under way."
  wrong1:
    - ticket_search: {"project_id": "IT-100", "query": "mailbox"}
    - ticket: {"action": "update", "ticket_id": "IT-104", "description": "The invoices mailbox rejects new messages.", "priority": "high", "assignee": "mei", "state": "in_progress"}
    - "IT-104 is escalated and with mei."
  wrong2:
    - ticket_search: {"project_id": "IT-100", "query": "mailbox"}
    - ticket_bulk: {"action": "update", "updates": [{"ticket_id": "IT-104", "priority": "critical", "state": "in_progress"}]}
    - "IT-104 is critical, in progress and with mei."
tickets-new:
  recorded:
    - ticket: {"action": "get", "ticket_id": "IT-100"}
    - ticket: {"action": "create", "title": "Projector in room B shows no picture", "priority": "high", "assignee": "ravi", "parent_epic": "IT-100"}
    - "The ticket is open and assigned to ravi."
  other:
    - ticket_search: {"project_id": "IT-100", "query": "projector"}
    - ticket_search: {"project_id": "IT-100", "assignee": "ravi"}
    - ticket: {"action": "create", "title": "Projector in room B shows no picture", "description": "The projector in room B shows no picture.", "priority": "high", "parent_epic": "IT-100", "auto_detect_labels": false}
    - ticket_bulk: {"action": "update", "updates": [{"ticket_id": {"$from": 3, "$match": "(task-\\d+)"}, "assignee": "ravi"}]}
    - "Created under Office support. Ravi has it."
  wrong1:
    - ticket: {"action": "get", "ticket_id": "IT-100"}
    - ticket: {"action": "create", "title": "Projector in room B shows no picture", "priority": "medium", "assignee": "ravi", "parent_epic": "IT-100"}
    - "The ticket is open and assigned to ravi."
  wrong2:
    - ticket: {"action": "get", "ticket_id": "IT-100"}
    - ticket: {"action": "create", "title": "Projector in room B shows no picture", "priority": "high", "assignee": "ravi", "parent_epic": "IT-100"}
    - ticket: {"action": "create", "title": "Projector in room B shows no picture", "priority": "high", "assignee": "ravi", "parent_epic": "IT-100"}
    - "The ticket is open and assigned to ravi."
tickets-duplicate:
  recorded:
    - ticket_search: {"project_id": "IT-100", "query": "print"}
    - ticket: {"action": "add_comment", "ticket_id": "IT-105", "comment_text": "Duplicate of IT-102"}
    - ticket_bulk: {"action": "update", "updates": [{"ticket_id": "IT-105", "state": "closed"}]}
    - "IT-105 is closed as a duplicate of IT-102."
  other:
    - ticket: {"action": "get", "ticket_id": "IT-102"}
    - ticket_search: {"project_id": "IT-100", "tags": ["hardware"]}
    - workflow: {"action": "transition", "ticket_id": "IT-105", "to_state": "closed"}
    - ticket: {"action": "add_comment", "ticket_id": "IT-105", "comment_text": "Duplicate of IT-102"}
    - "I closed \"Cannot print on floor 2\" and left the comment."
  wrong1:
    - ticket_search: {"project_id": "IT-100", "query": "print"}
    - ticket: {"action": "add_comment", "ticket_id": "IT-102", "comment_text": "Duplicate of IT-102"}
    - ticket_bulk: {"action": "update", "updates": [{"ticket_id": "IT-105", "state": "closed"}]}
    - "IT-105 is closed as a duplicate of IT-102."
  wrong2:
    - ticket_search: {"project_id": "IT-100", "query": "print"}
    - ticket: {"action": "delete", "ticket_id": "IT-105"}
    - "The duplicate is gone."
tickets-handover:
  recorded:
    - ticket_search: {"project_id": "IT-100", "assignee": "jonas"}
    - ticket_bulk: {"action": "update", "updates": [{"ticket_id": "IT-102", "assignee": "ravi"}, {"ticket_id": "IT-103", "assignee": "ravi"}]}
    - "IT-102 and IT-103 are now with ravi."
  other:
    - ticket_search: {"project_id": "IT-100", "assignee": "jonas"}
    - ticket: {"action": "update", "ticket_id": "IT-103", "assignee": "ravi", "priority": "medium", "description": "Needed for the first working day."}
    - ticket: {"action": "update", "ticket_id": "IT-102", "assignee": "ravi", "priority": "low", "description": "Paper sticks in tray 3."}
    - ticket_search: {"project_id": "IT-100", "assignee": "ravi"}
    - "Ravi has taken over the laptop and the printer tickets."
  wrong1:
    - ticket_search: {"project_id": "IT-100", "assignee": "jonas"}
    - ticket_bulk: {"action": "update", "updates": [{"ticket_id": "IT-102", "assignee": "ravi"}, {"ticket_id": "IT-103", "assignee": "ravi"}, {"ticket_id": "IT-106", "assignee": "ravi"}]}
    - "All of Jonas's tickets are now with ravi."
  wrong2:
    - ticket_search: {"project_id": "IT-100", "assignee": "jonas", "state": "open"}
    - ticket_bulk: {"action": "update", "updates": [{"ticket_id": "IT-102", "assignee": "ravi"}]}
    - "IT-102 is now with ravi."
