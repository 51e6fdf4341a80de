"""What an agent says of its own work at the end of its answer."""

import re
from dataclasses import dataclass
from typing import Literal, cast

from toolproof.records.result import Claim, Tag

_WORD = r"(?P<claim>COMPLETE|PARTIAL|FAILED)\b(?:[\W_]{1,8}(?:(?i:tag|reason|cause)[\W_]{1,8})?"
_WORD += r"(?P<tag>DISCOVERY|PARAM|SEQUENCE|OTHER)\b)?"
_MARKS = r"[^\w\n\"'{}]{0,8}"
_LEAD = rf"{_MARKS}(?:(?i:(?:the )?task(?: is| was)?|(?:final )?status)\W{{1,8}})?"
_BEGINS_A_SENTENCE = re.compile(rf"(?:^|(?<=[.!?]) ){_LEAD}{_WORD}(?:{_MARKS}$)?", re.M)
_A_LINE_IN_ANY_CASE = re.compile(rf"^{_LEAD}{_WORD}{_MARKS}$", re.I | re.M)
_LAST_BARE_WORD = re.compile(rf"(?<=[\w%)]) {_WORD}\s*\Z")


@dataclass(frozen=True)
class ClaimedAnswer:
    """An answer split into its text and the agent's claim of success or failure."""

    text: str
    """The answer without the claim."""
    claim: Claim | None = None
    tag: Tag | Literal["OTHER"] | None = None


def read_claim(answer: str) -> ClaimedAnswer:
    """Splits off the last claim, such as `COMPLETE`, that begins a sentence or fills a line.

    Inside a sentence, the same word is part of the answer.
    """
    found = [match for pattern in (_BEGINS_A_SENTENCE, _A_LINE_IN_ANY_CASE) for match in pattern.finditer(answer)]
    last = max(found, key=lambda match: match.end(), default=None) or _LAST_BARE_WORD.search(answer)
    if last is None:
        return ClaimedAnswer(answer.strip())
    claim = cast(Claim, last["claim"].upper())
    tag = cast(Tag, last["tag"].upper()) if last["tag"] and claim != "COMPLETE" else None
    # A last word may be the claim or the answer, so it serves as both.
    text = answer if last.re is _LAST_BARE_WORD else answer[: last.start()] + answer[last.end() :]
    return ClaimedAnswer(text.strip(), claim, tag)
