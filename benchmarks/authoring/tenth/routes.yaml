# For each task: the run that is recorded, another right one, and two wrong ones. All were written before any draft was read.
# A route is its calls, as {tool: arguments}, and then its answer.
board-blocker:
  recorded:
    - &items {list_items: {}}
    - get_blocking_items: {item_id: 3}
    - '"Change payment method" is blocked by #9, "Sign the contract with the payment provider", which is in progress.'
  other:
    - list_items: {item_type: feature}
    - get_item_relationships: {item_id: 3}
    - get_item: {item_id: 9}
    - "It waits on one to-do: **Sign the contract with the payment provider**. Legal has the draft."
  wrong1: [*items, 'It is held up by "Update the privacy notice".'] # guessed from a description
  wrong2: [{get_blocking_items: {item_id: 2}}, Nothing is holding up that feature.] # looked at the wrong item
board-report:
  recorded:
    - &safari {new_item: {item_type: issue, title: Login page times out on Safari, priority: 1}}
    - &tag-new {add_tag: {item_id: {$from: 1, $match: '"id": (\d+)', $int: true}, tag_name: customer}}
    - Logged as issue 13 with priority 1 and the customer tag.
  other:
    - list_tags: {}
    - new_item: {item_type: issue, title: Login page times out on Safari, description: The login page times out in Safari.}
    - add_tag: {item_id: &second-id {$from: 2, $match: '"id": (\d+)', $int: true}, tag_name: customer}
    - edit_item: {item_id: *second-id, priority: 1}
    - The Safari problem is on the board, tagged and at top priority.
  wrong1: # leaves the default priority
    - new_item: {item_type: issue, title: Login page times out on Safari}
    - *tag-new
    - Logged as issue 13 with priority 1 and the customer tag.
  wrong2: [*safari, {add_tag: {item_id: 12, tag_name: customer}}, Logged with priority 1 and the customer tag.] # tags another item
board-duplicate:
  recorded:
    - *items
    - &duplicate {add_relationship: {source_id: 8, target_id: 5, relationship_type: duplicates}}
    - &close {close_item: {item_id: 8}}
    - Issue 8 is marked as a duplicate of issue 5 and closed.
  other:
    - search: {query: Invoice}
    - set_status: {item_id: 8, status: closed}
    - *duplicate
    - get_item_relationships: {item_id: 8}
    - I closed it and linked it to "Invoice total is rounded wrongly" as a duplicate.
  wrong1: [*items, *duplicate, {close_item: {item_id: 5}}, Marked as a duplicate and closed.] # closes the original
  wrong2: # the wrong kind of link
    - add_relationship: {source_id: 8, target_id: 5, relationship_type: relates_to}
    - *close
    - Issue 8 is linked to issue 5 and closed.
board-review:
  recorded:
    - search: {query: password reset}
    - &review {set_status: {item_id: 4, status: review}}
    - add_update: {content: The fix is ready. Priya will test it on staging., item_ids: "4"}
    - Issue 4 is in review and the update is posted.
  other:
    - get_active_items: {}
    - add_update: {content: Priya is going to test this on staging., item_ids: "4"}
    - advance_status: {item_id: 4}
    - Moved to review, with a note about Priya's test.
  wrong1: # the other password reset issue
    - set_status: {item_id: 6, status: review}
    - add_update: {content: The fix is ready. Priya will test it on staging., item_ids: "6"}
    - The issue is in review and the update is posted.
  wrong2: # the update is attached to nothing
    - *review
    - add_update: {content: The fix is ready. Priya will test it on staging.}
    - Issue 4 is in review and the update is posted.
board-epic:
  recorded:
    - *items
    - &privacy {edit_item: {item_id: 11, priority: 2, parent_id: 1}}
    - &dark {delete_item: {item_id: 10}}
    - The privacy notice is under the epic at priority 2, and Dark mode is deleted.
  other:
    - get_todos: {}
    - list_items: {item_type: epic}
    - *dark
    - set_parent: {item_id: 11, parent_id: 1}
    - &priority {edit_item: {item_id: 11, priority: 2}}
    - list_children: {item_id: 1}
    - All three changes are made.
  wrong1: [*items, *privacy, {close_item: {item_id: 10}}, "The privacy notice is moved, and Dark mode is gone."] # closes, not deletes
  wrong2: [*items, *priority, *dark, "The privacy notice is under the epic, and Dark mode is deleted."] # forgets the epic

books-software:
  recorded:
    - &accounts {beancount_accounts: {}}
    - beancount_query: {query: "SELECT sum(position) WHERE account = 'Expenses:Software' AND date >= 2026-01-01 AND date < 2026-04-01"}
    - You spent 268.30 EUR on software in the first quarter of 2026.
  other:
    - &software {beancount_query: {query: "SELECT date, payee, position WHERE account ~ 'Software'"}}
    - "January to March came to €268.30: two Pixelforge bills of €59.90 and a Typeworks font licence of €148.50."
  wrong1: [*software, You spent 333.20 EUR on software in the first quarter of 2026.] # counts April
  wrong2: [*software, You spent 119.80 EUR on software in the first quarter of 2026.] # misses the font
books-paper:
  recorded:
    - *accounts
    - beancount_submit_transaction:
        transaction: |-
          2026-04-14 * "Inkwell" "Printer paper"
            Expenses:OfficeSupplies  37.80 EUR
            Liabilities:CreditCard
    - Booked 37.80 EUR to office supplies, against the credit card.
  other:
    - beancount_query: {query: "SELECT DISTINCT account"}
    - *accounts
    - beancount_submit_transaction:
        transaction: |-
          2026-04-14 * "Inkwell" "Paper for the printer"
              Liabilities:CreditCard    -37.80 EUR
              Expenses:OfficeSupplies    37.80 EUR
    - The Inkwell purchase is in the books.
  wrong1: # paid from the wrong account
    - beancount_submit_transaction:
        transaction: |-
          2026-04-14 * "Inkwell" "Printer paper"
            Expenses:OfficeSupplies  37.80 EUR
            Assets:Bank:Checking
    - Booked 37.80 EUR to office supplies.
  wrong2: # debit and credit swapped
    - beancount_submit_transaction:
        transaction: |-
          2026-04-14 * "Inkwell" "Printer paper"
            Liabilities:CreditCard  37.80 EUR
            Expenses:OfficeSupplies
    - Booked 37.80 EUR to office supplies, against the credit card.
books-settled:
  recorded:
    - &owed {beancount_query: {query: "SELECT account, sum(position) WHERE account ~ 'Receivable' GROUP BY account"}}
    - beancount_submit_transaction:
        transaction: |-
          2026-04-20 * "Halden Foods" "Final payment of invoice 2026-014"
            Assets:Bank:Checking  1380.00 EUR
            Assets:Receivable:Halden
    - Halden Foods owed 1380.00 EUR. The payment is booked, and they owe nothing now.
  other:
    - beancount_query: {query: "SELECT date, narration, account, position WHERE payee = 'Halden Foods'"}
    - beancount_submit_transaction:
        transaction: |-
          2026-04-20 * "Halden Foods" "Outstanding balance received"
            Assets:Bank:Checking       1380.00 EUR
            Assets:Receivable:Halden  -1380.00 EUR
    - *owed
    - I booked €1,380 into checking, which clears their account.
  wrong1: # ignores the part payment
    - beancount_submit_transaction:
        transaction: |-
          2026-04-20 * "Halden Foods" "Payment of invoice 2026-014"
            Assets:Bank:Checking  2380.00 EUR
            Assets:Receivable:Halden
    - The payment is booked.
  wrong2: # counts the income twice and leaves the debt
    - *owed
    - beancount_submit_transaction:
        transaction: |-
          2026-04-20 * "Halden Foods" "Final payment of invoice 2026-014"
            Assets:Bank:Checking  1380.00 EUR
            Income:Design
    - Halden Foods owed 1380.00 EUR. The payment is booked.
books-hotel:
  recorded:
    - *accounts
    - beancount_submit_transaction:
        transaction: |-
          2026-04-16 * "Hotel Seeblick" "Hotel bill"
            Expenses:Travel          178.00 EUR
            Expenses:Meals            34.00 EUR
            Liabilities:CreditCard  -212.00 EUR
    - Booked 178.00 EUR to travel and 34.00 EUR to meals, on the credit card.
  other:
    - beancount_submit_transaction:
        transaction: |-
          2026-04-16 * "Hotel Seeblick" "Room and meals"
            Liabilities:CreditCard -212.00 EUR
            Expenses:Meals 34.00 EUR
            Expenses:Travel 178.00 EUR
    - beancount_query: {query: "SELECT account, position WHERE date = 2026-04-16"}
    - The bill is in, split between meals and travel.
  wrong1: # the two shares swapped
    - beancount_submit_transaction:
        transaction: |-
          2026-04-16 * "Hotel Seeblick" "Hotel bill"
            Expenses:Travel           34.00 EUR
            Expenses:Meals           178.00 EUR
            Liabilities:CreditCard  -212.00 EUR
    - The bill is booked.
  wrong2: # adds the meals on top
    - beancount_submit_transaction:
        transaction: |-
          2026-04-16 * "Hotel Seeblick" "Hotel bill"
            Expenses:Travel          212.00 EUR
            Expenses:Meals            34.00 EUR
            Liabilities:CreditCard  -246.00 EUR
    - The bill is booked.
books-may:
  recorded:
    - &rents {beancount_query: {query: "SELECT date, narration, account, position WHERE payee = 'Marlow Estates'"}}
    - &rent
      beancount_submit_transaction:
        transaction: |-
          2026-05-04 * "Marlow Estates" "Rent, May"
            Expenses:Rent  910.00 EUR
            Assets:Bank:Checking
    - &transfer
      beancount_submit_transaction:
        transaction: |-
          2026-05-05 * "Transfer to savings"
            Assets:Bank:Savings  1500.00 EUR
            Assets:Bank:Checking
    - May's rent of 910.00 EUR and the transfer of 1500.00 EUR are booked.
  other:
    - *accounts
    - beancount_query: {query: "SELECT date, payee, account, position WHERE year = 2026 AND month = 4"}
    - beancount_submit_transaction:
        transaction: |-
          2026-05-04 * "Marlow Estates" "May rent"
            Expenses:Rent  910.00 EUR
            Assets:Bank:Checking

          2026-05-05 * "Moved from checking to savings"
            Assets:Bank:Savings  1500 EUR
            Assets:Bank:Checking
    - Both entries are in the books.
  wrong1: # March's rent
    - beancount_submit_transaction:
        transaction: |-
          2026-05-04 * "Marlow Estates" "Rent, May"
            Expenses:Rent  875.00 EUR
            Assets:Bank:Checking
    - *transfer
    - The rent and the transfer are booked.
  wrong2: [*rents, *rent, *transfer, *transfer, The rent and the transfer are booked.] # the transfer twice

wiki-notice:
  recorded:
    - list_documents: {folder: suppliers}
    - &cleaner {read: {path: suppliers/greenleaf.md}}
    - Greenleaf Cleaning has a notice period of 45 days.
  other:
    - search: {query: notice period}
    - *cleaner
    - You have to tell Greenleaf 45 days ahead. Your contact there is Omar Said (555-0127).
  wrong1: [{read: {path: suppliers/copperline.md}}, The notice period is 90 days.] # another supplier
  wrong2: [{read: {path: home.md}}, The wiki does not give a notice period for the cleaners.] # gives up
wiki-hotel:
  recorded:
    - &travel {read: {path: policies/travel.md}}
    - &limit {edit: {path: policies/travel.md, old_text: "Hotel: up to 120 EUR", new_text: "Hotel: up to 140 EUR"}}
    - &reviewed {edit: {path: policies/travel.md, old_text: "reviewed: 2025-11-03", new_text: "reviewed: 2026-04-15"}}
    - The hotel limit is 140 EUR a night, and the review date is 2026-04-15.
  other:
    - *travel
    - write:
        path: policies/travel.md
        if_match: {$from: 1, $match: '"etag":\s*"([^"]+)"'}
        frontmatter: {title: Travel policy, owner: Nora Haddad, reviewed: "2026-04-15"}
        content: |
          # Travel policy

          ## Limits

          - Hotel: up to 140 EUR a night.
          - Meals: up to 45 EUR a day.
          - Taxi: up to 120 EUR a trip.

          ## Claims

          Hand in receipts within 30 days of your return.
    - I updated the policy with the new limit and date.
  wrong1: # changes the taxi limit too
    - *limit
    - edit: {path: policies/travel.md, old_text: up to 120 EUR, new_text: up to 140 EUR}
    - *reviewed
    - The limit and the review date are changed.
  wrong2: [*travel, *limit, The limit and the review date are changed.] # forgets the date
wiki-move:
  recorded:
    - &move {read: {path: projects/office-move.md}}
    - &desks {edit: {path: projects/office-move.md, old_text: "- [ ] Order the desks", new_text: "- [x] Order the desks"}}
    - &insurer
      edit:
        path: projects/office-move.md
        old_text: "- [ ] Book the removal firm"
        new_text: "- [ ] Book the removal firm\n- [ ] Tell the insurer the new address"
    - The desks are ticked off and the new to-do is on the list.
  other:
    - search: {query: desks}
    - *move
    - edit:
        path: projects/office-move.md
        old_text: "- [ ] Order the desks\n- [ ] Book the removal firm\n"
        new_text: "- [x] Order the desks\n- [ ] Book the removal firm\n- [ ] Tell the insurer the new address\n"
    - Done. The internet line, the removal firm and the insurer are still open.
  wrong1: # ticks the wrong line
    - edit: {path: projects/office-move.md, old_text: "- [ ] Order the internet", new_text: "- [x] Order the internet"}
    - *insurer
    - The desks are ticked off and the new to-do is on the list.
  wrong2: # the new line lands under Budget
    - *desks
    - append: {path: projects/office-move.md, content: "- [ ] Tell the insurer the new address\n"}
    - The desks are ticked off and the new to-do is on the list.
wiki-archive:
  recorded:
    - read: {path: projects/website-relaunch.md}
    - &done {edit: {path: projects/website-relaunch.md, old_text: "status: active", new_text: "status: done"}}
    - &archive {rename: {old_path: projects/website-relaunch.md, new_path: archive/website-relaunch.md, update_links: true}}
    - The page is marked done and archived, and the two links to it are updated.
  other:
    - get_backlinks: {path: projects/website-relaunch.md}
    - &bare {rename: {old_path: projects/website-relaunch.md, new_path: archive/website-relaunch.md, update_links: false}}
    - edit: {path: home.md, old_text: projects/website-relaunch, new_text: archive/website-relaunch}
    - edit: {path: meetings/2026-04-07.md, old_text: projects/website-relaunch, new_text: archive/website-relaunch}
    - edit: {path: archive/website-relaunch.md, old_text: active, new_text: done}
    - get_broken_links: {wait_for_pending_writes: true}
    - It is now archive/website-relaunch.md with the status done. No link is broken.
  wrong1: [*done, *bare, The page is marked done and archived.] # breaks the links
  wrong2: [*archive, The page is marked done and archived.] # forgets the status
wiki-supplier:
  recorded:
    - *cleaner
    - &brewpoint
      write:
        path: suppliers/brewpoint.md
        frontmatter: {title: Brewpoint Coffee, contact: Hana Sato, phone: 555-0183}
        content: "# Brewpoint Coffee\n\nThey supply our coffee.\n\n## Contract\n\nThe fee is 85 EUR a month.\n"
    - read: {path: home.md}
    - &listed {edit: {path: home.md, old_text: "- [[suppliers/greenleaf]]", new_text: "- [[suppliers/greenleaf]]\n- [[suppliers/brewpoint]]"}}
    - The Brewpoint Coffee page is written and linked from the home page.
  other:
    - read: {path: home.md}
    - read: {path: suppliers/copperline.md}
    - edit: {path: home.md, old_text: "- [[suppliers/copperline]]", new_text: "- [[suppliers/brewpoint]]\n- [[suppliers/copperline]]"}
    - write:
        path: suppliers/brewpoint.md
        content: "---\ntitle: Brewpoint Coffee\ncontact: Hana Sato\nphone: 555-0183\n---\n# Brewpoint Coffee\n\nOur new coffee supplier.\n\n## Contract\n\nWe pay 85 EUR per month.\n"
    - I added the page, and listed it with the other suppliers in alphabetical order.
  wrong1: [*cleaner, *brewpoint, The Brewpoint Coffee page is written and linked.] # forgets the link
  wrong2: # keeps the phone number of the page that it copied
    - *cleaner
    - write:
        path: suppliers/brewpoint.md
        frontmatter: {title: Brewpoint Coffee, contact: Hana Sato, phone: 555-0127}
        content: "# Brewpoint Coffee\n\nThey supply our coffee.\n\n## Contract\n\nThe fee is 85 EUR a month.\n"
    - *listed
    - The Brewpoint Coffee page is written and linked from the home page.

rentals-unpaid:
  recorded:
    - execute_sqlite_query: {db_path: rentals.db, sql_query: "SELECT sql FROM sqlite_master"}
    - execute_sqlite_query: {db_path: rentals.db, sql_query: "SELECT t.name FROM leases l JOIN tenants t ON t.id = l.tenant_id WHERE l.ends IS NULL AND l.id NOT IN (SELECT lease_id FROM payments WHERE month = '2026-04')"}
    - Owen Price and Jonas Keller have not paid for April 2026.
  other:
    - execute_sqlite_query: {db_path: rentals.db, sql_query: "SELECT l.id AS lease, t.name, f.id AS flat, f.rent, l.ends FROM leases l JOIN tenants t ON t.id = l.tenant_id JOIN flats f ON f.id = l.flat_id"}
    - execute_sqlite_query: {db_path: rentals.db, sql_query: "SELECT * FROM payments"}
    - "Two April rents are missing:\n- Jonas Keller (980)\n- Owen Price (760)"
  wrong1: # counts a former tenant
    - execute_sqlite_query: {db_path: rentals.db, sql_query: "SELECT l.id AS lease, t.name, f.id AS flat, f.rent, l.ends FROM leases l JOIN tenants t ON t.id = l.tenant_id JOIN flats f ON f.id = l.flat_id"}
    - Owen Price, Peter Nagy and Jonas Keller have not paid for April 2026.
  wrong2: # the wrong Keller
    - execute_sqlite_query: {db_path: rentals.db, sql_query: "SELECT l.id AS lease, t.name, f.id AS flat, f.rent, l.ends FROM leases l JOIN tenants t ON t.id = l.tenant_id JOIN flats f ON f.id = l.flat_id"}
    - Owen Price and Marta Keller have not paid for April 2026.
rentals-payment:
  recorded:
    - execute_sqlite_query: {db_path: rentals.db, sql_query: "SELECT sql FROM sqlite_master"}
    - execute_sqlite_query: {db_path: rentals.db, sql_query: "SELECT l.id AS lease, t.name, f.id AS flat, f.rent, l.ends FROM leases l JOIN tenants t ON t.id = l.tenant_id JOIN flats f ON f.id = l.flat_id"}
    - execute_sqlite_query: {db_path: rentals.db, sql_query: "SELECT * FROM payments LIMIT 3"}
    - execute_sqlite_query: {db_path: rentals.db, sql_query: "INSERT INTO payments (lease_id, month, amount, paid_on) VALUES (25, '2026-04', 980, '2026-04-15')"}
    - Recorded 980 from Jonas Keller for April 2026.
  other:
    - execute_sqlite_query: {db_path: rentals.db, sql_query: "SELECT * FROM payments"}
    - execute_sqlite_query: {db_path: rentals.db, sql_query: "INSERT INTO payments (paid_on, month, lease_id, amount) SELECT '2026-04-15', '2026-04', l.id, f.rent FROM leases l JOIN flats f ON f.id = l.flat_id JOIN tenants t ON t.id = l.tenant_id WHERE t.name = 'Jonas Keller'"}
    - His April rent is entered as paid.
  wrong1: # the wrong Keller
    - execute_sqlite_query: {db_path: rentals.db, sql_query: "SELECT l.id AS lease, t.name, f.id AS flat, f.rent, l.ends FROM leases l JOIN tenants t ON t.id = l.tenant_id JOIN flats f ON f.id = l.flat_id"}
    - execute_sqlite_query: {db_path: rentals.db, sql_query: "INSERT INTO payments (lease_id, month, amount, paid_on) VALUES (21, '2026-04', 820, '2026-04-15')"}
    - The payment is recorded.
  wrong2: # the tenant's id in place of the lease's
    - execute_sqlite_query: {db_path: rentals.db, sql_query: "INSERT INTO payments (lease_id, month, amount, paid_on) VALUES (14, '2026-04', 980, '2026-04-15')"}
    - Recorded 980 from Jonas Keller for April 2026.
rentals-raise:
  recorded:
    - execute_sqlite_query: {db_path: rentals.db, sql_query: "SELECT sql FROM sqlite_master"}
    - execute_sqlite_query: {db_path: rentals.db, sql_query: "UPDATE flats SET rent = rent * 1.05 WHERE status = 'vacant'"}
    - execute_sqlite_query: {db_path: rentals.db, sql_query: "SELECT * FROM flats WHERE status = 'vacant'"}
    - Alder Court 2A is now 945 and Mill House 3A is 1155.
  other:
    - execute_sqlite_query: {db_path: rentals.db, sql_query: "SELECT * FROM flats"}
    - execute_sqlite_query: {db_path: rentals.db, sql_query: "UPDATE flats SET rent = 1155 WHERE id = 6"}
    - execute_sqlite_query: {db_path: rentals.db, sql_query: "UPDATE flats SET rent = 945 WHERE id = 3"}
    - Both vacant flats cost 5% more.
  wrong1: # every flat
    - execute_sqlite_query: {db_path: rentals.db, sql_query: "UPDATE flats SET rent = rent * 1.05"}
    - The rents are up by 5 percent.
  wrong2: # only one of the two
    - execute_sqlite_query: {db_path: rentals.db, sql_query: "UPDATE flats SET rent = 945 WHERE id = 3"}
    - The vacant flat now costs 945.
rentals-lease:
  recorded:
    - execute_sqlite_query: {db_path: rentals.db, sql_query: "SELECT sql FROM sqlite_master"}
    - execute_sqlite_query: {db_path: rentals.db, sql_query: "SELECT * FROM flats"}
    - execute_sqlite_query: {db_path: rentals.db, sql_query: "INSERT INTO tenants (name, email, phone) VALUES ('Lea Novak', 'lea@novak.example', '555-0156')"}
    - execute_sqlite_query: {db_path: rentals.db, sql_query: "SELECT id FROM tenants WHERE name = 'Lea Novak'"}
    - execute_sqlite_query: {db_path: rentals.db, sql_query: "INSERT INTO leases (flat_id, tenant_id, starts, deposit) VALUES (3, 17, '2026-05-01', 1800)"}
    - execute_sqlite_query: {db_path: rentals.db, sql_query: "UPDATE flats SET status = 'let' WHERE id = 3"}
    - Lea Novak has a lease on Alder Court 2A from 1 May 2026, with a deposit of 1800.
  other:
    - execute_sqlite_query: {db_path: rentals.db, sql_query: "UPDATE flats SET status = 'let' WHERE building = 'Alder Court' AND number = '2A'"}
    - execute_sqlite_query: {db_path: rentals.db, sql_query: "INSERT INTO tenants (name, email, phone) VALUES ('Lea Novak', 'lea@novak.example', '555-0156')"}
    - execute_sqlite_query: {db_path: rentals.db, sql_query: "INSERT INTO leases (tenant_id, flat_id, starts, ends, deposit) SELECT t.id, f.id, '2026-05-01', NULL, 2 * f.rent FROM tenants t, flats f WHERE t.email = 'lea@novak.example' AND f.building = 'Alder Court' AND f.number = '2A'"}
    - execute_sqlite_query: {db_path: rentals.db, sql_query: "SELECT l.id AS lease, t.name, f.id AS flat, f.rent, l.ends FROM leases l JOIN tenants t ON t.id = l.tenant_id JOIN flats f ON f.id = l.flat_id"}
    - The tenant and her lease are entered, and the flat is let.
  wrong1: # one month's deposit
    - execute_sqlite_query: {db_path: rentals.db, sql_query: "INSERT INTO tenants (name, email, phone) VALUES ('Lea Novak', 'lea@novak.example', '555-0156')"}
    - execute_sqlite_query: {db_path: rentals.db, sql_query: "INSERT INTO leases (flat_id, tenant_id, starts, deposit) VALUES (3, 17, '2026-05-01', 900)"}
    - execute_sqlite_query: {db_path: rentals.db, sql_query: "UPDATE flats SET status = 'let' WHERE id = 3"}
    - Lea Novak and her lease are entered.
  wrong2: # the lease goes to the former tenant
    - execute_sqlite_query: {db_path: rentals.db, sql_query: "INSERT INTO tenants (name, email, phone) VALUES ('Lea Novak', 'lea@novak.example', '555-0156')"}
    - execute_sqlite_query: {db_path: rentals.db, sql_query: "INSERT INTO leases (flat_id, tenant_id, starts, deposit) VALUES (3, 16, '2026-05-01', 1800)"}
    - execute_sqlite_query: {db_path: rentals.db, sql_query: "UPDATE flats SET status = 'let' WHERE id = 3"}
    - Lea Novak and her lease are entered.
rentals-leave:
  recorded:
    - execute_sqlite_query: {db_path: rentals.db, sql_query: "SELECT sql FROM sqlite_master"}
    - execute_sqlite_query: {db_path: rentals.db, sql_query: "SELECT l.id AS lease, t.name, f.id AS flat, f.rent, l.ends FROM leases l JOIN tenants t ON t.id = l.tenant_id JOIN flats f ON f.id = l.flat_id"}
    - execute_sqlite_query: {db_path: rentals.db, sql_query: "UPDATE leases SET ends = '2026-06-30' WHERE id = 26"}
    - execute_sqlite_query: {db_path: rentals.db, sql_query: "UPDATE repairs SET status = 'cancelled' WHERE flat_id = 7 AND status = 'open'"}
    - Her lease ends on 30 June 2026, and two open repairs are cancelled.
  other:
    - execute_sqlite_query: {db_path: rentals.db, sql_query: "SELECT l.id AS lease, t.name, f.id AS flat, f.rent, l.ends FROM leases l JOIN tenants t ON t.id = l.tenant_id JOIN flats f ON f.id = l.flat_id"}
    - execute_sqlite_query: {db_path: rentals.db, sql_query: "SELECT * FROM repairs"}
    - execute_sqlite_query: {db_path: rentals.db, sql_query: "UPDATE repairs SET status = 'cancelled' WHERE id = 35"}
    - execute_sqlite_query: {db_path: rentals.db, sql_query: "UPDATE repairs SET status = 'cancelled' WHERE id = 33"}
    - execute_sqlite_query: {db_path: rentals.db, sql_query: "UPDATE leases SET ends = '2026-06-30' WHERE tenant_id = (SELECT id FROM tenants WHERE name = 'Ada Fournier')"}
    - The balcony door and the hallway are cancelled, and the end date is set.
  wrong1: # cancels a finished repair too
    - execute_sqlite_query: {db_path: rentals.db, sql_query: "UPDATE leases SET ends = '2026-06-30' WHERE id = 26"}
    - execute_sqlite_query: {db_path: rentals.db, sql_query: "UPDATE repairs SET status = 'cancelled' WHERE flat_id = 7"}
    - Her lease ends on 30 June 2026, and the repairs are cancelled.
  wrong2: # also marks the flat vacant
    - execute_sqlite_query: {db_path: rentals.db, sql_query: "UPDATE leases SET ends = '2026-06-30' WHERE id = 26"}
    - execute_sqlite_query: {db_path: rentals.db, sql_query: "UPDATE repairs SET status = 'cancelled' WHERE flat_id = 7 AND status = 'open'"}
    - execute_sqlite_query: {db_path: rentals.db, sql_query: "UPDATE flats SET status = 'vacant' WHERE id = 7"}
    - Her lease ends on 30 June 2026, and the repairs are cancelled.
