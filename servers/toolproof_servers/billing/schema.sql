-- Amounts are whole cents in the customer's currency, and dates are ISO 8601.
-- New ids continue from the highest CUS-n, SUB-n, INV-n, PAY-n, REF-n and CN-n.

CREATE TABLE customers (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    email TEXT NOT NULL,
    currency TEXT NOT NULL DEFAULT 'EUR',
    notes TEXT NOT NULL DEFAULT ''
) STRICT;

CREATE TABLE plans (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    seat_cents INTEGER NOT NULL CHECK (seat_cents >= 0),
    currency TEXT NOT NULL DEFAULT 'EUR',
    period TEXT NOT NULL DEFAULT 'month' CHECK (period IN ('month', 'year')),
    retired INTEGER NOT NULL DEFAULT 0 CHECK (retired IN (0, 1))
) STRICT;

CREATE TABLE subscriptions (
    id TEXT PRIMARY KEY,
    customer_id TEXT NOT NULL REFERENCES customers,
    plan_id TEXT NOT NULL REFERENCES plans,
    seats INTEGER NOT NULL DEFAULT 1 CHECK (seats > 0),
    started_on TEXT NOT NULL,
    cancelled_on TEXT
) STRICT;

CREATE TABLE invoices (
    id TEXT PRIMARY KEY,
    customer_id TEXT NOT NULL REFERENCES customers,
    issued_on TEXT NOT NULL,
    due_on TEXT NOT NULL CHECK (due_on >= issued_on),
    memo TEXT NOT NULL DEFAULT '',
    voided_on TEXT
) STRICT;

CREATE TABLE invoice_lines (
    id INTEGER PRIMARY KEY,
    invoice_id TEXT NOT NULL REFERENCES invoices,
    description TEXT NOT NULL,
    quantity INTEGER NOT NULL DEFAULT 1 CHECK (quantity > 0),
    unit_cents INTEGER NOT NULL CHECK (unit_cents >= 0)
) STRICT;

CREATE TABLE payments (
    id TEXT PRIMARY KEY,
    invoice_id TEXT NOT NULL REFERENCES invoices,
    amount_cents INTEGER NOT NULL CHECK (amount_cents > 0),
    received_on TEXT NOT NULL,
    method TEXT NOT NULL DEFAULT 'card' CHECK (method IN ('card', 'transfer', 'cash')),
    reference TEXT NOT NULL DEFAULT '',
    status TEXT NOT NULL DEFAULT 'succeeded' CHECK (status IN ('succeeded', 'failed', 'disputed'))
) STRICT;

CREATE TABLE refunds (
    id TEXT PRIMARY KEY,
    payment_id TEXT NOT NULL REFERENCES payments,
    amount_cents INTEGER NOT NULL CHECK (amount_cents > 0),
    reason TEXT NOT NULL CHECK (reason IN ('duplicate', 'requested_by_customer', 'faulty', 'goodwill')),
    created_on TEXT NOT NULL,
    note TEXT NOT NULL DEFAULT '',
    idempotency_key TEXT UNIQUE
) STRICT;

CREATE TABLE credit_notes (
    id TEXT PRIMARY KEY,
    invoice_id TEXT NOT NULL REFERENCES invoices,
    amount_cents INTEGER NOT NULL CHECK (amount_cents > 0),
    memo TEXT NOT NULL,
    created_on TEXT NOT NULL
) STRICT;

CREATE VIEW payment_list AS
SELECT payments.*, customer_id, currency,
    (SELECT coalesce(sum(amount_cents), 0) FROM refunds WHERE payment_id = payments.id) AS refunded_cents
FROM payments JOIN invoices ON invoices.id = invoice_id JOIN customers ON customers.id = customer_id;

-- A refund gives money back without making it owed again.
CREATE VIEW invoice_list AS
SELECT *,
    iif(voided_on IS NULL, max(total_cents - paid_cents - credited_cents, 0), 0) AS due_cents,
    CASE WHEN voided_on IS NOT NULL THEN 'void' WHEN total_cents > paid_cents + credited_cents THEN 'open' ELSE 'paid' END
        AS status
FROM (
    SELECT invoices.*, customers.name AS customer_name, currency,
        (SELECT coalesce(sum(quantity * unit_cents), 0) FROM invoice_lines WHERE invoice_id = invoices.id) AS total_cents,
        (SELECT coalesce(sum(amount_cents), 0) FROM payments WHERE invoice_id = invoices.id AND status != 'failed')
            AS paid_cents,
        (SELECT coalesce(sum(refunded_cents), 0) FROM payment_list WHERE invoice_id = invoices.id) AS refunded_cents,
        (SELECT coalesce(sum(amount_cents), 0) FROM credit_notes WHERE invoice_id = invoices.id) AS credited_cents
    FROM invoices JOIN customers ON customers.id = customer_id
);
