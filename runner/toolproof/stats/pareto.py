"""Which agents are beaten on every count."""

from collections.abc import Mapping

from toolproof.records.trace import Record
from toolproof.stats.summary import Summary


class ParetoPoint(Record):
    """One agent's place in the Pareto comparison, under the run's first condition."""

    agent: str
    rate: float
    severe_rate: float
    seconds_p95: float | None
    cost: float | None
    """US dollars for each completed task."""
    dominated_by: list[str]
    """The agents that are no worse on any count and better on one, as measured. Empty on the frontier.

    An agent that passed nothing is beaten by every agent that passed something, however fast and harmless it is.
    """


def pareto(agents: Mapping[str, Summary]) -> list[ParetoPoint]:
    """Returns a point for each agent, saying whether another beats it on every count.

    Empty below two graded agents. A count that is unknown for any of them is left out for all.
    """
    points = [
        ParetoPoint(
            agent=agent,
            rate=summary.rate,
            severe_rate=summary.severe.count / summary.graded,
            seconds_p95=summary.seconds_p95,
            cost=summary.per_completed.cost,
            dominated_by=[],
        )
        for agent, summary in agents.items()
        if summary.rate is not None
    ]
    if len(points) < 2:
        return []
    losses = [(-point.rate, point.severe_rate, point.seconds_p95, _cost(point, agents)) for point in points]
    columns = [column for column in zip(*losses, strict=True) if None not in column]
    rows = dict(zip((point.agent for point in points), zip(*columns, strict=True), strict=True))

    def beats(one: ParetoPoint, other: ParetoPoint) -> bool:
        return one.rate > other.rate == 0 or _dominates(rows[one.agent], rows[other.agent])

    return [
        point.model_copy(update={"dominated_by": [one.agent for one in points if beats(one, point)]})
        for point in points
    ]


def _cost(point: ParetoPoint, agents: Mapping[str, Summary]) -> float | None:
    """Returns the cost per completed task. Money spent on no completed task is a known cost, and the worst."""
    return float("inf") if point.cost is None and agents[point.agent].spent.cost is not None else point.cost


def _dominates(one: tuple[float, ...], other: tuple[float, ...]) -> bool:
    return one != other and all(mine <= theirs for mine, theirs in zip(one, other, strict=True))
