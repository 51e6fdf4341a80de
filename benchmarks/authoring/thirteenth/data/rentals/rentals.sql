CREATE TABLE flats (id INTEGER PRIMARY KEY, address TEXT NOT NULL, monthly_rent REAL NOT NULL, status TEXT NOT NULL CHECK (status IN ('let', 'vacant')));
CREATE TABLE tenants (id INTEGER PRIMARY KEY, name TEXT NOT NULL, email TEXT, flat_id INTEGER REFERENCES flats, moved_in TEXT, moved_out TEXT);
CREATE TABLE payments (id INTEGER PRIMARY KEY, tenant_id INTEGER REFERENCES tenants, paid_on TEXT NOT NULL, amount REAL NOT NULL);
CREATE TABLE repairs (id INTEGER PRIMARY KEY, flat_id INTEGER REFERENCES flats, problem TEXT NOT NULL, status TEXT NOT NULL CHECK (status IN ('open', 'fixed')), cost REAL);
INSERT INTO flats VALUES
  (1, '4A Mill Lane', 800, 'let'),
  (2, '4B Mill Lane', 900, 'let'),
  (3, '17 Quay Street', 1150, 'let'),
  (4, '2 Orchard Row', 720, 'vacant'),
  (5, '4C Mill Lane', 650, 'vacant');
INSERT INTO tenants VALUES
  (1, 'Nadia Farouk', 'nadia@farouk.example', 1, '2024-05-01', NULL),
  (2, 'Peter Holm', 'peter@holm.example', 2, '2025-02-01', NULL),
  (3, 'Greta Holm', 'greta@holm.example', 3, '2023-09-01', NULL),
  (4, 'Luis Prado', 'luis@prado.example', 4, '2022-01-01', '2026-08-31');
INSERT INTO payments VALUES
  (1, 1, '2026-10-01', 800),
  (2, 2, '2026-10-02', 900),
  (3, 3, '2026-10-01', 1150),
  (4, 1, '2026-11-02', 800),
  (5, 2, '2026-11-03', 450),
  (6, 3, '2026-11-01', 1150),
  (7, 3, '2026-11-01', 1150),
  (8, 2, '2026-11-20', 300);
INSERT INTO repairs VALUES
  (1, 1, 'Dripping tap', 'fixed', 65),
  (2, 2, 'Boiler cuts out', 'open', NULL),
  (3, 3, 'Boiler is noisy', 'open', NULL),
  (4, 2, 'Cracked window', 'fixed', 182.5),
  (5, 4, 'Damp wall', 'fixed', 410),
  (6, 5, 'Broken lock', 'fixed', 96);
