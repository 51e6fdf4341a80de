"""An entry under `agents:`, and the budget that an agent works within."""

from typing import Any, Literal, Self

from pydantic import Field, model_validator

from toolproof.suite.server import Argv
from toolproof.suite.spelling import Text
from toolproof_verifiers.model import Strict


class Budget(Strict):
    """What one trial may spend. Running out is the agent's failure unless the checks pass."""

    turns: int = Field(default=50, ge=1)
    """Requests to the model."""
    seconds: float = Field(default=600, gt=0)
    """The agent's time. The clock stops while a failed request to the model is retried."""
    tokens: int | None = Field(default=None, ge=1)
    """Input and output together, over all turns."""

    def overridden_by(self, *others: "Budget | None") -> "Budget":
        """This budget with the keys that each of `others` sets, the last one winning."""
        keys = {key: value for other in others if other for key, value in other.model_dump(exclude_unset=True).items()}
        return self.model_copy(update=keys)


class AgentSpec(Strict):
    """A model with settings, a program, a ready client or a Python function."""

    model: str | None = None
    """`openai:MODEL`, `anthropic:MODEL` or `ollama:MODEL`; with `client`, the model as that client names it."""
    base_url: str | None = None
    """The API's address. Without `api_key`, a model sends the provider's usual key there, and a `client` sends none."""
    api_key: str | None = None
    """Write it as a variable, such as `${MY_KEY}`. The provider's usual variable is the default."""
    headers: dict[str, Text] = {}
    """Sent with each request to the model. If one of them holds the key, the provider's usual key is not sent."""
    api: Literal["chat", "responses"] | None = None
    """Which OpenAI API to speak: Responses at OpenAI itself, Chat Completions at any other base URL."""
    settings: dict[str, Any] = {}
    """Added to each request as written, such as `temperature`. `null` removes a key."""
    prompt: str | None = None
    """Replaces the suite's system prompt."""
    budget: Budget | None = None
    """Overrides the suite's and the scenario's."""

    command: Argv | None = None
    """Any program. `${mcp_config}` and `${prompt}` are filled in; its stdout is the answer."""
    client: Literal["claude-code", "codex", "gemini-cli", "opencode"] | None = None
    """A ready entry for this agent CLI, with its built-in tools off."""
    env: dict[str, Text] = {}
    """Variables for a `command` or `client`, which doesn't inherit yours."""
    cwd: str | None = None
    """Its working folder, relative to the suite. An empty folder by default."""
    python: str | None = None
    """`module:function`, an async function given the task and the tools."""

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        kinds = [self.command, self.python, self.client or self.model]
        if sum(kind is not None for kind in kinds) != 1:
            raise ValueError("an agent needs exactly one of model, command, client and python")
        return self
