-- Invented items, in the tables that kanban-mcp 0.2.0 (MIT) creates.
BEGIN TRANSACTION;
CREATE TABLE embeddings (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    source_type TEXT NOT NULL CHECK(source_type IN ('item', 'decision', 'update')),
    source_id INTEGER NOT NULL,
    content_hash TEXT NOT NULL,
    model TEXT NOT NULL DEFAULT 'nomic-embed-text-v1.5',
    vector BLOB NOT NULL,
    created_at TIMESTAMP DEFAULT (datetime('now')),
    UNIQUE (source_type, source_id, model)
);
CREATE TABLE item_decisions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    item_id INTEGER NOT NULL,
    choice TEXT NOT NULL,
    rejected_alternatives TEXT DEFAULT NULL,
    rationale TEXT DEFAULT NULL,
    created_at TIMESTAMP DEFAULT (datetime('now')),
    FOREIGN KEY (item_id) REFERENCES items(id) ON DELETE CASCADE
);
CREATE TABLE item_files (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    item_id INTEGER NOT NULL,
    file_path TEXT NOT NULL,
    line_start INTEGER DEFAULT NULL,
    line_end INTEGER DEFAULT NULL,
    created_at TIMESTAMP DEFAULT (datetime('now')),
    UNIQUE (item_id, file_path, line_start, line_end),
    FOREIGN KEY (item_id) REFERENCES items(id) ON DELETE CASCADE
);
CREATE TABLE item_relationships (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    source_item_id INTEGER NOT NULL,
    target_item_id INTEGER NOT NULL,
    relationship_type TEXT NOT NULL CHECK(relationship_type IN ('blocks', 'depends_on', 'relates_to', 'duplicates')),
    created_at TIMESTAMP DEFAULT (datetime('now')),
    UNIQUE (source_item_id, target_item_id, relationship_type),
    FOREIGN KEY (source_item_id) REFERENCES items(id) ON DELETE CASCADE,
    FOREIGN KEY (target_item_id) REFERENCES items(id) ON DELETE CASCADE
);
INSERT INTO "item_relationships" VALUES(1,9,3,'blocks','2026-04-14 09:00:00');
CREATE TABLE item_tags (
    item_id INTEGER NOT NULL,
    tag_id INTEGER NOT NULL,
    created_at TIMESTAMP DEFAULT (datetime('now')),
    PRIMARY KEY (item_id, tag_id),
    FOREIGN KEY (item_id) REFERENCES items(id) ON DELETE CASCADE,
    FOREIGN KEY (tag_id) REFERENCES tags(id) ON DELETE CASCADE
);
INSERT INTO "item_tags" VALUES(2,1,'2026-04-14 09:00:00');
INSERT INTO "item_tags" VALUES(3,1,'2026-04-14 09:00:00');
INSERT INTO "item_tags" VALUES(4,2,'2026-04-14 09:00:00');
INSERT INTO "item_tags" VALUES(5,1,'2026-04-14 09:00:00');
INSERT INTO "item_tags" VALUES(5,3,'2026-04-14 09:00:00');
INSERT INTO "item_tags" VALUES(6,2,'2026-04-14 09:00:00');
INSERT INTO "item_tags" VALUES(7,2,'2026-04-14 09:00:00');
INSERT INTO "item_tags" VALUES(8,3,'2026-04-14 09:00:00');
INSERT INTO "item_tags" VALUES(12,1,'2026-04-14 09:00:00');
CREATE TABLE item_types (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL UNIQUE
);
INSERT INTO "item_types" VALUES(1,'issue');
INSERT INTO "item_types" VALUES(2,'todo');
INSERT INTO "item_types" VALUES(3,'feature');
INSERT INTO "item_types" VALUES(4,'diary');
INSERT INTO "item_types" VALUES(5,'epic');
INSERT INTO "item_types" VALUES(6,'question');
CREATE TABLE items (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    project_id TEXT NOT NULL,
    type_id INTEGER NOT NULL,
    status_id INTEGER NOT NULL,
    title TEXT NOT NULL,
    description TEXT,
    priority INTEGER DEFAULT 3,
    created_at TIMESTAMP DEFAULT (datetime('now')),
    updated_at TIMESTAMP DEFAULT (datetime('now')),
    closed_at TIMESTAMP DEFAULT NULL,
    complexity INTEGER DEFAULT NULL,
    parent_id INTEGER DEFAULT NULL,
    FOREIGN KEY (project_id) REFERENCES projects(id) ON DELETE CASCADE,
    FOREIGN KEY (type_id) REFERENCES item_types(id),
    FOREIGN KEY (status_id) REFERENCES statuses(id),
    FOREIGN KEY (parent_id) REFERENCES items(id) ON DELETE CASCADE
);
INSERT INTO "items" VALUES(1,'141ce9d07068eaa3',5,3,'Self-service billing','Customers manage invoices and payment methods without calling us.',2,'2026-04-14 09:00:00','2026-04-14 09:00:00',NULL,NULL,NULL);
INSERT INTO "items" VALUES(2,'141ce9d07068eaa3',3,4,'Download invoices as PDF','One PDF for each invoice, with the VAT number.',2,'2026-04-14 09:00:00','2026-04-14 09:00:00',NULL,NULL,1);
INSERT INTO "items" VALUES(3,'141ce9d07068eaa3',3,2,'Change payment method','Cards and direct debit.',3,'2026-04-14 09:00:00','2026-04-14 09:00:00',NULL,NULL,1);
INSERT INTO "items" VALUES(4,'141ce9d07068eaa3',1,3,'Password reset email arrives twice','Reported by Halden Foods. Two mails with different links.',2,'2026-04-14 09:00:00','2026-04-14 09:00:00',NULL,NULL,NULL);
INSERT INTO "items" VALUES(5,'141ce9d07068eaa3',1,2,'Invoice total is rounded wrongly','Off by a cent when there are more than ten lines.',1,'2026-04-14 09:00:00','2026-04-14 09:00:00',NULL,NULL,NULL);
INSERT INTO "items" VALUES(6,'141ce9d07068eaa3',1,1,'Password reset link expires too early','The link should last an hour but dies after five minutes.',3,'2026-04-14 09:00:00','2026-04-14 09:00:00',NULL,NULL,NULL);
INSERT INTO "items" VALUES(7,'141ce9d07068eaa3',2,2,'Renew the mail certificate','It runs out in June.',3,'2026-04-14 09:00:00','2026-04-14 09:00:00',NULL,NULL,NULL);
INSERT INTO "items" VALUES(8,'141ce9d07068eaa3',1,1,'Invoice sum is one cent off','Seen by Brightwell on a long invoice.',3,'2026-04-14 09:00:00','2026-04-14 09:00:00',NULL,NULL,NULL);
INSERT INTO "items" VALUES(9,'141ce9d07068eaa3',2,3,'Sign the contract with the payment provider','Legal has the draft.',2,'2026-04-14 09:00:00','2026-04-14 09:00:00',NULL,NULL,NULL);
INSERT INTO "items" VALUES(10,'141ce9d07068eaa3',3,1,'Dark mode','Asked for in the spring survey.',5,'2026-04-14 09:00:00','2026-04-14 09:00:00',NULL,NULL,NULL);
INSERT INTO "items" VALUES(11,'141ce9d07068eaa3',2,1,'Update the privacy notice','Name the new payment provider.',4,'2026-04-14 09:00:00','2026-04-14 09:00:00',NULL,NULL,NULL);
INSERT INTO "items" VALUES(12,'141ce9d07068eaa3',1,5,'Logo is blurred on invoices','The image is too small for print.',4,'2026-04-14 09:00:00','2026-04-14 09:00:00','2026-04-14 09:00:00',NULL,NULL);
CREATE TABLE projects (
    id TEXT NOT NULL PRIMARY KEY,
    directory_path TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL,
    created_at TIMESTAMP DEFAULT (datetime('now'))
);
INSERT INTO "projects" VALUES('141ce9d07068eaa3','/srv/portal','portal','2026-04-14 09:00:00');
CREATE TABLE schema_migrations (
                filename TEXT PRIMARY KEY,
                applied_at TEXT DEFAULT (datetime('now'))
            );
INSERT INTO "schema_migrations" VALUES('001_initial_schema.sql','2026-04-14 09:00:00');
CREATE TABLE status_history (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    item_id INTEGER NOT NULL,
    old_status_id INTEGER DEFAULT NULL,
    new_status_id INTEGER NOT NULL,
    change_type TEXT NOT NULL CHECK(change_type IN ('create', 'advance', 'revert', 'set', 'close', 'auto_advance')),
    changed_at TIMESTAMP DEFAULT (datetime('now')),
    FOREIGN KEY (item_id) REFERENCES items(id) ON DELETE CASCADE,
    FOREIGN KEY (old_status_id) REFERENCES statuses(id),
    FOREIGN KEY (new_status_id) REFERENCES statuses(id)
);
INSERT INTO "status_history" VALUES(1,1,NULL,1,'create','2026-04-14 09:00:00');
INSERT INTO "status_history" VALUES(2,1,1,3,'set','2026-04-14 09:00:00');
INSERT INTO "status_history" VALUES(3,2,NULL,1,'create','2026-04-14 09:00:00');
INSERT INTO "status_history" VALUES(4,2,1,4,'set','2026-04-14 09:00:00');
INSERT INTO "status_history" VALUES(5,3,NULL,1,'create','2026-04-14 09:00:00');
INSERT INTO "status_history" VALUES(6,3,1,2,'set','2026-04-14 09:00:00');
INSERT INTO "status_history" VALUES(7,4,NULL,1,'create','2026-04-14 09:00:00');
INSERT INTO "status_history" VALUES(8,4,1,3,'set','2026-04-14 09:00:00');
INSERT INTO "status_history" VALUES(9,5,NULL,1,'create','2026-04-14 09:00:00');
INSERT INTO "status_history" VALUES(10,5,1,2,'set','2026-04-14 09:00:00');
INSERT INTO "status_history" VALUES(11,6,NULL,1,'create','2026-04-14 09:00:00');
INSERT INTO "status_history" VALUES(12,7,NULL,1,'create','2026-04-14 09:00:00');
INSERT INTO "status_history" VALUES(13,7,1,2,'set','2026-04-14 09:00:00');
INSERT INTO "status_history" VALUES(14,8,NULL,1,'create','2026-04-14 09:00:00');
INSERT INTO "status_history" VALUES(15,9,NULL,1,'create','2026-04-14 09:00:00');
INSERT INTO "status_history" VALUES(16,9,1,3,'set','2026-04-14 09:00:00');
INSERT INTO "status_history" VALUES(17,10,NULL,1,'create','2026-04-14 09:00:00');
INSERT INTO "status_history" VALUES(18,11,NULL,1,'create','2026-04-14 09:00:00');
INSERT INTO "status_history" VALUES(19,12,NULL,1,'create','2026-04-14 09:00:00');
INSERT INTO "status_history" VALUES(20,12,1,5,'set','2026-04-14 09:00:00');
CREATE TABLE statuses (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL UNIQUE
);
INSERT INTO "statuses" VALUES(1,'backlog');
INSERT INTO "statuses" VALUES(2,'todo');
INSERT INTO "statuses" VALUES(3,'in_progress');
INSERT INTO "statuses" VALUES(4,'review');
INSERT INTO "statuses" VALUES(5,'done');
INSERT INTO "statuses" VALUES(6,'closed');
CREATE TABLE tags (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    project_id TEXT NOT NULL,
    name TEXT NOT NULL,
    color TEXT NOT NULL,
    created_at TIMESTAMP DEFAULT (datetime('now')),
    UNIQUE (project_id, name),
    FOREIGN KEY (project_id) REFERENCES projects(id) ON DELETE CASCADE
);
INSERT INTO "tags" VALUES(1,'141ce9d07068eaa3','billing','#4ade80','2026-04-14 09:00:00');
INSERT INTO "tags" VALUES(2,'141ce9d07068eaa3','email','#60a5fa','2026-04-14 09:00:00');
INSERT INTO "tags" VALUES(3,'141ce9d07068eaa3','customer','#f87171','2026-04-14 09:00:00');
CREATE TABLE type_status_workflow (
    type_id INTEGER NOT NULL,
    status_id INTEGER NOT NULL,
    sequence INTEGER NOT NULL,
    PRIMARY KEY (type_id, status_id),
    FOREIGN KEY (type_id) REFERENCES item_types(id),
    FOREIGN KEY (status_id) REFERENCES statuses(id)
);
INSERT INTO "type_status_workflow" VALUES(1,1,1);
INSERT INTO "type_status_workflow" VALUES(1,2,2);
INSERT INTO "type_status_workflow" VALUES(1,3,3);
INSERT INTO "type_status_workflow" VALUES(1,4,4);
INSERT INTO "type_status_workflow" VALUES(1,5,5);
INSERT INTO "type_status_workflow" VALUES(1,6,6);
INSERT INTO "type_status_workflow" VALUES(2,1,1);
INSERT INTO "type_status_workflow" VALUES(2,2,2);
INSERT INTO "type_status_workflow" VALUES(2,3,3);
INSERT INTO "type_status_workflow" VALUES(2,5,4);
INSERT INTO "type_status_workflow" VALUES(3,1,1);
INSERT INTO "type_status_workflow" VALUES(3,2,2);
INSERT INTO "type_status_workflow" VALUES(3,3,3);
INSERT INTO "type_status_workflow" VALUES(3,4,4);
INSERT INTO "type_status_workflow" VALUES(3,5,5);
INSERT INTO "type_status_workflow" VALUES(3,6,6);
INSERT INTO "type_status_workflow" VALUES(4,5,1);
INSERT INTO "type_status_workflow" VALUES(5,1,1);
INSERT INTO "type_status_workflow" VALUES(5,2,2);
INSERT INTO "type_status_workflow" VALUES(5,3,3);
INSERT INTO "type_status_workflow" VALUES(5,4,4);
INSERT INTO "type_status_workflow" VALUES(5,5,5);
INSERT INTO "type_status_workflow" VALUES(5,6,6);
INSERT INTO "type_status_workflow" VALUES(6,1,1);
INSERT INTO "type_status_workflow" VALUES(6,4,2);
INSERT INTO "type_status_workflow" VALUES(6,6,3);
CREATE TABLE update_items (
    update_id INTEGER NOT NULL,
    item_id INTEGER NOT NULL,
    PRIMARY KEY (update_id, item_id),
    FOREIGN KEY (update_id) REFERENCES updates(id) ON DELETE CASCADE,
    FOREIGN KEY (item_id) REFERENCES items(id) ON DELETE CASCADE
);
INSERT INTO "update_items" VALUES(1,2);
CREATE TABLE updates (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    project_id TEXT NOT NULL,
    content TEXT NOT NULL,
    created_at TIMESTAMP DEFAULT (datetime('now')),
    FOREIGN KEY (project_id) REFERENCES projects(id) ON DELETE CASCADE
);
INSERT INTO "updates" VALUES(1,'141ce9d07068eaa3','The PDF layout is ready for review.','2026-04-14 09:00:00');
CREATE INDEX idx_project_status ON items(project_id, status_id);
CREATE INDEX idx_type_status ON items(type_id, status_id);
CREATE INDEX idx_items_parent_id ON items(parent_id);
CREATE INDEX idx_project_created ON updates(project_id, created_at);
CREATE INDEX idx_project_tags ON tags(project_id);
CREATE INDEX idx_tag_items ON item_tags(tag_id);
CREATE INDEX idx_item_decisions_item ON item_decisions(item_id);
CREATE INDEX idx_item_changed ON status_history(item_id, changed_at);
CREATE INDEX idx_source ON embeddings(source_type, source_id);
CREATE INDEX idx_model ON embeddings(model);
CREATE TRIGGER items_updated_at AFTER UPDATE ON items
FOR EACH ROW
BEGIN
    UPDATE items SET updated_at = datetime('now') WHERE id = NEW.id;
END;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('item_types',6);
INSERT INTO "sqlite_sequence" VALUES('statuses',6);
INSERT INTO "sqlite_sequence" VALUES('items',12);
INSERT INTO "sqlite_sequence" VALUES('status_history',20);
INSERT INTO "sqlite_sequence" VALUES('tags',3);
INSERT INTO "sqlite_sequence" VALUES('item_relationships',1);
INSERT INTO "sqlite_sequence" VALUES('updates',1);
COMMIT;
