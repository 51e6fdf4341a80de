"""`${...}` in suite files."""

import json
import re
from collections.abc import Callable, Mapping
from typing import Any, TypeVar, overload

import jmespath
from jmespath.exceptions import JMESPathError
from pydantic import BaseModel, ValidationError

from toolproof.errors import InputError
from toolproof.suite.step_functions import STEP_OPTIONS
from toolproof.text import quoted

VARIABLE = re.compile(r"\$\$\{|\$\{((?:[^{}]|\{[^{}]*\})+)\}")
"""A variable, or `$${`, which stands for a literal `${`."""
BUILT_IN = ("state", "suite", "trial", "python")

ModelT = TypeVar("ModelT", bound=BaseModel)
Lookup = Callable[[str], str | None]
"""The value of a variable by its name, or None when it is unset."""


class UnboundStep(LookupError):
    """`${steps.ID.PATH}` leads nowhere: the step has no result, or none with that path."""


def map_text(value: Any, change: Callable[[str], Any]) -> Any:
    """JSON-like data with `change` applied to every string value."""
    if isinstance(value, str):
        return change(value)
    if isinstance(value, Mapping):
        return {key: map_text(item, change) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [map_text(item, change) for item in value]
    return value


@overload
def literal(value: str) -> str: ...
@overload
def literal(value: object) -> Any: ...
def literal(value: object) -> Any:
    """JSON-like data with each `${` escaped, so that `expand` gives it back as it is."""
    return map_text(value, lambda text: text.replace("${", "$${"))


def names_in(value: Any) -> list[str]:
    """What stands between the braces of each variable in JSON-like data."""
    found: list[str] = []
    map_text(value, lambda text: found.extend(match[1] for match in VARIABLE.finditer(text) if match[1]))
    return found


def variables_in(value: Any) -> list[str]:
    """The names of the variables in JSON-like data, other than `steps`."""
    return [name.partition(":-")[0] for name in names_in(value) if not name.startswith("steps.")]


def expand(value: Any, lookup: Lookup, steps: Mapping[str, Any] | None = None) -> Any:
    """JSON-like data with its variables filled in. What is filled in is never expanded again.

    `steps` maps step ids to their results. A string that is only `${steps...}` takes that value's type.
    """

    def resolve(name: str) -> Any:
        if name.startswith("steps.") and steps is not None:
            return _step_value(name, steps)
        name, has_default, default = name.partition(":-")
        found = lookup(name)
        if has_default and not found:
            return expand(default, lookup)
        if found is None:
            raise InputError(f"the variable {name} is not set. Set it, or give a default: ${{{name}:-VALUE}}")
        return found

    def as_text(match: re.Match[str]) -> str:
        found = resolve(match[1]) if match[1] else "${"
        return found if isinstance(found, str) else json.dumps(found, ensure_ascii=False)

    def expand_text(text: str) -> Any:
        whole = VARIABLE.fullmatch(text)
        return resolve(whole[1]) if whole and whole[1] else VARIABLE.sub(as_text, text)

    return map_text(value, expand_text)


def expand_model(model: ModelT, lookup: Lookup) -> ModelT:
    """A copy of a server, check, fault or agent with its variables filled in."""
    try:
        return model.model_validate(expand(model.model_dump(exclude_unset=True), lookup))
    except ValidationError as error:
        # Pydantic's own text shows the input, secrets and all.
        first = error.errors()[0]
        place = "".join(f"{part}: " for part in first["loc"])
        raise InputError(f"with its variables filled in, {place}{first['msg'].removeprefix('Value error, ')}") from None


def split_step_reference(name: str) -> tuple[str, str]:
    """`steps.ada.rows[0].id` as the step's id and a JMESPath into its result."""
    step, path = re.split(r"(?=[^\w-])|$", name.removeprefix("steps."), maxsplit=1)
    return step, "@" + path


def _step_value(name: str, steps: Mapping[str, Any]) -> Any:
    step, path = split_step_reference(name)
    if step not in steps:
        raise UnboundStep(f"${{{name}}}: the step {step} has no result")
    try:
        found = jmespath.search(path, steps[step], STEP_OPTIONS)
    except (JMESPathError, re.error) as error:
        raise UnboundStep(f"${{{name}}}: {error}") from None
    if found is None:
        raise UnboundStep(f"${{{name}}} finds nothing in {quoted(steps[step], 200)}")
    return found
