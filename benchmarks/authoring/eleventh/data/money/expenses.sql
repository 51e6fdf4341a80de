CREATE TABLE expenses (id INTEGER PRIMARY KEY, user_id VARCHAR(50), amount FLOAT NOT NULL, category VARCHAR(50) NOT NULL, description VARCHAR(200) NOT NULL, type VARCHAR(10), date VARCHAR(10) NOT NULL, source VARCHAR(20), created_at DATETIME);
CREATE TABLE budgets (id INTEGER PRIMARY KEY, user_id VARCHAR(50), category VARCHAR(50) NOT NULL, amount FLOAT NOT NULL, month VARCHAR(7) NOT NULL);
CREATE TABLE goals (id INTEGER PRIMARY KEY, user_id VARCHAR(50), name VARCHAR(100) NOT NULL, target FLOAT NOT NULL, saved FLOAT, deadline VARCHAR(10) NOT NULL);
INSERT INTO expenses VALUES
  (1, 'default', 640, 'Transport', 'Taxi to the print shop', 'expense', '2026-10-29', 'mcp', '2026-10-29 18:02:11.000000'),
  (2, 'default', 1199, 'Bills', 'Broadband', 'expense', '2026-11-02', 'mcp', '2026-11-02 09:15:40.000000'),
  (3, 'default', 1500, 'Transport', 'Metro card top-up', 'expense', '2026-11-04', 'mcp', '2026-11-04 08:41:05.000000'),
  (4, 'default', 42000, 'Income', 'Invoice 31, Banyan Books', 'income', '2026-11-10', 'mcp', '2026-11-10 12:20:33.000000'),
  (5, 'default', 2380, 'Transport', 'Train to Pune', 'expense', '2026-11-17', 'mcp', '2026-11-17 07:12:58.000000'),
  (6, 'default', 1860, 'Food', 'Client lunch in Pune', 'expense', '2026-11-18', 'mcp', '2026-11-18 15:30:21.000000'),
  (7, 'default', 475, 'Transport', 'Cab home from the station', 'expense', '2026-11-19', 'mcp', '2026-11-19 22:47:09.000000'),
  (8, 'default', 1199, 'Bills', 'Broadband', 'expense', '2026-12-02', 'mcp', '2026-12-02 09:05:17.000000'),
  (9, 'default', 5400, 'Shopping', 'Printer ink', 'expense', '2026-12-05', 'mcp', '2026-12-05 16:22:44.000000'),
  (10, 'default', 2750, 'Bills', 'Electricity', 'expense', '2026-12-08', 'mcp', '2026-12-08 10:11:02.000000'),
  (11, 'default', 320, 'Transport', 'Auto to the bank', 'expense', '2026-12-09', 'mcp', '2026-12-09 11:35:26.000000');
INSERT INTO budgets VALUES
  (1, 'default', 'Food', 9000, '2026-12'),
  (2, 'default', 'Transport', 4000, '2026-12'),
  (3, 'default', 'Food', 9000, '2027-02');
INSERT INTO goals VALUES
  (1, 'default', 'New laptop', 120000, 46000, '2027-06-30'),
  (2, 'default', 'Tax reserve', 90000, 61000, '2027-03-15');
