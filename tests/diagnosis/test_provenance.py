"""A read is blamed only as far as the wrong fact traces to it."""

import ast
from pathlib import Path

import pytest

from support.depot import NOTES, ask, make_depot, note, play, rows, sql, summary, tool
from support.planted import call
from toolproof.diagnosis import provenance
from toolproof.diagnosis.attempts import Attempt
from toolproof.diagnosis.passages import passages_in
from toolproof.diagnosis.provenance.coverage import Coverage
from toolproof.diagnosis.provenance.signs import POINTS
from toolproof.diagnosis.provenance.sources import lists_names


def test_every_sign_has_points_and_all_points_have_a_sign():
    trees = [ast.parse(path.read_text()) for path in Path(provenance.__file__).parent.glob("*.py")]
    calls = [node for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Call)]
    named = {each.arg for call in calls if getattr(call.func, "id", "") == "signs" for each in call.keywords} - {None}
    returned = {"failed", "with_another_tool", "at_another_time", "with_its_own_query", "with_other_arguments"}
    assert named | returned == set(POINTS)


@pytest.mark.parametrize(
    "tool_name", ["list_tables", "directory_tree", "search_files", "describe_workbook", "git_status"]
)
def test_a_listing_of_names_is_no_source(tool_name):
    assert lists_names(tool_name, {})


@pytest.mark.parametrize("tool_name", ["get_street", "search_documents", "list_refunds", "read_file"])
def test_a_tool_that_gives_data_is_a_source(tool_name):
    assert not lists_names(tool_name, {})


def test_rows_that_hold_python_objects_are_split():
    reply = "[{'id': 1, 'day': datetime.date(2026, 4, 8)}, {'id': 2, 'sum': Decimal('1.50')}]"
    assert [each.text for each in passages_in(reply)] == ["1, 2026-04-08", "2, 1.50"]


def close(*ids):
    return sql(f"update orders set status = 'closed' where id in ({', '.join(map(str, ids))})")


def gist(results):
    return {name: (each.diagnosis.reason, each.diagnosis.call, each.diagnosis.cause) for name, each in results.items()}


def test_a_filter_is_blamed_if_it_hid_a_record_that_was_then_left_out(tmp_path):
    everything = ask("SELECT * FROM orders")
    checks = [rows("SELECT count(*) FROM orders WHERE status = 'closed'", 3)]
    solution = [{"id": "look", **everything}, {**close(101, 102, 103), "after": ["look"]}]
    routes = {
        "hidden": [ask("select * from orders where cents > 1000"), close(101, 102)],
        "seen": [ask("select id, customer from orders"), close(101, 102)],
    }
    results = play(make_depot(tmp_path, checks=checks, solution=solution), routes)[1]
    assert gist(results) == {"hidden": ("wrong_value", 1, "wrong_query"), "seen": ("wrong_value", 2, "selection")}
    assert "103, Moreau" in results["hidden"].diagnosis.evidence


def test_a_read_of_another_source_is_no_try_at_the_one_that_was_skipped(tmp_path):
    checks = [{"answer": "text", "contains": "Northwind"}]
    solution = [*map(note, NOTES), {"answer": "Northwind"}]
    routes = {
        "skipped": [note("delivery.txt"), note("holds.txt")],
        "all-read": list(map(note, NOTES)),
        "mistyped": [note("delivery.txt"), note("holds.txt"), note("carier.txt")],
    }
    results = play(make_depot(tmp_path, checks=checks, solution=solution), routes, dict.fromkeys(routes, "By post"))[1]
    assert gist(results) == {
        "skipped": ("order", None, "unread"),
        "all-read": ("answer", None, "shown"),
        "mistyped": ("invalid", 3, None),
    }
    assert 'never read depot.read_note {"name": "carrier.txt"}' in results["skipped"].diagnosis.evidence


def test_the_query_that_worked_out_a_wrong_answer_is_blamed(tmp_path):
    checks = [{"answer": "number", "equals": 7129}]
    solution = [ask("SELECT sum(cents) FROM orders"), {"answer": "7129"}]
    routes = {
        "filter": [ask("select sum(cents) from orders where id > 101")],
        "slip": [ask("select sum(cents) from orders")],
    }
    answers = {"filter": "2879", "slip": "7192"}
    results = play(make_depot(tmp_path, checks=checks, solution=solution), routes, answers)[1]
    assert gist(results) == {"filter": ("wrong_value", 1, "wrong_query"), "slip": ("answer", None, "shown")}


def test_a_write_that_came_before_its_source_was_read_is_a_matter_of_order(tmp_path):
    look = ask("SELECT * FROM orders")
    checks = [rows("SELECT cents FROM refunds", 4250)]
    solution = [{"id": "look", **look}, {**tool("refund", order=101, cents=4250), "after": ["look"]}]
    guess = tool("refund", order=101, cents=5000)
    routes = {"late": [guess, look], "never": [guess], "seen": [look, guess]}
    assert gist(play(make_depot(tmp_path, checks=checks, solution=solution), routes)[1]) == {
        "late": ("order", 1, "unread"),
        "never": ("order", None, "unread"),
        "seen": ("wrong_value", 2, "shown"),
    }


def test_a_record_whose_id_was_never_shown_is_not_said_to_have_been_skipped(tmp_path):
    listing = ask("SELECT id FROM orders WHERE status = 'open'")
    solution = [listing, {"id": "file", **note("103.txt")}, {**tool("close_order", order=103), "after": ["file"]}]
    suite = make_depot(tmp_path, checks=[rows("SELECT id FROM orders WHERE status = 'closed'", 103)], solution=solution)
    (suite / "start/live/notes/103.txt").write_text("This is the order that the customer wants to have closed.")
    routes = {"narrow": [ask("select id from orders where cents > 1000"), tool("close_order", order=102)]}
    found = play(suite, routes)[1]["narrow"].diagnosis
    assert (found.tag, found.call) == ("PARAM", 1), found.evidence


def test_an_agent_that_gave_up_is_blamed_for_what_stopped_it(tmp_path):
    solution = [{"id": "rule", **note("holds.txt")}, {"id": "look", **ask("SELECT * FROM orders"), "after": ["rule"]}]
    solution.append({**close(103), "after": ["look"]})
    suite = make_depot(tmp_path, checks=[rows("SELECT id FROM orders WHERE status = 'closed'", 103)], solution=solution)
    routes = {
        "stuck": [note("hold.txt")],
        "astray": [note("holds.txt", "old_depot"), ask("select * from orders", "old_depot")],
    }
    results = play(suite, routes, dict.fromkeys(routes, "I could not.\nFAILED"))[1]
    assert gist(results) == {"stuck": ("invalid", 1, None), "astray": ("wrong_server", 1, "look_alike")}


def test_a_read_that_went_stale_is_an_omission_and_no_wrong_call(tmp_path):
    look = ask("SELECT * FROM stock")
    solution = [{"id": "move", **sql("UPDATE stock SET shelf = 'D4' WHERE sku = 'CUP'")}]
    solution += [{"id": "look", **ask("SELECT units * 100 FROM stock WHERE sku = 'CUP'"), "after": ["move"]}]
    solution += [{**tool("refund", order=101, cents=1100), "after": ["look"]}]
    suite = make_depot(tmp_path, checks=[rows("SELECT cents FROM refunds", 1100)], solution=solution)
    early = [{key: step[key] for key in ("call", "args")} for step in solution[1::-1]]
    found = play(suite, {"early": [look, *early, tool("refund", order=101, cents=1200)]})[1]["early"].diagnosis
    assert (found.reason, found.call, found.cause) == ("order", None, "stale"), found.evidence
    assert "Call 2 (depot.query) was out of date" in found.evidence


def covering(args, got, theirs=(), their_args=None):
    def read(sent, value):
        return Attempt(call("db.query", sent, value, read_only=True), "")

    return Coverage(read(args, got), read(their_args or {}, list(theirs)))


PEOPLE = [{"id": 100 + n, "name": f"person{n}"} for n in range(20)]


@pytest.mark.parametrize(
    ("got", "share", "cut_short"),
    [(PEOPLE, 1, False), (PEOPLE[:15], 0.75, True), (PEOPLE[5:], 0.75, False), (PEOPLE[:2], 0.1, False)],
)
def test_a_read_that_lost_only_the_last_rows_was_cut_short(got, share, cut_short):
    coverage = covering({}, [{"id": each["id"]} for each in got], PEOPLE)
    assert (coverage.share, coverage.cut_short) == (share, cut_short)


@pytest.mark.parametrize(
    ("args", "filled"),
    [({"limit": 15}, True), ({"range": "A1:C16"}, True), ({"limit": 50}, False), ({"id": 15}, False)],
)
def test_a_reply_as_long_as_its_limit_may_have_more(args, filled):
    assert covering(args, {"rows": PEOPLE[:15]}).filled_its_limit == filled


def test_a_query_is_held_against_the_solutions_by_its_conditions():
    theirs = {"sql": "SELECT * FROM orders WHERE status = 'open' AND cents > 100"}
    ours = ("id in (1, 2)", "status = 'open' and cents > 5", "id in (select id from labels, stock)")
    found = [covering({"sql": f"select * from orders where {each}"}, [], [], theirs) for each in ours]
    assert [(each.lacks_a_condition, each.by_a_list) for each in found] == [(True, True), (False, False), (True, False)]


def test_an_error_that_echoes_a_value_has_not_shown_it():
    replies = [call("db.find", {"id": "A7"}, "no account A7", status=status) for status in ("ok", "rejected")]
    assert ["account" in Attempt(each, "").told for each in replies] == [True, False]


def test_a_write_that_was_left_out_for_lack_of_a_source_stays_an_omission(tmp_path):
    solution = [{"id": "rule", **note("closing.txt")}, {**close(103), "after": ["rule"]}, summary()]
    suite = make_depot(tmp_path, checks=[rows("SELECT id FROM orders WHERE status = 'closed'", 103)], solution=solution)
    (suite / "start/live/notes/closing.txt").write_text("The customer has asked us to close the order 103 today.")
    assert gist(play(suite, {"unaware": [summary()]})[1]) == {"unaware": ("incomplete", None, "unread")}


def test_a_table_of_the_agents_own_is_blamed_if_all_that_goes_by_it_is_wrong(tmp_path):
    def steps(least):
        return [
            sql(f"create table big as select id from orders where cents > {least}"),
            sql("insert into refunds (order_id, cents) select id, 500 from big"),
            sql("update orders set status = 'closed' where id in (select id from big)"),
            sql("drop table big"),
        ]

    solution = [sql("INSERT INTO refunds (order_id, cents) VALUES (101, 500)"), close(101)]
    checks = [rows("SELECT order_id FROM refunds", [101]), rows("SELECT id FROM orders WHERE status = 'closed'", [101])]
    found = play(make_depot(tmp_path, checks=checks, solution=solution), {"wide": steps(1000)})[1]["wide"].diagnosis
    assert (found.tag, found.call, found.weak) == ("PARAM", 1, True), found.evidence
