"""The interface that each provider's API format implements, and the types that it exchanges with the loop."""

import json
import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, Protocol, Self

from pydantic import BaseModel, ConfigDict
from pydantic_core import PydanticSerializationError, to_json

from toolproof.errors import Breakdown
from toolproof.gateway.catalog import LONGEST_NAME, portable_name
from toolproof.gateway.validation import RefusedArguments, parse_arguments
from toolproof.records.trace import ToolResult
from toolproof.text import quoted

Json = dict[str, Any]
Cut = Literal["max_tokens", "context", "filter", "provider_limit", "pause", "schema", "malformed"]


class ResponseModel(BaseModel):
    """The part of a provider's reply that we read. Other keys are kept, to be replayed."""

    model_config = ConfigDict(frozen=True, extra="allow", defer_build=True, coerce_numbers_to_str=True)


class UsageModel(ResponseModel):
    """What the three formats' `usage` objects have in common: some providers add what they billed."""

    cost: Any = None
    cost_details: Any = None
    is_byok: Any = None
    cost_in_usd_ticks: Any = None

    @property
    def billed(self) -> float | None:
        """US dollars. With the user's own key, OpenRouter's `cost` is only its fee, and the maker's bill is apart."""
        if (ticks := _amount(self.cost_in_usd_ticks)) is not None:
            return ticks / 1e10
        cost = _amount(self.cost.get("total_cost") if isinstance(self.cost, dict) else self.cost)
        if cost is None or not self.is_byok:
            return cost
        details = self.cost_details if isinstance(self.cost_details, dict) else {}
        upstream = _amount(details.get("upstream_inference_cost"))
        return None if upstream is None else cost + upstream


def _amount(value: Any) -> float | None:
    return float(value) if type(value) in (int, float) and math.isfinite(value) and value >= 0 else None


class FailedReply(Exception):
    """A reply with status 200 says that the provider failed."""

    def __init__(self, error: Any) -> None:
        self.error = error
        """The provider's error object, or a sentence."""


def cut_by(reason: str | None, known: Mapping[str, Cut | None]) -> Cut | None:
    """Returns what a finish reason means. After one that we don't know the reply may be incomplete, so it raises."""
    if reason and reason.lower() not in known:
        message = f"the reply ended for the unknown reason {quoted(reason)}, so it may be incomplete and is not graded"
        raise Breakdown("provider", message)
    return known[reason.lower()] if reason else None


@dataclass(frozen=True)
class ToolUse:
    """A call that the model asks for."""

    id: str
    name: str
    arguments: Any
    """As the model gave them: an object, its text, or something malformed."""

    @property
    def replayable_name(self) -> str:
        """The tool's name as it goes into the history, where providers reject invalid names."""
        return portable_name(self.name)[:LONGEST_NAME]

    @property
    def replayable(self) -> Json:
        """The arguments as they go into the history. Providers reject malformed ones, so those become `{}`."""
        parsed = parse_arguments(self.arguments)
        return parsed if isinstance(parsed, dict) else {}

    @property
    def replayable_text(self) -> str:
        """`replayable` as JSON text: the model's own where valid, which keeps the provider's cache warm."""
        sound = self.replayable
        return self.arguments if sound and isinstance(self.arguments, str) else json.dumps(sound)


@dataclass(frozen=True)
class Tokens:
    """What one request used. `input` includes what was read from the cache and written to it."""

    input: int
    output: int
    cache_read: int = 0
    cache_write: int = 0
    billed: float | None = None
    """US dollars, if the provider says."""


@dataclass(frozen=True)
class Completion:
    """One reply of the model."""

    text: str
    calls: list[ToolUse]
    replay: list[Json]
    """What stands for this reply in later requests."""
    tokens: Tokens | None
    cut: Cut | None = None
    """What ended it, if not the model."""
    complaint: str = ""
    """The provider's words about a malformed reply."""

    @classmethod
    def malformed(cls, complaint: str, generation: str = "", tokens: Tokens | None = None) -> Self:
        """Returns a reply that the provider held back, with the call that the model tried if its name can be read."""
        name = re.search(r'(?:"name"\s*:\s*"|<function=)([\w.-]+)', generation)
        calls = [ToolUse("", name[1], RefusedArguments(generation, complaint))] if name else []
        return cls("", calls, [], tokens or Tokens(0, 0, billed=0), "malformed", complaint)


class CallIds:
    """Gives each call of a conversation an id of its own, since some servers leave them out or repeat them."""

    def __init__(self) -> None:
        self._seen: set[str] = set()

    def claim(self, given: str | None) -> str:
        """Returns the given id if it is new, else makes one of nine letters and digits, as Mistral requires."""
        number = len(self._seen)
        while not given or given in self._seen:
            given, number = f"call{number:05}", number + 1
        self._seen.add(given)
        return given


class ProviderFormat(Protocol):
    """Writes requests and reads replies for one API. It keeps no state."""

    path: str

    def tool(self, name: str, description: str, schema: Json) -> Json:
        """Returns a tool's definition, with its schema intact."""

    def request(self, system: str, history: list[Json]) -> Json:
        """Returns a request's body, without the model, the settings and the tools."""

    def read(self, body: Any, ids: CallIds) -> Completion:
        """Parses a reply. Raises `FailedReply`, or `ValidationError` if the body isn't this API's."""

    def without_thinking(self, replay: list[Json]) -> list[Json]:
        """Returns a reply's history items less its thinking."""

    def results(self, results: Sequence[tuple[ToolUse, ToolResult]], media: bool) -> list[Json]:
        """Returns the history items for one turn's tool results. Without `media`, they are all text."""


def encode(data: Any) -> bytes:
    """Serializes data as JSON. Half a surrogate pair, which providers reject, becomes `?`."""
    try:
        return to_json(data, inf_nan_mode="null")
    except PydanticSerializationError:
        return json.dumps(data, ensure_ascii=False).encode(errors="replace")
