"""What is known of a server beside its messages."""

import json
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from toolproof import limits
from toolproof.environment.process import Tail
from toolproof.records.trace import Note

MOST_NOTES = 20
TOO_LARGE = f"sent a message past the limit of {limits.MESSAGE_BYTES // limits.MIB} MiB"


@dataclass
class ServerHealth:
    """One server's stderr, how its connection ended, and notes on what was tolerated."""

    name: str
    stderr: Tail = field(default_factory=Tail)
    notes: list[Note] = field(default_factory=list)
    ended: str | None = None
    """How the connection ended, to follow the server's name: "exited with status 1"."""
    kill: Callable[[], None] = lambda: None
    """Ends the real process at once, where there is one."""

    def note(self, kind: str, text: str) -> None:
        """Remembers something that was tolerated. A flood leaves only its beginning."""
        if len(self.notes) < MOST_NOTES:
            self.notes.append(Note(kind=kind, text=text, server=self.name))

    def log(self, message: dict[str, Any]) -> None:
        """Keeps a log message that came over the protocol, as a line of the server's stderr."""
        data = message.get("data")
        text = data if isinstance(data, str) else json.dumps(data, ensure_ascii=False)
        self.stderr.add(f"[{message.get('level')}] {text}\n".encode())

    def junk(self, line: str) -> None:
        """Notes a line on stdout that is no message, cut at a word, since half a secret can't be redacted."""
        if len(self.notes) < MOST_NOTES:
            start = line if len(line) <= 300 else "".join(line[:300].rsplit(maxsplit=1)[:-1]) + " ..."
            self.note("junk_output", f"wrote a line to stdout that is no JSON-RPC message: {start}")
