"""`toolproof serve`."""

import json
from datetime import datetime
from pathlib import Path
from typing import Annotated

import typer

from toolproof.cli.common import Exit, FormatOption, inform
from toolproof.cli.output import output


def command(
    scenario: Annotated[str, typer.Argument(metavar="SCENARIO", help="A scenario's id, or the path of its file.")],
    suite: Annotated[
        str | None, typer.Option(help="A folder or a built-in name: this folder, or that of the file, by default.")
    ] = None,
    condition: Annotated[str | None, typer.Option(help="as-written by default.")] = None,
    seed: Annotated[int, typer.Option(help="Decides a generated task, faults and shuffles.")] = 0,
    size: Annotated[int | None, typer.Option(min=1, metavar="N", help="Records in a generated task.")] = None,
    user: Annotated[str | None, typer.Option(help="Who plays the scenario's user: script, or a model.")] = None,
    out: Annotated[Path | None, typer.Option(help="The run folder: a new one under runs/ by default.")] = None,
    format: FormatOption = "terminal",
) -> None:
    """Open one trial to any MCP client, then grade and tag it."""
    from toolproof.authoring.serve import ServedAgent, only_scenario, served_plan
    from toolproof.authoring.serve_console import Narrator, invitation, invitation_json, typed_answer
    from toolproof.cli.interrupt import run_interruptibly
    from toolproof.reports.page import write_page
    from toolproof.reports.timeline import in_order
    from toolproof.reports.trial_view import TrialView
    from toolproof.running.plan import RunRequest, resolve_request
    from toolproof.running.run import Options, execute_run
    from toolproof.suite.loading import choose

    word = invitation_json if format == "json" else invitation
    agent = ServedAgent(lambda opening: print(word(opening), flush=True), typed_answer)
    chosen = choose(only_scenario(scenario, suite), sizes=[size] if size else (), seed=seed)
    request = RunRequest(trials=1, conditions=[condition] if condition else [], seed=seed, user=user)
    plan = served_plan(chosen, agent, run_interruptibly(lambda: resolve_request(chosen, request, inform)))
    folder = out or Path("runs") / f"{datetime.now():%Y%m%d-%H%M%S-%f}"
    with output(None) as file:
        run = run_interruptibly(lambda: execute_run(plan, Options(folder, jobs=1), Narrator(inform)))
        (result,) = map(run.whole, run.results)
        view = TrialView(run, result, in_order(run.folder.trace(result.id)), full=False)
        if format == "json":
            print(json.dumps({"run": str(folder), **view.data()}))
        else:
            write_page(view.page(), format, file)
    inform(f"Stored in {folder}")
    raise typer.Exit({"passed": Exit.OK, "failed": Exit.GATE_FAILED, "error": Exit.INCOMPLETE}[result.outcome])
