"""The differences between two versions of a schema, each with what it means for a caller."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice
from typing import Any, Literal

from toolproof import limits
from toolproof.lint.alternatives import alternatives
from toolproof.lint.model import some
from toolproof.lint.references import References
from toolproof.lint.schemas import Schema, properties, required
from toolproof.lint.words import words
from toolproof.text import quoted

Level = Literal["breaking", "risky", "safe"]
LEVELS: tuple[Level, ...] = ("breaking", "risky", "safe")
MOST_CHANGES = 500
"""For one schema, worst first. A definition that is used in many places changes in each."""

_LOWER_BOUNDS = ("minimum", "minLength", "minItems", "minProperties")
_UPPER_BOUNDS = ("maximum", "maxLength", "maxItems", "maxProperties")
_EXCLUSIVE = {"minimum": "exclusiveMinimum", "maximum": "exclusiveMaximum"}
_CONSTRAINTS = ("pattern", "format", "multipleOf", "uniqueItems")
_NOT_COMPARED = (
    *("$ref", "not", "if", "then", "else", "contains", "propertyNames", "patternProperties", "dependentRequired"),
    *("dependentSchemas", "dependencies", "unevaluatedProperties", "unevaluatedItems", "additionalItems"),
)
"""Keywords of which we can tell that they changed, and not in which direction."""


@dataclass(frozen=True)
class SchemaChange:
    """One difference."""

    level: Level
    rule: str
    text: str
    """What happened, to follow the name of the place."""
    place: str = ""
    """Such as `.rows[].id`; empty for the root."""
    before: str | None = None
    after: str | None = None
    """With `before`, the two texts of a description."""


def schema_changes(old: Any, new: Any, *, output: bool) -> list[SchemaChange]:
    """Compares two schemas. A caller is broken by an input that allows less, or by an output that promises less."""
    return [] if old == new else _Comparison(old, new, output).of(old, new)


class _Comparison:
    def __init__(self, old_root: Any, new_root: Any, output: bool) -> None:
        self._old, self._new, self._output = References(old_root), References(new_root), output
        self._known: dict[str, list[SchemaChange]] = {}
        self._depth = 0
        self._tighter: Level = "safe" if output else "breaking"
        self._looser: Level = "risky" if output else "safe"

    def of(self, old: Any, new: Any) -> list[SchemaChange]:
        """Compares two parts. A pair that is met again inside itself adds nothing, which ends a recursive schema."""
        key = json.dumps([old, new], sort_keys=True)
        if key not in self._known:
            if self._depth >= limits.NESTING:
                return [SchemaChange("risky", "schema-changed", "is nested too deep to compare")]
            self._known[key] = []
            self._depth += 1
            found = sorted(dict.fromkeys(self._of(old, new)), key=lambda change: LEVELS.index(change.level))
            self._depth -= 1
            self._known[key] = list(islice(found, MOST_CHANGES))
        return self._known[key]

    def _of(self, old: Any, new: Any) -> Iterator[SchemaChange]:
        before, after = alternatives(old, self._old), alternatives(new, self._new)
        yield from self._wording(_shared_keys(old, before), _shared_keys(new, after))
        lost = [one for one in before if not any(_covers(other, one) for other in after)]
        gained = [other for other in after if not any(_covers(one, other) for one in before)]
        if lost or gained:
            broken = gained if self._output else lost
            text = f"was {_types(before)}, is now {_types(after)}"
            yield SchemaChange("breaking" if broken else "safe", "type-changed", text)
        # Each alternative that a caller could meet is held against the closest one on the other side.
        mine, theirs = (after, before) if self._output else (before, after)
        matched = set[int]()
        for one in mine:
            related = [each for each in theirs if _related(one, each)]
            tags = [_tag_against(one, each) for each in related] if sum(_related(one, o) for o in mine) > 1 else []
            if tags and all(tags):
                verb = "now also has" if self._output else "no longer takes"
                yield SchemaChange("risky" if self._output else "breaking", "type-changed", f"{verb} {tags[0]}")
                continue
            pairs = {id(each): (each, one) if self._output else (one, each) for each in related}
            if found := {key: list(self._same_type(*pair)) for key, pair in pairs.items()}:
                matched.add(closest := min(found, key=lambda key: _badness(found[key])))
                yield from found[closest]
        if spare := [each for each in theirs if id(each) not in matched and any(_related(each, one) for one in mine)]:
            verb = "no longer has" if self._output else "now also takes"
            yield SchemaChange("safe", "type-changed", f"{verb} another form of {_types(spare)}")

    def _wording(self, old: Schema, new: Schema) -> Iterator[SchemaChange]:
        before, after = (str(each.get("description") or "") for each in (old, new))
        if before.split() != after.split():
            level: Level = "safe" if self._output else "risky"
            yield SchemaChange(level, "description-changed", "has another description", "", before, after)
        if not self._output and json.dumps(old.get("default")) != json.dumps(new.get("default")):
            text = f"had {_setting('default', old)}, and now has {_setting('default', new)}"
            yield SchemaChange("risky", "default-changed", text)
        if new.get("deprecated") is True and old.get("deprecated") is not True:
            yield SchemaChange("risky", "deprecated", "is now deprecated")

    def _same_type(self, old: Schema, new: Schema) -> Iterator[SchemaChange]:
        kind = old.get("type") or new.get("type")
        yield from self._enum(old, new)
        if kind not in ("null", "boolean"):
            yield from self._bounds(old, new, kind)
        if kind in ("object", None):
            yield from self._fields(old, new)
        if kind in ("array", None):
            yield from self._items(old, new)
        for keyword in (keyword for keyword in _NOT_COMPARED if old.get(keyword) != new.get(keyword)):
            yield SchemaChange("risky", "schema-changed", f"has another '{keyword}', whose effect was not worked out")

    def _enum(self, old: Schema, new: Schema) -> Iterator[SchemaChange]:
        before, after = old.get("enum"), new.get("enum")
        if before is None and after is not None:
            yield SchemaChange(self._tighter, "enum-narrowed", f"is now limited to {_values(after)}")
        elif before is not None and after is None:
            yield SchemaChange(self._looser, "enum-widened", f"is no longer limited to {_values(before)}")
        elif before is not None and after is not None:
            if lost := [value for value in before if value not in after]:
                yield SchemaChange(self._tighter, "enum-narrowed", f"can no longer be {_values(lost)}")
            if gained := [value for value in after if value not in before]:
                yield SchemaChange(self._looser, "enum-widened", f"can now also be {_values(gained)}")

    def _bounds(self, old: Schema, new: Schema, kind: str | None) -> Iterator[SchemaChange]:
        for keyword in (*_LOWER_BOUNDS, *_UPPER_BOUNDS):
            (before, was), (after, now) = (_bound(each, keyword, kind) for each in (old, new))
            if before != after:
                level, rule = (self._tighter, "bound-tightened") if after > before else (self._looser, "bound-loosened")
                yield SchemaChange(level, rule, f"had {was}, and now has {now}")
        for keyword in (
            keyword for keyword in _CONSTRAINTS if (old.get(keyword) or None) != (new.get(keyword) or None)
        ):
            level = self._tighter if new.get(keyword) else self._looser
            level = "risky" if self._output and old.get(keyword) else level
            text = f"had {_setting(keyword, old)}, and now has {_setting(keyword, new)}"
            yield SchemaChange(level, "constraint-changed", text)

    def _fields(self, old: Schema, new: Schema) -> Iterator[SchemaChange]:
        before, after = (dict.fromkeys(required(each), True) | properties(each) for each in (old, new))
        noun = "field" if self._output else "parameter"
        gone, come = [name for name in before if name not in after], [name for name in after if name not in before]
        for name in gone:
            alike = [other for other in come if _is_renamed(name, before[name], other, after[other])]
            hint = f", or renamed to {alike[0]}" if len(alike) == 1 else ""
            yield SchemaChange("breaking", f"{noun}-removed", f"was removed{hint}", f".{name}")
        for name in come:
            if name in required(new) and not self._output:
                yield SchemaChange("breaking", "required-parameter-added", "is new, and required", f".{name}")
            else:
                yield SchemaChange("safe", f"{noun}-added", "is new", f".{name}")
        for name in (name for name in before if name in after):
            if (name in required(old)) != (needed := name in required(new)):
                level: Level = "breaking" if needed != self._output else "safe"
                state = "required" if needed else "optional"
                yield SchemaChange(level, f"{noun}-now-{state}", f"is now {state}", f".{name}")
            yield from self._inside(f".{name}", before[name], after[name])
        others = [each.get("additionalProperties", True) for each in (old, new)]
        if others[0] is not False and others[1] is False:
            level = "safe" if self._output else "risky" if before else "breaking"
            yield SchemaChange(level, "constraint-changed", "no longer allows keys that it doesn't list")
        elif others[0] is False and others[1] is not False:
            yield SchemaChange("safe", "constraint-changed", "now allows keys that it doesn't list")
        elif others[0] is not False and any(isinstance(each, dict) for each in others):
            yield from self._inside(".*", *others)

    def _items(self, old: Schema, new: Schema) -> Iterator[SchemaChange]:
        (first_before, rest_before), (first_after, rest_after) = _item_schemas(old), _item_schemas(new)
        for at in range(max(len(first_before), len(first_after))):
            before = first_before[at] if at < len(first_before) else rest_before
            yield from self._inside(f"[{at}]", before, first_after[at] if at < len(first_after) else rest_after)
        if rest_before is not True or rest_after is not True:
            yield from self._inside("[]", rest_before, rest_after)

    def _inside(self, step: str, old: Any, new: Any) -> Iterator[SchemaChange]:
        return (replace(change, place=step + change.place) for change in self.of(old, new))


def _shared_keys(schema: Any, options: list[Schema]) -> Schema:
    """Returns the keys that speak of a value as a whole, such as its description, wherever they were written."""
    solid = [each for each in options if each.get("type") != "null"]
    return (solid[0] if len(solid) == 1 else {}) | (schema if isinstance(schema, dict) else {})


def _covers(wide: Schema, narrow: Schema) -> bool:
    return wide.get("type") in (None, narrow.get("type")) or (wide["type"], narrow.get("type")) == ("number", "integer")


def _related(one: Schema, other: Schema) -> bool:
    return _covers(one, other) or _covers(other, one)


def _tag_against(one: Schema, other: Schema) -> str | None:
    """Names a union's member by the constant that tells it from another, if there is one."""

    def constants(schema: Schema) -> dict[str, list[Any]]:
        fields = {name: each for name, each in properties(schema).items() if isinstance(each, dict)}
        found = {name: [each["const"]] if "const" in each else each.get("enum") for name, each in fields.items()}
        return {name: values for name, values in found.items() if isinstance(values, list) and len(values) == 1}

    theirs = constants(other)
    differing = ((name, value) for name, value in constants(one).items() if theirs.get(name, value) != value)
    return next((f"the form whose {name} is {_values(value)}" for name, value in differing), None)


def _badness(changes: list[SchemaChange]) -> list[int]:
    return [sum(change.level == level for change in changes) for level in LEVELS]


def _bound(schema: Schema, keyword: str, kind: str | None) -> tuple[tuple[float, bool], str]:
    """Returns how tight a bound is, in a form that can be ordered, and the bound in words."""
    sign, exclusive = 1 if keyword in _LOWER_BOUNDS else -1, _EXCLUSIVE.get(keyword, "")
    loosest = 0 if keyword in _LOWER_BOUNDS[1:] else float("-inf")
    found = [((loosest, False), f"no {keyword}")]
    for name in (name for name in (keyword, exclusive) if type(schema.get(name)) in (int, float)):
        # In draft 4, `exclusiveMinimum: true` qualifies `minimum`.
        strict, value = name == exclusive or schema.get(exclusive) is True, sign * schema[name]
        tightness = (value // 1 + 1, False) if strict and kind == "integer" else (value, strict)
        found.append((tightness, _setting(name, schema)))
    return max(found, key=lambda each: each[0])


def _item_schemas(schema: Schema) -> tuple[list[Any], Any]:
    """Returns the schemas of an array's first items, and that of the rest."""
    items, first = schema.get("items", True), schema.get("prefixItems")
    return (items, True) if isinstance(items, list) else (first if isinstance(first, list) else [], items)


def _is_renamed(old_name: str, old: Any, new_name: str, new: Any) -> bool:
    """Whether a new field looks like one that went: it has the same type, and a like name or the same description."""
    if not isinstance(old, dict) or not isinstance(new, dict) or old.get("type") != new.get("type"):
        return False
    described_alike = bool(old.get("description")) and old["description"] == new.get("description")
    return described_alike or bool(set(words(old_name)) & set(words(new_name)))


def _setting(keyword: str, schema: Schema) -> str:
    return f"no {keyword}" if schema.get(keyword) is None else f"{keyword} {quoted(schema[keyword], 80)}"


def _types(options: list[Schema]) -> str:
    return " or ".join(dict.fromkeys(each.get("type", "any type") for each in options)) or "forbidden"


def _values(values: list[Any]) -> str:
    return some((quoted(value, 60) for value in values), 8)
