"""Audits that each solution passes with the scripted user too, and that the user is needed for their facts."""

from dataclasses import replace

from toolproof.audit.findings import AuditFinding, finding_at
from toolproof.audit.solutions import Key, play_solution
from toolproof.running.scratch import ScratchRunner
from toolproof.suite.model import ScenarioFile, Suite
from toolproof.suite.solo import without_user


def alone(suite: Suite) -> Suite:
    """Returns the suite without its users, so that their calls can be mutated like any other."""
    files = {name: replace(file, scenario=without_user(file.scenario)) for name, file in suite.scenarios.items()}
    return replace(suite, scenarios=files)


async def audit_dialogue(runner: ScratchRunner, file: ScenarioFile) -> list[AuditFinding]:
    """Plays each solution with the scripted user. The solutions are known to pass without one."""
    scenario, findings = file.scenario, []
    if scenario.user is None:
        return []
    for name in (name for name, fact in scenario.user.facts.items() if fact.is_in(scenario.task)):
        message, fix = (
            f"the task gives away the fact '{name}'",
            "Take it out of the task, so that it must be asked for.",
        )
        findings.append(finding_at("warning", "fact_in_task", file, ("user", "facts", name), message, fix))
    for number, steps in enumerate(scenario.routes):
        key: Key = ("solution",) if scenario.solution is not None else ("solutions", number)
        trial, _ = await play_solution(runner, runner.arrange(file).with_scenario(faults=scenario.faults), steps)
        stuck = [note.text for note in trial.notes if note.kind == "unbound_step"]
        if stuck or not trial.passed:
            message = (
                f"the solution passes alone, and fails with the scripted user: {'; '.join(stuck) or trial.trouble}"
            )
            fix = "Make each instruct: trigger just its step's action, and give the values that the action hears."
            findings.append(finding_at("finding", "dialogue_fails", file, key, message, fix))
    return findings
