"""Drafts the `changes` rules from what several runs of one solution changed."""

import re
import time
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from decimal import Decimal
from difflib import SequenceMatcher
from pathlib import PurePosixPath
from typing import Any

from toolproof.authoring.drafting.expectations import Expectation, Expectations, is_new_id
from toolproof.authoring.drafting.side_effects import Entry
from toolproof_verifiers.expected_changes import LINES, RecordChange, fitting
from toolproof_verifiers.formats import format_of
from toolproof_verifiers.model import ExpectedChange
from toolproof_verifiers.state.change import EXISTS, ORDER
from toolproof_verifiers.state.volatile import without_now
from toolproof_verifiers.values import as_text, canonical, leaves, to_json

MOST_ENTRIES = 2000
"""Under `made`. A scenario file has a limit of its own."""
MOST_LINES = 40
"""Of one text, that a check quotes."""
_TOKEN = re.compile(r"[^\W_]+(?:-[^\W_]+)*")
_Slot = tuple[str, str, str | None, str]
"""A resource, a kind of change, a list within a record, and a field."""


class ChangeDrafter:
    """Reads the first sample. The others show which names and values are the same every time."""

    def __init__(self, samples: Sequence[Sequence[RecordChange]], expectations: Expectations) -> None:
        self._expectations, self._origins = expectations, expectations.origins
        self._steady = set.intersection(*({w for r in each for w in _TOKEN.findall(_names(r))} for each in samples))
        self._created = {r.resource for each in samples for r in each if r.key is None and r.values.get(EXISTS) is True}
        self._gone = {r.resource for r in samples[0] if r.key is None and r.values.get(EXISTS) is False}
        self._samples = [[r for r in each if not self._went_with_its_file(r)] for each in samples]
        self._lost = {r.resource: r.values[LINES] for r in samples[0] if r.kind == "removed" and LINES in r.values}
        self._moved = {line for lines in self._lost.values() for line in lines}
        self._texts = {r.resource for r in samples[0] if LINES in r.values}
        self._varying = self._varying_slots()
        added = [r for r in self._samples[0] if r.kind == "added" and r.key is not None and r.within is None]
        siblings = Counter(record.resource for record in added)
        self._new_ids = {as_text(record.key): record.resource for record in added if siblings[record.resource] > 1}

    def made(self) -> list[Entry]:
        """Returns the changes that a right run makes."""
        records, entries = self._samples[0], _merged(filter(None, map(self._made, self._samples[0])))
        for entry in (entry for entry in entries[:MOST_ENTRIES] if "count" in entry or "where" in entry):
            # A loose entry must not be met by a record that is there for a stricter one.
            if "key" not in entry and "keys" not in entry and len(entries) <= MOST_LINES:
                entry["count"] = max(fitting(ExpectedChange(**entry), records), entry.get("count", 1))
        for record in (r for r in records if r.key is None and r.values == {ORDER: None}):
            self._expectations.doubts.append(
                f"{record.resource} was only put in another order, and the checks accept any new order. "
                "Add a file: check on the order that you want"
            )
        if entries[MOST_ENTRIES:]:
            self._expectations.doubts.append(
                f"of {len(entries):,} different changes, the first {MOST_ENTRIES:,} are checked"
            )
        return [{k: v for k, v in entry.items() if (k, v) != ("count", 1)} for entry in entries[:MOST_ENTRIES]]

    def only(self, remarks: Sequence[str] = ()) -> list[Entry]:
        """Returns all that a right run may change: the same records and fields, and as many new records.

        `remarks` are optional fields, such as a reason, that another agent may fill in on those records.
        """
        fields: dict[tuple[str, str], dict[str, None]] = defaultdict(dict)
        for record in (r for each in self._samples for r in each if r.kind == "changed"):
            fields[record.resource, as_text(record.key)] |= {self._general(c.field or ""): None for c in record.changes}
        entries: list[Entry] = []
        for record in self._samples[0]:
            place = self._place(record)
            if record.kind == "changed" and record.key is None and EXISTS in record.values:
                entries += self._whole_file(record)
            elif record.kind == "changed":
                entries.append(
                    place | {"fields": [*fields[record.resource, as_text(record.key)], *(f"*{r}" for r in remarks)]}
                )
            elif LINES in record.values and record.kind == "removed":
                lines = record.values[LINES]
                within = (
                    {"schema": {"items": {"enum": lines}}}
                    if len(lines) <= MOST_LINES
                    else {"schema": {"maxItems": len(lines)}}
                )
                entries.append(place | {"where": {LINES: within}})
            elif LINES in record.values:
                entries += [] if record.resource in self._created else [place | self._no_more_lines(record)]
            elif record.kind == "removed":
                entries.append(self._made(record) or place)
            else:
                entries.append({k: v for k, v in place.items() if k != "key" or record.within} | {"count": 1})
        return _merged(entries)

    def _no_more_lines(self, record: RecordChange) -> Entry:
        """Returns a limit on the lines that a text gains, if the run only edited or moved lines and wrote none."""
        lines = record.values[LINES]
        if len(lines) > MOST_LINES or not all(self._is_reworked(record.resource, line) for line in lines):
            return {}
        return {"where": {LINES: {"schema": {"maxItems": len(lines)}}}}

    def _is_reworked(self, resource: str, line: str) -> bool:
        """Whether a new line is an edit of one that its text lost, or was moved from any text."""
        replaced = self._lost.get(resource, [])[:MOST_LINES]
        likeness = (SequenceMatcher(None, old[:200], line[:200]).ratio() for old in replaced)
        return line in self._moved or any(ratio > 0.6 for ratio in likeness)

    def _whole_file(self, record: RecordChange) -> Iterator[Entry]:
        """Yields the entries for a file, table or sheet that was created or deleted."""
        resource = self._resource(record.resource)
        yield {"resource": resource, "fields": list(record.values), **({"count": 1} if "*" in resource else {})}
        if record.resource in self._gone:
            yield from ({"resource": name} for name in (resource, f"{resource}:*"))
        elif record.resource in self._texts:
            lines = next(r for r in self._samples[0] if r.resource == record.resource and LINES in r.values)
            moved = self._moved.issuperset(lines.values[LINES])
            yield {"resource": resource, "kind": "added"} | (self._no_more_lines(lines) if moved else {})

    def _made(self, record: RecordChange) -> Entry | None:
        place = self._place(record)
        if record.kind == "changed" and record.key is None and (EXISTS in record.values or ORDER in record.values):
            gone, seen = record.values.get(EXISTS) is False, EXISTS in record.values
            return {"resource": place["resource"], "values": {EXISTS: not gone}} if seen else place
        if LINES in record.values:
            found = self._lines(record)
        elif record.kind == "removed":
            keyed = record.key is not None and record.within is None
            found = Expectation(
                {} if keyed else {k: v for k, v in record.values.items() if without_now(v, time.time()) == v}
            )
        else:
            found = self._fields(record, place)
            if record.kind == "changed" and not found.values and not found.where and not self._must_change(record):
                return None
        return place | {name: part for name, part in vars(found).items() if part}

    def _must_change(self, record: RecordChange) -> bool:
        """Whether a record of which no value is demanded must at least change. A counter of ids need not."""
        return not all(type(value) is int for value in record.values.values())

    def _fields(self, record: RecordChange, place: Entry) -> Expectation:
        def is_open(name: str, value: Any) -> bool:
            own_key = record.kind == "added" and record.within is None and value == record.key
            origin = self._origins.of(value) if own_key else None
            counted = origin == "server" or (origin == "agent" and isinstance(value, int))
            new_parent = (
                re.search(r"(?i)id$", name) and self._new_ids.get(as_text(value), record.resource) != record.resource
            )
            return bool(counted or new_parent) or (
                record.kind == "added" and is_new_id(name, value, self._origins) and not self._names_id(value)
            )

        def varies(name: str, value: Any) -> bool:
            own = any(self._origins.of(leaf) != "server" for leaf in leaves(value) if isinstance(leaf, str))
            return self._slot(record, name) in self._varying and not own

        values = {
            n: v
            for n, v in record.values.items()
            if not is_open(n, v) and not varies(n, v) and "*" not in self._general(n, record)
        }
        before = {c.field or "": c.before for c in record.changes} if record.kind == "changed" else None
        found = self._expectations.of(place["resource"], values, [record.key, record.resource], before)
        if format_of(record.resource) == "csv":
            found.values = {name: _cell(value) for name, value in found.values.items()}
        return found

    def _names_id(self, value: Any) -> bool:
        """Whether the task gives a number as an id. A small one may stand there for something else."""
        return isinstance(value, int) and value > 99 and self._origins.in_task(value)

    def _lines(self, record: RecordChange) -> Expectation:
        """Edited, moved and copied lines are demanded as they are. New ones in the agent's words are prose."""
        lines = record.values[LINES]
        if record.kind == "removed":
            return Expectation(where={LINES: {"contains": lines[:MOST_LINES]}})
        replaced = self._lost.get(record.resource, [])[:MOST_LINES]
        stable = set(lines).intersection(
            *({x for r in each for x in r.values.get(LINES, ())} for each in self._samples)
        )
        exact, own = [], []
        for line in lines:
            origin = self._origins.of(line)
            copied = origin == "result" or self._is_reworked(record.resource, line)
            if copied and line in stable and without_now(line, time.time()) == line:
                exact.append(line)
            elif not copied or origin == "server":
                own.append(line)
        found = self._expectations.of_text(record.resource, own, replaced) if own else Expectation()
        comparisons = found.where.get(LINES, {}) | ({"contains": exact[:MOST_LINES]} if exact else {})
        if record.resource not in self._created and len(set(lines)) == len(lines):
            comparisons["schema"] = {"uniqueItems": True}
        return Expectation(where={LINES: comparisons} if comparisons else {})

    def _place(self, record: RecordChange) -> Entry:
        """Returns where a change is. The key of a new record is left to its fields, unless the task names it."""
        place: Entry = {"resource": self._resource(record.resource), "kind": record.kind}
        is_new = record.kind == "added" and record.within is None
        named = isinstance(record.key, str) and record.key not in record.values.values()
        if record.key is not None and (not is_new or (named and self._is_given(record.key))):
            place["key"] = record.key
        return place | ({"within": record.within} if record.within else {})

    def _is_given(self, key: str) -> bool:
        parts = [key, key.rpartition("/")[2]]
        return any(self._origins.of(part) in ("task", "result") for part in parts) and "*" not in self._general(key)

    def _resource(self, name: str) -> str:
        """Returns a resource with `*` for what is generated in its name, and for a new file's name if that is free."""
        file = next((each for each in self._created if name == each or name.startswith(f"{each}:")), None)
        if file is None or ":" in file or file.endswith("/"):
            return name
        path = PurePosixPath(file)
        stem = r"\W".join(map(re.escape, re.split(r"[-_ ]", path.stem)))
        named = re.search(rf"""(?:["'`\u201c/]|called |named |titled ){stem}(?!\w)""", self._origins.task, re.I)
        if not named and self._origins.of(path.name) not in ("task", "result") and not self._is_servers_own(path):
            self._expectations.own_words.add(path.stem)
            return f"{path.with_stem('*')}{name.removeprefix(file)}"
        return name

    def _is_servers_own(self, path: PurePosixPath) -> bool:
        """Whether a new file's name is one word that was the same in each run, and that no write sent."""
        steady = bool(self._samples[1:]) and path.stem in self._steady
        return steady and path.stem.isalpha() and not self._origins.times_sent(path.stem)

    def _general(self, name: str, record: RecordChange | None = None) -> str:
        """Returns a name with `*` for each word that not every sample has."""
        if record is not None and record.kind != "changed":
            return name
        return _TOKEN.sub(lambda word: word[0] if word[0] in self._steady else "*", name)

    def _went_with_its_file(self, record: RecordChange) -> bool:
        owners = {record.resource, record.resource.partition(":")[0]} & self._gone
        return bool(owners) and not (EXISTS in record.values and owners == {record.resource})

    def _slot(self, record: RecordChange, name: str) -> _Slot:
        return self._resource(record.resource), record.kind, record.within, name

    def _varying_slots(self) -> set[_Slot]:
        """Returns the fields whose values differ between samples, or go to other records, as positions do."""

        def texts(sample: Sequence[RecordChange]) -> dict[_Slot, Counter[str]]:
            found: dict[_Slot, Counter[str]] = defaultdict(Counter)
            for record in sample:
                given = [
                    v
                    for v in record.values.values()
                    if isinstance(v, str) and self._origins.in_task(v) and " " not in v
                ]
                owner = given if record.kind == "added" and record.within is None else record.key
                for name, value in record.values.items():
                    found[self._slot(record, name)][canonical([value, owner if type(value) is int else None])] += 1
            return found

        first, *others = map(texts, self._samples)
        return {slot for slot, values in first.items() if any(other.get(slot) != values for other in others)}


def _cell(value: Any) -> Any:
    """Returns a CSV cell as a number if it is a plain one, so that `26` and `26.0` both meet it."""
    if isinstance(value, str) and len(value) < 16 and re.fullmatch(r"-?(?:0|[1-9][0-9]*)(?:\.[0-9]+)?", value):
        return to_json(Decimal(value))
    return value


def _names(record: RecordChange) -> str:
    return " ".join([record.resource, as_text(record.key), *(change.field or "" for change in record.changes)])


def _merged(entries: Iterator[Entry] | Sequence[Entry]) -> list[Entry]:
    """Joins the entries that differ only in their key, and counts those that are the same."""
    groups: dict[str, list[Entry]] = defaultdict(list)
    for entry in entries:
        keyed = "key" in entry and "within" not in entry
        groups[canonical(entry | {"key": "any"} if keyed else entry)].append(entry)
    merged = []
    for first, *rest in groups.values():
        if rest and "key" in first and "within" not in first:
            keys = list({as_text(each["key"]): each["key"] for each in (first, *rest)}.values())
            merged.append({("keys" if k == "key" else k): (keys if k == "key" else v) for k, v in first.items()})
        else:
            counts = "count" in first or first.get("kind") in ("added", "removed")
            merged.append(first | {"count": len(rest) + 1} if rest and counts else first)
    return merged
