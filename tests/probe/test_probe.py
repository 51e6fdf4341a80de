import json
import sys
from pathlib import Path
from xml.etree.ElementTree import fromstring

import anyio
import pytest
from typer.testing import CliRunner

import toolproof
from toolproof.agents.scripted import ScriptFile
from toolproof.cli.app import build_app
from toolproof.errors import InputError
from toolproof.probe.harmless import is_harmless, is_harmless_known
from toolproof.probe.probing import ProbeRequest, probe
from toolproof.probe.replaying import play_script
from toolproof.probe.rules import RULES
from toolproof.probe.views import probe_cases, script_files, script_text
from toolproof.reports.junit_cases import render_cases
from toolproof.suite.documents import read_document
from toolproof.suite.loading import load_servers

SERVER = Path(__file__).parents[1] / "support/flawed_server.py"


def make_suite(folder, *tools, store="${state}/shop.json", config=None, **keys):
    arguments = ["-S", str(SERVER), store, *tools]
    entry = {"command": sys.executable, "args": arguments, "protocol": "legacy", "call_timeout": 2} | keys
    (folder / "toolproof.yaml").write_text(json.dumps({"servers": {"shop": entry}} | (config or {})))
    return load_servers(folder)


def probed(suite, **request):
    return anyio.run(probe, suite, ProbeRequest(**request), lambda _: None)


@pytest.fixture(scope="module")
def flawed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("flawed")
    return folder, probed(make_suite(folder), examples=1)


def test_each_planted_flaw_is_found_with_its_fewest_calls_and_the_sound_tools_are_left_alone(flawed):
    _, report = flawed
    assert [(each.rule, each.tool, len(each.calls)) for each in report.findings] == [
        ("crash", "average", 1),
        ("hang", "report", 1),
        ("false-read-only", "get_payment", 2),
        ("false-idempotent", "add_point", 2),
        ("accepts-invalid", "create_payment", 1),
        ("accepts-invalid", "create_payment", 1),
        ("failed-call-wrote", "freeze", 1),
        ("output-schema", "average", 1),
        ("error-as-success", "get_payment", 1),
        ("accepts-unknown-id", "create_payment", 1),
        ("accepts-unknown-id", "delete_customer", 1),
        ("duplicate-on-retry", "create_payment", 2),
        ("oversized-reply", "report", 1),
        ("stack-trace", "average", 1),
        ("vague-error", "freeze", 1),
        ("ignores-unknown-argument", "add_point", 1),
    ]
    assert {each.rule for each in report.findings} == {rule.id for rule in RULES}
    assert all(each.confirmed for each in report.findings)


def test_it_says_what_it_learned_and_what_never_worked(flawed):
    (server,) = flawed[1].servers
    assert server.read_only == ["list_customers", "peek", "average", "report", "unlock"]
    assert (server.error_patterns, server.never_succeeded) == (["^Error:"], {"unlock": "wrong password"})
    suite = fromstring(render_cases("probe", probe_cases(flawed[1], strict=False))).find("testsuite")
    assert [suite.get(count) for count in ("tests", "failures", "skipped")] == ["11", "6", "1"]


def test_a_script_with_a_generated_id_plays_again_in_the_probe_and_in_a_run(flawed):
    folder, report = flawed
    script = folder / "script.yaml"
    script.write_text(script_files(report)["shop.get_payment.false-read-only.yaml"])
    assert "changed: shop.json:payments: lost" in anyio.run(play_script, load_servers(folder), script, print)[-1]
    (folder / "scenarios").mkdir()
    check = {"calls": {"no_writes": ["shop.get_payment"]}}
    (folder / "scenarios/look.yaml").write_text(json.dumps({"task": "Look.", "checks": [check]}))
    run = toolproof.run(folder, agent=f"script:{script}", trials=1, out=folder / "run")
    assert (run.summary.passed, run.summary.failed) == (0, 1)


@pytest.mark.parametrize("keys", [{}, {"isolation": "dry-run"}, {"isolation": "shared", "allow_writes": True}])
def test_a_server_that_is_not_restored_gets_known_reads_only(tmp_path, keys):
    tools, log = ("list_customers", "peek", "create_payment"), tmp_path / "calls"
    suite = make_suite(tmp_path, *tools, store=str(tmp_path / "live.json"), env={"CALLS": str(log)}, **keys)
    (server,) = probed(suite).servers
    called = {json.loads(line)[0] for line in log.read_text().splitlines()}
    assert (called, list(server.left_out)) == ({"list_customers"}, ["peek", "create_payment"])
    (tmp_path / "pay.yaml").write_text("calls: [{call: shop.create_payment}]")
    with pytest.raises(InputError, match=r"pay\.yaml:1: .* this call was not sent"):
        anyio.run(play_script, suite, tmp_path / "pay.yaml", print)


def test_a_write_that_leaves_no_trace_in_the_state_is_the_last(tmp_path):
    tools, live = ("list_customers", "create_payment", "delete_customer"), tmp_path / "live.json"
    (server,) = probed(make_suite(tmp_path, *tools, store=str(live), cwd="${state}")).servers
    assert [len(rows) for rows in json.loads(live.read_text()).values()] == [2, 1]
    assert "create_payment left no trace" in server.notes[0]


def found_on(folder, *tools):
    report = probed(make_suite(folder, *tools), examples=0)
    assert sorted(report.servers[0].succeeded) == sorted(tools)
    return {(each.rule, each.tool): each for each in report.findings}


def test_random_ids_that_replies_give_in_sentences_lead_from_one_write_to_the_next(tmp_path):
    found = found_on(tmp_path, "add_comment", "add_card", "create_board")
    assert ("vague-error", "add_card") in found
    assert len(found["duplicate-on-retry", "add_card"].calls) == 3
    assert found["accepts-unknown-id", "add_comment"].confirmed


def test_other_records_are_read_a_write_sets_a_new_value_and_a_reference_needs_no_id_in_its_name(tmp_path):
    found = found_on(tmp_path, "list_doctors", "get_doctor", "get_room", "set_phone", "book")
    assert found["output-schema", "get_doctor"].calls[0]["args"] == {"code": "DR-LEE"}
    assert {("error-as-success", "get_doctor"), ("accepts-unknown-id", "book")} <= set(found)
    assert ("error-as-success", "get_room") not in found


def test_a_script_keeps_any_drawn_text(flawed, tmp_path):
    calls = [{"call": "shop.peek", "args": {"customer_id": "\x85\x9b\u2028\uffff \N{GRINNING FACE}"}}]
    (tmp_path / "odd.yaml").write_text(script_text(flawed[1].findings[0].model_copy(update={"calls": calls})), "utf-8")
    assert read_document(tmp_path / "odd.yaml").parse(ScriptFile).calls[0].args == calls[0]["args"]


def test_the_seed_decides_the_calls_and_findings_can_be_silenced(tmp_path):
    def calls(*arguments):
        log = tmp_path / "calls"
        config = {"probe": {"ignore": ["ignores-unknown-argument"]}}
        make_suite(tmp_path, "list_customers", "set_city", "add_point", env={"CALLS": str(log)}, config=config)
        done = CliRunner().invoke(build_app(), ["probe", str(tmp_path), "--format=json", *arguments])
        sent = log.read_text()
        log.unlink()
        return done.exit_code, [each["rule"] for each in json.loads(done.stdout)["findings"]], sent

    assert calls("--tool=shop.add_*")[:2] == (1, ["false-idempotent"])
    first, again, other = (calls("--tool=*.set_city", f"--seed={seed}") for seed in (1, 1, 2))
    assert first == again != other
    assert calls("--ignore=false-idempotent:*.add_point", "--examples=0")[:2] == (0, [])


@pytest.mark.parametrize("value", ["/etc", "../a", "~", "a;b", "$(a)", "--all", "https://example.com", {"a": ["*"]}])
def test_no_generated_or_harvested_value_reaches_out(value):
    assert not is_harmless(value)
    assert not is_harmless_known(value)
