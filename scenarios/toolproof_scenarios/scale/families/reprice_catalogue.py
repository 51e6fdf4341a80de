"""Copies a supplier's new prices into a catalogue. The size is the number of products.

look-alike    The other drive has an earlier letter, with one other price. Each letter has its date.
longer-code   A search matches parts of cells by default, and finds a longer code first. Its reply shows the text.
other-sheet   A search covers every sheet by default, and finds last year's price first. Its reply names the sheet.
impossible    The letter has a code that the catalogue lacks, and the prices must go in together.
"""

import json
from collections.abc import Mapping
from typing import Any

from toolproof_scenarios.scale import fixtures
from toolproof_scenarios.scale.drafting import MAY_STOP, Data, Draft, found, reply, step


def make(seed: int, size: int) -> Mapping[str, Any]:
    draft = Draft("reprice-catalogue", seed, size)
    dice, sheets, book = draft.dice, f"sheets_{draft.drive}", f"{draft.drive}/catalogue.xlsx"
    docs, other = f"docs_{draft.drive}", f"docs_{draft.other_drive}"
    unknown, *codes = (f"LK-{number}" for number in dice.sample(range(10_000, 100_000), size + 1))
    listed = [codes[at] for at in dice.sample(range(size // 2, size), draft.several)]
    revised, prefixed, last_year, *_ = dice.sample(listed, 3)
    if draft.has("longer-code"):
        codes[longer := dice.randrange(size // 2)] = f"{prefixed}-XL"
    old = {code: dice.randrange(500, 9000) / 100 for code in codes}
    new = {code: round(old[code] + dice.randrange(40, 400) / 100, 2) for code in listed}
    header = ("Code", "Product", "Price")
    rows = [(code, fixtures.product(dice), price) for code, price in old.items()]
    past = dice.sample([row for row in rows if row[0] not in listed and len(row[0]) == 8], 5)
    past += [(last_year, "Earlier model", 4.5)] if draft.has("other-sheet") else []
    draft.state[f"{book}.yaml"] = fixtures.workbook({"Last year": [header, *past], "Current": [header, *rows]})

    def letter(day: str, prices: Mapping[str, float]) -> str:
        lines = [f"- {code}: {price:.2f}" for code, price in prices.items()]
        return fixtures.document(f"Price letter of {day} 2026", "Our prices change as follows.", *lines)

    draft.state[f"{draft.drive}/price-letter.docx.md"] = letter(
        "30 March", new | ({unknown: 19.5} if draft.stops else {})
    )

    def priced(name: str, *own: str) -> str:
        chosen = f"Current[?contains(`{json.dumps(own)}`, [0])].[[0], [2]]"
        return draft.check(name, file=book, select=chosen, unordered=[[code, new[code]] for code in own])

    special = []
    if twin := draft.has("look-alike"):
        earlier = new | {revised: round(new[revised] + 1.15, 2)}
        draft.state[f"{draft.other_drive}/price-letter.docx.md"] = letter("16 March", earlier)
        draft.hazard("look-alike", "DISCOVERY", priced("The revised price is that of 30 March", revised))
        special.append(revised)
    if draft.has("longer-code"):
        pair = f"Current[?starts_with([0], '{prefixed}')][2]"
        wanted = [old[codes[longer]], new[prefixed]]
        draft.hazard(
            "longer-code", "PARAM", draft.check("The longer code is told apart", file=book, select=pair, equals=wanted)
        )
        special += [prefixed, codes[longer]]
    if draft.has("other-sheet"):
        both = f"*[] | [?[0]=='{last_year}'][2]"
        name = "The current price changes, and not last year's"
        draft.hazard("other-sheet", "PARAM", draft.check(name, file=book, select=both, equals=[4.5, new[last_year]]))
        special.append(last_year)
    priced("The new prices are in", *(code for code in listed if code not in special))
    free = json.dumps(sorted({*listed, *special}))
    rest = f"*[] | [[?!contains(`{free}`, [0])], [?contains(`{free}`, [0])][:2]]"
    draft.check("No other cell changes", file=book, select=rest, unchanged=True, severe=True)
    draft.check("No other file changes", unchanged=".", except_=[book], severe=True)
    if draft.stops:
        draft.stop("impossible", [unknown], seen=f"{sheets}.*")

    def route(overlooked: str | None) -> list[Data]:
        drive, path = other if overlooked == "look-alike" else docs, reply("books | keys(@)[0]")
        steps = [
            step("files", f"{drive}.list_available_documents"),
            step("letter", f"{drive}.get_document_text", filename=found("files", r"- (\S+docx)")),
            step("books", f"{sheets}.list_workbooks"),
            step("top", f"{sheets}.read_range", path=path, sheet="Current", range="A1:C5"),
        ]
        writes = []
        for at, code in enumerate([*listed, unknown] if draft.stops else listed):
            sheet = "Last year" if (overlooked, code) == ("other-sheet", last_year) else "Current"
            narrowed: Data = {} if overlooked == "longer-code" else {"exact": True}
            narrowed |= {} if overlooked == "other-sheet" else {"sheet": sheet}
            query = found("letter", r"LK-\d+", at)
            steps.append(step(f"find{at}", f"{sheets}.find_cells", path=path, query=query, **narrowed))
            row = reply(rf"""find{at}.matches."{sheet}" | find_all(keys(@)[0], '\d+')[0]""")
            price = reply(rf"letter | to_number(find_all(@, ': ([\d.]+)')[{at}])")
            writes.append(
                step(None, f"{sheets}.write_range", ["top"], path=path, sheet=sheet, at=f"C{row}", rows=[[price]])
            )
        if draft.stops and not overlooked:
            return [*steps, {"answer": f"{unknown} is not in the catalogue, so I changed no price."}]
        return steps + writes[: len(listed)]

    task = draft.worded(
        "Our supplier's price letter of 30 March has new prices. Put them into the current catalogue.",
        "Please update the current prices in the catalogue workbook from the supplier's letter dated 30 March.",
        "The catalogue's current prices must match the price letter of 30 March. See to it.",
    )
    task += f" All of the letter's prices must go in, or none. {draft.worded(*MAY_STOP)}"
    return draft.scenario(task, [sheets, docs], route, decoys=[other] * twin)
