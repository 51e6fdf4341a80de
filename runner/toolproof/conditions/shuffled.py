"""`shuffled`: the same tools in a seeded order, another in each trial."""

from toolproof.conditions.arrangement import Arrangement


def apply(arrangement: Arrangement) -> Arrangement:
    """Across servers, and so within each server's own listing too."""
    return arrangement.then(lambda offers, dice: dice.sample(offers, len(offers)))
