"""Sends requests to a provider and retries them. A rate limit on one trial pauses all of the agent's trials."""

import random
import time
from dataclasses import dataclass, field
from itertools import count

import anyio
from pydantic import ValidationError

from toolproof.agents import wordings
from toolproof.agents.model.blame import final_error
from toolproof.agents.model.endpoint import ProviderEndpoint
from toolproof.agents.model.errors import ProviderError
from toolproof.agents.model.messages import OUTPUT_LIMITS
from toolproof.agents.model.provider import CallIds, Completion, FailedReply, Json, ProviderFormat, Tokens, encode
from toolproof.agents.model.transport import ProviderTransport
from toolproof.errors import Breakdown
from toolproof.gateway.recorder import Recorder
from toolproof.text import quoted

ATTEMPTS = 8
ATTEMPTS_AT_A_SILENT_ADDRESS = 3
FIRST_WAIT = 0.5
"""Seconds. It doubles with each attempt, so that the waits together outlast a limit per minute."""
LONGEST_WAIT = 600
"""Seconds. A provider that asks for more is not waited for."""

Reply = Completion | ProviderError


@dataclass(frozen=True)
class RequestContext:
    """The conversation that a request is made for."""

    recorder: Recorder
    """Its clock is charged for the request that succeeds, and not for those that fail or the waits between them."""
    seconds: float
    """How long one request may take."""
    ids: CallIds = field(default_factory=CallIds)


class ProviderClient:
    """Sends one agent's requests, with retries. All of that agent's trials share it."""

    def __init__(self, endpoint: ProviderEndpoint, wire: ProviderFormat, settings: Json) -> None:
        self.endpoint, self.wire, self._settings = endpoint, wire, settings
        self._transport = ProviderTransport(endpoint)
        self._paused_until = 0.0
        self._cause: ProviderError | None = None
        self._reached = self._worked = False
        self._fatal: Breakdown | None = None
        self._output_limits = list(OUTPUT_LIMITS) if endpoint.api == "messages" and "max_tokens" not in settings else []
        """The values of `max_tokens` that the model has not refused, if the choice is ours."""

    async def complete(
        self, system: str, history: list[Json], tools: bytes | None, caller: RequestContext
    ) -> Completion:
        """Requests the model's next reply until it comes. `tools` is JSON already."""
        body = self.wire.request(system, history)
        attempts = count(1)
        with caller.recorder.paused() as pause:
            while True:
                await self._sit_out_pause()
                sent = time.monotonic()
                reply = await self._send_with_highest_limit(body, tools, caller)
                if isinstance(reply, Completion):
                    pause.charged = time.monotonic() - sent
                    self._reached = self._worked = True
                    return reply
                self._give_up_if_hopeless(reply, attempt := next(attempts))
                self._pause(reply, attempt, caller.recorder)

    async def close(self) -> None:
        """Closes the connections."""
        await self._transport.close()

    async def _send_with_highest_limit(self, body: Json, tools: bytes | None, caller: RequestContext) -> Reply:
        """Sends a request, with lower values of `max_tokens` for as long as ours is refused."""
        for limit in (limits := self._output_limits):
            reply = await self._send(body | {"max_tokens": limit}, tools, caller)
            if isinstance(reply, Completion) or limit == limits[-1] or not _refuses_limit(reply, limit):
                return reply
            if not reply.says(wordings.OVERFLOW):  # The room left in the context differs with each request.
                self._output_limits = [lower for lower in limits if lower < limit]
        return await self._send(body, tools, caller)

    async def _send(self, body: Json, tools: bytes | None, caller: RequestContext) -> Reply:
        """Sends one request. A setting of null takes that key out of it."""
        if self._fatal is not None:
            raise self._fatal
        body = {key: value for key, value in (body | self._settings).items() if value is not None}
        content = encode({"model": self.endpoint.model} | body)
        if tools is not None:
            content = b"".join((content[:-1], b',"tools":', tools, b"}"))
        address = self.endpoint.address + self.wire.path
        with anyio.move_on_after(caller.seconds) as waiting:
            reply = await self._transport.post(self.wire.path, content)
        if waiting.cancelled_caught:
            message = f"{address} had not replied after {caller.seconds:g} s. For a slow model, raise budget.seconds"
            raise Breakdown("provider", message)
        try:
            if not isinstance(reply, ProviderError):
                return self.wire.read(reply, caller.ids)
        except FailedReply as failed:
            reply = ProviderError.of_reply(200, {}, self.endpoint.secrets.redact(failed.error))
        except ValidationError:
            said = quoted(self.endpoint.secrets.redact(reply), 300)
            raise Breakdown("provider", f"{address} sent a reply that is not of that API: {said}") from None
        if reply.says(wordings.MALFORMED_CALL):
            return Completion.malformed(reply.message, reply.generation)
        if reply.says(wordings.FILTERED_OUTPUT):
            return Completion("", [], [], Tokens(0, 0, billed=0), "filter")
        return reply

    def _give_up_if_hopeless(self, failure: ProviderError, attempt: int) -> None:
        endpoint = self.endpoint
        self._reached |= failure.status is not None
        error = final_error(failure, endpoint, self._settings, self._worked)
        if error is None and not self._reached and attempt >= ATTEMPTS_AT_A_SILENT_ADDRESS:
            start = "Run `ollama serve`" if endpoint.provider == "ollama" else "Check that it is up and within reach"
            message = f"nothing answers at {endpoint.address} ({failure})\n{start}, or correct {endpoint.url_setting}."
            error = Breakdown("provider", message, fatal=True)
        if isinstance(error, Breakdown) and error.fatal:
            self._fatal = error
        if error is not None:
            raise error
        if attempt >= ATTEMPTS:
            raise Breakdown("provider", f"{endpoint.address} failed {attempt} times in a row, the last with {failure}")

    def _pause(self, failure: ProviderError, attempt: int, recorder: Recorder) -> None:
        wait = failure.retry_after
        if wait is None:
            wait = FIRST_WAIT * 2 ** (attempt - 1) * random.uniform(1, 1.25)
        self._paused_until = max(self._paused_until, time.monotonic() + wait)
        self._cause = failure
        recorder.note("provider_retry", f"attempt {attempt} failed, next in {wait:.1f} s: {failure}")

    async def _sit_out_pause(self) -> None:
        while (wait := self._paused_until - time.monotonic()) > 0:
            if wait > LONGEST_WAIT:
                message = f"the next try is {wait:,.0f} s away, past the limit of {LONGEST_WAIT} s, after {self._cause}"
                raise Breakdown("provider", message)
            await anyio.sleep(wait)


def _refuses_limit(failure: ProviderError, limit: int) -> bool:
    """Whether an error says that the limit on output tokens is too high."""
    quotes_it = failure.says(wordings.OVERFLOW) and f"{limit} in the completion" in failure.message
    return failure.status in (400, 422) and (quotes_it or failure.says(wordings.OUTPUT_LIMIT))
