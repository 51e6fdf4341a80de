"""Joins the shards of a run into one run folder."""

import shutil
from collections.abc import Sequence
from itertools import chain, zip_longest
from pathlib import Path

from toolproof.errors import InputError
from toolproof.records.folder import RunFolder, StoredRun
from toolproof.records.locking import locked, refuse_occupied
from toolproof.records.manifest import Manifest
from toolproof.running.resume import changed_servers
from toolproof.running.run import finalize_run

_MUST_AGREE = ("suite", "suite_version", "suite_hash", "seed", "trials", "conditions", "overlays", "gates", "scenarios")


def merge(paths: Sequence[Path], out: Path) -> StoredRun:
    """Copies the finished trials of every shard into `out`, and returns the merged run.

    Each shard is needed once, and is left as it is. A trial that no shard has finished stays missing.
    """
    shards = sorted(((RunFolder(path), RunFolder(path).manifest()) for path in paths), key=lambda s: s[1].shard or ())
    _check(shards)
    refuse_occupied(out)
    planned = [key for key in chain.from_iterable(zip_longest(*(manifest.planned for _, manifest in shards))) if key]
    merged, whole = RunFolder(out), shards[0][1].model_copy(update={"shard": None, "planned": planned})
    with locked(out):
        for folder, manifest in shards:
            for result in folder.results(manifest):
                shutil.copytree(folder.trial_path(result.id), merged.trial_path(result.id))
            for name in manifest.scenarios:
                if references := folder.references(name):
                    merged.write_references(name, references)
        merged.write_manifest(whole)
        return finalize_run(merged)


def _check(shards: list[tuple[RunFolder, Manifest]]) -> None:
    first_folder, first = shards[0]
    for folder, manifest in shards:
        if manifest.shard is None:
            raise InputError(f"{folder.path} is a whole run, not one made with --shard")
        differing = [key for key in _MUST_AGREE if getattr(manifest, key) != getattr(first, key)]
        differing += ["agents"] if _agents(manifest) != _agents(first) else []
        differing += [f"the server '{name}'" for name in changed_servers(first.servers, manifest.servers)]
        if differing:
            raise InputError(f"{folder.path} and {first_folder.path} differ in {', '.join(differing)}")
    given = [manifest.shard for _, manifest in shards if manifest.shard]
    parts = given[0][1]
    if given != [(part, parts) for part in range(1, parts + 1)]:
        listed = ", ".join(f"{part}/{of}" for part, of in given)
        raise InputError(f"each of the {parts} shards is needed once; these were given: {listed}")


def _agents(manifest: Manifest) -> object:
    """Returns the agents' settings for comparing, without scripts' paths, which differ between machines."""
    return {name: info.model_dump(exclude={"settings": {"file"}}) for name, info in manifest.agents.items()}
