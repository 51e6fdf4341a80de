"""The terminal's side of a served trial: the invitation, and an answer typed on stdin."""

import json
import os
import shlex
import sys
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, dataclass

import anyio

from toolproof import limits
from toolproof.authoring.serve import Opening
from toolproof.running.progress import ProgressListener
from toolproof.text import printable


@dataclass
class Narrator(ProgressListener):
    """Passes on news, such as a package being installed."""

    tell: Callable[[str], None]

    def say(self, text: str) -> None:
        """See `ProgressListener`."""
        self.tell(text)


def invitation(opening: Opening) -> str:
    """For a person."""
    header = shlex.quote(f"Authorization: Bearer {opening.token}")
    return f"""\
Task:
{printable(opening.task).strip()}

Give your MCP client this config:
{json.dumps(opening.config, indent=2)}

It is also in {opening.config_path}
For a client without HTTP, use {opening.stdio_config_path}

When the task is done, type the answer here and press Enter, or send it:
curl -H {header} --data-binary 'THE ANSWER' {opening.finish_url}
"""


def invitation_json(opening: Opening) -> str:
    """For a program, on one line."""
    return json.dumps(asdict(opening), default=str)


async def typed_answer() -> str:
    """Text on stdin up to a line end or the end of input. Where none can come, it waits for ever."""
    text = b""
    with suppress(OSError):
        while len(text) < limits.FILE_BYTES and (chunk := await _read_stdin()):
            text += chunk
            if text.endswith(b"\n") and (text.strip() or sys.stdin.isatty()):
                return text.decode("utf-8-sig", errors="replace")
    if not text.strip():
        await anyio.sleep_forever()
    return text.decode("utf-8-sig", errors="replace")


async def _read_stdin() -> bytes:
    if sys.stdin is None:
        return b""
    descriptor = sys.stdin.fileno()
    while True:
        # A plain file can't be waited for, and need not be.
        with suppress(PermissionError):
            await anyio.wait_readable(descriptor)
        if not _in_background(descriptor):
            return os.read(descriptor, limits.FILE_BYTES)
        await anyio.sleep(0.5)


def _in_background(descriptor: int) -> bool:
    """A background job that read its terminal would be stopped by the shell."""
    try:
        return os.tcgetpgrp(descriptor) != os.getpgrp()
    except OSError:
        return False
