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
        ("", Statement("")),
    ],
)
def test_the_claim_is_read_from_the_end_of_the_answer(answer, expected):
    assert read_claim(answer) == expected
