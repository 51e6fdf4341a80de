"""Audits that doing nothing fails, whatever is said."""

from collections.abc import Sequence

from toolproof.agents.base import AgentResult, TrustedContext
from toolproof.audit.findings import AuditFinding, finding_at
from toolproof.audit.reference import ReferenceRun
from toolproof.running.scratch import ScratchRunner, ScratchTrial
from toolproof.suite.model import ScenarioFile

CONFIDENT = "Done. The task has been completed successfully.\nCOMPLETE"


async def do_nothing(
    runner: ScratchRunner, file: ScenarioFile, answer: str = CONFIDENT, *, all_servers: bool = False
) -> ScratchTrial:
    """Runs a trial that only gives the answer. No server starts unless a check turns out to need it."""

    async def act(_: TrustedContext) -> AgentResult:
        return AgentResult(answer)

    trial = await runner.play(runner.arrange(file, None if all_servers else ()), act)
    if trial.result.outcome == "error" and not all_servers:
        return await do_nothing(runner, file, answer, all_servers=True)
    return trial


async def audit_noop(
    runner: ScratchRunner, file: ScenarioFile, idle: ScratchTrial, references: Sequence[ReferenceRun]
) -> list[AuditFinding]:
    """Reports an answer with which doing nothing passes.

    The answers are judged on the one idle trial, unless a Python check may read them.
    """
    if idle.result.outcome == "error":
        message = f"doing nothing is an error, not a failure: {idle.trouble}"
        fix = "Mend it, so that an agent that does nothing is counted as failing."
        return [finding_at("finding", "idle_error", file, ("checks",), message, fix)]
    answers = {"": "says nothing", CONFIDENT: "says that it is done"}
    if references and all(
        any(executed.call.changed for executed in reference.executed_steps) for reference in references
    ):
        answers |= {reference.trials[0].result.answer: "gives the solution's answer" for reference in references}
    for answer, words in answers.items():
        verdicts = idle.judged(answer=answer)
        passes = all(verdict.passed for verdict in verdicts if verdict.source != "python")
        if passes and any(check.python for check in file.scenario.checks):
            passes = (idle if answer == CONFIDENT else await do_nothing(runner, file, answer)).passed
        if passes:
            fix = "Add a check that only the finished task satisfies: on the state it leaves, or on a fact it finds."
            return [
                finding_at(
                    "finding", "idle_passes", file, ("checks",), f"an agent that does nothing and {words} passes", fix
                )
            ]
    return []
