"""A run as JUnit XML: a test suite for each agent and condition, a test case for each trial."""

from collections.abc import Mapping, Sequence
from xml.etree.ElementTree import Element, SubElement

from toolproof.records.folder import StoredRun
from toolproof.records.result import TrialKey, TrialResult
from toolproof.reports.changes import compared
from toolproof.reports.junit_cases import xml_document
from toolproof.reports.problems import advice
from toolproof.reports.words import show_command
from toolproof.stats import Analysis
from toolproof.stats.gates import GateResult
from toolproof.stats.trials import grouped
from toolproof.text import printable, shorten
from toolproof_verifiers.model import Verdict


def render_junit(run: StoredRun, analysis: Analysis, gate: GateResult) -> str:
    """Returns the run as a JUnit XML document.

    A trial that never finished is a skipped case, so that an incomplete run can't look whole.
    """
    manifest, finished = run.manifest, {result.id: result for result in run.results}
    root = Element("testsuites", _counts(manifest.planned, finished), name=printable(manifest.suite))
    del root.attrib["skipped"]  # Jenkins' schema allows it on each suite only.
    facts = [("suite_version", manifest.suite_version), ("gate", "; ".join([gate.status, *gate.reasons]))]
    facts += [(f"warning.{warning.kind}", warning.message) for warning in analysis.warnings]
    for (agent, condition), keys in grouped(manifest.planned, lambda key: (key.agent, key.condition)).items():
        mark = " (simulation)" if agent in manifest.agents and manifest.agents[agent].simulated else ""
        name = printable(f"{manifest.suite}: {agent}{mark}, {condition}")
        suite = SubElement(root, "testsuite", _counts(keys, finished), name=name)
        properties = SubElement(suite, "properties")
        for fact, value in facts:
            if value:
                SubElement(properties, "property", name=fact, value=printable(value))
        for key in sorted(keys, key=lambda key: (key.scenario, key.trial)):
            case = SubElement(suite, "testcase", classname=name, name=printable(f"{key.scenario} [{key.trial}]"))
            _describe(case, finished.get(key.id), run)
    return xml_document(root)


def _counts(keys: Sequence[TrialKey], finished: Mapping[str, TrialResult]) -> dict[str, str]:
    results = [finished[key.id] for key in keys if key.id in finished]
    return {
        "tests": str(len(keys)),
        "failures": str(sum(result.outcome == "failed" for result in results)),
        "errors": str(sum(result.outcome == "error" for result in results)),
        "skipped": str(len(keys) - len(results)),
        "time": f"{sum(result.seconds or 0 for result in results):.3f}",
    }


def _describe(case: Element, result: TrialResult | None, run: StoredRun) -> None:
    if result is None:
        SubElement(case, "skipped", message="the trial did not finish")
        return
    if result.seconds is not None:
        case.set("time", f"{result.seconds:.3f}")
    if result.outcome == "passed":
        return
    kind, message = str(result.outcome), f"outcome: {result.outcome}"
    if result.error:
        kind, message = result.error.source, result.error.message
    elif result.diagnosis:
        kind, message = f"{result.diagnosis.tag}/{result.diagnosis.reason}", result.diagnosis.evidence
        message += " (weak evidence)" * result.diagnosis.weak
    lines = advice(result.diagnosis) if result.diagnosis else []
    lines += [_failed_check(verdict) for verdict in run.whole(result).checks if not verdict.passed]
    element = "failure" if result.outcome == "failed" else "error"
    problem = SubElement(case, element, type=printable(kind), message=printable(message))
    problem.text = printable("\n".join([message, *lines, show_command(run, result.id)]))


def _failed_check(verdict: Verdict) -> str:
    values = compared(verdict, 120)
    both = f" expected {shorten(values[0])}, actual {shorten(values[1])}." if values else ""
    return f"{verdict.check}:{both} {verdict.reason}"
