"""A replay as a page and as test cases."""

from toolproof.replay.replaying import Replay, ReplayDifference
from toolproof.reports.junit_cases import Case
from toolproof.reports.page import Block, Heading, Item, Paragraph, Span
from toolproof.text import counted


def replay_page(replay: Replay) -> list[Block]:
    """Returns each difference, what was left out, and the totals."""
    blocks: list[Block] = [Heading("toolproof replay")]
    for each in replay.differences:
        others = f" and {len(each.trials) - 1} more" if len(each.trials) > 1 else ""
        title = Span(each.scenario, "strong"), f", trial {each.trials[0]}{others}"
        blocks.append(Item("-", title, _lines(each)))
    blocks += [Paragraph(f"Left out {name}: {reason}.") for name, reason in replay.left_out.items()]
    played = f"{counted(replay.sequences, 'sequence')} from {counted(replay.trials, 'passing trial')}"
    return [*blocks, Paragraph(f"{played}: {counted(len(replay.differences), 'difference')}.")]


def replay_cases(replay: Replay) -> list[Case]:
    """Returns a case for each sequence, and a skipped one for whatever was left out."""
    cases = [Case(scenario, trial) for trial, scenario in replay.unchanged.items()]
    for each in replay.differences:
        lines = _lines(each)
        broke = each.kind == "error"
        cases.append(Case(each.scenario, each.trials[0], "error" if broke else "failure", each.kind, lines[0], lines))
    return cases + [Case("left out", name, "skipped", message=reason) for name, reason in replay.left_out.items()]


def _lines(difference: ReplayDifference) -> list[str]:
    call = f"call {difference.call} ({difference.tool}): " if difference.call else ""
    return [call + difference.message, *(f"Fails: {check}" for check in difference.failed_checks)]
