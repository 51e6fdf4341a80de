"""MCP over a pair of byte streams. We read the lines; the SDK speaks the protocol over them."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from typing import Any, Protocol

import anyio
from mcp.shared.message import SessionMessage
from mcp_types import jsonrpc_message_adapter

from toolproof import limits
from toolproof.environment.json_text import without_half_characters
from toolproof.environment.server_health import TOO_LARGE


class Pipes(Protocol):
    """A server's stdin and stdout."""

    async def read(self) -> bytes:
        """Returns the next bytes; empty at the end."""

    async def write(self, data: bytes) -> None:
        """Writes all of `data`."""


@asynccontextmanager
async def line_transport(
    pipes: Pipes, on_junk: Callable[[str], None], on_end: Callable[[str | None], Awaitable[None]]
) -> AsyncIterator[Any]:
    """Yields the SDK's pair of message streams, over one JSON message to a line.

    `on_junk` gets each line that is no message. `on_end` is awaited before the SDK sees the connection close,
    with the reason if we are the ones who close it.
    """
    to_client, incoming = anyio.create_memory_object_stream[SessionMessage | Exception](0)
    outgoing, from_client = anyio.create_memory_object_stream[SessionMessage](16)

    async def receive() -> None:
        pending = bytearray()
        with to_client, suppress(anyio.BrokenResourceError):
            while chunk := await pipes.read():
                pending += chunk
                if len(pending) > limits.MESSAGE_BYTES:
                    await on_end(TOO_LARGE)
                    return
                if b"\n" in chunk:
                    *lines, pending = pending.split(b"\n")
                    for message in (message for line in lines if (message := _parse(line, on_junk))):
                        await to_client.send(message)
            await on_end(None)

    async def send() -> None:
        with from_client:
            async for item in from_client:
                # A server that has gone is reported by the reader, with its exit status.
                with suppress(OSError, anyio.ClosedResourceError, anyio.BrokenResourceError):
                    await pipes.write(item.message.model_dump_json(by_alias=True, exclude_unset=True).encode() + b"\n")

    with incoming, outgoing:
        async with anyio.create_task_group() as tasks:
            tasks.start_soon(receive)
            tasks.start_soon(send)
            try:
                yield incoming, outgoing
            finally:
                tasks.cancel_scope.cancel()


def _parse(line: bytearray, on_junk: Callable[[str], None]) -> SessionMessage | None:
    """Returns the message on a line, if any. Other text, even before a message, goes to `on_junk`."""
    text = without_half_characters(bytes(line)).decode().strip()
    start = text.find("{")
    message = None
    if start >= 0 and '"jsonrpc"' in text:
        with suppress(ValueError):
            message = SessionMessage(jsonrpc_message_adapter.validate_json(text[start:], by_name=False))
    if junk := text[:start] if message else text:
        on_junk(junk)
    return message
