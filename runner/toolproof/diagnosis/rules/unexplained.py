"""SEQUENCE / unexplained: no other rule applies."""

from toolproof.diagnosis.case import Case
from toolproof.diagnosis.findings import Mistake, failed_check


def find(case: Case) -> Mistake:
    """Says what failed, since it can't say why. Being cut off is a reason in itself."""
    failed = next((verdict for verdict in case.result.checks if verdict.passed is False), None)
    fact = failed_check(failed) if failed else ""
    if case.result.stop != "finished":
        return Mistake("incomplete", f"No call can be named, but {case.ending}.", weak=True, fact=fact)
    return Mistake("unexplained", "No call can be named.", weak=True, fact=fact)
