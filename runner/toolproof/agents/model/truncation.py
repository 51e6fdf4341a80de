"""Notices that Ollama has cut a conversation to fit its context, which it does without saying so."""

from urllib.parse import urlsplit

from toolproof.agents.model.endpoint import OLLAMA_PORT, ProviderEndpoint
from toolproof.agents.model.provider import Json, Tokens, encode
from toolproof.errors import Breakdown

FEWEST_TOKENS = 1000
"""No context in use is so small that a conversation below this was cut."""


class TruncationWatch:
    """Compares the input tokens of one conversation's requests with what was sent."""

    def __init__(self, endpoint: ProviderEndpoint) -> None:
        self._active = endpoint.provider == "ollama" or urlsplit(endpoint.url).port == OLLAMA_PORT
        self._tokens = self._items = 0

    def restart(self) -> None:
        """Forgets the last request, because the tools or the history were rewritten and may have shrunk."""
        self._tokens = 0

    def check(self, system: str, history: list[Json], tools: bytes | None, tokens: Tokens | None) -> None:
        """Raises `Breakdown` if a longer history took no more tokens, or there were fewer tokens than words.

        The model's own messages are left out of the words, since some templates drop their thinking.
        """
        if not self._active or tokens is None or not tokens.input:
            return
        stalled = len(history) > self._items and max(tokens.input, FEWEST_TOKENS) <= self._tokens
        self._tokens, self._items = tokens.input, len(history)
        told = encode([system, *(item for item in history if item.get("role") != "assistant")]) + (tools or b"")
        if stalled or FEWEST_TOKENS <= tokens.input < len(told.split()):
            raise Breakdown(
                "provider",
                f"Ollama cut the conversation to {tokens.input:,} tokens, so the model saw only a part of it.\n"
                "Start `ollama serve` with a larger OLLAMA_CONTEXT_LENGTH, such as 32768.",
            )
