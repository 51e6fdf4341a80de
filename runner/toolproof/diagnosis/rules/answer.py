"""SEQUENCE / answer: the state is right and the answer is wrong."""

from toolproof.diagnosis.case import Case
from toolproof.diagnosis.findings import finding
from toolproof.diagnosis.rules.incomplete import ending
from toolproof.diagnosis.values import clipped
from toolproof.records.result import Finding
from toolproof.text import quoted


def find(case: Case) -> Finding | None:
    """Asked once no call is to blame. An agent that was cut off never got to answer."""
    if case.effects.unmet or not case.effects.wrong_answers:
        return None
    verdict = case.effects.wrong_answers[0]
    expected, actual = clipped(verdict.expected), clipped(verdict.actual)
    if case.result.stop == "finished":
        found = finding(
            "answer", f"No call is to blame, but the answer was {quoted(actual)} where {quoted(expected)} was needed."
        )
    else:
        found = finding("incomplete", f"The answer {quoted(expected)} was never given; {ending(case)}.")
    return found.model_copy(update={"step": case.plan.answer_name, "expected": expected, "actual": actual})
