"""Claude Code and Gemini CLI, through stand-ins that print what their makers document."""

import json
import sys
from pathlib import Path

import pytest

import support.bank
from support.bank import PAY_RENT, make_suite, run
from support.visiting import stored_text
from toolproof.errors import Breakdown, InputError

CLAUDE_USAGE = {
    "input_tokens": 10,
    "cache_creation_input_tokens": 20,
    "cache_read_input_tokens": 70,
    "output_tokens": 9,
}
CLAUDE = {"type": "result", "subtype": "success", "is_error": False, "usage": CLAUDE_USAGE, "total_cost_usd": 0.02}
STATS = {"total_tokens": 115, "input_tokens": 100, "output_tokens": 9, "cached": 70}
GEMINI = {"type": "result", "status": "success", "stats": STATS}


def says(text):
    return {"type": "message", "role": "assistant", "content": text, "delta": True}


@pytest.fixture(autouse=True)
def stand_ins(tmp_path, monkeypatch):
    """They are all that is on PATH, so that no real client can be started."""
    source = Path(support.bank.__file__).with_name("stand_in_client.py")
    (tmp_path / "bin").mkdir()
    for name in ("claude", "gemini"):
        (tmp_path / "bin" / name).write_text(f'#!/bin/sh\nexec "{sys.executable}" -S "{source}" "$@"\n')
        (tmp_path / "bin" / name).chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    for name in ("ANTHROPIC_API_KEY", "GEMINI_API_KEY"):
        monkeypatch.setenv(name, "dummy-usual-key-1")


def attempt(folder, client, events, entry=None, **script):
    env = {"SCRIPT": json.dumps({"events": events, **script}), "SEEN": str(folder / "seen.json")}
    agents = {"cli": {"client": client, "model": "some-model", "env": env, **(entry or {})}}
    done = run(make_suite(folder, config={"agents": agents}), "cli")
    assert "dummy-usual-key" not in stored_text(done.folder.path)
    return done.results[0], json.loads((folder / "seen.json").read_text())


def test_claude_code(tmp_path):
    result, seen = attempt(tmp_path, "claude-code", [CLAUDE | {"result": "60 left. COMPLETE"}])
    assert (result.outcome, result.claim) == ("passed", "COMPLETE")
    assert result.usage.model_dump() == {"input_tokens": 100, "output_tokens": 9, "cached_tokens": 70, "cost": 0.02}
    after = dict(zip(seen["args"], seen["args"][1:], strict=False))
    assert (after["--tools"], after["--allowedTools"], after["--model"]) == ("", "mcp__bank", "some-model")
    assert (seen["stdin"], seen["env"]["ANTHROPIC_API_KEY"]) == (PAY_RENT["task"], "dummy-usual-key-1")


def test_gemini_cli(tmp_path):
    events = [says("Paying."), {"type": "tool_use"}, says("She has 6"), says("0 left."), GEMINI]
    result, seen = attempt(tmp_path, "gemini-cli", events)
    assert (result.outcome, result.answer) == ("passed", "She has 60 left.")
    assert result.usage.model_dump() == {"input_tokens": 100, "output_tokens": 15, "cached_tokens": 70, "cost": None}
    assert "run_shell_command" in seen["config"]["tools"]["exclude"]


def test_the_usual_key_is_not_sent_to_another_address(tmp_path):
    _, seen = attempt(tmp_path, "claude-code", [CLAUDE], {"base_url": "http://models.example"})
    assert seen["env"]["ANTHROPIC_BASE_URL"] == "http://models.example"
    assert "ANTHROPIC_API_KEY" not in seen["env"]


@pytest.mark.parametrize(
    ("client", "event", "expected"),
    [
        ("claude-code", CLAUDE | {"is_error": True, "result": "API Error: 529 Overloaded"}, ("error", "provider")),
        ("claude-code", CLAUDE | {"is_error": True, "subtype": "error_max_turns", "result": None}, ("failed", "turns")),
        ("claude-code", CLAUDE | {"is_error": True, "result": "Prompt is too long"}, ("failed", "context")),
        ("claude-code", {"type": "system"}, ("error", "agent")),
        ("claude-code", CLAUDE | {"usage": {"tokens": 3}}, ("error", "agent")),
        ("gemini-cli", GEMINI | {"status": "error", "error": {"message": "Quota exceeded"}}, ("error", "provider")),
        ("gemini-cli", GEMINI | {"status": "error", "error": {"type": "FatalTurnLimitedError"}}, ("failed", "turns")),
    ],
)
def test_endings(tmp_path, client, event, expected):
    result, _ = attempt(tmp_path, client, [event], status=1)
    assert (result.outcome, result.error.source if result.error else result.stop) == expected


def test_a_client_that_never_connected_had_no_chance(tmp_path):
    result, _ = attempt(tmp_path, "claude-code", [CLAUDE | {"result": "I have no tools."}], pay=False)
    assert "connected to no server" in result.error.message


@pytest.mark.parametrize(("pay", "outcome"), [(True, "failed"), (False, "error")])
def test_running_out_of_time_is_a_failure_only_if_the_model_replied(tmp_path, pay, outcome):
    result, _ = attempt(tmp_path, "claude-code", [], {"budget": {"seconds": 4}}, pay=pay, sleep=600)
    assert result.outcome == outcome


@pytest.mark.parametrize(
    ("client", "script"),
    [
        ("claude-code", {"events": [{"type": "system", "subtype": "api_retry", "error_status": 503}]}),
        ("gemini-cli", {"events": [], "stderr": "Attempt 1 failed with status 503. Retrying with backoff..."}),
    ],
)
def test_time_that_runs_out_during_retries_is_the_providers(tmp_path, client, script):
    result, _ = attempt(tmp_path, client, entry={"budget": {"seconds": 3}}, sleep=600, **script)
    assert (result.outcome, result.error.source) == ("error", "provider")
    assert "still retrying" in result.error.message and "503" in result.error.message


def test_a_bad_key_stops_the_run(tmp_path):
    with pytest.raises(Breakdown, match="Invalid API key"):
        attempt(tmp_path, "claude-code", [CLAUDE | {"is_error": True, "result": "Invalid API key"}], status=1)


@pytest.mark.parametrize(
    ("entry", "words"),
    [
        ({"client": "claude-code"}, "Set ANTHROPIC_API_KEY"),
        ({"client": "codex", "api_key": "dummy"}, "npm install -g @openai/codex"),
        ({"client": "opencode", "model": "plain"}, "PROVIDER/MODEL"),
        ({"client": "gemini-cli", "settings": {"temperature": 0}}, "makes no use of 'settings'"),
    ],
)
def test_a_bad_entry_is_refused(tmp_path, monkeypatch, entry, words):
    monkeypatch.delenv("ANTHROPIC_API_KEY")
    with pytest.raises(InputError, match=words):
        run(make_suite(tmp_path, config={"agents": {"cli": entry}}), "cli")
