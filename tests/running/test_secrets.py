import html
import json
from functools import partial
from urllib.parse import quote, quote_plus

import anyio

from support.bank import PAY, bank, make_suite, run, script
from support.fragile import fragile_suite, step
from support.leftovers import stored_text
from toolproof.records.secrets import Secrets
from toolproof.running.progress import ProgressListener
from toolproof.running.regrade import regrade
from toolproof.running.resume import plan_of
from toolproof.running.run import Options, execute_run


def test_secrets_in_commands_and_under_other_names_are_not_stored_and_the_run_still_resumes(tmp_path, monkeypatch):
    monkeypatch.setenv("ADMIN_TOKEN", "ambient-12345")
    env = {"GH": "ghp_abcdefgh12345", "HEADERS": '{"Authorization": "Bearer in.a-header"}', "TO_SHOW": "shown-12345"}
    server = bank(env=env, setup=[["true", "--password", "hunter22x"]])
    checks = [{"command": ["false"]}]
    suite = make_suite(tmp_path, {"bank": server}, build=[["true", "--token=built-in-1"]], checks=checks)
    path = run(suite, script(tmp_path, {"call": "bank.whoami"}, answer="I saw ambient-12345")).folder.path
    stored = stored_text(path)
    assert [word for word in ("ambient-1", "ghp_abc", "in.a-header", "hunter22x", "built-in-1") if word in stored] == []
    assert "shown-12345" in stored
    assert len(anyio.run(execute_run, plan_of(path), Options(path, resume=True), ProgressListener()).results) == 1


def test_regrading_keeps_a_verdict_whose_check_lost_a_word_to_redaction(tmp_path, monkeypatch):
    monkeypatch.setenv("TENANT", "acme2024")
    checks = [{"answer": "text", "matches": "^${TENANT}$"}]
    suite = make_suite(tmp_path, {"bank": bank(env={"TENANT": "${TENANT}"})}, checks=checks)
    done = run(suite, script(tmp_path, PAY, answer="acme2024"))
    again = regrade(done.folder.path)
    assert (done.results[0].outcome, again.changed, list(again.kept)) == ("passed", [], [done.results[0].id])


KEY = "sk-proj-4fQ9xT2mLz7Rb8VwK3nYc5Hd6JpA1sGe0UiOq9ZtX4v"


def longest_part_of(secret, text):
    parts = (secret[start:end] for start in range(len(secret)) for end in range(start, len(secret) + 1))
    return max(len(part) for part in parts if part.lower() in text.lower())


def test_no_cut_leaves_a_part_of_a_secret(tmp_path, monkeypatch):
    password, lines = "correct-horse-battery-staple", ["MIIEvQ7Bd4Kx9wLm2Pq8Zr5Tn3Yc", "b6Hj1Fs0Ga9De4Wu7Vk2Xo5Ni8Ml"]
    for name, value in {"API_KEY": KEY, "PASSWORD": password, "PRIVATE_KEY": "\n".join(["BEGIN", *lines])}.items():
        monkeypatch.setenv(name, value)
    texts = [f"{'x' * pad} {secret} {'y' * 2500}" for secret in (KEY, password) for pad in (50, 60, 280, 980, 1980)]
    written = {f"{number}.txt": text for number, text in enumerate([*texts, "\n".join(lines)])}
    calls = [*(step("write", path=name, text=text) for name, text in written.items()), step("read", path="0.txt")]
    scenario = {
        "checks": [*({"file": name, "equals": "sent"} for name in written), {"answer": "text", "equals": "sent"}],
        "faults": [{"kind": "truncated", "tool": "files.read", "keep": 68}],
    }
    env = {name: f"${{{name}}}" for name in ("API_KEY", "PASSWORD", "PRIVATE_KEY")}
    suite = fragile_suite(tmp_path / "suite", {"a": scenario}, env=env)
    stored = stored_text(run(suite, script(tmp_path, *calls, answer=f"{KEY} or {KEY[:30]}...")).folder.path)
    assert "[redacted]" in stored
    assert max(longest_part_of(secret, stored) for secret in (KEY, password, *lines)) < 9


def test_a_secret_is_struck_out_however_it_is_escaped():
    secrets, secret = Secrets(), "p\u00e4\"ss\\w/o'rd &a+b\n<9"
    secrets.add(secret)
    escapes = [str, repr, json.dumps, partial(json.dumps, ensure_ascii=False)]
    texts = [outer(inner(secret)) for inner in [*escapes, html.escape, quote, quote_plus] for outer in escapes]
    assert {secrets.redact(text).strip("\\'\"") for text in texts} == {"[redacted]"}


def test_only_parts_that_look_random_are_struck_out():
    secrets = Secrets()
    for value in (KEY, "project-12345-production", "2026-01-01T00:00:00Z"):
        secrets.add(value)
    plain = "project-12345-staging at 2026-01-01T00:00:01Z, sk-proj-other"
    assert secrets.redact(f"{KEY[:25]}... ...{KEY[-14:]} {plain}") == f"[redacted]... ...[redacted] {plain}"
