"""The user as a deterministic script."""

import re
from typing import Any

from toolproof.dialogue.message import Operate
from toolproof.suite.triggers import LONGEST_MESSAGE, TriggerMatch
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
        """Returns the facts that a message asks for, and what came of the actions that it orders."""
        message = message[:LONGEST_MESSAGE]
        told = self._user.told_to(message)
        named = [action for action, _ in told]
        whole = TriggerMatch(0, range(len(message)))
        resumed = [(each, whole) for each in self._waiting if each not in named and _values(each, message, whole)]
        self._waiting = []
        lines = [fact.sentence(name) for name, fact in self._user.asked_for(message).items()]
        lines += [await self._act(action, message, where, operate) for action, where in (*resumed, *told)]
        return "\n".join(lines) or self._user.otherwise or _LOST

    async def _act(self, action: Action, message: str, where: TriggerMatch, operate: Operate) -> str:
        heard = _values(action, message, where)
        if missing := [name.replace("_", " ") for name in action.hears if name not in heard]:
            self._waiting.append(action)
            return f"I haven't done that yet. Exactly which {' and '.join(missing)} should I use?"
        call = await operate(action.call, action.args | heard)
        seen = call.real.text if call.real else ""
        return action.says or f"Done. {seen}".strip() if call.applied else f"I tried, and it didn't work. {seen}"


def _values(action: Action, message: str, where: TriggerMatch) -> dict[str, Any]:
    """Finds an action's arguments in a message.

    Of several matches, one in the instruction's own sentence wins, then one after its verb, then the nearest.
    """

    def distance(found: re.Match[str]) -> tuple[bool, bool, int]:
        return found.start() not in where.sentence, found.start() < where.at, abs(found.start() - where.at)

    values = {}
    for name, pattern in action.hears.items():
        if match := min(pattern.finditer(message), key=distance, default=None):
            values[name] = match[match.lastindex or 0]
    return values
