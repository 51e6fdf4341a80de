"""`toolproof export`."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from toolproof.cli.common import FormatOption, print_json
from toolproof.text import counted, printable


def command(
    kind: Annotated[Literal["atif"], typer.Argument(help="The format to write: Harbor's trajectories.")],
    run: Annotated[Path, typer.Argument(help="A run folder.")],
    out: Annotated[Path, typer.Option("--out", metavar="DIR", help="The folder to fill. It must be new or empty.")],
    output: FormatOption = "terminal",
) -> None:
    """Write a run's trials in another harness's format."""
    from toolproof.interchange.atif_export import export_atif
    from toolproof.records.folder import read_run

    stored = read_run(run)
    export_atif(stored, out)
    if output == "json":
        print_json({"out": str(out), "trials": len(stored.results)})
    else:
        print(printable(f"Exported {counted(len(stored.results), 'trial')} as {kind.upper()} to {out}"))
