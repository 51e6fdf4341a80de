"""Finds words, numbers and JSON in what an agent or a program wrote."""

import json
import re
from contextlib import suppress
from decimal import Decimal
from itertools import islice
from typing import Any

from toolproof_verifiers.model import WrongState
from toolproof_verifiers.values import as_text, shown, to_json

_NUMBER = re.compile(
    r"(?<![0-9A-Za-z])(?<![0-9]\.)(?:(?<![-%)])(-)[$€£¥]?)?"
    r"((?<![0-9],)[1-9][0-9]{0,2}(?:,[0-9]{3})+(?!,?[0-9])(?:\.[0-9]+)?|(?:0|[1-9][0-9]*)(?:\.[0-9]+)?|(?<!\.)\.[0-9]+)"
    r"(?!\.?[0-9])"
)
_MONTH = r"(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)(?:r?uary|ch|il|e|y|ust|t|t?ember|ober)?\b"
_DAY = r"\d\d?(?:st|nd|rd|th)?\b"
_NO_QUANTITY = re.compile(
    r"\b\d{4}-\d\d(?:-\d\d)?(?!\d)T?|\b\d{1,4}/\d\d?/\d{1,4}|(?<!\d)\d\d?:\d\d(?::\d\d)?|(?:[A-Za-z][-_]|#)\d+"
    rf"|\b{_DAY} {_MONTH}(?:,? \d{{4}}\b)?|\b{_MONTH} (?:{_DAY}(?:, \d{{4}}\b)?|\d{{4}}\b)"
    r"|^ *\d+[.)] (?=\S)|(?<![\d.,])\d[\d.,]*(?<=\d)[kKmM]\b",
    re.MULTILINE,
)
_LABELLED = re.compile(r"(?:\b(?:answer|result|total)(?: is| was|:)|=)([^\n]{0,80}?)(?=[.;] |\n|\(|=|$)", re.IGNORECASE)
_TYPOGRAPHY = str.maketrans("\u2018\u2019\u201c\u201d\u2010\u2011\u2212", "''\"\"---")
_LETTER = "[a-z\u00df-\u00f6\u00f8-\u024f\u0370-\u052f\u1e00-\u1eff]"
"""Of the scripts that put spaces between words."""
_MULTIPLIER = re.compile(rf"[km](?!{_LETTER})")
_DECIMAL_COMMA = re.compile(r"(?<![\w,.\[])(?<!\d[-:/])(\d+(?:\.\d{3})*),(\d\d?)(?!\.?\d|,\w)")
"""Just two numbers with a comma between. More of them, or brackets, make a list."""


class Speech(str):
    """An agent's answer in lower case. Unlike stored text, it is searched by whole words."""

    __slots__ = ()


def numbers_in(text: str) -> list[Decimal]:
    """Returns the numbers in a text. Digits are never split: 160 holds no 60, and 1,200.00 is 1200."""
    return [_number(match) for match in _NUMBER.finditer(text.translate(_TYPOGRAPHY))]


def _number(match: re.Match[str]) -> Decimal:
    return Decimal((match[1] or "") + match[2].replace(",", ""))


def mentions(text: str, wanted: Any) -> bool:
    """Whether text holds a phrase or a number. "room 4" is not found in "room 42"."""
    phrase = _evened(as_text(wanted))
    spoken, text = isinstance(text, Speech), _evened(text)
    if spoken:
        phrase, text = _with_points(phrase), _with_points(text)
    if number := _NUMBER.fullmatch(phrase):
        found = (each for each in _NUMBER.finditer(text) if not (spoken and _MULTIPLIER.match(text, each.end())))
        return _number(number) in map(_number, found)
    start = r"(?<![0-9])(?<![0-9]\.)" if phrase[:1].isdigit() else ""
    end = ""
    if phrase[-1:].isdigit():
        end = r"(?:0*|\.0+)" if re.search(r"[$€£¥][\d,]+\.\d+$", phrase) else r"(?:\.0+)?"
        end += r"(?!\.?[0-9]|,[0-9]{3}(?![0-9]))"
        end += f"(?!{_MULTIPLIER.pattern})" if spoken else ""
    if spoken and re.match(_LETTER, phrase):
        start = f"(?<!{_LETTER})"
        end += f"(?!{_LETTER})" if len(phrase) <= 3 and phrase.isalpha() else ""
    return re.search(start + re.escape(phrase) + end, text) is not None


def _with_points(text: str) -> str:
    return _DECIMAL_COMMA.sub(lambda match: f"{match[1].replace('.', '')}.{match[2]}", text)


def _evened(text: str) -> str:
    return " ".join(text.translate(_TYPOGRAPHY).split())


def number_in(answer: str, task: str) -> Any:
    """Returns the one number that an answer gives, chosen without knowing which is expected.

    Among several it takes the only one in bold, after a label such as "total:", new to the task, or in the last
    sentence.
    """
    text = _NO_QUANTITY.sub(" ", answer)
    found = set(numbers_in(text))
    if not found:
        raise WrongState("the answer gives no number", missing=True)
    closing = re.split(r"(?<=[.!?])\s+|\n\n", text.strip())[-1]
    for candidates in (
        found,
        set(numbers_in(" ; ".join(re.findall(r"\*\*(.+?)\*\*", text)))),
        set(numbers_in(" ; ".join(_LABELLED.findall(text)))),
        found - set(numbers_in(task)),
        set(numbers_in(closing)) - set(numbers_in(task)) if len(found) <= 5 and not _hedges(closing) else set(),
    ):
        if len(candidates) == 1:
            return to_json(candidates.pop())
    raise WrongState(f"the answer gives several numbers and singles none out: {shown(to_json(sorted(found)))}")


def _hedges(sentence: str) -> bool:
    return re.search(r"\b(?:or|maybe|perhaps|possibly)\b|^\W*[\d.,]+\W*$", sentence, re.IGNORECASE) is not None


def json_in(answer: str) -> Any:
    """Parses the answer as JSON, else its last fenced block that is JSON, else the last object or list in it."""
    for text in (answer, *reversed(re.findall(r"```[^\n`]*\n(.*?)```", answer, re.DOTALL))):
        with suppress(ValueError, RecursionError):
            return to_json(json.loads(text))
    found, end = [], 0
    for opening in islice(re.finditer(r"[{\[]", answer), 2000):
        if opening.start() >= end:
            try:
                value, end = json.JSONDecoder().raw_decode(answer, opening.start())
                found.append(to_json(value))
            except json.JSONDecodeError as error:
                end = error.pos  # What lies inside broken JSON is not the answer.
            except (ValueError, RecursionError):
                break
    if not found:
        raise WrongState("the answer holds no JSON", missing=True)
    return found[-1]
