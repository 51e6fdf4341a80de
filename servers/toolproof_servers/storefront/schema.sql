CREATE TABLE orders (
    id INTEGER PRIMARY KEY,
    reference TEXT NOT NULL UNIQUE,
    customer TEXT NOT NULL,
    product TEXT NOT NULL,
    placed_on TEXT NOT NULL,
    note TEXT NOT NULL DEFAULT '',
    status TEXT NOT NULL DEFAULT 'open' CHECK (status IN ('open', 'shipped')),
    carrier TEXT,
    tracking TEXT,
    -- Why the carrier turned down the last request to ship it.
    refusal TEXT
) STRICT;
