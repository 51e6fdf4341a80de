"""`toolproof import`."""

import shlex
from collections import Counter
from pathlib import Path
from typing import Annotated, Literal

import typer

from toolproof.cli.common import FormatOption, inform, print_json
from toolproof.text import counted, printable


def command(
    kind: Annotated[Literal["tau-bench", "tau2", "csv", "atif"], typer.Argument(help="The format of the results.")],
    file: Annotated[Path, typer.Argument(help="The results. For atif, a file or a folder of them.")],
    out: Annotated[Path, typer.Option("--out", metavar="DIR", help="The run folder to make. It must be new or empty.")],
    read_only: Annotated[
        list[str] | None,
        typer.Option("--read-only", metavar="GLOB", help="Tools that never write; else guessed. May be repeated."),
    ] = None,
    output: FormatOption = "terminal",
) -> None:
    """Make a run folder from another harness's results, with every failure tagged."""
    from toolproof.interchange.atif_import import read_atif
    from toolproof.interchange.importing import write_run
    from toolproof.interchange.rewards_csv import read_csv
    from toolproof.interchange.tau2 import read_tau2
    from toolproof.interchange.tau_bench import read_tau_bench
    from toolproof.records.access import decide_access

    traced = {"atif": read_atif, "tau2": read_tau2}.get(kind, read_tau_bench)
    trials = read_csv(file) if kind == "csv" else traced(file, read_only or [])
    results = write_run(trials, kind, file, out)
    tools = {tool.name: tool.read_only for trial in trials for tool in trial.tools}
    reads = sorted(name for name, known in tools.items() if decide_access(name, {}, known).access == "read")
    if tools:
        inform(f"Taken as read-only: {', '.join(reads) or 'no tool'}. Set this with --read-only GLOB.")
    outcomes, scenarios = Counter(result.outcome for result in results), len({result.scenario for result in results})
    counts = {"passed": outcomes["passed"], "failed": outcomes["failed"], "errors": outcomes["error"]}
    if output == "json":
        print_json({"run": str(out), "trials": len(results), "scenarios": scenarios, **counts, "read_only": reads})
        return
    tally = f"{counts['passed']} passed, {counts['failed']} failed, {counted(counts['errors'], 'error')}"
    print(f"Imported {counted(len(results), 'trial')} of {counted(scenarios, 'scenario')}: {tally}.")
    print(printable(f"Next: toolproof report {shlex.quote(str(out))}"))
