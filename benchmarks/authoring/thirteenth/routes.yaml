# For each task: the run that is recorded, another right one, and two wrong ones. All were written before any draft was read.
# A route is its calls, as {tool: arguments}, and then its answer.
tickets-blocker:
  recorded:
    - list_tickets: {}
    - check_ready: {"id": "NET-3"}
    - "NET-2 (Run Warehouse Cabling) is holding it up."
  other:
    - list_tickets: {"key": "NET"}
    - read_ticket: {"id": "NET-3"}
    - "Mount Access Points (NET-3) is still waiting for the cabling, NET-2, which is in progress."
  wrong1:
    - list_tickets: {}
    - "NET-1 (Order Access Points) is holding it up."
  wrong2:
    - read_ticket: {"id": "NET-3"}
    - "It is held up by NET-5, the signal survey."
tickets-progress:
  recorded:
    - list_tickets: {}
    - set_status: {"id": "NET-2", "status": "done"}
    - set_status: {"id": "NET-3", "status": "wip"}
    - "NET-2 is done and NET-3 is in progress."
  other:
    - graph: {"key": "NET"}
    - set_status: {"id": "NET-3", "status": "wip"}
    - set_status: {"id": "NET-2", "status": "done"}
    - validate: {}
    - "Cabling closed, mounting under way."
  wrong1:
    - list_tickets: {}
    - set_status: {"id": "NET-2", "status": "done"}
    - "The cabling is closed and the mounting can go ahead."
  wrong2:
    - list_tickets: {}
    - set_status: {"id": "NET-2", "status": "done"}
    - set_status: {"id": "NET-3", "status": "done"}
    - "Both tickets are updated."
tickets-new:
  recorded:
    - list_tickets: {}
    - create_ticket: {"key": "DESK", "title": "Label Handheld Scanners", "priority": 1}
    - update_ticket: {"id": "DESK-3", "requires_add": [{"$from": 2, "$match": "\"id\":\\s*\"([A-Z]+-\\d+)\""}]}
    - "Opened DESK-5, and DESK-3 now waits for it too."
  other:
    - list_keys: {}
    - read_ticket: {"id": "DESK-3"}
    - create_ticket: {"key": "DESK", "title": "Label Handheld Scanners"}
    - update_ticket: {"id": {"$from": 3, "$match": "\"id\":\\s*\"([A-Z]+-\\d+)\""}, "priority": 1}
    - update_ticket: {"id": "DESK-3", "requires": [{"$from": 3, "$match": "\"id\":\\s*\"([A-Z]+-\\d+)\""}, "NET-3", "DESK-2"]}
    - "The labelling ticket is open at priority 1 and blocks the enrolment."
  wrong1:
    - list_tickets: {}
    - create_ticket: {"key": "DESK", "title": "Label Handheld Scanners", "priority": 1}
    - update_ticket: {"id": "DESK-3", "requires": [{"$from": 2, "$match": "\"id\":\\s*\"([A-Z]+-\\d+)\""}]}
    - "Opened DESK-5, and DESK-3 now waits for it."
  wrong2:
    - list_tickets: {}
    - create_ticket: {"key": "DESK", "title": "Label Handheld Scanners", "priority": 1, "requires": ["DESK-3"]}
    - "Opened DESK-5 and linked it to DESK-3."
tickets-handover:
  recorded:
    - list_tickets: {}
    - read_ticket: {"id": "NET-2"}
    - read_ticket: {"id": "NET-3"}
    - read_ticket: {"id": "NET-4"}
    - read_ticket: {"id": "NET-5"}
    - read_ticket: {"id": "DESK-1"}
    - read_ticket: {"id": "DESK-2"}
    - read_ticket: {"id": "DESK-3"}
    - set_metadata: {"id": "NET-2", "key": "owner", "value": "Ines"}
    - set_metadata: {"id": "NET-4", "key": "owner", "value": "Ines"}
    - set_metadata: {"id": "DESK-2", "key": "owner", "value": "Ines"}
    - "Ines now owns NET-2, NET-4 and DESK-2."
  other:
    - list_tickets: {"status": "todo"}
    - read_ticket: {"id": "DESK-2"}
    - set_metadata: {"id": "DESK-2", "key": "owner", "value": "Ines"}
    - read_ticket: {"id": "DESK-3"}
    - read_ticket: {"id": "NET-3"}
    - read_ticket: {"id": "NET-5"}
    - read_ticket: {"id": "NET-4"}
    - set_metadata: {"id": "NET-4", "key": "owner", "value": "Ines"}
    - list_tickets: {"status": "wip"}
    - read_ticket: {"id": "DESK-1"}
    - read_ticket: {"id": "NET-2"}
    - set_metadata: {"id": "NET-2", "key": "owner", "value": "Ines"}
    - "Three tickets went to Ines."
  wrong1:
    - list_tickets: {"status": "todo"}
    - set_metadata: {"id": "NET-4", "key": "owner", "value": "Ines"}
    - set_metadata: {"id": "DESK-2", "key": "owner", "value": "Ines"}
    - "Ines now owns his open tickets."
  wrong2:
    - list_tickets: {}
    - set_metadata: {"id": "NET-2", "key": "owner", "value": "Ines"}
    - set_metadata: {"id": "NET-4", "key": "owner", "value": "Ines"}
    - set_metadata: {"id": "DESK-2", "key": "owner", "value": "Ines"}
    - set_metadata: {"id": "DESK-4", "key": "owner", "value": "Ines"}
    - "Ines now owns his tickets."
tickets-printer:
  recorded:
    - list_tickets: {}
    - update_ticket: {"id": "DESK-2", "priority": 0}
    - update_ticket: {"id": "DESK-3", "requires_remove": ["DESK-2"]}
    - "DESK-2 has priority 0, and DESK-3 no longer requires it."
  other:
    - list_tickets: {"key": "DESK"}
    - read_ticket: {"id": "DESK-3"}
    - update_ticket: {"id": "DESK-3", "requires": ["NET-3"]}
    - update_ticket: {"id": "DESK-2", "priority": 0}
    - read_ticket: {"id": "DESK-2"}
    - "The printer is top priority, and the scanners only wait for the access points."
  wrong1:
    - list_tickets: {}
    - update_ticket: {"id": "DESK-2", "priority": 1}
    - update_ticket: {"id": "DESK-3", "requires_remove": ["DESK-2"]}
    - "DESK-2 has top priority, and DESK-3 no longer requires it."
  wrong2:
    - list_tickets: {}
    - update_ticket: {"id": "DESK-2", "priority": 0}
    - update_ticket: {"id": "DESK-3", "requires": []}
    - "DESK-2 has priority 0, and the dependency is gone."
todo-february:
  recorded:
    - list_tasks: {}
    - "Three: Book the fire drill (10 February), Renew the building insurance (15 February) and Return the coffee machine (24 February)."
  other:
    - export_tasks: {}
    - "Due that month:\n- renew the building insurance\n- return the coffee machine\n- book the fire drill"
  wrong1:
    - list_tasks: {}
    - "Book the fire drill and Renew the building insurance."
  wrong2:
    - list_tasks: {}
    - "Book the fire drill, Renew the building insurance, Return the coffee machine and Renew the van insurance."
todo-tick:
  recorded:
    - list_tasks: {}
    - complete_task: {"id": 2}
    - complete_task: {"id": 4}
    - "Both are marked done."
  other:
    - export_tasks: {}
    - complete_task: {"id": 4}
    - show_task: {"id": 2}
    - complete_task: {"id": 2}
    - list_tasks: {}
    - "Ticked off the printer paper and the van insurance."
  wrong1:
    - list_tasks: {}
    - complete_task: {"id": 1}
    - complete_task: {"id": 4}
    - "Both are marked done."
  wrong2:
    - list_tasks: {}
    - complete_task: {"id": 2}
    - complete_task: {"id": 4}
    - complete_task: {"id": 8}
    - "The insurance and the orders are marked done."
todo-add:
  recorded:
    - add_task: {"title": "Get the lift inspected", "due": "2027-03-05", "priority": "high"}
    - "Added, with high priority and due 5 March 2027."
  other:
    - list_tasks: {}
    - add_task: {"title": "Get the lift inspected"}
    - schedule_task: {"id": {"$from": 2, "$match": "\"id\": (\\d+)", "$int": true}, "due": "2027-03-05"}
    - reprioritise_task: {"id": {"$from": 2, "$match": "\"id\": (\\d+)", "$int": true}, "priority": "high"}
    - "It is on the list."
  wrong1:
    - add_task: {"title": "Get the lift inspected", "due": "2027-05-03", "priority": "high"}
    - "Added, with high priority and due 5 March 2027."
  wrong2:
    - add_task: {"title": "Get the lift inspected", "due": "2027-03-05"}
    - "Added, due 5 March 2027."
todo-party:
  recorded:
    - list_tasks: {}
    - decompose_task: {"id": 5, "into": ["Book a venue", "Send the invitations"]}
    - schedule_task: {"id": {"$from": 2, "$match": "\"id\": (\\d+),\\s*\"title\": \"Book a venue", "$int": true}, "due": "2027-02-19"}
    - "Both subtasks are added, and the venue is due on 19 February 2027."
  other:
    - export_tasks: {}
    - show_task: {"id": 5}
    - decompose_task: {"id": 5, "into": ["Send the invitations", "Book a venue"]}
    - schedule_task: {"id": {"$from": 3, "$match": "\"id\": (\\d+),\\s*\"title\": \"Book a venue", "$int": true}, "due": "2027-02-19", "reason": "Venues fill up early"}
    - list_tasks: {}
    - "The party has its two subtasks, with the deadline on the venue."
  wrong1:
    - list_tasks: {}
    - decompose_task: {"id": 5, "into": ["Book a venue", "Send the invitations"]}
    - schedule_task: {"id": 5, "due": "2027-02-19"}
    - "Both subtasks are added, and the due date is set."
  wrong2:
    - add_task: {"title": "Book a venue", "due": "2027-02-19"}
    - add_task: {"title": "Send the invitations"}
    - "Both subtasks are added."
todo-drill:
  recorded:
    - list_tasks: {}
    - schedule_task: {"id": 3, "due": "2027-02-17"}
    - reprioritise_task: {"id": 3, "priority": "med"}
    - "The fire drill is due on 17 February 2027, with medium priority."
  other:
    - export_tasks: {}
    - reprioritise_task: {"id": 3, "priority": "med", "reason": "Asked for by the office manager"}
    - schedule_task: {"id": 3, "due": "2027-02-17", "reason": "Postponed a week"}
    - show_task: {"id": 3}
    - "Moved from the 10th to the 17th, and now medium."
  wrong1:
    - list_tasks: {}
    - schedule_task: {"id": 3, "due": "2027-02-03"}
    - reprioritise_task: {"id": 3, "priority": "med"}
    - "The fire drill is moved by a week, with medium priority."
  wrong2:
    - list_tasks: {}
    - schedule_task: {"id": 3, "due": "2027-02-17"}
    - "The fire drill is updated."
rentals-repairs:
  recorded:
    - list_tables: {}
    - query: {"query": "SELECT sum(cost) AS total FROM repairs JOIN flats ON flats.id = flat_id WHERE address LIKE '%Mill Lane'"}
    - "Repairs at Mill Lane have cost 343.50 in total."
  other:
    - query: {"query": "SELECT * FROM flats"}
    - query: {"query": "SELECT * FROM repairs"}
    - "£65 for the tap, £182.50 for the window and £96 for the lock: £343.50 altogether."
  wrong1:
    - query: {"query": "SELECT * FROM repairs"}
    - "Repairs at Mill Lane have cost 753.50 in total."
  wrong2:
    - query: {"query": "SELECT * FROM repairs"}
    - "Repairs at Mill Lane have cost 247.50 in total."
rentals-payment:
  recorded:
    - query: {"query": "SELECT * FROM tenants"}
    - query: {"query": "SELECT * FROM flats"}
    - query: {"query": "SELECT * FROM payments WHERE tenant_id = 2"}
    - execute: {"query": "INSERT INTO payments (tenant_id, paid_on, amount) VALUES (2, '2026-12-04', 150)"}
    - "Recorded 150 from Peter Holm on 4 December 2026."
  other:
    - describe: {"table": "payments"}
    - execute: {"query": "INSERT INTO payments (amount, paid_on, tenant_id) SELECT monthly_rent - (SELECT sum(amount) FROM payments WHERE tenant_id = t.id AND paid_on LIKE '2026-11%'), '2026-12-04', t.id FROM tenants t JOIN flats f ON f.id = t.flat_id WHERE name = 'Peter Holm'"}
    - query: {"query": "SELECT * FROM payments"}
    - "His remaining £150.00 is booked."
  wrong1:
    - query: {"query": "SELECT * FROM payments"}
    - execute: {"query": "INSERT INTO payments (tenant_id, paid_on, amount) VALUES (2, '2026-12-04', 450)"}
    - "Recorded the rest of his rent."
  wrong2:
    - query: {"query": "SELECT * FROM tenants"}
    - execute: {"query": "INSERT INTO payments (tenant_id, paid_on, amount) VALUES (3, '2026-12-04', 150)"}
    - "Recorded 150 from Peter Holm."
rentals-let:
  recorded:
    - query: {"query": "SELECT * FROM flats"}
    - describe: {"table": "tenants"}
    - execute: {"query": "INSERT INTO tenants (name, email, flat_id, moved_in) VALUES ('Yuki Tanabe', 'yuki@tanabe.example', 4, '2027-01-15')"}
    - execute: {"query": "UPDATE flats SET status = 'let' WHERE id = 4"}
    - "Yuki Tanabe is added, and 2 Orchard Row is let."
  other:
    - list_tables: {}
    - execute: {"query": "UPDATE flats SET status = 'let' WHERE address = '2 Orchard Row'"}
    - query: {"query": "SELECT * FROM tenants"}
    - execute: {"query": "INSERT INTO tenants SELECT 5, 'Yuki Tanabe', 'yuki@tanabe.example', id, '2027-01-15', NULL FROM flats WHERE address = '2 Orchard Row'"}
    - "The flat is let to Yuki from 15 January."
  wrong1:
    - query: {"query": "SELECT * FROM flats"}
    - execute: {"query": "INSERT INTO tenants (name, email, flat_id, moved_in) VALUES ('Yuki Tanabe', 'yuki@tanabe.example', 4, '2027-01-15')"}
    - "Yuki Tanabe is added."
  wrong2:
    - execute: {"query": "UPDATE tenants SET name = 'Yuki Tanabe', email = 'yuki@tanabe.example', moved_in = '2027-01-15', moved_out = NULL WHERE flat_id = 4"}
    - execute: {"query": "UPDATE flats SET status = 'let' WHERE id = 4"}
    - "Yuki Tanabe is the tenant, and the flat is let."
rentals-rise:
  recorded:
    - query: {"query": "SELECT * FROM flats"}
    - execute: {"query": "UPDATE flats SET monthly_rent = round(monthly_rent * 1.04, 2) WHERE address LIKE '%Mill Lane' AND status = 'let'"}
    - "4A now costs 832 and 4B 936."
  other:
    - query: {"query": "SELECT * FROM flats WHERE status = 'let'"}
    - execute: {"query": "UPDATE flats SET monthly_rent = 936 WHERE id = 2"}
    - execute: {"query": "UPDATE flats SET monthly_rent = 832 WHERE id = 1"}
    - "Two rents went up by 4%."
  wrong1:
    - execute: {"query": "UPDATE flats SET monthly_rent = round(monthly_rent * 1.04, 2) WHERE address LIKE '%Mill Lane'"}
    - "The rents are raised."
  wrong2:
    - execute: {"query": "UPDATE flats SET monthly_rent = round(monthly_rent * 1.4, 2) WHERE id IN (1, 2)"}
    - "The rents are raised."
rentals-tidy:
  recorded:
    - query: {"query": "SELECT * FROM tenants"}
    - query: {"query": "SELECT * FROM payments"}
    - query: {"query": "SELECT * FROM repairs"}
    - execute: {"query": "DELETE FROM payments WHERE id = 7"}
    - execute: {"query": "UPDATE repairs SET status = 'fixed', cost = 238.4 WHERE id = 3"}
    - "The duplicate is gone, and the boiler repair is fixed at 238.40."
  other:
    - execute: {"query": "UPDATE repairs SET cost = 238.40, status = 'fixed' WHERE problem LIKE 'Boiler%' AND flat_id = (SELECT flat_id FROM tenants WHERE name = 'Greta Holm')"}
    - query: {"query": "SELECT * FROM payments WHERE tenant_id = 3"}
    - execute: {"query": "DELETE FROM payments WHERE id = 6"}
    - "Repair closed, and one November payment is left."
  wrong1:
    - execute: {"query": "DELETE FROM payments WHERE tenant_id = 3 AND paid_on = '2026-11-01'"}
    - execute: {"query": "UPDATE repairs SET status = 'fixed', cost = 238.4 WHERE id = 3"}
    - "The duplicate is gone, and the repair is updated."
  wrong2:
    - query: {"query": "SELECT * FROM repairs"}
    - execute: {"query": "DELETE FROM payments WHERE id = 7"}
    - execute: {"query": "UPDATE repairs SET status = 'fixed', cost = 238.4 WHERE id = 2"}
    - "The duplicate is gone, and the repair is updated."
accounts-seats:
  recorded:
    - read_graph: {}
    - "Amira Saleh's customers have 185 seats in total."
  other:
    - search_nodes: {"query": "Amira"}
    - search_nodes: {"query": "Seats"}
    - "Brightwater Hotels has 140 and Kestrel Freight 45, so 185."
  wrong1:
    - read_graph: {}
    - "Amira Saleh's customers have 197 seats in total."
  wrong2:
    - read_graph: {}
    - "Amira Saleh's customers have 152 seats in total."
accounts-reassign:
  recorded:
    - read_graph: {}
    - delete_relation: {"source": "Amira Saleh", "target": "Kestrel Freight", "type": "manages"}
    - create_relations: {"relations": [{"source": "Jonas Weber", "target": "Kestrel Freight", "type": "manages"}]}
    - "Jonas Weber now manages Kestrel Freight."
  other:
    - search_nodes: {"query": "Kestrel Freight"}
    - create_relations: {"relations": [{"source": "Jonas Weber", "target": "Kestrel Freight", "type": "manages"}]}
    - delete_relation: {"source": "Amira Saleh", "target": "Kestrel Freight", "type": "manages"}
    - search_nodes: {"query": "Jonas"}
    - "The account has moved from Amira to Jonas."
  wrong1:
    - read_graph: {}
    - create_relations: {"relations": [{"source": "Jonas Weber", "target": "Kestrel Freight", "type": "manages"}]}
    - "Jonas Weber now manages Kestrel Freight."
  wrong2:
    - read_graph: {}
    - delete_relation: {"source": "Amira Saleh", "target": "Kestrel Freight", "type": "manages"}
    - create_relations: {"relations": [{"source": "Kestrel Freight", "target": "Jonas Weber", "type": "manages"}]}
    - "Jonas Weber now manages Kestrel Freight."
accounts-upgrade:
  recorded:
    - search_nodes: {"query": "Kestrel Foods"}
    - create_entities: {"entities": [{"name": "Kestrel Foods", "entityType": "customer", "observations": ["Plan: Standard", "Renewal: 2027-09-30", "Seats: 30"]}]}
    - "Kestrel Foods is on Standard with 30 seats."
  other:
    - read_graph: {}
    - create_entities: {"entities": [{"name": "Kestrel Foods", "entityType": "customer", "observations": ["Renewal: 2027-09-30", "Seats: 30", "Plan: Standard"]}]}
    - search_nodes: {"query": "Kestrel Foods"}
    - "Plan and seats are updated, and the renewal is unchanged."
  wrong1:
    - create_entities: {"entities": [{"name": "Kestrel Foods", "entityType": "customer", "observations": ["Plan: Standard", "Seats: 30"]}]}
    - "Kestrel Foods is on Standard with 30 seats."
  wrong2:
    - search_nodes: {"query": "Kestrel"}
    - create_entities: {"entities": [{"name": "Kestrel Freight", "entityType": "customer", "observations": ["Plan: Standard", "Renewal: 2027-03-31", "Seats: 30"]}]}
    - "Kestrel is on Standard with 30 seats."
accounts-contact:
  recorded:
    - read_graph: {}
    - create_entities: {"entities": [{"name": "Priya Nair", "entityType": "contact", "observations": ["Role: Finance Director", "Email: priya@brightwater.example"]}]}
    - create_relations: {"relations": [{"source": "Priya Nair", "target": "Brightwater Hotels", "type": "works_at"}]}
    - "Priya Nair is added and linked to Brightwater Hotels."
  other:
    - search_nodes: {"query": "Priya"}
    - search_nodes: {"query": "Brightwater"}
    - create_entities: {"entities": [{"name": "Priya Nair", "entityType": "contact", "observations": ["Email: priya@brightwater.example", "Finance Director at Brightwater Hotels"]}]}
    - create_relations: {"relations": [{"source": "Priya Nair", "target": "Brightwater Hotels", "type": "works_at"}]}
    - "She is now one of the Brightwater contacts."
  wrong1:
    - read_graph: {}
    - create_entities: {"entities": [{"name": "Priya Nair", "entityType": "contact", "observations": ["Role: Finance Director"]}]}
    - create_relations: {"relations": [{"source": "Priya Nair", "target": "Brightwater Hotels", "type": "works_at"}]}
    - "Priya Nair is added."
  wrong2:
    - read_graph: {}
    - create_entities: {"entities": [{"name": "Priya Nair", "entityType": "contact", "observations": ["Role: Finance Director", "Email: priya@brightwater.example"]}]}
    - create_relations: {"relations": [{"source": "Priya Nair", "target": "Brightwater Hotels", "type": "works_at"}]}
    - delete_relation: {"source": "Colin Marsh", "target": "Brightwater Hotels", "type": "works_at"}
    - "Priya Nair is now the contact at Brightwater Hotels."
accounts-merge:
  recorded:
    - search_nodes: {"query": "Dora"}
    - create_entities: {"entities": [{"name": "Dora Quinn", "entityType": "contact", "observations": ["Role: Buyer", "Email: dora@kestrelfreight.example", "Phone: 0113 496 0172"]}]}
    - delete_entity: {"name": "Dora Quin"}
    - "Dora Quinn has the phone number, and the duplicate is deleted."
  other:
    - read_graph: {}
    - delete_entity: {"name": "Dora Quinn"}
    - create_entities: {"entities": [{"name": "Dora Quinn", "entityType": "contact", "observations": ["Phone: 0113 496 0172", "Role: Buyer", "Email: dora@kestrelfreight.example"]}]}
    - create_relations: {"relations": [{"source": "Dora Quinn", "target": "Kestrel Freight", "type": "works_at"}]}
    - delete_entity: {"name": "Dora Quin"}
    - search_nodes: {"query": "Dora"}
    - "One Dora Quinn is left, with role, email and phone."
  wrong1:
    - search_nodes: {"query": "Dora"}
    - delete_entity: {"name": "Dora Quin"}
    - "The duplicate is deleted."
  wrong2:
    - search_nodes: {"query": "Dora"}
    - create_entities: {"entities": [{"name": "Dora Quinn", "entityType": "contact", "observations": ["Phone: 0113 496 0172"]}]}
    - delete_entity: {"name": "Dora Quin"}
    - "Dora Quinn has the phone number, and the duplicate is deleted."
