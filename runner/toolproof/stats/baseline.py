"""All that a comparison needs of a run."""

from collections.abc import Sequence
from typing import Self

from pydantic import NonNegativeInt, model_validator

from toolproof.records.manifest import Manifest
from toolproof.records.result import TrialResult
from toolproof.records.trace import Record
from toolproof.stats import setup
from toolproof.stats.failures import diagnosed
from toolproof.stats.tools import tools_needed
from toolproof.stats.trials import cell_of, grouped, score, tally

FORMAT = 1


class Tally(Record):
    """The counts of outcomes for one scenario, agent and condition."""

    scenario: str
    agent: str
    condition: str
    passed: NonNegativeInt
    graded: NonNegativeInt
    errors: NonNegativeInt
    planned: NonNegativeInt
    tags: dict[str, int]
    weak_tags: dict[str, int] = {}
    """How many of `tags` rest on weak evidence."""

    @model_validator(mode="after")
    def _adds_up(self) -> Self:
        if self.passed > self.graded or self.graded + self.errors > self.planned:
            raise ValueError("the counts don't add up")
        return self


class ScenarioFacts(Record):
    """What tells whether a scenario changed, and which tools' changes could move it."""

    hash: str
    tools: list[str]


class Baseline(Record):
    """A run reduced to what a comparison needs.

    It holds no time, path, prompt or answer, so equal results give an equal file.
    """

    format: int
    suite: str
    suite_version: str | None
    toolproof: str
    agents: dict[str, setup.Facts]
    servers: dict[str, setup.Facts]
    tools: dict[str, setup.Facts]
    scenarios: dict[str, ScenarioFacts]
    results: list[Tally]


def baseline_of(manifest: Manifest, results: Sequence[TrialResult]) -> Baseline:
    """Reduces a run to a baseline."""
    finished = grouped(results, cell_of)
    names = {name: setup.without_folders(name) for name in [*manifest.agents, *manifest.conditions]}
    # Two names that differ only in their folders must stay apart.
    for alike in grouped(sorted(names), names.__getitem__).values():
        names |= {name: f"{names[name]} ({number})" for number, name in enumerate(alike, 1) if len(alike) > 1}
    tallies = []
    for (scenario, agent, condition), keys in sorted(grouped(manifest.planned, cell_of).items()):
        members = finished.get((scenario, agent, condition), [])
        passed, graded = score(members)
        cell = Tally(
            scenario=scenario,
            agent=names.get(agent, agent),
            condition=names.get(condition, condition),
            passed=passed,
            graded=graded,
            errors=len(members) - graded,
            planned=len(keys),
            tags=tally(sorted(finding.tag for _, finding in diagnosed(members))),
            weak_tags=tally(sorted(finding.tag for _, finding in diagnosed(members) if finding.weak)),
        )
        tallies.append(cell)
    return Baseline(
        format=FORMAT,
        suite=setup.without_folders(manifest.suite),
        suite_version=manifest.suite_version,
        toolproof=manifest.toolproof,
        agents={names[name]: setup.agent_facts(info) for name, info in manifest.agents.items()},
        servers={name: setup.server_facts(info) for name, info in manifest.servers.items()},
        tools=setup.tool_facts(manifest),
        scenarios={
            name: ScenarioFacts(hash=info.hash, tools=sorted(tools_needed(info.definition)))
            for name, info in manifest.scenarios.items()
        },
        results=tallies,
    )
