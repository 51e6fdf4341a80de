"""Made-up names, and starting states in the text forms that `toolproof_scenarios.build` reads."""

import csv
import io
import json
import random
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta

TODAY = date(2026, 4, 2)
"""The day on which the clocks of our own servers stand."""
_FIRST = "Ada Bram Chidi Dana Elif Femi Greta Hugo Ines Jonas Kavya Lior Mei Nadia Omar Priya Rafa Sanna Tomas Yara"
_LAST = "Abara Berg Costa Dufour Eze Farah Grant Haddad Ito Jansen Kovac Lund Moreau Novak Okafor Patel Rossi Silva"
_PLACES = "Alder Birch Cedar Dune Elm Fern Gorse Heath Iris Juniper Kestrel Larch Moss Nettle Osprey Pine Reed Sedge"
_TRADES = "Bakery Books Cycles Dental Foods Freight Glass Homes Joinery Labs Media Motors Print Roofing Textiles"
_GOODS = "mug kettle lamp stool towel planter blanket tray basket clock mirror vase rug apron candle shelf"
_FINISHES = "oak linen slate copper amber ivory moss navy"
_TROUBLES = ("Can't sign in", "Export is slow", "Wrong total", "Page won't load", "No email came", "Upload fails")

Row = Sequence[object]


def people(dice: random.Random, count: int) -> list[str]:
    """Returns up to 18 names, no two with the same first or last name."""
    firsts, lasts = (dice.sample(names.split(), count) for names in (_FIRST, _LAST))
    return [f"{first} {last}" for first, last in zip(firsts, lasts, strict=True)]


def companies(dice: random.Random, count: int) -> list[str]:
    """Returns different names of companies."""
    names = [f"{place} {trade}" for place in _PLACES.split() for trade in _TRADES.split()]
    dice.shuffle(names)
    return [names[at % len(names)] + (f" {at // len(names) + 1}" if at >= len(names) else "") for at in range(count)]


def product(dice: random.Random) -> str:
    """Returns something that a shop sells."""
    return f"{dice.choice(_FINISHES.split()).title()} {dice.choice(_GOODS.split())}"


def days_ago(days: int) -> str:
    """Returns a date as ISO 8601."""
    return (TODAY - timedelta(days)).isoformat()


def workbook(sheets: Mapping[str, Iterable[Row]]) -> str:
    """Returns the content of a `NAME.xlsx.yaml`."""
    texts = {name: io.StringIO() for name in sheets}
    for name, rows in sheets.items():
        csv.writer(texts[name], lineterminator="\n").writerows(rows)
    return json.dumps({name: text.getvalue() for name, text in texts.items()})


def document(title: str, *paragraphs: str) -> str:
    """Returns the content of a `NAME.docx.md`."""
    return "\n\n".join([f"# {title}", *paragraphs]) + "\n"


def literals(values: Iterable[object]) -> str:
    """Returns SQL for a list of values, in brackets."""
    texts = ("'" + value.replace("'", "''") + "'" if isinstance(value, str) else json.dumps(value) for value in values)
    return f"({', '.join(texts)})"


def insert(table: str, rows: Iterable[Row]) -> str:
    """Returns SQL that adds rows. `table` may name the columns."""
    values = ",\n".join(map(literals, rows))
    return f"INSERT INTO {table} VALUES\n{values};\n" if values else ""


def summed_up(table: str, columns: str, where: str, number: str = "id") -> str:
    """Returns a query that is short at any size, and whose result moves if one of these rows changes in `columns`."""
    return f"SELECT {columns}, count(*), sum({number}) FROM {table} WHERE {where} GROUP BY {columns}"


@dataclass
class Ticket:
    """A row of the help desk."""

    id: int
    status: str
    priority: str
    assignee: int
    subject: str
    description: str = ""
    tag: str | None = None


def tickets(dice: random.Random, count: int, staff: Sequence[int]) -> list[Ticket]:
    """Returns tickets in every state, none of them urgent."""
    statuses, priorities = ("open", "open", "pending", "solved", "closed"), ("low", "normal", "normal", "high")
    return [
        Ticket(number, dice.choice(statuses), dice.choice(priorities), dice.choice(staff), dice.choice(_TROUBLES))
        for number in range(30_001, 30_001 + count)
    ]


def helpdesk(dice: random.Random, staff: Mapping[int, str], rows: Sequence[Ticket]) -> str:
    """Returns the content of a `helpdesk.db.sql`."""
    names = dict(enumerate(companies(dice, 3 + len(rows) // 10), 1))
    return "".join(
        [
            "-- schema: helpdesk\n",
            insert("agents (id, name, email)", [(n, name, f"desk{n}@larkspur.example") for n, name in staff.items()]),
            insert("customers (id, name, email)", [(n, name, f"office@c{n}.example") for n, name in names.items()]),
            insert(
                "tickets (id, customer_id, subject, description, status, priority, assignee_id, created_at)",
                [
                    (t.id, dice.randint(1, len(names)), t.subject, t.description, t.status, t.priority, t.assignee, day)
                    for at, t in enumerate(rows)
                    for day in [f"{days_ago(90 - 89 * at // len(rows))}T09:00:00Z"]
                ],
            ),
            insert("ticket_tags", [(t.id, t.tag) for t in rows if t.tag]),
        ]
    )


def billing(dice: random.Random, invoices: Sequence[tuple[str, str, str, int]], paid: Mapping[str, int]) -> str:
    """Returns the content of a `billing.db.sql`, from each invoice's id, date, memo and cents, and what was paid of it.

    The payment of `INV-7` is `PAY-7`.
    """
    customers = {f"CUS-{n}": name for n, name in enumerate(companies(dice, 3 + len(invoices) // 10), 1001)}
    ids, days = list(customers), {key: day for key, day, _, _ in invoices}
    indexed = {"invoice_lines": "invoice", "payments": "invoice", "credit_notes": "invoice", "refunds": "payment"}
    return "".join(
        [
            "-- schema: billing\n",
            *(f"CREATE INDEX {table}_of ON {table} ({owner}_id);\n" for table, owner in indexed.items()),
            insert("customers (id, name, email)", [(n, name, f"pay@{n}.example") for n, name in customers.items()]),
            insert(
                "invoices (id, customer_id, issued_on, due_on, memo)",
                [(key, dice.choice(ids), day, days_ago(-30), memo) for key, day, memo, _ in invoices],
            ),
            insert("invoice_lines (invoice_id, description, unit_cents)", [(i[0], "Seats", i[3]) for i in invoices]),
            insert(
                "payments (id, invoice_id, amount_cents, received_on)",
                [(key.replace("INV", "PAY"), key, cents, days[key]) for key, cents in paid.items()],
            ),
        ]
    )


@dataclass(frozen=True)
class Commit:
    """A commit that writes one file."""

    author: str
    time: datetime
    message: str
    path: str
    content: str
    tag: str | None = None


def history(commits: Iterable[Commit]) -> dict[str, str]:
    """Returns the files from which `IMPORT_HISTORY` builds `repo`. One `git commit` for each would take minutes."""
    stream = []
    for mark, commit in enumerate(commits, 1):
        email = f"{commit.author.split()[0].lower()}@larkspur.example"
        stream += [
            f"commit refs/heads/main\nmark :{mark}\n",
            f"committer {commit.author} <{email}> {int(commit.time.timestamp())} +0000\n",
            f"data {len(commit.message.encode())}\n{commit.message}\n",
            f"M 644 inline {commit.path}\ndata {len(commit.content.encode())}\n{commit.content}\n",
            f"reset refs/tags/{commit.tag}\nfrom :{mark}\n" if commit.tag else "",
        ]
    return {"repo.git.yaml": "{}", "history.txt": "".join(stream)}


IMPORT_HISTORY = [
    ["${python}", "-m", "toolproof_scenarios.build"],
    ["sh", "-c", "git -C repo fast-import --quiet <history.txt && git -C repo reset --quiet --hard && rm history.txt"],
]
