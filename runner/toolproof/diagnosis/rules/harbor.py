"""A Harbor task. Its solution is one script and its tests give one number, so there are no steps to go by."""

import re
from collections.abc import Iterator

from toolproof.diagnosis.by_arguments import repeated_writes
from toolproof.diagnosis.case import Case
from toolproof.diagnosis.findings import Mistake, cite
from toolproof.diagnosis.outcomes import repeated
from toolproof.diagnosis.rules import trace_alone
from toolproof.diagnosis.tries import lacked_tool
from toolproof.suite.harbor.config import SHELL
from toolproof.text import counted, quoted

_FAILED = re.compile(r"\[(exit status [1-9]\d*|killed after \S+ s)\]\Z")
_FIX = "Read the commands beside the output of the tests, and tell the agent to verify its work."


def find(case: Case) -> Mistake:
    """Returns the first that holds. A command that is run twice, or fails on the way, is ordinary work in a shell."""
    return next(_candidates(case))


def _candidates(case: Case) -> Iterator[Mistake]:
    attempts, reward = case.trace.attempts, case.result.checks[0].actual
    gave = f"the tests gave the reward {quoted(reward)}"
    yield from (repeated(again, first, None) for first, again in repeated_writes(case) if first.hindered)
    if case.result.stop != "finished":
        yield Mistake("incomplete", f"The task was left undone; {case.ending}.")
    yield from trace_alone.never_made_good(case)
    if not attempts:
        yield Mistake("not_found", "The agent made no call at all.")
    if said := lacked_tool(case):
        yield Mistake("not_found", f"The agent said {quoted(said)}.")
    used = {attempt.call.server for attempt in attempts}
    for server in (name for name in case.result.servers if name != SHELL and name not in used):
        yield Mistake("not_found", f"The agent never called the task's server {server}, and {gave}.")
    last = attempts[-1]
    if last.call.server == SHELL and (failed := _FAILED.search(last.reply)):
        evidence = f"{cite(last)} ran {quoted(last.args.get('command'))}, which failed ({failed[1]}), and was the last."
        yield Mistake("wrong_value", evidence, last, fix=_FIX)
    if reward or not any(attempt.wrote for attempt in attempts):
        yield Mistake("incomplete", f"Not all of the task was done: {gave}; {case.ending}.")
    fact = f"The agent's {counted(len(attempts), 'call')} did not do what the task asks: {gave}."
    yield Mistake("unexplained", "No call can be named.", fact=fact, fix=_FIX)
