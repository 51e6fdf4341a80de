CREATE TABLE invoices (
  id INTEGER PRIMARY KEY AUTOINCREMENT, invoice_number TEXT UNIQUE NOT NULL, client_name TEXT NOT NULL, client_email TEXT NOT NULL,
  items_json TEXT NOT NULL DEFAULT '[]', subtotal REAL NOT NULL DEFAULT 0, tax_rate REAL NOT NULL DEFAULT 0, tax REAL NOT NULL DEFAULT 0,
  total REAL NOT NULL DEFAULT 0, currency TEXT NOT NULL DEFAULT 'USD', due_date TEXT NOT NULL, status TEXT NOT NULL DEFAULT 'draft',
  payment_link TEXT, notes TEXT, late_fee_percent REAL DEFAULT 0, late_fee_applied REAL DEFAULT 0,
  created_at TEXT NOT NULL, updated_at TEXT NOT NULL, sent_at TEXT, paid_at TEXT
);
INSERT INTO invoices (invoice_number, client_name, client_email, items_json, subtotal, total, due_date, status, created_at, updated_at, sent_at, paid_at) VALUES
  ('INV-0001', 'Harbor Dental', 'accounts@harbordental.example', '[{"description": "Website redesign", "qty": 1, "rate": 2400}]', 2400, 2400, '2026-08-31', 'paid', '2026-08-01T09:00:00+00:00', '2026-08-27T14:00:00+00:00', '2026-08-01T09:00:00+00:00', '2026-08-27T14:00:00+00:00'),
  ('INV-0002', 'Kestrel Cycles', 'pay@kestrel.example', '[{"description": "Product photos", "qty": 12, "rate": 55}]', 660, 660, '2026-09-30', 'overdue', '2026-09-01T09:00:00+00:00', '2026-09-01T09:00:00+00:00', '2026-09-01T09:00:00+00:00', NULL),
  ('INV-0003', 'Harbor Dental', 'accounts@harbordental.example', '[{"description": "Brochure design", "qty": 1, "rate": 780}]', 780, 780, '2026-10-15', 'overdue', '2026-09-15T09:00:00+00:00', '2026-09-15T09:00:00+00:00', '2026-09-15T09:00:00+00:00', NULL),
  ('INV-0004', 'Harbour Deli', 'owner@harbourdeli.example', '[{"description": "Menu design", "qty": 1, "rate": 450}]', 450, 450, '2026-10-31', 'sent', '2026-10-01T09:00:00+00:00', '2026-10-01T09:00:00+00:00', '2026-10-01T09:00:00+00:00', NULL),
  ('INV-0005', 'Kestrel Cycles', 'pay@kestrel.example', '[{"description": "Catalogue layout", "qty": 15, "rate": 85}]', 1275, 1275, '2026-11-15', 'sent', '2026-10-15T09:00:00+00:00', '2026-10-15T09:00:00+00:00', '2026-10-15T09:00:00+00:00', NULL),
  ('INV-0006', 'Harbor Dental', 'accounts@harbordental.example', '[{"description": "Hosting", "qty": 3, "rate": 150}]', 450, 450, '2026-11-30', 'sent', '2026-10-30T09:00:00+00:00', '2026-10-30T09:00:00+00:00', '2026-10-30T09:00:00+00:00', NULL),
  ('INV-0007', 'Kestrel Cycles', 'pay@kestrel.example', '[{"description": "Spring campaign", "qty": 1, "rate": 900}]', 900, 900, '2027-02-28', 'draft', '2026-11-05T09:00:00+00:00', '2026-11-05T09:00:00+00:00', NULL, NULL);
CREATE TABLE reminders (
  id INTEGER PRIMARY KEY AUTOINCREMENT, invoice_id INTEGER NOT NULL REFERENCES invoices(id) ON DELETE CASCADE,
  level INTEGER NOT NULL, level_name TEXT NOT NULL, sent_at TEXT NOT NULL, opened_at TEXT
);
CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO settings VALUES ('late_fee_percent', '2.0'), ('late_fee_grace_days', '3'), ('company_name', 'Linden Studio'),
  ('company_email', 'hello@linden.example'), ('company_address', '4 Mill Lane'), ('free_tier_limit', '5');
CREATE INDEX idx_invoices_status ON invoices(status);
CREATE INDEX idx_invoices_due_date ON invoices(due_date);
CREATE INDEX idx_invoices_client_email ON invoices(client_email);
CREATE INDEX idx_reminders_invoice_id ON reminders(invoice_id);
