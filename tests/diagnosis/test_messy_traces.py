"""The mistake is found among calls that only look like mistakes."""

import pytest

from support.planted import RENT, answer, blame, blocked, call, check, find, judged, pay, payment, state
from toolproof.records.trace import Tool

MAIL = {"id": "mail", "call": "mail.send", "args": {"to": "lin"}}
RENT_AND_MAIL = [*RENT[:2], MAIL]
WRONG_MAIL = call("mail.send", {"to": "bo"})


@pytest.mark.parametrize(
    "before",
    [
        [call("bank.list_accounts"), find("Lin", "L2"), find(), pay()],
        [find(), call("bank.transfer", payment(amount="x"), status="rejected"), pay()],
        [call("lookup", {"owner": "Ada"}, status="unknown_tool"), find(), pay()],
        [find(), blocked("bank.transfer", payment()), pay()],
        [find(), pay(amount="40.0")],
        [call("bank.list_accounts", {}, [{"id": "A7"}]), pay()],
        [find("ada lovelace"), pay()],
        [find(), call("bank.create_hold", {"name": "h1"}), call("bank.delete_hold", {"name": "h1"}), pay()],
    ],
)
def test_detours_are_not_blamed(before):
    result = judged([*before, WRONG_MAIL], RENT_AND_MAIL)
    assert (result.diagnosis.reason, result.diagnosis.step, result.review.also) == ("wrong_value", "mail", [])


@pytest.mark.parametrize("path", ["./a.txt", "a.txt", "/run/1/a.txt", "/run/1/sub/../a.txt"])
def test_paths_that_mean_the_same(path):
    route = [{"call": "fs.write_file", "args": {"path": "${state}/a.txt"}}, MAIL]
    assert blame([call("fs.write_file", {"path": path}), WRONG_MAIL], route) == "PARAM wrong_value 2 mail"


def test_a_doubtful_difference_counts_when_nothing_else_does():
    found = judged([find(), pay(dry_run=True)]).diagnosis
    assert (found.reason, found.field, found.weak) == ("wrong_value", "dry_run", True)
    tool = Tool(server="bank", name="transfer", input_schema={"properties": {"dry_run": {"default": False}}})
    assert judged([find(), pay(dry_run=False)], tools=[tool]).diagnosis.reason == "unexplained"


def test_two_mistakes_in_one_trial():
    result = judged([WRONG_MAIL, find(), pay("staging")], RENT_AND_MAIL)
    assert [each.reason for each in (result.diagnosis, *result.review.also)] == ["wrong_value", "wrong_server"]


def test_a_fault_on_a_call_that_was_wrong_anyway():
    assert blame([find(), blocked("bank.transfer", payment(amount=4))]) == "PARAM wrong_value 2 pay"
    assert blame([find(), blocked("bank.transfer", payment()), pay(amount=4)]) == "PARAM wrong_value 3 pay"


def test_a_stale_look_up():
    assert blame([find(fault="stale_read", told='{"id": "OLD"}'), pay(source="OLD")]) == "SEQUENCE recovery 1 ada"


def test_parallel_calls_cannot_use_each_others_results():
    guess = call("bank.transfer", payment(source="X1"), turn=1)
    assert blame([find(turn=1), guess]) == "SEQUENCE order 2 pay"
    assert blame([find(turn=0), guess]) == "PARAM wrong_value 2 pay"


def test_a_skipped_look_up_is_not_blamed_for_another_field():
    assert blame([pay(amount=4)]) == "PARAM wrong_value 1 pay"


def test_the_route_and_the_alternative_that_fit_best():
    routes = [RENT, [{"id": "quick", "call": "bank.pay_bill", "args": {"bill": 7}}]]
    assert blame([call("bank.pay_bill", {"bill": 8})], solutions=routes) == "PARAM wrong_value 1 quick"
    assert blame([find(), pay(amount=4)], solutions=routes) == "PARAM wrong_value 2 pay"
    route = [{"call": "bank.pay_bill", "or": [{"call": "bank.settle", "args": {"bill": 7}}]}, MAIL]
    assert blame([call("bank.settle", {"bill": 7}), WRONG_MAIL], route) == "PARAM wrong_value 2 mail"


def add(*names, **more):
    return call("kb.add", {"names": list(names)}, **more)


def test_batches_and_single_calls():
    batch = [{"id": "all", "call": "kb.add", "args": {"names": ["a", "b", "c"]}}]
    assert blame([add("c"), add("a", "b"), WRONG_MAIL], [*batch, MAIL]) == "PARAM wrong_value 3 mail"
    assert blame([add("a", "b", "c", "d")], batch) == "PARAM wrong_value 1 all"
    part = add("a", fault="partial_write", told="Internal error")
    assert blame([part], batch) == "SEQUENCE recovery 1 all"
    assert blame([part, add("a", "b", "c")], batch) == "SEQUENCE duplicate 2 all"


def sql(text, reply="done", changed=("shop.db",)):
    return call("db.execute", {"sql": text}, reply, changed=list(changed))


SHOP = [
    {"id": "ship", "call": "db.execute", "args": {"sql": "UPDATE orders SET status = 'shipped' WHERE id = 7"}},
    {"id": "stock", "call": "db.execute", "args": {"sql": "UPDATE stock SET units = 3 WHERE sku = 'K'"}},
]
SHOP_CHECKS = [
    check(True, sql="SELECT status FROM orders WHERE id = 7", database="shop.db", equals="shipped"),
    check(False, sql="SELECT units FROM stock", database="shop.db", equals=3),
]
SHIP = sql("update orders set status='shipped' where id in (7)")


def test_without_effects_the_sql_that_the_failed_check_speaks_of_is_a_weak_guess():
    result = judged([SHIP, sql("UPDATE stock SET units = 2 WHERE sku = 'K'")], SHOP, SHOP_CHECKS)
    assert (result.diagnosis.step, result.diagnosis.weak, result.review.also) == ("stock", True, [])
    assert "units = 3" not in result.diagnosis.evidence
    assert blame([SHIP, sql("SELECT * FROM stock", changed=())], SHOP, SHOP_CHECKS) == "SEQUENCE incomplete None stock"


def test_a_write_that_matched_no_rows():
    found = judged([SHIP, sql("UPDATE stock SET units = 3 WHERE sku = 'k'", changed=())], SHOP, SHOP_CHECKS).diagnosis
    assert (found.reason, found.call) == ("wrong_value", 2)
    assert "changed nothing" in found.evidence


def test_renamed_tools_and_parameters():
    sent = {"p1": "A7", "p2": "L2", "p3": 40}
    renamed = call("bank.transfer", payment(amount=4), arguments=sent).model_copy(update={"name": "tool_2"})
    assert judged([find(), renamed]).diagnosis.field == "amount"
    assert blame([find(), blocked("bank.transfer", sent)]) == "SEQUENCE recovery 2 pay"


def test_without_a_solution_passing_trials_stand_in():
    passing = [[find(), pay(memo="one")], [find(), pay(memo="two")]]
    found = judged([find(), pay(memo="three", amount=4)], None, passing=passing).diagnosis
    assert (found.reason, found.field, found.expected, found.weak) == ("wrong_value", "amount", 40, True)
    writes = [[call("fs.write_file", {"path": "/run/2/a", "text": "${x}"})]]
    mine = [call("fs.write_file", {"path": "/run/1/a", "text": "y"})]
    found = judged(mine, None, passing=writes).diagnosis
    assert (found.field, found.expected) == ("text", "${x}")


@pytest.mark.parametrize(
    ("calls", "checks", "expected"),
    [
        ([], None, "not_found"),
        ([find()], [state(False, moved=False)], "incomplete"),
        ([find(), pay("staging")], None, "wrong_server"),
        ([call("send_money", status="unknown_tool")], None, "invented"),
        ([find(), call("bank.transfer", payment(), status="rejected")], None, "invalid"),
        ([find(), blocked("bank.transfer", payment())], None, "recovery"),
        ([pay(), pay()], None, "duplicate"),
        ([call("bank.find_account", status="rejected"), pay(amount=4)], None, "wrong_value"),
        ([pay()], [check(False, unchanged="bank.json")], "extra"),
        ([pay()], [check(False, file="bank.json", unchanged=True)], "extra"),
        ([find(), pay()], [state(True), answer(False)], "answer"),
    ],
)
def test_from_the_trace_alone(calls, checks, expected):
    found = judged(calls, None, checks).diagnosis
    assert (found.reason, found.weak) == (expected, True)


def test_data_that_reads_like_an_error_is_still_data():
    route = [{"call": "fs.read_file", "args": {"path": "log"}}, MAIL]
    assert blame([call("fs.read_file", {"path": "log"}, "ERROR: disk full")], route) == "SEQUENCE incomplete None mail"


def test_a_try_at_one_step_does_not_stand_in_for_another():
    route = [
        {"id": "seat", "call": "air.update_trip_seat", "args": {"trip": "T", "seat": "1A"}},
        {"id": "bags", "call": "air.update_trip_bags", "args": {"trip": "T", "bags": 3}},
    ]
    result = judged([call("air.update_trip_bags", {"trip": "T", "bags": bags}) for bags in (1, 2)], route)
    assert [each.reason for each in (result.diagnosis, *result.review.also)] == ["incomplete", *["wrong_value"] * 2]


def test_a_repeat_is_a_duplicate_in_any_wording_but_not_with_a_wrong_value():
    take = sql("UPDATE stock SET units = units - 1 WHERE sku = 'K'")
    assert blame([SHIP, take, take], SHOP, SHOP_CHECKS) == "SEQUENCE duplicate 3 stock"
    assert blame([find(), pay(amount=4), pay(amount=4)]) == "PARAM wrong_value 2 pay"
