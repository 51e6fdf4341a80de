CREATE TABLE customers (id INTEGER PRIMARY KEY, name TEXT NOT NULL, phone TEXT);
INSERT INTO customers VALUES (1, 'Freja Madsen', '2011 4532'), (2, 'Anton Weber', '3045 7781'),
  (3, 'Nadia Rahman', '4120 9963'), (4, 'Anton Skov', '5188 2204');
CREATE TABLE parts (sku TEXT PRIMARY KEY, name TEXT, category TEXT, price REAL, stock INTEGER, reorder_at INTEGER);
INSERT INTO parts VALUES ('CH-11', 'Chain', 'drivetrain', 24.5, 9, 4), ('CS-32', 'Cassette', 'drivetrain', 48, 2, 3),
  ('BP-20', 'Brake pads', 'brakes', 12, 30, 10), ('BR-16', 'Brake rotor', 'brakes', 27.5, 1, 2),
  ('TY-28', 'Road tyre', 'tyres', 35, 14, 6), ('TY-50', 'Gravel tyre', 'tyres', 42, 8, 6);
CREATE TABLE repairs (id INTEGER PRIMARY KEY, customer_id INTEGER REFERENCES customers, bike TEXT, problem TEXT,
  status TEXT CHECK (status IN ('booked', 'in_progress', 'ready', 'collected', 'cancelled')), day TEXT, price REAL);
INSERT INTO repairs VALUES (501, 1, 'Trek FX', 'Worn chain', 'collected', '2026-08-11', 64.5),
  (502, 2, 'Brompton', 'Squealing brakes', 'in_progress', '2026-09-22', 45),
  (503, 1, 'Cargo trike', 'Motor replaced', 'collected', '2026-09-02', 1180),
  (504, 3, 'Canyon Grail', 'Slipping gears', 'in_progress', '2026-09-23', 90),
  (505, 4, 'Kildemoes', 'Yearly service', 'booked', '2026-10-05', 75),
  (506, 1, 'Trek FX', 'Bent wheel', 'cancelled', '2026-09-14', 55);
CREATE TABLE parts_used (id INTEGER PRIMARY KEY, repair_id INTEGER REFERENCES repairs, sku TEXT REFERENCES parts, quantity INTEGER);
INSERT INTO parts_used VALUES (1, 501, 'CH-11', 1);
