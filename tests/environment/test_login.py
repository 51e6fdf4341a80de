"""`toolproof login` against a real authorization server, with an HTTP client as the browser."""

import socket
import webbrowser

import httpx2
import pytest
from mcp.shared.auth import OAuthClientInformationFull
from typer.testing import CliRunner

from support.bank import make_suite, run
from support.oauth_server import oauth_server
from support.visiting import stored_text
from toolproof.cli.app import build_app
from toolproof.errors import Breakdown, InputError

WHOAMI = {"call": "bank.whoami"}


@pytest.fixture(autouse=True)
def browser(monkeypatch, tmp_path_factory):
    monkeypatch.setenv("XDG_STATE_HOME", str(state := tmp_path_factory.mktemp("state")))
    monkeypatch.setattr(webbrowser, "open", lambda url: httpx2.get(url, follow_redirects=True, trust_env=False))
    return state


def suite_on(folder, authority, solution=(WHOAMI,)):
    check = {"tool": "bank.whoami", "contains": "Ada"}
    return make_suite(folder, {"bank": {"url": authority.url}}, checks=[check], solution=[*solution, {"answer": "Ada"}])


def login(suite, *arguments):
    arguments = ["login", "bank", "--suite", str(suite), *map(str, arguments)]
    return CliRunner().invoke(build_app(), arguments, catch_exceptions=False).output


def outcomes(suite, **keys):
    return [result.outcome for result in run(suite, "oracle", **keys).results]


def test_a_login_is_private_refreshed_once_for_parallel_trials_and_revoked(tmp_path, browser):
    with oauth_server() as authority:
        suite = suite_on(tmp_path, authority)
        with pytest.raises(Breakdown, match="toolproof login bank"):
            outcomes(suite)
        assert "Logged in to 'bank'" in login(suite)
        authority.access.clear()
        assert (outcomes(suite, trials=4, jobs=4), authority.refreshes) == (["passed"] * 4, 1)
        assert not [token for token in authority.issued if token in stored_text(tmp_path)]
        kept = list((browser / "toolproof/logins").rglob("*"))
        assert {path.stat().st_mode & 0o777 for path in kept} == {0o700, 0o600}
        assert "Logged out" in login(suite, "--logout")
        assert (authority.access, [path for path in kept if path.exists()]) == ({}, [])


def test_a_login_that_ends_in_a_trial_is_not_the_agents_failure(tmp_path):
    with oauth_server() as authority:
        suite = suite_on(tmp_path, authority, [{"call": "bank.end_logins"}, WHOAMI])
        login(suite)
        (result,) = run(suite, "oracle").results
        assert (result.outcome, result.error.source) == ("error", "server")
        assert "toolproof login bank" in result.error.message
        authority.approves = False
        with pytest.raises(Breakdown, match="Ada said no"):
            login(suite)


def test_a_client_that_was_registered_by_hand(tmp_path, monkeypatch):
    with oauth_server(registers=False) as authority, socket.create_server(("127.0.0.1", 0)) as free:
        suite, port = suite_on(tmp_path, authority), free.getsockname()[1]
        free.close()
        back = f"http://127.0.0.1:{port}/callback"
        with pytest.raises(InputError, match=f"{back}, and pass its id as --client-id"):
            login(suite, "--port", port)
        authority.clients["ours"] = OAuthClientInformationFull(
            client_id="ours",
            client_secret="s3cret-1",
            redirect_uris=[back],
            token_endpoint_auth_method="client_secret_post",
        )
        monkeypatch.setenv("TOOLPROOF_CLIENT_SECRET", "s3cret-1")
        login(suite, "--port", port, "--client-id", "ours")
        monkeypatch.delenv("TOOLPROOF_CLIENT_SECRET")
        authority.access.clear()
        assert (outcomes(suite), authority.refreshes) == (["passed"], 1)


@pytest.mark.parametrize(
    ("entry", "words"),
    [({"command": "true"}, "has no url"), ({"url": "http://127.0.0.1:1/mcp", "bearer_token": "t"}, "Remove it")],
)
def test_a_server_that_takes_no_login(tmp_path, entry, words):
    with pytest.raises(InputError, match=words):
        login(make_suite(tmp_path, {"bank": entry}))
