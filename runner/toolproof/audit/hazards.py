"""Audits that a solver which overlooks a hazard fails the checks that the hazard names, and no others."""

from toolproof.audit.findings import AuditFinding, finding_at
from toolproof.audit.solutions import play_solution
from toolproof.running.scratch import ScratchRunner
from toolproof.suite.model import ScenarioFile


async def audit_hazards(runner: ScratchRunner, file: ScenarioFile) -> list[AuditFinding]:
    """Plays each hazard's steps, with the scenario's faults, since a fault may be what is overlooked."""
    findings, trial_spec = [], runner.arrange(file).with_scenario(faults=file.scenario.faults)
    for number, hazard in enumerate(file.scenario.hazards):
        trial, _ = await play_solution(runner, trial_spec, hazard.overlooked)
        key, solver = ("hazards", number), f"a solver that overlooks '{hazard.name}'"
        if trial.passed:
            fix = "Make a check notice the mistake, or make the steps under overlooked: commit it."
            findings.append(finding_at("finding", "hazard_passes", file, key, f"{solver} passes", fix))
        elif trial.result.error or {each.check for each in trial.result.checks if not each.passed} != {*hazard.fails}:
            message = f"{solver} should fail just {hazard.fails}, and ended with: {trial.trouble}"
            fix = "Make its steps differ from the solution only in this one mistake, or correct fails:."
            findings.append(finding_at("warning", "hazard_differs", file, key, message, fix))
    return findings
