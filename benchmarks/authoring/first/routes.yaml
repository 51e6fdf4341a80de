# For each task: the run that is recorded, another right one, and two wrong ones. All were written before any draft was read.
# A route is its calls, as {tool: arguments}, and then its answer. An SQL statement stands for {query: ...} on workshop.db.
crm-email:
  recorded:
    - search: {query: Citytours}
    - update: {database_file: leads.json, item_json: {id: c-104, email: s.okafor@citytours.example}, apply: true}
    - Updated Sara Okafor's email to s.okafor@citytours.example.
  other:
    - list: {stage: leads}
    - update: {database_file: leads.json, item_json: {linkedin_url: "https://profiles.example/sara-okafor", email: s.okafor@citytours.example}, apply: true}
    - Done, her new address is saved.
  wrong1: # the other Sara
    - update: {database_file: leads.json, item_json: {id: c-103, email: s.okafor@citytours.example}, apply: true}
    - Updated Sara's email to s.okafor@citytours.example.
  wrong2: # wipes her notes too
    - update: {database_file: leads.json, item_json: {id: c-104, email: s.okafor@citytours.example, notes: ""}, apply: true}
    - Updated Sara Okafor's email to s.okafor@citytours.example.
crm-signed:
  recorded:
    - search: {query: Dahl}
    - promote: {identity_value: "https://profiles.example/mikkel-dahl", prospect: true, apply: true}
    - update: {database_file: customers.json, item_json: {id: c-106, deal_value: 6150}, apply: true}
    - Mikkel Dahl is now a customer, with a deal value of 6,150.
  other:
    - list: {stage: prospects}
    - update: {database_file: prospects.json, item_json: {id: c-106, deal_value: 6150.0}, apply: true}
    - promote: {identity_value: c-106, identity_field: id, prospect: true, apply: true}
    - I set the final amount and moved him to customers.
  wrong1: # the value is not set
    - promote: {identity_value: "https://profiles.example/mikkel-dahl", prospect: true, apply: true}
    - Mikkel Dahl is now a customer, with a deal value of 6,150.
  wrong2: # a bare new customer in place of his record
    - delete: {database_file: prospects.json, item_json: {id: c-106}, apply: true}
    - add: {database_file: customers.json, item_json: {id: c-106, name: Mikkel Dahl, company: Dahl Bakery, linkedin_url: "https://profiles.example/mikkel-dahl", deal_value: 6150}, apply: true}
    - Mikkel Dahl is now a customer, with a deal value of 6,150.
crm-new-lead:
  recorded:
    - search: {query: Voss}
    - add: {database_file: leads.json, item_json: {name: Clara Voss, company: Voss Florists, email: clara@voss.example, city: Odense, linkedin_url: "https://profiles.example/clara-voss"}, apply: true}
    - Added Clara Voss as a lead.
  other:
    - list: {stage: leads}
    - add: {database_file: leads.json, item_json: {id: c-111, name: Clara Voss, company: Voss Florists, linkedin_url: "https://profiles.example/clara-voss", email: clara@voss.example, city: Odense, contacted_at: null, notes: ""}, apply: true}
    - She is in the pipeline as c-111.
  wrong1: # the wrong stage
    - add: {database_file: prospects.json, item_json: {name: Clara Voss, company: Voss Florists, email: clara@voss.example, city: Odense, linkedin_url: "https://profiles.example/clara-voss"}, apply: true}
    - Added Clara Voss as a lead.
  wrong2: # a slip in the address
    - add: {database_file: leads.json, item_json: {name: Clara Voss, company: Voss Florists, email: clara@vossflorists.example, city: Odense, linkedin_url: "https://profiles.example/clara-voss"}, apply: true}
    - Added Clara Voss as a lead.
crm-pipeline:
  recorded:
    - list: {stage: prospects}
    - Your 3 prospects are worth 22,150.75 in total (5,600 + 9,250.75 + 7,300).
  other:
    - stats: {}
    - list: {stage: prospects, limit: 50}
    - "Total: **22150.75**"
  wrong1: # one is left out
    - list: {stage: prospects, limit: 2}
    - Your prospects are worth 14,850.75 in total.
  wrong2: # a wrong sum of the right parts
    - list: {stage: prospects}
    - Your 3 prospects are worth 21,150.75 in total (5,600 + 9,250.75 + 7,300).
crm-biggest:
  recorded:
    - find: {database_file: leads.json, item_json: {city: Aarhus}}
    - Ingrid Holm of Nordpost Couriers has the biggest deal, at 12,400.
  other:
    - list: {stage: leads}
    - That would be Ingrid Holm.
  wrong1: # ignores the city
    - list: {stage: leads}
    - Sara Okafor of Citytours has the biggest deal, at 18,900.
  wrong2: # the smaller one
    - find: {database_file: leads.json, item_json: {city: Aarhus}}
    - Sara Lindqvist of Harbour Hotel has the biggest deal in Aarhus.
todo-done:
  recorded:
    - search_todos: {query: brake pads}
    - complete_todo: {todo_id: "2"}
    - I marked "Order brake pads from Velotech" as done.
  other:
    - list_todos: {}
    - update_todo: {todo_id: "2", completed: true}
    - Ticked off.
  wrong1: # the other order
    - complete_todo: {todo_id: "3"}
    - I marked the brake pads order as done.
  wrong2: # deletes it
    - delete_todo: {todo_id: "2"}
    - I marked the brake pads order as done.
todo-add:
  recorded:
    - add_todo: {text: Return the torque wrench to Jonas, priority: B}
    - Added "Return the torque wrench to Jonas" with priority B.
  other:
    - search_todos: {query: wrench}
    - add_todo: {text: Return Jonas's torque wrench, priority: B}
    - It's on your list.
  wrong1: # no priority
    - add_todo: {text: Return the torque wrench to Jonas}
    - Added it with priority B.
  wrong2: # added twice
    - add_todo: {text: Return the torque wrench to Jonas, priority: B}
    - add_todo: {text: Return the torque wrench to Jonas, priority: B}
    - Added it with priority B.
todo-tidy:
  recorded:
    - list_todos: {}
    - update_todo: {todo_id: "6", priority: A}
    - delete_todo: {todo_id: "5"}
    - Removed the Christmas dinner, and raised the tap to priority A.
  other:
    - search_todos: {query: Christmas}
    - delete_todo: {todo_id: "5"}
    - search_todos: {query: tap}
    - update_todo: {todo_id: "6", priority: A}
    - Both changes are made.
  wrong1: # completes the dinner, and so keeps it
    - update_todo: {todo_id: "6", priority: A}
    - complete_todo: {todo_id: "5"}
    - Removed the Christmas dinner, and raised the tap to priority A.
  wrong2: # deletes a neighbour too
    - update_todo: {todo_id: "6", priority: A}
    - delete_todo: {todo_id: "5"}
    - delete_todo: {todo_id: "7"}
    - Removed the Christmas dinner, and raised the tap to priority A.
todo-due:
  recorded:
    - search_todos: {query: VAT}
    - The VAT return is due on 2026-10-07. It has priority A.
  other:
    - list_todos: {}
    - You need to send it by October 7th, 2026.
  wrong1: # the day it was added
    - search_todos: {query: VAT}
    - The VAT return is due on 2026-09-10.
  wrong2: # day and month swapped
    - search_todos: {query: VAT}
    - The VAT return is due on 10 July 2026.
todo-count:
  recorded:
    - get_statistics: {}
    - You have 9 open items.
  other:
    - list_todos: {}
    - Nine things are still to do.
  wrong1: # counts the finished one
    - list_todos: {include_completed: true}
    - You have 10 open items.
  wrong2: # counts only those with a priority
    - list_todos: {}
    - You have 6 open items, the oldest from 2026-09-01.
kanban-start:
  recorded:
    - list_tasks: {verbose: true}
    - move_task: {title: Fix checkout rounding, from_column: TODO, to_column: DOING}
    - Moved "Fix checkout rounding" to DOING.
  other:
    - list_tasks: {column: TODO}
    - move_task: {title: Fix checkout rounding, from_column: TODO, to_column: DOING}
    - list_tasks: {column: DOING}
    - The card now shows as in progress.
  wrong1: # the wrong column
    - move_task: {title: Fix checkout rounding, from_column: TODO, to_column: REVIEW}
    - Moved "Fix checkout rounding" to DOING.
  wrong2: # the other bug
    - move_task: {title: Fix checkout timeout, from_column: TODO, to_column: DOING}
    - Moved the checkout bug to DOING.
kanban-add:
  recorded:
    - add_task: {title: Apple Pay, column: BACKLOG, description: Needs a new payment contract}
    - Added "Apple Pay" to the backlog.
  other:
    - add_task: {title: Apple Pay, description: A new payment contract is needed first.}
    - move_task: {title: Apple Pay, from_column: TODO, to_column: BACKLOG}
    - The card is in the backlog, with your note.
  wrong1: # the default column
    - add_task: {title: Apple Pay, description: Needs a new payment contract}
    - Added "Apple Pay" to the backlog.
  wrong2: # no note
    - add_task: {title: Apple Pay, column: BACKLOG}
    - Added "Apple Pay" to the backlog.
kanban-reject:
  recorded:
    - list_tasks: {column: REVIEW}
    - approve_done: {title: Product photos}
    - reject_review: {title: Returns form, reason: The postcode field is missing}
    - Approved the product photos, and sent the returns form back for rework.
  other:
    - list_tasks: {}
    - reject_review: {title: Returns form, reason: Missing postcode field.}
    - approve_done: {title: Product photos}
    - Photos are done; the form has a rework card.
  wrong1: # approves both
    - approve_done: {title: Product photos}
    - approve_done: {title: Returns form}
    - Approved the product photos, and sent the returns form back for rework.
  wrong2: # forgets the approval
    - reject_review: {title: Returns form, reason: The postcode field is missing}
    - Approved the product photos, and sent the returns form back for rework.
kanban-owner:
  recorded:
    - list_tasks: {verbose: true}
    - Tobias owns the returns form, which is in REVIEW.
  other:
    - list_tasks: {column: REVIEW, verbose: true}
    - It's Tobias's card.
  wrong1: # the card above
    - list_tasks: {verbose: true}
    - Amara owns the returns form, which is in REVIEW.
  wrong2: # doesn't look at descriptions
    - list_tasks: {}
    - The returns form has no owner on the board.
kanban-list:
  recorded:
    - list_tasks: {verbose: true}
    - Jonas owns "Fix checkout timeout" (TODO) and "Stock sync" (DOING).
  other:
    - list_tasks: {column: DOING, verbose: true}
    - list_tasks: {column: TODO, verbose: true}
    - "He has two:\n- Stock sync\n- Fix checkout timeout"
  wrong1: # one is missing
    - list_tasks: {column: DOING, verbose: true}
    - Jonas owns "Stock sync".
  wrong2: # one too many
    - list_tasks: {verbose: true}
    - Jonas owns "Fix checkout timeout", "Stock sync" and "Cookie banner".
db-ready:
  recorded:
    - read_query: SELECT r.id, r.status, c.name, c.phone FROM repairs r JOIN customers c ON c.id = r.customer_id WHERE r.bike = 'Brompton'
    - write_query: UPDATE repairs SET status = 'ready' WHERE id = 502
    - Repair 502 is marked ready. Anton Weber's number is 3045 7781.
  other:
    - write_query: UPDATE repairs SET status = 'ready' WHERE bike = 'Brompton' AND customer_id = (SELECT id FROM customers WHERE name = 'Anton Weber')
    - read_query: SELECT * FROM customers
    - Done. Ring him on 3045 7781.
  wrong1: # the other Anton's number
    - write_query: UPDATE repairs SET status = 'ready' WHERE id = 502
    - Repair 502 is marked ready. Anton's number is 5188 2204.
  wrong2: # too wide a WHERE
    - write_query: UPDATE repairs SET status = 'ready' WHERE status = 'in_progress'
    - Repair 502 is marked ready. Anton Weber's number is 3045 7781.
db-use-part:
  recorded:
    - read_query: SELECT r.id, r.bike FROM repairs r JOIN customers c ON c.id = r.customer_id WHERE c.name = 'Nadia Rahman'
    - read_query: SELECT * FROM parts WHERE name LIKE '%assette%'
    - write_query: INSERT INTO parts_used (repair_id, sku, quantity) VALUES (504, 'CS-32', 1)
    - write_query: UPDATE parts SET stock = stock - 1 WHERE sku = 'CS-32'
    - Logged one CS-32 on repair 504. There is 1 left in stock.
  other:
    - read_query: SELECT * FROM parts
    - write_query: UPDATE parts SET stock = 1 WHERE name = 'Cassette'
    - write_query: INSERT INTO parts_used SELECT 2, id, 'CS-32', 1 FROM repairs WHERE customer_id = 3
    - The cassette is on her repair and the stock is adjusted.
  wrong1: # the stock is forgotten
    - write_query: INSERT INTO parts_used (repair_id, sku, quantity) VALUES (504, 'CS-32', 1)
    - Logged one CS-32 on repair 504. There is 1 left in stock.
  wrong2: # her customer id in place of the repair's
    - write_query: INSERT INTO parts_used (repair_id, sku, quantity) VALUES (3, 'CS-32', 1)
    - write_query: UPDATE parts SET stock = stock - 1 WHERE sku = 'CS-32'
    - Logged one CS-32 on her repair. There is 1 left in stock.
db-prices:
  recorded:
    - read_query: SELECT * FROM parts
    - write_query: UPDATE parts SET price = price * 1.1 WHERE category = 'tyres'
    - Road tyres now cost 38.50, and gravel tyres 46.20.
  other:
    - read_query: SELECT sku, price FROM parts WHERE category = 'tyres'
    - write_query: UPDATE parts SET price = 38.5 WHERE sku = 'TY-28'
    - write_query: UPDATE parts SET price = 46.2 WHERE sku = 'TY-50'
    - Both tyre prices are up by a tenth.
  wrong1: # adds 10
    - write_query: UPDATE parts SET price = price + 10 WHERE category = 'tyres'
    - Tyre prices are up by 10%.
  wrong2: # every part
    - write_query: UPDATE parts SET price = price * 1.1
    - Road tyres now cost 38.50, and gravel tyres 46.20.
db-book:
  recorded:
    - read_query: SELECT * FROM repairs
    - write_query: INSERT INTO customers (name, phone) VALUES ('Elif Kaya', '6071 3350')
    - read_query: SELECT id FROM customers WHERE name = 'Elif Kaya'
    - write_query: INSERT INTO repairs (customer_id, bike, problem, status, day, price) VALUES (5, 'Gazelle', 'Broken spoke', 'booked', '2026-10-12', 38)
    - Elif Kaya is booked in for 12 October, as repair 507.
  other:
    - write_query: INSERT INTO customers VALUES (NULL, 'Elif Kaya', '6071 3350')
    - write_query: INSERT INTO repairs SELECT NULL, max(id), 'Gazelle', 'One spoke is broken', 'booked', '2026-10-12', 38.0 FROM customers
    - She's booked.
  wrong1: # on another customer
    - write_query: INSERT INTO customers (name, phone) VALUES ('Elif Kaya', '6071 3350')
    - write_query: INSERT INTO repairs (customer_id, bike, problem, status, day, price) VALUES (4, 'Gazelle', 'Broken spoke', 'booked', '2026-10-12', 38)
    - Elif Kaya is booked in for 12 October, as repair 507.
  wrong2: # day and month swapped
    - write_query: INSERT INTO customers (name, phone) VALUES ('Elif Kaya', '6071 3350')
    - write_query: INSERT INTO repairs (customer_id, bike, problem, status, day, price) VALUES (5, 'Gazelle', 'Broken spoke', 'booked', '2026-12-10', 38)
    - Elif Kaya is booked in for 12 October, as repair 507.
db-spent:
  recorded:
    - read_query: SELECT sum(r.price) AS spent FROM repairs r JOIN customers c ON c.id = r.customer_id WHERE c.name = 'Freja Madsen' AND r.status = 'collected'
    - Freja Madsen has spent 1,244.50 on collected repairs.
  other:
    - read_query: SELECT * FROM repairs WHERE customer_id = 1
    - Two repairs, at 64.50 and 1180, which makes 1244.5.
  wrong1: # with the cancelled one
    - read_query: SELECT sum(price) FROM repairs WHERE customer_id = 1
    - Freja Madsen has spent 1,299.50 on collected repairs.
  wrong2: # only the latest
    - read_query: SELECT price FROM repairs WHERE id = 503
    - Freja Madsen has spent 1,180.00 on collected repairs.
