CREATE TABLE flats (id INTEGER PRIMARY KEY, building TEXT NOT NULL, number TEXT NOT NULL, rent REAL NOT NULL, status TEXT NOT NULL CHECK (status IN ('let', 'vacant')));
CREATE TABLE tenants (id INTEGER PRIMARY KEY, name TEXT NOT NULL, email TEXT, phone TEXT);
CREATE TABLE leases (id INTEGER PRIMARY KEY, flat_id INTEGER NOT NULL REFERENCES flats, tenant_id INTEGER NOT NULL REFERENCES tenants, starts TEXT NOT NULL, ends TEXT, deposit REAL NOT NULL);
CREATE TABLE payments (id INTEGER PRIMARY KEY, lease_id INTEGER NOT NULL REFERENCES leases, month TEXT NOT NULL, amount REAL NOT NULL, paid_on TEXT NOT NULL, note TEXT);
CREATE TABLE repairs (id INTEGER PRIMARY KEY, flat_id INTEGER NOT NULL REFERENCES flats, problem TEXT NOT NULL, status TEXT NOT NULL CHECK (status IN ('open', 'done', 'cancelled')), cost REAL, created_at TEXT DEFAULT CURRENT_TIMESTAMP);
INSERT INTO flats VALUES
  (1, 'Alder Court', '1A', 820, 'let'), (2, 'Alder Court', '1B', 760, 'let'), (3, 'Alder Court', '2A', 900, 'vacant'),
  (4, 'Mill House', '1A', 1040, 'let'), (5, 'Mill House', '2A', 980, 'let'), (6, 'Mill House', '3A', 1100, 'vacant'),
  (7, 'Quay View', '4', 1250, 'let');
INSERT INTO tenants VALUES
  (11, 'Marta Keller', 'marta@keller.example', '555-0141'), (12, 'Owen Price', 'owen@price.example', '555-0172'),
  (13, 'Sana Iqbal', 'sana@iqbal.example', '555-0118'), (14, 'Jonas Keller', 'jonas@keller.example', NULL),
  (15, 'Ada Fournier', 'ada@fournier.example', '555-0190'), (16, 'Peter Nagy', 'peter@nagy.example', '555-0135');
INSERT INTO leases VALUES
  (21, 1, 11, '2024-03-01', NULL, 1640), (22, 2, 12, '2025-01-01', NULL, 1520), (23, 3, 16, '2023-06-01', '2026-02-28', 1700),
  (24, 4, 13, '2025-09-01', NULL, 2080), (25, 5, 14, '2024-11-01', NULL, 1960), (26, 7, 15, '2025-05-01', NULL, 2500);
INSERT INTO payments VALUES
  (101, 21, '2026-03', 820, '2026-03-02', NULL), (102, 22, '2026-03', 760, '2026-03-03', NULL),
  (103, 24, '2026-03', 1040, '2026-03-01', NULL), (104, 25, '2026-03', 980, '2026-03-05', 'Came late'),
  (105, 26, '2026-03', 1250, '2026-03-02', NULL), (106, 21, '2026-04', 820, '2026-04-01', NULL),
  (107, 24, '2026-04', 1040, '2026-04-01', NULL), (108, 26, '2026-04', 1250, '2026-04-02', NULL);
INSERT INTO repairs VALUES
  (31, 1, 'Kitchen tap drips', 'open', NULL, '2026-03-20 10:15:00'), (32, 4, 'Boiler cuts out', 'open', NULL, '2026-03-28 08:40:00'),
  (33, 7, 'Balcony door sticks', 'open', NULL, '2026-04-02 14:05:00'), (34, 7, 'Bathroom fan is loud', 'done', 95, '2026-01-11 09:30:00'),
  (35, 7, 'Paint the hallway', 'open', NULL, '2026-04-06 16:20:00'), (36, 5, 'Bedroom window is cracked', 'open', NULL, '2026-04-07 11:00:00');
