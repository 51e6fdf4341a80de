"""Recognises what is left of a random key after someone else has cut it, as in `Bad key: sk-proj-4fQ9xT2m...`."""

import re
from itertools import pairwise
from os.path import commonprefix

_WIDTH = 10
_LEAST_SWITCHES = 4
"""How often a stretch of `_WIDTH` characters must switch between digits, capitals and small letters to look random."""


def random_stretches(word: str) -> list[int]:
    """Returns where the first and the last random-looking stretch of a word begin. A name or a date has none."""
    kinds = [(char.isdigit(), char.isupper()) if char.isalnum() else None for char in word]
    switches = [one is not None and other is not None and one != other for one, other in pairwise(kinds)]
    found = [at for at in range(len(word) - _WIDTH + 1) if sum(switches[at : at + _WIDTH - 1]) >= _LEAST_SWITCHES]
    return found[:1] + found[-1:]


class SecretParts:
    """Finds the beginnings and the ends of random keys. Parts of other secrets would be found in ordinary text."""

    def __init__(self) -> None:
        self._places: dict[str, tuple[str, int]] = {}
        self._pattern: re.Pattern[str] | None = None

    def add(self, key: str) -> None:
        """Registers a key, as it is and in small letters."""
        for spelling in (key, key.lower()):
            self._places |= {spelling[at : at + _WIDTH]: (spelling, at) for at in random_stretches(key)}
        self._pattern = re.compile("|".join(map(re.escape, self._places))) if self._places else None

    def replace(self, text: str, mark: str) -> str:
        """Returns the text with `mark` for each part of a key, as far to either side as it agrees with the key."""
        pieces, done = list[str](), 0
        while self._pattern and (found := self._pattern.search(text, done)):
            (key, at), start = self._places[found[0]], found.start()
            before = len(commonprefix([key[:at][::-1], text[max(done, start - at) : start][::-1]]))  # noqa: RUF071
            pieces += [text[done : start - before], mark]
            done = start + len(commonprefix([key[at:], text[start : start + len(key)]]))  # noqa: RUF071
        return "".join([*pieces, text[done:]])
