"""From what `--agent` says to an agent."""

from pathlib import Path

from toolproof.agents.base import Agent
from toolproof.agents.scripted import Noop, Oracle, Overlooker, ScriptAgent
from toolproof.agents.simulated import Simulated
from toolproof.environment.variables import Variables
from toolproof.errors import InputError, suggest
from toolproof.suite.agent import AgentSpec
from toolproof.suite.model import Suite

PROVIDERS = ("openai", "anthropic", "ollama")
PLAY_SOLUTIONS = ("oracle", "overlook", "simulated")
"""The kinds of agent that can't attempt a scenario without a solution."""


def choose_agent(name: str, suite: Suite, variables: Variables) -> Agent:
    """A name from the suite's `agents:`, or one of the built-in forms. Nothing is started or contacted yet."""
    kind, _, rest = name.partition(":")
    if name in suite.config.agents:
        return _configured(suite.config.agents[name], suite, variables)
    if name in _WITHOUT_SETTINGS:
        return _WITHOUT_SETTINGS[name]()
    if rest and kind == "script":
        return ScriptAgent(Path(rest) if Path(rest).exists() or not (suite.root / rest).exists() else suite.root / rest)
    if rest and kind == "overlook":
        hazards = {hazard.name for file in suite.scenarios.values() for hazard in file.scenario.hazards}
        if rest not in hazards:
            raise InputError(f"none of these scenarios has the hazard '{rest}'. {suggest(rest, hazards)}")
        return Overlooker(rest)
    if rest and kind == "python":
        return _configured(AgentSpec(python=rest), suite, variables)
    if rest and kind in PROVIDERS:
        return _configured(AgentSpec(model=name), suite, variables)
    forms = [f"{provider}:{rest or 'MODEL'}" for provider in PROVIDERS] + ["script:FILE", "python:MODULE:FUNCTION"]
    raise InputError(f"there is no agent '{name}'. {suggest(name, [*suite.config.agents, *_WITHOUT_SETTINGS, *forms])}")


_WITHOUT_SETTINGS: dict[str, type[Agent]] = {"oracle": Oracle, "noop": Noop, "simulated": Simulated}


def _configured(spec: AgentSpec, suite: Suite, variables: Variables) -> Agent:
    if spec.model is not None and spec.client is None:
        from toolproof.agents.model import model_agent

        return model_agent(spec, suite.config.prompt, variables)
    from toolproof.agents.external import external_agent

    return external_agent(spec, suite.config.prompt, variables)
