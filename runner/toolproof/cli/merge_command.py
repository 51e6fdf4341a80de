"""`toolproof merge`."""

from pathlib import Path
from typing import Annotated

import typer

from toolproof.cli.finish import ReportFormatOption


def command(
    shards: Annotated[list[Path], typer.Argument(metavar="RUN...", help="The folders of all the shards.")],
    out: Annotated[Path, typer.Option(metavar="DIR", help="The new run folder.")],
    format: ReportFormatOption = "terminal",
) -> None:
    """Join the shards of a run into one, and judge its gates."""
    from toolproof.cli.finish import finish
    from toolproof.running.merge import merge

    raise typer.Exit(finish(merge(shards, out), format))
