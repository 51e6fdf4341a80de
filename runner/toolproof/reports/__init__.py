"""Renders a stored run in each output format."""

from typing import Literal, TextIO

from toolproof.records.folder import StoredRun
from toolproof.stats import Analysis, analyse
from toolproof.stats.gates import GateResult, judge_run

Format = Literal["terminal", "json", "junit", "markdown", "html"]


def render(run: StoredRun, format: Format, file: TextIO) -> GateResult:
    """Writes the report, and returns how the run stands against the gates in its manifest."""
    analysis = analyse(run.manifest, run.results)
    gate = judge_run(run.manifest, analysis)
    _write(run, analysis, gate, format, file)
    return gate


def _write(run: StoredRun, analysis: Analysis, gate: GateResult, format: Format, file: TextIO) -> None:
    if format == "json":
        from toolproof.reports.json_report import render_json

        file.write(render_json(run, analysis, gate))
    elif format == "junit":
        from toolproof.reports.junit import render_junit

        file.write(render_junit(run, analysis, gate))
    elif format == "html":
        from toolproof.reports.html import render_html

        file.write(render_html(run))
    else:
        from toolproof.reports.page import write_page
        from toolproof.reports.run_page import run_page

        write_page(run_page(run, analysis, gate), format, file)
