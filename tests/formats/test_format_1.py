"""What format 1 stored opens whole. The files beside this one are never edited."""

import io
import shutil
from pathlib import Path

import pytest

from support.bank import run
from toolproof.records.folder import read_run
from toolproof.reports import render
from toolproof.reports.baseline_file import load_side
from toolproof.running.regrade import regrade

STORED = Path(__file__).with_name("1")


def test_the_suite_runs(tmp_path):
    done = run(STORED / "suite", "oracle", f"script:{STORED}/suite/twice.yaml", out=tmp_path)
    assert [result.outcome for result in done.results] == ["passed", "failed"]


def test_the_run_opens_with_its_traces_and_observations():
    stored = read_run(STORED / "run")
    passed, failed = stored.results
    assert (passed.outcome, failed.claim, failed.faults_fired) == ("passed", "COMPLETE", ["lost_reply"])
    assert (failed.diagnosis.tag, failed.diagnosis.reason, failed.diagnosis.call) == ("SEQUENCE", "duplicate", 3)
    assert [call.real.value for call in stored.folder.calls(failed.id)[1:]] == [{"balance": 60}, {"balance": 20}]
    assert stored.folder.observations(failed.id)[0].after.value["accounts"]["A7"]["balance"] == 20
    assert stored.manifest.scenarios["pay-rent"].definition.solution[1].free == ["memo"]


@pytest.mark.parametrize("format", ["terminal", "json", "junit", "markdown", "html"])
def test_the_run_is_reported(format):
    text = io.StringIO()
    render(read_run(STORED / "run"), format, text)
    assert "duplicate" in text.getvalue()


def test_the_run_is_graded_as_it_was(tmp_path):
    again = regrade(shutil.copytree(STORED / "run", tmp_path / "run"))
    assert (again.trials, again.changed, again.kept) == (2, [], {})


def test_the_baseline_opens():
    assert load_side(STORED / "baseline.json").results == load_side(STORED / "run").results
