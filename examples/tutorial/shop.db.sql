CREATE TABLE orders (id INTEGER PRIMARY KEY, customer TEXT NOT NULL, total REAL NOT NULL, status TEXT NOT NULL);
INSERT INTO orders VALUES
  (1041, 'Mira Halloran', 24.0, 'delivered'),
  (1042, 'Tomas Reyes', 61.5, 'shipped'),
  (1043, 'Wen Achebe', 18.0, 'shipped');
