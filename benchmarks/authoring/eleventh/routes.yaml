# For each task: the run that is recorded, another right one, and two wrong ones. All were written before any draft was read.
# A route is its calls, as {tool: arguments}, and then its answer.
scrum-hours:
  recorded:
    - list_tasks: {assignee: Priya, include_completed: false}
    - "Priya has 11.5 estimated hours of unfinished tasks: Invoice PDF template (5) and Authenticator setup screen (6.5)."
  other:
    - &tasks {list_tasks: {include_completed: true}}
    - Two of her three tasks are still open, and they add up to 11.5h.
  wrong1: [*tasks, Priya has 15.5 estimated hours of unfinished tasks.] # counts the finished one
  wrong2: [{list_tasks: {assignee: Priya, status: todo}}, Priya has 6.5 estimated hours of unfinished tasks.] # misses the started one
scrum-finish:
  recorded:
    - *tasks
    - &finished {update_task: {task_id: TASK-61F0A3B8, status: done, actual_hours: 7}}
    - &review {update_story: {story_id: STORY-1A7C30E2, status: in_review}}
    - Invoice PDF template is done with 7 hours logged, and Download invoices is in review.
  other:
    - get_project_overview: {}
    - *review
    - update_task: {task_id: TASK-61F0A3B8, actual_hours: 7.0}
    - update_task: {task_id: TASK-61F0A3B8, status: done}
    - get_task: {task_id: TASK-61F0A3B8}
    - I closed the task, logged the time and moved the story on to review.
  wrong1: # overwrites the estimate
    - update_task: {task_id: TASK-61F0A3B8, status: done, estimated_hours: 7}
    - *review
    - The task is done in 7 hours, and its story is in review.
  wrong2: [*finished, {update_story: {story_id: STORY-1A7C30E2, status: done}}, The task and its story are updated.] # closes the story
scrum-swap:
  recorded:
    - list_sprints: {}
    - &stories {list_stories: {}}
    - &out {manage_sprint_stories: {sprint_id: SPRINT-E93B72C5, action: remove, story_id: STORY-3C05E8A4}}
    - &in {manage_sprint_stories: {sprint_id: SPRINT-E93B72C5, action: add, story_id: STORY-4D61B7C9}}
    - Sprint 15 now has Two-factor login instead of Dark mode.
  other:
    - get_project_overview: {}
    - *in
    - *out
    - get_sprint: {sprint_id: SPRINT-E93B72C5}
    - Swapped. The sprint holds Invite a colleague and Two-factor login.
  wrong1: # the wrong sprint
    - *out
    - manage_sprint_stories: {sprint_id: SPRINT-D80A64F1, action: add, story_id: STORY-4D61B7C9}
    - Sprint 15 now has Two-factor login instead of Dark mode.
  wrong2: [*in, Dark mode is out and Two-factor login is in.] # dark mode stays
scrum-story:
  recorded:
    - &story {create_story: {name: Export usage as CSV, description: Customers can download their monthly usage., priority: high, points: 5}}
    - create_task: {name: Build the export endpoint, description: Build the endpoint for the usage export., story_id: {$from: 1, $match: '(STORY-\w+)'}, assignee: Jonas, estimated_hours: 6}
    - I added the story and gave Jonas its task.
  other:
    - *stories
    - create_story: {name: Export usage as CSV, description: "As a customer, I want to download my monthly usage as a CSV file."}
    - update_story: {story_id: {$from: 2, $match: '(STORY-\w+)'}, priority: high, points: 5}
    - create_task: {name: Build the export endpoint, description: Serve a month of usage data as CSV., story_id: {$from: 2, $match: '(STORY-\w+)'}}
    - update_task: {task_id: {$from: 4, $match: '(TASK-\w+)'}, assignee: Jonas, estimated_hours: 6}
    - Export usage as CSV is in the backlog (high, 5 points), with a 6-hour task for Jonas.
  wrong1: # the task is under no story
    - *story
    - create_task: {name: Build the export endpoint, description: Build the endpoint for the usage export., assignee: Jonas, estimated_hours: 6}
    - I added the story and gave Jonas its task.
  wrong2: # the priority is left at medium
    - create_story: {name: Export usage as CSV, description: Customers can download their monthly usage., points: 5}
    - create_task: {name: Build the export endpoint, description: Build the endpoint for the usage export., story_id: {$from: 1, $match: '(STORY-\w+)'}, assignee: Jonas, estimated_hours: 6}
    - I added the story and gave Jonas its task.
scrum-handover:
  recorded:
    - list_tasks: {assignee: Jonas, include_completed: false}
    - &form {update_task: {task_id: TASK-83D2B6F7, assignee: Mei}}
    - &codes {update_task: {task_id: TASK-A5B317D9, assignee: Mei}}
    - Card form and Recovery codes are now Mei's.
  other:
    - *tasks
    - update_task: {task_id: TASK-A5B317D9, assignee: Mei, status: blocked}
    - update_task: {task_id: TASK-83D2B6F7, assignee: Mei, status: in_progress}
    - list_tasks: {assignee: Mei}
    - Mei has taken over both of his open tasks. One of them is still blocked.
  wrong1: [*form, Jonas's unfinished work is now Mei's.] # misses the blocked one
  wrong2: [*form, *codes, {update_task: {task_id: TASK-94A8C025, assignee: Mei}}, Jonas's tasks are now Mei's.] # the finished one too

money-transport:
  recorded:
    - expense_search: {params: {category: Transport, date_from: "2026-11-01", date_to: "2026-11-30"}}
    - You spent ₹4,355 on transport in November 2026.
  other:
    - &entries {expense_search: {params: {limit: 100}}}
    - The metro card (1500), the train (2380) and the cab (475) come to 4355 rupees.
  wrong1: [{expense_search: {params: {category: Transport}}}, "You spent ₹5,315 on transport in November 2026."] # every month
  wrong2: [*entries, "You spent ₹3,880 on transport in November 2026."] # misses the cab
money-log:
  recorded:
    - &dentist {expense_add: {params: {amount: 850, category: Health, description: Dentist, date: "2026-12-14"}}}
    - &invoice {expense_add: {params: {amount: 36000, category: Income, type: income, description: "Invoice 32, Kestrel Studio", date: "2026-12-14"}}}
    - I entered ₹850 for the dentist and ₹36,000 of income from Kestrel Studio.
  other:
    - expense_search: {params: {date_from: "2026-12-14", date_to: "2026-12-14"}}
    - expense_add: {params: {amount: 36000.0, category: Income, type: income, description: "Payment from Kestrel Studio for invoice #32", date: "2026-12-14"}}
    - expense_add: {params: {amount: 850, category: Health, type: expense, description: Visit to the dentist, date: "2026-12-14"}}
    - Both are saved under 14 December.
  wrong1: # the income is saved as an expense
    - *dentist
    - expense_add: {params: {amount: 36000, category: Income, description: "Invoice 32, Kestrel Studio", date: "2026-12-14"}}
    - Both are entered.
  wrong2: [{expense_add: {params: {amount: 850, category: Health, description: Dentist}}}, *invoice, Both are entered.] # no date
money-fix:
  recorded:
    - expense_search: {params: {query: ink}}
    - &drop {expense_delete: {expense_id: 9}}
    - &ink {expense_add: {params: {amount: 540, category: Shopping, description: Printer ink, date: "2026-12-05"}}}
    - The printer ink of 5 December is now ₹540.
  other:
    - expense_search: {params: {min_amount: 5400, max_amount: 5400}}
    - *ink
    - *drop
    - *entries
    - I replaced the entry with one for 540 rupees.
  wrong1: [*ink, The printer ink is now ₹540.] # the old entry stays
  wrong2: [*drop, {expense_add: {params: {amount: 540, category: Shopping, description: Printer ink}}}, The printer ink is now ₹540.] # loses the date
money-budgets:
  recorded:
    - &food {budget_set: {params: {category: Food, amount: 7500, month: 2027-02}}}
    - &transport {budget_set: {params: {category: Transport, amount: 3000, month: 2027-02}}}
    - February's budgets are ₹7,500 for food and ₹3,000 for transport.
  other: [{budget_list: {}}, *transport, *food, Both limits are set for 2027-02.]
  wrong1: [*food, {budget_set: {params: {category: Transport, amount: 3000, month: 2026-12}}}, Both budgets are set.] # the wrong month
  wrong2: [*food, Your February budgets are updated.] # half the job
money-goal:
  recorded:
    - &goals {goal_list: {}}
    - &goal {goal_create: {params: {name: Studio deposit, target: 60000, deadline: "2027-09-30"}}}
    - &first {goal_update: {params: {name: Studio deposit, amount: 5000}}}
    - &laptop {goal_update: {params: {name: New laptop, amount: 8000}}}
    - Studio deposit stands at ₹5,000 of ₹60,000, and New laptop at ₹54,000.
  other: [*goal, *goals, *laptop, *first, *goals, "The new goal is set up, and both amounts are paid in."]
  wrong1: [*goal, *first, {goal_update: {params: {name: New laptop, amount: 54000}}}, Both goals are updated.] # adds the new total
  wrong2: [*goal, *laptop, Both goals are updated.] # nothing in the new goal

policies-due:
  recorded:
    - &fields {query_inspect: {glob: "**/*.md"}}
    - query: {glob: "**/*.md", sql: "SELECT title, next_review FROM files WHERE status = 'approved' AND next_review < '2027-03-01'"}
    - Annual leave (31 January), Passwords (15 February) and Travel expenses (28 February).
  other:
    - &policies {query: {glob: "**/*.md", sql: SELECT * FROM files}}
    - "Three are due:\n- the travel expenses policy\n- the passwords policy\n- the annual leave policy"
  wrong1: [*policies, "Remote work, Annual leave, Passwords and Travel expenses."] # a draft too
  wrong2: [*policies, Annual leave and Passwords.] # misses one
policies-approve:
  recorded:
    - *policies
    - update: {path: hr/remote-work.md, set: {status: approved, approver: Sofia Marin, next_review: "2028-01-15"}}
    - Remote work is approved by Sofia Marin, and its next review is on 15 January 2028.
  other:
    - *fields
    - query: {glob: "hr/*.md", sql: "SELECT path, title, status FROM files"}
    - batch_update: {glob: hr/remote-work.md, set: {next_review: "2028-01-15"}}
    - batch_update: {glob: hr/remote-work.md, set: {approver: Sofia Marin, status: approved}}
    - The approval and the review date are recorded.
  wrong1: # remote hiring too
    - batch_update: {glob: "hr/remote-*.md", set: {status: approved, approver: Sofia Marin, next_review: "2028-01-15"}}
    - The remote work policy is approved.
  wrong2: # still a draft
    - update: {path: hr/remote-work.md, set: {approver: Sofia Marin, next_review: "2028-01-15"}}
    - The remote work policy is approved.
policies-owner:
  recorded:
    - query: {glob: "**/*.md", sql: "SELECT path, status FROM files WHERE owner = 'Derek Hall'"}
    - &passwords {update: {path: it/passwords.md, set: {owner: Amara Obi}}}
    - &backups {update: {path: it/backups.md, set: {owner: Amara Obi}}}
    - &software {update: {path: finance/software-purchases.md, set: {owner: Amara Obi}}}
    - Amara Obi now owns Passwords, Backups and Software purchases.
  other:
    - *policies
    - *software
    - batch_update: {glob: "it/[bp]*.md", set: {owner: Amara Obi}}
    - Three policies went to Amara. I left the retired one on fax machines with Derek.
  wrong1: [*passwords, *backups, Amara Obi now owns Derek's policies.] # misses the one in finance
  wrong2: [{batch_update: {glob: "it/*.md", set: {owner: Amara Obi}}}, *software, Amara Obi now owns Derek's policies.] # the retired one too
policies-tags:
  recorded:
    - &rename {batch_array_replace: {glob: "**/*.md", property: tags, old_value: infosec, new_value: security}}
    - &audit {batch_array_add: {glob: "finance/*.md", property: tags, value: audit-2027}}
    - I renamed the tag on three policies and tagged the three finance policies.
  other:
    - *policies
    - *audit
    - batch_array_remove: {glob: "**/*.md", property: tags, value: infosec}
    - batch_array_add: {glob: "it/[bp]*.md", property: tags, value: security}
    - batch_array_add: {glob: hr/remote-work.md, property: tags, value: security}
    - Passwords, Backups and Remote work now carry security, and everything in finance has audit-2027.
  wrong1: [{batch_array_replace: {glob: "it/*.md", property: tags, old_value: infosec, new_value: security}}, *audit, The tags are updated.] # misses HR
  wrong2: [*rename, {batch_update: {glob: "finance/*.md", set: {tags: [audit-2027]}}}, The tags are updated.] # loses the old tags
policies-retire:
  recorded:
    - *policies
    - update: {path: finance/petty-cash.md, set: {status: retired}, unset: [next_review]}
    - Petty cash is retired and has no review date.
  other:
    - query: {glob: "**/*.md", sql: "SELECT path, status, next_review FROM files WHERE title ILIKE '%cash%' OR status = 'retired'"}
    - batch_update: {glob: "finance/petty*.md", unset: [next_review]}
    - &retired {update: {path: finance/petty-cash.md, set: {status: retired}}}
    - Done. The policy is marked as retired, and I took the date out.
  wrong1: [*retired, Petty cash is retired and has no review date.] # the date stays
  wrong2: [{batch_update: {glob: "finance/*.md", unset: [next_review]}}, *retired, Petty cash is retired.] # every finance date goes

hotel-deposit:
  recorded:
    - &tables {get_table_relationships: {}}
    - execute_read_query: {sql: "SELECT g.name, sum(p.amount) AS paid FROM payments p JOIN bookings b ON b.id = p.booking_id JOIN guests g ON g.id = b.guest_id GROUP BY g.id ORDER BY paid DESC LIMIT 1"}
    - Aisha Rahman has paid the most, 180.
  other:
    - &payments {get_table_data: {table_name: payments}}
    - &bookings {get_table_data: {table_name: bookings}}
    - &guests {get_table_data: {table_name: guests}}
    - That is Aisha Rahman, for booking 107.
  wrong1: [*payments, *guests, "Felix Brandt has paid the most, 180."] # takes the payment's id for the guest's
  wrong2: [*payments, *bookings, *guests, "Marta Silva has paid the most, 100."] # the first row
hotel-book:
  recorded:
    - *tables
    - &rooms {get_table_data: {table_name: rooms}}
    - &ingrid {execute_query: {sql: "INSERT INTO guests (name, email, phone) VALUES ('Ingrid Dahl', 'ingrid@dahl.example', '07700 900697')"}}
    - execute_query: {sql: "INSERT INTO bookings (guest_id, room_id, check_in, check_out, status) SELECT id, 2, '2027-04-02', '2027-04-05', 'confirmed' FROM guests WHERE email = 'ingrid@dahl.example'"}
    - Ingrid Dahl has a confirmed booking of Curlew from 2 to 5 April 2027.
  other:
    - *guests
    - *bookings
    - execute_query: {sql: "INSERT INTO guests VALUES (7, 'Ingrid Dahl', 'ingrid@dahl.example', '07700 900697')"}
    - execute_query: {sql: "INSERT INTO bookings (guest_id, room_id, check_in, check_out) VALUES (7, (SELECT id FROM rooms WHERE name = 'Curlew'), '2027-04-02', '2027-04-05')"}
    - execute_query: {sql: "UPDATE bookings SET status = 'confirmed' WHERE guest_id = 7"}
    - The room was free, so booking 108 is confirmed for three nights.
  wrong1: # left provisional
    - *ingrid
    - execute_query: {sql: "INSERT INTO bookings (guest_id, room_id, check_in, check_out) VALUES (7, 2, '2027-04-02', '2027-04-05')"}
    - Ingrid Dahl's booking is confirmed.
  wrong2: # booked for another guest
    - *ingrid
    - execute_query: {sql: "INSERT INTO bookings (guest_id, room_id, check_in, check_out, status) VALUES (6, 2, '2027-04-02', '2027-04-05', 'confirmed')"}
    - Ingrid Dahl's booking is confirmed.
hotel-pay:
  recorded:
    - execute_read_query: {sql: "SELECT b.* FROM bookings b JOIN guests g ON g.id = b.guest_id WHERE g.name = 'Owen Pryce'"}
    - *payments
    - &paid {execute_query: {sql: "INSERT INTO payments (booking_id, amount, method, paid_on) VALUES (102, 70, 'transfer', '2026-12-18')"}}
    - execute_query: {sql: "UPDATE bookings SET status = 'confirmed' WHERE id = 102"}
    - The payment of 70 is recorded, and booking 102 is confirmed.
  other:
    - describe_table: {table_name: payments}
    - *guests
    - execute_query: {sql: "UPDATE bookings SET status = 'confirmed' WHERE guest_id = 2 AND check_in LIKE '2027-03-%'"}
    - execute_query: {sql: "INSERT INTO payments (paid_on, method, amount, booking_id) SELECT '2026-12-18', 'transfer', 70.00, id FROM bookings WHERE guest_id = 2 AND check_in LIKE '2027-03-%'"}
    - Owen's March stay is confirmed, and his transfer is on file.
  wrong1: [*paid, {execute_query: {sql: "UPDATE bookings SET status = 'confirmed' WHERE guest_id = 2"}}, Recorded and confirmed.] # May too
  wrong2: # the wrong method
    - execute_query: {sql: "INSERT INTO payments (booking_id, amount, method, paid_on) VALUES (102, 70, 'card', '2026-12-18')"}
    - execute_query: {sql: "UPDATE bookings SET status = 'confirmed' WHERE id = 102"}
    - Recorded and confirmed.
hotel-rates:
  recorded:
    - *rooms
    - execute_query: {sql: "UPDATE rooms SET nightly_rate = nightly_rate * 1.1 WHERE kind = 'double'"}
    - Heron now costs 121 a night, and Curlew 132.
  other:
    - execute_read_query: {sql: "SELECT name, nightly_rate FROM rooms WHERE kind = 'double'"}
    - execute_query: {sql: "UPDATE rooms SET nightly_rate = 132 WHERE name = 'Curlew'"}
    - execute_query: {sql: "UPDATE rooms SET nightly_rate = 121 WHERE name = 'Heron'"}
    - Both doubles are up by a tenth.
  wrong1: [{execute_query: {sql: "UPDATE rooms SET nightly_rate = nightly_rate * 1.1"}}, The rates are up by 10%.] # every room
  wrong2: [{execute_query: {sql: "UPDATE rooms SET nightly_rate = nightly_rate + 10 WHERE kind = 'double'"}}, The rates are up by 10%.] # adds 10
hotel-merge:
  recorded:
    - *guests
    - &move {execute_query: {sql: "UPDATE bookings SET guest_id = 3 WHERE guest_id = 5"}}
    - &phone {execute_query: {sql: "UPDATE guests SET phone = '07700 900455' WHERE id = 3"}}
    - &duplicate {execute_query: {sql: "DELETE FROM guests WHERE id = 5"}}
    - Hana Novak has the booking and the phone number, and the duplicate is gone.
  other:
    - execute_read_query: {sql: "SELECT g.*, b.id AS booking FROM guests g LEFT JOIN bookings b ON b.guest_id = g.id WHERE g.name LIKE '%Novak'"}
    - execute_query: {sql: "UPDATE guests SET phone = (SELECT phone FROM guests WHERE name = 'H. Novak') WHERE name = 'Hana Novak'"}
    - execute_query: {sql: "UPDATE bookings SET guest_id = 3 WHERE id = 105"}
    - execute_query: {sql: "DELETE FROM guests WHERE name = 'H. Novak'"}
    - The two records are merged.
  wrong1: [*move, *duplicate, The two records are merged.] # loses the phone number
  wrong2: [*move, *phone, The two records are merged.] # the duplicate stays
