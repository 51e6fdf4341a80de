"""`toolproof replay`."""

from pathlib import Path
from typing import Annotated

import typer

from toolproof.cli.ci_output import CiFormatOption, CiOutput, JunitOption, MarkdownOption
from toolproof.cli.common import Exit, inform


def command(
    run: Annotated[Path, typer.Argument(help="A run folder. It is only read.")],
    suite: Annotated[str | None, typer.Option("--suite", help="Today's suite; by default the run's own.")] = None,
    jobs: Annotated[int, typer.Option(min=1, max=256, metavar="N", help="Sequences to play at once.")] = 4,
    output: CiFormatOption = "terminal",
    junit: JunitOption = None,
    markdown: MarkdownOption = None,
) -> None:
    """Play a run's passing trials against today's servers, without a model. Exits with 1 on a difference."""
    from dataclasses import asdict

    from toolproof.cli.interrupt import run_interruptibly
    from toolproof.records.folder import read_run
    from toolproof.replay.replaying import replay
    from toolproof.replay.views import replay_cases, replay_page

    stored = read_run(run)
    found = run_interruptibly(lambda: replay(stored, suite, jobs, inform))
    data = {"passed": not found.differences, **asdict(found)}
    CiOutput("replay", output, junit, markdown).write(data, replay_page(found), replay_cases(found))
    broke = any(each.kind == "error" for each in found.differences)
    raise typer.Exit(Exit.INCOMPLETE if broke else Exit.GATE_FAILED if found.differences else Exit.OK)
