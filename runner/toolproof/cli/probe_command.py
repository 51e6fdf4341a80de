"""`toolproof probe`."""

from pathlib import Path
from typing import Annotated

import typer

from toolproof.cli.ci_output import CiFormatOption, CiOutput, JunitOption, MarkdownOption
from toolproof.cli.common import Exit, ScenarioOption, inform
from toolproof.cli.lint_command import IgnoreOption, ServersArgument
from toolproof.cli.output import output
from toolproof.text import printable


def command(
    target: ServersArgument = None,
    tool: Annotated[
        list[str] | None, typer.Option(metavar="GLOB", help="Only this SERVER or SERVER.TOOL. May be repeated.")
    ] = None,
    scenario: ScenarioOption = None,
    seed: Annotated[int, typer.Option(help="The same seed makes the same calls.")] = 0,
    examples: Annotated[int, typer.Option(min=0, max=1000, help="Values to draw for each parameter.")] = 3,
    seconds: Annotated[float, typer.Option(min=1, help="The time after which a server gets no new calls.")] = 120,
    jobs: Annotated[int, typer.Option(min=1, max=256, metavar="N", help="Servers to probe at once.")] = 4,
    ignore: IgnoreOption = None,
    strict: Annotated[bool, typer.Option("--strict", help="Exit with status 1 on advice too.")] = False,
    scripts: Annotated[Path | None, typer.Option(metavar="FOLDER", help="Save each finding's calls here.")] = None,
    play: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Make just this script's calls, and show what they do.")
    ] = None,
    output_format: CiFormatOption = "terminal",
    junit: JunitOption = None,
    markdown: MarkdownOption = None,
) -> None:
    """Call your tools with generated arguments, and report what they do wrong. No scenario or model is needed."""
    from toolproof.cli.interrupt import run_interruptibly
    from toolproof.lint.linting import Ignore
    from toolproof.lint.live import ignores_of
    from toolproof.probe.probing import ProbeRequest, probe
    from toolproof.probe.replaying import play_script
    from toolproof.probe.rules import RULE_NAMES
    from toolproof.probe.views import probe_cases, probe_page, script_files
    from toolproof.suite.loading import load_servers, select

    ignores = [Ignore.parse(written, "--ignore", RULE_NAMES) for written in ignore or []]
    suite = select(load_servers(target or "."), scenario or ())
    if play is not None:
        return print(printable("\n".join(run_interruptibly(lambda: play_script(suite, play, inform)))))
    ignores += ignores_of(suite, "probe", RULE_NAMES)
    request = ProbeRequest(tool or (), seed, examples, seconds, jobs, ignores)
    report = run_interruptibly(lambda: probe(suite, request, inform))
    results = report.model_dump(), probe_page(report), probe_cases(report, strict=strict)
    CiOutput("probe", output_format, junit, markdown).write(*results)
    for name, text in script_files(report).items() if scripts else ():
        with output(Path(scripts or "", name), "--scripts") as file:
            file.write(text)
    if report.summary.errors or (strict and report.findings):
        raise typer.Exit(Exit.GATE_FAILED)
    raise typer.Exit(Exit.INCOMPLETE if any(server.error for server in report.servers) else Exit.OK)
