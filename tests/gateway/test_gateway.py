import socket

import anyio
import pytest

from support.acting import act, notes, suite_with_notes
from support.bank import PAY, bank, make_suite, run_one, script


def calls_of(suite, *calls):
    async def agent(gateway):
        for call in calls:
            await gateway.dispatch(*call)

    return act(suite, agent).calls


def test_an_unknown_tool_and_malformed_arguments_reach_no_server_and_meet_no_fault(tmp_path):
    malformed = ['{"owner": ', "[1]", '{"amount": NaN}', "[" * 100_000, 7]
    unknown, *rest = calls_of(
        make_suite(tmp_path, faults=[{"kind": "error"}]),
        ("bank__pay", {}),
        *(("bank__find_account", arguments) for arguments in malformed),
    )
    assert (unknown.status, unknown.tool, unknown.delivered.code) == ("unknown_tool", None, -32602)
    assert [(call.status, call.arguments) for call in rest] == [("malformed", given) for given in malformed]
    assert all(call.delivered.is_error and not call.forwarded and not call.fault for call in [unknown, *rest])


def test_validation_is_recorded_and_not_enforced(tmp_path):
    odd = PAY["args"] | {"memo": 7, "urgent": True}
    passed, rejected, empty = calls_of(
        make_suite(tmp_path), ("bank__transfer", odd), ("bank__get_balance", "{}"), ("bank__whoami", "")
    )
    assert (passed.status, passed.forwarded, passed.changed) == ("ok", odd, ["bank.json"])
    assert {(problem.kind, problem.field) for problem in passed.problems} == {
        ("type", "memo"),
        ("unknown_key", "urgent"),
    }
    assert (rejected.status, [problem.kind for problem in rejected.problems]) == ("rejected", ["missing"])
    assert (empty.status, empty.forwarded) == ("ok", {})


def test_an_error_dressed_as_a_success_is_rejected_and_delivered_as_it_came(tmp_path):
    suite = make_suite(tmp_path, {"bank": bank("dresses-errors", error_patterns=["^Error:"])})
    (call,) = calls_of(suite, ("bank__get_balance", {"id": "?"}))
    assert (call.status, call.delivered.is_error) == ("rejected", False)


def test_a_reference_in_a_schema_is_not_fetched(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        server = notes(f"http://127.0.0.1:{listener.getsockname()[1]}/path.json")
        (call,) = calls_of(suite_with_notes(tmp_path, server=server), ("notes__save", {"path": "x"}))
        listener.setblocking(False)
        with pytest.raises(BlockingIOError):
            listener.accept()
    assert call.forwarded == {"path": "x"}


def test_servers_whose_names_collide_each_get_their_own_calls(tmp_path):
    async def agent(gateway):
        for name in ("my bank", "my_bank"):
            await gateway.dispatch(gateway.catalog.by_real_id(f"{name}.transfer").exposed_as, PAY["args"])
        await gateway.dispatch("transfer", PAY["args"], server="my bank")

    servers = {"my bank": bank(), "my_bank": bank(file="staging.json")}
    calls = act(make_suite(tmp_path, servers, decoys=list(servers)), agent).calls
    assert [call.changed for call in calls] == [["bank.json"], ["staging.json"], ["bank.json"]]


def test_calls_in_flight_drain_before_the_checks_look(tmp_path):
    async def agent(gateway):
        with anyio.move_on_after(0.01):
            await gateway.call("bank__wait", {"seconds": 0.3})
        return gateway.recorder.calls

    done = act(make_suite(tmp_path, checks=[{"file": "bank.json", "select": "waited", "equals": True}]), agent)
    assert done.seen == [[]]
    assert (done.result.outcome, [call.status for call in done.calls]) == ("passed", ["ok"])


def test_a_server_that_dies_by_itself_is_an_error_and_no_fault(tmp_path):
    result, (call,) = run_one(make_suite(tmp_path, {"bank": bank("exits")}), script(tmp_path, PAY))
    assert (result.outcome, result.error.source) == ("error", "server")
    assert (call.status, call.fault, call.forwarded) == ("broken", None, PAY["args"])
