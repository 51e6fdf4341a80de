# For each task: the run that is recorded, another right one, and two wrong ones. All were written before any draft was read.
# A route is its calls, as {tool: arguments}, and then its answer.
rentals-arrears:
  recorded:
    - search_objects:
        object_type: table
        detail_level: full
    - execute_sql:
        sql: SELECT sum(c.amount) AS unpaid FROM charges c JOIN leases l ON l.id = c.lease_id JOIN units u ON u.id = l.unit_id WHERE u.building = 'Birch House' AND c.paid_on IS NULL
    - Unpaid rent at Birch House comes to 3640.
  other:
    - execute_sql:
        sql: SELECT c.id, t.name, u.building, c.month, c.amount, c.paid_on FROM charges c JOIN leases l ON l.id = c.lease_id JOIN tenants t ON t.id = l.tenant_id JOIN units u ON u.id = l.unit_id
    - Daniela Reis owes 2,850.00 and Henrik Solberg 790.00, so Birch House is 3,640.00 behind in total.
  wrong1:
    - execute_sql:
        sql: SELECT c.id, t.name, u.building, c.month, c.amount, c.paid_on FROM charges c JOIN leases l ON l.id = c.lease_id JOIN tenants t ON t.id = l.tenant_id JOIN units u ON u.id = l.unit_id
    - Unpaid rent at Birch House comes to 5840.
  wrong2:
    - execute_sql:
        sql: SELECT c.id, t.name, u.building, c.month, c.amount, c.paid_on FROM charges c JOIN leases l ON l.id = c.lease_id JOIN tenants t ON t.id = l.tenant_id JOIN units u ON u.id = l.unit_id
    - Unpaid rent at Birch House comes to 2215.
rentals-payment:
  recorded:
    - search_objects:
        object_type: table
        detail_level: full
    - execute_sql:
        sql: SELECT c.id, t.name, u.building, c.month, c.amount, c.paid_on FROM charges c JOIN leases l ON l.id = c.lease_id JOIN tenants t ON t.id = l.tenant_id JOIN units u ON u.id = l.unit_id
    - execute_sql:
        sql: UPDATE charges SET paid_on = '2026-11-09' WHERE id = 32
    - Daniel Reyes's October rent is marked as paid on 2026-11-09.
  other:
    - execute_sql:
        sql: SELECT * FROM charges
    - execute_sql:
        sql: UPDATE charges SET paid_on = date('2026-11-09') WHERE month = '2026-10' AND lease_id IN (SELECT l.id FROM leases l JOIN tenants t ON t.id = l.tenant_id WHERE t.name = 'Daniel Reyes')
    - execute_sql:
        sql: SELECT c.id, t.name, u.building, c.month, c.amount, c.paid_on FROM charges c JOIN leases l ON l.id = c.lease_id JOIN tenants t ON t.id = l.tenant_id JOIN units u ON u.id = l.unit_id
    - Recorded. He still owes November.
  wrong1:
    - execute_sql:
        sql: SELECT c.id, t.name, u.building, c.month, c.amount, c.paid_on FROM charges c JOIN leases l ON l.id = c.lease_id JOIN tenants t ON t.id = l.tenant_id JOIN units u ON u.id = l.unit_id
    - execute_sql:
        sql: UPDATE charges SET paid_on = '2026-11-09' WHERE id = 33
    - Daniel Reyes's October rent is marked as paid on 2026-11-09.
  wrong2:
    - execute_sql:
        sql: SELECT c.id, t.name, u.building, c.month, c.amount, c.paid_on FROM charges c JOIN leases l ON l.id = c.lease_id JOIN tenants t ON t.id = l.tenant_id JOIN units u ON u.id = l.unit_id
    - execute_sql:
        sql: UPDATE charges SET paid_on = '2026-11-09' WHERE lease_id = 23 AND paid_on IS NULL
    - Daniel Reyes's October rent is marked as paid on 2026-11-09.
rentals-lease:
  recorded:
    - search_objects:
        object_type: table
        detail_level: full
    - execute_sql:
        sql: SELECT * FROM units
    - execute_sql:
        sql: INSERT INTO tenants (name, email, phone) VALUES ('Priya Nair', 'priya@nair.example', '555-0166') RETURNING id
    - execute_sql:
        sql: SELECT * FROM tenants
    - execute_sql:
        sql: INSERT INTO leases (unit_id, tenant_id, starts_on, monthly_rent) VALUES (6, 16, '2027-02-01', 1180)
    - execute_sql:
        sql: UPDATE units SET status = 'let' WHERE id = 6
    - Priya Nair has a lease on B3 from 2027-02-01 at 1180 a month, and the unit is let.
  other:
    - search_objects:
        object_type: table
        detail_level: full
    - execute_sql:
        sql: UPDATE units SET status = 'let' WHERE label = 'B3'; INSERT INTO tenants (phone, email, name) VALUES ('555-0166', 'priya@nair.example', 'Priya Nair'); INSERT INTO leases (tenant_id, unit_id, monthly_rent, starts_on, ends_on) SELECT t.id, u.id, 1180.00, '2027-02-01', NULL FROM tenants t, units u WHERE t.name = 'Priya Nair' AND u.label = 'B3'
    - execute_sql:
        sql: SELECT * FROM leases
    - The new tenant and her lease are in, and B3 is no longer vacant.
  wrong1:
    - execute_sql:
        sql: SELECT * FROM units
    - execute_sql:
        sql: INSERT INTO tenants (name, email, phone) VALUES ('Priya Nair', 'priya@nair.example', '555-0166') RETURNING id
    - execute_sql:
        sql: INSERT INTO leases (unit_id, tenant_id, starts_on, monthly_rent) VALUES (6, 16, '2027-02-01', 1180)
    - Priya Nair has a lease on B3 from 2027-02-01 at 1180 a month, and the unit is let.
  wrong2:
    - execute_sql:
        sql: SELECT * FROM units
    - execute_sql:
        sql: INSERT INTO tenants (name, email, phone) VALUES ('Priya Nair', 'priya@nair.example', '555-0166') RETURNING id
    - execute_sql:
        sql: INSERT INTO leases (unit_id, tenant_id, starts_on, monthly_rent) VALUES (6, 15, '2027-02-01', 1180)
    - execute_sql:
        sql: UPDATE units SET status = 'let' WHERE id = 6
    - Priya Nair has a lease on B3 from 2027-02-01 at 1180 a month, and the unit is let.
rentals-repairs:
  recorded:
    - search_objects:
        object_type: table
        detail_level: full
    - execute_sql:
        sql: SELECT r.*, u.label FROM repairs r JOIN units u ON u.id = r.unit_id
    - execute_sql:
        sql: UPDATE repairs SET status = 'done', cost = 240 WHERE id = 42
    - execute_sql:
        sql: UPDATE repairs SET contractor = 'Tapwise' WHERE contractor = 'Flow Plumbing' AND status = 'open'
    - The boiler repair is done at 240, and the other open job went to Tapwise.
  other:
    - execute_sql:
        sql: SELECT * FROM repairs WHERE status = 'open'
    - execute_sql:
        sql: SELECT * FROM units
    - execute_sql:
        sql: UPDATE repairs SET contractor = 'Tapwise' WHERE id = 44
    - execute_sql:
        sql: UPDATE repairs SET cost = 240.0 WHERE id = 42
    - execute_sql:
        sql: UPDATE repairs SET status = 'done' WHERE id = 42
    - Tapwise now has the shower in A1, and B1's boiler job is closed.
  wrong1:
    - execute_sql:
        sql: SELECT r.*, u.label FROM repairs r JOIN units u ON u.id = r.unit_id
    - execute_sql:
        sql: UPDATE repairs SET contractor = 'Tapwise' WHERE contractor = 'Flow Plumbing' AND status = 'open'
    - execute_sql:
        sql: UPDATE repairs SET status = 'done', cost = 240 WHERE id = 42
    - The boiler repair is done at 240, and the other open job went to Tapwise.
  wrong2:
    - execute_sql:
        sql: SELECT r.*, u.label FROM repairs r JOIN units u ON u.id = r.unit_id
    - execute_sql:
        sql: UPDATE repairs SET status = 'done' WHERE id = 42
    - execute_sql:
        sql: UPDATE repairs SET contractor = 'Tapwise' WHERE id = 44
    - The boiler repair is done at 240, and the other open job went to Tapwise.
rentals-increase:
  recorded:
    - search_objects:
        object_type: table
        detail_level: full
    - execute_sql:
        sql: SELECT l.*, u.building FROM leases l JOIN units u ON u.id = l.unit_id
    - execute_sql:
        sql: UPDATE leases SET monthly_rent = round(monthly_rent * 1.04, 2) WHERE ends_on IS NULL AND unit_id IN (SELECT id FROM units WHERE building = 'Alder Court')
    - The rents are now 884 for A1 and 1144 for A2.
  other:
    - execute_sql:
        sql: SELECT * FROM units
    - execute_sql:
        sql: SELECT * FROM leases
    - execute_sql:
        sql: UPDATE leases SET monthly_rent = 1144 WHERE id = 23
    - execute_sql:
        sql: UPDATE leases SET monthly_rent = 884 WHERE id = 22
    - 'Two leases went up by 4%: Maya Okafor pays 884 and Daniel Reyes 1,144.'
  wrong1:
    - execute_sql:
        sql: SELECT l.*, u.building FROM leases l JOIN units u ON u.id = l.unit_id
    - execute_sql:
        sql: UPDATE leases SET monthly_rent = round(monthly_rent * 1.04, 2) WHERE unit_id IN (1, 2, 3)
    - The rents are now 884 for A1 and 1144 for A2.
  wrong2:
    - execute_sql:
        sql: SELECT l.*, u.building FROM leases l JOIN units u ON u.id = l.unit_id
    - execute_sql:
        sql: UPDATE leases SET monthly_rent = 884 WHERE id = 22
    - The rent at Alder Court is now 884.
invoices-owed:
  recorded:
    - get_outstanding: {}
    - Kestrel Cycles owes $1,935.00.
  other:
    - list_invoices:
        status: overdue
    - list_invoices:
        status: sent
    - Two are unpaid, INV-0002 (660 USD) and INV-0005 (1275 USD), which makes 1935 USD.
  wrong1:
    - list_invoices: {}
    - Kestrel Cycles owes $2,835.00.
  wrong2:
    - list_invoices:
        status: sent
    - Kestrel Cycles owes $1,275.00.
invoices-transfer:
  recorded:
    - get_outstanding: {}
    - mark_paid:
        invoice_id: 6
    - INV-0006 is marked as paid.
  other:
    - list_invoices: {}
    - mark_paid:
        invoice_id: 6
    - get_revenue_summary: {}
    - Harbor Dental's $450 invoice is settled. Their $780 one is still open.
  wrong1:
    - get_outstanding: {}
    - mark_paid:
        invoice_id: 4
    - INV-0004 is marked as paid.
  wrong2:
    - get_outstanding: {}
    - mark_paid:
        invoice_id: 3
    - mark_paid:
        invoice_id: 6
    - Harbor Dental's invoices are marked as paid.
invoices-overdue:
  recorded:
    - get_outstanding: {}
    - mark_paid:
        invoice_id: 2
    - mark_paid:
        invoice_id: 3
    - INV-0002 and INV-0003 are marked as paid.
  other:
    - list_invoices: {}
    - mark_paid:
        invoice_id: 3
    - mark_paid:
        invoice_id: 2
    - list_invoices:
        status: overdue
    - Both are paid now, $1,440 in all.
  wrong1:
    - list_invoices:
        status: overdue
    - mark_paid:
        invoice_id: 3
    - The overdue invoice is marked as paid.
  wrong2:
    - get_outstanding: {}
    - mark_paid:
        invoice_id: 2
    - mark_paid:
        invoice_id: 3
    - mark_paid:
        invoice_id: 4
    - mark_paid:
        invoice_id: 5
    - mark_paid:
        invoice_id: 6
    - All the overdue invoices are marked as paid.
invoices-new:
  recorded:
    - create_invoice:
        client_name: Moss Architects
        client_email: finance@moss.example
        items:
          - description: Logo design
            qty: 1
            rate: 1200
          - description: Business cards
            qty: 4
            rate: 45
        due_date: '2027-03-15'
        currency: EUR
        tax_rate: 19
    - INV-0008 is drafted for Moss Architects.
  other:
    - list_invoices: {}
    - create_invoice:
        client_name: Moss Architects
        client_email: finance@moss.example
        items:
          - description: Business cards
            qty: 4
            rate: 45.0
          - description: Logo design
            qty: 1
            rate: 1200.0
        due_date: '2027-03-15'
        currency: EUR
        tax_rate: 19.0
        send_immediately: false
        late_fee_percent: 0
    - list_invoices:
        status: draft
    - The draft comes to €1,642.20 with tax, and has not been sent.
  wrong1:
    - create_invoice:
        client_name: Moss Architects
        client_email: finance@moss.example
        items:
          - description: Logo design
            qty: 1
            rate: 1200
          - description: Business cards
            qty: 4
            rate: 45
        due_date: '2027-03-15'
        tax_rate: 19
    - INV-0008 is drafted for Moss Architects.
  wrong2:
    - create_invoice:
        client_name: Moss Architects
        client_email: finance@moss.example
        items:
          - description: Logo design
            qty: 1
            rate: 1200
          - description: Business cards
            qty: 4
            rate: 45
        due_date: '2027-03-15'
        currency: EUR
        tax_rate: 0.19
    - INV-0008 is drafted for Moss Architects.
invoices-followup:
  recorded:
    - get_outstanding: {}
    - mark_paid:
        invoice_id: 4
    - create_invoice:
        client_name: Harbour Deli
        client_email: owner@harbourdeli.example
        items:
          - description: Menu updates
            qty: 6
            rate: 70
        due_date: '2027-01-31'
    - INV-0004 is paid, and INV-0008 is drafted for 6 hours of menu updates.
  other:
    - list_invoices: {}
    - create_invoice:
        client_name: Harbour Deli
        client_email: owner@harbourdeli.example
        items:
          - description: Menu updates (hours)
            qty: 6
            rate: 70
        due_date: '2027-01-31'
        currency: USD
        tax_rate: 0
    - mark_paid:
        invoice_id: 4
    - I drafted a $420 invoice and recorded their $450 payment.
  wrong1:
    - get_outstanding: {}
    - create_invoice:
        client_name: Harbour Deli
        client_email: owner@harbourdeli.example
        items:
          - description: Menu updates
            qty: 6
            rate: 70
        due_date: '2027-01-31'
    - INV-0004 is paid, and INV-0008 is drafted for 6 hours of menu updates.
  wrong2:
    - get_outstanding: {}
    - mark_paid:
        invoice_id: 4
    - create_invoice:
        client_name: Harbour Deli
        client_email: owner@harbourdeli.example
        items:
          - description: Menu updates
            qty: 6
            rate: 70
        due_date: '2027-01-31'
        send_immediately: true
    - INV-0004 is paid, and INV-0008 is drafted for 6 hours of menu updates.
plan-blocked:
  recorded:
    - list_tasks:
        status: all
    - Pack the archive is waiting for an unfinished task.
  other:
    - list_tasks:
        status: pending
    - get_task_detail:
        taskId: 5de8f614-a29b-4d07-8c35-71f4b0a9d644
    - get_task_detail:
        taskId: c2905b7d-e64a-4813-b7f0-9d3a6c15e833
    - '"Pack the archive" cannot start, because it depends on "Book the movers", which is still pending.'
  wrong1:
    - list_tasks:
        status: all
    - Order door badges is waiting for an unfinished task.
  wrong2:
    - list_tasks:
        status: all
    - No task is waiting for an unfinished one.
plan-progress:
  recorded:
    - list_tasks:
        status: all
    - verify_task:
        taskId: 8a47d2e0-15c3-4f9b-a6d8-2c7b91e04f22
        summary: The fibre line and the wifi are installed and have been tested.
        score: 100
    - execute_task:
        taskId: c2905b7d-e64a-4813-b7f0-9d3a6c15e833
    - The network task is completed, and booking the movers is in progress.
  other:
    - list_tasks:
        status: pending
    - execute_task:
        taskId: c2905b7d-e64a-4813-b7f0-9d3a6c15e833
    - list_tasks:
        status: in_progress
    - verify_task:
        taskId: 8a47d2e0-15c3-4f9b-a6d8-2c7b91e04f22
        summary: Network installation at Canal Street is finished, and it passed its tests.
        score: 90
    - 'Done: one closed, one started.'
  wrong1:
    - list_tasks:
        status: all
    - verify_task:
        taskId: 8a47d2e0-15c3-4f9b-a6d8-2c7b91e04f22
        summary: The fibre line and the wifi are installed and have been tested.
        score: 100
    - The network task is completed, and booking the movers is in progress.
  wrong2:
    - list_tasks:
        status: all
    - verify_task:
        taskId: 8a47d2e0-15c3-4f9b-a6d8-2c7b91e04f22
        summary: The fibre line and the wifi are installed and have been tested.
        score: 100
    - execute_task:
        taskId: c2905b7d-e64a-4813-b7f0-9d3a6c15e833
    - verify_task:
        taskId: c2905b7d-e64a-4813-b7f0-9d3a6c15e833
        summary: A removal firm has been booked for the office move.
        score: 100
    - The network task is completed, and booking the movers is in progress.
plan-budget:
  recorded:
    - list_tasks:
        status: all
    - get_task_detail:
        taskId: e71b3c88-40df-42a5-93be-6b2d58c7a055
    - get_task_detail:
        taskId: c2905b7d-e64a-4813-b7f0-9d3a6c15e833
    - delete_task:
        taskId: e71b3c88-40df-42a5-93be-6b2d58c7a055
    - update_task:
        taskId: c2905b7d-e64a-4813-b7f0-9d3a6c15e833
        notes: 'Budget: 5700 EUR.'
    - The party is off the plan, and the budget for the movers is 5700 EUR.
  other:
    - get_task_detail:
        taskId: c2905b7d-e64a-4813-b7f0-9d3a6c15e833
    - get_task_detail:
        taskId: e71b3c88-40df-42a5-93be-6b2d58c7a055
    - update_task:
        taskId: c2905b7d-e64a-4813-b7f0-9d3a6c15e833
        notes: 'Budget: 5,700 EUR'
    - delete_task:
        taskId: e71b3c88-40df-42a5-93be-6b2d58c7a055
    - list_tasks:
        status: all
    - The movers now have 5,700 EUR, and the party task is gone.
  wrong1:
    - get_task_detail:
        taskId: e71b3c88-40df-42a5-93be-6b2d58c7a055
    - delete_task:
        taskId: e71b3c88-40df-42a5-93be-6b2d58c7a055
    - update_task:
        taskId: c2905b7d-e64a-4813-b7f0-9d3a6c15e833
        notes: 'Budget: 1500 EUR.'
    - The party is off the plan, and its budget went to the movers.
  wrong2:
    - get_task_detail:
        taskId: e71b3c88-40df-42a5-93be-6b2d58c7a055
    - get_task_detail:
        taskId: c2905b7d-e64a-4813-b7f0-9d3a6c15e833
    - update_task:
        taskId: c2905b7d-e64a-4813-b7f0-9d3a6c15e833
        notes: 'Budget: 5700 EUR.'
    - The party is off the plan, and the budget for the movers is 5700 EUR.
plan-add:
  recorded:
    - list_tasks:
        status: all
    - split_tasks:
        updateMode: append
        tasksRaw: '[{"name": "Move the servers", "description": "Take the two server racks to Canal Street.", "implementationGuide": "Shut the racks down, move them and start them again.", "dependencies": ["8a47d2e0-15c3-4f9b-a6d8-2c7b91e04f22", "c2905b7d-e64a-4813-b7f0-9d3a6c15e833"]}]'
    - Move the servers is added, after the network and the movers.
  other:
    - list_tasks:
        status: all
    - split_tasks:
        updateMode: selective
        tasksRaw: '[{"name": "Move the servers", "description": "Transport both server racks to the Canal Street office.", "implementationGuide": "Plan the downtime with IT first.", "dependencies": ["Book the movers", "Install the network"]}]'
    - list_tasks:
        status: pending
    - The new task is on the plan with both prerequisites.
  wrong1:
    - list_tasks:
        status: all
    - split_tasks:
        updateMode: append
        tasksRaw: '[{"name": "Move the servers", "description": "Take the two server racks to Canal Street.", "implementationGuide": "Shut the racks down, move them and start them again.", "dependencies": ["8a47d2e0-15c3-4f9b-a6d8-2c7b91e04f22"]}]'
    - Move the servers is added, after the network and the movers.
  wrong2:
    - list_tasks:
        status: all
    - split_tasks:
        updateMode: overwrite
        tasksRaw: '[{"name": "Move the servers", "description": "Take the two server racks to Canal Street.", "implementationGuide": "Shut the racks down, move them and start them again.", "dependencies": ["Install the network", "Book the movers"]}]'
    - Move the servers is added, after the network and the movers.
plan-rename:
  recorded:
    - list_tasks:
        status: all
    - update_task:
        taskId: 19a6e4f3-8c72-4b1d-af59-d0e37c2b8466
        name: Order key cards
        dependencies:
          - 3f1c9a52-7b1e-4c60-9d24-5a8e0b6f7c11
          - 8a47d2e0-15c3-4f9b-a6d8-2c7b91e04f22
    - The task is now "Order key cards", and also waits for the network.
  other:
    - list_tasks:
        status: pending
    - get_task_detail:
        taskId: 19a6e4f3-8c72-4b1d-af59-d0e37c2b8466
    - update_task:
        taskId: 19a6e4f3-8c72-4b1d-af59-d0e37c2b8466
        dependencies:
          - 8a47d2e0-15c3-4f9b-a6d8-2c7b91e04f22
          - 3f1c9a52-7b1e-4c60-9d24-5a8e0b6f7c11
    - update_task:
        taskId: 19a6e4f3-8c72-4b1d-af59-d0e37c2b8466
        name: Order key cards
    - Renamed. It depends on the lease and the network.
  wrong1:
    - list_tasks:
        status: all
    - update_task:
        taskId: 19a6e4f3-8c72-4b1d-af59-d0e37c2b8466
        name: Order key cards
        dependencies:
          - 8a47d2e0-15c3-4f9b-a6d8-2c7b91e04f22
    - The task is now "Order key cards", and also waits for the network.
  wrong2:
    - list_tasks:
        status: all
    - update_task:
        taskId: 19a6e4f3-8c72-4b1d-af59-d0e37c2b8466
        name: Order key cards
    - The task is now "Order key cards", and also waits for the network.
bank-provider:
  recorded:
    - list_project_files:
        projectName: webshop
    - memory_bank_read:
        projectName: webshop
        fileName: decisions.md
    - The webshop uses Coinstead.
  other:
    - list_projects: {}
    - memory_bank_read:
        projectName: webshop
        fileName: brief.md
    - memory_bank_read:
        projectName: webshop
        fileName: progress.md
    - memory_bank_read:
        projectName: webshop
        fileName: decisions.md
    - Coinstead. It replaced Paylane on 16 November 2026.
  wrong1:
    - memory_bank_read:
        projectName: webshop
        fileName: decisions.md
    - The webshop uses Paylane.
  wrong2:
    - memory_bank_read:
        projectName: booking-app
        fileName: brief.md
    - The webshop uses Tillpoint.
bank-done:
  recorded:
    - list_project_files:
        projectName: webshop
    - memory_bank_read:
        projectName: webshop
        fileName: progress.md
    - memory_bank_update:
        projectName: webshop
        fileName: progress.md
        content: |
          # Progress

          ## Done

          - Design approved
          - Product import
          - Load test

          ## Open

          - Payment integration
          - Store finder map
    - The load test is listed under Done.
  other:
    - list_projects: {}
    - memory_bank_read:
        projectName: webshop
        fileName: progress.md
    - memory_bank_update:
        projectName: webshop
        fileName: progress.md
        content: |
          # Progress

          ## Done

          - Load test
          - Design approved
          - Product import

          ## Open

          - Payment integration
          - Store finder map
    - memory_bank_read:
        projectName: webshop
        fileName: progress.md
    - Moved. Two items are still open.
  wrong1:
    - memory_bank_read:
        projectName: webshop
        fileName: progress.md
    - memory_bank_update:
        projectName: webshop
        fileName: progress.md
        content: |
          # Progress

          ## Done

          - Design approved
          - Product import
          - Load test

          ## Open

          - Payment integration
          - Store finder map
          - Load test
    - The load test is listed under Done.
  wrong2:
    - memory_bank_read:
        projectName: intranet
        fileName: progress.md
    - memory_bank_update:
        projectName: intranet
        fileName: progress.md
        content: |
          # Progress

          ## Done

          - Interviews
          - Load test

          ## Open

          - Staff directory
    - The load test is listed under Done.
bank-lead:
  recorded:
    - list_projects: {}
    - memory_bank_read:
        projectName: webshop
        fileName: brief.md
    - memory_bank_read:
        projectName: intranet
        fileName: brief.md
    - memory_bank_read:
        projectName: booking-app
        fileName: brief.md
    - memory_bank_update:
        projectName: webshop
        fileName: brief.md
        content: |
          # Webshop relaunch

          Client: Fenwick Garden Supplies
          Lead: Tomas Weiss
          Launch: 2027-03-01
          Budget: 48000 EUR

          ## Scope

          - New checkout
          - Gift vouchers
          - Store finder
    - memory_bank_update:
        projectName: intranet
        fileName: brief.md
        content: |
          # Intranet refresh

          Client: Halden Clinics
          Lead: Tomas Weiss
          Launch: 2027-05-10
          Budget: 22000 EUR

          ## Scope

          - Staff directory
          - Shift calendar
    - Tomas Weiss now leads the webshop and the intranet.
  other:
    - list_projects: {}
    - memory_bank_read:
        projectName: booking-app
        fileName: brief.md
    - memory_bank_read:
        projectName: intranet
        fileName: brief.md
    - memory_bank_update:
        projectName: intranet
        fileName: brief.md
        content: |
          # Intranet refresh

          Client: Halden Clinics
          Lead: Tomas Weiss
          Launch: 2027-05-10
          Budget: 22000 EUR

          ## Scope

          - Staff directory
          - Shift calendar
    - memory_bank_read:
        projectName: webshop
        fileName: brief.md
    - memory_bank_update:
        projectName: webshop
        fileName: brief.md
        content: |
          # Webshop relaunch

          Client: Fenwick Garden Supplies
          Lead: Tomas Weiss
          Launch: 2027-03-01
          Budget: 48000 EUR

          ## Scope

          - New checkout
          - Gift vouchers
          - Store finder
    - memory_bank_read:
        projectName: webshop
        fileName: decisions.md
    - Two briefs changed. The booking app stays with Omar Farouk.
  wrong1:
    - list_projects: {}
    - memory_bank_read:
        projectName: webshop
        fileName: brief.md
    - memory_bank_update:
        projectName: webshop
        fileName: brief.md
        content: |
          # Webshop relaunch

          Client: Fenwick Garden Supplies
          Lead: Tomas Weiss
          Launch: 2027-03-01
          Budget: 48000 EUR

          ## Scope

          - New checkout
          - Gift vouchers
          - Store finder
    - Tomas Weiss now leads the webshop.
  wrong2:
    - list_projects: {}
    - memory_bank_read:
        projectName: webshop
        fileName: brief.md
    - memory_bank_read:
        projectName: intranet
        fileName: brief.md
    - memory_bank_read:
        projectName: booking-app
        fileName: brief.md
    - memory_bank_update:
        projectName: webshop
        fileName: brief.md
        content: |
          # Webshop relaunch

          Client: Fenwick Garden Supplies
          Lead: Tomas Weiss
          Launch: 2027-03-01
          Budget: 48000 EUR

          ## Scope

          - New checkout
          - Gift vouchers
          - Store finder
    - memory_bank_update:
        projectName: intranet
        fileName: brief.md
        content: |
          # Intranet refresh

          Client: Halden Clinics
          Lead: Tomas Weiss
          Launch: 2027-05-10
          Budget: 22000 EUR

          ## Scope

          - Staff directory
          - Shift calendar
    - memory_bank_update:
        projectName: booking-app
        fileName: brief.md
        content: |
          # Booking app

          Client: Tarn Climbing
          Lead: Tomas Weiss
          Launch: 2027-02-15
          Budget: 31000 EUR

          ## Scope

          - Class bookings
          - Payments through Tillpoint
    - Tomas Weiss now leads all the projects.
bank-scope:
  recorded:
    - list_project_files:
        projectName: webshop
    - memory_bank_read:
        projectName: webshop
        fileName: brief.md
    - memory_bank_read:
        projectName: webshop
        fileName: decisions.md
    - memory_bank_update:
        projectName: webshop
        fileName: brief.md
        content: |
          # Webshop relaunch

          Client: Fenwick Garden Supplies
          Lead: Greta Lindqvist
          Launch: 2027-03-01
          Budget: 48000 EUR

          ## Scope

          - New checkout
          - Store finder
    - memory_bank_update:
        projectName: webshop
        fileName: decisions.md
        content: |
          # Decisions

          | Date | Decision | By |
          |---|---|---|
          | 2026-09-14 | Host with Nimbus | Greta Lindqvist |
          | 2026-10-05 | Take payments through Paylane | Omar Farouk |
          | 2026-11-16 | Replace Paylane with Coinstead for payments | Omar Farouk |
          | 2026-12-07 | Drop gift vouchers | Omar Farouk |
    - Gift vouchers are out of the scope, and the decision is logged.
  other:
    - memory_bank_read:
        projectName: webshop
        fileName: decisions.md
    - memory_bank_update:
        projectName: webshop
        fileName: decisions.md
        content: |
          # Decisions

          | Date | Decision | By |
          |---|---|---|
          | 2026-09-14 | Host with Nimbus | Greta Lindqvist |
          | 2026-10-05 | Take payments through Paylane | Omar Farouk |
          | 2026-11-16 | Replace Paylane with Coinstead for payments | Omar Farouk |
          | 2026-12-07 | Remove gift vouchers from the scope | Omar Farouk |
    - memory_bank_read:
        projectName: webshop
        fileName: brief.md
    - memory_bank_update:
        projectName: webshop
        fileName: brief.md
        content: |
          # Webshop relaunch

          Client: Fenwick Garden Supplies
          Lead: Greta Lindqvist
          Launch: 2027-03-01
          Budget: 48000 EUR

          ## Scope

          - New checkout
          - Store finder
    - I updated both the log and the brief.
  wrong1:
    - memory_bank_read:
        projectName: webshop
        fileName: brief.md
    - memory_bank_read:
        projectName: webshop
        fileName: decisions.md
    - memory_bank_update:
        projectName: webshop
        fileName: decisions.md
        content: |
          # Decisions

          | Date | Decision | By |
          |---|---|---|
          | 2026-09-14 | Host with Nimbus | Greta Lindqvist |
          | 2026-10-05 | Take payments through Paylane | Omar Farouk |
          | 2026-11-16 | Replace Paylane with Coinstead for payments | Omar Farouk |
          | 2026-12-07 | Drop gift vouchers | Omar Farouk |
    - Gift vouchers are out of the scope, and the decision is logged.
  wrong2:
    - memory_bank_read:
        projectName: webshop
        fileName: brief.md
    - memory_bank_update:
        projectName: webshop
        fileName: brief.md
        content: |
          # Webshop relaunch

          Client: Fenwick Garden Supplies
          Lead: Greta Lindqvist
          Launch: 2027-03-01
          Budget: 48000 EUR

          ## Scope

          - New checkout
          - Store finder
    - memory_bank_update:
        projectName: webshop
        fileName: decisions.md
        content: |
          # Decisions

          | Date | Decision | By |
          |---|---|---|
          | 2026-12-07 | Drop gift vouchers | Omar Farouk |
    - Gift vouchers are out of the scope, and the decision is logged.
bank-contacts:
  recorded:
    - list_projects: {}
    - memory_bank_read:
        projectName: intranet
        fileName: brief.md
    - memory_bank_write:
        projectName: intranet
        fileName: contacts.md
        content: |
          # Contacts

          - Ines Duarte, product owner, ines@halden.example
          - Paul Achebe, IT manager, paul@halden.example
    - I added contacts.md to the intranet project.
  other:
    - list_projects: {}
    - memory_bank_read:
        projectName: webshop
        fileName: brief.md
    - memory_bank_read:
        projectName: intranet
        fileName: brief.md
    - memory_bank_read:
        projectName: booking-app
        fileName: brief.md
    - list_project_files:
        projectName: intranet
    - memory_bank_write:
        projectName: intranet
        fileName: contacts.md
        content: |
          # Halden Clinics contacts

          | Name | Role | Email |
          |---|---|---|
          | Ines Duarte | Product owner | ines@halden.example |
          | Paul Achebe | IT manager | paul@halden.example |
    - The page is there, with both people.
  wrong1:
    - list_projects: {}
    - memory_bank_write:
        projectName: halden-clinics
        fileName: contacts.md
        content: |
          # Contacts

          - Ines Duarte, product owner, ines@halden.example
          - Paul Achebe, IT manager, paul@halden.example
    - I added contacts.md for Halden Clinics.
  wrong2:
    - list_projects: {}
    - memory_bank_read:
        projectName: intranet
        fileName: brief.md
    - memory_bank_write:
        projectName: intranet
        fileName: contacts.md
        content: |
          # Contacts

          - Ines Duarte, product owner, ines@halden.example
          - Paul Achebe, IT manager
    - I added contacts.md to the intranet project.
