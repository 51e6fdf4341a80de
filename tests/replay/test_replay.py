import json

import anyio
import pytest

from support.bank import PAY_RENT, make_suite, run, toolproof
from support.moods import moody
from toolproof.errors import InputError
from toolproof.replay.differences import changed_reply
from toolproof.replay.rebinding import Bindings
from toolproof.replay.replaying import replay

LOOK, PAYS, SAYS = PAY_RENT["solution"]
CONFIRM = {"call": "bank.confirm", "args": {"receipt": "${steps.pay.receipt}", "file": "${state}/bank.json"}}
KEYS = {"solution": [LOOK, PAYS, CONFIRM, SAYS], "faults": [{"kind": "error"}, {"kind": "lost_reply", "nth": 3}]}


def suite(folder, *moods, **keys):
    return make_suite(folder, {"bank": moody("receipts", *moods)}, **KEYS | keys)


@pytest.fixture(scope="module")
def stored(tmp_path_factory):
    done = run(suite(tmp_path_factory.mktemp("then")), "oracle")
    assert [(each.outcome, len(each.faults_fired)) for each in done.results] == [("passed", 2)]
    return done


def again(stored, today=None):
    return anyio.run(replay, stored, today and str(today), 1, lambda _: None)


def test_added_fields_ids_times_and_paths_raise_nothing_and_the_run_is_untouched(stored, tmp_path):
    files = {path: path.read_bytes() for path in stored.folder.path.rglob("*") if path.is_file()}
    assert again(stored, suite(tmp_path, "richer")).differences == []
    assert files == {path: path.read_bytes() for path in stored.folder.path.rglob("*") if path.is_file()}


@pytest.mark.parametrize(
    ("mood", "call", "kind", "words"),
    [
        ("renamed", 3, "parameter", "'memo' is gone; new: 'note'"),
        ("fee", 3, "effect", "effect has changed"),
        ("reworded", 2, "reply", "the field 'id' is gone"),
        ("cannot-start", None, "server", "no licence"),
    ],
)
def test_the_first_call_that_differs_is_named(stored, tmp_path, mood, call, kind, words):
    (found,) = again(stored, suite(tmp_path, mood)).differences
    assert (found.call, found.kind) == (call, kind)
    assert words in found.message


def test_a_removed_tool_exits_with_1(stored, tmp_path):
    files = ("--junit", tmp_path / "replay.xml", "--markdown", tmp_path / "replay.md")
    done = toolproof("replay", stored.folder.path, "--suite", suite(tmp_path, "no-transfer"), "--format=json", *files)
    assert '<failure type="tool_removed"' in files[1].read_text()
    assert "(bank.transfer): the tool is gone" in files[3].read_text()
    (found,) = json.loads(done.stdout)["differences"]
    assert (done.returncode, found["tool"], found["kind"]) == (1, "bank.transfer", "tool_removed")


def test_identical_sequences_are_played_once_whatever_the_condition(tmp_path):
    found = again(run(make_suite(tmp_path), "oracle", conditions=["as-written", "vague-names", "twin"]))
    assert (found.sequences, found.trials, found.differences) == (1, 3, [])


def test_nothing_to_replay_is_bad_input(stored, tmp_path):
    with pytest.raises(InputError, match="pay-rent: the scenario or its files have changed"):
        again(stored, suite(tmp_path / "a", task="Pay."))
    with pytest.raises(InputError, match="no passing trial"):
        again(run(suite(tmp_path / "b"), "noop"))


def test_short_hashes_and_small_ids_are_rebound():
    bindings = Bindings({}, {})
    bindings.learn({"id": 7, "log": "commit 0123abc456def"}, {"id": 9, "log": "commit fedcba9876543"})
    assert bindings.rebound({"ticket_id": 7, "amount": 7, "rev": "0123abc:a.txt"}) == {
        "ticket_id": 9,
        "amount": 7,
        "rev": "fedcba9:a.txt",
    }


@pytest.mark.parametrize(
    ("then", "today", "said"),
    [
        ({"id": 1, "total": 5}, {"id": 1, "amount": 5}, "the field 'total' is gone"),
        ({"rows": [{"total": 5}]}, {"rows": [{"a": 1, "b": 2, "sum": 5}]}, "the field 'rows[].total' is gone"),
        ([{"a": {"b": 1, "c": 2}}], [{"a": {}}], "the fields 'a.b', 'a.c' are gone"),
    ],
)
def test_the_field_that_went_is_named_and_not_the_one_that_came(then, today, said):
    assert changed_reply(then, [today, today]).message == f"its reply has changed: {said}"


def test_last_weeks_dates_are_no_difference():
    assert changed_reply("Mon Mar 2 10:00:00, 2026-03-02: 5", ["Fri Apr 10 11:11:11, 2026-04-10: 5"]) is None
    assert changed_reply("2026-03-02: 5", ["2026-04-10: 6"])


@pytest.mark.parametrize(
    ("then", "today"),
    [
        ("12/25/2026", "1/4/2027"),
        ("25.12.2026", "04.01.2027"),
        ("1:46 PM", "11:02 AM"),
        ("INV-20261225-1", "INV-20270104-1"),
        ("backup_20261225T134600Z.tar", "backup_20270104T090100Z.tar"),
        ("December 25th, 2026", "January 4th, 2027"),
        ("-rw-r--r-- 1 a a 5 Dec 25 13:46 x", "-rw-r--r-- 1 a a 5 Jan  4 09:01 x"),
        ("-rw-r--r-- 1 a a 5 25 Dec 13:46 x", "-rw-r--r-- 1 a a 5 14 Jan 09:01 x"),
    ],
)
def test_everyday_forms_of_dates_are_no_difference(then, today):
    assert changed_reply(then, [today]) is None


@pytest.mark.parametrize(
    ("then", "today"),
    [
        ("a a 5 Dec 25 13:46 x", "a a 6 Dec 25 13:46 x"),
        ("INV-20261225-1", "INV-20261225-2"),
        ("order 20269999", "order 20268888"),
        ("version 1.2.3", "version 1.2.4"),
    ],
)
def test_what_stands_beside_a_date_or_resembles_one_still_counts(then, today):
    assert changed_reply(then, [today])
