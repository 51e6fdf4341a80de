import json
from pathlib import Path

import pytest

from support import outside_agent
from support.bank import make_suite, run
from support.visiting import notes, stored_text
from toolproof.errors import InputError


def attempt(folder, *steps, scenario=None, **keys):
    entry = {"command": ["${python}", "-S", outside_agent.__file__, "${mcp_config}", *steps], **keys}
    return run(make_suite(folder, config={"agents": {"mine": entry}}, **(scenario or {})), "mine")


def is_running(pid):
    stat = Path(f"/proc/{pid}/stat")
    return stat.exists() and stat.read_text().rpartition(") ")[2][0] != "Z"


def test_its_stdout_is_the_answer_and_its_stderr_is_kept(tmp_path):
    done = attempt(tmp_path, "pay", "complain=thinking", "flood", "say=She has 60 left.", "say=COMPLETE")
    (result,) = done.results
    assert (result.outcome, result.claim, result.calls, notes(done)) == ("passed", "COMPLETE", 1, [])
    assert len(result.answer) < 300_000
    stderr = (done.folder.trial_path(result.id) / "agent.stderr").read_text()
    assert "thinking" in stderr
    assert "[redacted]" in stderr


def test_the_task_arrives_as_it_is(tmp_path):
    task = "Say \"$(echo no)\" `x` ; 'é' $${HOME} $${mcp_config}\nand $5"
    done = attempt(tmp_path, "say=${prompt}", "say=${system_prompt}", scenario={"task": task}, prompt="Be ${brief}")
    assert done.results[0].answer == task.replace("$${", "${") + "\nBe ${brief}"
    assert done.manifest.agents["mine"].prompt == "Be ${brief}"
    assert [kind for kind, _ in notes(done)] == ["never_connected"]


def test_it_starts_in_an_empty_folder_with_only_the_variables_it_is_given(tmp_path, monkeypatch):
    monkeypatch.setenv("MY_KEY", "sk-given-1234")
    monkeypatch.setenv("OTHER_KEY", "sk-withheld-1234")
    monkeypatch.setenv("http_proxy", "http://proxy.example:3128")
    done = attempt(tmp_path, "describe", env={"KEY": "${MY_KEY}"})
    seen = json.loads(done.results[0].answer)
    assert (seen["files"], seen["env"]["KEY"]) == ([], "[redacted]")
    assert not Path(seen["cwd"]).is_relative_to(tmp_path)
    assert "127.0.0.1" in seen["env"]["no_proxy"]
    assert not {"MY_KEY", "OTHER_KEY"} & set(seen["env"])
    assert "sk-given" not in stored_text(done.folder.path)


@pytest.mark.parametrize(
    ("steps", "expected"),
    [
        (["pay", "say=60", "exit=1"], ("passed", "crashed", None)),
        (["pay", "exit=1"], ("failed", "crashed", None)),
        (["complain=no such module", "exit=1"], ("error", "finished", "agent")),
        (["pay", "complain=no such module", "exit=75"], ("error", "finished", "provider")),
    ],
)
def test_a_non_zero_exit(tmp_path, steps, expected):
    (result,) = attempt(tmp_path, *steps).results
    assert (result.outcome, result.stop, result.error and result.error.source) == expected
    assert result.error is None or "no such module" in result.error.message


def test_a_hung_program_is_ended_with_its_children(tmp_path):
    done = attempt(tmp_path, "complain=stuck", f"hang={tmp_path}/pids", budget={"seconds": 4})
    (result,) = done.results
    assert (result.outcome, result.stop) == ("failed", "time")
    assert [is_running(pid) for pid in (tmp_path / "pids").read_text().split()] == [False, False]
    assert "stuck" in stored_text(done.folder.trial_path(result.id))


def test_state_changed_behind_the_gateway_is_flagged(tmp_path):
    done = attempt(tmp_path, "tamper=${state}/bank.json", "say=60")
    assert ("unrecorded_change", "changed while no call was running: bank.json") in notes(done)
    assert "unrecorded_change" in done.results[0].review.flags


def test_a_task_too_long_for_a_command_line_is_an_error(tmp_path):
    (result,) = attempt(tmp_path, "say=${prompt}" + "${prompt}" * 20, scenario={"task": "pay " * 50_000}).results
    assert (result.outcome, result.error.source) == ("error", "agent")


@pytest.mark.parametrize(
    ("entry", "words"),
    [
        ({"command": ["no-such-agent", "${mcp_config}"]}, "no program 'no-such-agent' on PATH"),
        ({"command": ["true", "${prompt}"]}, r"put \$\{mcp_config\}"),
        ({"command": ["true", "${mcp_config}"], "env": {"A": "${NOT_SET_ANYWHERE}"}}, "NOT_SET_ANYWHERE is not set"),
        ({"command": ["true", "${mcp_config_stdio}"], "cwd": "nowhere"}, "nowhere does not exist"),
        ({"command": ["true", "${mcp_config}"], "api_key": "x"}, "makes no use of 'api_key'"),
    ],
)
def test_a_bad_entry_is_refused_before_any_trial(tmp_path, entry, words):
    with pytest.raises(InputError, match=words):
        run(make_suite(tmp_path, config={"agents": {"mine": entry}}), "mine")
    assert not (tmp_path / "runs").exists()
