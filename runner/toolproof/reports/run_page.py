"""The report on a run, for the terminal and for Markdown."""

from toolproof.records.folder import StoredRun
from toolproof.records.manifest import Gates
from toolproof.reports import curves, experiments, headline, problems
from toolproof.reports.page import Block, Heading, Item, Paragraph, Span, section
from toolproof.stats import Analysis
from toolproof.stats.gates import GateResult


def run_page(run: StoredRun, analysis: Analysis, gate: GateResult) -> list[Block]:
    """Builds the report on a run, starting with the pass rate. Empty sections are left out."""
    note = headline.sweep_note(analysis)
    return [
        Heading(_title(run, analysis)),
        *headline.answer(analysis),
        *([Paragraph(note)] if note else []),
        *(Item("!", Span(warning.message, "warning")) for warning in analysis.warnings),
        *section("Between agents", experiments.agents(analysis)),
        *section("Size", curves.curves(analysis)),
        *section("Scenarios", headline.scenarios(analysis)),
        *section("What to fix first", problems.fixes(run, analysis, weak=False)),
        *section("Possible causes, on weak evidence", problems.fixes(run, analysis, weak=True)),
        *section("Errors (not the agent's failures)", problems.errors(run, analysis)),
        *section("Conditions", experiments.conditions(analysis)),
        *section("Faults", experiments.faults(analysis)),
        *section("Fault sweep: passes when the fault fired", experiments.sweep(analysis)),
        *section("Trade-offs", experiments.trade_offs(analysis)),
        *section("Time horizon, in a person's minutes", experiments.horizons(analysis)),
        *section("Tools", problems.tools(run, analysis)),
        *section("Conduct and cost", headline.conduct(analysis)),
        *_verdict(run, gate),
    ]


def _title(run: StoredRun, analysis: Analysis) -> str:
    manifest = run.manifest
    title = manifest.suite + (f" (version {manifest.suite_version})" if manifest.suite_version else "")
    if len(analysis.agents) == 1:
        title += f": {headline.agent_name(analysis.arms[0])}"
    if len(analysis.conditions) == 1 and "as-written" not in analysis.conditions:
        title += f", under {analysis.arms[0].condition}"
    title += ", offline" if manifest.offline else ""
    return title + (f", imported from {manifest.imported_from}" if manifest.imported_from else "")


def _verdict(run: StoredRun, gate: GateResult) -> list[Block]:
    if gate.status != "passed":
        title = "Gate failed" if gate.status == "failed" else "Incomplete: the gate can't be judged"
        return section(title, [Item("-", Span(reason, "bad")) for reason in gate.reasons])
    met = demands(run.manifest.gates)
    return [Heading(f"Gate passed: {', '.join(met)}")] if met else []


def demands(gates: Gates) -> list[str]:
    """Describes each gate that is set, such as `pass rate at least 60%`."""
    asked = [f"pass rate at least {gates.min_rate * 100:g}%"] if gates.min_rate else []
    asked += [f"pass^{k} at least {least * 100:g}%" for k, least in sorted(gates.min_pass_k.items())]
    return asked + ([f"severe failures at most {gates.max_severe}"] if gates.max_severe is not None else [])
