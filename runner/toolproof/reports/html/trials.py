"""The trials inside the page: a row for every one, and details for as many as the page has room for.

Both are JSON, deflated and in base64: no text of theirs is ever parsed as HTML, and the browser unpacks only the part
that holds the trial being opened.
"""

import base64
import json
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from toolproof.errors import InputError
from toolproof.records.effects import Effects
from toolproof.records.folder import StoredRun
from toolproof.records.result import Finding, TrialResult
from toolproof.reports.html.detail import detail
from toolproof.reports.words import seconds, show_command
from toolproof.stats import Analysis
from toolproof.stats.failures import likeness
from toolproof.text import printable, shorten

PAGE_CHARACTERS = 24_000_000
"""Of details in one page, before they are deflated."""
READ_BYTES = 64 * 2**20
"""Of traces, observations and effects read for one page."""
TRIAL_BYTES = 8 * 2**20
"""A trial whose trace, observations and effects are larger is left to `toolproof show`."""
_PART_CHARACTERS = 400_000


@dataclass(frozen=True)
class Embedded:
    """The packed trials that the page's script reads."""

    index: str
    parts: list[str]
    left_out: int
    """Trials that have a row and no details."""


def embed(run: StoredRun, analysis: Analysis) -> Embedded:
    """Packs a row for every trial, and the details of as many as fit, holding one part in memory at a time."""
    parts: list[str] = []
    part_of: dict[str, int] = {}
    pending: list[str] = []
    size = 0
    for trial, details in _details(run, analysis):
        part_of[trial] = len(parts)
        pending.append(f"{json.dumps(printable(trial))}:{details}")
        if (size := size + len(details)) > _PART_CHARACTERS:
            parts.append(_packed(f"{{{','.join(pending)}}}"))
            pending, size = [], 0
    parts.append(_packed(f"{{{','.join(pending)}}}"))
    ranks = {group.likeness: at for at, group in enumerate(analysis.failures, 1)}
    order = {name: at for at, name in enumerate(dict.fromkeys(result.scenario for result in run.results))}
    rows = [
        _row(run, result) | {"part": part_of.get(result.id), "fix": ranks.get(likeness(found)) if found else None}
        for result in sorted(run.results, key=lambda result: (_urgency(result), order[result.scenario], result.trial))
        for found in [result.diagnosis]
    ]
    return Embedded(_packed(json.dumps(rows)), parts, len(rows) - len(part_of))


def _urgency(result: TrialResult) -> tuple[int, bool]:
    return ("failed", "error", "passed").index(result.outcome), not result.severe


def _details(run: StoredRun, analysis: Analysis) -> Iterator[tuple[str, str]]:
    """Yields (trial id, details as JSON) until the page is full.

    The examples that the page links to come first, then failures, and each scenario's first trial before any second.
    """
    linked = (analysis.failures, analysis.errors, analysis.parameters, analysis.confusion)
    examples = {one.example for groups in linked for one in groups}
    room, unread = PAGE_CHARACTERS, READ_BYTES
    for result in sorted(run.results, key=lambda result: (result.id not in examples, _urgency(result), result.trial)):
        if (size := _stored_bytes(run, result.id)) > TRIAL_BYTES:
            continue
        if room <= 0 or (unread := unread - size) < 0:
            return
        folder, trial = run.folder, result.id
        try:
            effects = folder.effects(trial) or Effects()
            found = detail(run.whole(result), folder.trace(trial), folder.observations(trial), effects)
        except InputError as damage:
            found = detail(run.whole(result), [], [], Effects()) | {"damage": printable(str(damage))}
        text = json.dumps(found, separators=(",", ":"))
        room -= len(text)
        yield result.id, text


def _stored_bytes(run: StoredRun, trial: str) -> int:
    paths = (run.folder.trial_path(trial) / name for name in ("trace.jsonl", "observations.json", "effects.json"))
    return sum(path.stat().st_size for path in paths if path.is_file())


def _row(run: StoredRun, result: TrialResult) -> dict[str, Any]:
    found, agent = result.diagnosis, run.manifest.agents.get(result.agent)
    why = found.evidence if found else result.error.message if result.error else ""
    texts = {
        "id": result.id,
        "scenario": result.scenario,
        "agent": result.agent,
        "condition": result.condition,
        "outcome": result.outcome,
        "tag": found.tag if found else "",
        "reason": found.reason if found else "",
        "why": shorten(why, 300),
        "time": "" if result.seconds is None else seconds(result.seconds),
        "command": show_command(run, result.id),
    }
    return {name: printable(text) for name, text in texts.items()} | {
        "trial": result.trial,
        "weak": found is not None and found.weak,
        "mistakes": [_mistake(one) for one in (found, *result.review.also)] if found else [],
        "calls": result.calls or (None if run.manifest.imported_from else 0),
        "simulated": agent is not None and agent.simulated,
        "faults": sorted(set(map(printable, result.faults_fired))),
        "flags": [*["severe"] * result.severe, *result.review.flags],
    }


def _mistake(found: Finding) -> dict[str, Any]:
    """Returns what the search looks in, and what the list shows of a mistake that it finds."""
    names = " ".join(filter(None, (found.needed, found.used, found.field, found.step, found.cause)))
    texts = {
        "tag": found.tag,
        "reason": found.reason,
        "why": shorten(found.evidence, 1000),
        "names": shorten(names, 400),
    }
    return {name: printable(text) for name, text in texts.items()} | {"call": found.call, "weak": found.weak}


def _packed(text: str) -> str:
    return base64.b64encode(zlib.compress(text.encode(), 3)).decode()
