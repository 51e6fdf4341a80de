"""What a check saw before and after the agent, as lines that can be set side by side."""

from collections.abc import Iterator
from typing import Any

from toolproof.records.result import Observed
from toolproof.reports.html.clipping import as_json, clipped
from toolproof_verifiers.model import Observation


def state(seen: Observed, most: int) -> dict[str, Any] | None:
    """Where the two sides are too long to show whole, only the lines that differ are kept."""
    if seen.after is None:
        return None
    source = clipped(as_json(seen.check.model_dump(exclude_unset=True, exclude={"name", "severe"})), most)
    if seen.before is None or (seen.check.source == "unchanged" and seen.before.value is None):
        return {"source": source, "after": clipped("\n".join(_observed(seen.after)), most)}
    if seen.check.source == "unchanged" and not (seen.before.problem or seen.after.problem):
        before, after = _files(seen.before.value, seen.after.value), _files(seen.after.value, seen.before.value)
    else:
        before, after = _observed(seen.before), _observed(seen.after)
    shared = set(before) & set(after)
    narrowed = set(before) != set(after) and max(sum(map(len, side)) + len(side) for side in (before, after)) > most
    if narrowed:
        before, after = ([line for line in side if line not in shared] for side in (before, after))
    sides = {"before": clipped("\n".join(before), most), "after": clipped("\n".join(after), most)}
    return {"source": source, "narrowed": narrowed, **sides}


def _observed(observation: Observation) -> list[str]:
    return [f"({observation.problem})"] if observation.problem else list(_lines(observation.value, ""))


def _files(snapshot: dict[str, Any], other: dict[str, Any]) -> list[str]:
    """The content of what differs from `other`, or its digest if it was not kept, and the names of the rest."""
    lines = []
    for path, entry in snapshot.items():
        twin = other.get(path, {})
        if twin.get("digest") == entry["digest"]:
            lines.append(f"{path} (same)")
        elif "parts" in entry:
            differing = [part for part, digest in entry["parts"].items() if twin.get("parts", {}).get(part) != digest]
            parts = {part: entry["value"].get(part, f"(digest {entry['parts'][part][:8]})") for part in differing}
            lines += [f"{path}:", *(_lines(parts, "  ") if parts else ())]
        else:
            lines += [f"{path}:", *_lines(entry.get("value", f"(digest {entry['digest'][:8]})"), "  ")]
    return lines


def _lines(value: Any, indent: str) -> Iterator[str]:
    """A line for each line of a text, each row of a table and each key of an object."""
    if isinstance(value, str):
        yield from (indent + line for line in value.split("\n"))
    elif isinstance(value, list) and not _is_flat(value):
        yield from (indent + as_json(item) for item in value)
    elif isinstance(value, dict) and value and len(indent) < 8:
        for key, inner in value.items():
            if _is_flat(inner):
                yield f"{indent}{key}: {as_json(inner)}"
            else:
                yield f"{indent}{key}:"
                yield from _lines(inner, indent + "  ")
    else:
        yield indent + as_json(value)


def _is_flat(value: Any) -> bool:
    if isinstance(value, list):
        return not any(isinstance(item, list | dict) for item in value)
    return "\n" not in value if isinstance(value, str) else not (isinstance(value, dict) and value)
