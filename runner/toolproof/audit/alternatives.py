"""A write under `or:` does as well as its step."""

from dataclasses import replace

from toolproof.audit.bench import Bench
from toolproof.audit.findings import Remark, remark
from toolproof.audit.hunt import Hunt
from toolproof.audit.moves import Script
from toolproof.suite.model import ScenarioFile


async def audit_alternatives(bench: Bench, file: ScenarioFile, script: Script) -> list[Remark]:
    """A trial for each. Those of reads are not tried, since no check looks at a read."""
    remarks = []
    for move in (move for move in script.moves if move.writes):
        for other in (other for other in move.step.alternatives if other is not move.option):
            server, _, tool = other.call.partition(".")
            swapped = replace(move, option=other, call=move.call.model_copy(update={"server": server, "tool": tool}))
            moves = [swapped if each is move else each for each in script.moves]
            take = await bench.play(bench.arrange(file, {each.server for each in moves}), Hunt(script, moves))
            if not take.passed:
                message = f"the solution fails when {other.call} stands in for {move.label}: {take.trouble}"
                fix = "Mend the alternative, or the check if it is too narrow."
                remarks.append(remark("warning", "alternative_fails", file, (*script.key, move.at), message, fix))
    return remarks
