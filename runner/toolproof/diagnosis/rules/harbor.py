"""A Harbor task. Its solution is one script and its tests give one number, so there are no steps to go by."""

import re
from collections.abc import Iterator

from toolproof.diagnosis.case import Case
from toolproof.diagnosis.findings import cite, finding
from toolproof.diagnosis.rules import duplicate, trace_alone
from toolproof.diagnosis.rules.incomplete import ending
from toolproof.diagnosis.rules.not_found import lacked_tool
from toolproof.records.result import Finding
from toolproof.suite.harbor.config import SHELL
from toolproof.text import counted, quoted

_FAILED = re.compile(r"\[(exit status [1-9]\d*|killed after \S+ s)\]\Z")
_FIX = "Read the commands beside the output of the tests, and tell the agent to verify its work."


def find(case: Case) -> list[Finding]:
    """The first that holds. A command that is run twice, or fails on the way, is ordinary work in a shell."""
    return [next(_candidates(case))]


def _candidates(case: Case) -> Iterator[Finding]:
    attempts, reward = case.trace.attempts, case.result.checks[0].actual
    gave = f"the tests gave the reward {quoted(reward)}"
    blind = {again.index for first, again in duplicate.repeats(case) if first.hindered}
    yield from (each for each in duplicate.find(case) if each.call in blind)
    if case.result.stop != "finished":
        yield finding("incomplete", f"The task was left undone; {ending(case)}.")
    yield from trace_alone.never_put_right(case)
    if not attempts:
        yield finding("not_found", "The agent made no call at all.")
    if said := lacked_tool(case):
        yield finding("not_found", f"The agent said {quoted(said)}.")
    used = {attempt.call.server for attempt in attempts}
    for server in (name for name in case.result.servers if name != SHELL and name not in used):
        yield finding("not_found", f"The agent never called the task's server {server}, and {gave}.")
    last = attempts[-1]
    if last.call.server == SHELL and (failed := _FAILED.search(last.reply)):
        evidence = f"{cite(last)} ran {quoted(last.args.get('command'))}, which failed ({failed[1]}), and was the last."
        yield finding("wrong_value", evidence, last).model_copy(update={"fix": _FIX})
    if reward or not any(attempt.wrote for attempt in attempts):
        yield finding("incomplete", f"Not all of the task was done: {gave}; {ending(case)}.")
    evidence = f"The agent's {counted(len(attempts), 'call')} did not do what the task asks: {gave}."
    yield finding("wrong_value", evidence).model_copy(update={"fix": _FIX})
