"""Where a report goes: stdout, or the file that `--out` names."""

import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, TextIO

import typer

from toolproof.errors import InputError

RunArgument = Annotated[Path, typer.Argument(metavar="RUN", help="A run folder.")]
OutOption = Annotated[Path | None, typer.Option("--out", metavar="FILE", help="Write to this file, not to stdout.")]


@contextmanager
def output(path: Path | None, flag: str = "--out") -> Iterator[TextIO]:
    """Gives a stream for a report: stdout, or a file. A file is touched only once all of its content is ready."""
    if path is None:
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(errors="replace")
        yield sys.stdout
        return
    content = io.StringIO()
    yield content
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(content.getvalue(), encoding="utf-8")
    except OSError as error:
        raise InputError(f"{flag} {path}: {error.strerror}. Name a file that can be written") from None
