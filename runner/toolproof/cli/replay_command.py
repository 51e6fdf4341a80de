"""`toolproof replay`."""

from pathlib import Path
from typing import Annotated

import typer

from toolproof.cli.common import Exit, FormatOption, inform, print_json


def command(
    run: Annotated[Path, typer.Argument(help="A run folder. It is only read.")],
    suite: Annotated[str | None, typer.Option("--suite", help="Today's suite; by default the run's own.")] = None,
    jobs: Annotated[int, typer.Option(min=1, max=256, metavar="N", help="Sequences to play at once.")] = 4,
    output: FormatOption = "terminal",
) -> None:
    """Play a run's passing trials against today's servers, without a model. Exits with 1 on a difference."""
    from dataclasses import asdict

    from toolproof.cli.interrupt import run_interruptibly
    from toolproof.records.folder import read_run
    from toolproof.replay.replaying import replay
    from toolproof.text import counted, printable

    stored = read_run(run)
    found = run_interruptibly(lambda: replay(stored, suite, jobs, inform))
    if output == "json":
        print_json({"passed": not found.differences, **asdict(found)})
    else:
        for each in found.differences:
            others = f" and {len(each.trials) - 1} more" if len(each.trials) > 1 else ""
            call = f"call {each.call} ({each.tool}): " if each.call else ""
            checks = "".join(f"\n  Fails: {check}" for check in each.failed_checks)
            print(printable(f"{each.scenario}, trial {each.trials[0]}{others}\n  {call}{each.message}{checks}\n"))
        for name, reason in found.left_out.items():
            print(printable(f"Left out {name}: {reason}."))
        played = f"{counted(found.sequences, 'sequence')} from {counted(found.trials, 'passing trial')}"
        print(f"{played}: {counted(len(found.differences), 'difference')}.")
    broke = any(each.kind == "error" for each in found.differences)
    raise typer.Exit(Exit.INCOMPLETE if broke else Exit.GATE_FAILED if found.differences else Exit.OK)
