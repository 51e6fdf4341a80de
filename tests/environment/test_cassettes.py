"""`cassette:` and `--offline`."""

import json

import pytest

from support.bank import FIND, PAY, run, run_one, script
from support.live_bank import live_suite
from toolproof.environment.cassette import Cassette
from toolproof.environment.cassette_cursor import CassetteCursor
from toolproof.environment.variables import Variables
from toolproof.errors import InputError
from toolproof.records.credentials import without_credentials
from toolproof.records.secrets import Secrets
from toolproof.records.trace import Tool
from toolproof.running.resume import plan_of
from toolproof.suite.offline import OfflineServer

BALANCE = {"call": "bank.get_balance", "args": {"id": "A7"}}
WHOAMI = {"call": "bank.whoami"}
TAPED = {"cassette": "tapes/bank.jsonl", "env": {"BANK_TOKEN": "${TAPED_TOKEN}"}}


def test_a_recorded_run_works_without_its_server_or_its_secret(tmp_path, monkeypatch):
    monkeypatch.setenv("TAPED_TOKEN", "made-up-4711")
    suite, agent = live_suite(tmp_path, TAPED), script(tmp_path, FIND, WHOAMI, PAY)
    online = run(suite, agent)
    text = (suite / "tapes/bank.jsonl").read_text()
    assert "made-up-4711" not in text
    assert [line["request"]["name"] for line in map(json.loads, text.splitlines()[7:])] == ["find_account", "whoami"]

    monkeypatch.delenv("TAPED_TOKEN")
    (tmp_path / "live.json").unlink()
    offline = run(suite, agent, conditions=["as-written", "twin"], offline=True)
    assert [result.outcome for result in offline.results] == ["passed", "passed"]
    found, me, _ = (call.delivered.value for call in offline.folder.calls(offline.results[0].id))
    assert (found, me["cwd"]) == ({"id": "A7"}, offline.results[0].variables["state"])
    assert offline.manifest.suite_hash == online.manifest.suite_hash
    assert offline.manifest.servers["bank"] == online.manifest.servers["bank"]
    assert isinstance(plan_of(offline.folder.path).suite.config.servers["bank"], OfflineServer)

    missed, _ = run_one(suite, script(tmp_path, BALANCE, PAY), offline=True)
    assert (missed.outcome, missed.diagnosis) == ("error", None)
    assert 'no reply for bank.get_balance {"id": "A7"}' in missed.error.message
    copies = PAY | {"args": PAY["args"] | {"target": "${steps.me.env.BANK_TOKEN}"}}
    misled, _ = run_one(suite, script(tmp_path, WHOAMI | {"id": "me"}, copies), offline=True)
    assert "the agent needed the value" in misled.error.message
    assert (suite / "tapes/bank.jsonl").read_text() == text


def test_the_file_is_the_same_whatever_the_order_of_the_reads(tmp_path):
    suite, texts = live_suite(tmp_path, {"cassette": "bank.jsonl"}), []
    for calls in ((FIND, BALANCE), (BALANCE, FIND, FIND)):
        run(suite, script(tmp_path, *calls))
        texts.append((suite / "bank.jsonl").read_text())
        (suite / "bank.jsonl").unlink()
    assert texts[0] == texts[1]


def test_a_missing_or_foreign_file_is_refused_and_left_alone(tmp_path):
    suite = live_suite(tmp_path, {"cassette": "bank.jsonl"})
    with pytest.raises(InputError, match=r"bank.jsonl, is not recorded yet"):
        run(suite, "noop", offline=True)
    (suite / "bank.jsonl").write_text('\n{"mine": 1}\n')
    with pytest.raises(InputError, match=r"bank.jsonl:2: this is no line of a cassette"):
        run(suite, "noop")
    assert (suite / "bank.jsonl").read_text() == '\n{"mine": 1}\n'


def test_a_browser_read_is_kept_for_each_page(tmp_path):
    variables = Variables(tmp_path, Secrets(), {}, {"state": "/s", "trial": "t1"})
    cursor, navigate = (
        CassetteCursor(Cassette(tmp_path / "c.jsonl", Secrets()), variables),
        Tool(server="b", name="page_navigate"),
    )

    def go(url):
        cursor.before_call(navigate, {"url": url})
        cursor.after_call(navigate, {"url": url})

    for page in "ab":
        go(f"http://{page}")
        cursor.keep("tools/call", "snapshot", {"page": page})
    assert [go(f"http://{page}") or cursor.find("tools/call", "snapshot") for page in "ac"] == [[{"page": "a"}], []]


BROWSER = """
import json, sys
looks = 0
for line in sys.stdin:
    request = json.loads(line)
    looks += request.get("params", {}).get("name") == "take_snapshot"
    result = {"protocolVersion": "2025-06-18", "capabilities": {}, "serverInfo": {"name": "web", "version": "1"}}
    result["tools"] = [{"name": n, "inputSchema": {"type": "object"}} for n in ("new_page", "take_snapshot", "click")]
    result["content"] = [{"type": "text", "text": json.dumps({"button": f"{looks}_1"})}]
    if "id" in request:
        print(json.dumps({"jsonrpc": "2.0", "id": request["id"], "result": result}), flush=True)
"""
"""It numbers a page's elements anew at each look, as Chrome's DevTools server does."""


def test_a_browser_is_played_back_as_it_answered_on_the_same_route(tmp_path):
    server = {"args": ["-Sc", BROWSER], "protocol": "legacy", "read_only": ["new_page", "take_snapshot"]}
    go, look = {"call": "bank.new_page", "args": {"url": "http://form"}}, {"call": "bank.take_snapshot"}
    press, right = ({"call": "bank.click", "args": {"uid": uid}} for uid in ("${steps.page.button}", "1_1"))
    scenario = {"checks": [{"calls": {"writes": [right]}}], "solution": [go, look, right]}
    suite = live_suite(tmp_path, server | {"cassette": "web.jsonl"}, **scenario)

    def outcome(looks_before, **options):
        return run_one(suite, script(tmp_path, go, *[look] * looks_before, look | {"id": "page"}, press), **options)[0]

    assert [outcome(looks).outcome for looks in (0, 1)] == ["passed", "failed"]
    assert [outcome(looks, offline=True).outcome for looks in (0, 1)] == ["passed", "failed"]
    unsure, _ = run_one(suite, script(tmp_path, go, go, look), offline=True)
    assert "to record its route" in unsure.error.message

    with pytest.raises(InputError, match=r"bank.take_snapshot would not be sent.*read_only:"):
        run(live_suite(tmp_path, server | {"read_only": ["new_page"]}, **scenario), "noop")


def test_credentials_in_replies_are_redacted_and_other_keys_stay():
    kept = {"key": "PROJ-1234", "next_page_token": "abcdef123456", "text": "Reset your password: see the wiki"}
    secret = {"apiKey": "abcd1234efgh", "body": '{"db_password": "hunter2-x"} and ghp_0123456789abcdef'}
    assert without_credentials(kept | secret) == kept | {
        "apiKey": "[redacted]",
        "body": '{"db_password": "[redacted]"} and [redacted]',
    }
