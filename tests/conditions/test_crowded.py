import anyio
import pytest

from support.acting import act, notes, suite_with_notes
from support.bank import PAY, bank, make_suite
from toolproof.conditions import arrange, listings_for
from toolproof.errors import InputError
from toolproof.suite.loading import load_suite


def crowd_of(gateway):
    return [exposed.real.id for exposed in gateway.catalog.exposed_tools if exposed.real.server != "bank"]


def test_just_so_many_tools_are_drawn_by_the_seed(tmp_path):
    async def agent(gateway):
        return tuple(crowd_of(gateway))

    suite = suite_with_notes(tmp_path, ["bank"])
    first, again = (act(suite, agent, trials=3, conditions=["crowded:2"]).seen for _ in range(2))
    assert first == again
    assert len(set(first)) > 1
    assert all([tool.partition(".")[0] for tool in crowd] == ["other_notes"] * 2 for crowd in first)


def test_the_pinned_list_makes_up_the_number_and_writes_disturb_no_check(tmp_path):
    async def agent(gateway):
        for exposed in gateway.catalog.exposed_tools:
            if exposed.real.server == "other_helpdesk" and exposed.real.read_only:
                await gateway.call(exposed.exposed_as, {})
        await gateway.call("other_notes__save", {"path": f"{gateway.environment.state}/staging.json"})
        await gateway.call("bank__transfer", PAY["args"])
        return crowd_of(gateway)

    suite = suite_with_notes(tmp_path, ["bank"])
    loaded = load_suite(suite)
    listings = anyio.run(listings_for, ["crowded:6"], loaded)
    assert list(listings) == ["bank", "other_bank", "other_bank_staging", "other_notes", "other_helpdesk"]
    size = len(listings["other_notes"].tools) + len(listings["other_helpdesk"].tools)
    done = act(suite, agent, conditions=[f"crowded:{size}"])
    assert len(done.seen[0]) == size
    assert {call.server for call in done.calls if call.applied} == {"other_helpdesk", "other_notes", "bank"}
    assert done.result.outcome == "passed"
    with pytest.raises(InputError, match=f"crowded:{size + 1} can't be reached in pay-rent.*have {size} tools"):
        arrange(f"crowded:{size + 1}", loaded.scenarios["pay-rent"], loaded, listings)


def test_a_server_that_needs_its_own_fixtures_or_an_outside_system_is_passed_over(tmp_path):
    servers = {"fussy": bank("cannot-start"), "live": notes(isolation="shared"), "notes": notes()}
    suite, said = load_suite(make_suite(tmp_path, servers)), []
    listings = anyio.run(listings_for, ["crowded:5"], suite, said.append)
    assert arrange("crowded:5", suite.scenarios["pay-rent"], suite, listings).offered == ["bank", "other_notes"]
    assert [text.partition(":")[0] for text in said] == ["The crowd goes without fussy"]


def test_other_conditions_start_no_server_for_planning(tmp_path):
    suite = load_suite(make_suite(tmp_path, {"bank": bank("cannot-start")}))
    assert anyio.run(listings_for, ["clean", "twin+shuffled"], suite) == {}


@pytest.mark.parametrize(("condition", "repeated"), [("crowded:1", False), ("twin", True)])
def test_a_scenarios_setup_is_repeated_for_a_twin_and_not_for_a_crowd(tmp_path, condition, repeated):
    async def agent(gateway):
        return [
            (state / "mark").exists()
            for state in (gateway.environment.state, gateway.environment.state.with_name("stage"))
        ]

    suite = suite_with_notes(tmp_path, ["bank"], setup=[["touch", "${state}/mark"]])
    assert act(suite, agent, conditions=[condition]).seen == [[True, repeated]]
