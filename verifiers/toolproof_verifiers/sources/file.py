"""A file's content, or a folder's listing."""

from typing import Any

from toolproof_verifiers.formats import format_of, parse
from toolproof_verifiers.model import Check, CheckContext, WrongState
from toolproof_verifiers.paths import inside, relative
from toolproof_verifiers.values import to_json


def read(check: Check, context: CheckContext) -> Any:
    """Returns the file's parsed content, or the sorted names in the folder."""
    name = relative(context.state, str(check.file))
    path = inside(context.state, name)
    if path.is_dir():
        if check.format or format_of(name) != "text":
            raise WrongState(f"{name} is a folder")
        return to_json(sorted(child.name for child in path.iterdir()))
    if not path.is_file():
        raise WrongState(f"{name} is not a regular file")
    try:
        return parse(path, check.format or format_of(name), name)
    except WrongState:
        if check.asks_only_existence:
            return f"({path.stat().st_size:,} bytes)"
        raise
