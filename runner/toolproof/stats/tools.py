"""What a run says about the tools themselves."""

from collections import Counter
from collections.abc import Sequence

from toolproof.records.manifest import Manifest
from toolproof.records.result import TrialResult
from toolproof.records.trace import Record
from toolproof.stats.failures import diagnosed
from toolproof.stats.trials import graded, largest_first, tally
from toolproof.suite.scenario import Scenario
from toolproof.text import quoted


class Confusion(Record):
    """A cell of the confusion matrix: how often a step that needed one tool got another, or the same."""

    needed: str
    used: str | None
    """None when no call stood for the step."""
    count: int


class ParameterFailures(Record):
    """PARAM mistakes at one argument of one tool."""

    tool: str
    parameter: str | None
    count: int
    values: dict[str, int]
    """What was sent, as short JSON."""
    example: str


def confusion(results: Sequence[TrialResult]) -> list[Confusion]:
    """Counts which tool was used for each tool needed, over the steps of every graded trial.

    A step that was met, by whatever route, is on the diagonal.
    """
    counts = Counter(
        (step.tool, step.tool if step.met else step.used) for result in graded(results) for step in result.review.steps
    )
    return [Confusion(needed=needed, used=used, count=count) for (needed, used), count in counts.most_common()]


def parameter_failures(results: Sequence[TrialResult]) -> list[ParameterFailures]:
    """Counts PARAM mistakes by tool and argument. A failed trial's other mistakes count too."""
    mistakes = [
        (tool, finding, result.id)
        for result, primary in diagnosed(results)
        for finding in (primary, *result.review.also)
        if finding.tag == "PARAM" and (tool := finding.used or finding.needed)
    ]
    return [
        ParameterFailures(
            tool=tool,
            parameter=field,
            count=len(members),
            values=tally(quoted(finding.actual) for _, finding, _ in members if field),
            example=members[0][2],
        )
        for (tool, field), members in largest_first(mistakes, lambda mistake: (mistake[0], mistake[1].field))
    ]


def tools_needed(scenario: Scenario | None) -> set[str]:
    """Every `server.tool` that one of its solutions may call."""
    steps = [step for route in scenario.routes for step in route] if scenario else []
    return {step.call for step in steps if step.call} | {other.call for step in steps for other in step.alternatives}


def uncovered_tools(manifest: Manifest) -> list[str] | None:
    """The tools that no solution calls, decoys aside. None when there is no solution or no listing to tell by."""
    scenarios = [info.definition for info in manifest.scenarios.values() if info.definition]
    needed = {tool for scenario in scenarios for tool in tools_needed(scenario)}
    offered = {name for one in scenarios for name in one.servers or manifest.servers.keys() - set(one.decoys)}
    tools = manifest.tools_of(sorted(offered))
    return [tool.id for tool in tools if tool.id not in needed] if needed and tools else None
