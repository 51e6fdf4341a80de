"""The check on an answer holds the value that the task asks for, and nothing else of that one answer."""

from types import SimpleNamespace

import pytest

from toolproof.authoring.drafting.answer import draft_answer
from toolproof_verifiers import Check, Trajectory, judge

ORDERS = [
    {"id": 1041, "customer": "Mira Halloran", "email": "mira@example.com", "total": 24.0, "placed": "2026-03-02"},
    {"id": 1042, "customer": "Tomas Reyes", "email": "tomas@example.com", "total": 1061.5, "placed": "2026-04-01"},
    {"id": 1043, "customer": "Wen Achebe", "email": "wen@example.com", "total": 18.0, "placed": "2026-04-09"},
]
# The task, the run's answer, the expected one, another right answer, and a wrong one.
CASES = [
    ("Tell me Wen's order number.", "Wen Achebe has order number 1043, for 18 euros.", None, "#1043", "1042"),
    ("What is the number of orders?", "There are 3 orders, from 1041 to 1043.", None, "Three.", "2 orders"),
    ("When did Tomas order?", "On 1 April 2026.", "01/04/2026", "2026-04-01", "2026-01-04"),
    ("When did Tomas order?", "On 2026-04-01.", "4/1/2026", "April 1st", "April 19"),
    ("What is Tomas's total?", "Order 1042 comes to $1,061.50.", "1061,50", "1061.5", "1061"),
    ("Who placed the largest order?", "Tomas Reyes, with order 1042 (1061.50).", None, "Tomas Reyes", "Wen Achebe"),
    ("What is Wen's email?", "Wen Achebe's address is wen@example.com.", None, "wen@example.com", "Wen Achebe"),
    ("Which orders are from April?", "Orders 1042 and 1043.", None, "1043, 1042", "1042"),
    ("Which orders are from April?", "Orders 1042 and 1043.", "1042, 1043", "#1043 and #1042", "1041, 1042, 1043"),
    (
        "Who ordered in April?",
        "Tomas Reyes and Wen Achebe.",
        "Wen Achebe; Tomas Reyes",
        "Wen Achebe, Tomas Reyes",
        "Mira Halloran, Tomas Reyes, Wen Achebe",
    ),
]


@pytest.mark.parametrize(("task", "said", "expected", "right", "wrong"), CASES)
def test_another_right_answer_passes_and_a_wrong_one_fails(tmp_path, task, said, expected, right, wrong):
    calls = [SimpleNamespace(real=SimpleNamespace(value=ORDERS))]
    trial = SimpleNamespace(result=SimpleNamespace(task=task, answer=said), calls=calls, state=tmp_path)
    draft = draft_answer(trial, [], expected, wrote=False)
    assert draft.doubts == []
    check = Check.model_validate(draft.check)
    assert [judge(check, None, None, Trajectory(each, task=task)).passed for each in (right, wrong)] == [True, False]
