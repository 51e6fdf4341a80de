"""Audits that each write under `or:` passes as its step does."""

from dataclasses import replace

from toolproof.audit.findings import AuditFinding, finding_at
from toolproof.audit.mutant_agent import MutantAgent
from toolproof.audit.reference import ReferenceRun
from toolproof.environment.restoration import FIX
from toolproof.running.scratch import ScratchRunner
from toolproof.suite.model import ScenarioFile


async def audit_alternatives(runner: ScratchRunner, file: ScenarioFile, reference: ReferenceRun) -> list[AuditFinding]:
    """Plays the solution once with each alternative of a write, and reports those that fail.

    The alternatives of reads are not tried, since no check looks at a read.
    """
    findings = []
    for executed in (executed for executed in reference.executed_steps if executed.writes):
        for other in (other for other in executed.step.alternatives if other is not executed.option):
            server, _, tool = other.call.partition(".")
            if why := runner.pool.restoration.why_unrestored(server, runner.suite.config.servers[server]):
                message = f"the alternative {other.call} was not tried: {why}"
                findings.append(finding_at("note", "not_restored", file, (*reference.key, executed.at), message, FIX))
                continue
            swapped = replace(
                executed, option=other, call=executed.call.model_copy(update={"server": server, "tool": tool})
            )
            executed_steps = [swapped if each is executed else each for each in reference.executed_steps]
            trial = await runner.play(
                runner.arrange(file, {each.server for each in executed_steps}), MutantAgent(reference, executed_steps)
            )
            if not trial.passed:
                message = f"the solution fails when {other.call} stands in for {executed.label}: {trial.trouble}"
                fix = "Mend the alternative, or the check if it is too narrow."
                findings.append(
                    finding_at("warning", "alternative_fails", file, (*reference.key, executed.at), message, fix)
                )
    return findings
