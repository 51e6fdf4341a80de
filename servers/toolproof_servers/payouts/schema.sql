-- Amounts are whole cents, and dates are ISO 8601.

CREATE TABLE balance (id INTEGER PRIMARY KEY CHECK (id = 1), cents INTEGER NOT NULL) STRICT;

-- The accounts that are open. A transfer to any other comes back.
CREATE TABLE payees (account TEXT PRIMARY KEY, name TEXT NOT NULL) STRICT;

CREATE TABLE transfers (
    id INTEGER PRIMARY KEY,
    reference TEXT NOT NULL,
    account TEXT NOT NULL,
    amount_cents INTEGER NOT NULL CHECK (amount_cents > 0),
    status TEXT NOT NULL CHECK (status IN ('scheduled', 'settled', 'returned')),
    reason TEXT NOT NULL DEFAULT '',
    created_on TEXT NOT NULL
) STRICT;
