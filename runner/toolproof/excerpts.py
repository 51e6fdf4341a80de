"""Shortens long texts so that they can still be told apart."""

from collections import defaultdict
from collections.abc import Iterable
from os.path import commonprefix

_CONTEXT = 30
"""Characters kept on each side of a difference."""


def excerpts(texts: Iterable[str], width: int) -> dict[str, str]:
    """Returns a short form of each text that can still be told from the others.

    It is the first `width` characters, or the beginning and the places where the text departs from the others.
    """
    forks: dict[str, list[int]] = {text: [] for text in texts}
    groups = [list(forks)]
    while groups:
        if len(group := groups.pop()) > 1:
            at, branches = len(commonprefix(group)), defaultdict(list)  # noqa: RUF071
            for text in group:
                forks[text].append(at)
                branches[text[at : at + 1]].append(text)
            groups += branches.values()
    return {text: _excerpt(text, places, width) for text, places in forks.items()}


def _excerpt(text: str, places: list[int], width: int) -> str:
    if len(text) <= width:
        return text
    if all(at + _CONTEXT < width for at in places):
        return text[: width - 3] + "..."
    shown, end = text[: width // 3], width // 3
    for at in places:
        start = max(at - _CONTEXT, end)
        shown += ("..." if start > end else "") + text[start : at + _CONTEXT]
        end = max(end, at + _CONTEXT)
    return shown + ("..." if end < len(text) else "")
