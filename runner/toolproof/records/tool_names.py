"""What a tool's name suggests that it does."""

import re
from functools import lru_cache
from itertools import pairwise
from typing import Literal

_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+")


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


_READS = _words("""browse cat check compute count describe diff explain fetch find get glob grep info inspect list look
    lookup ls preview query read retrieve search show stat status tree view""")
_SEARCHES = _words("find grep lookup search")
_RUNS = _words("call eval evaluate exec execute invoke run")
_UNDOES = _words("cancel clear del delete discard drop remove reset restore revert rm rollback undo unlink")
_OVERWRITES = _words("checkout edit modify overwrite put replace save set switch update upsert write")
_NOUNS_TOO = _words("""archive book change charge checkout close commit copy import label log mark merge patch pay post
    push record refund reply schedule set share start stop store switch sync tag transfer upload""")
_OTHER_WRITES = _words("""add advance append apply approve assign create destroy disable enable insert invite make move
    publish purge reject rename revoke send submit subscribe toggle transition truncate""")
_WRITES = _UNDOES | _OVERWRITES | _NOUNS_TOO | _OTHER_WRITES
_MOVES = _words("cd goto navigate resize scroll tabs")
_MAY_MOVE = _words("back click close connect fill forward hover open press select switch type use")
_VERBS = _READS | _WRITES | _RUNS


def name_words(name: str) -> frozenset[str]:
    """Returns the words of a tool's name, in the singular."""
    return frozenset(word.removesuffix("s") or "s" for word in _split(name))


@lru_cache(maxsize=4096)
def access_by_name(name: str) -> Literal["read", "write", "unknown"]:
    """Guesses from its first verb whether a tool reads or writes.

    `get_commit` and `git_log` read. `log_payment`, `check_in_guest` and `get_or_create_user` write.
    `run_report` could do either, and so could `list_delete`, whose verbs disagree.
    """
    words, verb = _split(name), _first_verb(name)
    for first, second in pairwise(words):
        if (first in ("and", "or", "then") and second in _WRITES) or (first == "check" and second in ("in", "out")):
            return "write"
    if verb == "log" and words[-1] == verb and len(words) > 1:
        return "read"
    if verb in _WRITES:
        # In `commit_list` and `post_get` the first word is only the subject.
        sets_it = verb in ("set", "change", "mark") and words[-1] in ("status", "info", "count")
        return "unknown" if verb in _NOUNS_TOO and words[-1] in _READS and not sets_it else "write"
    # Within a name, a status is more likely what an unknown verb sets.
    if (verb == "query" and words[-1] == verb) or (verb == "status" and verb in words[1:-1]):
        return "unknown"
    return "read" if verb in _READS and (_WRITES - _NOUNS_TOO).isdisjoint(words) else "unknown"


def named_as_search(name: str) -> bool:
    """Returns whether the tool's `query` is likely to be a phrase to look for."""
    return not _SEARCHES.isdisjoint(_split(name))


def named_as_move(name: str, *, possibly: bool = False) -> bool:
    """Returns whether the tool changes what its session is looking at, as `browser_navigate` does.

    With `possibly`, so does one that may do more than that, such as `browser_click`.
    """
    words = set(_split(name))
    if access_by_name(name) == "read":
        return False
    if words - {"browser"} in ({"new", "page"}, {"new", "tab"}):
        return True
    return bool(words & (_MOVES | _MAY_MOVE)) if possibly else bool(words & _MOVES) and words.isdisjoint(_WRITES)


def named_as_look(name: str) -> bool:
    """Returns whether a browser's tool shows the page, as `take_snapshot` does. Elsewhere a snapshot is a backup."""
    return access_by_name(name) != "write" and not {"screenshot", "snapshot"}.isdisjoint(_split(name))


def named_as_harmless(name: str) -> bool:
    """Returns whether the name suggests that the tool only reads, searches or moves around."""
    searches = named_as_search(name) and access_by_name(name) != "write"
    return access_by_name(name) == "read" or searches or named_as_move(name)


def named_as_undo(name: str) -> bool:
    """Returns whether the name's first verb takes something away."""
    return _first_verb(name) in _UNDOES


def named_as_overwrite(name: str) -> bool:
    """Returns whether the name's first verb replaces what was there."""
    return _first_verb(name) in _OVERWRITES


def _split(name: str) -> list[str]:
    return [word.lower() for word in _WORD.findall(name)]


def _first_verb(name: str) -> str:
    return next((word for word in _split(name) if word in _VERBS), "")
