"""`toolproof report`."""

from dataclasses import replace
from typing import Annotated, Literal

import typer

from toolproof.cli.gate_options import MaxSevereOption, MinPassKOption, MinRateOption, exit_status, read_gates
from toolproof.cli.output import OutOption, RunArgument, output


def command(
    folder: RunArgument,
    format: Annotated[
        Literal["terminal", "json", "junit", "markdown", "html"], typer.Option("--format", help="What to write.")
    ] = "terminal",
    out: OutOption = None,
    min_rate: MinRateOption = None,
    min_pass_k: MinPassKOption = None,
    max_severe: MaxSevereOption = None,
) -> None:
    """Report on a stored run.

    Exits with 0, unless you give it gates: then those alone are judged, and decide the exit status.
    """
    from toolproof.records.folder import read_outlines
    from toolproof.records.manifest import Gates
    from toolproof.reports import render

    gates = read_gates(Gates(min_rate=0), min_rate, min_pass_k, max_severe)
    gated = min_rate is not None or bool(min_pass_k) or max_severe is not None
    run = read_outlines(folder)
    if gated:
        run = replace(run, manifest=run.manifest.model_copy(update={"gates": gates}))
    with output(out) as file:
        gate = render(run, format, file)
    if gated:
        raise typer.Exit(exit_status(gate))
