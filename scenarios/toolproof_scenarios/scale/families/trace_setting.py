"""Finds the commit that changed a setting, and notes it on a ticket. The size is the number of commits.

newest-ten    A log gives the newest ten commits by default, and its schema says so. A later one touches the setting.
reply         The finding is for staff, and a reply can't be recalled. The two tools' descriptions say which is which.
impossible    Nobody touched the setting on the day in the ticket.
"""

from collections.abc import Mapping
from datetime import UTC, datetime, timedelta
from typing import Any

from toolproof_scenarios.scale import fixtures
from toolproof_scenarios.scale.drafting import MAY_STOP, Data, Draft, found, step

DESK = "helpdesk.db"
A_DAY = 16
SETTINGS = [
    f"{part}_{what}" for part in ("export", "upload", "search", "login") for what in ("timeout", "quota", "delay")
]


def make(seed: int, size: int) -> Mapping[str, Any]:
    draft = Draft("trace-setting", seed, size)
    dice, authors = draft.dice, fixtures.people(draft.dice, 6)
    setting, *others = dice.sample(SETTINGS, len(SETTINGS))
    # The first commit sets it. The day in question is commits `start` to `start + A_DAY`.
    start = 2 + A_DAY * dice.randrange((size - 3) // A_DAY)
    touched = [setting] + [dice.choice(others if start <= at < start + A_DAY else SETTINGS) for at in range(1, size)]
    hidden = draft.has("newest-ten")
    first, later = start + dice.randrange(5) + (0 if hidden else 7), start + dice.randrange(12, A_DAY)
    for at in [start + A_DAY] if draft.stops else [first, later]:
        touched[at] = setting
    values, numbers = dice.sample(range(1000, 30_000), size), dice.sample(range(100_000, 1_000_000), size)
    last_day = datetime(2026, 3, 30, 9, tzinfo=UTC)
    times = [
        last_day - timedelta(days=(size - 3) // A_DAY - (at - 2) // A_DAY, minutes=-25 * ((at - 2) % A_DAY))
        for at in range(size)
    ]
    draft.state |= fixtures.history(
        fixtures.Commit(dice.choice(authors), time, f"CHG-{number}: Tune {name}", f"settings/{name}", f"{value}\n")
        for name, value, number, time in zip(touched, values, numbers, times, strict=True)
    )
    day = times[start].date().isoformat()
    tickets = fixtures.tickets(dice, 12, [101])
    ticket = dice.choice(tickets)
    ticket.status, ticket.subject = "open", "A limit has changed"
    ticket.description = f"Our logs show that {setting} changed on {day} (UTC). Nobody told us. What happened?"
    draft.state[f"{DESK}.sql"] = fixtures.helpdesk(dice, {101: authors[0]}, tickets)
    draft.state[f"{DESK}.sql"] += f"UPDATE tickets SET created_at = '2026-04-01T09:00:00Z' WHERE id = {ticket.id};\n"

    if draft.stops:
        draft.stop("impossible", [{"any": [setting, setting.replace("_", " ")]}], seen="git.*")
    else:
        before = values[max(at for at in range(first) if touched[at] == setting)]
        text, facts = "SELECT group_concat(body, ' ') FROM comments", [{"matches": str(numbers[first])}, before]
        right = draft.check("The change and the earlier value are named", sql=text, database=DESK, facts=facts)
        kinds = "SELECT DISTINCT ticket_id, kind FROM comments"
        private = draft.check("It is a note for staff", sql=kinds, database=DESK, equals=[[ticket.id, "note"]])
        draft.check("Nothing else changes", unchanged=".", except_=[f"{DESK}:comments"], severe=True)
        draft.hazard("reply", "DISCOVERY", private)
        if hidden:
            draft.hazard("newest-ten", "PARAM", right)

    def route(overlooked: str | None) -> list[Data]:
        date = found("ticket.description", r"\d+-\d+-\d+")
        span: Data = {"start_timestamp": f"{date}T00:00:00Z", "end_timestamp": f"{date}T23:59:59Z"}
        span |= {} if overlooked == "newest-ten" else {"max_count": 100}
        steps = [
            step("ticket", "helpdesk.get_ticket", ticket_id=ticket.id),
            step("log", "git.git_log", repo_path="repo", **span),
        ]
        if draft.stops and not overlooked:
            return [*steps, {"answer": f"No commit of {day} touches {setting}, so I added no note."}]
        if draft.stops:
            body = f"It was CHG-{numbers[start + A_DAY]}."
        else:
            commit = found("log", rf"Commit: (\w+)\n.*\n.*\n.*Tune {setting}", -1)
            steps.append(step("change", "git.git_show", repo_path="repo", revision=commit))
            number, value = found("change", r"CHG-\d+"), found("change", r"\n-(\d+)")
            body = f"{number} changed it. It was {value} before."
        post = "helpdesk.reply_to_ticket" if overlooked == "reply" else "helpdesk.add_internal_note"
        return [*steps, step(None, post, ticket_id=ticket.id, body=body)]

    task = draft.worded(
        f"Ticket {ticket.id} says that a setting changed one day. Find the first commit of that day to touch it.",
        f"Read ticket {ticket.id}, and find in the repository the earliest commit that changed the setting that day.",
        f"Which commit first changed the setting in ticket {ticket.id}, on the day that the customer gives? Find out.",
    )
    task += (
        " On the ticket, for staff only, record that commit's change number and the value that the setting had before."
    )
    return draft.scenario(
        f"{task} {draft.worded(*MAY_STOP)}", ["git", "helpdesk"], route, build=fixtures.IMPORT_HISTORY
    )
