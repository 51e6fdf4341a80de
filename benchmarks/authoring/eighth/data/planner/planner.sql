BEGIN TRANSACTION;
CREATE TABLE calendar_events (
                id TEXT PRIMARY KEY,
                data TEXT NOT NULL
            );
INSERT INTO "calendar_events" VALUES('eaa7c350-3523-4d6e-a4db-854a93f549dd','{"id": "eaa7c350-3523-4d6e-a4db-854a93f549dd", "title": "Budget review", "description": null, "start_time": "2027-01-12 09:00:00", "end_time": "2027-01-12 10:30:00", "location": "Birch Room", "attendees": ["Priya Nair", "Tomas Berg"], "reminder_minutes": 15, "created_at": "2026-12-31 09:47:22.009329", "tags": []}');
INSERT INTO "calendar_events" VALUES('56dc34c5-f754-47a2-89e0-96902e76922e','{"id": "56dc34c5-f754-47a2-89e0-96902e76922e", "title": "Supplier meeting: Norland Print", "description": null, "start_time": "2027-01-12 14:00:00", "end_time": "2027-01-12 15:00:00", "location": "Cedar Room", "attendees": ["Helen Okafor"], "reminder_minutes": 15, "created_at": "2026-12-31 09:47:22.026086", "tags": []}');
INSERT INTO "calendar_events" VALUES('457cad2e-8166-445a-b310-f786a0c08ec1','{"id": "457cad2e-8166-445a-b310-f786a0c08ec1", "title": "Site visit with the landlord", "description": null, "start_time": "2027-01-14 10:00:00", "end_time": "2027-01-14 11:30:00", "location": "22 Harbour Street", "attendees": ["Tomas Berg", "Martin Quill"], "reminder_minutes": 15, "created_at": "2026-12-31 09:47:22.044951", "tags": []}');
INSERT INTO "calendar_events" VALUES('cb70f400-7577-4829-a09b-f4f547d91af5','{"id": "cb70f400-7577-4829-a09b-f4f547d91af5", "title": "Supplier meeting: Ashby Furniture", "description": null, "start_time": "2027-01-19 11:00:00", "end_time": "2027-01-19 12:00:00", "location": "Willow Room", "attendees": ["Tomas Berg", "Carla Ashby"], "reminder_minutes": 15, "created_at": "2026-12-31 09:47:22.078214", "tags": []}');
INSERT INTO "calendar_events" VALUES('3a0b0b51-9dbc-4c64-b6c9-1ebf2e2dcb8f','{"id": "3a0b0b51-9dbc-4c64-b6c9-1ebf2e2dcb8f", "title": "Team lunch", "description": null, "start_time": "2027-01-22 12:30:00", "end_time": "2027-01-22 14:00:00", "location": "Canteen", "attendees": [], "reminder_minutes": 15, "created_at": "2026-12-31 09:47:22.113414", "tags": []}');
CREATE TABLE documents (
                id TEXT PRIMARY KEY,
                data TEXT NOT NULL
            );
CREATE TABLE projects (
                id TEXT PRIMARY KEY,
                data TEXT NOT NULL
            );
INSERT INTO "projects" VALUES('a7eb65a1-c2b6-47de-a4ea-4bc62333b80d','{"id": "a7eb65a1-c2b6-47de-a4ea-4bc62333b80d", "name": "Office move", "description": "Move the team to Harbour Street.", "status": "in_progress", "priority": "high", "start_date": "2026-11-02 00:00:00", "end_date": "2027-03-26 00:00:00", "created_at": "2026-12-31 09:47:21.655884", "updated_at": "2026-12-31 09:47:21.899889", "tasks": [{"id": "f227750e-877f-4c9f-8d3e-383a4352e8ee", "title": "Sign the lease", "description": null, "status": "done", "priority": "medium", "due_date": "2026-12-04 00:00:00", "created_at": "2026-12-31 09:47:21.878616", "updated_at": "2026-12-31 09:47:21.878620", "completed_at": null, "tags": []}, {"id": "499c946b-2804-466c-9038-8bc746c0049b", "title": "Order desks", "description": null, "status": "todo", "priority": "medium", "due_date": "2027-01-29 00:00:00", "created_at": "2026-12-31 09:47:21.899869", "updated_at": "2026-12-31 09:47:21.899872", "completed_at": null, "tags": []}], "tags": [], "notes": null, "progress": 40}');
INSERT INTO "projects" VALUES('19e118e6-f41c-4254-9319-7ff236475815','{"id": "19e118e6-f41c-4254-9319-7ff236475815", "name": "Website redesign", "description": "New public site with online booking.", "status": "in_progress", "priority": "medium", "start_date": "2026-10-05 00:00:00", "end_date": "2027-04-30 00:00:00", "created_at": "2026-12-31 09:47:21.687265", "updated_at": "2026-12-31 09:47:21.913500", "tasks": [{"id": "3b8041a8-e4a0-4cb0-aedd-e7e1710f50be", "title": "Approve the page designs", "description": null, "status": "in_progress", "priority": "medium", "due_date": "2027-01-22 00:00:00", "created_at": "2026-12-31 09:47:21.913482", "updated_at": "2026-12-31 09:47:21.913486", "completed_at": null, "tags": []}], "tags": [], "notes": null, "progress": 55}');
INSERT INTO "projects" VALUES('43525b68-169f-4189-a8fe-c1c8bb7e645d','{"id": "43525b68-169f-4189-a8fe-c1c8bb7e645d", "name": "Intranet redesign", "description": "Replace the staff portal.", "status": "in_progress", "priority": "low", "start_date": "2026-12-01 00:00:00", "end_date": null, "created_at": "2026-12-31 09:47:21.710239", "updated_at": "2026-12-31 09:47:21.854625", "tasks": [], "tags": [], "notes": null, "progress": 10}');
INSERT INTO "projects" VALUES('e38d0385-c469-414f-a643-d3b98ac877f3','{"id": "e38d0385-c469-414f-a643-d3b98ac877f3", "name": "Annual audit", "description": "Accounts for 2026.", "status": "not_started", "priority": "medium", "start_date": "2027-02-01 00:00:00", "end_date": "2027-03-15 00:00:00", "created_at": "2026-12-31 09:47:21.757247", "updated_at": "2026-12-31 09:47:21.757250", "tasks": [], "tags": [], "notes": null, "progress": 0}');
CREATE TABLE todos (
                id TEXT PRIMARY KEY,
                data TEXT NOT NULL
            );
INSERT INTO "todos" VALUES('c49cadab-0de6-44d0-8933-51f35f5b9162','{"id": "c49cadab-0de6-44d0-8933-51f35f5b9162", "title": "Renew liability insurance", "description": null, "due_date": "2027-01-15 00:00:00", "reminder_date": null, "priority": "medium", "completed": false, "created_at": "2026-12-31 09:47:21.934723", "completed_at": null, "tags": []}');
INSERT INTO "todos" VALUES('0db1208c-ea3e-49c8-8ecd-794688caf445','{"id": "0db1208c-ea3e-49c8-8ecd-794688caf445", "title": "Renew van insurance", "description": null, "due_date": "2027-02-12 00:00:00", "reminder_date": null, "priority": "medium", "completed": false, "created_at": "2026-12-31 09:47:21.955802", "completed_at": null, "tags": []}');
INSERT INTO "todos" VALUES('995e4d8f-4c7b-4e0b-9c2d-c4cf3e315793','{"id": "995e4d8f-4c7b-4e0b-9c2d-c4cf3e315793", "title": "File the Q4 VAT return", "description": null, "due_date": "2027-01-29 00:00:00", "reminder_date": null, "priority": "medium", "completed": false, "created_at": "2026-12-31 09:47:21.969080", "completed_at": null, "tags": []}');
INSERT INTO "todos" VALUES('1466ca14-e712-473f-87c6-5682f9631410','{"id": "1466ca14-e712-473f-87c6-5682f9631410", "title": "Write a reference for Imogen", "description": null, "due_date": "2027-01-20 00:00:00", "reminder_date": null, "priority": "medium", "completed": false, "created_at": "2026-12-31 09:47:21.987274", "completed_at": null, "tags": []}');
CREATE TABLE user_status (
                id INTEGER PRIMARY KEY CHECK (id = 1),
                data TEXT NOT NULL
            );
INSERT INTO "user_status" VALUES(1,'{"name": "User", "current_location": null, "laptop_details": null, "permissions": {"file_system": true, "browser": false, "terminal": true, "database": true, "network": false, "available_to_setup": ["browser", "network"]}, "last_updated": "2026-12-31 09:47:21.589199", "active_projects": ["a7eb65a1-c2b6-47de-a4ea-4bc62333b80d", "19e118e6-f41c-4254-9319-7ff236475815", "43525b68-169f-4189-a8fe-c1c8bb7e645d", "e38d0385-c469-414f-a643-d3b98ac877f3"], "notes": null}');
CREATE INDEX idx_projects_status ON projects(id);
CREATE INDEX idx_todos_completed ON todos(id);
CREATE INDEX idx_calendar_events_dates ON calendar_events(id);
CREATE INDEX idx_documents_tags ON documents(id);
COMMIT;
