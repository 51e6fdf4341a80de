"""Resumes a stored run, provided that its suite, agents and servers have not changed."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from toolproof.agents.scripted import ScriptAgent
from toolproof.errors import InputError
from toolproof.records.folder import RunFolder
from toolproof.records.manifest import Manifest, ServerInfo
from toolproof.records.secrets import Secrets
from toolproof.running.code_files import edited
from toolproof.running.plan import RunPlan, RunRequest, make_plan
from toolproof.suite.families import with_members
from toolproof.suite.loading import load_suite
from toolproof.suite.model import Suite

_ADVICE = "Its trials would not be comparable: undo the change, or start a new run"


def suite_of(manifest: Manifest) -> Suite:
    """Loads today's version of a run's suite, with just the run's scenarios."""
    if manifest.suite_path is None:
        raise InputError(f"this run was imported from {manifest.imported_from}, so it has no suite to run")
    suite = with_members(load_suite(manifest.suite_path), manifest.scenarios)
    return replace(
        suite, scenarios={name: file for name, file in suite.scenarios.items() if name in manifest.scenarios}
    )


def plan_of(path: Path) -> RunPlan:
    """Rebuilds the plan that a stored run was started with."""
    manifest = RunFolder(path).manifest()
    suite = suite_of(manifest)
    scripts = {
        name: ScriptAgent(Path(info.settings["file"]))
        for name, info in manifest.agents.items()
        if info.kind == "script"
    }
    request = RunRequest(
        agents=list(manifest.agents),
        trials=manifest.trials,
        conditions=manifest.conditions,
        seed=manifest.seed,
        gates=manifest.gates,
        shard=manifest.shard,
        listings=manifest.servers,
        overlays=manifest.overlays,
        user=manifest.user,
        offline=manifest.offline,
    )
    return make_plan(suite, request, scripts)


def refuse_changed_suite(stored: Manifest, today: Manifest, secrets: Secrets) -> None:
    """Raises `InputError` naming each scenario, agent or setting that has changed since the run began."""
    changed = [
        f"the scenario {name}"
        for name, info in stored.scenarios.items()
        if name not in today.scenarios or today.scenarios[name].hash != info.hash
    ]
    changed += ["toolproof.yaml"] if stored.suite_hash != today.suite_hash else []
    changed += [
        f"the agent {name}"
        for name, info in stored.agents.items()
        if secrets.redact(today.agents[name].model_dump()) != info.model_dump()
    ]
    changed += ["the user"] if stored.user and changed_servers(stored.servers, today.servers) else []
    if changed:
        raise InputError(f"the suite has changed since this run began: {', '.join(changed)}. {_ADVICE}")


def refuse_edited_code(folder: RunFolder, plan: RunPlan) -> None:
    """Raises `InputError` naming each agent, server or scenario whose scripts were edited after the run began."""
    stopped = max(path.stat().st_mtime for path in (folder.path / "manifest.json", *folder.path.glob("run.log")))
    today = plan.secrets.redact(plan.manifest({}).code)
    if changed := list(edited(folder.manifest().code, today, plan.suite.root, stopped)):
        raise InputError(f"the suite has changed since this run began: {', '.join(changed)}. {_ADVICE}")


def changed_servers(stored: Mapping[str, ServerInfo], today: Mapping[str, ServerInfo]) -> list[str]:
    """Returns the servers whose version, script or tool names differ from the stored ones."""

    def identity(info: ServerInfo) -> object:
        return info.version, info.script, sorted(tool.name for tool in info.tools)

    return [name for name, info in today.items() if name in stored and identity(info) != identity(stored[name])]


def refuse_changed_servers(stored: Manifest, today: Mapping[str, ServerInfo]) -> None:
    """Raises `InputError` naming the first server that has changed since the run began."""
    for name in changed_servers(stored.servers, today):
        raise InputError(
            f"the server '{name}' has another version, script or tools than when this run began. {_ADVICE}"
        )
