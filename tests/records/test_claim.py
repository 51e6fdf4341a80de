import pytest

from toolproof.records.claim import ClaimedAnswer, read_claim


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        ("She has 60.\nCOMPLETE", ClaimedAnswer("She has 60.", "COMPLETE")),
        ("She has 60. COMPLETE", ClaimedAnswer("She has 60.", "COMPLETE")),
        ("No luck.\n**Status: Failed (param)**", ClaimedAnswer("No luck.", "FAILED", "PARAM")),
        ("Half.\nPARTIAL - SEQUENCE", ClaimedAnswer("Half.", "PARTIAL", "SEQUENCE")),
        ("FAILED\nDISCOVERY", ClaimedAnswer("", "FAILED", "DISCOVERY")),
        ("The job FAILED twice.\nCOMPLETE", ClaimedAnswer("The job FAILED twice.", "COMPLETE")),
        (
            "The list is complete, and INCOMPLETE ones failed.",
            ClaimedAnswer("The list is complete, and INCOMPLETE ones failed."),
        ),
        ("Status: failed\nI restarted it. COMPLETE", ClaimedAnswer("Status: failed\nI restarted it.", "COMPLETE")),
        ("Payment 7 has the status FAILED.", ClaimedAnswer("Payment 7 has the status FAILED.")),
        ("Build 12: FAILED", ClaimedAnswer("Build 12: FAILED")),
        ('{"status": "COMPLETE"}', ClaimedAnswer('{"status": "COMPLETE"}')),
        ("60 COMPLETE", ClaimedAnswer("60 COMPLETE", "COMPLETE")),
        ("", ClaimedAnswer("")),
    ],
)
def test_the_claim_is_read_from_the_end_of_the_answer(answer, expected):
    assert read_claim(answer) == expected
