"""A schema as a flat list of alternatives, so that two ways to write the same thing look the same."""

from typing import Any

from toolproof.lint.references import References
from toolproof.lint.schemas import DEFINITIONS, UNIONS, Schema, properties, required, types

MOST_ALTERNATIVES = 64
_MOST_STEPS = 2000
"""Schemas visited for one answer. References that fan out could otherwise take for ever."""
_TYPE_NAMES = {bool: "boolean", int: "integer", float: "number", str: "string", list: "array", dict: "object"}


def type_of(value: Any) -> str:
    """Returns the JSON Schema type of a JSON value."""
    return _TYPE_NAMES.get(type(value), "null")


def alternatives(schema: Any, references: References) -> list[Schema]:
    """Returns the schemas of which a value must fit one. Each has at most one `type`, and no union or `const`.

    `{"type": ["string", "null"]}` and an `anyOf` of the two give the same list. A `$ref` is written out at this level
    only, and stays as it is if it leads nowhere.
    """
    steps = iter(range(_MOST_STEPS))

    def expand(part: Any, path: tuple[int, ...]) -> list[Schema]:
        if not isinstance(part, dict) or id(part) in path or len(path) > 50 or next(steps, None) is None:
            return [] if part is False else [{}]
        path = (*path, id(part))
        own = {key: value for key, value in part.items() if key not in (*UNIONS, *DEFINITIONS)}
        groups = [[each] for each in _listed(part.get("allOf"))]
        groups += [_listed(part[key]) for key in ("anyOf", "oneOf") if _listed(part.get(key))]
        if isinstance(own.get("$ref"), str) and (target := references.target(own["$ref"])) is not None:
            groups.append([target])
            del own["$ref"]
        found = _by_type(own)
        for group in groups:
            options = [option for each in group for option in expand(each, path)]
            merged = (_both(one, other) for one in found for other in options)
            found = [each for each in merged if each is not None][:MOST_ALTERNATIVES]
        return found

    return _with_enums_joined(expand(schema, ()))


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else []


def _by_type(schema: Schema) -> list[Schema]:
    rest = {key: value for key, value in schema.items() if key not in ("type", "const", "enum", "nullable")}
    named = [str(name) for name in types(schema)]
    named += ["null"] if named and schema.get("nullable") is True else []
    values = [schema["const"]] if "const" in schema else schema.get("enum")
    if not isinstance(values, list):
        return [rest | {"type": name} for name in dict.fromkeys(named)] or [rest]
    by_type: dict[str, list[Any]] = {}
    for value in values:
        name = type_of(value)
        by_type.setdefault("number" if name == "integer" and "number" in named else name, []).append(value)
    allowed = {name: held for name, held in by_type.items() if name in named or not named}
    return [rest | {"type": name} | ({} if name == "null" else {"enum": held}) for name, held in allowed.items()]


def _both(outer: Schema, inner: Schema) -> Schema | None:
    """Returns a schema for the values that fit both, or None if their types exclude each other."""
    kinds = {each["type"] for each in (outer, inner) if "type" in each}
    if len(kinds) > 1 and kinds != {"integer", "number"}:
        return None
    merged = inner | outer | ({"type": "integer"} if len(kinds) > 1 else {})
    if properties(outer) and properties(inner):
        one, other = properties(outer), properties(inner)
        shared = {name: {"allOf": [one[name], other[name]]} for name in one if name in other}
        merged["properties"] = other | one | shared
    if required(outer) and required(inner):
        merged["required"] = list(dict.fromkeys([*required(outer), *required(inner)]))
    if "enum" in outer and "enum" in inner:
        merged["enum"] = [value for value in outer["enum"] if value in inner["enum"]]
    for key in (key for key in outer if key in inner and key.lower().removeprefix("exclusive")[:3] in ("min", "max")):
        if isinstance(outer[key], int | float) and isinstance(inner[key], int | float):
            merged[key] = (max if "min" in key.lower() else min)(outer[key], inner[key])
    return merged


def _with_enums_joined(options: list[Schema]) -> list[Schema]:
    """Makes one enum of the alternatives that each allow a few values of the same type."""
    joined: list[Schema] = []
    for option in options:
        earlier = next((each for each in joined if "enum" in each and each["type"] == option.get("type")), None)
        if earlier is not None and "enum" in option:
            earlier["enum"] = [*earlier["enum"], *(value for value in option["enum"] if value not in earlier["enum"])]
        else:
            joined.append(dict(option))
    return joined
