"""What a request cost, by the price list that ships with genai-prices. Nothing is fetched."""

from typing import TYPE_CHECKING

from toolproof.agents.model.endpoint import ProviderEndpoint
from toolproof.agents.model.provider import Json, Tokens
from toolproof.records.trace import Usage

if TYPE_CHECKING:
    from genai_prices.types import ModelInfo, Provider

_TIERS = frozenset({"service_tier", "speed"})
"""The settings that change the price."""


class Prices:
    """Works out the cost of one model's requests."""

    def __init__(self, endpoint: ProviderEndpoint, settings: Json) -> None:
        self._tier = {key: str(value) for key, value in settings.items() if key in _TIERS}
        self._listed = None if endpoint.provider == "ollama" else _look_up(endpoint)

    def usage(self, tokens: Tokens) -> Usage:
        """Returns the token counts with their cost: as billed, else by the list price if that is known."""
        cost = self._cost(tokens) if tokens.billed is None else tokens.billed
        return Usage(input_tokens=tokens.input, output_tokens=tokens.output, cached_tokens=tokens.cache_read, cost=cost)

    def _cost(self, tokens: Tokens) -> float | None:
        if self._listed is None:
            return None
        import genai_prices

        provider, model = self._listed
        used = genai_prices.Usage(
            input_tokens=tokens.input,
            output_tokens=tokens.output,
            cache_read_tokens=tokens.cache_read,
            cache_write_tokens=tokens.cache_write,
        )
        try:
            return float(model.calc_price(used, provider, price_context=self._tier).total_price)
        except ValueError:
            # The counts contradict each other.
            return None


def _look_up(endpoint: ProviderEndpoint) -> "tuple[Provider, ModelInfo] | None":
    from genai_prices.data_snapshot import get_snapshot

    listing = get_snapshot()
    try:
        provider = listing.find_provider(None, None, endpoint.url)
    except LookupError:
        # An unlisted address that serves a maker's closed model is a proxy for it. Open weights may run anywhere.
        if "gpt-oss" in endpoint.model.lower():
            return None
        provider = listing.find_provider(None, endpoint.provider, None)
    try:
        return listing.find_provider_model(endpoint.model, provider, None, None)
    except LookupError:
        return None
