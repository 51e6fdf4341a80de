import pytest
from hypothesis import given
from hypothesis import strategies as st

from toolproof.errors import InputError
from toolproof.suite.clients.placeholders import literal
from toolproof.suite.variables import UnboundStep, expand

ENV = {"A": "a", "EMPTY": ""}.get
STEPS = {"rows": [{"id": 7, "tags": ["x"]}], "look-up": {"ok": False}}


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ("${A}/${A}", "a/a"),
        ("${B:-b}", "b"),
        ("${EMPTY:-b}", "b"),
        ("${EMPTY}", ""),
        ("${B:-${A}/x}", "a/x"),
        ("$5 and $${A}", "$5 and ${A}"),
        ("${steps.rows[0].id}", 7),
        ("id ${steps.rows[0].id}", "id 7"),
        ("${steps.rows[0].{n: id}}", {"n": 7}),
        ("${steps.rows | length(@)}", 1),
        ("${steps.look-up.ok}", False),
        ({"a": ["${steps.rows[0].tags}", 1]}, {"a": [["x"], 1]}),
    ],
)
def test_expansion(written, expected):
    assert expand(written, ENV, STEPS) == expected


def test_what_leads_nowhere_is_named():
    with pytest.raises(InputError, match="the variable B is not set"):
        expand("${B}", ENV)
    with pytest.raises(UnboundStep, match=r"steps\.rows\[3\]"):
        expand("${steps.rows[3]}", ENV, STEPS)


TRICKY = st.text("${}:-aA ", max_size=12)


@given(TRICKY)
def test_a_value_is_never_expanded_again(value):
    assert expand("<${V}>", {"V": value}.get) == f"<{value}>"


@given(TRICKY)
def test_any_text_can_be_written_literally(text):
    assert expand(literal(text), ENV) == text
