"""A bug in diagnosis costs the tag, and never the outcome."""

import json

from support.bank import make_suite, run
from toolproof.running import diagnosing
from toolproof.running.regrade import regrade


def test_the_outcome_is_stored_first_and_stands(tmp_path, monkeypatch):
    stored = {}

    def broken(trial):
        result = trial.result
        stored[result.agent] = json.loads((tmp_path / "run/trials" / result.id / "result.json").read_text())["outcome"]
        raise KeyError("oops")

    with monkeypatch.context() as patch:
        patch.setattr(diagnosing, "diagnose", broken)
        passed, failed = run(make_suite(tmp_path), "oracle", "noop", out=tmp_path / "run").results
    assert stored == {"oracle": "passed", "noop": "failed"}
    assert (passed.outcome, passed.diagnosis) == ("passed", None)
    assert (failed.outcome, failed.diagnosis.reason) == ("failed", "unexplained")
    assert "KeyError" in failed.diagnosis.evidence

    [(_, again)] = regrade(tmp_path / "run").changed
    assert again.diagnosis.reason != "unexplained"
