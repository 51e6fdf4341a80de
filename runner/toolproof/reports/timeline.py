"""What happened in a trial, as the terminal and the HTML page both tell it."""

import json

from toolproof.records.trace import Call, Event, Note, ToolResult, Turn, calls_in

DIALOGUE_CHARACTERS = 20_000
"""What is shown of one turn or message: far more than of a tool's reply, since people read it whole."""


def in_order(events: list[Event]) -> list[Event]:
    """Returns the events with the calls in the order they were made. The trace has them in the order they ended."""
    calls = iter(calls_in(events))
    return [next(calls) if isinstance(event, Call) else event for event in events]


def reply_text(reply: ToolResult) -> str:
    """Returns a tool's reply as text. A block that isn't text is shown by its type, such as `(image)`."""
    others = [f"({block.get('type')})" for block in reply.content if block.get("type") != "text"]
    text = reply.text or ("" if reply.structured is None else json.dumps(reply.structured, ensure_ascii=False))
    return " ".join(filter(None, [*others, text])) or "(empty)"


def conversation(events: list[Event], answer: str) -> tuple[list[Event], str]:
    """Returns the events to show, in order, and the answer to show after them.

    A last turn that is the answer is shown once, as the answer. If more happened after the agent's last words, they
    stay in their place, and no answer follows.
    """
    answer = answer.strip()
    told = [event for event in in_order(events) if not isinstance(event, Turn) or event.text.strip()]
    said = [at for at, event in enumerate(told) if isinstance(event, Turn) and event.text.strip() == answer]
    if not said:
        return told, answer
    before, after = told[: said[-1]], told[said[-1] + 1 :]
    return ([*before, *after], answer) if all(isinstance(event, Note) for event in after) else (told, "")


def despite_fault(call: Call) -> str:
    """Says whether the server carried out a call that met a fault."""
    return "the call ran anyway" if call.applied or call.wrote else "the call did not run"
