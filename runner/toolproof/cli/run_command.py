"""`toolproof run`."""

from datetime import datetime
from pathlib import Path
from typing import Annotated

import typer

from toolproof.cli.common import FormatOption, LabelOption, ScenarioOption, SuiteArgument


def command(
    suite: SuiteArgument = ".",
    agent: Annotated[
        list[str] | None,
        typer.Option(
            help="openai:MODEL, anthropic:MODEL, ollama:MODEL, a name from agents:, python:MODULE:FUNCTION, "
            "script:FILE, oracle, noop or simulated. May be repeated."
        ),
    ] = None,
    trials: Annotated[
        int | None, typer.Option(min=1, help="Trials of each scenario: the suite's number, or 10.")
    ] = None,
    scenario: ScenarioOption = None,
    label: LabelOption = None,
    condition: Annotated[list[str] | None, typer.Option(help="as-written by default. May be repeated.")] = None,
    jobs: Annotated[int, typer.Option(min=1, max=256, help="Agents at work at once.")] = 4,
    seed: Annotated[int, typer.Option(help="Decides faults, shuffles and simulated mistakes.")] = 0,
    out: Annotated[Path | None, typer.Option(help="The run folder: a new one under runs/ by default.")] = None,
    output: FormatOption = "terminal",
) -> None:
    """Run an agent on a suite, grade every trial and tag every failure."""
    from toolproof.cli.interrupt import run_interruptibly
    from toolproof.cli.progress import ProgressDisplay
    from toolproof.running.plan import Request, make_plan
    from toolproof.running.run import Options, carry_out
    from toolproof.suite.loading import load_suite, select

    plan = make_plan(
        select(load_suite(suite), scenario or (), label or ()), Request(agent or (), trials, condition or (), seed)
    )
    options = Options(out or Path("runs") / f"{datetime.now():%Y%m%d-%H%M%S-%f}", jobs)
    with ProgressDisplay() as display:
        run = run_interruptibly(lambda: carry_out(plan, options, display))
    for r in run.results:
        print(
            r.id, r.outcome, r.diagnosis and (r.diagnosis.tag, r.diagnosis.reason, r.diagnosis.evidence), r.error or ""
        )
