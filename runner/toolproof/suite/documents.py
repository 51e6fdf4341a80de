"""Reads a YAML or JSON file into a strict model, and says where a mistake is."""

import re
import typing
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails
from ruamel.yaml import YAML
from ruamel.yaml.composer import MaxDepthExceededError
from ruamel.yaml.constructor import SafeConstructor
from ruamel.yaml.error import MarkedYAMLError, YAMLError
from ruamel.yaml.nodes import MappingNode, Node, SequenceNode

from toolproof import limits
from toolproof.errors import InputError, suggest
from toolproof.suite.spelling import as_spelt

ModelT = TypeVar("ModelT", bound=BaseModel)
Place = Sequence[str | int]
"""The keys and list positions that lead to a value."""
_PASTED = {
    r"^```": "this is a Markdown fence. Remove it, and the one that closes it",
    r"(^ *|[:,-])\xa0": "this line has a no-break space (U+00A0), which is no space in YAML. Type a plain one",
}


class _Constructor(SafeConstructor):
    """A YAML constructor that leaves dates as text, since everything that they are compared with is JSON."""


def _number(constructor: SafeConstructor, node: Node) -> Any:
    is_int = str(node.tag).endswith("int")
    number = constructor.construct_yaml_int(node) if is_int else constructor.construct_yaml_float(node)
    return number if str(number) == node.value else as_spelt(number, node.value)


def _text(constructor: SafeConstructor, node: Node) -> str:
    """Joins the two escapes in which JSON writes an emoji. Half of one becomes U+FFFD."""
    return str(constructor.construct_yaml_str(node)).encode("utf-16", "surrogatepass").decode("utf-16", "replace")


_Constructor.add_constructor("tag:yaml.org,2002:str", _text)
_Constructor.add_constructor("tag:yaml.org,2002:timestamp", SafeConstructor.construct_yaml_str)
_Constructor.add_constructor("tag:yaml.org,2002:int", _number)
_Constructor.add_constructor("tag:yaml.org,2002:float", _number)


def read_text(path: Path, limit: int = limits.FILE_BYTES) -> str:
    """Reads a user's file as text, refusing one past the size limit."""
    try:
        with path.open(encoding="utf-8-sig") as file:
            text = file.read(limit + 1)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    except UnicodeDecodeError:
        raise InputError(f"{path} is not UTF-8 text. Save it as UTF-8") from None
    if len(text) > limit:
        raise InputError(f"{path} is larger than the limit of {limit // limits.MIB} MiB")
    return text


@dataclass(frozen=True)
class Document:
    """A parsed file that remembers its lines."""

    path: Path
    data: Any
    node: Node | None
    pasted: str = field(default="", kw_only=True)
    """What pasting left in the file, as a line to add to a message about its shape."""

    def where(self, place: Place = ()) -> str:
        """`file:line` of a value, or of the nearest one around it that was written."""
        node, line = self.node, self.node.start_mark.line if self.node else 0
        for part in place:
            if isinstance(node, MappingNode):
                pair = next((pair for pair in node.value if pair[0].value == str(part)), None)
                node, line = (pair[1], pair[0].start_mark.line) if pair else (None, line)
            elif isinstance(node, SequenceNode) and isinstance(part, int) and part < len(node.value):
                node = node.value[part]
                line = node.start_mark.line
        return f"{self.path}:{line + 1}"

    def mistake(self, place: Place, message: str) -> InputError:
        """Builds an error about one value, with its file and line."""
        label = "".join(f"[{part}]" if isinstance(part, int) else f".{part}" for part in place).lstrip(".")
        return InputError(f"{self.where(place)}: {label + ': ' if label else ''}{message}")

    def parse(self, model: type[ModelT], data: Any = None) -> ModelT:
        """Validates the file as `model`. `data` stands in for its content once other files are merged into that."""
        try:
            return model.model_validate(self.data if data is None else data)
        except ValidationError as error:
            # A misspelt key is also a missing one, and the spelling is the better message.
            details = error.errors()
            misspelt = {detail["loc"][:-1] for detail in details if detail["type"] == "extra_forbidden"}
            details = [d for d in details if d["type"] != "missing" or d["loc"][:-1] not in misspelt]
            lines = [str(self.mistake(detail["loc"], _explain(model, detail))) for detail in details[:10]]
            raise InputError("\n".join(lines) + self.pasted) from None


def read_document(path: Path) -> Document:
    """Parses YAML 1.2, of which JSON is a part."""
    yaml = YAML(typ="safe", pure=True)
    yaml.Constructor, yaml.max_depth = _Constructor, limits.NESTING
    text = read_text(path)
    pasted = _pasted(path, text)
    try:
        node = yaml.compose(text)
        if node is None:
            raise InputError(f"{path}:1: the file is empty")
        _check_size(path, node)
        return Document(path, yaml.constructor.construct_document(node), node, pasted=pasted)
    except MaxDepthExceededError as error:
        raise _too_deep(path, error.problem_mark.line) from None
    except MarkedYAMLError as error:
        mark = error.problem_mark or error.context_mark
        advice = pasted or f" {_yaml_hint(error)}"
        raise InputError(f"{path}:{mark.line + 1}: not valid YAML: {error.problem}.{advice}") from None
    except (YAMLError, ValueError, TypeError) as error:
        raise InputError(f"{path}:1: not valid YAML: {str(error).splitlines()[0]}") from None


def _too_deep(path: Path, line: int) -> InputError:
    return InputError(f"{path}:{line + 1}: nested deeper than the limit of {limits.NESTING} levels")


def _pasted(path: Path, text: str) -> str:
    """Returns advice on the first sign of a bad paste in the file, or nothing.

    These may be meant, inside a text, so they are named only once something has gone wrong.
    """
    for pattern, advice in _PASTED.items():
        if found := re.search(pattern, text, re.MULTILINE):
            line = text.count("\n", 0, found.start()) + 1
            return f"\n{path}:{line}: {advice}"
    return ""


def _yaml_hint(error: MarkedYAMLError) -> str:
    if "'\\t'" in str(error.problem):
        return "Indent with spaces, not tabs"
    if "duplicate key" in str(error.problem):
        return "Keep one of them"
    return "Check the indentation, and put quotes around text that holds ': ', '#' or '${'"


def _check_size(path: Path, root: Node) -> None:
    """Refuses a document that is too large or too deep.

    Walks the nodes as if aliases were expanded, so a bomb or a cycle meets a limit before anything is built.
    """
    pending = [(root, 1)]
    for _ in range(limits.NODES):
        if not pending:
            return
        node, depth = pending.pop()
        if depth > limits.NESTING:
            raise _too_deep(path, node.start_mark.line)
        if isinstance(node, MappingNode):
            pending += [(child, depth + 1) for pair in node.value for child in pair]
        elif isinstance(node, SequenceNode):
            pending += [(child, depth + 1) for child in node.value]
    raise InputError(f"{path}:1: more than the limit of {limits.NODES} values, with its aliases expanded")


def _explain(model: type[BaseModel], detail: ErrorDetails) -> str:
    kind, place, given = detail["type"], detail["loc"], detail["input"]
    if kind == "extra_forbidden":
        return f"unknown key. {suggest(str(place[-1]), _keys_at(model, place[:-1]))}"
    if kind == "missing":
        return f"this key is required. Add '{place[-1]}:'"
    if kind == "literal_error":
        choices = [choice.strip("'") for choice in detail["ctx"]["expected"].replace(" or ", ", ").split(", ")]
        if str(given) in choices:
            return f"{given!r} is not allowed. Write {given} {'without' if isinstance(given, str) else 'in'} quotes"
        return f"{given!r} is not allowed. {suggest(str(given), choices)}"
    if kind == "list_type":
        return "expected a list. Write it as [a, b], or one '- item' to a line"
    if kind in ("model_type", "dict_type"):
        return "expected keys with values. Write it as {key: value}, or one 'key: value' to a line"
    return detail["msg"].removeprefix("Value error, ")


def _keys_at(shape: Any, place: Place) -> list[str]:
    """The keys that the model at `place` takes."""
    if not (isinstance(shape, type) and issubclass(shape, BaseModel)):
        inner = typing.get_args(shape)
        place = place[1:] if typing.get_origin(shape) in (list, dict) else place
        return [key for item in inner for key in _keys_at(item, place)]
    fields = {field.alias or name: field.annotation for name, field in shape.model_fields.items()}
    return _keys_at(fields.get(str(place[0])), place[1:]) if place else list(fields)
