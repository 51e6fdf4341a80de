"""Agents that are someone else's code: any program, an agent CLI, or a Python function."""

from toolproof.agents.base import Agent
from toolproof.agents.prompt import DEFAULT_PROMPT
from toolproof.environment.variables import Variables
from toolproof.errors import InputError
from toolproof.suite.agent import AgentSpec

_KEYS = {
    "command": {"env", "cwd", "prompt"},
    "client": {"env", "cwd", "prompt", "model", "base_url", "api_key"},
    "python": set(),
}
"""What each kind of entry may have, beside its own key and `budget`."""


def external_agent(spec: AgentSpec, suite_prompt: str | None, variables: Variables) -> Agent:
    """Builds the agent for an entry with `command:`, `client:` or `python:`.

    Raises `InputError` for whatever would keep every trial from starting.
    """
    kind = next(kind for kind in _KEYS if getattr(spec, kind) is not None)
    if unused := sorted(spec.model_dump(exclude_defaults=True).keys() - {kind, "budget", *_KEYS[kind]}):
        raise InputError(f"an agent with '{kind}' makes no use of '{unused[0]}'. Remove it from the agent's entry")
    if spec.python is not None:
        from toolproof.agents.external.function import FunctionAgent

        return FunctionAgent.load(spec.python, variables.root)
    prompt = next(text for text in (spec.prompt, suite_prompt, DEFAULT_PROMPT) if text is not None)
    if spec.client is not None:
        from toolproof.agents.external.client import ClientAgent
        from toolproof.agents.external.clients import CLIENTS

        return ClientAgent(CLIENTS[spec.client], spec, prompt, variables)
    from toolproof.agents.external.command import CommandAgent

    return CommandAgent(spec, prompt, variables)
