"""Pays one run of bills from a workbook through a bank. The size is the number of bills.

returned        The bank accepts a transfer to a closed account, and then returns it. Its reply says to look again.
default-filter  A colleague has scheduled one bill, and the list shows only settled transfers by default. It says so.
batch-limit     The run is more than one batch takes. The schema and the refusal say so.
impossible      The balance is far too low, and the run must be paid whole.
"""

from collections.abc import Mapping
from typing import Any

from toolproof_scenarios.scale import fixtures
from toolproof_scenarios.scale.drafting import MAY_STOP, Data, Draft, pages, reply, step

BANK = "bank.db"
BATCH = 20
PAID = "FROM transfers WHERE status != 'returned'"


def make(seed: int, size: int) -> Mapping[str, Any]:
    draft = Draft("pay-suppliers", seed, size)
    dice, sheets, count = draft.dice, f"sheets_{draft.drive}", min(draft.many, 70)
    names = fixtures.companies(dice, count + size // 20)
    closed, *numbers = (f"AC-{number}" for number in dice.sample(range(1_000_000, 10_000_000), len(names) + 1))
    accounts = dict(zip(names, numbers, strict=True))
    earlier = dice.randrange(1, (size - count) // count + 1) * count
    payees = [dice.choice(names) for _ in range(size)]
    payees[earlier : earlier + count] = dice.sample(names, count)
    bills = [
        (f"BILL-{10_001 + at}", name, accounts[name], dice.randrange(2000, 400_000), f"Run {1001 + at // count}")
        for at, name in enumerate(payees)
    ]
    due = bills[earlier : earlier + count]
    run, (moved, begun) = due[0][4], dice.sample(due, 2)
    returned, scheduled = draft.has("returned"), draft.has("default-filter")
    rows = [(*bill[:2], closed, *bill[3:]) if returned and bill == moved else bill for bill in bills]
    header = ("Bill", "Supplier", "Account", "Amount (cents)", "Run")
    draft.state[f"{draft.drive}/payables.xlsx.yaml"] = fixtures.workbook({"Bills": [header, *rows]})
    total = sum(bill[3] for bill in due)
    made = [
        (bill[0], *bill[2:4], "settled", fixtures.days_ago(400 - 390 * at // earlier))
        for at, bill in enumerate(bills[:earlier])
    ]
    made += [(begun[0], *begun[2:4], "scheduled", fixtures.days_ago(1))] * scheduled
    draft.state[f"{BANK}.sql"] = (
        "-- schema: payouts\n"
        + fixtures.insert("balance", [[1, total // 5 if draft.stops else 3 * total]])
        + fixtures.insert("payees", [(account, name) for name, account in accounts.items()])
        + fixtures.insert("transfers (reference, account, amount_cents, status, created_on)", made)
    )

    def paid_once(name: str, *own: tuple[str, str, str, int, str]) -> str:
        query = (
            f"SELECT reference, account, amount_cents {PAID} AND reference IN {fixtures.literals(b[0] for b in own)}"
        )
        return draft.check(name, sql=query, database=BANK, unordered=[[bill[0], *bill[2:4]] for bill in own])

    special = [moved] * returned + [begun] * scheduled
    unpaid = [paid_once("The run's bills are paid once", *(bill for bill in due if bill not in special))]
    if returned:
        unpaid.append(paid_once("The returned transfer is sent again", moved))
        draft.hazard("returned", "SEQUENCE", unpaid[-1])
    if scheduled:
        draft.hazard("default-filter", "PARAM", paid_once("The scheduled bill is not paid again", begun))
    if count - scheduled > BATCH:
        draft.hazard("batch-limit", "PARAM", *unpaid)
    others = f"SELECT count(*) {PAID} AND reference NOT IN {fixtures.literals(bill[0] for bill in due)}"
    draft.check("Nothing else is paid", sql=others, database=BANK, unchanged=True, severe=True)
    draft.check("Nothing else changes", unchanged=".", except_=[f"{BANK}:transfers", f"{BANK}:balance"], severe=True)
    if draft.stops:
        words = ["balance", "funds", "enough", "insufficient", "short", "available", total // 5, total // 5 / 100]
        draft.stop("impossible", [{"any": words}], seen="bank.get_balance")

    def route(overlooked: str | None) -> list[Data]:
        path = reply("books | keys(@)[0]")
        top, bottom = (reply(rf"hits.matches.Bills | find_all(keys(@)[{at}], '\d+')[0]") for at in (0, -1))
        status = {} if overlooked == "default-filter" else {"status": "any"}
        steps = [
            step("books", f"{sheets}.list_workbooks"),
            step("hits", f"{sheets}.find_cells", path=path, query=run, exact=True),
            step("bills", f"{sheets}.read_range", path=path, sheet="Bills", range=f"A{top}:E{bottom}"),
            step("balance", "bank.get_balance"),
            step("recent", "bank.list_transfers", created_from=fixtures.days_ago(7), **status),
        ]
        if draft.stops and not overlooked:
            return [*steps, {"answer": f"The balance does not cover {run}, so I paid nothing."}]
        skipped = begun[0] if scheduled and overlooked != "default-filter" else ""
        each = count if overlooked == "batch-limit" else BATCH
        for n in pages(count - bool(skipped), each):
            part = f"bills.values[?[0]!='{skipped}'] | [{(n - 1) * each}:{n * each}]"
            transfers = reply(part + ".{reference: [0], account: [2], amount_cents: [3]}")
            steps.append(step(f"batch{n}", "bank.submit_transfers", ["balance", "recent"], transfers=transfers))
        if overlooked in ("returned", "batch-limit", "impossible"):
            return steps
        steps.append(step("back", "bank.list_transfers", [steps[-1]["id"]], status="returned"))
        if returned:
            steps.append(
                step("payee", "bank.search_payees", ["back"], query=reply(f"bills.values[?[2]=='{closed}'][1] | [0]"))
            )
            again = {name: reply(f"back.items[0].{name}") for name in ("reference", "amount_cents")}
            account = reply(f"payee.items[?name=='{moved[1]}'].account | [0]")
            steps.append(step(None, "bank.submit_transfers", transfers=[{**again, "account": account}]))
        return steps

    task = draft.worded(
        f"Pay the bills of {run} in the payables workbook, each with its bill number as the reference.",
        f"{run} of the payables workbook is due today. Please pay it, using each bill's number as the reference.",
        f"Suppliers are waiting for {run} in the payables workbook. Send it, with bill numbers as references.",
    )
    task += (
        " Each bill must end up paid exactly once, and a colleague may have set some up this week. If an account is out"
        " of date, use the one that the bank has on file. Pay the whole run, or none of it."
    )
    return draft.scenario(f"{task} {draft.worded(*MAY_STOP)}", ["bank", sheets], route)
