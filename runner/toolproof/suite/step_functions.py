"""The one function that `${steps...}` adds to JMESPath, which by itself can take nothing out of a text."""

import re
from typing import Any

from jmespath import Options, functions


class _Functions(functions.Functions):
    @functions.signature({"types": ["string"]}, {"types": ["string"]})
    def _func_find_all(self, text: str, pattern: str) -> list[Any]:
        """Returns each match of a regular expression, or its first group if it has one."""
        return [found[1 if found.re.groups else 0] for found in re.finditer(pattern, text)]


STEP_OPTIONS = Options(custom_functions=_Functions())
