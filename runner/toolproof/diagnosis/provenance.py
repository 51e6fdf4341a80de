"""Follows a wrong value back: to the reply that had the right one, or to the read that went wrong or was never made."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from toolproof.diagnosis.attempts import Attempt
from toolproof.diagnosis.case import Case
from toolproof.diagnosis.findings import Mistake, cite, sending
from toolproof.diagnosis.solutions import ExpectedStep
from toolproof.diagnosis.sources import Gap, gaps_in
from toolproof.diagnosis.tries import abandoned, rejected, stood_in, wrong_arguments
from toolproof.diagnosis.values import Unknown, is_prose, word_list, words
from toolproof.suite.scenario import STEP_REFERENCE
from toolproof.text import quoted
from toolproof_verifiers.values import as_number, leaves

TRACED = ("wrong_value", "invalid", "incomplete", "not_found", "extra", "answer")
"""The reasons that may only follow from something that the agent didn't know."""
_FILE_NAME = re.compile(r"[\w-]+\.[a-z]{2,4}\b")


def traced(case: Case, mistake: Mistake) -> Mistake:
    """Returns the mistake with its cause or, if a read is at the root of it, that read's mistake in its place."""
    if mistake.reason not in TRACED:
        return mistake
    clues = _Clues(case, mistake)
    if (decoy := clues.look_alike) is not None:
        origin = f"Only its reply had {quoted(mistake.actual)}.{clues.writer}"
        return _rooted(mistake, stood_in(decoy, case.step_of(decoy)), "look_alike", origin)
    gaps = gaps_in(case, mistake.attempt)
    found = {gap: strength for gap in gaps if (strength := clues.strength(gap))}
    if not found and mistake.reason == "answer" and not clues.knew and any(gap.tried for gap in gaps):
        blame = "No call can be named: the slip may be in the agent's reasoning, or in a look-up of its own wording."
        return replace(mistake, blame=blame, weak=True)
    if not found:
        return _with_cause(clues)
    # A source that was missed comes first: a later query of the solution may only work with what it read there.
    gap = max(found, key=lambda g: (g.missed and g.went_astray, g.missed, found[g], -g.step.position))
    return _from_a_gap(clues, gap, sure=found[gap] == 3)


@dataclass
class _Clues:
    """What one mistake says of the values involved, and where the agent had met them."""

    case: Case
    mistake: Mistake

    @cached_property
    def right(self) -> frozenset[str]:
        """The words that only the right value has."""
        expected = self.mistake.expected
        return frozenset() if isinstance(expected, Unknown) else words(expected) - words(self.mistake.actual)

    @cached_property
    def wrong(self) -> frozenset[str]:
        """The words that only the wrong value has."""
        own = words(self.mistake.actual) - words(self.mistake.expected)
        if not is_prose(self.mistake.actual):
            return own
        # Most of a text is the agent's own wording. What may have misled it is what only a look-alike had told it.
        told = frozenset[str]().union(*(each.told for each in self.case.trace.attempts if each.decoy))
        return frozenset(word for word in own & told if not self.case.trace.knew(frozenset([word])))

    @cached_property
    def subject(self) -> frozenset[str]:
        """The words of the short values that identify the record."""
        short = [leaf for leaf in leaves(self.mistake.subject) if not is_prose(leaf)]
        return frozenset(word for word in words(short) if len(word) > 2)

    @property
    def writer(self) -> str:
        """A sentence on the call that used the value, if there is one."""
        return f" {self.mistake.blame}" if self.mistake.attempt else ""

    def showing(self, wanted: frozenset[str], *, decoys: bool = False) -> Attempt | None:
        """Returns the last call before the mistake whose reply had these words in one row or line.

        A short value such as 7 is everywhere, so it counts only beside the record's key; 110, beside any word of it.
        """
        key = words(self.mistake.key) - wanted
        subject = key if key and all(len(word) < 3 for word in wanted) else self.subject
        plain = all(len(word) < 4 for word in wanted) and bool(subject - wanted)
        for attempt in reversed(self.case.trace.before(self.mistake.attempt)):
            if wanted and attempt.decoy == decoys and wanted <= attempt.told:
                near = (each.context for each in attempt.passages if wanted <= each.words)
                if any(not plain or not subject.isdisjoint(context - wanted) for context in near):
                    return attempt
        return None

    @cached_property
    def knew(self) -> bool:
        """Whether the right value was in the task or in a reply."""
        trace = self.case.trace
        return bool(self.right) and (self.right <= trace.given or self.showing(self.right) is not None)

    @cached_property
    def look_alike(self) -> Attempt | None:
        """The call to a look-alike that alone had shown the wrong value."""
        if not self.wrong or self.wrong <= self.case.trace.given or self.showing(self.wrong):
            return None
        return self.showing(self.wrong, decoys=True)

    def mention_in(self, gap: Gap) -> str | None:
        """Returns the unseen passage that has the right value, names the record, or names the wrong value's file."""
        rare = {word for word in self.subject if gap.is_rare(word)} - self.case.trace.given
        source = self.showing(self.wrong)
        files = set(_FILE_NAME.findall(str(source.args))) if source and not self.slip else set()
        scores = Counter[str]()
        for each in gap.unseen:
            telling = bool(self.right) and not self.knew and self.right <= each.words
            named = len(rare & each.context) if not self.slip else 0
            scores[each.text] = 10 * telling + named + any(name in each.text for name in files)
        return next((text for text, score in scores.most_common(1) if score), None)

    @cached_property
    def slip(self) -> bool:
        """Whether the agent had the right value, and wrote one that it had not met anywhere."""
        return self.knew and not (self.wrong and (self.wrong <= self.case.trace.given or self.showing(self.wrong)))

    def try_at(self, gap: Gap) -> Attempt | None:
        """Returns the agent's try at a read. A read of something else is one only if it led the agent astray.

        The step's own call with an argument left out, such as a filter or a page, is a try.
        """
        tried = gap.tried
        if tried is None or not tried.clean or tried.decoy or gap.reads_it(tried) or not tried.passages:
            return tried
        misled = bool(self.wrong) and self.wrong <= tried.told
        ignored_the_task = any(words(each.expected) <= self.case.trace.given for each in gap.mismatches)
        left_out = bool(tried.words) and tried.words < gap.step.expected.words
        return tried if misled or ignored_the_task or left_out else None

    def strength(self, gap: Gap) -> int:
        """Returns how surely the mistake traces to a gap.

        3: it held the right value. 2: it mentions the record. 1: the step needs it. 0: not at all.
        """
        mistake, step, tried = self.mistake, self.mistake.step, self.try_at(gap)
        if step and gap.step.position > step.position:
            return 0
        written = [option.args for option in step.written] if step else []
        bound = gap.step.name in STEP_REFERENCE.findall(repr(written))
        omitted = mistake.attempt is None and mistake.reason != "answer"
        unknown = isinstance(mistake.expected, Unknown) or (self.right and not self.knew and not gap.step.played)
        if bound and (tried if omitted else unknown):
            return 3
        telling = bound or len(gap.unseen) < 5 or any(len(word) > 2 for word in self.right)
        if self.right and not self.knew and telling and any(self.right <= each.words for each in gap.unseen):
            return 3
        failed = tried is not None and gap.went_astray
        if (mistake.reason == "invalid" or gap.is_overview) and not failed:
            return 0
        if gap.partly_read and not gap.missed and not (tried and tried.hindered):
            return int(mistake.reason == "answer" and not self.knew and bool(tried and self.mention_in(gap)))
        if mistake.reason == "extra" and not failed:
            # Only a rule or a note on that very record could have kept the agent from a write that nobody asked for.
            return 2 * bool(gap.is_document and self.mention_in(gap))
        if self.mention_in(gap) and (tried or not omitted or gap.is_document):
            return 2
        needed = step is None or gap.step.name in step.needs
        if needed and tried is None and mistake.cause == "selection" and len(mistake.subject or ()) > 1:
            # The value is not what was missing, but which records it belongs to.
            return int(gap.missed)
        if failed and gap.missed and all(len(word) < 3 for word in self.right):
            return 1  # That a reply had a 16 in it says little.
        return int(not self.knew and (failed or (needed and (tried is not None or (gap.missed and not omitted)))))


def _from_a_gap(clues: _Clues, gap: Gap, *, sure: bool) -> Mistake:
    case, mistake, tried, step = clues.case, clues.mistake, clues.try_at(gap), gap.step
    mention = clues.mention_in(gap)
    exact = tried is not None and not case.mismatches(step.option_for(tried), tried)
    held = f"It holds {quoted(mention, 200)}." if mention else ""
    if tried is None and gap.partly_read:
        return _with_cause(clues)
    if tried is None:
        late = next((a for a in case.trace.attempts if a not in gap.earlier and a.is_read and gap.reads_it(a)), None)
        late = late if late and mistake.attempt and late.tool in step.tools else None
        source = f"{step.expected.tool} {quoted(gap.source, 160) if gap.source else ''}".strip()
        blame = f"The agent {f'read {source} only in call {late.index}' if late else f'never read {source}'}."
        guessed = late or (sure and (isinstance(mistake.expected, Unknown) or not clues.showing(clues.wrong)))
        root = Mistake(
            "order", blame, mistake.attempt if guessed or mistake.reason == "extra" else None, mistake.step or step
        )
        if mistake.attempt is None and mistake.reason != "answer":
            root = replace(mistake, blame=f"{mistake.blame} {blame}")
        cause = "unread"
    elif tried.tool not in step.tools and not tried.hindered and (tried.clean or not _same_server(tried, step)):
        root, cause = stood_in(tried, step), "look_alike" if tried.decoy else "unread"
    elif tried.hindered:
        root, cause = abandoned(tried, step), "stale" if tried.call.fault == "stale_read" else "unread"
    elif not tried.call.applied:
        root, cause = rejected(tried, step, gap.mismatches), "unread"
    elif exact and (write := _write_read_back(case, step, tried)):
        root, cause = write, "derived"
    elif exact:
        root, cause = Mistake("order", f"{cite(tried)} was out of date by then.", tried, step, weak=True), "stale"
    else:
        missed = Mistake("wrong_value", f"{cite(tried)} missed it with {quoted(tried.args, 200)}.", tried, step, True)
        root, cause = wrong_arguments(tried, step, gap.mismatches) if gap.mismatches else missed, "wrong_query"
    root = replace(root, weak=root.weak or not (sure or (mention and tried)))
    keep_fix = root.reason in ("recovery", "invalid", "invented", "not_found") and cause == "unread"
    return _rooted(mistake, root, None if keep_fix else cause, f"{held}{clues.writer}".strip())


def _same_server(attempt: Attempt, step: ExpectedStep) -> bool:
    return attempt.call.tool is not None and attempt.call.server == step.expected.server


def _write_read_back(case: Case, step: ExpectedStep, read: Attempt) -> Mistake | None:
    """Returns the agent's own write that made a right read give another reply, such as a wrong formula."""
    earlier = [each for each in case.solution.writes if each.position < step.position]
    for write in (each for each in reversed(earlier) if each.expected.server == read.call.server):
        if (made := write.attempt) is None or not made.precedes(read):
            return None
        if not case.fits(write, made):
            blame = f"{cite(made)} wrote what call {read.index} read back, {sending(made)}."
            return Mistake("wrong_value", blame, made, write, weak=True)
    return None


def _rooted(mistake: Mistake, root: Mistake, cause: str | None, origin: str) -> Mistake:
    """Returns the root in the mistake's place, with the mistake's fact. A read that was skipped comes before all."""
    when = root.attempt.index if root.attempt and root.attempt is not mistake.attempt else 0.5
    values = {} if root.field else {"expected": mistake.expected, "actual": mistake.actual}
    return replace(root, fact=mistake.fact, cause=cause, origin=origin, when=when, **values)


def _with_cause(clues: _Clues) -> Mistake:
    mistake = clues.mistake
    if mistake.reason not in ("wrong_value", "answer") or mistake.cause or mistake.expected is None:
        return mistake
    cause, origin = next(_causes(clues), (None, ""))
    return replace(mistake, cause=cause, origin=origin)


def _causes(clues: _Clues) -> Iterator[tuple[str, str]]:
    expected, actual = clues.mistake.expected, clues.mistake.actual
    if clues.mistake.reason == "wrong_value" and _same_but_for_form(expected, actual):
        yield "format", "It is the right value in another unit or form."
    if clues.right and clues.right <= clues.case.trace.given:
        yield "given", "The user had given the right value."
    if shown := clues.showing(clues.right):
        other = clues.showing(clues.wrong)
        also = f", and call {other.index} the wrong one" if other and other is not shown else ""
        yield "shown", f"{cite(shown)} had shown the right value{also}."
    if as_number(expected) is not None:
        yield "derived", "No reply had the right value: it had to be worked out."


def _same_but_for_form(expected: Any, actual: Any) -> bool:
    """Returns whether two values differ by a unit's factor, or only in case, punctuation and the order of parts."""
    one, other = as_number(expected), as_number(actual)
    if one is not None and other is not None:
        return bool(one and other) and max(one / other, other / one) in (100, 1000)
    return actual is not None and not is_prose(expected) and sorted(word_list(expected)) == sorted(word_list(actual))
