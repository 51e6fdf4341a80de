"""Makes up a successful result that fits a tool's output schema."""

import math
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from toolproof.gateway.validation import schema_violations
from toolproof.records.tool_names import name_words

DONE = "OK"
_DEEPEST = 8
_MOST_ITEMS = 100
_LONGEST_TEXT = 1000
_IDS = frozenset({"id", "key", "number", "uuid"})
_FAILURES = frozenset({"error", "fail", "failed", "failure", "warning"})
_SUCCESS = re.compile(r"ok|success\w*|succeeded|done|created|completed?", re.I)
_FORMATS = {
    "date": "2030-01-01",
    "date-time": "2030-01-01T00:00:00Z",
    "time": "00:00:00Z",
    "email": "someone@example.com",
    "uri": "https://example.com/{}",
    "uuid": "00000000-0000-4000-8000-{:012}",
}


def sample_result(schema: Any, arguments: Mapping[str, Any], new_id: int) -> Any:
    """Returns a value that fits `schema` where one can be found.

    A field named like an argument repeats it, as most servers do, and any other id is made from `new_id`.
    """
    try:
        return _Sampler(schema, arguments, new_id).value(schema, "", 0)
    except (AttributeError, TypeError, ValueError):
        # A broken schema is for `lint` to report, and no fault of this call.
        return {}


@dataclass(frozen=True)
class _Sampler:
    root: Any
    arguments: Mapping[str, Any]
    new_id: int

    def value(self, schema: Any, name: str, depth: int) -> Any:
        """Returns the first candidate that fits, or else the last."""
        schema, candidate = self._resolved(schema, depth), None
        definitions = {key: self.root[key] for key in ("$defs", "definitions") if key in self.root}
        for candidate in self._candidates(schema, name, depth) if depth <= _DEEPEST else ():
            if not schema_violations(definitions | schema, candidate):
                break
        return candidate

    def _resolved(self, schema: Any, depth: int) -> dict[str, Any]:
        """Returns the schema with its local `$ref` and its `allOf` merged into it."""
        if not isinstance(schema, dict) or depth > _DEEPEST:
            return {}
        parts = list(schema.get("allOf", []))
        if str(schema.get("$ref")).startswith("#"):
            parts.append(self.root)
            for key in schema["$ref"].split("/")[1:]:
                parts[-1] = parts[-1].get(key, {})
        merged = {key: value for key, value in schema.items() if key not in ("$ref", "allOf")}
        for part in (self._resolved(part, depth + 1) for part in parts):
            properties = part.get("properties", {}) | merged.get("properties", {})
            required = [*part.get("required", []), *merged.get("required", [])]
            merged = part | merged | ({"properties": properties, "required": required} if properties else {})
        return merged

    def _candidates(self, schema: dict[str, Any], name: str, depth: int) -> Iterator[Any]:
        words = name_words(name)
        if name in self.arguments:
            yield self.arguments[name]
        if words & _FAILURES:
            yield from (None, False, [], 0, "")
        elif {"type": "null"} in schema.get("anyOf", []) and not words & _IDS and not _SUCCESS.fullmatch(name):
            yield None
        if "const" in schema:
            yield schema["const"]
        yield from sorted(schema.get("enum", []), key=lambda option: not _SUCCESS.fullmatch(str(option)))
        rest = {key: value for key, value in schema.items() if key not in ("anyOf", "oneOf")}
        for option in (*schema.get("anyOf", []), *schema.get("oneOf", [])):
            if option != {"type": "null"}:
                yield self.value({"allOf": [rest, option]}, name, depth + 1)
        kinds = schema.get("type", "object" if "properties" in schema or not depth else "string")
        for kind in sorted(kinds if isinstance(kinds, list) else [kinds], key=lambda kind: kind == "null"):
            yield from self._of_kind(kind, schema, name, depth)
        yield from (*schema.get("examples", []), *([schema["default"]] if "default" in schema else []))

    def _of_kind(self, kind: str, schema: dict[str, Any], name: str, depth: int) -> Iterator[Any]:
        is_id = bool(name_words(name) & _IDS)
        if kind == "object":
            yield self._object(schema, depth)
        elif kind == "array":
            count = min(schema.get("minItems", 0), _MOST_ITEMS)
            items = schema.get("prefixItems") or [schema.get("items")] * count
            yield [self.value(item, "", depth + 1) for item in items]
        elif kind in ("integer", "number"):
            low = schema.get("minimum", schema.get("exclusiveMinimum", 0))
            high = schema.get("maximum", schema.get("exclusiveMaximum", low + 2))
            yield from (self.new_id if is_id else 1, math.floor(low) + 1, low, (low + high) / 2, math.ceil(high) - 1)
        elif kind == "string":
            text = _FORMATS.get(schema.get("format", ""), "{}" if is_id else DONE).format(self.new_id)
            yield text.ljust(min(schema.get("minLength", 0), _LONGEST_TEXT), "0")[: schema.get("maxLength")]
        else:
            yield True if kind == "boolean" else None

    def _object(self, schema: dict[str, Any], depth: int) -> dict[str, Any]:
        """Returns the required fields, and of the others the ids, the signs of success, and what was sent."""
        properties = schema.get("properties", {})
        telling = (n for n in properties if n in self.arguments or n.lower() in _IDS or _SUCCESS.fullmatch(n))
        names = dict.fromkeys([*schema.get("required", []), *telling])
        return {name: self.value(properties.get(name), name, depth + 1) for name in names}
