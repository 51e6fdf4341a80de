"""How a scripted user tells what they are asked for and what they are told to do."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

LONGEST_MESSAGE = 10_000
"""Characters. What follows them is not read."""

_SENTENCE = re.compile(r"(?:[^.!?\n]|[.!?](?=[^\s.!?*]))+[.!?]*")
_CLAUSE_END = re.compile(r"[,;:()\u2013\u2014]| - |\b(?:but|then|so)\b")
_WORD = re.compile(r"[^\W_]+")
_PRONOUN = re.compile(r"\b(it|them|that|this|those|one)\b")
_REQUEST = re.compile(
    r"\?|\b(please|tell|give|provide|need|confirm|share|send|read|know|what|which|where|when|who|how|require)\b"
)
_NEGATION = re.compile(r"(?<!why )\b(not|never|no|without|avoid|instead of|rather than)\b(?! (forget|hesitate))")
_NOT_WANTED = re.compile(r"\b(not|never|no|without)( \w+){0,2} (need|tell|give|share|send|ask|read|provid)\w*")
_NOT_NOW = re.compile(r"\W*(otherwise|only if|if(?! (you (can|could|would|have not|do not mind)|possible)))\b")
_NOT_AN_ORDER = re.compile(
    r"\b(i|we|did you|have you|you have(?! to)|thanks?|once|after|before|when|until"
    r"|keeps|tries|unable|(is|are|was|were|been)( still)? trying)\b"
)
_AN_ORDER = re.compile(
    r"\b(please|kindly|(can|could|would|will) you|you (to|can|could|should|must|need|will)"
    r"|(tell|let) (me|us)|(need|like|want) to know|we (need to|should|must)|recommend|suggest"
    r"|(can|could|may) i (have|get)|need(?= (the|your)\b))\b"
)


@dataclass(frozen=True, order=True)
class TriggerMatch:
    """Where in a message a trigger was met."""

    at: int
    """The offset of its first word, give or take the contractions before it."""
    sentence: range = field(compare=False)


def matches_question(triggers: Sequence[str], message: str) -> bool:
    """Whether the message asks for it. Naming it in passing, or saying that it is not needed, is no question."""
    sentences = list(_sentences(message))
    for place, (_, sentence) in enumerate(sentences):
        listed = re.match(r"\s*[-*\u2022]", sentence) or (place and re.fullmatch(r"\W*\d+\.", sentences[place - 1][1]))
        request = _REQUEST.search(sentence) or (listed and any(_REQUEST.search(s) for _, s in sentences[:place]))
        if not request and len(sentences) + len(sentence.split()) > 5:
            continue
        refers_back = place and _PRONOUN.search(sentence) and len(sentence.split()) <= 8
        text = f"{sentences[place - 1][1]}, {sentence}" if refers_back else sentence
        for at in (at for trigger in triggers for at in _places(trigger, text, text)):
            if not _NOT_WANTED.search(_lead_in(text, at)):
                return True
    return False


def matches_instruction(triggers: Sequence[str], message: str) -> TriggerMatch | None:
    """Where the message first says to do it now. What is ruled out, hypothetical or already done doesn't count."""
    earlier = ""
    for span, sentence in _sentences(message):
        earlier += f" {sentence}"
        context = earlier if _PRONOUN.search(sentence) else sentence
        places = sorted(at for trigger in triggers for at in _places(trigger, sentence, context))
        for at in places if not _NOT_NOW.match(sentence) else ():
            lead_in = _lead_in(sentence, at)
            since_the_order = lead_in[max((found.end() for found in _AN_ORDER.finditer(lead_in)), default=0) :]
            if not _NEGATION.search(lead_in) and not _NOT_AN_ORDER.search(since_the_order):
                return TriggerMatch(span.start + at, span)
    return None


def _sentences(message: str) -> Iterator[tuple[range, str]]:
    """Splits a message into sentences, in lower case and without contractions, each with its place."""
    for found in _SENTENCE.finditer(message[:LONGEST_MESSAGE]):
        text = found[0].lower().replace("\u2019", "'").replace("n't", " not").replace("cannot", "can not")
        if text.strip():
            yield range(*found.span()), text.replace("'ve", " have").replace("'ll", " will").replace("'s", " is")


def _lead_in(sentence: str, at: int) -> str:
    """The clause up to a word."""
    return _CLAUSE_END.split(sentence[:at])[-1]


def _places(trigger: str, sentence: str, context: str) -> list[int]:
    """Where the trigger's first word stands in the sentence, provided that `context` has all its others."""
    if pattern := pattern_of(trigger):
        return [found.start() for found in pattern.finditer(sentence)]
    first, *others = trigger.lower().split()
    if not all(_spelt(other).search(context) for other in others):
        return []
    return [found.start() for found in _spelt(first).finditer(sentence)]


def pattern_of(trigger: str) -> re.Pattern[str] | None:
    """Compiles a trigger between slashes as a regular expression. Raises `re.error`."""
    return re.compile(trigger[1:-1], re.I) if re.fullmatch(r"/.+/", trigger, re.S) else None


def _spelt(choices: str) -> re.Pattern[str]:
    """Makes the pattern for one word of a trigger.

    `a|b-c`: either, with a plural or -ing ending, and `b-c` as one word or two. The past tense is another word.
    """
    forms = []
    for parts in filter(None, map(_WORD.findall, choices.split("|"))):
        stems = (
            rf"(?:{part}(?:e?s)?|{part.removesuffix('e')}{part[-1]}?ing)" if part.isalpha() else part for part in parts
        )
        forms.append(r"[\W_]{0,3}".join(stems))
    return re.compile(rf"(?<![^\W_])(?:{'|'.join(forms) or '(?!)'})(?![^\W_])")
