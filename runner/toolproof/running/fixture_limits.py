"""Refuses a check that a scenario's untouched files already put past a limit."""

import os
from pathlib import Path

from toolproof.errors import InputError
from toolproof.suite.model import ScenarioFile
from toolproof_verifiers import Check, limits
from toolproof_verifiers.state.scope import Scope
from toolproof_verifiers.values import listed


def check_fixture(file: ScenarioFile) -> None:
    """Raises `InputError` for a file too large to parse, or too many files to guard.

    Only sizes and names are read. What a build makes, and the other limits, show at a trial's first look.
    """
    scenario = file.scenario
    if scenario.state is None or scenario.build:
        return
    for number, check in enumerate(scenario.checks):
        if problem := _past_limit(check, file.root / scenario.state):
            raise InputError(f"{file.where(('checks', number))}: {problem}")


def _past_limit(check: Check, state: Path) -> str | None:
    path = state / (check.file or "")
    if path.is_file() and not check.asks_only_existence and path.stat().st_size > limits.FILE_BYTES:
        most = limits.FILE_BYTES // limits.MIB
        return f"{check.file} is larger than the limit of {most} MiB for a file check. Use a python or command check"
    if check.source == "unchanged":
        scope = Scope(*([os.path.normpath(name) for name in listed(n)] for n in (check.unchanged, check.except_)))
        names = [Path(folder, name) for folder, _, files in os.walk(state) for name in files]
        guarded = (
            name for name in names if ".git" not in name.parts and scope.has_file(name.relative_to(state).as_posix())
        )
        if len(names) > limits.FILES and sum(1 for _ in guarded) > limits.FILES:
            return f"unchanged covers more than the limit of {limits.FILES:,} files. Name fewer, or add except"
    return None
