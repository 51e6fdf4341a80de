import pytest
from pydantic import ValidationError

from toolproof_verifiers import CallSummary, Check, Trajectory, judge


def write(tool="crm.close", **arguments):
    return CallSummary(tool, True, True, arguments)


def reason(rules, *calls):
    return judge(Check(calls=rules), None, None, Trajectory("", calls)).reason


CLOSE_7 = {"call": "crm.close", "args": {"id": 7}}
READ = CallSummary("crm.get", True, False, {"id": 7})
REJECTED = CallSummary("crm.close", False, False, {"id": 7})
TAG = {"call": "crm.close", "args": {"ids": [1, 2, 3]}}
NOTE = {"call": "crm.*", "args": {"body": {"id": 7}}, "where": {"body.text": {"contains": "refund"}}}


@pytest.mark.parametrize(
    ("expected", "calls", "said"),
    [
        ([CLOSE_7], [READ, REJECTED, write(id=7.0, note="any")], ""),
        ([{"call": "crm.close"}, CLOSE_7], [write(id=7), write(id=8)], ""),
        ([CLOSE_7], [write(id=8)], "call 1 to crm.close: id is 8, not 7"),
        ([CLOSE_7], [REJECTED], 'no successful call to crm.close with {"id": 7}'),
        ([CLOSE_7], [write(id=7), write(id=7)], 'call 2 was a write that is not expected: crm.close {"id": 7}'),
        ([], [READ], ""),
        ([CLOSE_7 | {"or": [{"call": "crm.solve"}]}], [write("crm.solve")], ""),
        ([{"call": "crm.solve", "or": [CLOSE_7]}], [write(id=8)], "call 1 to crm.close: id is 8"),
        ([], [write()], "call 1 was a write that is not expected: crm.close {}"),
        ([TAG], [write(ids=[1]), write(ids=[2, 3])], ""),
        (
            [TAG],
            [write(ids=[1, 2, 3]), write(ids=[3])],
            'call 2 was a write that is not expected: crm.close {"ids": [3]}',
        ),
        ([CLOSE_7], [write(id=7, to=[1]), write(id=7, to=[2])], "call 2 was a write that is not expected"),
        ([NOTE], [write(body={"id": 7, "text": "The refund is on its way"})], ""),
        (
            [NOTE],
            [write(body={"id": 7, "text": "No"})],
            'call 1 to crm.close: in body.text, "refund" not found in "No"',
        ),
    ],
)
def test_writes_are_just_these_in_any_order(expected, calls, said):
    found = reason({"writes": expected}, *calls)
    assert found.startswith(said) and bool(found) == bool(said)


def test_made_needs_a_successful_call_for_each_entry_and_allows_more():
    get = {"call": "crm.get"}
    assert reason({"made": [get]}, READ, READ, write()) == ""
    assert reason({"made": [get, get]}, READ) == "no successful call to crm.get"
    assert reason({"made": [CLOSE_7]}, REJECTED)


@pytest.mark.parametrize("where", [{}, {"has": 1}, {"matches": ".*"}, {"count": "2"}, {"contains": ""}])
def test_a_comparison_that_cannot_fail_is_refused(where):
    with pytest.raises(ValidationError):
        Check(calls={"writes": [{"call": "crm.close", "where": {"note": where}}]})
