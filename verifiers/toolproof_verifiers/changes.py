"""Says how two snapshots, or two values, differ."""

from collections import Counter
from typing import Any

from toolproof_verifiers.values import canonical, cut, shown

_PART = {"sqlite": "table", "duckdb": "table", "xlsx": "sheet", "git": "its"}


def changes(before: dict[str, Any], after: dict[str, Any]) -> list[str]:
    """A phrase for each file, table or sheet that differs between two snapshots."""
    found = []
    for path in sorted(before.keys() | after.keys()):
        if path not in before or path not in after:
            found.append(f"{path} was {'created' if path in after else 'deleted'}")
        elif before[path]["digest"] != after[path]["digest"]:
            found += _file_changes(path, before[path], after[path]) or [f"{path} changed"]
    return found


def _file_changes(path: str, old: dict[str, Any], new: dict[str, Any]) -> list[str]:
    if old["format"] != new["format"]:
        return [f"{path} is no longer valid {old['format']}"] if new["format"] in ("bytes", "text") else []
    if "parts" not in old or "parts" not in new:
        known = "value" in old and "value" in new and old["value"] != new["value"]
        return [f"{path}: {difference(old['value'], new['value'])}"] if known else []
    found = []
    for part in sorted(old["parts"].keys() | new["parts"].keys()):
        label = f"{path}: {_PART.get(old['format'], 'key')} {part}"
        if part not in old["parts"] or part not in new["parts"]:
            found.append(f"{label} was {'added' if part in new['parts'] else 'removed'}")
        elif old["parts"][part] == new["parts"][part]:
            continue
        elif part not in old["value"] or part not in new["value"]:
            found.append(f"{label} changed")
        elif canonical(old["value"][part]) == canonical(new["value"][part]):
            found.append(f"{label} has a different definition")
        else:
            found.append(f"{label}: {difference(old['value'][part], new['value'][part])}")
    return found


def difference(old: Any, new: Any, place: str = "") -> str:
    """The first way in which two unequal values differ, with samples."""
    at = f"{place.lstrip('.')} " if place else ""
    if isinstance(old, dict) and isinstance(new, dict):
        for key in old | new:
            if key not in old or key not in new:
                return f"{place}.{key} was {'added' if key in new else 'removed'}".lstrip(".")
            if canonical(old[key]) != canonical(new[key]):
                return difference(old[key], new[key], f"{place}.{key}")
    if isinstance(old, str) and isinstance(new, str) and "\n" in old + new:
        old, new = old.split("\n"), new.split("\n")
    if isinstance(old, list) and isinstance(new, list):
        had, has = Counter(map(canonical, old)), Counter(map(canonical, new))
        samples = [_sample(verb, items) for verb, items in (("lost", had - has), ("gained", has - had)) if items]
        return at + (" and ".join(samples) or "was reordered")
    return f"{at}was {shown(old)}, is now {shown(new)}"


def _sample(verb: str, items: Counter[str]) -> str:
    more = f" (and {items.total() - 1} more)" if items.total() > 1 else ""
    return f"{verb} {cut(next(iter(items)), 160)}{more}"
