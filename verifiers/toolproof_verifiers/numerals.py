"""Rewrites numbers as people write them into plain ones: "1 200,50" becomes 1200.50, and "60 million" 60000000."""

import re
from decimal import Decimal

_CURRENCY = "[$€£¥₹]"
_START = r"(?<![\w.,])"
_DASH_AS_MINUS = re.compile(rf"((?:^|[\s(\[:=~≈]|{_CURRENCY})[*_`\"']*)[\u2012-\u2015](?={_CURRENCY}?\d)")
"""Between two words or numbers, a dash is punctuation or a range."""
_MINUS_IN_WORDS = re.compile(
    rf"((?:^|:|\b(?:is|was|of|at|to|now))[ *]*)(?:minus|negative) (?={_CURRENCY}?\d)", re.IGNORECASE
)
_SPACED_MINUS = re.compile(rf"((?:[:=(]|\b(?:is|was|of|at|to|now))[ *]*)\u2212\s(?={_CURRENCY}?\d)", re.IGNORECASE)
"""The true minus sign, which unlike a dash is never punctuation."""
_MINUS_APART = re.compile(
    rf"(?<=[ (])-(\*+|(?:{_CURRENCY}|usd|eur|gbp|chf|jpy|inr|cad|aud) ?)(?={_CURRENCY}?\d)", re.IGNORECASE
)
"""-**60** and -USD 60. At the start of a line, the dash is a bullet."""
_LATEX_MARK = re.compile(r"(?<=\d)(?:\{([,.])\}|\\,)(?=\d)")
_GROUPS = re.compile(rf"{_START}[1-9]\d{{0,2}}(?:[\u00a0\u2007\u2009\u202f'\u2019]\d{{3}})+(?!\d)")
"""These marks have no other use between digits."""
_COMMA_GROUPS = re.compile(r"(?<![\d.])(?<!\d,)[1-9]\d{0,2}(?:(?:,\d\d){0,3},\d{3}|(?:,\d{3})+)(?!,?\d)")
"""1,200,000, or 12,00,000 as in India."""
_SPACE_GROUPS = re.compile(
    rf"{_START}(?<!\d[ :/-])(?<![^\W\d]-)(?<!#)([1-9]\d{{0,2}})((?: \d{{3}})+)(?!\w| \d|-\d)(?=([.,]\d| ?{_CURRENCY})?)"
)
_DOT_GROUPS = re.compile(rf"{_START}[1-9]\d{{0,2}}(?:(?:\.\d{{3}}){{2}}(?!\.?\d)|(?:\.\d{{3}})+(?=,\d\d?\b|\s?€))")
"""Only where the dots can't be a decimal point or an IP address."""
_DECIMAL_COMMA = re.compile(r"(?<![\w,.\[])(?<!\d[-:/])(?:(\d+),(\d\d?)|(0),(\d+))(?!\.?\d|,\w)")
"""Just two numbers with a comma between. More of them, or brackets, make a list."""
_POWERS = {
    "hundred": 2,
    "thousand": 3,
    "lakh": 5,
    "crore": 7,
    "trillion": 12,
    "tn": 12,
    **dict.fromkeys(("million", "millionen", "millones", "mio", "mn", "mln"), 6),
    **dict.fromkeys(("billion", "milliard", "milliarde", "milliarden", "mrd", "bn"), 9),
}
_LETTER_POWERS = {"k": 3, "m": 6, "b": 9}
_AMOUNT = r"(\d{1,20}(?:\.\d{1,20})?)"
_WITH_WORD = re.compile(rf"{_START}{_AMOUNT}(?:\**\s?|-)({'|'.join(_POWERS)})s?\b", re.IGNORECASE)
_WITH_LETTER = re.compile(
    rf"(?:(?<={_CURRENCY})|{_START}(?=[\d.]+ ?\w ?{_CURRENCY})){_AMOUNT} ?([kmb])\b", re.IGNORECASE
)
"""Only for money: 60m may as well be metres or minutes."""
_WITH_EXPONENT = re.compile(rf"{_START}(?<!\w-)(\d(?:\.\d{{1,20}})?)[eE]([-+]?\d\d?)(?![\w-])")
_SIGNS = str.maketrans("\u2010\u2011\u2212\ufe63\uff0d", "-----") | {0xFF10 + digit: str(digit) for digit in range(10)}


def plain_signs(text: str) -> str:
    """Returns any text with its minus signs as `-`, and without the marks that group thousands."""
    text = _DASH_AS_MINUS.sub(r"\1-", text.translate(_SIGNS))
    return _COMMA_GROUPS.sub(_digits, _GROUPS.sub(_digits, text))


def plain_numbers(prose: str) -> str:
    """Returns prose with its numbers written plainly. In stored data the same spellings may mean something else."""
    prose = _SPACED_MINUS.sub(r"\1-", _LATEX_MARK.sub(lambda match: match[1] or "\u2009", prose))
    prose = _MINUS_APART.sub(r"\1-", _MINUS_IN_WORDS.sub(r"\1-", plain_signs(prose)))
    prose = _DOT_GROUPS.sub(_digits, _SPACE_GROUPS.sub(_joined, prose))
    prose = _DECIMAL_COMMA.sub(lambda match: match[0].replace(",", "."), prose)
    prose = _WITH_EXPONENT.sub(lambda match: _scaled(match[1], int(match[2])), prose)
    prose = _WITH_LETTER.sub(lambda match: _scaled(match[1], _LETTER_POWERS[match[2].casefold()]), prose)
    for _ in range(2):  # As in "5 hundred thousand".
        prose = _WITH_WORD.sub(_multiplied, prose)
    return prose


def _digits(match: re.Match[str]) -> str:
    return re.sub(r"\D", "", match[0])


def _joined(match: re.Match[str]) -> str:
    """Joins groups with plain spaces between them, unless they look like a list, as "101 102 103" does."""
    first, rest, money_or_decimals = match.groups()
    is_list = len(first) == 3 and rest.count(" ") > 1 and " 0" not in rest and not money_or_decimals
    return match[0] if is_list else _digits(match)


def _multiplied(match: re.Match[str]) -> str:
    power = _POWERS.get(match[2].casefold())
    return match[0] if power is None else _scaled(match[1], power) + "*" * match[0].count("*")


def _scaled(amount: str, power: int) -> str:
    return f"{Decimal(amount).scaleb(power):f}"
