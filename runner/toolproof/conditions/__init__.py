"""Conditions: transformations of a scenario, so that runs become controlled experiments."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import Any

from toolproof.conditions import (
    crowded,
    flat_names,
    no_descriptions,
    overlay,
    shuffled,
    solo,
    sweep,
    tool_search,
    twin,
    vague_names,
)
from toolproof.conditions.bases import AS_WRITTEN, CLEAN, keep
from toolproof.conditions.inputs import listings_for, read_overlays
from toolproof.conditions.names import Parts, read_name
from toolproof.conditions.sweep import sweep_conditions
from toolproof.conditions.trial_spec import TrialSpec
from toolproof.records.manifest import ServerInfo
from toolproof.suite.model import ScenarioFile, Suite

__all__ = ["AS_WRITTEN", "TrialSpec", "arrange", "listings_for", "read_overlays", "sweep_conditions"]

Change = Callable[[TrialSpec], TrialSpec | None]


def arrange(
    condition: str,
    file: ScenarioFile,
    suite: Suite,
    servers: Mapping[str, ServerInfo] | None = None,
    *,
    baseline: str = AS_WRITTEN,
    overlays: Mapping[str, Any] | None = None,
) -> TrialSpec | None:
    """The scenario under a condition; None where the condition doesn't apply to it.

    One that doesn't say which decoys and faults stay has those of `baseline`, with which it will be compared.
    `servers` is what `listings_for` gives, and `overlays` what `read_overlays` gives.
    """
    parts, servers = read_name(condition), servers or {}
    if parts.overlay and parts.overlay not in (overlays or {}):
        overlays = read_overlays([condition], suite, servers)
    bases = _bases(parts) or _bases(read_name(baseline)) or (AS_WRITTEN,)
    trial_spec = keep(TrialSpec(file, file.scenario, suite.config.servers), bases)
    for change in _changes(parts, suite, servers, overlays or {}):
        if (changed := change(trial_spec)) is None:
            return None
        trial_spec = changed
    return trial_spec


def _bases(parts: Parts) -> tuple[str, ...]:
    return parts.bases or ((CLEAN,) if parts.fault else ())


def _changes(
    parts: Parts, suite: Suite, servers: Mapping[str, ServerInfo], overlays: Mapping[str, Any]
) -> Iterator[Change]:
    """Lists a condition's transformations.

    Always in this order: which tools there are, what they are called, what is said of them, where they stand.
    """
    if "solo" in parts.plain:
        yield solo.apply
    if parts.fault:
        yield partial(sweep.apply, kind=parts.fault[0], step=parts.fault[1], listings=servers)
    if "twin" in parts.plain:
        yield twin.apply
    if parts.crowd:
        yield partial(
            crowded.apply, size=parts.crowd, suite=suite, listings=servers, repeat="tool-search" in parts.plain
        )
    if parts.overlay:
        yield partial(overlay.apply, overlay=overlay.Overlay.model_validate(overlays[parts.overlay]))
    wordings = {
        "vague-names": vague_names.apply,
        "flat-names": flat_names.apply,
        "no-descriptions": no_descriptions.apply,
        "shuffled": shuffled.apply,
        "tool-search": tool_search.apply,
    }
    yield from (change for name, change in wordings.items() if name in parts.plain)
