CREATE TABLE entities (name TEXT PRIMARY KEY, entity_type TEXT NOT NULL, created_at DATETIME DEFAULT CURRENT_TIMESTAMP);
CREATE TABLE observations (
  id INTEGER PRIMARY KEY AUTOINCREMENT, entity_name TEXT NOT NULL REFERENCES entities(name), content TEXT NOT NULL,
  created_at DATETIME DEFAULT CURRENT_TIMESTAMP
);
CREATE TABLE relations (
  id INTEGER PRIMARY KEY AUTOINCREMENT, source TEXT NOT NULL REFERENCES entities(name),
  target TEXT NOT NULL REFERENCES entities(name), relation_type TEXT NOT NULL, created_at DATETIME DEFAULT CURRENT_TIMESTAMP
);
CREATE INDEX idx_entities_name ON entities(name);
CREATE INDEX idx_observations_entity ON observations(entity_name);
CREATE INDEX idx_relations_source ON relations(source);
CREATE INDEX idx_relations_target ON relations(target);
INSERT INTO entities VALUES
  ('Brightwater Hotels', 'customer', '2026-10-05 09:00:00'),
  ('Kestrel Freight', 'customer', '2026-10-05 09:00:00'),
  ('Kestrel Foods', 'customer', '2026-10-05 09:00:00'),
  ('Amira Saleh', 'account manager', '2026-10-05 09:00:00'),
  ('Jonas Weber', 'account manager', '2026-10-05 09:00:00'),
  ('Colin Marsh', 'contact', '2026-10-05 09:00:00'),
  ('Dora Quinn', 'contact', '2026-10-05 09:00:00'),
  ('Dora Quin', 'contact', '2026-10-05 09:00:00');
INSERT INTO observations (entity_name, content, created_at) VALUES
  ('Brightwater Hotels', 'Plan: Premium', '2026-10-05 09:00:00'),
  ('Brightwater Hotels', 'Renewal: 2027-06-30', '2026-10-05 09:00:00'),
  ('Brightwater Hotels', 'Seats: 140', '2026-10-05 09:00:00'),
  ('Kestrel Freight', 'Plan: Standard', '2026-10-05 09:00:00'),
  ('Kestrel Freight', 'Renewal: 2027-03-31', '2026-10-05 09:00:00'),
  ('Kestrel Freight', 'Seats: 45', '2026-10-05 09:00:00'),
  ('Kestrel Foods', 'Plan: Basic', '2026-10-05 09:00:00'),
  ('Kestrel Foods', 'Renewal: 2027-09-30', '2026-10-05 09:00:00'),
  ('Kestrel Foods', 'Seats: 12', '2026-10-05 09:00:00'),
  ('Amira Saleh', 'Office: Leeds', '2026-10-05 09:00:00'),
  ('Jonas Weber', 'Office: Bristol', '2026-10-05 09:00:00'),
  ('Colin Marsh', 'Role: Head of IT', '2026-10-05 09:00:00'),
  ('Colin Marsh', 'Email: colin@brightwater.example', '2026-10-05 09:00:00'),
  ('Dora Quinn', 'Role: Buyer', '2026-10-05 09:00:00'),
  ('Dora Quinn', 'Email: dora@kestrelfreight.example', '2026-10-05 09:00:00'),
  ('Dora Quin', 'Role: Buyer', '2026-10-05 09:00:00'),
  ('Dora Quin', 'Phone: 0113 496 0172', '2026-10-05 09:00:00');
INSERT INTO relations (source, target, relation_type, created_at) VALUES
  ('Amira Saleh', 'Brightwater Hotels', 'manages', '2026-10-05 09:00:00'),
  ('Amira Saleh', 'Kestrel Freight', 'manages', '2026-10-05 09:00:00'),
  ('Jonas Weber', 'Kestrel Foods', 'manages', '2026-10-05 09:00:00'),
  ('Colin Marsh', 'Brightwater Hotels', 'works_at', '2026-10-05 09:00:00'),
  ('Dora Quinn', 'Kestrel Freight', 'works_at', '2026-10-05 09:00:00');
