"""Finds what a task's changes hold that the drafted checks can't tell right from wrong."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from toolproof.audit.state_sample import sample_state
from toolproof.text import quoted
from toolproof_verifiers.expected_changes import LINES, RecordChange
from toolproof_verifiers.state.sections import is_markdown
from toolproof_verifiers.values import json_or_text

_POSITION = re.compile(
    r"\b(?:(?:at|to) the (?:very )?(?:end|top|start|beginning|bottom|front)\b"
    r"(?! of (?:\w+ )?(?:day|week|month|quarter|year)\b)"
    r"|(?:right|just|directly|immediately) (?:before|after|above|below)\b)",
    re.I,
)


def unchecked(records: Sequence[RecordChange], state: Path, task: str) -> Iterator[str]:
    """Yields a doubt for each nested document that is compared by its lines, and for a position that is asked for."""
    texts = dict.fromkeys(r.resource for r in records if LINES in r.values and not is_markdown(r.resource))
    samples = sample_state(state) if texts else {}
    for name in (name for name in texts if name in samples):
        if kind := _nested_format(samples[name].value):
            yield (
                f"{name} holds {kind}, but is compared line by line, so another id or layout may fail and a wrong "
                "edit may pass. Replace the checks on its lines with a file: check on what the task asks for"
            )
    added = next((record for record in records if record.kind == "added"), None)
    if added and (position := _POSITION.search(task)):
        yield (
            f"the task says {quoted(position[0])}, but the checks accept any position for what is added to "
            f"{added.resource}. Add a file: check on the order that you want"
        )


def _nested_format(text: object) -> str | None:
    if not isinstance(text, str):
        return None
    if text.lstrip().startswith("<") and text.rstrip().endswith(">"):
        return "markup"
    return None if isinstance(json_or_text(text), str) else "JSON"
