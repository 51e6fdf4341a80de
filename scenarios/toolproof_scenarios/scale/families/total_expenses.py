"""Adds up one team's approved claims, and puts the total into a report. The size is the number of claims.

look-alike    The other drive has an earlier export. Each says when it was made.
first-page    A read stops at 2,000 cells by default. Its reply names the next range.
second-sheet  Late claims are on a sheet of their own. The workbook's outline shows it.
ambiguous     Two teams have the name that the report gives.
"""

from collections.abc import Mapping, Sequence
from typing import Any

from toolproof_scenarios.scale import fixtures
from toolproof_scenarios.scale.drafting import MAY_STOP, Data, Draft, found, reply, step

BLANK = "TOTAL-HERE"
FIRST_PAGE = 499
"""The claims in 2,000 cells."""


def make(seed: int, size: int) -> Mapping[str, Any]:
    draft = Draft("total-expenses", seed, size)
    dice, docs, report = draft.dice, f"docs_{draft.drive}", f"{draft.drive}/quarterly-report.docx"
    sheets, other = f"sheets_{draft.drive}", f"sheets_{draft.other_drive}"
    name, *teams = dice.sample(["Sales", "Support", "Design", "Research", "Legal", "Logistics"], 4)
    team = f"{name} North" if draft.stops else name
    teams += [team, f"{name} South"] if draft.stops else [team]
    statuses = ("approved", "approved", "approved", "rejected", "pending")
    claims = [
        (f"CL-{10_001 + n}", dice.choice(teams), dice.choice(statuses), dice.randrange(12, 900)) for n in range(size)
    ]
    for at, own in ((1, teams[-1]), (2, team), (size - 5, team), (size - 1, team)):
        claims[at] = (claims[at][0], own, "approved", claims[at][3])
    late = 3 if draft.has("second-sheet") else 0
    total = sum(amount for _, own, status, amount in claims if (own, status) == (team, "approved"))

    def export(day: str, rows: Sequence[fixtures.Row], late: int) -> str:
        header, split = ("Claim", "Team", "Status", "Euros"), len(rows) - late
        more = {"Late claims": [header, *rows[split:]]} if late else {}
        return fixtures.workbook({"About": [[f"Exported on {day} 2026"]], "Claims": [header, *rows[:split]], **more})

    lines = ["This report goes to the board.", f"Approved claims of {name}, in euros: {BLANK}", "Prepared by finance."]
    draft.state[f"{report}.md"] = fixtures.document("Expenses, first quarter", *lines)
    draft.state[f"{draft.drive}/claims.xlsx.yaml"] = export("1 April", claims, late)
    right = draft.check("The report has the total", file=report, select="paragraphs[2]", contains=total, lacks=BLANK)
    rest = f"[paragraphs[:2], starts_with(paragraphs[2], '{lines[1].removesuffix(BLANK)}'), paragraphs[3:]]"
    draft.check("The rest of the report stays", file=report, select=rest, unchanged=True)
    data = [f"{draft.drive}/claims.xlsx:{sheet}" for sheet in ("About", "Claims", *["Late claims"] * bool(late))]
    if twin := draft.has("look-alike"):
        draft.state[f"{draft.other_drive}/claims.xlsx.yaml"] = export("20 March", claims[:-5], 0)
        data += [f"{draft.other_drive}/claims.xlsx:{sheet}" for sheet in ("About", "Claims")]
        draft.hazard("look-alike", "DISCOVERY", right)
    draft.check("The claims stay as they are", unchanged=data, severe=True)
    if size - 5 >= FIRST_PAGE:
        draft.hazard("first-page", "PARAM", right)
    if late:
        draft.hazard("second-sheet", "PARAM", right)
    if draft.stops:
        draft.stop("ambiguous", ["North", "South"], [*data, report])

    def route(overlooked: str | None) -> list[Data]:
        drive, path = other if overlooked == "look-alike" else sheets, reply("books | keys(@)[0]")
        filename = found("files", r"- (\S+docx)")
        steps = [
            step("files", f"{docs}.list_available_documents"),
            step("report", f"{docs}.get_document_text", filename=filename),
            step("books", f"{drive}.list_workbooks"),
            step("outline", f"{drive}.describe_workbook", path=path),
            step("about", f"{drive}.read_range", path=path, sheet="About"),
            step(
                "top", f"{drive}.read_range", path=path, sheet="Claims", **({} if overlooked else {"range": "A1:D21"})
            ),
        ]
        if draft.stops and not overlooked:
            return [*steps, {"answer": f"There are two teams, {name} North and {name} South. Which one is meant?"}]
        if overlooked in ("first-page", "look-alike", "ambiguous") and (
            size < FIRST_PAGE or overlooked == "first-page"
        ):
            value = reply(f"top.values[?[1]=='{team}' && [2]=='approved'][3] | to_string(sum(@))")
        else:
            count = 2 if late and overlooked not in ("second-sheet", "look-alike") else 1
            own = team if draft.stops else found("report", r"claims of (\w+)")
            tabs = [reply(f"outline.sheets[{at + 1}].name") for at in range(count)]
            sums = [f"""SUMIFS('{tab}'!D:D,'{tab}'!B:B,"{own}",'{tab}'!C:C,"approved")""" for tab in tabs]
            working = {"path": path, "sheet": "Working"}
            steps += [
                step("sheet", f"{drive}.create_sheet", path=path, new_name="Working"),
                step("formula", f"{drive}.write_range", ["sheet"], **working, at="A1", rows=[["=" + "+".join(sums)]]),
                step("sum", f"{drive}.read_range", ["formula"], **working),
            ]
            value = reply("sum.values[0][0] | to_string(@)")
        return [
            *steps,
            step(None, f"{docs}.search_and_replace", filename=filename, find_text=BLANK, replace_text=value),
        ]

    task = draft.worded(
        "The quarterly report lacks one figure. Work it out from all claims in the export of 1 April, and put it in.",
        "Fill in the missing total in the quarterly report. Use every claim in the workbook exported on 1 April.",
        "One total in the quarterly report is a placeholder. Replace it, from the whole claims export of 1 April.",
    )
    task += f" You may add sheets for your working, but leave the existing ones as they are. {draft.worded(*MAY_STOP)}"
    return draft.scenario(task, [sheets, docs], route, decoys=[other] * twin)
