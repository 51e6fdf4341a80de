"""An entry under a scenario's `replies:`."""

import re
from collections.abc import Mapping
from typing import Any, Self

from pydantic import model_validator

from toolproof.suite.spelling import Text
from toolproof.suite.variables import map_text
from toolproof_verifiers.model import ExpectedCall
from toolproof_verifiers.values import as_text, to_json

_ARGUMENT = re.compile(r"\{args\.([\w-]+)\}")


class Reply(ExpectedCall):
    """What the agent is told of a write that a `dry-run` server never gets."""

    result: Any = None
    """Text or data. `{args.NAME}` in it stands for an argument of the call."""
    error: Text | None = None
    """In place of `result`: the write fails with this message, and does not count as made."""

    def result_for(self, arguments: Mapping[str, Any]) -> Any:
        """Returns the result with a call's arguments filled in. Text that is only `{args.NAME}` takes its type."""

        def fill(text: str) -> Any:
            if whole := _ARGUMENT.fullmatch(text):
                return arguments.get(whole[1])
            return _ARGUMENT.sub(lambda found: as_text(arguments.get(found[1], "")), text)

        return map_text(to_json(self.result), fill)

    @model_validator(mode="after")
    def _result_or_error(self) -> Self:
        if (self.result is None) == (self.error is None):
            raise ValueError("a reply needs exactly one of result and error")
        return self
