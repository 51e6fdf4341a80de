"""Explains a change that was wanted and is not there."""

import posixpath
from collections import defaultdict
from difflib import SequenceMatcher

from toolproof.diagnosis.attempts import Attempt
from toolproof.diagnosis.case import Case
from toolproof.diagnosis.differences import Difference, Entry
from toolproof.diagnosis.findings import Mistake, cite, sending
from toolproof.diagnosis.ledger import fields_of, identity
from toolproof.diagnosis.outcomes import Outcomes
from toolproof.diagnosis.retries import retry_of
from toolproof.diagnosis.solutions import ExpectedStep
from toolproof.diagnosis.tries import abandoned, failed_try, out_of_order, stood_in, wrong_arguments
from toolproof.diagnosis.values import is_prose, meaning, overlap, words
from toolproof.text import quoted
from toolproof_verifiers.state.change import EXISTS, Change


def explain_absence(case: Case, outcomes: Outcomes, difference: Difference, made_by: int | None = None) -> Mistake:
    """Returns the first that applies: it was undone, a try at it failed, a batch left it out, or no call tried.

    `made_by` is the reference's call that is missing, if that is not the last one to make the change.
    """
    entry = difference.wanted or difference.entry
    step = outcomes.step_at(made_by or entry.writer)
    if step is None:
        return Mistake("unexplained", "No call can be named: in the solution it happens between calls.", weak=True)
    if made_by is None and (undone := _undone(case, outcomes, difference)):
        return undone
    if (deleter := _deleter(case, outcomes, entry.change)) and deleter in case.useful:
        return _deleted(case, outcomes, entry.change, deleter)
    # The records of a file that was never created are missing for the same reason as the file.
    file = entry.change.resource.partition(":")[0]
    whole = (d.wanted for d in outcomes.comparison.differences if d.kind == "absent" and d.field == EXISTS)
    entry = next((each for each in whole if each and each.change.resource == file), entry)
    if attempt := _last_try(case, outcomes, entry, step):
        return _after_a_try(case, outcomes, entry, step, attempt)
    if made_by is None and (short := _left_out_of_a_batch(case, outcomes, entry, step)):
        return short
    return _half_right(case, outcomes, step) or failed_try(case, step, None)


def _half_right(case: Case, outcomes: Outcomes, step: ExpectedStep) -> Mistake | None:
    """Blames the one call that did the rest of a step, unless it is a batch: a move to the wrong folder."""
    makers = outcomes.makers(step)
    if (
        len(makers) != 1
        or makers[0].tool not in step.tools
        or any(isinstance(v, list) for v in makers[0].args.values())
    ):
        return None
    found = case.mismatches(step.option_for(makers[0]), makers[0])
    sure = [each for each in found if not each.doubtful and not each.in_wording]
    return wrong_arguments(makers[0], step, sure) if sure else None


def _undone(case: Case, outcomes: Outcomes, difference: Difference) -> Mistake | None:
    writes = outcomes.comparison.got.writes(difference.change, difference.field)
    right = [at for at, write in enumerate(writes[:-1]) if meaning(write.after) == meaning(difference.expected)]
    if not right or (attempt := case.trace.at(writes[right[-1] + 1].call)) is None:
        return None
    blame = f"{cite(attempt)} undid it, along with what was wanted of it."
    too_wide = Mistake("wrong_value", blame, attempt, outcomes.step_made_by(attempt), cause="selection")
    return outcomes.overwritten(difference, writes[right[-1]], writes[right[-1] + 1]) or too_wide


def _deleter(case: Case, outcomes: Outcomes, wanted: Change) -> Attempt | None:
    """Returns the call that deleted a record which was to be updated."""
    writes = outcomes.comparison.got.writes(wanted, None) if wanted.kind == "changed" and wanted.key is not None else []
    return case.trace.at(writes[-1].call) if writes and writes[-1].after is None else None


def _deleted(case: Case, outcomes: Outcomes, wanted: Change, deleter: Attempt) -> Mistake:
    """Blames a delete for coming before the update, if that followed in vain; else for taking too much."""
    step = outcomes.step_made_by(deleter)
    idle = (each for each in case.trace.after(deleter) if each.done and not each.is_read and not each.wrote)
    if late := next((each for each in idle if names_place(each, wanted)), None):
        blame = f"{cite(deleter)} deleted the record before call {late.index} could change it."
        return Mistake("order", blame, deleter, step)
    blame = f"{cite(deleter)} deleted the record beside what was wanted, {sending(deleter)}."
    return Mistake("wrong_value", blame, deleter, step, cause="selection")


def _last_try(case: Case, outcomes: Outcomes, entry: Entry, step: ExpectedStep) -> Attempt | None:
    """Returns the call that was meant to make the change. Calls that did their job, or were made good, are not it."""
    change, key = entry.change, words(entry.change.key)
    value = words(change.after) if change.field and change.key is not None else frozenset()
    others = [each.change.after for each, _ in outcomes.comparison.pairs if each.change.field == change.field]
    # A value that no other record gets names the record as well as its key does.
    value = value if any(len(word) > 2 for word in value) and change.after not in others else frozenset()
    tries = []
    for attempt in case.trace.attempts:
        if attempt.is_read and attempt.call.tool is not None and not _write_in_a_read(case, attempt, step):
            continue
        names = bool(key) and key <= attempt.words
        if attempt.call.fault == "partial_write" and attempt.wrote:
            # What no made record has can only come from the arguments, so a batch without it never held this record.
            made_words = (got.words for _, got in outcomes.comparison.pairs if got.writer == attempt.index)
            own = entry.words.difference(*made_words)
            sent = change.kind != "added" or 2 * len(own & attempt.words) >= len(own)
            score = 2.0 * (sent and (attempt in outcomes.makers(step) or outcomes.aim_of(attempt) is step))
        elif attempt in case.useful:
            continue
        elif made := outcomes.comparison.got.calls.get(attempt.index):
            score = _in_its_place(outcomes, change, step, attempt, made)
        else:
            retry = retry_of(case, attempt)
            if retry and names_place(attempt, change) and not names_place(retry, change):
                retry = None
            only_step = {outcomes.step_at(at) for at in outcomes.comparison.wanted.writers(change.resource)} == {step}
            here = only_step and attempt.tool in step.tools and names_place(attempt, change)
            aimed = here or outcomes.aim_of(attempt) is step or attempt is step.attempt
            named = names and not (retry and key <= retry.words) and _concerns(attempt, step, change)
            named = named or (bool(value) and value <= attempt.words and aimed and not (retry and value <= retry.words))
            score = 2.0 * named or 1.0 * (aimed and not retry and not _for_another(attempt, entry, outcomes, step))
        if score:
            tries.append(
                ((score, attempt.wrote, attempt.hindered and case.fits(step, attempt), attempt.index), attempt)
            )
    return max(tries, key=lambda each: each[0])[1] if tries else None


def _write_in_a_read(case: Case, attempt: Attempt, step: ExpectedStep) -> bool:
    """Returns whether a reading tool refused what is more like the step than like any read, such as an UPDATE."""
    if attempt.done or attempt.hindered or attempt.call.server != step.expected.server:
        return False
    reads = [other.likeness(attempt) for other in case.solution.steps if other.is_read]
    done_later = any(later.wrote and overlap(later.words, attempt.words) > 0.8 for later in case.trace.after(attempt))
    return step.likeness(attempt) > max([0.4, *reads]) and not done_later


def names_place(attempt: Attempt, change: Change) -> bool:
    """Returns whether a call's arguments name the table, sheet or file of a change."""
    return words(change.resource.rpartition(":")[2]) <= attempt.words


def _concerns(attempt: Attempt, step: ExpectedStep, change: Change) -> bool:
    """Returns whether a call that names the record is about the step: it has its tool, or names the field too."""
    by_text = any(map(is_prose, step.expected.fixed.values()))
    same_tool = any(option.name == attempt.call.tool for option in step.options) or attempt.call.tool is None
    place = words([change.resource.rpartition(":")[2], change.field])
    return place <= attempt.words or (same_tool and (not by_text or not step.expected.words >= place))


def _for_another(attempt: Attempt, entry: Entry, outcomes: Outcomes, step: ExpectedStep) -> bool:
    """Returns whether a call that did nothing names other records of the step, which were made, and not this one."""
    shape = entry.change.resource, entry.change.kind
    here = (wanted for wanted, _ in outcomes.comparison.pairs if (wanted.change.resource, wanted.change.kind) == shape)
    siblings = (wanted for wanted in here if outcomes.step_at(wanted.writer) is step)
    keys = (words(each.change.key) - words(entry.change.key) for each in siblings)
    return any(key and key <= attempt.words for key in keys)


def _in_its_place(
    outcomes: Outcomes, wanted: Change, step: ExpectedStep, attempt: Attempt, made: list[Change]
) -> float:
    """Scores a call that changed something else as a stand-in: for the same record, or the same change to another."""
    part, own = wanted.resource.rpartition(":")[2], words([wanted.key, wanted.after if wanted.field else wanted.record])
    same_tool = any(option.name == attempt.call.tool for option in step.options)
    best = 0.0
    for change in made:
        alike = overlap(own, words([change.key, change.after if change.field else change.record]))
        same_shape = (change.kind, change.field) == (wanted.kind, wanted.field)
        if attempt.decoy:
            best = max(best, 2 + alike if same_shape and change.resource.endswith(part) else 0)
        elif wanted.key is not None and identity(change) == identity(wanted):
            best = max(best, 2.0)
        elif change.resource == wanted.resource and same_shape:
            best = max(best, 1 + alike)
        elif same_shape and wanted.field == EXISTS:
            one, other = (posixpath.basename(each.resource.rstrip("/")) for each in (wanted, change))
            best = max(best, 1.0 * (change.after == wanted.after and SequenceMatcher(None, one, other).ratio() >= 0.75))
        elif same_shape and alike >= 0.5:
            best = max(best, alike)
    aimed = outcomes.aim_of(attempt) is step and step.likeness(attempt) >= (0.3 if same_tool else 0.5)
    by_text = any(map(is_prose, step.expected.fixed.values())) and len(step.expected.fixed) == 1
    return best or 1.0 * (aimed and (attempt.decoy or not by_text or step.likeness(attempt) >= 0.6))


def _after_a_try(case: Case, outcomes: Outcomes, entry: Entry, step: ExpectedStep, attempt: Attempt) -> Mistake:
    made = outcomes.comparison.got.calls.get(attempt.index)
    if attempt.call.fault == "partial_write":
        return abandoned(attempt, step)
    if not made and attempt.done and (early := _removed_first(case, outcomes, entry, attempt)):
        return early
    if not made or attempt.decoy:
        same_effect = attempt.tool not in step.tools and any(attempt.tool == a.tool for a in outcomes.makers(step))
        return failed_try(case, step, attempt, own_tool=same_effect)
    same_shape = any((c.kind, c.field) == (entry.change.kind, entry.change.field) for c in made)
    theirs = outcomes.comparison.wanted.calls.get(step.played.index, []) if step.played else []
    places = {entry.change.resource} if outcomes.makers(step) else {change.resource for change in theirs}
    if attempt.tool not in step.tools and not (same_shape and places <= {change.resource for change in made}):
        return stood_in(attempt, step)
    found = case.mismatches(step.option_for(attempt), attempt) if attempt.tool in step.tools else []
    sure = [each for each in found if not each.doubtful and not each.in_wording]
    if attempt.tool in step.tools and not sure and (early := out_of_order(case, step, attempt)):
        return early
    if len(sure) == 1:
        return wrong_arguments(attempt, step, sure)
    return Mistake(
        "wrong_value", f"{cite(attempt)} changed something else in its place, {sending(attempt)}.", attempt, step
    )


def _removed_first(case: Case, outcomes: Outcomes, entry: Entry, idle: Attempt) -> Mistake | None:
    """Blames an earlier call whose side effect removed the records that a later call found no more."""
    wanted = entry.change
    for index, changes in outcomes.comparison.got.calls.items():
        lost = [each for each in changes if each.resource == wanted.resource and each.kind == "removed"]
        first = case.trace.at(index)
        if lost and first and index < idle.index and not names_place(first, wanted):
            blame = f"{cite(first)} had removed {quoted(lost[0].record, 120)}, so call {idle.index} changed nothing."
            return Mistake("order", blame, first, case.step_of(first), weak=True)
    return None


def _left_out_of_a_batch(case: Case, outcomes: Outcomes, entry: Entry, step: ExpectedStep) -> Mistake | None:
    """Blames a call that made changes like this one, if it would have fitted among them.

    It fits if it shares every value that the batch's records all share: a reminder of level 3 is not missing from an
    INSERT of level 2 alone. Where each call made one change, a missing one is a missing call.
    """
    change = entry.change
    batches: dict[Attempt, list[Entry]] = defaultdict(list)
    for _, got in outcomes.comparison.pairs:
        alike = (got.change.resource, got.change.kind, got.change.field) == (change.resource, change.kind, change.field)
        if alike and (attempt := outcomes.writer(got)):
            batches[attempt].append(got)
    whole = _wrote_the_whole(case, outcomes, change, step)
    fitting = [a for a, batch in batches.items() if len(batch) > 1 and _fits_among(entry, batch)]
    if (attempt := whole or max(fitting, key=lambda a: _nearness(entry, batches[a]), default=None)) is None:
        return None
    if case.fits(step, attempt) and (early := out_of_order(case, step, attempt)):
        return early
    missing = [
        d for d in outcomes.comparison.differences if d.kind == "absent" and d.change.resource == change.resource
    ]
    sure = whole is not None or (len(fitting) == 1 and len(missing) < len(batches[attempt]))
    return Mistake("wrong_value", f"{cite(attempt)} left it out.", attempt, step, weak=not sure, cause="selection")


def _wrote_the_whole(case: Case, outcomes: Outcomes, change: Change, step: ExpectedStep) -> Attempt | None:
    """Returns the one call that created the file, or that had the step's tool and left an argument out."""
    got = outcomes.comparison.got
    writers = got.writers(change.resource)
    file = change.resource.partition(":")[0]
    if len(writers) == 1 and any(c.field == EXISTS and c.resource == file for c in got.calls[writers[0]]):
        return case.trace.at(writers[0])
    for attempt in outcomes.makers(step):
        same_record = change.key is not None and identity(change) in map(identity, got.calls.get(attempt.index, ()))
        omitted = [m for m in case.mismatches(step.option_for(attempt), attempt) if m.actual is None]
        if attempt.tool in step.tools and omitted and (same_record or len(outcomes.makers(step)) == 1):
            return attempt
    return None


def _values(entry: Entry) -> dict[str, object]:
    values = fields_of(entry.masked.after if entry.masked.field else entry.masked.record)
    return {name: meaning(value) for name, value in values.items()}


def _fits_among(entry: Entry, batch: list[Entry]) -> bool:
    own, theirs = _values(entry), [_values(each) for each in batch]
    shared = {name: value for name, value in theirs[0].items() if all(each.get(name) == value for each in theirs)}
    return entry.change.kind == "removed" or all(own.get(name) == value for name, value in shared.items())


def _nearness(entry: Entry, batch: list[Entry]) -> float:
    return sum(overlap(entry.words, each.words) for each in batch) / len(batch)
