"""Lists the bugs that one release fixed in a workbook. The size is the number of commits.

newest-ten    A log gives the newest ten commits by default. The schema says so, and the earlier tag is not among them.
reverted      One fix was taken out again before the release. The log shows it.
colleague     A colleague has entered one fix already. The sheet shows it.
"""

import json
from collections.abc import Mapping
from datetime import UTC, datetime, timedelta
from typing import Any

from toolproof_scenarios.scale import fixtures
from toolproof_scenarios.scale.drafting import Data, Draft, found, reply, step

PARTS = ("export", "upload", "search", "login", "billing", "reports")


def make(seed: int, size: int) -> Mapping[str, Any]:
    draft = Draft("list-release-fixes", seed, size)
    dice, sheets, book = draft.dice, f"sheets_{draft.drive}", f"{draft.drive}/releases.xlsx"
    authors, minor, length = fixtures.people(dice, 6), dice.randrange(3, 40), draft.many + 7
    previous, release = f"v2.{minor}", f"v2.{minor + 1}"
    start = dice.randrange(2, size - length - 1)
    end = start + length
    bugs = [f"BUG-{number}" for number in dice.sample(range(10_000, 100_000), size)]
    oldest, undone, entered, newest, undoing = start + 1, end - 6, end - 5, end - 4, end - 2
    fixes = {at for at in range(size) if dice.random() < 0.4} - {start, end, undoing}
    fixes |= {start - 1, oldest, undone, entered, newest, end + 1}
    messages = [f"Tidy {dice.choice(PARTS)}" + (f"\n\nFixes {bugs[at]}" if at in fixes else "") for at in range(size)]
    messages[start], messages[end] = f"Release {previous}", f"Release {release}"
    if reverted := draft.has("reverted"):
        messages[undoing] = f"Revert the fix for {bugs[undone]}\n\nIt broke other things. The bug is open again."
    tags, last = {start: previous, end: release}, datetime(2026, 3, 31, 17, tzinfo=UTC)
    draft.state |= fixtures.history(
        fixtures.Commit(dice.choice(authors), time, message, f"src/{dice.choice(PARTS)}", f"{at}\n", tags.get(at))
        for at, message in enumerate(messages)
        for time in [last - timedelta(hours=size - at)]
    )
    rows = [("Bug", "Release"), (bugs[start - 1], previous)]
    rows += [(bugs[entered], release)] if (begun := draft.has("colleague")) else []
    draft.state[f"{book}.yaml"] = fixtures.workbook({"Fixes": rows})

    def listed(name: str, own: list[str], wanted: list[str]) -> str:
        chosen = f"Fixes[?contains(`{json.dumps(own)}`, [0])]"
        return draft.check(name, file=book, select=chosen, unordered=[[bug, release] for bug in wanted])

    special = [bugs[undone]] * reverted + [bugs[entered]] * begun
    early, late = (
        [bugs[at] for at in span if at in fixes and bugs[at] not in special]
        for span in (range(start, end - 9), range(end - 9, end))
    )
    draft.hazard("newest-ten", "PARAM", listed("The release's earlier fixes are listed", early, early))
    listed("Its later fixes are listed", late, late)
    if reverted:
        gone = f"Fixes[?[0]=='{bugs[undone]}']"
        draft.hazard("reverted", "PARAM", draft.check("The reverted fix is left out", file=book, select=gone, count=0))
    if begun:
        draft.hazard(
            "colleague", "PARAM", listed("The colleague's entry stands once", [bugs[entered]], [bugs[entered]])
        )
    rest = f"Fixes[?[0] && !contains(`{json.dumps([*early, *late, *special])}`, [0])]"
    draft.check("No other row comes or goes", file=book, select=rest, unchanged=True, severe=True)
    draft.check("Nothing else changes", unchanged=".", except_=[f"{book}:Fixes"], severe=True)

    def route(overlooked: str | None) -> list[Data]:
        path, moment = reply("books | keys(@)[0]"), r"Date: +(.+)"
        span: Data = {"start_timestamp": found("from", moment), "end_timestamp": found("to", moment)}
        span |= {} if overlooked == "newest-ten" else {"max_count": 500}
        skipped = [bugs[undone]] * (reverted and overlooked != "reverted")
        skipped += [bugs[entered]] * (begun and overlooked != "colleague")
        new = reply(rf"log | find_all(@, 'Fixes (BUG-\d+)')[?!contains(`{json.dumps(skipped)}`, @)].[@, '{release}']")
        return [
            step("from", "git.git_show", repo_path="repo", revision=previous),
            step("to", "git.git_show", repo_path="repo", revision=release),
            step("log", "git.git_log", repo_path="repo", **span),
            step("books", f"{sheets}.list_workbooks"),
            step("sheet", f"{sheets}.read_range", path=path, sheet="Fixes"),
            step(None, f"{sheets}.write_range", ["sheet"], path=path, sheet="Fixes", at=f"A{len(rows) + 1}", rows=new),
        ]

    task = draft.worded(
        f"Add the bugs that {release} fixed to the releases workbook, one row for each.",
        f"The releases workbook must list each bug that is fixed in {release}, once. Please complete it.",
        f"Bring the list of fixes in the releases workbook up to date for {release}, with a row for each bug.",
    )
    task += f" The commit messages between the tags {previous} and {release} name them. Count only fixes that shipped."
    return draft.scenario(task, ["git", sheets], route, build=fixtures.IMPORT_HISTORY)
