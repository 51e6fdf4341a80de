"""Proves generated families: the oracle passes, `noop` fails, and each overlooked hazard fails as it should.

With no option it takes the day's share of `scale`: a third of the families, with three new seeds.
"""

import argparse
import sys
import time
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import anyio

from toolproof.records.folder import read_run
from toolproof.records.result import TrialResult
from toolproof.running.plan import RunRequest, make_plan
from toolproof.running.progress import ProgressListener
from toolproof.running.run import Options, execute_run
from toolproof.suite.loading import choose, load_suite
from toolproof.suite.model import Suite
from toolproof.suite.scenario import Scenario

TURNS = 3
SIZES = (20, 20, 1200)
"""One for each of the day's seeds. Some hazards, such as a batch limit, are met only past 1,000 records."""


def share_of(day: int, families: list[str]) -> list[str]:
    """Returns the ids of the members that are proved on a day."""
    seeds = enumerate(SIZES, day * len(SIZES))
    return [f"{family}-n{size}-s{seed}" for seed, size in seeds for family in families[day % TURNS :: TURNS]]


def agents_for(scenario: Scenario) -> list[str]:
    return ["oracle", "noop", *(f"overlook:{hazard.name}" for hazard in scenario.hazards)]


def problems_of(scenario: Scenario, result: TrialResult) -> Iterator[str]:
    """Yields each way in which a trial did not end as its agent must."""
    failed = {check.check: check.reason for check in result.checks if not check.passed}
    wanted = "passed" if result.agent == "oracle" else "failed"
    if result.outcome != wanted:
        yield f"must end as {wanted}, and ended as {result.outcome}: {result.error or failed}"
        return
    for hazard in (hazard for hazard in scenario.hazards if result.agent == f"overlook:{hazard.name}"):
        if failed.keys() != set(hazard.fails):
            yield f"must fail just {hazard.fails}, and failed {failed}"
        if (found := result.diagnosis) is None or found.tag != hazard.tag:
            yield f"must be tagged {hazard.tag}, and got {found and f'{found.tag}/{found.reason}: {found.evidence}'}"


def prove(suite: Suite, out: Path) -> list[str]:
    """Runs every member with its own agents, and returns a line for each problem."""
    scenarios = {name: file.scenario for name, file in suite.scenarios.items()}
    plan = make_plan(suite, RunRequest([agent for each in scenarios.values() for agent in agents_for(each)], trials=1))
    plan = replace(plan, keys=[key for key in plan.keys if key.agent in agents_for(scenarios[key.scenario])])
    anyio.run(execute_run, plan, Options(out, jobs=2), ProgressListener())
    results = read_run(out).results
    print(f"Played {len(results)} of {len(plan.keys)} trials of {len(scenarios)} generated scenarios.")
    return [f"{name} was skipped: {why}" for name, why in suite.skipped.items()] + [
        f"{result.scenario}, {result.agent}: {problem}"
        for result in results
        for problem in problems_of(scenarios[result.scenario], result)
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path, help="the run folder")
    parser.add_argument("--scenario", action="append", default=[], help="as for toolproof run, and so are the others")
    parser.add_argument("--size", action="append", type=int, default=[])
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--variants", type=int, default=1)
    given, suite = parser.parse_args(), load_suite("scale")
    globs = given.scenario if sys.argv[2:] else share_of(int(time.time()) // 86_400, list(suite.scenarios))
    if problems := prove(choose(suite, globs, (), given.size, given.seed, given.variants), given.out):
        sys.exit("\n".join(problems))


if __name__ == "__main__":
    main()
