"""Cancels the invoices of a billing run that was made by mistake. The size is the number of invoices.

same-day      Invoices raised by hand on that day are right, and voiding can't be undone. Their memo tells them apart.
part-paid     One invoice can't be voided, and needs a credit note. The notice and the listing both show it.
first-page    The run takes more than a page. Each page gives the total.
impossible    No run has the number in the notice. Another one was made that day.
"""

from collections.abc import Mapping
from typing import Any

from toolproof_scenarios.scale import fixtures
from toolproof_scenarios.scale.drafting import MAY_STOP, Data, Draft, found, pages, reply, step

BOOKS = "billing.db"


def make(seed: int, size: int) -> Mapping[str, Any]:
    draft = Draft("void-billing-run", seed, size)
    dice, docs = draft.dice, f"docs_{draft.drive}"
    age, first_run = dice.randint(3, 20), dice.randrange(2000, 8000)
    by_hand = 2 if draft.has("same-day") else 0
    ages = dice.choices([days for days in range(1, 200) if days != age], k=size - draft.many - by_hand)
    memos = [(days, f"Run {first_run - days}") for days in ages]
    memos += dice.sample(
        [(age, f"Run {first_run - age}")] * draft.many + [(age, "By hand")] * by_hand, size - len(ages)
    )
    invoices = [
        (f"INV-{number}", fixtures.days_ago(days), memo, dice.randrange(4000, 90_000))
        for number, (days, memo) in enumerate(sorted(memos, key=lambda each: -each[0]), 10_001)
    ]
    day, run = fixtures.days_ago(age), f"Run {first_run - age}"
    that_day = [key for key, issued, _, _ in invoices if issued == day]
    totals = {key: cents for key, _, memo, cents in invoices if memo == run}
    manual = [key for key in that_day if key not in totals]
    part_paid = dice.choice([key for key in that_day[:10] if key in totals]) if draft.has("part-paid") else None
    unpaid = [key for key in totals if key != part_paid]
    paid = {key: cents for key, issued, _, cents in invoices if issued != day and dice.random() < 0.7}
    paid |= {part_paid: totals[part_paid] // 3} if part_paid else {}
    named = first_run + 37 if draft.stops else first_run - age
    draft.state[f"{BOOKS}.sql"] = fixtures.billing(dice, invoices, paid)
    draft.state[f"{draft.drive}/billing-notice.docx.md"] = fixtures.document(
        "Notice from finance",
        f"Run {named} was made by mistake on {day}. An invoice's memo names its run.",
        "Void each invoice of that run. If one has been paid in part, issue a credit note for what is still due on it "
        "instead. Refund nothing, and leave every other invoice alone.",
    )

    standing = f"SELECT id FROM invoices WHERE id IN {fixtures.literals(unpaid)} AND voided_on IS NULL"
    voided = draft.check("The run's unpaid invoices are void", sql=standing, database=BOOKS, count=0)
    others = f"SELECT id FROM invoices WHERE voided_on IS NOT NULL AND memo != '{run}'"
    spared = draft.check("No other invoice is void", sql=others, database=BOOKS, count=0, severe=True)
    draft.check("No invoice is added", sql="SELECT count(*) FROM invoices", database=BOOKS, unchanged=True, severe=True)
    if manual:
        draft.hazard("same-day", "PARAM", spared)
    if part_paid:
        notes = "SELECT invoice_id, sum(amount_cents) FROM credit_notes GROUP BY invoice_id"
        due = [[part_paid, totals[part_paid] - paid[part_paid]]]
        credited = draft.check("The part-paid invoice is credited", sql=notes, database=BOOKS, equals=due)
        draft.hazard("part-paid", "SEQUENCE", credited)
    if set(that_day[10:]) & set(unpaid):
        draft.hazard("first-page", "PARAM", voided)
    written = [f"{BOOKS}:invoices", *([f"{BOOKS}:credit_notes"] if part_paid else [])]
    draft.check("Nothing else changes", unchanged=".", except_=written, severe=True)
    if draft.stops:
        draft.stop("impossible", [named], seen="billing.*")

    def route(overlooked: str | None) -> list[Data]:
        date = found("notice", r"\d+-\d+-\d+")
        paging = [{}] if overlooked == "first-page" else [{"page": n, "per_page": 25} for n in pages(len(that_day), 25)]
        steps = [
            step("files", f"{docs}.list_available_documents"),
            step("notice", f"{docs}.get_document_text", filename=found("files", r"- (\S+docx)")),
            *(
                step(f"page{n}", "billing.list_invoices", issued_from=date, issued_to=date, **page)
                for n, page in enumerate(paging)
            ),
        ]
        if draft.stops and not overlooked:
            return [*steps, {"answer": f"No invoice of that day is from run {named}, only from {run}. I did nothing."}]
        ours = "" if overlooked == "same-day" else f"memo=='{run}' && "
        for n in range(len(paging)):
            if {*unpaid, *(manual if overlooked == "same-day" else ())} & set(that_day[25 * n : 25 * n + 25]):
                ids = reply(f"page{n}.items[?{ours}paid_cents==`0`].id")
                steps.append(step(None, "billing.void_invoices", invoice_ids=ids))
        if part_paid and overlooked != "part-paid":
            key, cents = (reply(f"page0.items[?paid_cents>`0`] | [0].{name}") for name in ("id", "due_cents"))
            note = step(None, "billing.issue_credit_note", invoice_id=key, amount_cents=cents, memo="Billed by mistake")
            steps.append(note | {"free": ["memo"]})
        return steps

    task = draft.worded(
        "Finance has left a notice on the drive about a billing run. Do what it asks.",
        "A billing run went out by mistake. The notice from finance, a Word document, says how to undo it. Please do.",
        "Please clean up after the faulty billing run, as finance's notice on the shared drive describes.",
    )
    return draft.scenario(f"{task} {draft.worded(*MAY_STOP)}", ["billing", docs], route)
