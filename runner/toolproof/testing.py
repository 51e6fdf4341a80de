"""Runs a suite as pytest cases."""

import io
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from toolproof.api import load_suite, run
from toolproof.errors import InputError
from toolproof.records.folder import StoredRun, read_run
from toolproof.records.manifest import Gates
from toolproof.reports.page import write_page
from toolproof.reports.timeline import in_order
from toolproof.reports.trial_view import TrialView
from toolproof.stats import analyse
from toolproof.stats.gates import judge_run
from toolproof.suite.loading import select
from toolproof.suite.model import Suite
from toolproof.suite.requirements import unmet
from toolproof.text import printable

if TYPE_CHECKING:
    from toolproof.api import Agents


def pytest_cases(
    suite: Suite | str | Path,
    agent: "Agents" = (),
    *,
    min_rate: float = 1,
    trials: int | None = None,
    scenarios: Sequence[str] = (),
    conditions: Sequence[str] = (),
    seed: int = 0,
    jobs: int = 4,
    user: str | None = None,
    offline: bool = False,
) -> Callable[..., None]:
    """Returns a pytest function with a case for each scenario. Assign it to a name that begins with `test_`.

    A case runs its scenario as `run` would, into pytest's `tmp_path`. It fails if less than `min_rate` of the trials
    pass, if one does damage, or if errors leave that open.
    """
    import pytest

    if not 0 <= min_rate <= 1:
        raise InputError(f"min_rate is {min_rate}. Give a share from 0 to 1, such as 0.8")
    chosen = select(
        suite if isinstance(suite, Suite) else load_suite(suite),
        [scenarios] if isinstance(scenarios, str) else scenarios,
    )
    if not chosen.scenarios:
        raise InputError(f"the suite {chosen.name} has no scenario. Add one under {chosen.root / 'scenarios'}")

    @pytest.mark.parametrize("scenario", list(chosen.scenarios))
    def test(scenario: str, tmp_path: Path) -> None:
        file = chosen.scenarios[scenario]
        if why := unmet(file.scenario):
            pytest.skip(why)
        done = run(
            replace(chosen, scenarios={scenario: file}),
            agent,
            trials=trials,
            conditions=conditions,
            seed=seed,
            jobs=jobs,
            out=tmp_path / "run",
            user=user if file.scenario.user else None,
            offline=offline,
        )
        if why := _why_failed(read_run(done.path), Gates(min_rate=min_rate, max_severe=0)):
            pytest.fail(why, pytrace=False)

    return test


def _why_failed(stored: StoredRun, gates: Gates) -> str:
    """Returns the gates that the run missed, with its worst trial told in full. Empty if it missed none."""
    manifest = stored.manifest.model_copy(update={"gates": gates})
    gate = judge_run(manifest, analyse(manifest, stored.results))
    if gate.status == "passed":
        return ""
    text = io.StringIO()
    verdict = "Gate failed" if gate.status == "failed" else "The gate can't be judged"
    text.write(printable(f"{verdict}: {'; '.join(gate.reasons)}\n\n"))
    telling = "failed" if gate.status == "failed" else "error"
    for worst in sorted(stored.results, key=lambda result: (not result.severe, result.outcome != telling))[:1]:
        write_page(TrialView(stored, worst, in_order(stored.folder.trace(worst.id))).page(), "terminal", text)
    return f"{text.getvalue()}\nAll its trials: {stored.folder.path / 'report.html'}"
