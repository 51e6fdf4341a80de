"""The tools as an agent sees them, and the way back to the real ones. Pure."""

import hashlib
import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Self

from toolproof.records.trace import Tool

LONGEST_NAME = 64


@dataclass(frozen=True)
class ExposedTool:
    """One tool on offer."""

    real: Tool
    shown: Tool
    """What the agent is told. A condition or a fault may make its name, texts and schema differ from the real ones."""
    exposed_as: str
    """Its name among the tools of all servers, which every provider accepts."""
    parameters: Mapping[str, str] = field(default_factory=dict)
    """The real name of each parameter that is shown under another."""
    instructed: bool = True
    """Whether its server's instructions come with it."""
    values: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)
    """By a parameter's real name, the real value of each that is shown as another."""

    def real_arguments(self, arguments: Mapping[str, Any]) -> dict[str, Any]:
        """The arguments with their real names and values. A shown name wins over the real one that it stands for."""
        taken = {self.parameters[name] for name in arguments if name in self.parameters}
        kept = (name for name in arguments if name in self.parameters or name not in taken)
        named = {self.parameters.get(name, name): arguments[name] for name in kept}
        return {name: _replaced(value, self.values.get(name, {}).items()) for name, value in named.items()}

    def shown_arguments(self, arguments: Mapping[str, Any]) -> dict[str, Any]:
        """Real arguments with the names and values that the agent is shown."""
        shown = {real: name for name, real in self.parameters.items()}
        back = {name: [(real, alias) for alias, real in values.items()] for name, values in self.values.items()}
        return {shown.get(name, name): _replaced(value, back.get(name, ())) for name, value in arguments.items()}

    def showing(self, **changes: Any) -> Self:
        """With some of what the agent is told replaced."""
        return replace(self, shown=self.shown.model_copy(update=changes))

    def with_parameters(self, names: Mapping[str, str]) -> Self:
        """With some of the shown parameters under new names."""
        if not names:
            return self
        schema = dict(self.shown.input_schema)
        schema["properties"] = {names.get(name, name): inner for name, inner in schema["properties"].items()}
        if isinstance(schema.get("required"), list):
            schema["required"] = [names.get(str(name), name) for name in schema["required"]]
        parameters = {name: real for name, real in self.parameters.items() if name not in names}
        parameters |= {new: self.parameters.get(old, old) for old, new in names.items()}
        return replace(self.showing(input_schema=schema), parameters=parameters)


def _replaced(value: Any, pairs: Collection[tuple[Any, Any]]) -> Any:
    """Returns the value, or each item of a list, with the second of a pair in place of the first."""
    if isinstance(value, list) and pairs:
        return [_replaced(item, pairs) for item in value]
    return next((new for old, new in pairs if old == value), value)


def portable_name(text: str) -> str:
    """Letters, digits, `_` and `-`, beginning with a letter; not yet shortened."""
    name = re.sub(r"[^A-Za-z0-9_-]", "_", text)
    return name if name[:1].isalpha() else f"t{name}"


def exposed_names(tools: Sequence[Tool]) -> list[str]:
    """`server__tool` for each. One that is too long, or the same as another, ends in a hash of the real names."""
    plain = [portable_name(f"{tool.server}__{tool.name}") for tool in tools]
    seen: dict[str, int] = {}
    for name in plain:
        seen[name] = seen.get(name, 0) + 1
    return [
        name if len(name) <= LONGEST_NAME and seen[name] == 1 else _hashed(tool)
        for tool, name in zip(tools, plain, strict=True)
    ]


def _hashed(tool: Tool) -> str:
    digest = hashlib.sha256(f"{tool.server}\0{tool.name}".encode(errors="surrogatepass")).hexdigest()[:8]
    return f"{portable_name(f'{tool.server[:20]}__{tool.name}')[: LONGEST_NAME - 9]}_{digest}"


def expose_tools(tools: Sequence[Tool]) -> list[ExposedTool]:
    """Each tool as its server lists it."""
    return [ExposedTool(tool, tool, name) for tool, name in zip(tools, exposed_names(tools), strict=True)]


def with_exposed_names(exposed_tools: Sequence[ExposedTool]) -> list[ExposedTool]:
    """The offers with `exposed_as` made anew from the names that they are shown under."""
    names = exposed_names([exposed.shown for exposed in exposed_tools])
    return [replace(exposed, exposed_as=name) for exposed, name in zip(exposed_tools, names, strict=True)]


class Catalog:
    """Where two offers share a name, the first one gets the call."""

    def __init__(self, exposed_tools: Iterable[ExposedTool]) -> None:
        self.exposed_tools = tuple(exposed_tools)
        backwards = self.exposed_tools[::-1]
        self._by_exposed_name = {exposed.exposed_as: exposed for exposed in backwards}
        self._shown = {exposed.shown.id: exposed for exposed in backwards}
        self._real = {exposed.real.id: exposed for exposed in backwards}

    def find(self, name: str, server: str | None = None) -> ExposedTool | None:
        """By the name among all tools, or, with `server`, by the name on that server's own endpoint."""
        return self._by_exposed_name.get(name) if server is None else self._shown.get(f"{server}.{name}")

    def by_real_id(self, tool_id: str) -> ExposedTool | None:
        """The offer behind which a real `server.tool` stands."""
        return self._real.get(tool_id)

    def with_listing(self, server: str, offers: Sequence[ExposedTool]) -> "Catalog":
        """Returns the catalog after a server's tools have changed. `offers` are those that it has now.

        A tool that is still there keeps its place and its names. New ones come last, under names that are free.
        """
        fresh, kept = {offer.real.id: offer for offer in offers}, list[ExposedTool]()
        for old in self.exposed_tools:
            new = fresh.pop(old.real.id, None) if old.real.server == server else old
            if new is not None:
                renamed = replace(new.showing(name=old.shown.name), exposed_as=old.exposed_as)
                kept.append(old if new.real == old.real else renamed)
        taken = {name for each in self.exposed_tools for name in (each.shown.id, each.exposed_as)}
        return Catalog([*kept, *(_apart_from(taken, new) for new in fresh.values())])


def _apart_from(taken: set[str], new: ExposedTool) -> ExposedTool:
    """Returns the offer with a hash at the end of each of its names that is taken."""
    suffix = _hashed(new.real)[-9:]
    name = new.exposed_as[: LONGEST_NAME - 9] + suffix if new.exposed_as in taken else new.exposed_as
    return replace(new.showing(name=new.shown.name + suffix) if new.shown.id in taken else new, exposed_as=name)
