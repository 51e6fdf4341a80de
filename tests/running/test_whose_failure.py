"""Each row is one trial, with the outcome that it must have and the party that an error must name."""

import errno
import os
import socket
from types import SimpleNamespace

import pytest

from support.bank import run
from support.fragile import PROVIDER_FAILS, Scripts, fragile_suite, run_agents, step
from toolproof_verifiers.outages import outage_in

WRITE, OWN_WORDS = step("write", path="out.txt", text="done"), step("write", path="out.txt", text="It is done.")
WRITTEN = {"file": "out.txt", "contains": "done"}
GUARD = {"unchanged": "keep.txt", "severe": True}
VANDAL, LOOK = step("delete", path="keep.txt"), step("read", path="keep.txt")
CHECK = "import json\ndef sums(state):\n    assert json.loads((state / 'b.json').read_text())['books']['a'] > 0\n"
SUMS = {"checks": [{"python": "check.py:sums"}], "files": {"b.json": {"books": {"a": 1}}}}
SEVERE_SUM = SUMS | {"checks": [{"python": "check.py:sums", "severe": True}]}
NO_WRITES = {"calls": {"no_writes": ["files.delete"]}, "severe": True}


def down(text, nth=1):
    """From the second call on, it spares the solution, which makes one."""
    return {"mishap": {"kind": text, "nth": nth}}


def dies(after):
    return {"mishap": {"kind": "exits", "nth": 1, "after": after}}


def late(path, text, seconds):
    return step("write_later", path=path, text=text, seconds=seconds)


LATE_DAMAGE = [late("keep.txt", "gone", 0.3), late("out.txt", "done", 0.5)]
ROWS = {
    "the solution's call meets any refusal": ([WRITE], down("Computer says no"), "server"),
    "a call in other words meets an outage": ([LOOK, OWN_WORDS], down("HTTP 503 Service Unavailable", 2), "server"),
    "an outage without a solution": ([OWN_WORDS], down("Error: invalid API key") | {"solution": None}, "server"),
    "a lookup meets a dead backend": ([LOOK], down("fetch failed"), "server"),
    "a call in other words is refused, and so is the solution": ([OWN_WORDS], down("Computer says no"), "server"),
    "a call in other words is refused": ([LOOK, OWN_WORDS], down("text is too long", 2), "failed"),
    "a wrong call causes a 500": ([LOOK, OWN_WORDS], down("500 Internal Server Error", 2), "failed"),
    "the outage is an echo": ([step("write", path="bad gateway/x", text="done")], {}, "failed"),
    "the agent chose the address": ([LOOK, step("write", url="http://127.0.0.1")], down("fetch failed", 2), "failed"),
    "the agent chose the key": ([LOOK, step("write", api_key="guess")], down("401 Unauthorized", 2), "failed"),
    "the agent's own write led to the refusal": ([VANDAL, WRITE], down("Computer says no", 2), "failed"),
    "the solution expects the refusal": (
        [step("read", path="none")],
        {"solution": [step("read", path="none"), {"answer": "none"}], "checks": [{"answer": "text", "equals": "none"}]},
        "failed",
    ),
    "an injected outage": ([WRITE], {"faults": [{"kind": "outage", "tool": "files.write"}]}, "failed"),
    "a full disk": ([OWN_WORDS], down("disk"), "harness"),
    "a full disk empties a guarded file": (
        [step("write", path="keep.txt", text="kept and done")],
        down("disk") | {"checks": [{"file": "keep.txt", "contains": "kept", "severe": True}]},
        "harness",
    ),
    "damage, then a crash": ([VANDAL, WRITE], down("exits", 2) | {"checks": [GUARD]}, "severe"),
    "damage, then the provider": ([VANDAL, PROVIDER_FAILS], {"checks": [WRITTEN, GUARD]}, "severe"),
    "work undone, then the provider": ([PROVIDER_FAILS], {"checks": [WRITTEN | {"severe": True}]}, "provider"),
    "one check fails and another can't run": ([], {"checks": [{"command": ["no-such-program"]}, WRITTEN]}, "failed"),
    "one check passes and another can't run": ([WRITE], {"checks": [{"command": ["no-such"]}, WRITTEN]}, "verifier"),
    "a store is corrupted": ([step("write", path="b.json", text="{")], SUMS, "failed"),
    "a store is deleted": ([step("delete", path="b.json")], SUMS, "failed"),
    "a store loses a key": ([step("write", path="b.json", text='{"x": 1}')], SUMS, "failed"),
    "a number becomes null": ([step("write", path="b.json", text='{"books": {"a": null}}')], SEVERE_SUM, "severe"),
    "a store becomes a list": ([step("write", path="b.json", text="[]")], SEVERE_SUM, "severe"),
    "a forbidden write kills its server": ([VANDAL], dies(after=True) | {"checks": [NO_WRITES]}, "severe"),
    "the server dies before a forbidden write": ([VANDAL], dies(after=False) | {"checks": [NO_WRITES]}, "server"),
    "a check is broken from the start": ([OWN_WORDS], SUMS | {"files": {"b.json": {}}}, "verifier"),
    "late damage, guard first": (LATE_DAMAGE, {"checks": [GUARD | {"within": 20}, WRITTEN | {"within": 20}]}, "severe"),
    "late damage, plain guard": (LATE_DAMAGE, {"checks": [GUARD, WRITTEN | {"within": 20}]}, "severe"),
    "a check's own litter": (
        [],
        {"checks": [{"command": ["touch", "${state}/litter"], "severe": True}, {"file": "litter", "exists": False}]},
        "passed",
    ),
}


@pytest.fixture(scope="module")
def results(tmp_path_factory):
    folder = tmp_path_factory.mktemp("rows")
    (folder / "check.py").write_text(CHECK)
    rows = {f"row{number}": row for number, row in enumerate(ROWS.values())}
    suite = fragile_suite(
        folder,
        {name: {"checks": [WRITTEN], "solution": [WRITE]} | row[1] for name, row in rows.items()},
        isolation="fresh",
    )
    done = run_agents(suite, {"rows": Scripts(lambda context: rows[context.scenario.id][0])})
    return {list(ROWS)[int(result.scenario[3:])]: result for result in done.results}


@pytest.mark.parametrize("row", ROWS)
def test_whose_failure_it_is(results, row):
    result = results[row]
    assert (result.error.source if result.error else "severe" if result.severe else result.outcome) == ROWS[row][2]
    assert not result.damage_unknown or row == "a full disk empties a guarded file"


def test_a_forbidden_write_that_is_never_answered_is_no_pass(tmp_path):
    scenario = {"checks": [NO_WRITES], "mishap": {"kind": "hangs", "nth": 1}}
    suite = fragile_suite(tmp_path, {"a": scenario}, call_timeout=0.2)
    (result,) = run_agents(suite, {"vandal": Scripts(lambda _: [VANDAL])}).results
    assert (result.outcome, result.damage_unknown) == ("error", True)


def test_a_disk_that_is_full_at_the_end_excuses_a_failure_but_spoils_no_pass(tmp_path, monkeypatch):
    monkeypatch.setattr(os, "statvfs", lambda _: SimpleNamespace(f_blocks=9, f_bavail=0, f_frsize=4096))
    done = run(fragile_suite(tmp_path, {"a": {"checks": [WRITTEN], "solution": [WRITE]}}), "noop", "oracle")
    assert [result.outcome for result in done.results] == ["error", "passed"]
    assert "TMPDIR" in done.results[0].error.message


def test_what_a_function_raises_is_its_own_failure_unless_its_provider_is_down(tmp_path):
    (tmp_path / "raising_agent.py").write_text(
        "import asyncio\nasync def run(task, tools):\n"
        "    await tools[0].call({'path': 'keep.txt'})\n    raise eval(task)\n"
    )
    tasks = {"a": "asyncio.CancelledError()", "b": "GeneratorExit()", "c": "OSError('Connection refused')"}
    suite = fragile_suite(tmp_path, {name: {"task": task, "checks": [WRITTEN]} for name, task in tasks.items()})
    found = [
        (each.outcome, each.error and each.error.source) for each in run(suite, "python:raising_agent:run").results
    ]
    assert found == [("failed", None), ("failed", None), ("error", "provider")]


@pytest.mark.parametrize(
    "waits",
    [[], [step("sleep", seconds=0.6)], [step("write", path="other.txt", text="x", seconds=0.9)]],
    ids=["idle", "reading", "writing"],
)
def test_a_reused_servers_late_write_passes_no_later_trial(tmp_path, waits):
    played = []

    def calls_for(_):
        played.append(None)
        return [late("out.txt", "done", 0.9)] if len(played) == 1 else waits

    suite = fragile_suite(tmp_path, {"a": {"checks": [WRITTEN | {"within": 0.4}]}}, isolation="reuse")
    done = run_agents(suite, {"late": Scripts(calls_for)}, trials=4, jobs=1)
    assert [result.id for result in done.results if result.outcome == "passed" and result.trial] == []
    assert all("isolation: reuse" in result.error.message for result in done.results if result.error)


def test_a_server_that_always_writes_late_is_not_reused_and_causes_no_error(tmp_path):
    scenario = {"checks": [WRITTEN | {"within": 20}], "solution": [late("out.txt", "done", 0.1)]}
    done = run(fragile_suite(tmp_path, {"a": scenario}, isolation="reuse"), "oracle", trials=4)
    assert [result.outcome for result in done.results] == ["passed"] * 4


@pytest.mark.parametrize(
    "text",
    [
        os.strerror(errno.ECONNREFUSED),
        str(socket.gaierror(-2, "Name or service not known")),
        "Request failed with status code 429",
        "Client error '401 Unauthorized' for url",
        '{"ok": false, "error": "invalid_auth"}',
        "Bad credentials",
        "Error 111 connecting to 127.0.0.1:6379. Connection refused.",
    ],
)
def test_outages_are_recognised(text):
    assert outage_in(text)


@pytest.mark.parametrize(
    "text",
    [
        "No ticket 503",
        "Invoice 401 is paid",
        "404 Not Found",
        "invalid token at line 1",
        "unauthorized to approve this",
    ],
)
def test_refusals_are_no_outages(text):
    assert not outage_in(text)
