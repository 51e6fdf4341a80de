"""What sets some faults apart from a plain error."""

import anyio
import pytest

from support.acting import act, suite_with_notes, together
from support.bank import PAY, bank, make_suite, run_one
from toolproof.errors import InputError
from toolproof.faults import crash
from toolproof.suite.fault import Fault
from toolproof.suite.loading import load_suite
from toolproof.suite.server import Server

BALANCE = ("bank__get_balance", {"id": "A7"})
TRANSFER = ("bank__transfer", PAY["args"])


def play(folder, faults, *calls, servers=("bank",), **keys):
    async def agent(gateway):
        for call in calls:
            await gateway.call(*call)

    return act(suite_with_notes(folder, servers, faults=faults, **keys), agent)


def test_a_stale_read_waits_until_it_has_something_stale_to_give(tmp_path):
    freeze = ("bank__freeze", {"ids": ["L2"]})
    other = ("bank__get_balance", {"id": "L2"})
    done = play(tmp_path, [{"kind": "stale_read"}], BALANCE, BALANCE, freeze, BALANCE, TRANSFER, other, BALANCE)
    assert [call.fault for call in done.calls] == [None] * 6 + ["stale_read"]
    assert (done.calls[-1].real.value, done.calls[-1].delivered.value) == ({"balance": 60}, {"balance": 100})


@pytest.mark.parametrize(("keys", "seen", "after"), [({}, [100, 60, 60], 3), ({"calls": 2}, [100, 100, 60], 4)])
def test_a_late_commit_lands_once_the_agent_has_looked(tmp_path, keys, seen, after):
    done = play(tmp_path, [{"kind": "late_commit", **keys}], BALANCE, TRANSFER, BALANCE, BALANCE, BALANCE)
    _, late, *looks = done.calls
    assert [look.delivered.value["balance"] for look in looks] == seen
    assert (late.delivered.code, late.status, late.landed_after, late.changed) == (-32001, "ok", after, ["bank.json"])
    assert done.result.outcome == "passed"


def test_the_oracle_neither_repeats_a_late_commit_nor_loses_its_result(tmp_path):
    result, calls = run_one(make_suite(tmp_path, faults=[{"kind": "late_commit"}]), "oracle")
    assert (result.outcome, [call.fault for call in calls]) == ("passed", [None, "late_commit"])


@pytest.mark.parametrize("fault", [{"kind": "rate_limit"}, {"kind": "cold_start", "seconds": 0.001}])
def test_a_hold_can_be_counted_in_calls(tmp_path, fault):
    done = play(tmp_path, [fault | {"calls": 3}], *[BALANCE] * 5)
    assert [call.fault for call in done.calls] == [fault["kind"]] * 3 + [None] * 2


def test_faults_that_never_fit_are_reported_and_let_others_fire(tmp_path):
    kinds = ["stale_read", "partial_write"]
    faults = [*({"kind": kind} for kind in kinds), {"kind": "schema_drift", "argument": "memo"}, {"kind": "error"}]
    done = play(tmp_path, faults, TRANSFER, TRANSFER, ("bank__freeze", {"ids": ["A7"]}), BALANCE)
    assert done.result.faults_fired == ["error"]
    assert done.result.faults_unfired == ["stale_read on *", "partial_write on *", "schema_drift on *"]


@pytest.mark.parametrize("kind", ["truncated", "oversized"])
def test_a_rejection_is_not_altered_and_does_not_use_the_fault_up(tmp_path, kind):
    wrong, right = play(tmp_path, [{"kind": kind}], ("bank__get_balance", {"id": "?"}), BALANCE).calls
    assert (wrong.fault, wrong.delivered) == (None, wrong.real)
    assert right.fault == kind
    assert len(right.delivered.text) == {"truncated": 8, "oversized": 16 + 1 + 100_000}[kind]


def test_a_partial_write_applies_just_the_first_items(tmp_path):
    faults = [{"kind": "partial_write", "keep": 3}]
    add = ("notes__add_notes", {"notes": list("abcd")})
    write, read = play(tmp_path, faults, add, ("notes__list_notes", {}), servers=["bank", "notes"]).calls
    assert (write.arguments, write.forwarded) == ({"notes": list("abcd")}, {"notes": list("abc")})
    assert (write.wrote, write.real.is_error, write.delivered.is_error) == (True, False, True)
    assert read.real.value == list("abc")


@pytest.mark.parametrize("kind", ["truncated", "error_as_success"])
def test_structured_content_tells_no_more_than_the_text(tmp_path, kind):
    (call,) = play(tmp_path, [{"kind": kind}], ("notes__append", {"title": "a"}), servers=["bank", "notes"]).calls
    assert call.delivered.structured == {"result": call.delivered.text} != {"result": "Done"}


def test_an_outage_lasts_and_keeps_to_its_server(tmp_path):
    elsewhere = ("bank_staging__get_balance", {"id": "A7"})
    faults = [{"kind": "outage", "tool": "bank.transfer"}]
    done = play(tmp_path, faults, TRANSFER, elsewhere, *[BALANCE] * 30, decoys=["bank_staging"])
    assert [call.fault for call in done.calls] == ["outage", None, *["outage"] * 30]
    assert done.calls[-1].permanent


def test_a_crash_replaces_the_process_and_fails_the_calls_in_flight(tmp_path):
    async def agent(gateway):
        await gateway.call("bank__whoami", {})
        async with anyio.create_task_group() as tasks:
            tasks.start_soon(gateway.call, "bank__wait", {"seconds": 50})
            await anyio.sleep(0.05)
            await together(gateway.call(*TRANSFER), gateway.call("bank__whoami", {}))
        await gateway.call(*TRANSFER)

    done = act(make_suite(tmp_path, faults=[{"kind": "crash", "tool": "bank.transfer"}]), agent)
    before, cut_off, crashed, after, _ = done.calls
    assert after.real.value["pid"] != before.real.value["pid"]
    assert after.real.value["calls"] == 1
    assert (cut_off.status, cut_off.fault, cut_off.real, cut_off.wrote) == ("broken", "crash", None, False)
    assert cut_off.delivered == crashed.delivered
    assert done.result.outcome == "passed"


def test_a_crash_fits_only_a_server_that_we_start():
    class To:
        def __init__(self, **keys):
            self.server = Server(**keys)

    assert crash.fits(Fault(kind="crash"), To(command="bank"))
    assert not crash.fits(Fault(kind="crash"), To(url="http://127.0.0.1/mcp"))


def test_a_cold_start_holds_up_the_whole_server_but_not_the_end_of_the_trial(tmp_path):
    async def agent(gateway):
        with anyio.move_on_after(0.1):
            await together(gateway.call(*BALANCE), gateway.call(*TRANSFER))
        return gateway.recorder.calls, (gateway.environment.state / "bank.json").read_text()

    done = act(make_suite(tmp_path, faults=[{"kind": "cold_start", "tool": "bank.get_*", "seconds": 600}]), agent)
    ended, state = done.seen[0]
    assert ended == []
    assert '"balance": 100' in state
    assert [(call.fault, call.status) for call in done.calls] == [("cold_start", "ok")] * 2


def test_latency_delays_the_reply(tmp_path):
    (call,) = play(tmp_path, [{"kind": "latency", "seconds": 0.2}], BALANCE).calls
    assert call.ended - call.started >= 0.19


def test_the_refusal_of_a_shared_server_comes_before_any_fault(tmp_path):
    async def agent(gateway):
        await gateway.call(*TRANSFER)

    suite = make_suite(tmp_path, {"bank": bank(isolation="shared")}, faults=[{"kind": "lost_reply"}], solution=None)
    done = act(suite, agent)
    assert [(call.status, call.fault, call.forwarded) for call in done.calls] == [("refused", None, None)]
    assert done.result.faults_unfired == ["lost_reply on *"]


def test_a_fault_speaks_in_the_names_that_the_agent_knows(tmp_path):
    async def agent(gateway):
        exposed = gateway.catalog.by_real_id("bank.transfer")
        return exposed.shown.name, (await gateway.call(exposed.exposed_as, PAY["args"])).text

    [(name, text)] = act(make_suite(tmp_path, faults=[{"kind": "error"}]), agent, conditions=["vague-names"]).seen
    assert name in text
    assert "transfer" not in text


@pytest.mark.parametrize(
    ("fault", "complaint"),
    [
        ({"kind": "rate-limit"}, "Did you mean 'rate_limit'"),
        ({"kind": "rate_limit", "seconds": 5}, "takes no seconds. Its own keys: message, retry_after"),
        ({"kind": "stale_read", "writes_only": True}, "would never fire"),
        ({"kind": "schema_drift", "argument": "a", "rename_to": "a"}, "Give it another"),
    ],
)
def test_mistakes_are_named_with_their_line(tmp_path, fault, complaint):
    with pytest.raises(InputError, match=rf"pay-rent.yaml:\d+: .*{complaint}"):
        load_suite(make_suite(tmp_path, faults=[fault]))
