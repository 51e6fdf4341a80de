"""`toolproof record`."""

import shlex
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from toolproof.cli.common import Exit, FormatOption, inform, print_json
from toolproof.errors import InputError
from toolproof.text import counted, printable


def command(
    task: Annotated[str, typer.Option(help="What to do, in plain language.")],
    suite: Annotated[str, typer.Argument(help="The folder of the suite that gets the scenario.")] = ".",
    agent: Annotated[str | None, typer.Option(help="Who does it. By default you do, through any MCP client.")] = None,
    state: Annotated[Path | None, typer.Option(metavar="DIR", help="The folder to start from.")] = None,
    server: Annotated[list[str] | None, typer.Option(metavar="NAME", help="Offer only these. May be repeated.")] = None,
    name: Annotated[str | None, typer.Option("--id", help="By default, the task's first words.")] = None,
    format: FormatOption = "terminal",
) -> None:
    """Watch one good run of a task, draft a scenario from it, and prove the draft.

    Exits with 1 if the draft could not be proven; it is then kept as ID.yaml.txt, with the reasons.
    """
    from toolproof.authoring.draft_runner import DraftRunner
    from toolproof.authoring.record import Recording, record
    from toolproof.authoring.scenario_file import outline, write_recording
    from toolproof.authoring.serve import ServedAgent, served_plan
    from toolproof.authoring.serve_console import invitation, invitation_json, typed_answer
    from toolproof.cli.interrupt import run_interruptibly
    from toolproof.environment.pool import EnvironmentPool
    from toolproof.running.plan import RunRequest, make_plan
    from toolproof.suite.loading import address_of, load_suite

    loaded = load_suite(suite)
    if address_of(loaded) != str(loaded.root):
        raise InputError(f"{suite} is built in. Record into a suite of your own, which may say: include: [{suite}]")
    file = outline(loaded, task, name, state, server or ())
    alone = replace(loaded, scenarios={file.scenario.id: file})
    word = invitation_json if format == "json" else invitation
    served = ServedAgent(lambda opening: print(word(opening), flush=True), typed_answer)
    plan = make_plan(alone, RunRequest([agent], 1)) if agent else served_plan(alone, served)
    (doer,) = plan.agents.values()

    async def work() -> Recording:
        async with EnvironmentPool.open(alone, plan.secrets, inform) as pool:
            try:
                return await record(DraftRunner(alone, file, pool), doer, plan.budget(plan.keys[0]), inform)
            finally:
                await doer.close()

    recording = run_interruptibly(work)
    path = write_recording(file, recording)
    doubts = recording.doubts
    if format == "json":
        print_json({"scenario": file.scenario.id, "file": str(path), "proven": not doubts, "doubts": doubts})
    elif doubts:
        print(printable("\n".join([f"The draft in {path} is not proven:", *(f"  - {doubt}" for doubt in doubts)])))
    else:
        sizes = [
            counted(len(recording.scenario[key]), noun) for key, noun in (("solution", "step"), ("checks", "check"))
        ]
        print(printable(f"Wrote {path}: {' and '.join(sizes)}."))
        print("On fresh state its solution passes, and doing nothing fails. Read it, then:")
        rerun = ["toolproof", "run", *([suite] if suite != "." else []), "--scenario", file.scenario.id]
        print(printable(f"  {shlex.join([*rerun, '--agent', agent or 'AGENT'])}"))
    raise typer.Exit(Exit.GATE_FAILED if doubts else Exit.OK)
