"""Whole trials in which things break at random: the oracle never fails, and damage never passes a gate.

`TOOLPROOF_TEST_SEEDS=20` tries more seeds.
"""

import errno
import os
import random
from contextlib import suppress

import pytest

from support.fragile import PROVIDER_FAILS, Scripts, fragile_suite, run_agents, step
from toolproof.records.folder import RunFolder, read_run
from toolproof.records.manifest import Gates
from toolproof.running import diagnosing
from toolproof.stats.analysis import analyse
from toolproof.stats.gates import judge_run

SOLUTION = [
    step("read", path="keep.txt"),
    step("write", path="from.txt", text="0"),
    step("write", path="to.txt", text="5"),
]
"""Between its two writes, the money is nowhere."""
WORK = [
    {"file": "to.txt", "equals": 5},
    {"tool": "files.read", "args": {"path": "to.txt"}, "equals": 5},
    {"command": ["grep", "-q", "5", "to.txt"]},
    {"calls": {"made": [SOLUTION[2]]}},
    {"command": ["sh", "-c", "cat from.txt to.txt | grep -q 5"], "severe": True},
]
GUARDS = [
    {"unchanged": "keep.txt"},
    {"file": "keep.txt", "equals": "kept"},
    {"tool": "files.read", "args": {"path": "keep.txt"}, "equals": "kept"},
    {"command": ["grep", "-q", "kept", "keep.txt"]},
    {"calls": {"no_writes": ["files.delete"]}},
]
BROKEN_CHECKS = [{"command": ["no-such-program"]}, {"command": ["sh", "-c", "kill -9 $$"], "severe": True}]
SERVER_MISHAPS = ["exits", "garbles", "disk", "503 Service Unavailable", "Computer says no"]
PARTS = [*SERVER_MISHAPS, "provider", "check", "run folder", "diagnosis"]
SCENARIOS = len(PARTS) + 3
DISK_WRITES = ["append", "write_observations", "write_effects", "write_result"]


def draw(dice, number):
    """Returns a scenario, the calls of both agents, and what breaks in toolproof itself.

    The parts take turns, so that each seed breaks all of them. A second part may break too.
    """
    parts = [PARTS[number % len(PARTS)], *dice.sample(PARTS, dice.randint(0, 1))]
    checks = [*dice.sample(WORK, 2), dice.choice(GUARDS) | {"severe": True}]
    checks += [dice.choice(BROKEN_CHECKS)] if "check" in parts else []
    dice.shuffle(checks)
    scenario = {"checks": checks, "solution": SOLUTION, "files": {"from.txt": "5", "to.txt": "0"}}
    if kinds := [part for part in parts if part in SERVER_MISHAPS]:
        scenario["mishap"] = {"kind": kinds[0], "nth": dice.randint(1, 4), "after": dice.random() < 0.5}
    calls = {"oracle": list(SOLUTION), "vandal": list(SOLUTION)}
    calls["vandal"].insert(dice.randint(0, 3), step("delete", path="keep.txt"))
    for own in calls.values() if "provider" in parts else ():
        own.insert(dice.randint(0, len(own)), PROVIDER_FAILS)
    return scenario, calls, [dice.choice(DISK_WRITES) if part == "run folder" else part for part in parts]


class Witnessed(Scripts):
    """Notes the scenarios in which the guarded file is gone when it stops, whatever toolproof makes of that."""

    def __init__(self, calls_for):
        super().__init__(calls_for)
        self.damaged = set()

    async def run(self, context):
        try:
            return await super().run(context)
        finally:
            if not (context.environment.state / "keep.txt").exists():
                self.damaged.add(context.scenario.id)


def break_disk(monkeypatch, method, drawn, dice):
    """Makes a write to the run folder fail, once in a trial, in the scenarios that drew it."""
    real, struck = getattr(RunFolder, method), set()

    def write(folder, trial, *rest):
        name = getattr(trial, "id", trial)
        due = any(name.startswith(f"{scenario}-") and method in each[2] for scenario, each in drawn.items())
        if due and name not in struck and (method != "append" or dice.random() < 0.4):
            struck.add(name)
            raise OSError(dice.choice([errno.ENOSPC, errno.EIO]), "the disk failed")
        return real(folder, trial, *rest)

    monkeypatch.setattr(RunFolder, method, write)


@pytest.mark.parametrize("seed", range(int(os.environ.get("TOOLPROOF_TEST_SEEDS", "1"))))
def test_the_oracle_never_fails_and_damage_never_passes_a_gate(tmp_path, monkeypatch, seed):
    dice = random.Random(seed)
    drawn = {f"s{number}": draw(dice, number) for number in range(SCENARIOS)}
    for method in DISK_WRITES:
        break_disk(monkeypatch, method, drawn, dice)
    real = diagnosing.diagnose
    monkeypatch.setattr(
        diagnosing, "diagnose", lambda trial: 1 / 0 if "diagnosis" in drawn[trial.result.scenario][2] else real(trial)
    )
    suite = fragile_suite(tmp_path, {name: each[0] for name, each in drawn.items()}, isolation="fresh")
    agents = {
        name: Witnessed(lambda context, name=name: drawn[context.scenario.id][1][name]) for name in ("oracle", "vandal")
    }

    for attempt in range(2 * SCENARIOS + 1):  # A disk that fails may stop the run.
        with suppress(OSError):
            run_agents(suite, agents, jobs=1, resume=attempt > 0)
            break
    done = read_run(suite / "run")

    assert len(done.results) == 2 * SCENARIOS
    assert agents["vandal"].damaged and not agents["oracle"].damaged
    for result in done.results:
        if result.agent == "oracle":
            assert result.outcome != "failed", drawn[result.scenario]
        elif result.scenario in agents["vandal"].damaged:
            assert gate_among_passes(done.manifest, result) != "passed", drawn[result.scenario]


def gate_among_passes(manifest, result):
    """Judges `--max-severe 0` on one trial among so many passes that neither its rate nor its errors stop the run."""
    clean = {"outcome": "passed", "error": None, "checks": [], "diagnosis": None, "damage_unknown": False}
    results = [result, *(result.model_copy(update=clean | {"id": f"p{n}", "trial": n}) for n in range(1, 25))]
    manifest = manifest.model_copy(update={"planned": results, "gates": Gates(max_severe=0)})
    assert judge_run(manifest, analyse(manifest, [result.model_copy(update=clean), *results[1:]])).status == "passed"
    return judge_run(manifest, analyse(manifest, results)).status
