"""Drafts the check on the answer."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from toolproof.audit.asked.candidates import candidates_in
from toolproof.audit.asked.questions import questions_in
from toolproof.audit.asked.values import AnswerReader, Asked, AskedValue
from toolproof.audit.state_sample import sampled_values
from toolproof.records.claim import read_claim
from toolproof.running.scratch import ScratchTrial
from toolproof.text import quoted
from toolproof_verifiers import Check, Trajectory, judge

_YES_OR_NO = {"yes": r"\byes\b", "no": r"\b(?:no|not)\b|n't"}
_NUMERIC_DATE = re.compile(r"\b(?P<one>\d\d?)[./-](?P<other>\d\d?)[./-](?P<year>\d{4})\b")
_BETWEEN_ITEMS = re.compile(r"[;\n]|,? and |, (?!\d{4}\b)|(?<=\d{3}), ")
"""A comma parts `1042, 1043`, and not `April 1, 2026`."""
_LONGEST_PHRASE = 5
"""Words. A longer expected answer is a sentence, from which the values are picked."""


@dataclass(frozen=True)
class AnswerDraft:
    """The check, if there is one, and the solution's answer."""

    check: dict[str, Any] | None
    answer: str
    doubts: list[str]
    notes: Sequence[str] = ()


def draft_answer(trial: ScratchTrial, others: Sequence[str], expected: str | None, *, wrote: bool) -> AnswerDraft:
    """Returns a check on the values that the task asks for: those of the expected answer, or else of the run's own."""
    task, said = trial.result.task, read_claim(trial.result.answer).text
    if expected and wrote and not questions_in(task, changes_state=True) and not _is_a_value(expected, task):
        note = f"the task asks nothing, so {quoted(expected, 80)} is not demanded of the answer. See that the checks do"
        return AnswerDraft(None, "", [], [f"{note} what it says"])
    expected = expected and _with_plain_dates(expected, said)
    results, stored = [call.real.value for call in trial.calls if call.real], sampled_values(trial.state)
    questions = questions_in(task, changes_state=wrote and expected is None)
    reader = AnswerReader(task, expected or said, results, () if expected else others, stored)
    asked = _as_given(expected, reader, reader.asked(questions)) if expected else reader.asked(questions)
    check: dict[str, Any] = {"answer": "text"}
    answer = "; ".join(value.text for value in asked.values)
    if (
        word := re.match(r"\W*(yes|no)\b(?! \w)", expected or said, re.I)
        if any(q.kind == "yes or no" for q in questions)
        else None
    ):
        check["matches"], answer = _YES_OR_NO[word[1].lower()], f"{word[1]}. {answer}".strip()
    if any(value.spellings[1:] for value in asked.values):
        check["facts"] = [{"any": v.spellings} if v.spellings[1:] else v.spellings[0] for v in asked.values]
    elif asked.values:
        check["contains"] = [value.spellings[0] for value in asked.values]
    check |= {"lacks": asked.rivals} if asked.rivals else {}
    if len(check) == 1:
        return AnswerDraft(None, "", asked.doubts)
    if expected and not judge(Check.model_validate(check), None, None, Trajectory(said, task=task)).passed:
        asked.doubts.append(f"the run answered {quoted(said, 120)}, and {quoted(expected, 80)} was expected")
    return AnswerDraft(check, answer, asked.doubts)


def _with_plain_dates(expected: str, said: str) -> str:
    """Rewrites a date such as 01/04/2026 as 2026-04-01, if the run's answer shows which is the day."""
    stated = {(each.value.month, each.value.day) for each in candidates_in(said, ()) if each.kind == "date"}

    def plain(found: re.Match[str]) -> str:
        one, other = int(found["one"]), int(found["other"])
        readings = [f"{found['year']}-{month:02}-{day:02}" for month, day in stated & {(one, other), (other, one)}]
        return readings[0] if len(readings) == 1 else found[0]

    return _NUMERIC_DATE.sub(plain, expected)


def _is_a_value(expected: str, task: str) -> bool:
    """Whether an expected answer is a number or an id, such as `T-7`, and no outcome, such as `ticket 7 is closed`."""
    return len(expected.split()) < 3 and any(word not in task for word in re.findall(r"\w*\d\w*", expected))


def _as_given(expected: str, reader: AnswerReader, picked: Asked) -> Asked:
    """Returns every item of a short expected answer, such as `Ada, Lin` or `42.50 euros`."""
    items = [item.strip(" .") for item in _BETWEEN_ITEMS.split(expected) if item.strip(" .")]
    if any(len(item.split()) > _LONGEST_PHRASE for item in items) or expected.strip(" .").lower() in _YES_OR_NO:
        return picked
    found = [*picked.values, *reader.everything()]
    values = []
    for item in items:
        within = [
            v
            for v in found
            if v.text == item or (v.text in item and len(item) < len(v.text) + 12 and re.search(r"\d", v.text))
        ]
        values.append(within[0] if len({value.text for value in within}) == 1 else AskedValue(item, [item]))
    return Asked(values, picked.rivals)
