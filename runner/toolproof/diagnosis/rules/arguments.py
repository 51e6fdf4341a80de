"""PARAM / invalid and wrong_value: the right tool, with arguments that were rejected or wrong."""

from toolproof.diagnosis.attempts import Attempt
from toolproof.diagnosis.case import Case, Match
from toolproof.diagnosis.findings import cite, contrast, finding
from toolproof.diagnosis.values import ArgumentMismatch
from toolproof.records.result import Finding
from toolproof.text import counted, quoted


def find(case: Case, match: Match) -> Finding | None:
    """Names the argument at fault, with both values."""
    attempt = match.right_tool
    if attempt is None:
        return None
    faults = case.faults_in(match.wanted, attempt) if attempt.call.status != "malformed" else []
    if not attempt.done and not attempt.hindered:
        return rejected(attempt, match, faults)
    return wrong_value(attempt, match, faults) if faults else None


def wrong_value(attempt: Attempt, match: Match, faults: list[ArgumentMismatch]) -> Finding:
    """The finding for a call that the server took, though it asked for something else."""
    more = f" (and {counted(len(faults) - 1, 'more difference')})" if len(faults) > 1 else ""
    idle = ", and changed nothing" if attempt.call.changed == [] and attempt.done and not attempt.is_read else ""
    evidence = f"{cite(attempt)} had {contrast(faults[0])}{more}{idle}."
    return finding("wrong_value", evidence, attempt, match, faults[0], weak=faults[0].doubtful)


def rejected(attempt: Attempt, match: Match | None, faults: list[ArgumentMismatch]) -> Finding:
    """The finding for a call that the server wouldn't take. What validation objected to comes first."""
    if attempt.call.status == "malformed":
        evidence = f"{cite(attempt)} had arguments that are no JSON object: {quoted(str(attempt.call.arguments))}."
        return finding("invalid", evidence, attempt, match)
    fields = [problem.field for problem in attempt.call.problems if problem.kind != "output" and problem.field]
    fault = next((fault for fault in faults if fault.field in fields), faults[0] if faults else None)
    detail = f"had {contrast(fault)}, and " if fault else ""
    if fault is None and fields:
        fault = ArgumentMismatch((fields[0],), match and match.wanted.args.get(fields[0]), attempt.args.get(fields[0]))
        detail = (
            f"had {fields[0]} = {quoted(fault.actual)}, and "
            if fault.actual is not None
            else f"had no {fields[0]}, and "
        )
    return finding("invalid", f"{cite(attempt)} {detail}was rejected: {quoted(attempt.reply)}.", attempt, match, fault)
