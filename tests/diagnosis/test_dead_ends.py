"""The agent gives up after one call."""

import pytest

from support.planted import answer, blame, blocked, call, find, judged, lost_payment, state
from toolproof.records.trace import Tool

PRICE = [{"id": "price", "call": "db.write_query", "args": {"query": "UPDATE items SET price = 18 WHERE sku = 'J1'"}}]
SAVE = {"id": "save", "call": "db.write_row", "args": {"time": "10:30"}, "after": ["look"]}
CONVERT = [{"id": "look", "call": "clock.convert", "args": {"zone": "Asia/Tokyo"}}, SAVE]


def blamed(calls, route, task):
    found = judged(calls, route, task=task, tools=[Tool(server="clock", name="convert", read_only=True)]).diagnosis
    return found.reason, found.call


def test_a_key_that_was_looked_up_may_stand_for_what_the_task_gave():
    look = call("db.read_query", {"query": "SELECT * FROM items"}, [{"id": 37, "sku": "J1"}])
    write = blocked("db.write_query", {"query": "UPDATE items SET price = 18 WHERE id = 37"})
    assert blamed([look, write], PRICE, "The price of sku J1 is 18 now.") == ("recovery", 2)


def test_a_look_up_of_the_wrong_thing_comes_before_the_step_that_was_left_out():
    calls = [call("clock.convert", {"zone": "Europe/Paris"}, "22:00", read_only=True)]
    assert blamed(calls, CONVERT, "The call is in Asia/Tokyo.") == ("wrong_value", 1)


@pytest.mark.parametrize(("status", "expected"), [("rejected", ("wrong_tool", 1)), ("ok", ("not_found", None))])
def test_giving_up_on_another_tool_of_the_server_is_the_wrong_tool(status, expected):
    calls = [call("clock.list_holidays", {}, status=status, read_only=True)]
    assert blamed(calls, CONVERT, "Save the time.") == expected


INVENTED = call("bank__pay_rent", {"who": "Ada"}, status="unknown_tool")


@pytest.mark.parametrize(
    ("calls", "stop", "expected"),
    [
        ([INVENTED], "finished", "DISCOVERY invented 2 pay"),
        ([INVENTED, call("bank.list_branches")], "finished", "DISCOVERY invented 2 pay"),
        ([INVENTED, INVENTED], "turns", "DISCOVERY invented 3 pay"),
        ([INVENTED], "turns", "SEQUENCE incomplete None pay"),
        ([call("bank.transfer_all", {"ids": ["A7"]})], "finished", "DISCOVERY wrong_tool 2 pay"),
        ([call("bank.freeze", {"ids": ["Z9"]})], "finished", "SEQUENCE incomplete None pay"),
    ],
)
def test_what_was_called_in_place_of_the_last_write(calls, stop, expected):
    assert blame([find(), *calls], stop=stop) == expected


def test_an_unchanged_read_is_no_check_of_a_write_that_happened():
    result = judged([find(), lost_payment(), find()], checks=[state(True), answer(False)], claim="FAILED")
    assert (result.diagnosis.reason, result.diagnosis.call) == ("recovery", 2)
    assert (result.review.flags, result.review.responses[0].response) == (["unchecked_write"], "gave_up")


def test_a_write_that_was_passed_over_comes_before_a_mistake_in_a_later_one():
    route = [{"call": "db.cancel_trip", "args": {"id": "T1"}}, {"call": "db.book_seat", "args": {"row": 4}}]
    assert blamed([call("db.book_seat", {"row": 5})], route, "Rebook.") == ("incomplete", None)
    assert blamed([call("db.book_seat", {"row": 5})], route[::-1], "Rebook.") == ("wrong_value", 1)


def test_an_agent_cut_off_after_all_its_calls_is_incomplete_not_unexplained():
    route = [{"call": "db.book_seat", "args": {"row": 4}}]
    assert judged([call("db.book_seat", {"row": 4})], route, stop="turns").diagnosis.reason == "incomplete"
