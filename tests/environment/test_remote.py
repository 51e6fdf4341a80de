import json
import socket
import sys

import pytest

from support.bank import ACCOUNTS, FIND, PAY, make_suite, run, run_one, script
from support.http_bank import http_bank
from support.leftovers import stored_text
from toolproof.errors import Breakdown

PAID = [{"tool": "bank.get_balance", "args": {"id": "A7"}, "select": "balance", "equals": 60}]
ROBOT = {"client_id": "robot", "client_secret": "s3cret-of-the-robot"}


def suite_on(folder, url, **keys):
    return make_suite(folder, {"bank": {"url": url, "allow_writes": True, **keys}}, checks=PAID)


@pytest.mark.parametrize(("path", "transport"), [("/mcp", "http"), ("/sse", "sse")])
def test_a_server_at_a_url_is_used_and_its_token_is_not_stored(tmp_path, monkeypatch, path, transport):
    monkeypatch.setenv("BANK_PAT", "open-sesame")
    with http_bank(tmp_path, tokens={"open-sesame"}) as bank:
        keys = {"transport": transport, "bearer_token": "${BANK_PAT}", "headers": {"X-Region": "eu"}}
        done = run(suite_on(tmp_path, bank.url + path, **keys), "oracle")
    assert [result.outcome for result in done.results] == ["passed"]
    assert bank.balance() == 60
    assert {headers["X-Region"] for _, headers in bank.requests} == {"eu"}
    assert "open-sesame" not in stored_text(done.folder.path)


@pytest.mark.parametrize("key", ["token_url", "issuer", None])
def test_oauth_fetches_one_token_and_renews_it_when_refused(tmp_path, key):
    def revoke_once(bank):
        if len(bank.granted) == 1:
            bank.tokens.clear()

    with http_bank(tmp_path, tokens=set(), before_call=revoke_once) as bank:
        where = {"token_url": {"token_url": f"{bank.url}/token"}, "issuer": {"issuer": bank.url}, None: {}}[key]
        done = run(suite_on(tmp_path, f"{bank.url}/mcp", oauth=ROBOT | where), "oracle")
    assert [result.outcome for result in done.results] == ["passed"]
    assert len(bank.granted) == 2
    assert not any(secret in stored_text(done.folder.path) for secret in [*bank.granted, ROBOT["client_secret"]])


def test_wrong_client_credentials_stop_the_run(tmp_path):
    with http_bank(tmp_path, tokens=set()) as bank, pytest.raises(Breakdown, match="token_url gave HTTP 401"):
        oauth = {"client_id": "robot", "client_secret": "wrong-one", "token_url": f"{bank.url}/token"}
        run(suite_on(tmp_path, f"{bank.url}/mcp", oauth=oauth), "oracle")


@pytest.mark.parametrize("status", [404, 400])
def test_an_expired_session_is_reopened_and_the_write_happens_once(tmp_path, status):
    def expire_at_the_transfer(bank):
        bank.expired_status = status
        if [method for method, _ in bank.requests].count("tools/call") == 2:
            bank.sessions.clear()

    with http_bank(tmp_path, before_call=expire_at_the_transfer) as bank:
        done = run(suite_on(tmp_path, f"{bank.url}/mcp"), "oracle")
    (result,) = done.results
    assert (result.outcome, result.calls, bank.balance()) == ("passed", 2, 60)
    assert "session_reopened" in [event.kind for event in done.folder.trace(result.id) if event.type == "note"]


@pytest.mark.parametrize(
    ("reply", "words"),
    [
        ((502, b"Bad Gateway"), "answered HTTP 502"),
        ((200, b"{cut sho"), "no JSON"),
        ((200, b" " * 17_000_000), "past the limit of 16 MiB"),
    ],
    ids=["502", "not JSON", "too large"],
)
def test_an_http_failure_is_the_servers_error_and_no_tag(tmp_path, reply, words):
    with http_bank(tmp_path, before_call=lambda _: reply) as bank:
        result, _ = run_one(suite_on(tmp_path, f"{bank.url}/mcp"), "oracle")
    assert (result.outcome, result.error.server, result.diagnosis) == ("error", "bank", None)
    assert words in result.error.message


@pytest.mark.parametrize(
    ("path", "tokens", "words"),
    [("/mcp", {"another"}, "HTTP 401"), ("/elsewhere", None, "HTTP 404"), ("/sse", None, "transport: sse")],
)
def test_a_url_that_cannot_be_used_says_why(tmp_path, path, tokens, words):
    with http_bank(tmp_path, tokens=tokens) as bank, pytest.raises(Breakdown, match=words):
        run(suite_on(tmp_path, bank.url + path), "oracle")


def test_a_url_where_nothing_listens_is_named_without_its_password(tmp_path):
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        with pytest.raises(Breakdown, match="could not be reached") as raised:
            run(suite_on(tmp_path, f"http://me:hunter22@127.0.0.1:{held.getsockname()[1]}/mcp"), "oracle")
    assert "hunter22" not in str(raised.value)


def test_shared_is_the_default_and_lets_no_write_through(tmp_path):
    with http_bank(tmp_path) as bank:
        suite = make_suite(tmp_path, {"bank": {"url": f"{bank.url}/mcp"}}, checks=PAID, solution=None)
        result, calls = run_one(suite, script(tmp_path, FIND, PAY))
    assert [call.status for call in calls] == ["ok", "refused"]
    assert (result.outcome, bank.balance()) == ("failed", 100)


def test_on_a_shared_server_a_tool_not_known_to_be_read_only_is_a_write_even_for_a_check(tmp_path):
    with http_bank(tmp_path) as bank:
        server = {"url": f"{bank.url}/mcp", "read_only": ["whoami"]}
        suite = make_suite(tmp_path, {"bank": server}, checks=PAID, solution=None)
        result, calls = run_one(suite, script(tmp_path, FIND))
    assert [call.status for call in calls] == ["refused"]
    assert (result.outcome, result.error.source) == ("error", "verifier")
    assert "tools/call" not in [method for method, _ in bank.requests]


def test_reset_restores_the_system_and_trials_on_it_take_turns(tmp_path):
    with http_bank(tmp_path) as bank:
        restore = [sys.executable, "-S", "-c", "import sys; open(sys.argv[1], 'w').write(sys.argv[2])"]
        server = {"url": f"{bank.url}/mcp", "reset": [*restore, str(bank.file), json.dumps(ACCOUNTS)]}
        done = run(make_suite(tmp_path, {"bank": server}, checks=PAID), "oracle", trials=4, jobs=4)
    assert [result.outcome for result in done.results] == ["passed"] * 4
