"""The user as a deterministic script."""

import re
from typing import Any

from toolproof.gateway.asking import Operate
from toolproof.suite.hearing import LONGEST_MESSAGE
from toolproof.suite.user import Action, User

_LOST = (
    "Sorry, I don't follow, so I haven't done anything. Ask me for one particular detail, or tell me plainly, with no"
    " ifs, what to do or look at and on what."
)


class ScriptedUser:
    """Gives the facts that are asked for and does what it is told, and nothing else."""

    def __init__(self, user: User) -> None:
        self._user = user
        self._waiting: list[Action] = []
        """Those for which the last reply asked what to enter."""

    async def reply(self, message: str, operate: Operate) -> str:
        """See `Respondent`."""
        message = message[:LONGEST_MESSAGE]
        told = self._user.told_to(message)
        named = [action for action, _ in told]
        resumed = [(action, 0) for action in self._waiting if action not in named and _heard(action, message, 0)]
        self._waiting = []
        lines = [fact.sentence(name) for name, fact in self._user.asked_for(message).items()]
        lines += [await self._act(action, message, start, operate) for action, start in (*resumed, *told)]
        return "\n".join(lines) or self._user.otherwise or _LOST

    async def _act(self, action: Action, message: str, start: int, operate: Operate) -> str:
        heard = _heard(action, message, start)
        if missing := [name.replace("_", " ") for name in action.hears if name not in heard]:
            self._waiting.append(action)
            return f"I haven't done that yet. Exactly which {' and '.join(missing)} should I use?"
        call = await operate(action.call, action.args | heard)
        seen = call.real.text if call.real else ""
        return action.says or f"Done. {seen}".strip() if call.applied else f"I tried, and it didn't work. {seen}"


def _heard(action: Action, message: str, start: int) -> dict[str, Any]:
    """Each value is the first one from the instruction on, else the last one before it."""
    values = {}
    for name, pattern in action.hears.items():
        found: list[re.Match[str]] = list(pattern.finditer(message))
        for match in [each for each in found if each.start() >= start][:1] or found[-1:]:
            values[name] = match[match.lastindex or 0]
    return values
