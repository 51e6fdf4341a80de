"""Each solution passes with the scripted user too, and the user is needed for their facts."""

from dataclasses import replace

from toolproof.audit.bench import Bench
from toolproof.audit.findings import Remark, remark
from toolproof.audit.solutions import Key, recite
from toolproof.suite.model import ScenarioFile, Suite
from toolproof.suite.solo import without_user


def alone(suite: Suite) -> Suite:
    """The suite as `solo` has it, in which the user's calls can be got wrong like any other."""
    files = {name: replace(file, scenario=without_user(file.scenario)) for name, file in suite.scenarios.items()}
    return replace(suite, scenarios=files)


async def audit_dialogue(bench: Bench, file: ScenarioFile) -> list[Remark]:
    """For a scenario as written, whose solutions are known to pass without the user."""
    scenario, remarks = file.scenario, []
    if scenario.user is None:
        return []
    for name in (name for name, fact in scenario.user.facts.items() if fact.is_in(scenario.task)):
        message, fix = (
            f"the task gives away the fact '{name}'",
            "Take it out of the task, so that it must be asked for.",
        )
        remarks.append(remark("warning", "fact_in_task", file, ("user", "facts", name), message, fix))
    for number, steps in enumerate(scenario.routes):
        key: Key = ("solution",) if scenario.solution is not None else ("solutions", number)
        take, _ = await recite(bench, bench.arrange(file).with_scenario(faults=scenario.faults), steps)
        stuck = [note.text for note in take.notes if note.kind == "unbound_step"]
        if stuck or not take.passed:
            message = f"the solution passes alone, and fails with the scripted user: {'; '.join(stuck) or take.trouble}"
            fix = "Make each instruct: trigger just its step's action, and give the values that the action hears."
            remarks.append(remark("finding", "dialogue_fails", file, key, message, fix))
    return remarks
