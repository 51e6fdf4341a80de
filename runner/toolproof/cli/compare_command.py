"""`toolproof compare`."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from toolproof.cli.common import Exit
from toolproof.cli.output import OutOption, output


def command(
    base: Annotated[Path, typer.Argument(metavar="BASE", help="A run folder or a baseline file.")],
    candidate: Annotated[Path, typer.Argument(metavar="CANDIDATE", help="The run or baseline after the change.")],
    format: Annotated[
        Literal["terminal", "json", "markdown", "html"], typer.Option(help="What to write.")
    ] = "terminal",
    out: OutOption = None,
    base_agent: Annotated[str | None, typer.Option(metavar="NAME", help="Only this agent of BASE.")] = None,
    candidate_agent: Annotated[str | None, typer.Option(metavar="NAME", help="Only this agent of CANDIDATE.")] = None,
) -> None:
    """Tell whether one run is worse than another, and what changed.

    Exits with 1 on a regression only.
    """
    from toolproof.reports.baseline_file import load_side
    from toolproof.reports.comparison import render_comparison
    from toolproof.stats.comparison import compare, only_agent

    comparison = compare(only_agent(load_side(base), base_agent), only_agent(load_side(candidate), candidate_agent))
    with output(out) as file:
        render_comparison(comparison, format, file)
    if comparison.verdict == "regression":
        raise typer.Exit(Exit.GATE_FAILED)
