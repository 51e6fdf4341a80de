"""What version 0.1.0 stored is graded as it was, compared and resumed. The files beside this one are never edited."""

import shutil
from pathlib import Path

import anyio
import pytest

from toolproof.records.folder import read_run
from toolproof.reports.baseline_file import load_side
from toolproof.running.progress import ProgressListener
from toolproof.running.regrade import regrade
from toolproof.running.resume import plan_of
from toolproof.running.run import Options, execute_run

STORED = Path(__file__).with_name("0.1.0")


@pytest.fixture
def copy(tmp_path):
    manifest = shutil.copytree(STORED / "run", tmp_path / "run") / "manifest.json"
    manifest.write_text(manifest.read_text().replace("/srv/shelf", str(STORED)))
    return manifest.parent


def grades(folder):
    return [
        (each.outcome, [check.passed for check in each.checks], each.diagnosis and each.diagnosis.reason)
        for each in read_run(folder).results
    ]


GRADES = [("passed", [True, True, True], None), ("failed", [False, False, False], "wrong_server")]


def test_the_run_is_graded_as_it_was(copy):
    assert grades(copy) == GRADES
    again = regrade(copy)
    assert (again.trials, again.kept, grades(copy)) == (2, {}, GRADES)


def test_the_run_is_resumed(copy):
    passed, failed = read_run(copy).results
    shutil.rmtree(copy / "trials" / failed.id)
    anyio.run(execute_run, plan_of(copy), Options(copy, resume=True), ProgressListener())
    assert (read_run(copy).results[0], grades(copy)) == (passed, GRADES)


def test_the_baseline_holds_the_run():
    assert load_side(STORED / "baseline.json").results == load_side(STORED / "run").results
