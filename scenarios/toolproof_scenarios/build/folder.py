"""Finds the sources in a folder and hands each to the module that builds its kind."""

import re
import shutil
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path


class FixtureError(Exception):
    """A source that cannot be built. The message names it."""


@dataclass(frozen=True)
class Kind:
    """A kind of source. Its module has `apply(source, target)`, which creates the target or adds to it."""

    module: str
    extension: str
    target_suffix: str


KINDS = {
    "db": Kind("database", "sql", ".db"),
    "duckdb": Kind("warehouse", "sql", ".duckdb.init"),
    "xlsx": Kind("workbook", "yaml", ".xlsx"),
    "docx": Kind("document", "md", ".docx"),
    "git": Kind("repository", "yaml", ""),
    "graph": Kind("graph", "yaml", ".jsonl"),
}
SOURCE = re.compile(rf"(?P<name>.+)\.(?P<kind>{'|'.join(KINDS)})(?P<part>\.[\w-]+)?\.(?P<extension>\w+)")


def build(folder: Path, shared: Sequence[Path] = ()) -> None:
    """Fills `folder` from the shared folders, then replaces every source in it by what it describes."""
    for origin in reversed(shared):
        if not origin.is_dir():
            raise FixtureError(f"{origin}: no such folder of shared fixtures")
        shutil.copytree(origin, folder, dirs_exist_ok=True, copy_function=_copy_if_absent)
    plan = _plan(folder)
    for (target, kind), sources in plan.items():
        apply = import_module(f"{__package__}.{kind.module}").apply
        for source in sources:
            try:
                apply(_original(source, kind), target)
            except Exception as error:
                raise FixtureError(f"{source.relative_to(folder)}: {error}") from error
    for sources in plan.values():
        for source in sources:
            source.unlink()


def _copy_if_absent(source: str, target: str) -> None:
    if not Path(target).exists():
        shutil.copyfile(source, target)


def _plan(folder: Path) -> dict[tuple[Path, Kind], list[Path]]:
    """The sources of each target: the one it is like, its main one, then its parts."""
    found = [(path, match) for path in folder.rglob("*") if path.is_file() and (match := SOURCE.fullmatch(path.name))]
    plan = defaultdict(list)
    for path, match in sorted(found, key=lambda pair: (pair[0].suffix != ".like", pair[1]["part"] or "", pair[0])):
        kind = KINDS[match["kind"]]
        if match["extension"] in (kind.extension, "like"):
            plan[path.with_name(match["name"] + kind.target_suffix), kind].append(path)
    return plan


def _original(source: Path, kind: Kind) -> Path:
    if source.suffix != ".like":
        return source
    return source.parent / f"{source.read_text(encoding='utf-8-sig').strip()}.{kind.extension}"
