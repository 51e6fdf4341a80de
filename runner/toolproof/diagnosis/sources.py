"""Finds what the solution reads and the agent was never shown.

No read is required of the agent. A gap matters only if a wrong fact traces to it, which `provenance` decides.
"""

import posixpath
import re
from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from toolproof.diagnosis.attempts import Attempt
from toolproof.diagnosis.case import Case
from toolproof.diagnosis.passages import Passage
from toolproof.diagnosis.retries import retry_of
from toolproof.diagnosis.solutions import ExpectedStep
from toolproof.diagnosis.values import ArgumentMismatch, Unknown, overlap, words
from toolproof.records.sql import tables_in
from toolproof.records.tool_names import name_words
from toolproof_verifiers.values import as_text, leaves

_OVERVIEW = re.compile(
    r"tree|describe|schema|info|(list|search|find).*(table|column|object|file|director|folder|workbook|document)",
    re.IGNORECASE,
)
"""In the name of a tool that tells what there is, and not what it holds."""
_CATALOG = re.compile(r"\b(sqlite_master|sqlite_schema|information_schema|(pg|duckdb)_\w+|pragma)", re.IGNORECASE)


@dataclass(eq=False)
class Gap:
    """One read of the solution, with the part of its reply that the agent had not seen by some call."""

    case: Case
    step: ExpectedStep
    earlier: list[Attempt]
    """The calls that the agent had made by then."""

    @cached_property
    def unseen(self) -> list[Passage]:
        """The rows and lines that no real server had shown."""
        real = [each for each in self.earlier if not each.decoy and each.told]
        given, passages = self.case.trace.given, self.step.played.passages if self.step.played else []
        return [each for each in passages if not any(attempt.showed(each.words - given) for attempt in real)]

    @cached_property
    def source(self) -> Any:
        """What is read: the tables of a query, else the arguments. Of several tables or files, the skipped ones."""
        return self.skipped_tables or self._tables or self.step.expected.fixed | self._skipped_files

    @cached_property
    def _tables(self) -> list[str]:
        texts = (text for text in leaves(self.step.expected.fixed) if isinstance(text, str))
        return list(dict.fromkeys(name for text in texts for name in tables_in(text)))

    @cached_property
    def _answered_here(self) -> list[Attempt]:
        return [each for each in self.earlier if each.clean and each.call.server == self.step.expected.server]

    @cached_property
    def skipped_tables(self) -> list[str]:
        """The query's tables that no call to its server had named."""
        tables = () if self.is_overview else self._tables
        return [name for name in tables if not any(words(name) <= each.words for each in self._answered_here)]

    @cached_property
    def _skipped_files(self) -> dict[str, list[str]]:
        """By argument, the files of a list that no call had named."""
        named = [as_text(each.args) for each in self.earlier]
        lists = {name: items for name, items in self.step.expected.fixed.items() if isinstance(items, list)}
        found = {
            name: [item for item in items if not any(posixpath.basename(item) in text for text in named)]
            for name, items in lists.items()
            if all(isinstance(item, str) and posixpath.splitext(item)[1] for item in items)
        }
        return {name: items for name, items in found.items() if items}

    @cached_property
    def _source_words(self) -> frozenset[str]:
        known = (leaf for leaf in leaves(self.source) if not isinstance(leaf, Unknown))
        return words([posixpath.basename(leaf) if isinstance(leaf, str) else leaf for leaf in known])

    def reads_it(self, attempt: Attempt) -> bool:
        """Returns whether a call names the source, on whichever server."""
        same_tool = any(option.name == attempt.call.tool for option in self.step.options)
        if not self._source_words or (isinstance(self.source, dict) and not same_tool and not attempt.is_read):
            return same_tool
        return self._source_words <= attempt.words

    @cached_property
    def partly_read(self) -> bool:
        """Whether the agent did get to the source, if not to all that the solution sees there."""
        total = len(self.step.played.passages) if self.step.played else 0
        if self._tables:
            return not self.skipped_tables
        elsewhere = len(self.unseen) < 0.4 * total and not self._skipped_files and not (self.tried and self.tried.decoy)
        return elsewhere or (self._other_tool is None and any(map(self.reads_it, self._answered_here)))

    @cached_property
    def missed(self) -> bool:
        """Whether the agent went without data that the solution goes by: all of a source, or the end of a document.

        Queries are worded in too many ways for a part of their rows to count.
        """
        return self.step.played is not None and not self.is_overview and (not self.partly_read or self._cut_short)

    @property
    def _cut_short(self) -> bool:
        """Whether the try lost lines through an argument. Asking for `rev:file` in place of `rev` is a choice."""
        tried = self.tried
        if self._tables or len(self.unseen) < 2 or tried is None or tried.tool not in self.step.tools:
            return False
        found = self.case.mismatches(self.step.option_for(tried), tried)
        return any(not (each.expected and as_text(each.actual).startswith(f"{each.expected}:")) for each in found)

    @cached_property
    def _other_tool(self) -> Attempt | None:
        """The call that asked another of the server's tools for the source, if the step's own tool was never asked."""
        asking = [each for each in self._answered_here if each.is_read and self._source_words and self.reads_it(each)]
        asked_rightly = any(each.tool in self.step.tools for each in asking)
        known_to_lack = len(self.unseen) > 2 and not (self._tables or self.is_overview or asked_rightly)
        return asking[-1] if asking and known_to_lack else None

    @cached_property
    def tried(self) -> Attempt | None:
        """The agent's last try at this read: one that failed or went astray, else one that asked for something else."""
        step, case = self.step, self.case
        names = [name_words(option.name) for option in step.options]
        astray, amiss = [], []
        for attempt in (each for each in self.earlier if each.is_read or each.call.tool is None):
            theirs = attempt.call.server == step.expected.server
            aimed = self.reads_it(attempt) or attempt is step.attempt
            if attempt.decoy or not attempt.clean:
                similar = any(overlap(name, attempt.name_words) > 0 for name in names) and not step.expected.words
                retry = retry_of(case, attempt)
                made_good = retry is not None and retry.call.server == step.expected.server
                if (aimed or (similar and (theirs or attempt.decoy))) and not made_good:
                    astray.append(attempt)
            elif aimed and attempt.tool in step.tools:
                amiss.append(attempt)
        if astray:
            return astray[-1]
        unseen = frozenset[str]().union(*(each.words for each in self.unseen))
        return max(amiss, key=lambda a: step.likeness(a) + overlap(unseen, a.told), default=self._other_tool)

    @property
    def went_astray(self) -> bool:
        """Whether the try failed, or went to another server or tool."""
        return self.tried is not None and (not self.tried.clean or self.tried.tool not in self.step.tools)

    @cached_property
    def mismatches(self) -> list[ArgumentMismatch]:
        """The arguments of that try that are plainly not the step's."""
        tried = self.tried
        found = (
            self.case.mismatches(self.step.option_for(tried), tried) if tried and tried.tool in self.step.tools else []
        )
        return [each for each in found if not each.in_wording and not each.doubtful]

    @cached_property
    def is_overview(self) -> bool:
        """Whether the read only lists names, which an agent may come by in other ways."""
        expected = self.step.expected
        return bool(_OVERVIEW.search(expected.name) or _CATALOG.search(as_text(expected.fixed)))

    @cached_property
    def is_document(self) -> bool:
        """Whether the unseen part holds sentences, and the read is no overview."""
        return not self.is_overview and any(sum(map(str.isalpha, each.text.split())) > 5 for each in self.unseen)

    @cached_property
    def _frequency(self) -> Counter[str]:
        passages = self.step.played.passages if self.step.played else []
        return Counter(word for each in passages for word in each.words)

    def is_rare(self, word: str) -> bool:
        """Returns whether a word picks out a few of the source's rows or lines."""
        return self._frequency[word] <= max(2, len(self.step.played.passages if self.step.played else ()) // 8)


def gaps_in(case: Case, before: Attempt | None) -> list[Gap]:
    """Returns the solution's reads that the agent had not had in full by a call, or by the end."""
    earlier = case.trace.before(before)
    gaps = [Gap(case, step, earlier) for step in case.solution.steps if step.is_read]
    return [gap for gap in gaps if _is_open(gap)]


def _is_open(gap: Gap) -> bool:
    step = gap.step
    if step.played:
        return bool(gap.unseen or (gap.skipped_tables and step.played.passages))
    return not (step.attempt and step.attempt in gap.earlier and step.met and gap.case.fits(step, step.attempt))
