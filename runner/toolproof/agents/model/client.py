"""Sends requests to a provider and retries them. A rate limit on one trial pauses all of the agent's trials."""

import random
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import count
from typing import Any

import anyio

from toolproof.agents.model.endpoint import ProviderEndpoint
from toolproof.agents.model.errors import ProviderError, final_error
from toolproof.agents.model.provider import Json, encode
from toolproof.agents.model.transport import Transport
from toolproof.errors import Breakdown
from toolproof.gateway.recorder import Recorder

ATTEMPTS = 8
ATTEMPTS_AT_A_SILENT_ADDRESS = 3
FIRST_WAIT = 0.5
"""Seconds. It doubles with each attempt, so that the waits together outlast a limit per minute."""


@dataclass
class Clock:
    """One trial's time budget, and what the provider took of it."""

    recorder: Recorder
    seconds: float
    lost: float = 0
    """Spent on requests that failed and on waiting to send them again."""
    asked_at: float | None = None
    """When the request that is still open was sent."""

    @property
    def left(self) -> float:
        """Seconds until the runner cancels the agent."""
        return self.seconds - self.recorder.now()

    @contextmanager
    def blaming_outages(self) -> Iterator[None]:
        """Running out of time is the agent's failure only if no outage or hung request took any of it."""
        try:
            yield
        except anyio.get_cancelled_exc_class():
            silence = 0 if self.asked_at is None else self.recorder.now() - self.asked_at
            if self.left > 0.01 or not (self.lost or silence > self.seconds / 2):
                raise
            cause = (
                f"{self.lost:.1f} s of it went on the provider's errors"
                if self.lost
                else f"the provider had not replied for {silence:.1f} s. For a slow model, raise budget.seconds"
            )
            raise Breakdown("provider", f"the time budget of {self.seconds:g} s ran out, and {cause}") from None


class ProviderClient:
    """Sends one agent's requests, with retries. All of that agent's trials share it."""

    def __init__(self, endpoint: ProviderEndpoint, settings: Json) -> None:
        self.endpoint, self._settings = endpoint, settings
        self._transport = Transport(endpoint)
        self._paused_until = 0.0
        self._cause: ProviderError | None = None
        self._reached = self._worked = False
        self._fatal: Breakdown | None = None

    async def post(self, path: str, body: Json, tools: bytes | None, clock: Clock) -> Any:
        """Sends a request until it succeeds, and returns the reply's body.

        `tools` is JSON already. A setting of null takes that key out of the request.
        """
        body = {key: value for key, value in (body | self._settings).items() if value is not None}
        content = encode({"model": self.endpoint.model} | body)
        if tools is not None:
            content = b"".join((content[:-1], b',"tools":', tools, b"}"))
        for attempt in count(1):
            await self._sit_out_pause(clock)
            if self._fatal is not None:
                raise self._fatal
            sent = clock.asked_at = clock.recorder.now()
            reply = await self._transport.post(path, content)
            clock.asked_at = None
            if not isinstance(reply, ProviderError):
                break
            try:
                self._give_up_if_hopeless(reply, attempt)
            except Breakdown as breakdown:
                self._fatal = breakdown if breakdown.fatal else self._fatal
                raise
            clock.lost += clock.recorder.now() - sent
            self._pause(reply, attempt, clock)
        self._reached = self._worked = True
        return reply

    async def close(self) -> None:
        """Closes the connections."""
        await self._transport.close()

    def _give_up_if_hopeless(self, failure: ProviderError, attempt: int) -> None:
        endpoint = self.endpoint
        self._reached |= failure.status is not None
        if error := final_error(failure, endpoint, self._settings, self._worked):
            raise error
        if not self._reached and attempt >= ATTEMPTS_AT_A_SILENT_ADDRESS:
            start = "Run `ollama serve`" if endpoint.provider == "ollama" else "Check that it is up and within reach"
            message = f"nothing answers at {endpoint.address} ({failure})\n{start}, or correct {endpoint.url_setting}."
            raise Breakdown("provider", message, fatal=True)
        if attempt >= ATTEMPTS:
            raise Breakdown("provider", f"{endpoint.address} failed {attempt} times in a row, the last with {failure}")

    def _pause(self, failure: ProviderError, attempt: int, clock: Clock) -> None:
        wait = failure.retry_after
        if wait is None:
            wait = FIRST_WAIT * 2 ** (attempt - 1) * random.uniform(1, 1.25)
        self._paused_until = max(self._paused_until, time.monotonic() + wait)
        self._cause = failure
        clock.recorder.note("provider_retry", f"attempt {attempt} failed, next in {wait:.1f} s: {failure}")

    async def _sit_out_pause(self, clock: Clock) -> None:
        while (wait := self._paused_until - time.monotonic()) > 0:
            if wait >= clock.left:
                message = f"the next try is {wait:,.1f} s away, beyond the trial's time budget, after {self._cause}"
                raise Breakdown("provider", message)
            clock.lost += wait
            await anyio.sleep(wait)
