CREATE TABLE flats (id INTEGER PRIMARY KEY, building TEXT NOT NULL, number TEXT NOT NULL, status TEXT NOT NULL CHECK (status IN ('let', 'vacant')));
CREATE TABLE tenants (id INTEGER PRIMARY KEY, name TEXT NOT NULL, email TEXT, phone TEXT);
CREATE TABLE leases (
  id INTEGER PRIMARY KEY, flat_id INTEGER NOT NULL REFERENCES flats, tenant_id INTEGER NOT NULL REFERENCES tenants,
  starts TEXT NOT NULL, ends TEXT, monthly_rent REAL NOT NULL
);
CREATE TABLE payments (
  id INTEGER PRIMARY KEY, lease_id INTEGER NOT NULL REFERENCES leases, paid_on TEXT NOT NULL, amount REAL NOT NULL,
  entered_at TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP
);
INSERT INTO flats VALUES
  (1, 'Mill Court', '1A', 'let'), (2, 'Mill Court', '1B', 'let'), (3, 'Mill Court', '2A', 'vacant'),
  (4, 'Quay House', '1A', 'let'), (5, 'Quay House', '2A', 'vacant'), (6, 'Quay House', '3C', 'let');
INSERT INTO tenants VALUES
  (1, 'Amara Okoye', 'amara@okoye.example', '07700 900114'), (2, 'Daniel Reyes', 'daniel@reyes.example', '07700 900227'),
  (3, 'Daniela Rossi', 'daniela@rossi.example', '07700 900358'), (4, 'Piotr Nowak', 'piotr@nowak.example', '07700 900461'),
  (5, 'Grace Lin', 'grace@lin.example', NULL);
INSERT INTO leases VALUES
  (11, 3, 5, '2023-02-01', '2026-07-31', 780), (12, 1, 1, '2024-05-01', NULL, 850), (13, 2, 2, '2025-01-01', NULL, 900),
  (14, 5, 3, '2024-03-01', '2026-02-28', 990), (15, 4, 3, '2026-03-01', NULL, 1150), (16, 6, 4, '2025-09-01', NULL, 1275);
INSERT INTO payments VALUES
  (101, 12, '2026-10-01', 850, '2026-10-02 09:10:00'), (102, 13, '2026-10-03', 900, '2026-10-05 09:12:00'),
  (103, 15, '2026-10-01', 1150, '2026-10-02 09:14:00'), (104, 16, '2026-10-02', 1275, '2026-10-05 09:15:00'),
  (105, 12, '2026-11-02', 850, '2026-11-03 10:01:00'), (106, 13, '2026-11-04', 450, '2026-11-05 10:03:00'),
  (107, 16, '2026-11-02', 1275, '2026-11-03 10:05:00'), (108, 13, '2026-11-18', 325.5, '2026-11-19 08:40:00');
