"""What an overlay can add to a parameter's schema: an enum, bounds, a format, or other values in place of the real."""

from collections.abc import Iterator
from typing import Any

from pydantic import Field

from toolproof.gateway.validation import fits
from toolproof.text import quoted
from toolproof_verifiers.model import Strict

Plain = str | int | float | bool
_OF_LISTS = ("minItems", "maxItems")
_KEYWORDS_BY_TYPE: dict[str, tuple[str, ...]] = {
    "number": ("minimum", "maximum"),
    "string": ("minLength", "maxLength", "pattern", "format"),
    "array": _OF_LISTS,
}


class Tightening(Strict):
    """Keywords of JSON Schema to show with a parameter. On a list, all but its length apply to the items."""

    enum: list[Plain] | None = Field(default=None, min_length=1)
    values: dict[str, Plain] | None = Field(default=None, min_length=1)
    """An enum whose values are replaced on the way to the server: the shown value, then the real one."""
    minimum: int | float | None = None
    maximum: int | float | None = None
    min_length: int | None = Field(default=None, ge=0, alias="minLength")
    max_length: int | None = Field(default=None, ge=0, alias="maxLength")
    min_items: int | None = Field(default=None, ge=0, alias="minItems")
    max_items: int | None = Field(default=None, ge=0, alias="maxItems")
    pattern: str | None = None
    format: str | None = None

    @property
    def keywords(self) -> dict[str, Any]:
        """The keywords that were given, under their names in JSON Schema."""
        return self.model_dump(include=set(Tightening.model_fields) - {"values"}, exclude_none=True)

    def applied_to(self, schema: dict[str, Any]) -> dict[str, Any]:
        """Returns the schema as the agent is shown it. A default that no longer fits is left out."""
        if not self.keywords and not self.values:
            return schema
        solid = _without_null(schema)
        if solid.get("type") == "array":
            items = solid["items"] if isinstance(solid.get("items"), dict) else {}
            lengths = {key: value for key, value in self.keywords.items() if key in _OF_LISTS}
            shown = solid | lengths | {"items": self._on_value(items)}
        else:
            shown = self._on_value(solid)
        return {key: value for key, value in shown.items() if key != "default" or fits(shown, value)}

    def _on_value(self, schema: dict[str, Any]) -> dict[str, Any]:
        if not self.values:
            return schema | {key: value for key, value in self.keywords.items() if key not in _OF_LISTS}
        default = next(({"default": shown} for shown, real in self.values.items() if real == schema.get("default")), {})
        wording = {key: schema[key] for key in ("title", "description") if key in schema}
        return wording | default | {"type": "string", "enum": list(self.values)}

    def mistakes(self, schema: dict[str, Any]) -> Iterator[tuple[str, str]]:
        """Yields each key that doesn't suit the real schema, with the reason."""
        solid, keywords = _without_null(schema), self.keywords
        items = solid.get("items") if solid.get("type") == "array" else solid
        of_value = items if isinstance(items, dict) else {}
        if self.values and keywords.keys() - set(_OF_LISTS):
            yield "values", "this is the whole list of values, so it takes no enum, bound or format. Keep one"
        for key, real in (("enum", self.enum or []), ("values", list((self.values or {}).values()))):
            for value in (value for value in real if not fits(of_value, value)):
                yield key, f"the server's own schema forbids {quoted(value)}. Give values that it takes"
        for kind, keys in _KEYWORDS_BY_TYPE.items():
            has = (solid if kind == "array" else of_value).get("type")
            if isinstance(has, str) and has.replace("integer", "number") != kind:
                yield from (
                    (key, f"this is for the type {kind}, and the parameter has {has}")
                    for key in keys
                    if key in keywords
                )
            low, high = keys[:2]
            if keywords.get(low, float("-inf")) > keywords.get(high, float("inf")):
                yield high, f"this is less than {low}, so no value would fit"


def _without_null(schema: dict[str, Any]) -> dict[str, Any]:
    """Returns an optional parameter's schema without its alternative null, which Python's SDK adds."""
    if isinstance(schema.get("type"), list) and len(kinds := [each for each in schema["type"] if each != "null"]) == 1:
        return schema | {"type": kinds[0]}
    options = schema["anyOf"] if isinstance(schema.get("anyOf"), list) else []
    solid = [each for each in options if isinstance(each, dict) and each.get("type") != "null"]
    return solid[0] | {key: value for key, value in schema.items() if key != "anyOf"} if len(solid) == 1 else schema
