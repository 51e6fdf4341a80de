"""Doing nothing fails, whatever is said."""

from collections.abc import Sequence

from toolproof.agents.base import Assignment, Reply
from toolproof.audit.bench import Bench, Take
from toolproof.audit.findings import Remark, remark
from toolproof.audit.moves import Script
from toolproof.suite.model import ScenarioFile

CONFIDENT = "Done. The task has been completed successfully.\nCOMPLETE"


async def do_nothing(bench: Bench, file: ScenarioFile, answer: str = CONFIDENT, *, all_servers: bool = False) -> Take:
    """No server starts unless a check turns out to need it."""

    async def act(_: Assignment) -> Reply:
        return Reply(answer)

    take = await bench.play(bench.arrange(file, None if all_servers else ()), act)
    if take.result.outcome == "error" and not all_servers:
        return await do_nothing(bench, file, answer, all_servers=True)
    return take


async def audit_idleness(bench: Bench, file: ScenarioFile, idle: Take, scripts: Sequence[Script]) -> list[Remark]:
    """Other answers are judged on the same trial, unless a Python check may read them."""
    if idle.result.outcome == "error":
        message = f"doing nothing is an error, not a failure: {idle.trouble}"
        fix = "Mend it, so that an agent that does nothing is counted as failing."
        return [remark("finding", "idle_error", file, ("checks",), message, fix)]
    answers = {"": "says nothing", CONFIDENT: "says that it is done"}
    if scripts and all(any(move.call.changed for move in script.moves) for script in scripts):
        answers |= {script.takes[0].result.answer: "gives the solution's answer" for script in scripts}
    for answer, words in answers.items():
        verdicts = idle.judged(answer=answer)
        passes = all(verdict.passed for verdict in verdicts if verdict.source != "python")
        if passes and any(check.python for check in file.scenario.checks):
            passes = (idle if answer == CONFIDENT else await do_nothing(bench, file, answer)).passed
        if passes:
            fix = "Add a check that only the finished task satisfies: on the state it leaves, or on a fact it finds."
            return [
                remark(
                    "finding", "idle_passes", file, ("checks",), f"an agent that does nothing and {words} passes", fix
                )
            ]
    return []
