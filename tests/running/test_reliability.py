"""No finished trial is lost, and nothing is left behind, however a run ends."""

import json
import os
import resource
import signal
import subprocess
import sys
import time

import anyio
import pytest

from support.bank import FIND, PAY, SERVER, bank, make_suite, run, script, toolproof
from support.fake_model import Say, fake_model
from support.leftovers import eventually, processes_naming
from toolproof.errors import InputError
from toolproof.records.folder import read_run
from toolproof.records.locking import locked
from toolproof.running.merge import merge
from toolproof.running.plan import RunRequest, make_plan
from toolproof.running.progress import ProgressListener
from toolproof.running.resume import plan_of
from toolproof.running.run import Options, execute_run
from toolproof.stats.baseline import baseline_of
from toolproof.stats.comparison import compare
from toolproof.suite.loading import load_suite


def resume(path, **options):
    return anyio.run(execute_run, plan_of(path), Options(path, resume=True, **options), ProgressListener())


def results_on_disk(path):
    return {file.parent.name: file.read_bytes() for file in path.glob("trials/*/result.json")}


@pytest.mark.parametrize(
    ("number", "status"), [(signal.SIGINT, 130), (signal.SIGTERM, 130), (signal.SIGKILL, -signal.SIGKILL)]
)
def test_after_a_signal_nothing_is_left_and_resume_runs_just_what_is_missing(tmp_path, number, status):
    hold, out, temporary = tmp_path / "hold", tmp_path / "out", tmp_path / "tmp"
    temporary.mkdir()
    hold.touch()
    stalled = f"os.path.exists('{hold}') and len(glob.glob('{out}/*/*/result.json')) > 1"
    stall = f"import glob, os, time\nwhile {stalled}: time.sleep(.05)"
    checks = [{"command": [sys.executable, "-S", "-c", stall]}, {"answer": "text", "contains": "60"}]
    suite = make_suite(tmp_path / "suite", {"bank": bank("grandchildren")}, checks=checks)
    argv = [sys.executable, "-m", "toolproof", "run", suite, "--agent", script(tmp_path, FIND, PAY), "--out", out]
    env = os.environ | {"TMPDIR": str(temporary)}
    with subprocess.Popen(
        [*argv, "--trials", "6", "--jobs", "1"], env=env, stderr=subprocess.PIPE, text=True
    ) as process:
        assert eventually(
            lambda: len(results_on_disk(out)) > 1 and len(list(out.glob("trials/*/trace.jsonl"))) > 2, 120
        )
        process.send_signal(number)
        said = process.stderr.read()
    assert process.returncode == status
    assert (f"toolproof run --resume {out}" in said) == (number != signal.SIGKILL)
    assert eventually(lambda: not processes_naming(temporary) and not list(temporary.iterdir()), 20)

    kept = results_on_disk(out)
    assert 2 <= len(kept) < 6
    hold.unlink()
    assert [result.outcome for result in resume(out).results] == ["passed"] * 6
    assert kept.items() <= results_on_disk(out).items()
    assert all(len(read_run(out).folder.calls(trial)) == 2 for trial in results_on_disk(out))


def test_a_full_disk_stops_the_run_cleanly_and_it_can_be_resumed(tmp_path):
    def no_file_may_grow_large():
        resource.setrlimit(resource.RLIMIT_FSIZE, (60_000, 60_000))

    agent = script(tmp_path, {"call": "bank.find_account", "args": {"owner": "a" * 100_000}}, PAY)
    arguments = ("run", make_suite(tmp_path), "--agent", agent, "--trials", 2, "--out", tmp_path / "out")
    done = toolproof(*arguments, preexec_fn=no_file_may_grow_large)
    assert (done.returncode, "Traceback" in done.stderr, "--resume" in done.stderr) == (3, False, True)
    assert results_on_disk(tmp_path / "out") == {}
    assert [result.outcome for result in resume(tmp_path / "out").results] == ["passed"] * 2


@pytest.mark.parametrize(
    ("file", "old", "new", "named"),
    [
        ("scenarios/pay-rent.yaml", "equals: 60", "equals: 61", "the scenario pay-rent"),
        ("fixtures/two-accounts/bank.json", "100", "101", "the scenario pay-rent"),
        ("toolproof.yaml", "staging.json", "other.json", "toolproof.yaml"),
        ("script.yaml", "She has", "Ada has", "the agent script:"),
    ],
)
def test_resume_refuses_a_changed_suite(tmp_path, file, old, new, named):
    path = run(make_suite(tmp_path), script(tmp_path, PAY)).folder.path
    (tmp_path / file).write_text((tmp_path / file).read_text().replace(old, new))
    with pytest.raises(InputError, match=f"has changed since this run began: {named}"):
        resume(path)


@pytest.mark.parametrize(
    "keys",
    [
        {"args": ["${suite}/own.py", "${state}/bank.json"]},
        {"args": ["own.py", "${state}/bank.json"], "cwd": "."},
        {"command": "./own.py", "args": ["${state}/bank.json"], "cwd": "${state}"},
    ],
)
def test_an_edit_to_a_servers_script_refuses_a_resume_and_shows_in_a_comparison(tmp_path, keys):
    (tmp_path / "own.py").write_text(code := f"#!{sys.executable}\n{SERVER.read_text()}")
    (tmp_path / "own.py").chmod(0o755)
    suite = make_suite(tmp_path, {"bank": bank(**keys)})
    before = run(suite, "oracle")
    (tmp_path / "own.py").write_text(code + "LIMIT = 5\n")
    with pytest.raises(InputError, match="the server 'bank' has another version, script or tools"):
        resume(before.folder.path)
    found = compare(*(baseline_of(each.manifest, each.results) for each in (before, run(suite, "oracle"))))
    assert [(each.kind, each.name, each.aspect) for each in found.differences] == [("server", "bank", "script")]


@pytest.mark.parametrize("edited", ["agent.py", "helpers/words.py", "prompt.md", "lib.py"])
def test_resume_refuses_edited_code_but_not_an_agents_own_output(tmp_path, edited):
    files = {
        "agent.py": "import os\nfrom helpers import words\nos.chdir(words.HOME)\n"
        "open('calls.txt', 'a').write('x')\nprint(open('prompt.md').read())",
        "helpers/words.py": f"HOME = {str(tmp_path)!r}",
        "prompt.md": "60",
        "calls.txt": "",
        "check.py": "import lib\ndef ok(state): return True",
        "lib.py": "",
    }
    (tmp_path / "helpers").mkdir()
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    agents = {"mine": {"command": [sys.executable, "-S", "${suite}/agent.py", "${mcp_config}"]}}
    path = run(make_suite(tmp_path, config={"agents": agents}, checks=[{"python": "check.py:ok"}]), "mine").folder.path
    assert [result.outcome for result in resume(path).results] == ["passed"]
    time.sleep(0.02)
    (tmp_path / edited).write_text(files[edited] + "\nNEW = 1")
    with pytest.raises(InputError, match=rf"has changed since this run began: .* \({edited}\)"):
        resume(path)


def test_a_comment_is_no_change(tmp_path):
    path = run(make_suite(tmp_path), "oracle").folder.path
    with (tmp_path / "scenarios/pay-rent.yaml").open("a") as file:
        file.write("# Checked in March.\n")
    assert len(resume(path).results) == 1


def test_errors_are_run_again_only_when_asked(tmp_path):
    flaky = "import os, sys; n = len(os.listdir(sys.argv[1])); open(f'{sys.argv[1]}/{n}', 'w'); sys.exit(n == 2)"
    (counter := tmp_path / "counter").mkdir()
    suite = make_suite(
        tmp_path,
        {"bank": bank(isolation="shared", allow_writes=True)},
        setup=[[sys.executable, "-S", "-c", flaky, str(counter)]],
    )
    path = run(suite, "oracle", trials=3).folder.path
    before = results_on_disk(path)
    assert [result.outcome for result in resume(path).results] == ["passed", "error", "passed"]
    assert [result.outcome for result in resume(path, retry_errors=True).results] == ["passed"] * 3
    assert len(before.items() & results_on_disk(path).items()) == 2


def test_two_runs_cannot_share_a_folder(tmp_path):
    path = run(make_suite(tmp_path), "oracle").folder.path
    with locked(path), pytest.raises(InputError, match="another run is using"):
        resume(path)
    with pytest.raises(InputError, match="already holds a run"):
        run(tmp_path, "oracle", out=path)
    with pytest.raises(InputError, match="is not empty"):
        run(tmp_path, "oracle", out=tmp_path / "fixtures")


@pytest.mark.parametrize(("name", "limit"), [("gpt-4o", 5), ("of-unknown-price", 1000)])
def test_max_cost_starts_no_more_trials(tmp_path, name, limit):
    with fake_model([Say("Done.", tokens=(1_000_000, 0, 0))]) as model:
        suite = make_suite(tmp_path, config={"agents": {"m": model.agent("chat", name)}})
        plan = make_plan(load_suite(suite), RunRequest(["m"], 20))
        done = anyio.run(execute_run, plan, Options(tmp_path / "out", jobs=1, max_cost=limit), ProgressListener())
    assert 1 <= len(done.results) <= 3
    assert len(model.requests) == len(done.results)


def test_shards_merge_into_the_run_that_was_split(tmp_path):
    suite = make_suite(tmp_path, decoys=["bank_staging"])
    whole = run(suite, "simulated", trials=7, jobs=2)
    shards = [run(suite, "simulated", trials=7, jobs=2, shard=(part, 3)).folder.path for part in (3, 1, 2)]
    with pytest.raises(InputError, match="each of the 3 shards is needed once"):
        merge(shards[:2], tmp_path / "merged")
    merged = merge(shards, tmp_path / "merged")
    assert [(r.id, r.outcome) for r in merged.results] == [(r.id, r.outcome) for r in whole.results]
    failures = [json.loads(line)["id"] for line in (tmp_path / "merged/failures.jsonl").read_text().splitlines()]
    assert failures == [result.id for result in whole.results if result.outcome == "failed"] != []


def test_shards_of_different_runs_are_not_merged(tmp_path):
    shards = [run(make_suite(tmp_path), "noop", trials=2, seed=part, shard=(part, 2)).folder.path for part in (1, 2)]
    with pytest.raises(InputError, match="differ in seed"):
        merge(shards, tmp_path / "merged")
