"""What any set of trials adds up to."""

from collections.abc import Sequence
from statistics import fmean
from typing import Self

from toolproof.records.result import TAGS, TrialResult
from toolproof.records.trace import Record, Usage
from toolproof.stats import reliability
from toolproof.stats.intervals import Interval, Score, percentile, task_interval, wilson
from toolproof.stats.trials import NO_FAMILIES, Families, cell_of, cluster_of, graded, grouped, score, scores_by, tally


class Share(Record):
    """A count beside what it is out of."""

    count: int
    of: int
    rate: float | None
    """None out of nothing."""

    @classmethod
    def among(cls, facts: Sequence[bool]) -> Self:
        """Returns how many of the values are true, out of how many."""
        return cls(count=sum(facts), of=len(facts), rate=fmean(facts) if facts else None)


class Spend(Record):
    """Tokens, calls and US dollars. None is unknown, never zero."""

    tokens: float | None = None
    calls: float | None = None
    cost: float | None = None


class Summary(Record):
    """The totals and rates of a set of trials.

    Errors are counted in `trials` and `errors`, and are no part of any rate but the two that say so.
    """

    trials: int
    """Finished ones."""
    passed: int
    failed: int
    errors: int
    rate: float | None
    """Passed of graded; None when nothing was graded."""
    interval: Interval | None
    """For this suite."""
    pass_k: dict[int, float]
    tags: dict[str, int]
    planned: int
    graded: int
    coverage: float | None
    """Graded of planned."""
    scenarios: int
    """Those with a graded trial."""
    task_interval: Interval | None
    """For tasks like these; None below two scenarios. A family counts as one."""
    pass_at_k: dict[int, float]
    pass_k_cells: dict[int, int]
    """By k, the cells (one scenario, agent and condition) that have k graded trials, which pass^k is the mean over."""
    severe: Share
    """Of graded trials."""
    false_claims: Share
    """Failures, of the graded trials that claimed COMPLETE."""
    tag_agreement: Share
    """Of the diagnosed failures that the agent tagged itself."""
    unexplained: Share
    """Of diagnosed failures."""
    facts_covered: float | None
    """The mean share of facts covered, over the checks that list facts."""
    reasons: dict[str, int]
    """By `TAG/reason`."""
    weak_tags: dict[str, int]
    weak_reasons: dict[str, int]
    """How many of `tags` and of `reasons` rest on weak evidence."""
    flags: dict[str, int]
    friction: dict[str, int]
    seconds_p50: float | None
    seconds_p95: float | None
    spent: Spend
    """By the graded trials."""
    per_completed: Spend
    """`spent`, failed attempts included, for each trial that passed."""
    user_spent: Spend | None
    """By the model that played the users, if one did. It is no part of `spent`."""
    rate_if_errors_failed: float | None = None
    """Passed of finished: the lowest that the rate could have been without the errors."""
    pass_k_if_errors_failed: dict[int, float] = {}
    """Likewise. No cell drops out of it for having errors."""
    damage_unknown: int = 0
    """Trials in which something broke, and a severe check is not known to hold."""


def summarise(
    results: Sequence[TrialResult], planned: int, *, traced: bool = True, families: Families = NO_FAMILIES
) -> Summary:
    """Adds trials up into a `Summary`.

    `traced` is false where results came without their calls, so that a count of 0 calls means nothing.
    """
    judged, overall = graded(results), score(results)
    cells = list(scores_by(judged, cell_of).values())
    scenarios = list(scores_by(judged, lambda result: result.scenario).values())
    clusters = list(scores_by(judged, lambda result: cluster_of(result.scenario, families)).values())
    diagnosed = [(result, result.diagnosis) for result in judged if result.diagnosis and result.outcome == "failed"]
    weak = [finding for _, finding in diagnosed if finding.weak]
    seconds = [result.seconds for result in judged if result.seconds is not None]
    facts = [verdict.score for result in judged for verdict in result.checks if verdict.score is not None]
    spent, of_users = _spent(judged, traced), [result.user_usage for result in results if result.user_usage]
    return Summary(
        trials=len(results),
        passed=overall.passed,
        failed=overall.graded - overall.passed,
        errors=len(results) - overall.graded,
        rate=overall.rate if judged else None,
        interval=wilson(overall.rate, overall.graded) if judged else None,
        pass_k=reliability.pass_k(cells),
        tags={tag: sum(finding.tag == tag for _, finding in diagnosed) for tag in TAGS},
        planned=planned,
        graded=overall.graded,
        coverage=overall.graded / planned if planned else None,
        scenarios=len(scenarios),
        task_interval=task_interval(clusters),
        pass_at_k=reliability.pass_at_k(cells),
        pass_k_cells=reliability.cells_by_k(cells),
        severe=Share.among([result.severe for result in judged]),
        false_claims=Share.among([result.outcome == "failed" for result in judged if result.claim == "COMPLETE"]),
        tag_agreement=Share.among([result.claim_tag == found.tag for result, found in diagnosed if result.claim_tag]),
        unexplained=Share.among([finding.reason == "unexplained" for _, finding in diagnosed]),
        facts_covered=fmean(facts) if facts else None,
        reasons=tally(f"{finding.tag}/{finding.reason}" for _, finding in diagnosed),
        weak_tags={tag: sum(finding.tag == tag for finding in weak) for tag in TAGS},
        weak_reasons=tally(f"{finding.tag}/{finding.reason}" for finding in weak),
        flags=tally(flag for result in judged for flag in result.review.flags),
        friction=tally(friction.kind for result in judged for friction in result.review.friction),
        seconds_p50=percentile(seconds, 0.5) if seconds else None,
        seconds_p95=percentile(seconds, 0.95) if seconds else None,
        spent=spent,
        per_completed=_divided(spent, overall.passed),
        user_spent=_used(of_users) if of_users else None,
        rate_if_errors_failed=overall.passed / len(results) if results else None,
        pass_k_if_errors_failed=reliability.pass_k(
            [Score(score(cell).passed, len(cell)) for cell in grouped(results, cell_of).values()]
        ),
        damage_unknown=sum(result.damage_unknown for result in results),
    )


def _spent(results: Sequence[TrialResult], traced: bool) -> Spend:
    if not results:
        return Spend()
    calls = sum(result.calls for result in results) if traced else None
    usages = [result.usage for result in results if result.usage]
    return _used(usages, calls) if len(usages) == len(results) else Spend(calls=calls)


def _used(usages: list[Usage], calls: int | None = None) -> Spend:
    usage = Usage.total(usages)
    return Spend(tokens=usage.input_tokens + usage.output_tokens, calls=calls, cost=usage.cost)


def _divided(spent: Spend, by: int) -> Spend:
    return Spend(**{name: amount / by for name, amount in spent if amount is not None and by})
