"""Reads a scenario's file, and makes the members of a generated family: one for each size and seed."""

import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from toolproof import limits
from toolproof.errors import InputError
from toolproof.suite.documents import read_document
from toolproof.suite.generator import run_generator
from toolproof.suite.model import ScenarioFile, Suite
from toolproof.suite.references import check_references
from toolproof.suite.scenario import Scenario

DEFAULT_SIZE = 20
_MEMBER = re.compile(r"(.+)-n([1-9]\d{0,8})-s(0|-?[1-9]\d{0,30})")


def read_scenario(
    path: Path,
    root: Path,
    servers: Collection[str],
    disabled: Collection[str] = (),
    seed: int = 0,
    size: int | None = None,
) -> ScenarioFile:
    """Reads and checks a scenario's file. If it names a generator, that is called with `seed` and `size`."""
    document, files, made = read_document(path), dict[str, bytes](), ""
    if isinstance(document.data, dict) and document.data.get("generate") is not None:
        if "seed" in document.data:
            raise document.mistake(("seed",), "give the seed with --seed")
        size = size or document.data.get("size", DEFAULT_SIZE)
        if not isinstance(size, int) or not 1 <= size <= limits.SIZE:
            raise document.mistake(("size",), f"{size} is no whole number from 1 to the limit of {limits.SIZE:,}")
        made = f"\nThat is as {document.data['generate']} made it, with seed {seed} and size {size}"
        document, files = run_generator(document, root, seed, size)
    try:
        scenario = document.parse(Scenario)
        check_references(document, scenario, root, servers, disabled)
    except InputError as error:
        raise InputError(f"{error}{made}") from None
    name = scenario.id or path.stem
    filled = {"id": name, "servers": scenario.servers or [each for each in servers if each not in scenario.decoys]}
    filled |= {"family": scenario.family or name} if scenario.generate else {}
    return ScenarioFile(scenario.model_copy(update=filled), path, root, files=files)


def generate(suite: Suite, sizes: Sequence[int] = (), seed: int = 0, variants: int = 1) -> Suite:
    """Returns the suite with members in place of each generated scenario: of each size, and `variants` seeds."""
    families = [name for name, file in suite.scenarios.items() if _is_family(file)]
    if not families and (sizes or variants > 1):
        given = "--size" if sizes else "--variants"
        raise InputError(f"{given} is for generated families, and none is chosen by its name. Leave it out")
    if variants < 1 or any(size < 1 for size in sizes):
        raise InputError("a size and the number of variants must be at least 1")
    if len(families) * max(len(sizes), 1) * variants > limits.GENERATED:
        raise InputError(f"that is more than the limit of {limits.GENERATED:,} generated scenarios in one run")
    files: list[ScenarioFile] = []
    for name, file in suite.scenarios.items():
        own = sorted(set(sizes)) or [file.scenario.size or DEFAULT_SIZE]
        members = (_member(suite, file, size, each) for size in own for each in range(seed, seed + variants))
        files += members if name in families else [file]
    return replace(suite, scenarios={file.scenario.id: file for file in files})


def with_members(suite: Suite, ids: Iterable[str]) -> Suite:
    """Returns the suite with the members that these ids name, such as `pay-suppliers-n200-s0`, made again."""
    members = {
        found[0]: _member(suite, file, int(found[2]), int(found[3]))
        for found in map(_MEMBER.fullmatch, ids)
        if found and found[0] not in suite.scenarios and (file := suite.scenarios.get(found[1])) and _is_family(file)
    }
    return replace(suite, scenarios={**suite.scenarios, **members})


def _is_family(file: ScenarioFile) -> bool:
    """Whether it is a generated scenario as the suite was loaded with it, and not yet one of its members."""
    scenario = file.scenario
    return scenario.generate is not None and not scenario.id.endswith(f"-n{scenario.size}-s{scenario.seed}")


def _member(suite: Suite, family: ScenarioFile, size: int, seed: int) -> ScenarioFile:
    file = read_scenario(family.path, family.root, suite.config.servers, seed=seed, size=size)
    return replace(file, scenario=file.scenario.model_copy(update={"id": f"{family.scenario.id}-n{size}-s{seed}"}))
