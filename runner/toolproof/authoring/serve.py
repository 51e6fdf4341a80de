"""One trial, opened to whichever MCP client its user likes."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import anyio

from toolproof.agents.base import AgentContext, AgentResult
from toolproof.agents.scripted import Offline
from toolproof.errors import InputError, suggest, ungrouped
from toolproof.proxy.fixed_address import FixedAddress
from toolproof.proxy.http_server import HttpResponse
from toolproof.proxy.server import ProxyServer
from toolproof.records.manifest import AgentInfo
from toolproof.running.plan import RunPlan, RunRequest, make_plan
from toolproof.suite.agent import AgentSpec, Budget
from toolproof.suite.families import with_members
from toolproof.suite.loading import SUITE_FILE, load_suite
from toolproof.suite.model import Suite

SERVED = "served"
BUDGET = Budget(seconds=12 * 60 * 60)


@dataclass(frozen=True)
class Opening:
    """All that whoever works the trial is told."""

    task: str
    config: dict[str, Any]
    config_path: Path
    stdio_config_path: Path
    finish_url: str
    token: str


class ServedAgent(Offline):
    """Whoever connects. The trial ends when the answer is POSTed to the finish URL, or `typed` returns it."""

    info = AgentInfo(kind=SERVED)

    def __init__(
        self,
        announce: Callable[[Opening], None],
        typed: Callable[[], Awaitable[str]] | None = None,
        address: FixedAddress | None = None,
    ) -> None:
        self._announce, self._typed, self._address = announce, typed, address

    async def run(self, context: AgentContext) -> AgentResult:
        """See `Agent`."""
        answers, answered = list[str](), anyio.Event()

        def posted(body: bytes) -> HttpResponse:
            answers.append(body.decode("utf-8-sig", errors="replace"))
            return HttpResponse.text(200, "The trial is finished.", then=answered.set)

        async def listen(typed: Callable[[], Awaitable[str]]) -> None:
            answers.append(await typed())
            answered.set()

        with ungrouped():
            async with (
                ProxyServer.open(context.gateway, {"/finish": posted}, address=self._address) as proxy,
                anyio.create_task_group() as tasks,
            ):
                paths = proxy.write_configs(self._address.folder if self._address else context.scratch)
                self._announce(Opening(context.task, proxy.config(), *paths, proxy.url("/finish"), proxy.token))
                if self._typed is not None:
                    tasks.start_soon(listen, self._typed)
                await answered.wait()
                tasks.cancel_scope.cancel()
        return AgentResult(answers[0].strip())


def served_plan(suite: Suite, agent: ServedAgent, request: RunRequest) -> RunPlan:
    """Plans the trials of each of a suite's scenarios, with time enough for a person."""
    entry = AgentSpec.model_construct(budget=BUDGET)
    suite = replace(suite, config=suite.config.model_copy(update={"agents": {**suite.config.agents, SERVED: entry}}))
    plan = make_plan(suite, replace(request, agents=[SERVED]), ready={SERVED: agent})
    if len(plan.trial_specs) != len(suite.scenarios):
        conditions = ", ".join(request.conditions)
        raise InputError(f"the condition '{conditions}' gives {len(plan.keys)} trials of this scenario, not one")
    return plan


def only_scenario(scenario: str, suite: str | None) -> Suite:
    """The suite with just this scenario, named by its id or its file. A file's suite is the nearest one above it."""
    path = Path(scenario).resolve()
    is_file = path.suffix.lower() in (".yaml", ".yml") and path.is_file()
    above = [folder for folder in path.parents if is_file and (folder / SUITE_FILE).is_file()]
    loaded = with_members(load_suite(suite or (above[0] if above else ".")), [scenario])
    for name, file in loaded.scenarios.items():
        if file.path.resolve() == path if is_file else name == scenario:
            return replace(loaded, scenarios={name: file})
    if is_file:
        raise InputError(f"{scenario} is no scenario of the suite {loaded.name}. See scenarios: in its {SUITE_FILE}")
    raise InputError(f"the suite {loaded.name} has no scenario '{scenario}'. {suggest(scenario, loaded.scenarios)}")
