"""Words the findings on mutants that pass, break a check, or have no effect."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from toolproof.audit.findings import AuditFinding, Level, finding_at
from toolproof.audit.mutants import Mutant
from toolproof.audit.reference import ExecutedStep, ReferenceRun
from toolproof.records.sql import always_inserts
from toolproof.running.scratch import ScratchTrial
from toolproof.suite.model import ScenarioFile
from toolproof.text import quoted

_RULES = {"value": "wrong_value", "decoy": "decoy_write", "dropped": "dropped_write", "repeated": "repeated_write"}
_FIXES = {
    "value": "Check the value that it writes, or list the argument under the step's free: if any value will do.",
    "decoy": "Check the real server's state, and guard the decoy's with unchanged: or calls: {no_writes: [...]}.",
    "dropped": "Add a check on what the step writes, or take the step out if the task doesn't need it.",
    "repeated": "Check the exact amount or count, with equals: or count:.",
}
_FIXES_ON_CALLS = {
    True: "Name the argument in the entry under calls: {writes: [...]}, or list it under the step's free:.",
    False: "List the write under calls: {writes: [...]}, which allows no other.",
}


@dataclass(frozen=True)
class Survivor:
    """A mutant that passes every check."""

    mutant: Mutant
    difference: str | None
    """How its state was seen to differ from the solution's."""


def verdict_on(file: ScenarioFile, reference: ReferenceRun, survivor: Survivor) -> Iterator[AuditFinding]:
    """Yields the finding on a mutant that passes; none if it leaves the same state as the solution."""
    mutant, executed = survivor.mutant, survivor.mutant.executed
    passes, fix = f"the checks pass {_mistake(mutant)}", _FIXES[mutant.kind]
    level: Level
    if survivor.difference:
        level, message = "finding", f"{passes}, though {survivor.difference}"
    elif executed.call.held_back:
        level, message, fix = "finding", passes, _FIXES_ON_CALLS[mutant.kind == "value"]
    elif executed.hidden:
        level = _level_unseen(mutant, reference)
        message = f"{passes}. No file shows what this call does, so the state could not be compared"
        fix += (
            ""
            if executed.call.read_only is False
            else " If the tool only reads, list it under the server's read_only:."
        )
    elif mutant.decoy:
        level, message = "warning", f"{passes}, because the decoy writes to the same place"
        fix = "Give the decoy state of its own."
    else:
        return
    yield finding_at(level, _RULES[mutant.kind], file, (*reference.key, executed.at), message, fix)


def broken(file: ScenarioFile, reference: ReferenceRun, mutant: Mutant, trial: ScratchTrial) -> AuditFinding:
    """Returns the warning on a mutant that ends in an error, and so was not shown to fail."""
    message = f"the trial is an error, not a failure, {_mistake(mutant)}: {trial.trouble}"
    fix = "An agent that makes this mistake would go uncounted. Make the check fail, or the server refuse, instead."
    return finding_at("warning", "mutant_error", file, (*reference.key, mutant.executed.at), message, fix)


def untried(
    file: ScenarioFile,
    reference: ReferenceRun,
    executed: ExecutedStep,
    mutants: Sequence[Mutant],
    futile: Sequence[Mutant],
) -> Iterator[AuditFinding]:
    """Yields a note on the arguments for which no wrong value took effect, since no check was tried on them."""
    own = [mutant for mutant in mutants if mutant.executed is executed]
    tried = {mutant.argument for mutant in own if not any(mutant is each for each in futile)}
    if names := [name for name in dict.fromkeys(each.argument for each in own) if name and name not in tried]:
        message = f"no wrong value for {', '.join(names)} took effect in {executed.label}, so no check was tried on one"
        fix = "If the server would accept another value, see that a check rules it out, or add one to the state."
        yield finding_at("note", "value_untried", file, (*reference.key, executed.at), message, fix)


def _level_unseen(mutant: Mutant, reference: ReferenceRun) -> Level:
    """Returns the level of a passing mutant whose effect can't be seen, by what is known of the call."""
    call = mutant.executed.call
    texts = [value for value in reference.bound(mutant.executed.option.args).values() if isinstance(value, str)]
    if any(map(always_inserts, texts)):
        return "finding"
    if mutant.kind == "repeated" or call.changed == []:
        return "note"
    return "finding" if call.read_only is False and mutant.kind != "value" else "warning"


def _mistake(mutant: Mutant) -> str:
    label = mutant.executed.label
    if mutant.kind == "value":
        ((name, value),) = mutant.variants[0].changes.items()
        return f"when {label} is given {name} = {quoted(value, 240)}"
    done = {"decoy": f"sent to the decoy {mutant.decoy}", "dropped": "left out", "repeated": "done twice"}
    return f"when {label} is {done[mutant.kind]}"
