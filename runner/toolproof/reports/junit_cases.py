"""JUnit XML for the commands that judge tools or recordings, where a run's report judges trials."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from toolproof.stats.trials import grouped
from toolproof.text import printable


@dataclass(frozen=True)
class Case:
    """One test case."""

    group: str
    name: str
    outcome: Literal["passed", "failure", "error", "skipped"] = "passed"
    kind: str = ""
    message: str = ""
    details: Sequence[str] = ()


def render_cases(command: str, cases: Sequence[Case]) -> str:
    """Returns a JUnit document with a test suite for each group."""

    def counts(members: Sequence[Case]) -> dict[str, str]:
        outcomes = [case.outcome for case in members]
        failures, errors = outcomes.count("failure"), outcomes.count("error")
        return {"tests": str(len(outcomes)), "failures": str(failures), "errors": str(errors)}

    root = Element("testsuites", counts(cases), name=f"toolproof {command}")
    for group, members in grouped(cases, lambda case: case.group).items():
        name, skipped = printable(f"{command}: {group}"), sum(case.outcome == "skipped" for case in members)
        suite = SubElement(root, "testsuite", counts(members), name=name, skipped=str(skipped))
        for case in members:
            element = SubElement(suite, "testcase", classname=name, name=printable(case.name))
            details = printable("\n".join(case.details))
            if case.outcome == "skipped":
                SubElement(element, "skipped", message=printable(case.message))
            elif case.outcome != "passed":
                SubElement(element, case.outcome, type=case.kind, message=printable(case.message)).text = details
            elif details:
                SubElement(element, "system-out").text = details
    return xml_document(root)


def xml_document(root: Element) -> str:
    """Returns the indented document, in ASCII so that no reader has to guess its encoding."""
    indent(root)
    return '<?xml version="1.0" encoding="UTF-8"?>\n' + str(tostring(root, encoding="us-ascii"), "ascii") + "\n"
