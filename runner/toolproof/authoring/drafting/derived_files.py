"""Finds the files that a server derives from its data, such as a search index. Each route leaves them otherwise."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from pathlib import PurePosixPath

from toolproof.audit.asked.questions import questions_in
from toolproof.audit.state_sample import FileSample, sample_state
from toolproof.authoring.drafting.origins import is_write, text_of
from toolproof.records.tool_names import name_words
from toolproof.records.trace import Call
from toolproof.running.scratch import ScratchTrial
from toolproof_verifiers.state.change import EXISTS, Change

_DERIVED = name_words("index idx cache fts search embedding vector")
_WORKING = re.compile(r"(?i)(?:[^/]+/)*?(?:[^/]*[._-])?(?:history|cache|logs?|te?mp|backups?|snapshots?|sessions?)/")
_MOST_TEXTS = 50


def derived_files(trials: Sequence[ScratchTrial], given: Mapping[str, FileSample]) -> list[str]:
    """Returns those of the first trial, which did the task, and of the others, which only read.

    A file may be derived if it is named like an index, if a read hid it away, or if it repeats the text of the files
    that the scenario brings, which are `given`. It is, unless a write put something in it and not in the data too.
    """
    first = trials[0]
    calls = [(call, trial.effects.calls.get(call.index, [])) for trial in trials for call in trial.calls]
    writes = [(call, changes) for call, changes in calls[: len(first.calls)] if is_write(call) and changes]
    by_writes = {file for _, changes in writes for file in _created(changes)}
    by_reads = {file for call, changes in calls if not is_write(call) for file in _created(changes)}
    files = sample_state(first.state)
    named = {file for file in (*files, *by_reads) if name_words(file) & _DERIVED and not _is_asked_for(file, first)}
    likely = {file for file in by_reads if file in named or re.search(r"(?:^|/)\.", file)}
    likely |= {file for file in files.keys() - by_writes - given.keys() if _repeats(files[file], given)}
    written, suspects = {_file(change) for _, changes in writes for change in changes}, likely | named
    texts = _words([files[file].value for file in (written - suspects) & files.keys() if files[file].format == "text"])
    copies = {file for file in suspects & written if all(_mirrors(file, suspects, texts, *each) for each in writes)}
    return sorted(copies | (likely - written))


def working_folders(trial: ScratchTrial) -> Iterator[str]:
    """Yields the folders in which a server made files for itself, such as the history of a session.

    Such a folder is named for that, and no call names it. It holds no phrase of the task that other files lack.
    """
    changes, task = trial.effects.net, trial.result.task
    said = text_of([task, *(call.forwarded for call in trial.calls)]).lower()
    for folder in dict.fromkeys(found[0] for found in map(_WORKING.match, _created(changes)) if found):
        own, rest = ([c for c in changes if c.resource.startswith(folder) == side] for side in (True, False))
        inside, outside = (text_of([[c.resource, c.after] for c in each]).lower() for each in (own, rest))
        phrases = (line for line in said.splitlines()[1:] if " " in line and line in task.lower())
        is_work = any(phrase in inside and phrase not in outside for phrase in phrases)
        is_own = set(map(_file, own)) <= set(_created(own)) and folder[:-1].lower() not in said
        if is_own and not is_work and (rest or questions_in(task, changes_state=True)):
            yield folder


def _repeats(sample: FileSample, given: Mapping[str, FileSample]) -> bool:
    """Whether a database holds the longest line of most of the texts."""
    texts = [each.value for each in given.values() if each.format == "text" and each.value][:_MOST_TEXTS]
    held = text_of(sample.value) if sample.format in ("sqlite", "duckdb") else ""
    return bool(held) and 2 * sum(max(text.splitlines(), key=len).strip() in held for text in texts) > len(texts) > 1


def _is_asked_for(file: str, trial: ScratchTrial) -> bool:
    """Whether the task or a write names a file."""
    said = text_of([trial.result.task, *(call.forwarded for call in trial.calls if is_write(call))])
    return re.search(rf"(?i)\b{re.escape(PurePosixPath(file).stem)}\b", said) is not None


def _mirrors(file: str, suspects: Collection[str], texts: set[str], call: Call, changes: Sequence[Change]) -> bool:
    """Whether a call left a file alone, or wrote to it only what it also wrote to a file that is no suspect.

    An index may take in all of an edited text, whose words are among `texts`.
    """
    own = [change for change in changes if _file(change) == file]
    data = [change for change in changes if _file(change) not in suspects]
    kept = {word for change in own for word in _words(change.before)}
    sent = (_words(call.forwarded and list(call.forwarded.values())) - kept - texts) & _words([c.after for c in own])
    return not own or (bool(data) and sent <= _words([[c.resource, c.key, c.before, c.after] for c in data]))


def _words(value: object) -> set[str]:
    return set(re.findall(r"[^\W_]{2,}", text_of(value).lower()))


def _file(change: Change) -> str:
    return change.resource.partition(":")[0]


def _created(changes: Sequence[Change]) -> list[str]:
    whole = (c for c in changes if c.field == EXISTS and c.key is None and c.after is True)
    return [c.resource for c in whole if c.resource == _file(c) and not c.resource.endswith("/")]
