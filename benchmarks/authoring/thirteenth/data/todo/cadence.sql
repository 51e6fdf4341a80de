CREATE TABLE tasks (
  id INTEGER PRIMARY KEY AUTOINCREMENT, title TEXT NOT NULL, status TEXT NOT NULL DEFAULT 'pending', priority TEXT,
  due TEXT, created_at TEXT NOT NULL, completed_at TEXT, parent_id INTEGER, origin TEXT
);
INSERT INTO tasks VALUES
  (1, 'Renew the building insurance', 'pending', 'high', '2027-02-15', '2026-11-10T09:00:00+00:00', NULL, NULL, 'c9813b68826f60b62c2452c02a609b0d'),
  (2, 'Renew the van insurance', 'pending', 'med', '2027-03-01', '2026-11-11T09:00:00+00:00', NULL, NULL, '963b07cc5fb35eaebf879a8336f087cb'),
  (3, 'Book the fire drill', 'pending', 'low', '2027-02-10', '2026-11-12T09:00:00+00:00', NULL, NULL, 'c16f6fa27157f1d806dcbc9102e833ee'),
  (4, 'Order printer paper', 'pending', 'low', NULL, '2026-11-13T09:00:00+00:00', NULL, NULL, 'e157d0ba4f4f51a20b36a0e5df2590d1'),
  (5, 'Plan the spring party', 'pending', 'med', '2027-04-16', '2026-11-14T09:00:00+00:00', NULL, NULL, 'e15a71afb99de826dae753ba1b8656e1'),
  (6, 'Send the meter readings', 'done', 'med', '2026-12-01', '2026-11-15T09:00:00+00:00', '2026-11-30T15:00:00+00:00', NULL, '1cbbf8514be7a0b18bc575678ade0e53'),
  (7, 'Return the coffee machine', 'pending', NULL, '2027-02-24', '2026-11-16T09:00:00+00:00', NULL, NULL, '858ddc35d73b7ed5bc72d7371fda0379'),
  (8, 'Order name badges', 'pending', 'low', '2027-03-12', '2026-11-17T09:00:00+00:00', NULL, NULL, '4cd8e16728fe811233f8fd260b591fe9');
