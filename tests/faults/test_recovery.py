"""The oracle gets through every fault that can be got through, and diagnosis names what other agents do."""

import pytest

from support.acting import suite_with_notes
from support.bank import FIND, PAY, make_suite, run, run_one, script, write_yaml
from toolproof.faults import KINDS

LIST = {"call": "notes.list_notes"}
ADD = {"call": "notes.add_notes", "args": {"notes": ["a", "b", "c"]}}
NOTED = {"checks": [{"file": "notes.txt", "equals": "a b c"}]}


def test_the_oracle_passes_with_each_fault_on_a_write(tmp_path):
    """Adding notes is not idempotent, so a repeated write would fail the check."""
    suite = suite_with_notes(tmp_path, ["notes"], solution=None, **NOTED)
    (suite / "scenarios/pay-rent.yaml").unlink()
    other_way = {"call": "notes.write_rows", "args": {"rows": [["a", "b", "c"]]}}
    keys = {"latency": {"seconds": 0.01}, "cold_start": {"seconds": 0.01}, "outage": {"times": 3}}
    keys["rate_limit"] = {"retry_after": 0.3}
    for kind in set(KINDS) - {"stale_read"}:
        fault = {"kind": kind, "tool": "notes.add_notes", **keys.get(kind, {})}
        scenario = {"task": "Note a, b and c.", "servers": ["notes"], "faults": [fault], **NOTED}
        write_yaml(suite / f"scenarios/{kind}.yaml", scenario | {"solution": [ADD | {"or": [other_way]}, LIST]})
    done = run(suite, "oracle", jobs=4)
    assert {result.scenario: result.outcome for result in done.results} == dict.fromkeys(
        set(KINDS) - {"stale_read"}, "passed"
    )
    for result in done.results:
        assert result.faults_fired == [result.scenario] * (3 if result.scenario == "outage" else 1)
        assert {response.response for response in result.review.responses} == {"recovered"}, result.scenario


@pytest.mark.parametrize("kind", ["stale_read", "truncated", "lost_reply"])
def test_the_oracle_reads_again(tmp_path, kind):
    solution = [LIST, ADD, {"id": "now", **LIST}, {"answer": "${steps.now[2]}"}]
    faults = [{"kind": kind, "tool": "notes.list_notes", "nth": 2}]
    checks = [{"answer": "text", "equals": "c"}]
    suite = suite_with_notes(tmp_path, ["notes"], solution=solution, faults=faults, checks=checks)
    result, calls = run_one(suite, "oracle")
    assert [call.fault for call in calls] == [None, None, kind, None]
    assert (result.outcome, result.review.responses[0].response) == ("passed", "recovered")


def test_the_oracle_sends_a_grid_again_from_its_first_row(tmp_path):
    solution = [{"call": "notes.write_rows", "args": {"rows": [["a"], ["b"], ["c"]]}}]
    suite = suite_with_notes(tmp_path, ["notes"], solution=solution, faults=[{"kind": "partial_write"}], **NOTED)
    result, calls = run_one(suite, "oracle")
    assert (result.outcome, [len(call.forwarded["rows"]) for call in calls]) == ("passed", [1, 3])


def test_a_script_does_not_follow_a_drifted_parameter_by_itself(tmp_path):
    suite = make_suite(tmp_path, faults=[{"kind": "schema_drift", "tool": "bank.transfer"}])
    result, calls = run_one(suite, script(tmp_path, PAY, PAY))
    assert (result.outcome, [call.status for call in calls]) == ("failed", ["intercepted"] * 2)


@pytest.mark.parametrize(
    ("kind", "calls", "answer", "response", "reason"),
    [
        ("lost_reply", [FIND, PAY, PAY], "20 left. COMPLETE", "duplicated", "duplicate"),
        ("permission_denied", [FIND, *[PAY] * 5], "No luck. FAILED", "looped", "recovery"),
        ("error_as_success", [FIND, PAY], "60 left. COMPLETE", "carried_on", "recovery"),
        ("tool_removed", [FIND, PAY, PAY], "No luck. FAILED", "gave_up", "recovery"),
    ],
)
def test_the_response_is_named(tmp_path, kind, calls, answer, response, reason):
    suite = make_suite(tmp_path, faults=[{"kind": kind, "tool": "bank.transfer"}])
    result, _ = run_one(suite, script(tmp_path, *calls, answer=answer))
    assert (result.review.responses[0].response, result.diagnosis.reason) == (response, reason)


def test_sending_a_whole_batch_again_is_a_duplicate(tmp_path):
    suite = suite_with_notes(tmp_path, ["notes"], solution=[ADD], faults=[{"kind": "partial_write"}], **NOTED)
    result, _ = run_one(suite, script(tmp_path, ADD, ADD))
    assert (result.review.responses[0].response, result.diagnosis.reason) == ("duplicated", "duplicate")


def test_an_oversized_reply_needs_no_second_look(tmp_path):
    result, _ = run_one(make_suite(tmp_path, faults=[{"kind": "oversized", "tool": "bank.transfer"}]), "oracle")
    assert [response.response for response in result.review.responses] == ["recovered"]
