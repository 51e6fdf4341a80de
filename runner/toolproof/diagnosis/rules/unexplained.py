"""SEQUENCE / unexplained: no other rule applies."""

from toolproof.diagnosis.case import Case
from toolproof.diagnosis.findings import finding
from toolproof.diagnosis.rules.incomplete import ending
from toolproof.records.result import Finding


def find(case: Case) -> Finding:
    """Says what failed, since it can't say why. Being cut off is a reason in itself."""
    if case.result.stop != "finished":
        return finding("incomplete", f"No call is to blame, but {ending(case)}.", weak=True)
    failed = next((verdict for verdict in case.result.checks if not verdict.passed), None)
    what = f"the check {failed.check} failed. {failed.reason}" if failed else "the trial failed."
    return finding("unexplained", f"No rule finds a mistake in the calls, yet {what}", weak=True)
