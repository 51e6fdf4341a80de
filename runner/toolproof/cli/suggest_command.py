"""`toolproof suggest`."""

import shlex
from dataclasses import asdict, replace
from pathlib import Path
from typing import Annotated

import typer

from toolproof.cli.common import Exit, FormatOption, inform, print_json
from toolproof.errors import InputError
from toolproof.text import counted, printable


def command(
    agent: Annotated[str, typer.Option(metavar="MODEL", help="The model that looks around and writes the tasks.")],
    suite: Annotated[str, typer.Argument(help="The folder of the suite whose servers it looks at.")] = ".",
    count: Annotated[int, typer.Option(min=1, max=500, help="How many tasks to ask for.")] = 20,
    out: Annotated[Path, typer.Option(metavar="FILE", help="The CSV file to write.")] = Path("tasks.csv"),
    state: Annotated[Path | None, typer.Option(metavar="DIR", help="The folder to start from.")] = None,
    server: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Look only at these. May be repeated.")
    ] = None,
    format: FormatOption = "terminal",
) -> None:
    """Have a model look at your data through read-only calls, and write tasks for record --tasks.

    Exits with 1 if it wrote no usable task.
    """
    from toolproof.authoring.jobs import Outliner
    from toolproof.authoring.suggest import Suggestions, suggest_tasks
    from toolproof.authoring.task_list import write_tasks
    from toolproof.cli.interrupt import run_interruptibly
    from toolproof.running.plan import RunRequest, make_plan
    from toolproof.running.scratch import ScratchRunner
    from toolproof.suite.loading import load_suite

    if out.exists() or not out.parent.is_dir() or out.suffix.lower() != ".csv":
        raise InputError(f"--out {out}: give a new .csv file in a folder that exists; nothing is overwritten")
    loaded = load_suite(suite)
    file = Outliner(loaded, state, server or ()).one("Suggest tasks.", None).file
    outlined = replace(loaded, scenarios={file.scenario.id: file})
    plan = make_plan(outlined, RunRequest([agent], 1))

    async def work() -> Suggestions:
        async with ScratchRunner.open(outlined, plan.secrets, inform) as runner:
            try:
                return await suggest_tasks(runner, plan, count, inform)
            finally:
                await plan.agents[agent].close()

    found = run_interruptibly(work)
    if found.tasks:
        rows = plan.secrets.redact([[each.task, each.answer, " ".join(each.tools)] for each in found.tasks])
        write_tasks(out, ["task", "expected answer", "tools"], rows)
    if format == "json":
        print_json(plan.secrets.redact({"file": str(out) if found.tasks else None, **asdict(found)}))
        raise typer.Exit(Exit.OK if found.tasks else Exit.GATE_FAILED)
    lines = [f"Left out {reason}." for reason in found.dropped]
    if found.tasks:
        options = [
            *(["--state", str(state)] if state else []),
            *(word for name in server or () for word in ("--server", name)),
        ]
        lines += [f"No task needs {', '.join(found.uncovered)}."] if found.uncovered else []
        lines += [
            f"Wrote {counted(len(found.tasks), 'task')} of {count} to {out}. Correct them and their answers, then:"
        ]
        record = ["toolproof", "record", *([suite] if suite != "." else []), "--tasks", str(out), "--agent", agent]
        lines.append(f"  {shlex.join([*record, *options])}")
    print(
        printable(plan.secrets.redact("\n".join(lines or ["The model's answer held no task, so nothing was written."])))
    )
    raise typer.Exit(Exit.OK if found.tasks else Exit.GATE_FAILED)
