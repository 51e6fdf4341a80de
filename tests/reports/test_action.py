import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from ruamel.yaml import YAML

from support.runs import RunBuilder
from toolproof.environment.process_spec import bare_environment

ROOT = Path(__file__).parents[2]
STEPS = YAML(typ="safe").load(ROOT / "action.yml")["runs"]["steps"]
# Stands in for `run` alone, which has its own tests: it keeps its arguments and leaves a stored run.
TOOLPROOF = f"""#!/bin/bash
echo "$LD_LIBRARY_PATH" > libraries
if [ "$1" = run ]; then printf '%s\\n' "$@" > arguments; cp -r stored "$OUT"; exit "$RUN_STATUS"; fi
exec '{sys.executable}' -m toolproof "$@"
"""


def test_programs_that_we_start_find_the_same_libraries(tmp_path, monkeypatch):
    monkeypatch.setenv("LD_LIBRARY_PATH", "/tools/3.12.9/x64/lib")
    assert bare_environment(tmp_path)["LD_LIBRARY_PATH"] == "/tools/3.12.9/x64/lib"


def test_no_input_is_pasted_into_a_script():
    assert not [step for step in STEPS if "${{" in step.get("run", "")]


@pytest.mark.parametrize(("run_status", "baseline", "status"), [(0, "base", 1), (3, "", 3)])
def test_the_step_reports_and_keeps_the_status(tmp_path, run_status, baseline, status):
    RunBuilder().add("a", "+" * 10).write(tmp_path / "base")
    RunBuilder().add("a", "P" * 10).write(tmp_path / "stored")
    program = tmp_path / "toolproof/bin/toolproof"
    program.parent.mkdir(parents=True)
    program.write_text(TOOLPROOF)
    program.chmod(0o755)
    inputs = {"SUITE": "my $(suite)", "AGENT": "a\nb c\n", "OUT": "the run", "BASELINE": baseline, "ARGS": "--seed=1"}
    job = {"RUNNER_TEMP": str(tmp_path), "GITHUB_STEP_SUMMARY": "summary", "GITHUB_OUTPUT": "output"}
    job |= {"PYTHON": "/tools/3.12.9/x64/bin/python", "LD_LIBRARY_PATH": "/own"}
    env = os.environ | dict.fromkeys(STEPS[-1]["env"], "") | inputs | job | {"RUN_STATUS": str(run_status)}
    done = subprocess.run(["bash", "-eo", "pipefail", "-c", STEPS[-1]["run"]], cwd=tmp_path, env=env, check=False)
    assert done.returncode == status
    arguments = ["run", "--out=the run", "--agent=a", "--agent=b c", "--seed=1", "--", "my $(suite)"]
    assert (tmp_path / "arguments").read_text().splitlines() == arguments
    assert (tmp_path / "libraries").read_text() == "/tools/3.12.9/x64/lib:/own\n"
    summary = (tmp_path / "summary").read_text()
    assert "0% passed" in summary
    assert ("Regression" in summary) == bool(baseline)
    assert (tmp_path / "the run/junit.xml").read_text().count("<failure") == 10


def test_contract_probe_and_replay_all_report_with_no_agent_and_the_first_failure_is_the_status(tmp_path):
    program = tmp_path / "toolproof/bin/toolproof"
    program.parent.mkdir(parents=True)
    program.write_text('#!/bin/bash\necho "$@" >> arguments; mkdir -p o; echo "$1" > "o/$1.md"; [ "$1" != contract ]\n')
    program.chmod(0o755)
    inputs = {"SUITE": "s", "OUT": "o", "CONTRACT": "c.json", "PROBE": "true", "PROBE_ARGS": "--strict", "REPLAY": "r"}
    job = {"RUNNER_TEMP": str(tmp_path), "GITHUB_STEP_SUMMARY": "summary", "GITHUB_OUTPUT": "output"}
    env = os.environ | dict.fromkeys(STEPS[-1]["env"], "") | inputs | job
    done = subprocess.run(["bash", "-eo", "pipefail", "-c", STEPS[-1]["run"]], cwd=tmp_path, env=env, check=False)
    assert (done.returncode, (tmp_path / "summary").read_text().split()) == (1, ["contract", "probe", "replay"])
    assert (tmp_path / "arguments").read_text().splitlines() == [
        "contract --junit=o/contract.xml --markdown=o/contract.md --against=c.json -- s",
        "probe --junit=o/probe.xml --markdown=o/probe.md --scripts=o/probe-scripts --strict -- s",
        "replay --junit=o/replay.xml --markdown=o/replay.md --suite=s -- r",
    ]


@pytest.mark.skipif(not shutil.which("actionlint"), reason="actionlint is not on PATH")
def test_the_example_passes_actionlint(tmp_path):
    """With the action beside it too, so that the example's inputs are checked against the action's."""
    workflows, example = tmp_path / ".github/workflows", (ROOT / "examples/ci/toolproof.yml").read_text()
    workflows.mkdir(parents=True)
    (tmp_path / ".git").mkdir()
    shutil.copy(ROOT / "action.yml", tmp_path)
    (workflows / "example.yml").write_text(example)
    (workflows / "local.yml").write_text(example.replace("OWNER/toolproof@main", "./"))
    done = subprocess.run(["actionlint"], cwd=tmp_path, capture_output=True, text=True, check=False)
    assert (done.returncode, done.stdout) == (0, "")
