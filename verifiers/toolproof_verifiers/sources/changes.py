"""The changes that a trial made to its state and its `snapshot:` sources."""

from toolproof_verifiers import limits
from toolproof_verifiers.model import CheckContext, Observation, VerifierError
from toolproof_verifiers.values import canonical


async def observe(context: CheckContext) -> Observation:
    """Returns as many of the changes as may be stored, and the number of the rest."""
    if context.changes is None:
        raise VerifierError("a check on changes can only be observed in a trial")
    found, kept, room = await context.changes(), [], limits.VALUE_BYTES
    for change in found:
        value = change.model_dump(exclude_defaults=True)
        if (room := room - len(canonical(value))) < 0:
            break
        kept.append(value)
    return Observation(value=kept, omitted=len(found) - len(kept))
