import pytest

from toolproof.records.claim import Statement, read_claim


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        ("She has 60.\nCOMPLETE", Statement("She has 60.", "COMPLETE")),
        ("She has 60. COMPLETE", Statement("She has 60.", "COMPLETE")),
        ("No luck.\n**Status: Failed (param)**", Statement("No luck.", "FAILED", "PARAM")),
        ("Half.\nPARTIAL - SEQUENCE", Statement("Half.", "PARTIAL", "SEQUENCE")),
        ("FAILED\nDISCOVERY", Statement("", "FAILED", "DISCOVERY")),
        ("The job FAILED twice.\nCOMPLETE", Statement("The job FAILED twice.", "COMPLETE")),
        (
            "The list is complete, and INCOMPLETE ones failed.",
            Statement("The list is complete, and INCOMPLETE ones failed."),
        ),
        ("Status: failed\nI restarted it. COMPLETE", Statement("Status: failed\nI restarted it.", "COMPLETE")),
        ("Payment 7 has the status FAILED.", Statement("Payment 7 has the status FAILED.")),
        ("Build 12: FAILED", Statement("Build 12: FAILED")),
        ('{"status": "COMPLETE"}', Statement('{"status": "COMPLETE"}')),
        ("60 COMPLETE", Statement("60 COMPLETE", "COMPLETE")),
        ("", Statement("")),
    ],
)
def test_the_claim_is_read_from_the_end_of_the_answer(answer, expected):
    assert read_claim(answer) == expected
