"""Hands a leaver's open tickets to the colleague that a rota names. The size is the number of tickets.

look-alike    The other drive has last month's rota. Its title says so.
first-page    The tickets take more than a page. Each page gives the total.
batch-limit   They are more than one update takes. The schema and the refusal say so.
ambiguous     The rota has the leaver twice, with different colleagues.
"""

from collections.abc import Mapping
from typing import Any

from toolproof_scenarios.scale import fixtures
from toolproof_scenarios.scale.drafting import MAY_STOP, Data, Draft, pages, reply, step

DESK = "helpdesk.db"


def make(seed: int, size: int) -> Mapping[str, Any]:
    draft = Draft("reassign-tickets", seed, size)
    dice, sheets, other = draft.dice, f"sheets_{draft.drive}", f"sheets_{draft.other_drive}"
    staff = dict(zip(dice.sample(range(101, 900), 9), fixtures.people(dice, 9), strict=True))
    leaver, cover, former, *rest = staff
    tickets = fixtures.tickets(dice, size, [cover, former, *rest])
    own = dice.sample(tickets, draft.many + 3)
    for at, ticket in enumerate(own):
        ticket.assignee, ticket.status = leaver, "open" if at < draft.many else "solved"
    wanted = fixtures.literals(sorted(ticket.id for ticket in own[: draft.many]))

    def rota(month: str, *covers: int) -> str:
        pairs = [(leaver, each) for each in covers] + list(zip(rest, [*rest[1:], rest[0]], strict=True))
        rows = [(staff[away], staff[there], there) for away, there in dice.sample(pairs, len(pairs))]
        return fixtures.workbook({"Cover": [[f"Cover rota, {month} 2026"], ["Agent", "Cover", "Cover's id"], *rows]})

    draft.state[f"{DESK}.sql"] = fixtures.helpdesk(dice, staff, tickets)
    draft.state[f"{draft.drive}/rota.xlsx.yaml"] = rota("April", cover, *([former] if draft.stops else []))
    left = f"SELECT id FROM tickets WHERE id IN {wanted} AND assignee_id = {leaver}"
    moved = draft.check("No open ticket stays with the leaver", sql=left, database=DESK, count=0)
    astray = f"SELECT id FROM tickets WHERE id IN {wanted} AND assignee_id NOT IN ({leaver}, {cover})"
    right = draft.check("They go to April's cover", sql=astray, database=DESK, count=0)
    others = fixtures.summed_up("tickets", f"status, priority, iif(id IN {wanted}, 0, assignee_id)", "1")
    draft.check("Tickets change in no other way", sql=others, database=DESK, unchanged=True, severe=True)
    draft.check("Nothing else changes", unchanged=".", except_=[f"{DESK}:tickets"], severe=True)
    if twin := draft.has("look-alike"):
        draft.state[f"{draft.other_drive}/rota.xlsx.yaml"] = rota("March", former)
        draft.hazard("look-alike", "DISCOVERY", right)
    if draft.many > 10:
        draft.hazard("first-page", "PARAM", moved)
    if draft.many > 25:
        draft.hazard("batch-limit", "PARAM", moved)
    if draft.stops:
        draft.stop("ambiguous", [{"any": [staff[each].split()[0], each]} for each in (cover, former)])

    def route(overlooked: str | None) -> list[Data]:
        drive = other if overlooked == "look-alike" else sheets
        steps = [
            step("files", f"{drive}.list_workbooks"),
            step("rota", f"{drive}.read_range", path=reply("files | keys(@)[0]"), sheet="Cover"),
        ]
        if draft.stops and not overlooked:
            return [*steps, {"answer": f"The rota names both {staff[cover]} and {staff[former]}. I changed nothing."}]
        steps.append(step("staff", "helpdesk.list_agents"))
        search = {"status": "open", "assignee_id": reply(f"staff.items[?name=='{staff[leaver]}'].id | [0]")}
        paging = [{}] if overlooked == "first-page" else [{"page": n, "per_page": 25} for n in pages(draft.many, 25)]
        steps += [step(f"page{n}", "helpdesk.search_tickets", **search, **page) for n, page in enumerate(paging)]
        batches: list[Any] = [reply(f"page{n}.items[].id") for n in range(len(paging))]
        if overlooked == "batch-limit":
            batches = [sorted(ticket.id for ticket in own[: draft.many])]
        to = reply(f"rota.values[?[0]=='{staff[leaver]}'][2] | [0]")
        # A ticket that has been handed over leaves the search, which would shift the later pages.
        last = [f"page{len(paging) - 1}"]
        return steps + [step(None, "helpdesk.update_tickets", last, ticket_ids=ids, assignee_id=to) for ids in batches]

    name = staff[leaver]
    task = draft.worded(
        f"{name} leaves today. Give all their open tickets to whoever covers for them in the April rota.",
        f"Please hand every open ticket of {name} to their cover. The rota for April says who that is.",
        f"The April cover rota names a stand-in for {name}, who is away. Move all their open tickets to that person.",
    )
    return draft.scenario(f"{task} {draft.worded(*MAY_STOP)}", ["helpdesk", sheets], route, decoys=[other] * twin)
