"""A probe's report as a page, as test cases and as script files."""

import json
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from toolproof.gateway.catalog import portable_name
from toolproof.lint.model import some
from toolproof.probe.report import ProbedServer, ProbeFinding, ProbeReport
from toolproof.reports.junit_cases import Case
from toolproof.reports.page import Block, Heading, Item, Paragraph, Span, Words, section, table
from toolproof.stats.trials import grouped
from toolproof.text import counted, quoted

SHOWN = 4
"""Findings of one rule on one server. The others are only named."""


def probe_page(report: ProbeReport) -> list[Block]:
    """Returns the findings by rule, worst first, then what was not reached and what was learned."""
    blocks: list[Block] = [Heading("toolproof probe")]
    for rule, findings in grouped(report.findings, lambda finding: finding.rule).items():
        items = [item for each in grouped(findings, lambda finding: finding.server).values() for item in _items(each)]
        title = f"{findings[0].severity}: {rule} ({len(findings):,})"
        blocks += section(title, [*items, Paragraph(f"Fix: {findings[0].fix}")])
    blocks += section("Not reached", [item for server in report.servers for item in _gaps(server)])
    blocks += section(
        "To check, and paste into toolproof.yaml", [item for each in report.servers for item in _lines(each)]
    )
    rows = [
        [
            each.name,
            *(f"{len(tools):,}" for tools in (each.succeeded, each.never_succeeded, each.left_out)),
            f"{each.calls:,}",
            f"{each.seconds:.0f}",
        ]
        for each in report.servers
    ]
    summary = report.summary
    ignored = f", {summary.ignored:,} ignored" if summary.ignored else ""
    totals = f"{counted(summary.errors, 'error')}, {counted(summary.advice, 'piece')} of advice{ignored}."
    hint = "--scripts FOLDER saves each finding's calls, and --play FILE makes them again. --ignore RULE silences some."
    headers = ["server", ">tools that worked", ">never worked", ">left out", ">calls", ">seconds"]
    closing = [Paragraph(f"{totals} The seed was {report.seed}."), *([Paragraph(hint)] if report.findings else [])]
    return blocks + section("Summary", [*table(headers, rows), *closing])


def _items(findings: Sequence[ProbeFinding]) -> Iterator[Item]:
    for finding in findings[:SHOWN]:
        title: Words = [Span(f"{finding.server}.{finding.tool}", "strong"), f": {finding.message}"]
        calls = [f"{call['call']} {quoted(call['args'], 300)}" for call in finding.calls]
        unconfirmed = [] if finding.confirmed else ["Seen once, and not confirmed by a second run."]
        yield Item("-", title, [*unconfirmed, *(Span(f"{at}. {call}", "faint") for at, call in enumerate(calls, 1))])
    if rest := findings[SHOWN:]:
        yield Item("-", f"{len(rest):,} more on {rest[0].server}: {some((each.tool for each in rest), 8)}")


def _gaps(server: ProbedServer) -> Iterator[Item]:
    name = Span(server.name, "strong")
    if server.error:
        yield Item("-", [name, f" could not be probed to the end: {server.error}"])
    yield from (Item("-", [name, f": {note}"]) for note in server.notes)
    for why, tools in grouped(server.left_out, server.left_out.__getitem__).items():
        yield Item("-", [name, f": left out {some(tools, 20)}: {why}."])
    if failed := server.never_succeeded:
        replies = [Span(f"{tool}: {reply}", "faint") for tool, reply in list(failed.items())[:SHOWN]]
        yield Item("-", [name, f": no call succeeded for {some(failed, 30)}. Sample data may help."], replies)


def _lines(server: ProbedServer) -> Iterator[Item]:
    for key, values in (("read_only", server.read_only), ("error_patterns", server.error_patterns)):
        if values:
            yield Item("-", f"Under {server.name}:", command=f"{key}: {_as_yaml(values)}")


def probe_cases(report: ProbeReport, *, strict: bool) -> list[Case]:
    """Returns a case for each tool. One that never had a successful call is skipped, not passed."""
    found = grouped(report.findings, lambda finding: (finding.server, finding.tool))
    cases = []
    for server in report.servers:
        cases += [Case(server.name, "(server)", "error", "server", server.error)] if server.error else []
        skipped = server.left_out | {tool: f"no call succeeded: {why}" for tool, why in server.never_succeeded.items()}
        for tool in (*server.succeeded, *skipped):
            findings = found.get((server.name, tool), [])
            lines = [f"{each.rule}: {each.message}\nFix: {each.fix}\n{script_text(each)}" for each in findings]
            if findings and (strict or findings[0].severity == "error"):
                cases.append(Case(server.name, tool, "failure", findings[0].rule, findings[0].message, lines))
            elif tool in skipped:
                cases.append(Case(server.name, tool, "skipped", message=skipped[tool]))
            else:
                cases.append(Case(server.name, tool, details=lines))
    return cases


def script_text(finding: ProbeFinding) -> str:
    """Returns a finding's calls as the YAML that `--agent script:FILE` reads."""
    return "calls:\n" + "".join(f"  - {_as_yaml(call)}\n" for call in finding.calls)


def _as_yaml(value: Any) -> str:
    """Returns JSON that YAML reads back the same. YAML refuses some characters, and takes others for line ends."""
    text = json.dumps(value, ensure_ascii=False)
    return re.sub("[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]", lambda found: f"\\u{ord(found[0]):04x}", text)


def script_files(report: ProbeReport) -> dict[str, str]:
    """Returns each finding's script by its file name."""
    files, seen = {}, Counter[str]()
    for finding in report.findings:
        stem = ".".join(portable_name(part)[:64] for part in (finding.server, finding.tool, finding.rule))
        seen[stem] += 1
        files[f"{stem}{f'-{seen[stem]}' if seen[stem] > 1 else ''}.yaml"] = script_text(finding)
    return files
