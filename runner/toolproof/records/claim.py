"""What an agent says of its own work at the end of its answer."""

import re
from dataclasses import dataclass
from typing import Literal, cast

from toolproof.records.result import Claim, Tag

_WORD = r"(?P<claim>COMPLETE|PARTIAL|FAILED)\b(?:[\W_]{1,8}(?:(?i:tag|reason|cause)[\W_]{1,8})?"
_WORD += r"(?P<tag>DISCOVERY|PARAM|SEQUENCE|OTHER)\b)?"
_IN_CAPITALS = re.compile(rf"(?:(?i:status)[\W_]{{1,8}})?\b{_WORD}")
_ON_ITS_OWN_LINE = re.compile(rf"^[^\w\n]{{0,8}}(?:status[\W_]{{1,8}})?{_WORD}[^\w\n]{{0,8}}$", re.I | re.M)


@dataclass(frozen=True)
class Statement:
    """An answer taken apart."""

    text: str
    """The answer without the claim."""
    claim: Claim | None = None
    tag: Tag | Literal["OTHER"] | None = None


def read_claim(answer: str) -> Statement:
    """The last claim on a line of its own, in any letter case; else the last one in capitals anywhere."""
    found = list(_ON_ITS_OWN_LINE.finditer(answer)) or list(_IN_CAPITALS.finditer(answer))
    if not found:
        return Statement(answer.strip())
    last = found[-1]
    claim = cast(Claim, last["claim"].upper())
    tag = cast(Tag, last["tag"].upper()) if last["tag"] and claim != "COMPLETE" else None
    return Statement((answer[: last.start()] + answer[last.end() :]).strip(), claim, tag)
