"""How a run ends: its report, any comparison with a baseline, and the exit status."""

import io
import json
import sys
from typing import TYPE_CHECKING, Annotated, Literal, TextIO

import typer

from toolproof.cli.common import Exit, print_json
from toolproof.cli.gate_options import exit_status
from toolproof.cli.output import output

if TYPE_CHECKING:
    from toolproof.records.folder import StoredRun
    from toolproof.stats.baseline import Baseline

ReportFormat = Literal["terminal", "json", "junit", "markdown"]
ReportFormatOption = Annotated[ReportFormat, typer.Option("--format", help="What to print on stdout.")]


def finish(run: "StoredRun", format: ReportFormat, baseline: "Baseline | None" = None) -> Exit:
    """Prints a run's report and any comparison, and exits with the status that they lead to.

    An incomplete run wins over a regression. A shard is too small a part to fail a gate.
    """
    from toolproof.reports import render

    with output(None) as stdout:
        if baseline is None:
            status = exit_status(render(run, format, stdout))
        else:
            status = _with_comparison(run, format, baseline, stdout)
    return Exit.OK if run.manifest.shard is not None and status == Exit.GATE_FAILED else status


def _with_comparison(run: "StoredRun", format: ReportFormat, baseline: "Baseline", stdout: TextIO) -> Exit:
    from toolproof.reports import render
    from toolproof.reports.comparison import render_comparison
    from toolproof.stats.baseline import baseline_of
    from toolproof.stats.comparison import compare

    report, compared = io.StringIO(), io.StringIO()
    status = exit_status(render(run, format, report if format == "json" else stdout))
    comparison = compare(baseline, baseline_of(run.manifest, run.results))
    if format == "json":
        render_comparison(comparison, format, compared)
        print_json(json.loads(report.getvalue()) | {"comparison": json.loads(compared.getvalue())})
    elif format == "junit":
        render_comparison(comparison, "terminal", sys.stderr)
    else:
        stdout.write("\n")
        render_comparison(comparison, format, stdout)
    return max(status, Exit.GATE_FAILED if comparison.verdict == "regression" else Exit.OK)
