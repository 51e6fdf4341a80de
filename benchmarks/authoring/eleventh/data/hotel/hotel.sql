CREATE TABLE rooms (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, kind TEXT NOT NULL, nightly_rate REAL NOT NULL);
CREATE TABLE guests (id INTEGER PRIMARY KEY, name TEXT NOT NULL, email TEXT NOT NULL UNIQUE, phone TEXT);
CREATE TABLE bookings (id INTEGER PRIMARY KEY AUTOINCREMENT, guest_id INTEGER NOT NULL REFERENCES guests (id), room_id INTEGER NOT NULL REFERENCES rooms (id), check_in TEXT NOT NULL, check_out TEXT NOT NULL, status TEXT NOT NULL DEFAULT 'provisional' CHECK (status IN ('provisional', 'confirmed', 'cancelled')), booked_at TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP);
CREATE TABLE payments (id INTEGER PRIMARY KEY, booking_id INTEGER NOT NULL REFERENCES bookings (id), amount REAL NOT NULL, method TEXT NOT NULL CHECK (method IN ('card', 'cash', 'transfer')), paid_on TEXT NOT NULL);
INSERT INTO rooms VALUES (1, 'Heron', 'double', 110), (2, 'Curlew', 'double', 120), (3, 'Wren', 'single', 70), (4, 'Osprey', 'suite', 180);
INSERT INTO guests VALUES
  (1, 'Marta Silva', 'marta@silva.example', '07700 900141'),
  (2, 'Owen Pryce', 'owen@pryce.example', '07700 900262'),
  (3, 'Hana Novak', 'hana@novak.example', NULL),
  (4, 'Felix Brandt', 'felix@brandt.example', '07700 900384'),
  (5, 'H. Novak', 'h.novak@work.example', '07700 900455'),
  (6, 'Aisha Rahman', 'aisha@rahman.example', '07700 900576');
INSERT INTO bookings VALUES
  (101, 1, 1, '2027-03-05', '2027-03-08', 'confirmed', '2026-11-02 10:14:00'),
  (102, 2, 3, '2027-03-12', '2027-03-14', 'provisional', '2026-11-09 16:40:00'),
  (103, 3, 2, '2027-03-19', '2027-03-22', 'confirmed', '2026-11-15 09:03:00'),
  (104, 4, 4, '2027-03-26', '2027-03-28', 'cancelled', '2026-11-21 13:27:00'),
  (105, 5, 3, '2027-04-06', '2027-04-08', 'confirmed', '2026-12-01 08:55:00'),
  (106, 2, 1, '2027-05-14', '2027-05-17', 'provisional', '2026-12-04 19:18:00'),
  (107, 6, 4, '2027-03-09', '2027-03-11', 'confirmed', '2026-12-10 11:46:00');
INSERT INTO payments VALUES (1, 101, 100, 'card', '2026-11-02'), (2, 103, 120, 'transfer', '2026-11-17'), (3, 105, 70, 'card', '2026-12-01'), (4, 107, 180, 'card', '2026-12-10');
