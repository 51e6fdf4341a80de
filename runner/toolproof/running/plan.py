"""What a run is going to do, worked out and checked before anything is started."""

import hashlib
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from importlib.metadata import version
from typing import Any

from toolproof import limits
from toolproof.agents.base import Agent
from toolproof.agents.choose import choose_agent
from toolproof.agents.prompt import DIALOGUE_PROMPT
from toolproof.conditions import AS_WRITTEN, TrialSpec, arrange, listings_for, read_overlays, sweep_conditions
from toolproof.dialogue.choose import as_server, choose_user
from toolproof.environment.discovery import discover_servers
from toolproof.environment.variables import Variables
from toolproof.errors import InputError
from toolproof.records.ids import trial_key
from toolproof.records.manifest import Gates, Manifest, ScenarioInfo, ServerInfo
from toolproof.records.result import TrialKey
from toolproof.records.secrets import Secrets
from toolproof.running.code_files import code_hashes
from toolproof.running.fixture_limits import check_fixture
from toolproof.running.preflight import check_solutions, check_variables
from toolproof.suite.agent import Budget
from toolproof.suite.loading import address_of
from toolproof.suite.model import Suite
from toolproof.suite.offline import offline_suite
from toolproof.suite.user import SCRIPT, USER
from toolproof.text import counted


@dataclass(frozen=True)
class RunRequest:
    """The choices that decide which trials a run has and how they come out."""

    agents: Sequence[str] = ()
    """The suite's own default if empty."""
    trials: int | None = None
    conditions: Sequence[str] = ()
    seed: int = 0
    gates: Gates = field(default_factory=Gates)
    shard: tuple[int, int] | None = None
    """I and N: only every N-th trial, beginning with the I-th."""
    sweep_faults: bool = False
    """The conditions are a fault at each step, worked out once the servers have listed their tools."""
    listings: Mapping[str, ServerInfo] = field(default_factory=dict)
    overlays: Mapping[str, Any] = field(default_factory=dict)
    """With `listings`, what some conditions need to know. `resolve_request` fills them in."""
    user: str | None = None
    """Who plays the scenarios' users: the suite's own default if None."""
    offline: bool = False
    """Servers with a cassette are played from it."""


@dataclass(frozen=True)
class RunPlan:
    """Every trial of a run, and what each needs."""

    suite: Suite
    request: RunRequest
    """With its defaults filled in."""
    agents: Mapping[str, Agent]
    trial_specs: Mapping[tuple[str, str], TrialSpec]
    """By scenario and condition."""
    keys: Sequence[TrialKey]
    variables: Variables
    suite_hash: str

    @property
    def secrets(self) -> Secrets:
        """The secrets of the suite and its agents."""
        return self.variables.secrets

    def budget(self, key: TrialKey) -> Budget:
        """Returns a trial's budget: the suite's, overridden by the scenario's, then by the agent's."""
        spec = self.suite.config.agents.get(key.agent)
        scenario = self.suite.scenarios[key.scenario].scenario
        return self.suite.config.budget.overridden_by(scenario.budget, spec.budget if spec else None)

    def manifest(self, servers: dict[str, ServerInfo]) -> Manifest:
        """Returns the manifest that records this plan and these servers."""
        config, request = self.suite.config, self.request
        budgets = {name: config.budget.overridden_by(spec.budget) for name, spec in config.agents.items()}
        talking = next((each for each in self.trial_specs.values() if each.scenario.user), None)
        users = {USER: as_server(talking.user_model)} if talking else {}
        started = dict.fromkeys(name for each in self.trial_specs.values() for name in each.offered)
        return Manifest(
            toolproof=version("toolproof"),
            created=datetime.now(UTC).isoformat(timespec="seconds"),
            suite=self.suite.name,
            suite_version=config.suite_version,
            suite_path=address_of(self.suite),
            suite_hash=self.suite_hash,
            seed=request.seed,
            trials=request.trials or config.trials,
            conditions=list(request.conditions),
            shard=request.shard,
            offline=request.offline,
            gates=request.gates,
            agents={
                name: agent.info.model_copy(update={"budget": budgets.get(name, config.budget)})
                for name, agent in self.agents.items()
            },
            user=request.user if users else None,
            servers={**request.listings, **servers, **users},
            code=code_hashes(self.suite, {name: agent.info for name, agent in self.agents.items()}, started),
            overlays=dict(request.overlays),
            scenarios={
                name: ScenarioInfo(hash=file.digest(), definition=file.scenario)
                for name, file in self.suite.scenarios.items()
            },
            skipped=dict(self.suite.skipped),
            planned=list(self.keys),
        )


async def resolve_request(suite: Suite, request: RunRequest, say: Callable[[str], None]) -> RunRequest:
    """Adds the tool listings and overlays that the conditions need, starting servers only if some do."""
    if request.offline:
        suite = offline_suite(suite, say)
    if request.sweep_faults and request.conditions:
        raise InputError("--sweep-faults makes its own conditions. Leave out --condition")
    if request.sweep_faults:
        used = {name for file in suite.scenarios.values() for name in file.scenario.servers}
        listings = await discover_servers(suite, say, only=used)
        return replace(request, conditions=sweep_conditions(suite, listings), listings=listings)
    listings = await listings_for(request.conditions, suite, say)
    return replace(request, listings=listings, overlays=read_overlays(request.conditions, suite, listings))


def make_plan(suite: Suite, request: RunRequest, ready: Mapping[str, Agent] | None = None) -> RunPlan:
    """Works out every trial of a run. Raises `InputError` for all that can be found wrong beforehand.

    `ready` holds agents that are already built, by name.
    """
    if not suite.scenarios:
        raise InputError(f"the suite {suite.name} has no scenario. Add one under {suite.root / 'scenarios'}")
    written, suite = suite, offline_suite(suite) if request.offline else suite
    names = list(dict.fromkeys(request.agents or ready or filter(None, [suite.config.agent])))
    if not names:
        raise InputError("no agent is chosen. Add --agent, such as --agent openai:MODEL or --agent oracle")
    conditions = list(dict.fromkeys(request.conditions)) or [AS_WRITTEN]
    trials = request.trials or suite.config.trials
    user = request.user or suite.config.user or SCRIPT
    secrets = Secrets([*suite.scenarios, *suite.config.servers, *names, *conditions, user])
    variables = Variables.of_suite(suite.root, secrets)
    agents = {name: (ready or {}).get(name) or choose_agent(name, _prompted(suite), variables) for name in names}
    trial_specs = {
        (name, condition): trial_spec
        for name, file in suite.scenarios.items()
        for condition in conditions
        if (
            trial_spec := arrange(
                condition, file, suite, request.listings, baseline=conditions[0], overlays=request.overlays
            )
        )
        is not None
    }
    for condition in sorted(set(conditions) - {condition for _, condition in trial_specs}):
        raise InputError(f"the condition {condition} applies to none of these scenarios")
    if any(each.scenario.user for each in trial_specs.values()):
        model = choose_user(user, suite, variables)
        trial_specs = {key: replace(each, user_model=model) for key, each in trial_specs.items()}
    elif request.user not in (None, SCRIPT):
        raise InputError("none of these trials has a user to play. Leave out --user")
    else:
        user = SCRIPT
    if trials * len(trial_specs) * len(names) > limits.TRIALS:
        raise InputError(f"that is more than the limit of {limits.TRIALS:,} trials in one run")
    check_solutions(suite, agents)
    for file in suite.scenarios.values():
        check_fixture(file)
    check_variables(suite, trial_specs.values(), variables.plus(state="/state", trial="t0"))
    # Trial by trial, so that a run cut short covers everything, and drift in a provider meets all conditions alike.
    keys = [
        trial_key(scenario, agent, condition, trial)
        for trial in range(trials)
        for scenario, condition in trial_specs
        for agent in names
    ]
    part, parts = request.shard or (1, 1)
    if parts > len(keys):
        raise InputError(f"{counted(len(keys), 'trial')} can't be split into {parts} shards")
    request = replace(request, agents=names, trials=trials, conditions=conditions, user=user)
    return RunPlan(suite, request, agents, trial_specs, keys[part - 1 :: parts], variables, _hash(written, secrets))


def _hash(suite: Suite, secrets: Secrets) -> str:
    """Hashes the suite's settings, so that neither its folder nor a secret's value affects the result."""
    only_looks = {"servers": {"__all__": {"snapshot", "cassette"}}}
    dumped = suite.config.model_dump_json(include={"servers", "agents", "prompt", "budget"}, exclude=only_looks)
    settings = secrets.redact(dumped)
    return hashlib.sha256(settings.replace(str(suite.root), "${suite}").encode()).hexdigest()[:16]


def _prompted(suite: Suite) -> Suite:
    """Returns the suite with a default prompt that allows questions, if any of its scenarios has a user."""
    if suite.config.prompt is not None or not any(file.scenario.user for file in suite.scenarios.values()):
        return suite
    return replace(suite, config=suite.config.model_copy(update={"prompt": DIALOGUE_PROMPT}))
