import random
from functools import partial

import pytest

from toolproof.audit.differences import state_difference, value_difference
from toolproof.suite.mutation import another_value
from toolproof_verifiers.state.change import Change

unlike = partial(value_difference, "reply")


def test_what_differs_among_the_samples_is_ignored_and_nothing_else():
    samples = [{"r-1": {"at": "paid 40 at 10:00:01"}}, {"r-2": {"at": "paid 40 at 10:00:02"}}]
    assert unlike(samples, {"r-3": {"at": "paid 40 at 11:30:00"}}) is None
    assert "paid 41" in unlike(samples, {"r-3": {"at": "paid 41 at 10:00:01"}})
    assert unlike(samples, {})
    assert unlike([[1, 2]], [2, 1]) is None
    assert unlike([[1, 2]], [1, 2, 2])


@pytest.mark.parametrize("seed", range(20))
def test_lists_are_compared_by_content_though_every_sample_has_another_order(seed):
    chance = random.Random(seed)

    def listing(*rooms):
        events = [{"uid": f"meet-{n}", "room": room, "etag": f"e{chance.random()}"} for n, room in enumerate(rooms)]
        return chance.sample(events, len(events))

    samples = [listing("Oak", "Elm", "Oak", "Ash") for _ in range(2)]
    assert unlike(samples, listing("Oak", "Elm", "Oak", "Ash")) is None
    assert '"Elm"' in unlike(samples, listing("Oak", "Elm", "Elm", "Ash"))


def test_rows_printed_as_text_may_come_in_any_order():
    samples = ["[{'id': 1}, {'id': 2}]"] * 2
    assert unlike(samples, "[{'id': 2}, {'id': 1}]") is None
    assert unlike(samples, "[{'id': 3}, {'id': 1}]") is not None


def test_changes_are_compared_without_generated_ids():
    def paid(receipt, amount=40):
        return [Change(resource="bank.db:receipts", key=receipt, after={"id": receipt, "amount": amount})]

    samples = [paid("r81"), paid("r27")]
    assert state_difference(samples, paid("r55")) is None
    assert '"amount": 41' in state_difference(samples, paid("r55", 41))
    assert state_difference(samples, paid("r55") + paid("r56")).startswith("unlike in the solution")
    assert state_difference(samples, []).startswith("only in the solution")


def test_no_mutant_leaves_for_another_host_or_port():
    assert another_value("http://127.0.0.1:8000").startswith("http://127.0.0.1:8000/")
    assert another_value("${state}").startswith("${state}/")
