import anyio

from support.bank import PAY, bank, make_suite, run, script
from support.leftovers import stored_text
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
