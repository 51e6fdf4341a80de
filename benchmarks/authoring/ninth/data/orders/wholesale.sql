CREATE TABLE customers (id INTEGER PRIMARY KEY, name TEXT NOT NULL, city TEXT, email TEXT, terms_days INTEGER NOT NULL DEFAULT 30);
CREATE TABLE products (sku TEXT PRIMARY KEY, name TEXT NOT NULL, category TEXT NOT NULL, price REAL NOT NULL, discontinued INTEGER NOT NULL DEFAULT 0);
CREATE TABLE orders (id INTEGER PRIMARY KEY, customer_id INTEGER NOT NULL REFERENCES customers, ordered_on TEXT NOT NULL, status TEXT NOT NULL DEFAULT 'open' CHECK (status IN ('open', 'shipped', 'paid', 'cancelled')));
CREATE TABLE order_lines (id INTEGER PRIMARY KEY, order_id INTEGER NOT NULL REFERENCES orders, sku TEXT NOT NULL REFERENCES products, quantity INTEGER NOT NULL, unit_price REAL NOT NULL);
CREATE TABLE payments (id INTEGER PRIMARY KEY, order_id INTEGER NOT NULL REFERENCES orders, paid_on TEXT NOT NULL, amount REAL NOT NULL, reference TEXT);
INSERT INTO customers VALUES
  (1, 'Harbour Cafe', 'Bristol', 'orders@harbourcafe.example', 30),
  (2, 'Mill Street Bakery', 'Bath', 'hello@millstreet.example', 14),
  (3, 'Linden Hotel', 'Cardiff', 'purchasing@linden.example', 45),
  (4, 'Harbour Kiosk', 'Bristol', 'kiosk@harbourkiosk.example', 14),
  (5, 'Mill St. Bakery', 'Bath', NULL, 30);
INSERT INTO products VALUES
  ('CF-100', 'House Blend 1 kg', 'coffee', 18.00, 0),
  ('CF-110', 'Decaf Blend 1 kg', 'coffee', 21.00, 0),
  ('TE-200', 'Breakfast Tea 500 g', 'tea', 12.00, 0),
  ('TE-210', 'Green Tea 500 g', 'tea', 15.00, 0),
  ('TE-220', 'Smoked Tea 500 g', 'tea', 17.00, 1),
  ('SU-300', 'Paper Cups, 500', 'supplies', 32.50, 0);
INSERT INTO orders VALUES
  (1001, 1, '2026-09-02', 'paid'),
  (1002, 3, '2026-09-09', 'shipped'),
  (1003, 2, '2026-09-14', 'shipped'),
  (1004, 3, '2026-09-21', 'cancelled'),
  (1005, 5, '2026-09-23', 'open'),
  (1006, 3, '2026-09-28', 'open'),
  (1007, 4, '2026-09-29', 'open');
INSERT INTO order_lines VALUES
  (1, 1001, 'CF-100', 10, 18.00),
  (2, 1002, 'CF-100', 20, 17.50),
  (3, 1002, 'TE-200', 6, 12.00),
  (4, 1003, 'CF-110', 4, 21.00),
  (5, 1003, 'SU-300', 1, 32.50),
  (6, 1004, 'TE-210', 8, 15.00),
  (7, 1005, 'CF-100', 5, 18.00),
  (8, 1006, 'SU-300', 3, 32.50),
  (9, 1007, 'TE-200', 2, 12.00);
INSERT INTO payments VALUES (1, 1001, '2026-09-25', 180.00, 'BT-7702');
