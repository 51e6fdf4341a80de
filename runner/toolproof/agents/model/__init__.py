"""The built-in agent: a model behind a provider's API, in a loop with the tools."""

from dataclasses import dataclass
from typing import Self

from toolproof.agents.base import Agent
from toolproof.agents.model.chat import Chat
from toolproof.agents.model.client import ProviderClient
from toolproof.agents.model.endpoint import Api, ProviderEndpoint, find_endpoint
from toolproof.agents.model.loop import ModelAgent
from toolproof.agents.model.messages import Messages
from toolproof.agents.model.prices import Prices
from toolproof.agents.model.provider import ProviderFormat
from toolproof.agents.model.responses import Responses
from toolproof.agents.prompt import DEFAULT_PROMPT
from toolproof.environment.variables import Variables
from toolproof.errors import InputError
from toolproof.records.manifest import AgentInfo
from toolproof.suite.agent import AgentSpec
from toolproof.suite.variables import expand, expand_model

_FORMATS: dict[Api, type[ProviderFormat]] = {"chat": Chat, "responses": Responses, "messages": Messages}
_OURS = ("model", "messages", "input", "system", "instructions", "tools", "stream", "previous_response_id")


@dataclass(frozen=True)
class Model:
    """A model entry with its endpoint, API format and prices resolved."""

    spec: AgentSpec
    """With its variables filled in."""
    endpoint: ProviderEndpoint
    wire: ProviderFormat
    prices: Prices

    @classmethod
    def of(cls, spec: AgentSpec, variables: Variables) -> Self:
        """Resolves an entry with `model:`, without contacting the provider.

        The prices are loaded here, so that no trial's clock pays for them.
        """
        # A model's name looks like a token, and would be struck out of the run if it were read under guard.
        named = {"model": expand(spec.model, variables)}
        spec = expand_model(spec.model_copy(update={"model": ""}), variables.guarding()).model_copy(update=named)
        if taken := [key for key in spec.settings if key in _OURS]:
            raise InputError(f"{spec.model}: toolproof sets '{taken[0]}' in each request. Remove it from `settings`.")
        endpoint = find_endpoint(spec, variables)
        return cls(spec, endpoint, _FORMATS[endpoint.api](), Prices(endpoint, spec.settings))

    def client(self) -> ProviderClient:
        """Returns a new client for this model, which the caller closes."""
        return ProviderClient(self.endpoint, self.wire, self.spec.settings)


def model_agent(written: AgentSpec, suite_prompt: str | None, variables: Variables) -> Agent:
    """Builds the built-in agent for an entry with `model:`."""
    model = Model.of(written, variables)
    spec = model.spec
    prompt = next(text for text in (spec.prompt, suite_prompt, DEFAULT_PROMPT) if text is not None)
    info = AgentInfo(kind="model", model=spec.model, settings=spec.settings, prompt=prompt, budget=spec.budget)
    return ModelAgent(info, model.client(), model.prices)
