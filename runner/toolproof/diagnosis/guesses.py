"""What names and replies suggest, where nothing better is known."""

import re
from itertools import pairwise
from typing import Any

from toolproof.records.trace import Call

_READ_VERBS = """browse calculate cat check compute count describe diff explain fetch find get glob grep info inspect
    list log look lookup ls preview query read retrieve search select show stat status think tree view"""
_UNDO_VERBS = "cancel clear del delete discard drop remove reset restore revert rm rollback undo unlink"
_SET_VERBS = "checkout edit modify overwrite put replace save set switch update upsert write"
_OTHER_VERBS = """add append apply book close commit copy create exec execute insert make mark merge move pay post
    push rename run send submit transfer upload"""
_NAME_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+")
_QUERY = re.compile(r"\s*(select|show|describe|explain|with(?!.*\b(insert|update|delete)\b))\s", re.I | re.S)
_CHANGE = re.compile(r"(^|;)\s*(insert|update|delete|create|alter|drop|truncate)\s", re.I)
_FAILURE = re.compile(
    r"""\W{0,3}(\w{1,20}[ ])?(\w{0,30}error|exception|failed|failure)
        (:(?!\W*(null|none|false|0)\b)|[ ]to[ ]|[ ]executing)
    | \{\s*"error"\s*:\s*["{][^"}]
    | [^\n{\[]{0,80}\b(does[ ]not[ ]exist|not[ ]found)\b[^\n]{0,80}$""",
    re.I | re.X,
)


def name_words(name: str) -> frozenset[str]:
    """The words of a tool's name, in the singular."""
    return frozenset(word.lower().removesuffix("s") or "s" for word in _NAME_WORD.findall(name))


def _verb(name: str) -> str:
    known = f"{_READ_VERBS} {_UNDO_VERBS} {_SET_VERBS} {_OTHER_VERBS}".split()
    return next((word for word in map(str.lower, _NAME_WORD.findall(name)) if word in known), "")


def named_as_read(name: str) -> bool:
    """Whether the first verb that we know in a tool's name is one of reading. A hand-over changes no data either."""
    parts = [word.lower() for word in _NAME_WORD.findall(name)]
    writing = f"{_UNDO_VERBS} {_SET_VERBS} {_OTHER_VERBS}".split()
    if any(joint in ("and", "or") and word in writing for joint, word in pairwise(parts)):
        return False
    return _verb(name) in _READ_VERBS.split() or bool(name_words(name) & {"human", "handoff"})


def named_as_undo(name: str) -> bool:
    """Whether that verb takes something away."""
    return _verb(name) in _UNDO_VERBS.split()


def named_as_overwrite(name: str) -> bool:
    """Whether that verb replaces what was there."""
    return _verb(name) in _SET_VERBS.split()


def only_reads(name: str, args: dict[str, Any], read_only: bool | None) -> bool:
    """Whether a call is a read: by what is known of its tool, else by its SQL, else by its name."""
    if read_only:
        return True
    statement = args.get("sql", args.get("query"))
    if isinstance(statement, str) and _CHANGE.search(statement):
        return False
    if isinstance(statement, str) and _QUERY.match(statement):
        return True
    return read_only is None and named_as_read(name)


def counts_as_write(call: Call) -> bool:
    """Whether a call changed state: by the state where that is in sight, else unless it looks like a read."""
    if not call.wrote or call.changed is not None:
        return call.wrote
    return not only_reads(call.tool or call.name, call.forwarded or {}, call.read_only)


def reads_as_failure(text: str) -> bool:
    """Whether a reply that is not marked as an error begins like one."""
    return _FAILURE.match(text[:400].strip()) is not None
