"""Pairs the calls that `writes` and `made` ask for with those that the agent made."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from fnmatch import fnmatchcase
from typing import Any

from toolproof_verifiers.comparisons import unmet_in
from toolproof_verifiers.model import CallSummary, ExpectedCall
from toolproof_verifiers.values import same_value, shown, to_json

NumberedCalls = Mapping[int, CallSummary]
"""Calls by their number in the trial, counted from 1."""


def mismatch(expected: ExpectedCall, tool: str, arguments: Mapping[str, Any]) -> str | None:
    """Returns the first way in which a call differs from an expected one, or None if it fits."""
    own = _own_mismatch(expected, arguments) if fnmatchcase(tool, expected.call) else f"it was to {tool}"
    others = [mismatch(other, tool, arguments) for other in expected.alternatives if _is_to(other, tool)]
    if own is None or None in others:
        return None
    return own if fnmatchcase(tool, expected.call) or not others else others[0]


def _is_to(expected: ExpectedCall, tool: str) -> bool:
    return any(fnmatchcase(tool, glob) for glob in expected.tools)


def _own_mismatch(expected: ExpectedCall, arguments: Mapping[str, Any]) -> str | None:
    if difference := _difference(arguments, to_json(expected.args), ""):
        return difference
    for path, comparisons in to_json(expected.where).items():
        if reason := unmet_in(path, _at(arguments, path), comparisons):
            return reason
    return None


def unmade(expected: Sequence[ExpectedCall], calls: NumberedCalls) -> Iterator[str]:
    """Yields a phrase for each expected call that has no call of its own among `calls`."""
    missing, spare = _pair(expected, calls)
    return (_absence(each, spare) for each in missing)


def wrong_writes(expected: Sequence[ExpectedCall], writes: NumberedCalls) -> Iterator[str]:
    """Yields a phrase for each expected write that was not made, and for each other write that was."""
    missing, spare = _pair(expected, writes)
    if missing or spare:
        joined = _pair(expected, _join_batches(expected, writes))
        missing, spare = (missing, spare) if any(joined) else joined
    for each in missing:
        yield _absence(each, spare)
    for number, call in spare.items():
        yield f"call {number} was a write that is not expected: {call.tool} {shown(call.arguments, 160)}"


def _difference(value: Any, expected: Any, path: str) -> str | None:
    """Compares as `equals` does, except that an object may have more keys than those expected."""
    if isinstance(value, Mapping) and isinstance(expected, dict):
        pairs = [(value.get(key), item, f"{path}.{key}".lstrip(".")) for key, item in expected.items()]
    elif isinstance(value, list) and isinstance(expected, list) and len(value) == len(expected):
        pairs = [(value[place], item, f"{path}[{place}]") for place, item in enumerate(expected)]
    elif same_value(value, expected):
        return None
    else:
        return f"{path} is {'missing' if value is None else shown(value)}, not {shown(expected)}"
    return next(filter(None, (_difference(*pair) for pair in pairs)), None)


def _at(arguments: Mapping[str, Any], path: str) -> Any:
    """Returns the argument of this name, or else the value that `a.b` leads to."""
    name, _, rest = path.partition(".")
    if path in arguments or not isinstance(arguments.get(name), Mapping):
        return arguments.get(path)
    return _at(arguments[name], rest)


def _pair(expected: Sequence[ExpectedCall], calls: NumberedCalls) -> tuple[list[ExpectedCall], dict[int, CallSummary]]:
    """Pairs off as many as possible, and returns what is left on each side.

    Taking the first call that fits would let a loose entry use up the only call that a strict one accepts.
    """
    fitting = [[n for n, call in calls.items() if not mismatch(each, call.tool, call.arguments)] for each in expected]
    owners: dict[int, int] = {}

    def claim(place: int, tried: set[int]) -> bool:
        for number in sorted(fitting[place], key=owners.__contains__):
            if number not in tried:
                tried.add(number)
                if number not in owners or claim(owners[number], tried):
                    owners[number] = place
                    return True
        return False

    missing = [each for place, each in enumerate(expected) if not claim(place, set())]
    return missing, {number: call for number, call in calls.items() if number not in owners}


def _absence(expected: ExpectedCall, spare: dict[int, CallSummary]) -> str:
    """Says that a call is missing. If a spare call was to its tool, says how that differs, and takes it out."""
    for number, call in spare.items():
        if _is_to(expected, call.tool):
            del spare[number]
            return f"call {number} to {call.tool}: {mismatch(expected, call.tool, call.arguments)}"
    return f"no successful call to {expected.call}" + (f" with {shown(expected.args, 160)}" if expected.args else "")


def _join_batches(expected: Sequence[ExpectedCall], writes: NumberedCalls) -> dict[int, CallSummary]:
    """Joins the writes that send one list in parts: where an entry names that list, or a fault cut the first part."""
    joined: dict[int, CallSummary] = {}
    for number, call in writes.items():
        named = {name for each in expected if fnmatchcase(call.tool, each.call) for name in (*each.args, *each.where)}
        for earlier_number, earlier in joined.items():
            if (name := _continued_list(earlier, call)) and (name in named or earlier.interrupted):
                whole = {**earlier.arguments, name: earlier.arguments[name] + call.arguments[name]}
                joined[earlier_number] = replace(earlier, arguments=whole)
                break
        else:
            joined[number] = call
    return joined


def _continued_list(earlier: CallSummary, later: CallSummary) -> str | None:
    """Returns the one argument in which two calls differ, if it is a list in both and they share no item."""
    one, other = earlier.arguments, later.arguments
    differing = [name for name in {*one, *other} if one.get(name) != other.get(name)]
    if earlier.tool != later.tool or len(differing) != 1:
        return None
    first, second = one.get(differing[0]), other.get(differing[0])
    apart = isinstance(first, list) and isinstance(second, list) and not any(item in first for item in second)
    return differing[0] if apart else None
