"""The values to try for one parameter in search of a call that works, the likeliest first."""

import json
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import PurePosixPath
from typing import Any

from toolproof.gateway.validation import fits
from toolproof.lint.schemas import Schema
from toolproof.lint.words import words
from toolproof.probe.harmless import address_for, is_harmless, may_be_drawn
from toolproof.probe.harvest import IDENTIFIERS, IDS, Harvest, Value
from toolproof.records.tool_names import access_by_name, named_as_overwrite
from toolproof.records.trace import Tool

MOST_CANDIDATES = 8
FORMATS = {
    "date": "2026-01-15",
    "date-time": "2026-01-15T10:00:00Z",
    "time": "10:00:00Z",
    "duration": "PT1H",
    "uuid": "6f1c0f0e-5a53-4c0b-9d6e-2b7f3a9c1e44",
}
_DESCRIBED = {r"YYYY-MM-DD(?![T ]?HH)": "date", r"ISO[ -]?8601|RFC ?3339|YYYY-MM-DD[T ]?HH": "date-time"}
_PATHS = {"path", "file", "filename", "filepath", "directory", "dir", "folder", "source", "destination"}
_FOLDERS = {"directory", "dir", "folder", "repo", "repository"}
_NEW = {"new", "destination", "dest", "target", "output"}
_FILE_KINDS = {"workbook": ".xlsx", "excel": ".xlsx", "document": ".docx", "presentation": ".pptx", "note": ".md"}
_EXAMPLE = re.compile(r"""(?<!\w)['"`]([^'"`\n]{1,60})['"`]|(?:e\.g\.,?|such as|for example,?|like) ([\w:/+.-]*\w)""")


def format_of(schema: Schema) -> tuple[str, str] | None:
    """Returns a text's format, and what says so: the schema's `format`, or else its description."""
    if isinstance(schema.get("format"), str):
        return schema["format"], f"format {schema['format']}"
    for pattern, name in _DESCRIBED.items():
        if found := re.search(pattern, str(schema.get("description", ""))):
            return name, f"its description ({found[0]})"
    return None


def examples_in(text: str) -> list[str]:
    """Returns the values that a description or an error quotes, or gives as examples."""
    return ["".join(groups) for groups in _EXAMPLE.findall(text[:2000])]


def creates(tool: Tool) -> bool:
    """Whether the tool's name says that it makes something."""
    return bool({"create", "new", "write", "save", "store", "register", "open"}.intersection(words(tool.name)))


def refers_to_a_record(tool: Tool, name: str) -> bool:
    """Whether a parameter takes the id of something that is there already, as `card_id` does in `add_comment`."""
    said = words(name)
    return len(said) > 1 and said[-1] in IDS and not _wants_a_new_value(tool, said)


@dataclass(frozen=True)
class Candidates:
    """Where values come from: replies, the state's files, the schema and its texts, and Hypothesis."""

    harvest: Harvest
    files: Sequence[str]
    """Relative to the state, those in the server's own folders first."""
    roots: Sequence[str]
    """The folders that the server is pointed at, with `${state}`."""
    draw: Callable[[Schema, int], list[Any]]

    def of(self, tool: Tool, name: str, schema: Schema) -> list[Value]:
        """Returns different values that fit the schema. There is always one, even if none fits."""
        ranked = sorted(self._scored(tool, name, schema), key=lambda pair: -pair[0])
        found: dict[str, Value] = {}
        for value in (_as_type(value, schema) for _, value in ranked):
            if len(found) < MOST_CANDIDATES and fits(schema, value.sample):
                found.setdefault(json.dumps(value.sample), value)
        # Where only the values that records have fit a pattern, a write needs another one to show an effect.
        is_content = not tool.read_only and not {*IDENTIFIERS, *_PATHS}.intersection(words(name)[-1:])
        only_stored = is_content and "pattern" in schema and all(v.real and not v.is_key for v in found.values())
        if (not found or only_stored) and may_be_drawn(name, schema):
            found = {json.dumps(each): Value(each) for each in reversed(self.draw(schema, 3))} | found
        return list(found.values()) or [Value("probe")]

    def _scored(self, tool: Tool, name: str, schema: Schema) -> Iterator[tuple[float, Value]]:
        said, kind = words(name) or ["value"], schema.get("type", "string")
        if "enum" in schema or kind in ("boolean", "null"):
            # A record often has the default already, or what the first one showed. Another value shows an effect.
            sets = not tool.read_only and named_as_overwrite(tool.name)
            values = schema.get("enum") or ([sets, not sets] if kind == "boolean" else [None])
            held = [value.sample for _, value in self.harvest.matching(tool, name)[:1] if not tool.read_only]
            yield from ((2 - (each == schema.get("default")) - (each in held), Value(each)) for each in values)
            return
        fresh, is_path = _wants_a_new_value(tool, said), kind == "string" and said[-1] in _PATHS
        identifies = said[-1] in IDENTIFIERS or is_path or tool.read_only
        for score, value in self.harvest.matching(tool, name)[: 2 * MOST_CANDIDATES]:
            # Setting a field to the value that it has would show no effect.
            is_content = not identifies and 3.9 <= score <= 4 and not value.needs and value.real
            yield (min(score, 1.4) if fresh or is_content else score), value
        examples = schema["examples"] if isinstance(schema.get("examples"), list) else []
        written = examples_in(str(schema.get("description", "")))
        if address := address_for(name, schema):
            yield 2.5, Value(address)
        else:
            yield from (
                (1.8, Value(each))
                for each in [*examples, *written, schema.get("default")]
                if each and is_harmless(each)
            )
        if is_path:
            yield from self._paths(tool, said, schema, fresh=fresh)
            return
        yield from ((score, Value(each)) for score, each in _usual(tool, said, schema))

    def _paths(self, tool: Tool, said: list[str], schema: Schema, *, fresh: bool) -> Iterator[tuple[float, Value]]:
        text = f"{tool.name} {tool.description} {schema.get('description', '')}"
        endings = [
            *re.findall(r"(?<![\w.])\.[a-z]{2,4}\b", text),
            *(_FILE_KINDS[w] for w in words(text) if w in _FILE_KINDS),
        ]
        of_folder = bool(_FOLDERS.intersection([*said, *words(tool.name)]))
        files = sorted(
            (each for each in self.files if each[-1] != "/"), key=lambda each: not each.endswith(tuple(endings))
        )
        for at, file in enumerate(files[:2]):
            yield 2.9 - at / 2 - of_folder, Value(f"${{state}}/{file}", real=True)
            yield 1.2, Value(PurePosixPath(file).name, real=True)
        yield from ((2.2 + of_folder, Value(root, real=True)) for root in self.roots)
        new = "probe" + ("" if of_folder else next(iter(endings), ".txt"))
        yield 3.4 if fresh else 1.6, Value(f"{self.roots[0]}/{new}" if self.roots else new)
        yield 3.3 if fresh else 1.1, Value(new)


def _wants_a_new_value(tool: Tool, said: list[str]) -> bool:
    """Whether a parameter names what the tool makes: `name` or `tag_name` in `create_tag`, but not `folder_id`."""
    own = set(said) - IDENTIFIERS - _PATHS <= set(words(tool.name))
    if said[-1] in _PATHS:
        # `create_workbook` makes the file at its path, and `create_chart` needs one that is there.
        own = own and bool({*_PATHS, *_FILE_KINDS}.intersection(words(tool.name)))
    return bool(_NEW.intersection(said[:1])) or (creates(tool) and own and said[-1] in IDENTIFIERS | _PATHS | {"title"})


def _usual(tool: Tool, said: list[str], schema: Schema) -> Iterator[tuple[float, Any]]:
    """Yields values that most servers take."""
    if schema.get("type") in ("integer", "number"):
        bounds = [
            schema[key] for key in ("minimum", "maximum") if type(schema.get(key)) is int and abs(schema[key]) < 10**6
        ]
        yield from ((1.5, each) for each in (*([0] if "index" in said else []), 1, 2, 0, *bounds))
        return
    named = (
        "date" if {"date", "day", "due"} & set(said) else "date-time" if {"start", "end", "time"} & set(said) else ""
    )
    if usual := FORMATS.get((format_of(schema) or (named,))[0]):
        ends = {"end", "until", "before"}.intersection(said)
        yield 2.5 if format_of(schema) else 1.5, usual.replace("-15", "-16") if ends else usual
    if {"sql", "query", "statement"}.intersection(said) and re.search(
        "SQL|SELECT", f"{tool.description} {schema} {said}", re.I
    ):
        yield 4.6, "SELECT 1"
        if not tool.read_only and access_by_name(tool.name) != "read":
            yield 4.7, "CREATE TABLE probe (id INTEGER)"
    if "HH:MM" in str(schema.get("description", "")):
        yield 2.4, "10:00"
    if {"revision", "ref", "commit", "target"}.intersection(said) and re.search(
        "git|commit", tool.description + tool.name
    ):
        yield 2.4, "HEAD"
    if {"cell", "range"}.intersection(said) or "A1" in str(schema.get("description", "")):
        yield from ((1.7, each) for each in ("A1", "A1:B2"))
    yield 1.5, "_".join(["probe", *said[:1]]) if said[-1] in IDENTIFIERS else "probe"
    yield from ((1, each) for each in ("probe", "1"))


def _as_type(value: Value, schema: Schema) -> Value:
    """Returns an id as a text or as a number, whichever the schema asks for."""
    sample, kind = value.sample, schema.get("type")
    if kind == "string" and isinstance(sample, int) and not isinstance(sample, bool):
        return replace(value, sample=str(sample), reference=_piped(value.reference, "to_string"))
    if kind in ("integer", "number") and isinstance(sample, str) and re.fullmatch("[0-9]{1,15}", sample):
        return replace(value, sample=int(sample), reference=_piped(value.reference, "to_number"))
    return value


def _piped(reference: str | None, function: str) -> str | None:
    return reference and f"{reference[:-1]} | {function}(@)}}"
