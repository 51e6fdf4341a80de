import json
import shutil

import pytest

from support.bank import FIND, PAY, PAY_RENT, bank, make_suite, run, script, toolproof
from toolproof.errors import InputError
from toolproof.interchange.importing import Imported, write_run
from toolproof.records.folder import read_run
from toolproof.records.locking import locked
from toolproof.running.regrade import regrade
from toolproof.suite.loading import load_suite

ADA, LIN, STAGING, ANSWER = PAY_RENT["checks"]


@pytest.fixture
def failed(tmp_path):
    """A run whose only trial fails on a check that expects the wrong balance."""
    suite = make_suite(tmp_path / "suite", checks=[ADA | {"equals": 61}, LIN, STAGING, ANSWER])
    return run(suite, script(tmp_path, FIND, PAY), out=tmp_path / "run")


def test_a_wrong_stored_verdict_is_put_right_without_the_suite(failed, tmp_path):
    (right,) = failed.results
    failed.folder.write_result(right.model_copy(update={"outcome": "passed", "diagnosis": None}))
    failed.folder.write_failures([])
    shutil.rmtree(tmp_path / "suite")
    (change,) = json.loads(toolproof("regrade", tmp_path / "run", "--format", "json").stdout)["changed"]
    assert (change["before"]["outcome"], change["after"]["outcome"]) == ("passed", "failed")
    assert read_run(tmp_path / "run").results == [right]
    assert right.id in (tmp_path / "run/failures.jsonl").read_text()
    assert regrade(tmp_path / "run").changed == []


def test_mended_expectations_are_taken_and_can_be_taken_back(failed, tmp_path):
    page = (tmp_path / "run/report.html").read_text()
    mended = load_suite(make_suite(tmp_path / "suite", checks=[ANSWER, ADA]))
    assert [new.outcome for _, new in regrade(tmp_path / "run", mended).changed] == ["passed"]
    assert (tmp_path / "run/report.html").read_text() != page
    assert read_run(tmp_path / "run").manifest.scenarios["pay-rent"].hash == mended.scenarios["pay-rent"].digest()
    assert regrade(tmp_path / "run").changed == []
    back = load_suite(make_suite(tmp_path / "suite", checks=[ADA | {"equals": 61}, LIN, STAGING, ANSWER]))
    regrade(tmp_path / "run", back)
    assert read_run(tmp_path / "run").results == failed.results


def test_what_was_not_observed_or_not_asked_is_left_and_said(failed, tmp_path):
    for keys, words in [
        ({"checks": [ADA, ADA | {"file": "staging.json"}]}, "did not observe"),
        ({"task": "Pay."}, "task"),
    ]:
        done = regrade(tmp_path / "run", load_suite(make_suite(tmp_path / "suite", **keys)))
        assert (done.changed, done.mended) == ([], [])
        assert words in done.kept["pay-rent"]


def test_lost_observations_pass_nothing_and_a_busy_folder_is_refused(failed, tmp_path):
    (result,) = failed.results
    (failed.folder.trial_path(result.id) / "observations.json").unlink()
    assert list(regrade(tmp_path / "run").kept) == [result.id]
    assert read_run(tmp_path / "run").results == [result]
    with locked(tmp_path / "run"), pytest.raises(InputError, match="another run"):
        regrade(tmp_path / "run")


def test_an_error_stays_one(tmp_path):
    done = run(make_suite(tmp_path, {"bank": bank("exits")}), "oracle")
    regrade(done.folder.path)
    assert [each.outcome for each in read_run(done.folder.path).results] == ["error"]


def test_an_imported_trial_keeps_its_outcome_and_is_diagnosed_again(failed, tmp_path):
    (source,) = failed.results
    trial = Imported("here", source, failed.folder.trace(source.id), failed.manifest.tools_of(["bank"]))
    (imported,) = write_run([trial], "atif", tmp_path / "source.json", tmp_path / "imported")
    read_run(tmp_path / "imported").folder.write_result(imported.model_copy(update={"diagnosis": None}))
    assert [new for _, new in regrade(tmp_path / "imported").changed] == [imported]
