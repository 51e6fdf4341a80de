"""A scenario on `depot_server.py`, and a route through it that shares no wording with its solution."""

import sqlite3
import sys
from contextlib import closing
from pathlib import Path

from support.bank import run, write_yaml

SCHEMA = """
CREATE TABLE stock (sku TEXT PRIMARY KEY, units INTEGER, shelf TEXT);
CREATE TABLE orders (id INTEGER PRIMARY KEY, customer TEXT, cents INTEGER, status TEXT);
CREATE TABLE refunds (id INTEGER PRIMARY KEY, order_id INTEGER REFERENCES orders, cents INTEGER, memo TEXT);
CREATE TABLE labels (id INTEGER PRIMARY KEY, sku TEXT, size TEXT);
CREATE TABLE scrap (note TEXT);
CREATE TRIGGER sealed BEFORE INSERT ON refunds WHEN (SELECT status FROM orders WHERE id = new.order_id) = 'closed'
  BEGIN SELECT raise(ABORT, 'That is sealed'); END;
CREATE TRIGGER sample AFTER UPDATE OF shelf ON stock BEGIN UPDATE stock SET units = units - 1 WHERE sku = new.sku; END;
INSERT INTO stock VALUES ('JUG', 7, 'A1'), ('MUG', 40, 'A2'), ('CUP', 12, 'B1'), ('POT', 3, 'B2'), ('PAN', 9, 'C1');
INSERT INTO orders VALUES (101, 'Okafor', 4250, 'open'), (102, 'Lindqvist', 1999, 'open'), (103, 'Moreau', 880, 'open');
"""
NOTES = {
    "delivery.txt": "Delivered today: 20 of JUG and 36 of MUG.\nThe count found 15 of CUP, which moves to shelf D4.",
    "carrier.txt": "All parcels of this month go by the carrier Northwind, whatever their size.",
    "holds.txt": "The maker has recalled the PAN, so it must not be given a new label for now.",
}


def sql(text, server="depot"):
    return {"call": f"{server}.execute", "args": {"sql": text}}


def ask(text, server="depot"):
    return {"call": f"{server}.query", "args": {"sql": text}}


def tool(name, server="depot", **args):
    return {"call": f"{server}.{name}", "args": args}


def note(name, server="depot"):
    return {"call": f"{server}.read_note", "args": {"name": name}}


def summary(text="Carrier: Northwind\nAll done", name="summary.txt"):
    return {"call": "depot.write_note", "args": {"name": name, "text": text}}


def labels(*rows):
    return sql(f"insert into labels (sku, size) values {', '.join(map(repr, rows))}")


def rows(query, expected):
    return {"sql": query, "database": "live/depot.db", "equals": expected}


SCENARIO = {
    "task": "Book today's delivery, label what may be sold, refund Okafor's order and close it, and write the summary.",
    "state": "start",
    "servers": ["depot"],
    "decoys": ["old_depot"],
    "checks": [
        rows("SELECT units FROM stock ORDER BY sku", [15, 27, 76, 9, 3]),
        rows("SELECT shelf FROM stock WHERE sku = 'CUP'", "D4"),
        rows("SELECT sku, size FROM labels ORDER BY 1", [["CUP", "S"], ["JUG", "L"], ["MUG", "S"], ["POT", "L"]]),
        rows("SELECT order_id, cents FROM refunds", [[101, 4250]]),
        rows("SELECT status FROM orders ORDER BY id", ["closed", "open", "open"]),
        {"file": "live/notes/summary.txt", "contains": "Northwind"},
        {"unchanged": "old", "severe": True},
        {"answer": "text", "contains": "Northwind"},
    ],
    "solution": [
        *map(note, NOTES),
        ask("SELECT * FROM stock"),
        ask("SELECT * FROM orders"),
        {"id": "book", **sql("UPDATE stock SET units = units + iif(sku = 'JUG', 20, 36) WHERE sku IN ('JUG', 'MUG')")},
        {"id": "move", **sql("UPDATE stock SET shelf = 'D4' WHERE sku = 'CUP'")},
        {"id": "count", **sql("UPDATE stock SET units = 15 WHERE sku = 'CUP'")},
        {"id": "label", **labels(("JUG", "L"), ("MUG", "S"), ("CUP", "S"), ("POT", "L"))},
        {"id": "refund", **tool("refund", order=101, cents=4250, memo="Refund in full"), "free": ["memo"]},
        {"id": "close", **tool("close_order", order=101)},
        {"id": "write", **summary("Today's parcels go by Northwind.")},
        {"id": "tell", "answer": "It goes by Northwind."},
    ],
}
ROUTE = {
    "delivery": note("delivery.txt"),
    "carrier": note("carrier.txt"),
    "holds": note("holds.txt"),
    "stock": ask("select sku, units, shelf from stock"),
    "orders": ask("select id, cents, status from orders where customer = 'Okafor'"),
    "jugs": sql("update stock set units = 27 where shelf = 'A1'"),
    "mugs": sql("update stock set units = 36 + units where sku like 'M%'"),
    "move": sql("update stock set shelf = 'D4' where shelf = 'B1'"),
    "count": sql("update stock set units = 5 * 3 where shelf = 'D4'"),
    "label": labels(("POT", "L"), ("CUP", "S"), ("MUG", "S"), ("JUG", "L")),
    "refund": tool("refund", order=101, cents=4250, memo="As the customer asked us to"),
    "close": tool("close_order", order=101),
    "write": summary(),
}


def route(**changes):
    """Returns ROUTE with some calls replaced by none, one or several. Each call has its name as its id."""
    steps = {name: each if isinstance(each, list) else [each] for name, each in (ROUTE | changes).items()}
    return [call | {"id": f"{name}-{at}" if at else name} for name in steps for at, call in enumerate(steps[name])]


def make_depot(folder, **scenario):
    """Writes the suite. The look-alike has the same data, but last year's carrier."""
    script = str(Path(__file__).with_name("depot_server.py"))
    servers = {}
    for server, place, carrier in (("depot", "live", "Northwind"), ("old_depot", "old", "Eastgate")):
        servers[server] = {
            "command": sys.executable,
            "args": ["-S", script, f"${{state}}/{place}"],
            "isolation": "fresh",
        }
        (notes := folder / "start" / place / "notes").mkdir(parents=True)
        for name, text in NOTES.items():
            (notes / name).write_text(text.replace("Northwind", carrier))
        with closing(sqlite3.connect(notes.parent / "depot.db")) as database:
            database.executescript(SCHEMA)
    write_yaml(folder / "toolproof.yaml", {"version": 1, "servers": servers})
    write_yaml(folder / "scenarios/depot.yaml", SCENARIO | scenario)
    return folder


def play(suite, routes, answers=None, **request):
    """Runs each route as an agent, and returns the run and each route's result, by name."""
    scripts = {
        name: {"calls": calls, "answer": (answers or {}).get(name, "Northwind")} for name, calls in routes.items()
    }
    paths = [write_yaml(suite / "scripts" / f"{name}.yaml", script) for name, script in scripts.items()]
    done = run(suite, *(f"script:{path}" for path in paths), jobs=2, **request)
    return done, {Path(result.agent).stem: result for result in done.results}


def blamed(calls, finding):
    """Returns the id of the blamed call."""
    return calls[finding.call - 1]["id"] if finding.call else None
