"""The search for arguments that a tool accepts, led by what its errors say."""

import json
import random
import re
from collections import Counter
from collections.abc import Iterator
from typing import Any

from toolproof.gateway.validation import fits
from toolproof.lint.words import split_words, words
from toolproof.probe.arguments import ArgumentBuilder, Arguments, Path
from toolproof.probe.candidates import examples_in
from toolproof.probe.harmless import is_harmless, may_be_drawn
from toolproof.probe.harvest import IDENTIFIERS, IDS, Value
from toolproof.records.tool_names import named_as_overwrite

MOST_ATTEMPTS = 20
_WITH_OPTIONAL = 6
"""The last attempts each add an optional parameter, for a tool that needs one of several."""


class Search:
    """Changes one argument at a time, and takes a change back if the error then blames the new value."""

    def __init__(self, builder: ArgumentBuilder, dice: random.Random) -> None:
        self.builder, self._dice = builder, dice
        self._best: Arguments | None = None
        self.error = ""
        """What the server said to the arguments that got furthest."""
        self._changes = Counter[Path]()

    def attempts(self) -> Iterator[Arguments]:
        """Yields different arguments to try. Call `failed` after each."""
        fields, tried = _fields_to_set(self.builder), set[str]()
        optional = [place.path for place in self.builder.places if len(place.path) == 1 and not place.is_required]

        def candidates() -> Iterator[Arguments]:
            yield self.builder.build({}, fields)
            for _ in range(4 * MOST_ATTEMPTS):
                if len(tried) < MOST_ATTEMPTS - min(len(optional), _WITH_OPTIONAL):
                    yield self.builder.build(self._with_one_changed(), fields)
            named_first = sorted(optional, key=lambda path: not _mentions(self.error, str(path[0])))
            for path in named_first[:_WITH_OPTIONAL]:
                yield self.builder.build(self._best.values if self._best else {}, [path])

        for arguments in candidates():
            if (text := json.dumps(arguments.written)) not in tried:
                tried.add(text)
                yield arguments

    def failed(self, arguments: Arguments, error: str) -> None:
        """Goes on from these arguments, unless they only spoilt a value that was not at fault."""
        best = self._best.values if self._best else {}
        changed = [path for path, value in arguments.values.items() if path in best and best[path] != value]
        if not any(self._is_blamed(arguments, error, path) and path not in self._suspects() for path in changed):
            self._best, self.error = arguments, error
            for path in self._suspects():
                self._take_hints(path, [value.sample for value in arguments.values.values()])

    def _take_hints(self, path: Path, sent: list[Any]) -> None:
        """Makes what the error offers the next candidates: `Sheet 'x' not found. Available: 'Lines'`."""
        place, offered = self.builder.built[path], self.builder.candidates(path)
        if may_be_drawn(place.name, place.schema):
            known = [*sent, place.name, *(value.sample for value in offered)]
            hints = [each for each in examples_in(self.error) if each not in known and is_harmless(each)]
            at = self._changes[path] + 1
            offered[at:at] = [Value(each) for each in hints if fits(place.schema, each)][:2]

    def _is_blamed(self, arguments: Arguments, error: str, path: Path) -> bool:
        """Whether the error names the argument, its value or, as in `Request not found`, what its id stands for."""
        name = self.builder.built[path].name
        spoken = " ".join(word for word in split_words(name) if word not in IDS)
        return any(_mentions(error, text) for text in (str(arguments.values[path].sample), name, spoken))

    def _suspects(self) -> list[Path]:
        best = self._best
        return [path for path in best.values if self._is_blamed(best, self.error, path)] if best else []

    def _with_one_changed(self) -> dict[Path, Value]:
        values = self._best.values if self._best else {}
        untried = [path for path in values if self._changes[path] < len(self.builder.candidates(path)) - 1]
        if not untried:
            return values
        # A value that the server is known to have is the least likely to be at fault.
        made_up = [path for path in untried if not values[path].real]
        path = self._dice.choice([path for path in self._suspects() if path in untried] or made_up or untried)
        self._changes[path] += 1
        return values | {path: self.builder.candidates(path)[self._changes[path]]}


def _fields_to_set(builder: ArgumentBuilder) -> list[Path]:
    """Returns an optional field for an update that requires only its target, and would otherwise change nothing."""
    top = [place for place in builder.places if len(place.path) == 1]
    names_only = all(IDENTIFIERS.intersection(words(place.name)) for place in top if place.is_required)
    if not named_as_overwrite(builder.tool.name) or not names_only:
        return []
    fields = [place for place in top if not place.is_required and not IDENTIFIERS.intersection(words(place.name)[1:])]
    return [place.path for place in fields if place.schema.get("type") != "boolean"][:1]


def _mentions(error: str, text: str) -> bool:
    return bool(text) and re.search(rf"(?<!\w){re.escape(text)}(?!\w)", error, re.I) is not None
