"""The Python API. Import these names from `toolproof`; every other module is private."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

import anyio

from toolproof.errors import InputError
from toolproof.records import folder
from toolproof.records.manifest import Manifest
from toolproof.records.result import TrialResult
from toolproof.records.trace import Call
from toolproof.stats import analyse
from toolproof.stats.summary import Summary
from toolproof.suite import loading
from toolproof.suite.model import Suite

if TYPE_CHECKING:
    from toolproof.agents.base import Agent
    from toolproof.agents.external.function import AgentFunction

    Agents = str | AgentFunction | Sequence[str | AgentFunction] | Mapping[str, AgentFunction]


@dataclass(frozen=True)
class Run:
    """A run folder, finished or not."""

    path: Path
    manifest: Manifest
    summary: Summary
    """Over all its trials, as in the JSON report."""
    trials: Sequence[TrialResult]
    """The finished ones, in the planned order."""

    def calls(self, trial: TrialResult) -> list[Call]:
        """A trial's tool calls, in the order they were made."""
        return folder.RunFolder(self.path).calls(trial.id)


def load_suite(target: str | Path = ".") -> Suite:
    """Reads a suite's folder, or a built-in suite by name. Raises `InputError`, naming file and line."""
    return loading.load_suite(target)


def read_run(path: str | Path) -> Run:
    """Opens a run folder. Raises `InputError` if it is none."""
    return _public(folder.read_run(path))


def run(
    suite: Suite | str | Path,
    agent: "Agents" = (),
    *,
    trials: int | None = None,
    scenarios: Sequence[str] = (),
    conditions: Sequence[str] = (),
    seed: int = 0,
    jobs: int = 4,
    out: str | Path | None = None,
    user: str | None = None,
    offline: bool = False,
    sizes: Sequence[int] = (),
    variants: int = 1,
) -> Run:
    """Does what `toolproof run` does, and prints nothing.

    `agent` is what `--agent` takes, an async function of the task and the tools, or an object with such a `__call__`.
    It may be a list of these, or a dict of functions and objects by the names to report them under.

    Raises `InputError` for bad input, and `Breakdown` when a server can't start or a provider refuses the key.
    """
    return anyio.run(
        lambda: run_async(
            suite,
            agent,
            trials=trials,
            scenarios=scenarios,
            conditions=conditions,
            seed=seed,
            jobs=jobs,
            out=out,
            user=user,
            offline=offline,
            sizes=sizes,
            variants=variants,
        )
    )


async def run_async(
    suite: Suite | str | Path,
    agent: "Agents" = (),
    *,
    trials: int | None = None,
    scenarios: Sequence[str] = (),
    conditions: Sequence[str] = (),
    seed: int = 0,
    jobs: int = 4,
    out: str | Path | None = None,
    user: str | None = None,
    offline: bool = False,
    sizes: Sequence[int] = (),
    variants: int = 1,
) -> Run:
    """`run`, for a caller that is already inside an asyncio loop."""
    from toolproof.running.plan import RunRequest, make_plan, resolve_request
    from toolproof.running.progress import ProgressListener
    from toolproof.running.run import Options, execute_run, new_folder

    if jobs < 1 or (trials is not None and trials < 1):
        raise InputError("trials and jobs must be at least 1")
    loaded = suite if isinstance(suite, Suite) else load_suite(suite)
    chosen = loading.choose(loaded, _listed(scenarios), (), sizes, seed, variants)
    names, ready = _agents(agent)
    request = RunRequest(names, trials, _listed(conditions), seed, user=user, offline=offline)
    plan = make_plan(chosen, await resolve_request(chosen, request, ProgressListener().say), ready)
    return _public(await execute_run(plan, Options(Path(out) if out else new_folder(chosen), jobs), ProgressListener()))


def _agents(given: "Agents") -> "tuple[list[str], dict[str, Agent]]":
    """Returns the names of all the agents, and those of them that were given as functions or objects."""
    from toolproof.agents.external.function import FunctionAgent

    if isinstance(given, Mapping):
        return list(given), {name: FunctionAgent.of(function) for name, function in given.items()}
    names: list[str] = []
    ready: dict[str, Agent] = {}
    for one in given if isinstance(given, Sequence) and not isinstance(given, str) else [given]:
        if isinstance(one, str):
            names.append(one)
            continue
        agent = FunctionAgent.of(one)
        if (name := f"python:{agent.info.settings['python']}") in ready:
            raise InputError(
                f"two agents are both called {name}. Name them in a dict: {{'small': one, 'large': other}}"
            )
        names.append(name)
        ready[name] = agent
    return names, ready


def _listed(names: str | Sequence[str]) -> Sequence[str]:
    return [names] if isinstance(names, str) else names


def _public(stored: folder.StoredRun) -> Run:
    results = list(map(stored.whole, stored.results))
    return Run(stored.folder.path, stored.manifest, analyse(stored.manifest, results).summary, results)
