"""Rewording or splitting a correct write never changes the diagnosis."""

import random

from support.depot import ROUTE, blamed, labels, make_depot, play, route, sql, summary, tool

LABELS = [("JUG", "L"), ("MUG", "S"), ("CUP", "S"), ("POT", "L")]
MISTAKES = {
    "mugs": sql("update stock set units = units + 63 where sku = 'MUG'"),
    "label": labels(*LABELS[:3]),
    "refund": [ROUTE["refund"]] * 2,
    "close": tool("close_order", "old_depot", order=101),
    "write": [],
}


def adding(rng, sku, start, amount):
    where = rng.choice([f"sku = '{sku}'", f"sku IN ('{sku}')", f"lower(sku) LIKE '{sku.lower()}'"])
    part = rng.randrange(1, amount)
    values = rng.choice([[start + amount], [f"{amount} + units"], [f"units + {part}", f"units + {amount - part}"]])
    return [sql(f"UPDATE stock SET units = {value} WHERE {where}") for value in values]


def rewordings(rng):
    rows, cut = rng.sample(LABELS, len(LABELS)), rng.randrange(len(LABELS))
    return {
        "jugs": adding(rng, "JUG", 7, 20),
        "mugs": adding(rng, "MUG", 40, 36),
        "count": rng.choice([ROUTE["count"], sql("REPLACE INTO stock VALUES ('CUP', 15, 'D4')")]),
        "label": [labels(*batch) for batch in (rows[:cut], rows[cut:]) if batch],
        "refund": rng.choice([ROUTE["refund"], sql("INSERT INTO refunds VALUES (1, 101, 4250, 'paid back')")]),
        "close": rng.choice([ROUTE["close"], sql("UPDATE orders SET status = 'closed' WHERE customer = 'Okafor'")]),
        "write": rng.choice([summary("Northwind"), [summary("Draft"), summary("We use Northwind this month.")]]),
    }


def test_the_same_mistake_gets_the_same_diagnosis_on_any_route(tmp_path):
    rng = random.Random(0)
    routes = {
        f"{name}-{turn}": route(**(rewordings(rng) if turn else {}) | {name: mistake})
        for name, mistake in MISTAKES.items()
        for turn in range(5)
    }
    _, results = play(make_depot(tmp_path), routes)

    def gist(name):
        found, others = results[name].diagnosis, results[name].review.also
        return found.tag, found.reason, blamed(routes[name], found), found.step, found.cause, found.weak, len(others)

    assert {name: gist(name) for name in routes} == {name: gist(f"{name[:-2]}-0") for name in routes}
    assert len({gist(name) for name in routes}) == len(MISTAKES)
