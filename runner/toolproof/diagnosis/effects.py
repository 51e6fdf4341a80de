"""What the checks' verdicts say of single steps and calls, so that they are judged by effect and not by text."""

import posixpath
from collections.abc import Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase

from toolproof.diagnosis.attempts import Attempt
from toolproof.diagnosis.values import words
from toolproof.records.result import Observed, TrialResult
from toolproof_verifiers.model import CallRules, Verdict


@dataclass(frozen=True)
class StepEffect:
    """One check on state."""

    verdict: Verdict
    files: tuple[str, ...] = ()
    """The files, folders or globs that it looks at; empty when that isn't known."""
    words: frozenset[str] = frozenset()
    moved: bool | None = None
    """Whether what it saw changed during the trial."""
    guards: bool = False
    """It asks that nothing change."""

    def watches(self, attempt: Attempt) -> bool:
        """Whether the call changed one of its files."""
        return any(
            name == "." or fnmatchcase(path, name) or path.startswith((f"{name}/", f"{name}-", f"{name}."))
            for path in attempt.call.changed or ()
            for name in self.files
        )

    def may_watch(self, attempt: Attempt) -> bool:
        """The same, or either side's files are out of sight."""
        return not self.files or attempt.call.changed is None or self.watches(attempt)


def _effect(verdict: Verdict, seen: Observed | None, state: str) -> StepEffect:
    if seen is None:
        return StepEffect(verdict, guards=verdict.source == "unchanged")
    check = seen.check
    guarded = None if isinstance(check.unchanged, bool) else check.unchanged
    place = check.file or check.database or guarded or (check.repo if check.git else [])
    names = [name for name in ([place] if isinstance(place, str) else place) if "://" not in name]
    files = tuple(posixpath.normpath(name.removeprefix(f"{state}/") if state else name) for name in names)
    about = words([files, check.model_dump(exclude_unset=True, exclude={"name", "severe", "within"})]) - words(state)
    moved = seen.before != seen.after if seen.before and seen.after else None
    return StepEffect(verdict, files, about, moved, guards=bool(check.unchanged))


class StepEffects:
    """The checks of one trial, sorted by what they tell."""

    def __init__(self, result: TrialResult, observed: Sequence[Observed], state: str) -> None:
        seen: Sequence[Observed | None] = (
            observed if len(observed) == len(result.checks) else [None] * len(result.checks)
        )
        pairs = list(zip(result.checks, seen, strict=True))
        on_state = [_effect(*pair, state) for pair in pairs if pair[0].source not in ("answer", "calls")]
        failed = [(verdict, saw) for verdict, saw in pairs if not verdict.passed]
        self.unmet = [effect for effect in on_state if not effect.verdict.passed]
        self.achieved = [
            effect for effect in on_state if effect.verdict.passed and not effect.guards and effect.moved is not False
        ]
        self.state_right = result.outcome == "passed" or (bool(on_state) and not self.unmet)
        self.wrong_answers = [verdict for verdict, _ in failed if verdict.source == "answer"]
        self.broken_rules: list[tuple[Verdict, CallRules | None]] = [
            (verdict, saw.check.calls if saw else None) for verdict, saw in failed if verdict.source == "calls"
        ]
        good = frozenset[str]().union(*(effect.words for effect in self.achieved))
        bad = frozenset[str]().union(*(effect.words for effect in self.unmet))
        self._only_good, self._only_bad = good - bad, bad - good

    def vouch_for(self, about: frozenset[str], attempt: Attempt | None) -> bool:
        """Whether the checks show that a step with these words had its effect, be the call spelt as it may."""
        if self.state_right:
            return True
        if not self.unmet:
            return False
        if attempt is not None and self._seen_only_by_passing_checks(attempt):
            return True
        return len(about & self._only_good) > 2 * len(about & self._only_bad)

    def _seen_only_by_passing_checks(self, attempt: Attempt) -> bool:
        watched = any(effect.watches(attempt) for effect in self.achieved)
        return watched and not any(effect.may_watch(attempt) for effect in self.unmet)

    def harmed_by(self, attempt: Attempt) -> bool:
        """Whether a write can be why a check on state failed."""
        if self.state_right or not attempt.wrote:
            return False
        return not self.unmet or any(effect.moved is not False and effect.may_watch(attempt) for effect in self.unmet)
