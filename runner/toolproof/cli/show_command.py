"""`toolproof show`."""

from typing import Annotated

import typer

from toolproof.cli.common import FormatOption, print_json
from toolproof.cli.output import RunArgument, output


def command(
    folder: RunArgument,
    trial: Annotated[str, typer.Argument(metavar="TRIAL", help="A trial's id, or a beginning that only one has.")],
    full: Annotated[bool, typer.Option("--full", help="Cut no argument, result or value short.")] = False,
    format: FormatOption = "terminal",
) -> None:
    """Show one trial: task, calls, faults, checks and diagnosis."""
    from toolproof.records.folder import read_outlines
    from toolproof.reports.page import write_page
    from toolproof.reports.timeline import in_order
    from toolproof.reports.trial_view import TrialView

    run = read_outlines(folder)
    result = run.whole(run.find(trial))
    view = TrialView(run, result, in_order(run.folder.trace(result.id)), full)
    if format == "json":
        print_json(view.data())
        return
    with output(None) as file:
        write_page(view.page(), format, file)
