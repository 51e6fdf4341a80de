"""Checks from a change in state. What differs between runs of the same work is left out."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from toolproof.authoring.values import Path, is_of_the_moment, jmespath_of, leaves_of, mentions

Draft = dict[str, Any]
"""A check as a scenario file has it."""
Snapshot = Mapping[str, Mapping[str, Any]]
MOST_PER_PLACE = 12
_ABSENT = object()
_KEY = re.compile(r"(?i:_?(?:row|uu)?id)")


class Differ:
    """Each method takes a value before the work, and its values after each of several runs of the work."""

    def __init__(self, task: str) -> None:
        self._task = task

    def of_state(self, before: Snapshot, afters: Sequence[Snapshot]) -> list[Draft]:
        """Checks on each file that changed, and a guard on all the rest."""
        checks: list[Draft] = []
        touched: list[str] = []
        for name in sorted({*before, *afters[0]}):
            old, news = before.get(name, {}), [after.get(name, {}) for after in afters]
            if old.get("digest") == news[0].get("digest"):
                continue
            if old.get("parts") and news[0].get("format") in ("sqlite", "duckdb", "xlsx"):
                parts = [
                    p for p in {**old["parts"], **news[0]["parts"]} if old["parts"].get(p) != news[0]["parts"].get(p)
                ]
                touched += [f"{_glob(name)}:{_glob(part)}" for part in parts]
            else:
                touched.append(_glob(name))
            if all(news) or not any(news):
                checks += self._of_file(name, old, news)
            elif not old:
                # The name itself is generated.
                touched[-1] = "/".join([*map(_glob, name.split("/")[:-1]), "*"])
        guard = {
            "name": "nothing else changed",
            "unchanged": ".",
            "except": list(dict.fromkeys(touched)),
            "severe": True,
        }
        return [*checks, *([{key: value for key, value in guard.items() if value}] if before else [])]

    def of_value(self, source: Draft, old: Any, news: Sequence[Any]) -> list[Draft]:
        """Checks on `source` for each place where its value changed."""
        found = self._changes((), old, news)
        return [source | ({"select": jmespath_of(path)} if path else {}) | how for path, how in found][:MOST_PER_PLACE]

    def _of_file(self, name: str, old: Mapping[str, Any], news: Sequence[Mapping[str, Any]]) -> list[Draft]:
        kind, before, values = news[0].get("format"), old.get("value", _ABSENT), [new.get("value", {}) for new in news]
        if not news[0] or kind == "git":
            return [] if kind == "git" else [{"file": name, "exists": False}]
        if kind in ("sqlite", "duckdb"):
            tables = {table: old.get("value", {}).get(table, []) for table in values[0] if table[:7] != "sqlite_"}
            return [
                c
                for table, rows in tables.items()
                for c in self._of_table(name, table, rows, [v.get(table, []) for v in values])
            ]
        if kind == "docx":
            text = old.get("value", {}).get("text", "")
            found = self.of_value({"file": name, "select": "text"}, text, [value["text"] for value in values])
        else:
            found = self.of_value({"file": name}, before, values) if "value" in news[0] and kind != "link" else []
        return found or ([] if old else [{"file": name, "exists": True}])

    def _of_table(self, database: str, table: str, old: list[Any], news: Sequence[list[Any]]) -> list[Draft]:
        def counting(row: Mapping[str, Any]) -> Draft:
            tests = " AND ".join(f"{_name(column)} {_is(value)}" for column, value in row.items())
            count = sum(row.items() <= other.items() for other in news[0])
            query = f"SELECT count(*) FROM {_name(table)}{' WHERE ' if row else ''}{tests}"
            return {"sql": query, "database": database, "equals": count}

        if old == news[0]:
            return []
        added = [row for row in self._added(old, news) if row]
        removed = [] if added else [row for row in old if row not in news[0]]
        return [*map(counting, [*added, *removed][:MOST_PER_PLACE]), counting({})]

    def _changes(self, path: Path, old: Any, news: Sequence[Any]) -> Iterator[tuple[Path, Draft]]:
        new = news[0]
        if old == new or any(type(other) is not type(new) for other in news):
            return
        if new is _ABSENT:
            yield path, {"exists": False}
        elif isinstance(new, dict):
            was = old if isinstance(old, dict) else {}
            for key in {**was, **new}:
                if key in was or not _KEY.fullmatch(key):
                    yield from self._changes((*path, key), was.get(key, _ABSENT), [n.get(key, _ABSENT) for n in news])
        elif isinstance(new, list):
            yield from self._list_changes(path, old if isinstance(old, list) else [], news)
        elif isinstance(new, str) and ("\n" in new or not path):
            yield from ((path, how) for how in self._text_changes(old if isinstance(old, str) else "", news))
        elif self._holds(news):
            yield path, {"equals": new}

    def _list_changes(self, path: Path, old: list[Any], news: Sequence[list[Any]]) -> Iterator[tuple[Path, Draft]]:
        new = news[0]
        if any(len(other) != len(new) for other in news):
            return
        if len(old) == len(new) or all(isinstance(row, list) for row in new):
            for index in range(len(new)):
                yield from self._changes(
                    (*path, index), old[index] if index < len(old) else [], [n[index] for n in news]
                )
        else:
            yield from ((path, {"contains": item}) for item in self._added(old, news) if item not in (None, "", {}, []))
            gone = [item for item in old if item not in new and item not in (None, "", {}, [])]
            yield from ((path, {"lacks": item}) for item in (gone if len(new) < len(old) else []))
        if len(old) != len(new):
            yield path, {"count": len(new)}

    def _text_changes(self, old: str, news: Sequence[str]) -> Iterator[Draft]:
        """Whole lines that every run wrote; failing those, what the task quotes."""
        was, *now = ([line.strip() for line in text.splitlines() if line.strip()] for text in (old, *news))
        lines = [line for line in now[0] if line not in was and self._holds([line if line in n else None for n in now])]
        quoted = [found[1] for found in re.findall(r"""(?<!\w)(["'])(.+?)\1(?!\w)""", self._task)]
        if added := lines or [phrase for phrase in quoted if phrase in news[0] and phrase not in old]:
            yield {"contains": list(dict.fromkeys(added))[:MOST_PER_PLACE]}
        if gone := [line for line in was if not any(line in text for text in news) and not is_of_the_moment(line)]:
            yield {"lacks": gone[:MOST_PER_PLACE]}

    def _added(self, old: list[Any], news: Sequence[list[Any]]) -> Iterator[Any]:
        """What holds of each new or altered item. The key of a new one is generated, unless the task gives it."""
        for items in zip(*([item for item in new if item not in old] for new in news), strict=False):
            if not all(isinstance(item, dict) for item in items):
                yield from items[:1] if self._holds(items) else ()
                continue
            kept = {key: value for key, value in items[0].items() if self._holds([item.get(key) for item in items])}
            yield {
                key: value
                for key, value in kept.items()
                if not _KEY.fullmatch(key)
                or mentions(self._task, str(value))
                or any(isinstance(item, dict) and item.get(key) == value for item in old)
            }

    def _holds(self, values: Sequence[Any]) -> bool:
        passing = (leaf for _, leaf in leaves_of(values[0]) if is_of_the_moment(leaf))
        return all(value == values[0] for value in values) and all(mentions(self._task, str(leaf)) for leaf in passing)


def _glob(name: str) -> str:
    return re.sub(r"[*?[]", r"[\g<0>]", name)


def _name(identifier: str) -> str:
    return '"{}"'.format(identifier.replace('"', '""'))


def _is(value: Any) -> str:
    if value is None:
        return "IS NULL"
    return f"= {value!r}" if isinstance(value, int | float) else "= '{}'".format(str(value).replace("'", "''"))
