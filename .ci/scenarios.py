"""Plays `oracle` and `noop` on every built-in suite, and audits as many scenarios as fit in a minute or two.

Usage: scenarios.py FOLDER      checks, with its runs in FOLDER
       scenarios.py --update    audits the edited scenarios, and lists the clean ones in `audited.json`

`audited.json` only decides what is audited first. One scenario is always drawn without looking at it.
"""

import hashlib
import json
import math
import subprocess
import sys
import time
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from toolproof import load_suite, read_run
from toolproof.suite.loading import built_in_suites

ROOT = Path(__file__).resolve().parent.parent
AUDITED = ROOT / ".ci" / "audited.json"
INPUTS = ("runner", "verifiers", "servers", "scenarios", "compose", "constraints.txt", ".ci/tools.sh")
"""All that an audit depends on: the code, the suite files, the data, the fixture builder and the pins."""
BUDGET_SECONDS = 45
"""No audit starts after this."""
MOST_SECONDS = 150
"""In CI, an audit that takes longer is stopped, and counts as not made."""
MOST_PLAYED = 13
"""The scenarios of one suite that are played on one day. Successive days go through a larger suite."""
JOBS = 2

Cache = dict[str, dict[str, str]]
"""By suite and scenario, the `Target.key` of its last clean audit."""


@dataclass(frozen=True)
class Target:
    """A scenario to audit."""

    suite: str
    scenario: str
    content: str
    """The hash of the scenario and its own files."""
    inputs: str
    """The hash of `INPUTS`."""

    @property
    def key(self) -> str:
        return f"{self.content}:{self.inputs}"

    def is_due(self, cache: Cache) -> bool:
        """Whether anything that its audit depends on has changed since the last one."""
        return self._last(cache) != self.key

    def is_edited(self, cache: Cache) -> bool:
        """Whether the scenario itself is new or has changed since its last audit."""
        return self._last(cache).partition(":")[0] != self.content

    def _last(self, cache: Cache) -> str:
        return cache.get(self.suite, {}).get(self.scenario, "")


def hash_inputs(root: Path) -> str:
    """Hashes `INPUTS`, except the scenario files: editing one of those makes only that one due."""
    digest = hashlib.sha256()
    for path in sorted(path for name in INPUTS for path in [root / name, *(root / name).rglob("*")]):
        place = path.relative_to(root)
        is_scenario = place.parts[0] == "scenarios" and place.parts[3:4] == ("scenarios",) and place.suffix == ".yaml"
        if path.is_file() and not is_scenario and "__pycache__" not in place.parts:
            digest.update(bytes(place) + hashlib.sha256(path.read_bytes()).digest())
    return digest.hexdigest()[:16]


def audit_order(targets: Iterable[Target], cache: Cache, seed: str) -> list[Target]:
    """Orders the audits: edited, due, then the rest. Second place goes to a scenario drawn by `seed` alone."""
    drawn, *rest = sorted(targets, key=lambda t: hashlib.sha256(f"{seed}/{t.suite}/{t.scenario}".encode()).digest())
    rest.sort(key=lambda target: (not target.is_edited(cache), not target.is_due(cache)))
    return [*rest[:1], drawn, *rest[1:]]


def audit_within(order: Sequence[Target], audit: Callable[[Target], bool | None], seconds: float) -> dict[Target, bool]:
    """Audits the first two, and more while there is time. Returns whether each one that finished was clean."""
    deadline = time.monotonic() + seconds

    def attempt(place: int) -> bool | None:
        return audit(order[place]) if place < 2 or time.monotonic() < deadline else None

    with ThreadPoolExecutor(JOBS) as pool:
        results = zip(order, pool.map(attempt, range(len(order))), strict=True)
        return {target: clean for target, clean in results if clean is not None}


def updated(cache: Cache, targets: Iterable[Target], results: dict[Target, bool]) -> Cache:
    """Returns the cache with the clean audits added, and without failed audits and deleted scenarios."""
    new: Cache = {}
    for target in targets:
        key = {True: target.key, False: None, None: cache.get(target.suite, {}).get(target.scenario)}
        if kept := key[results.get(target)]:
            new.setdefault(target.suite, {})[target.scenario] = kept
    return new


def toolproof(*arguments: str, seconds: float | None = None) -> int:
    return subprocess.run([sys.executable, "-m", "toolproof", *arguments], check=False, timeout=seconds).returncode


def audit(target: Target, seconds: float | None = None) -> bool | None:
    """Whether `toolproof check --strict` finds the scenario clean. None if it takes longer than `seconds`."""
    options = ("--strict", "--jobs=1", f"--scenario={target.scenario}")
    try:
        return toolproof("check", target.suite, *options, seconds=seconds) == 0
    except subprocess.TimeoutExpired:
        print(f"The audit of {target.suite}/{target.scenario} was stopped after {seconds} s.")
        return None


def share_of(day: int, scenarios: list[str]) -> list[str]:
    """Returns the scenarios that are played on a day."""
    turns = math.ceil(len(scenarios) / MOST_PLAYED)
    return scenarios[day % turns :: turns]


def play(suite: str, out: Path) -> list[str]:
    """Runs `oracle` and `noop`. Returns a line for each scenario that `oracle` doesn't pass or `noop` doesn't fail."""
    wanted = {"oracle": "passed", "noop": "failed"}
    agents = [f"--agent={agent}" for agent in wanted]
    scenarios = share_of(int(time.time()) // 86_400, list(load_suite(suite).scenarios))
    chosen = [f"--scenario={scenario}" for scenario in scenarios]
    toolproof("run", suite, *agents, *chosen, "--trials=1", "--min-rate=0", f"--jobs={JOBS}", f"--out={out}")
    got = {(trial.scenario, trial.agent): trial.outcome for trial in read_run(out).trials}
    return [
        f"{suite}/{scenario}: {agent} must end as {outcome}, and ended as {got.get((scenario, agent), 'nothing')}"
        for scenario in scenarios
        for agent, outcome in wanted.items()
        if got.get((scenario, agent)) != outcome
    ]


def main(argument: str) -> None:
    # `full` includes `core`, and `scale` is proved by families.py.
    suites = [name for name in built_in_suites() if name not in ("core", "scale")]
    cache, inputs = json.loads(AUDITED.read_text()), hash_inputs(ROOT)
    targets = [
        Target(suite, scenario, file.digest(), inputs)
        for suite in suites
        for scenario, file in load_suite(suite).scenarios.items()
    ]
    if argument == "--update":
        problems = []
        results = audit_within([each for each in targets if each.is_edited(cache)], audit, float("inf"))
        AUDITED.write_text(json.dumps(updated(cache, targets, results), indent=1, sort_keys=True) + "\n")
    else:
        problems = [line for suite in suites for line in play(suite, Path(argument, suite))]
        # The day is in the seed so that a project at rest still gets through its scenarios.
        seed = "/".join([time.strftime("%F", time.gmtime()), inputs, *(each.content for each in targets)])
        results = audit_within(audit_order(targets, cache, seed), partial(audit, seconds=MOST_SECONDS), BUDGET_SECONDS)
    waiting = sum(each.is_due(cache) and each not in results for each in targets)
    print(f"Audited {len(results)} of {len(targets)} scenarios; {waiting} that are due were not audited.")
    problems += [
        f"{each.suite}/{each.scenario} is not clean: toolproof check {each.suite} --strict --scenario={each.scenario}"
        for each, clean in results.items()
        if not clean
    ]
    if problems:
        sys.exit("\n".join(problems))


if __name__ == "__main__":
    main(sys.argv[1])
