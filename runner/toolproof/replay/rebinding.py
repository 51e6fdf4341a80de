"""Puts today's ids and paths in place of the stored ones."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

_WORD = re.compile(r"\w+(?:[:+-]\w+|\.\d+)*")
_ID_NAME = re.compile(r"(?:^|_)(?:id|ids|key|token|number|cursor)$|[a-z](?:Id|ID)s?$")
_GENERATED = re.compile(r"(?=.*\d).{6,}|(?=.*\d)(?=.*[A-Za-z]).{3,}|[a-f]{7,}|\w{12,}")
_HASH = re.compile(r"[0-9a-f]{7,}")


class Bindings:
    """Learns from each pair of replies which generated values have taken the place of which."""

    def __init__(self, then: Mapping[str, str], now: Mapping[str, str]) -> None:
        self._places = {then[name]: now[name] for name in ("trial",) if name in then}
        if "state" in then:
            # The second copy of the state, for twins, lies beside the first.
            self._places[f"{Path(then['state']).parent}/"] = f"{Path(now['state']).parent}/"
        self._words: dict[str, str] = {}
        self._ids: dict[str | int, Any] = {}

    def learn(self, then: Any, now: Any, name: str = "") -> None:
        """Pairs what stands at the same place in a stored reply and in today's."""
        if isinstance(then, dict) and isinstance(now, dict):
            gone, new = [key for key in then if key not in now], [key for key in now if key not in then]
            renamed = dict(zip(gone, new, strict=True)) if len(gone) == len(new) else {}
            for key in (key for key in then if key in now or key in renamed):
                self.learn(key, renamed.get(key, key))
                self.learn(then[key], now[renamed.get(key, key)], key)
        elif isinstance(then, list) and isinstance(now, list):
            pairs = zip([x for x in then if x not in now], [x for x in now if x not in then], strict=False)
            for old, new_item in pairs:
                self.learn(old, new_item, name)
        elif isinstance(then, str | int) and isinstance(now, str | int) and then != now:
            if _ID_NAME.search(name) or (isinstance(then, int) and _GENERATED.fullmatch(str(then))):
                self._ids.setdefault(then, now)
            self._learn_words(str(then), str(now))

    def _learn_words(self, then: str, now: str) -> None:
        old, new = _WORD.findall(self._moved(then)), _WORD.findall(now)
        if len(old) == len(new):
            old_words, new_words = set(old), set(new)
            for was, word in zip(old, new, strict=True):
                if was not in new_words and word not in old_words and _GENERATED.fullmatch(was):
                    self._words.setdefault(was, word)

    def rebound(self, value: Any, name: str = "") -> Any:
        """Returns stored arguments or an answer with today's values in them."""
        if isinstance(value, dict):
            return {self.rebound(key): self.rebound(item, key) for key, item in value.items()}
        if isinstance(value, list):
            return [self.rebound(item, name) for item in value]
        if isinstance(value, bool) or not isinstance(value, str | int):
            return value
        # A short id, such as 7, is one only where an id is asked for.
        if value in self._ids and (_ID_NAME.search(name) or len(str(value)) > 3):
            return self._ids[value]
        return _WORD.sub(lambda word: self._word(word[0]), self._moved(value)) if isinstance(value, str) else value

    def _moved(self, text: str) -> str:
        for then, now in self._places.items():
            text = text.replace(then, now)
        return text

    def _word(self, word: str) -> str:
        if word in self._words:
            return self._words[word]
        if _HASH.fullmatch(word):
            return next((now[: len(word)] for then, now in self._words.items() if then.startswith(word)), word)
        head, colon, rest = word.partition(":")
        return self._word(head) + colon + rest if colon else word
