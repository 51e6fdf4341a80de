CREATE TABLE issues (
  id TEXT PRIMARY KEY, title TEXT NOT NULL, description TEXT DEFAULT '',
  status TEXT NOT NULL DEFAULT 'todo' CHECK(status IN ('todo','in_progress','scheduled','done','cancelled')),
  priority TEXT NOT NULL DEFAULT 'P1' CHECK(priority IN ('P0','P1','P2','P3')),
  blocked_by TEXT DEFAULT '[]', parent_id TEXT REFERENCES issues(id), created_at TEXT NOT NULL, updated_at TEXT NOT NULL,
  closed_at TEXT, resolution TEXT, time_spent_min INTEGER DEFAULT 0, md_hash TEXT, assignee TEXT, agent TEXT, model TEXT,
  linked_to TEXT DEFAULT '[]', issue_type TEXT DEFAULT 'issue' CHECK(issue_type IN ('issue','epic')), scheduled_at TEXT,
  recurrence TEXT CHECK(recurrence IS NULL OR recurrence IN ('daily','weekly','biweekly','monthly'))
);
CREATE TABLE events (
  id INTEGER PRIMARY KEY AUTOINCREMENT, issue_id TEXT REFERENCES issues(id), type TEXT NOT NULL, message TEXT NOT NULL,
  metadata TEXT DEFAULT '{}', created_at TEXT NOT NULL
);
CREATE TABLE snapshots (
  id INTEGER PRIMARY KEY AUTOINCREMENT, reason TEXT NOT NULL, active_issues TEXT NOT NULL, recent_events TEXT NOT NULL,
  open_files TEXT DEFAULT '[]', git_branch TEXT, git_dirty_files TEXT DEFAULT '[]', created_at TEXT NOT NULL
);
CREATE TABLE timers (
  id INTEGER PRIMARY KEY AUTOINCREMENT, issue_id TEXT REFERENCES issues(id), started_at TEXT NOT NULL, stopped_at TEXT,
  duration_sec INTEGER
);
CREATE TABLE token_stats (
  id INTEGER PRIMARY KEY AUTOINCREMENT, tool_name TEXT NOT NULL, size INTEGER NOT NULL, issue_id TEXT REFERENCES issues(id),
  created_at TEXT NOT NULL
);
CREATE TABLE counters (prefix TEXT PRIMARY KEY, next_id INTEGER NOT NULL);
CREATE VIRTUAL TABLE issues_fts USING fts5(id, title, description, content=issues, content_rowid=rowid);
CREATE TRIGGER issues_insert_fts AFTER INSERT ON issues BEGIN
  INSERT INTO issues_fts (rowid, id, title, description) VALUES (new.rowid, new.id, new.title, new.description);
END;
CREATE TRIGGER issues_delete_fts AFTER DELETE ON issues BEGIN
  INSERT INTO issues_fts (issues_fts, rowid, id, title, description) VALUES ('delete', old.rowid, old.id, old.title, old.description);
END;
CREATE TRIGGER issues_update_fts AFTER UPDATE ON issues BEGIN
  INSERT INTO issues_fts (issues_fts, rowid, id, title, description) VALUES ('delete', old.rowid, old.id, old.title, old.description);
  INSERT INTO issues_fts (rowid, id, title, description) VALUES (new.rowid, new.id, new.title, new.description);
END;
CREATE VIRTUAL TABLE events_fts USING fts5(message, metadata, content=events, content_rowid=rowid);
CREATE TRIGGER events_insert_fts AFTER INSERT ON events BEGIN
  INSERT INTO events_fts (rowid, message, metadata) VALUES (new.rowid, new.message, new.metadata);
END;
CREATE TRIGGER events_delete_fts AFTER DELETE ON events BEGIN
  INSERT INTO events_fts (events_fts, rowid, message, metadata) VALUES ('delete', old.rowid, old.message, old.metadata);
END;
CREATE TRIGGER events_update_fts AFTER UPDATE ON events BEGIN
  INSERT INTO events_fts (events_fts, rowid, message, metadata) VALUES ('delete', old.rowid, old.message, old.metadata);
  INSERT INTO events_fts (rowid, message, metadata) VALUES (new.rowid, new.message, new.metadata);
END;

INSERT INTO issues (id, title, description, status, priority, assignee, created_at, updated_at) VALUES
  ('TASK-001', 'VPN drops every hour in the Leeds office', 'Reported by reception. It began after the router swap.', 'in_progress', 'P1', 'marek', '2026-11-10T09:00:00+00:00', '2026-11-10T09:00:00+00:00'),
  ('TASK-002', 'Replace the toner in the second-floor printer', 'Black toner is at 3 percent.', 'todo', 'P3', 'ines', '2026-11-11T09:00:00+00:00', '2026-11-11T09:00:00+00:00'),
  ('TASK-003', 'Renew the wildcard TLS certificate', 'The certificate expires on 28 February.', 'todo', 'P0', 'marek', '2026-11-12T09:00:00+00:00', '2026-11-12T09:00:00+00:00'),
  ('TASK-004', 'Meeting room display shows no signal', 'The Birch room, over HDMI.', 'todo', 'P2', 'ines', '2026-11-13T09:00:00+00:00', '2026-11-13T09:00:00+00:00'),
  ('TASK-005', 'Migrate the shared drive to the new NAS', 'About 4 TB. Needs a weekend.', 'todo', 'P2', 'marek', '2026-11-14T09:00:00+00:00', '2026-11-14T09:00:00+00:00'),
  ('TASK-006', 'No picture on the Birch room screen', 'The laptop is plugged in but nothing shows.', 'todo', 'P2', 'tomas', '2026-11-15T09:00:00+00:00', '2026-11-15T09:00:00+00:00'),
  ('TASK-007', 'Order spare laptop chargers', 'Five USB-C chargers.', 'done', 'P3', 'marek', '2026-11-16T09:00:00+00:00', '2026-11-16T09:00:00+00:00'),
  ('TASK-008', 'Replace the toner in the ground-floor printer', 'Cyan toner is empty.', 'todo', 'P3', 'ines', '2026-11-17T09:00:00+00:00', '2026-11-17T09:00:00+00:00'),
  ('TASK-009', 'Install the new NAS in the server room', 'Rack space is free under the switch.', 'todo', 'P1', 'tomas', '2026-11-18T09:00:00+00:00', '2026-11-18T09:00:00+00:00'),
  ('TASK-010', 'Review the firewall rules', 'Yearly review.', 'todo', 'P2', 'marek', '2026-11-19T09:00:00+00:00', '2026-11-19T09:00:00+00:00');
UPDATE issues SET closed_at = updated_at, resolution = 'Delivered' WHERE status = 'done';
INSERT INTO events (issue_id, type, message, created_at) SELECT id, 'created', 'Created: ' || title, created_at FROM issues;
INSERT INTO counters VALUES ('TASK', 11);
