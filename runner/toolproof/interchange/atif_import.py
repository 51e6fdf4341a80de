"""Imports ATIF trajectories: our own exports, Harbor's job folders, and single files."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from toolproof.errors import InputError
from toolproof.interchange.atif import (
    AtifAgent,
    AtifFinalMetrics,
    AtifMetrics,
    AtifStep,
    AtifTrajectory,
    StoredTrial,
)
from toolproof.interchange.files import parse, read_json
from toolproof.interchange.harbor_trial import grade_of
from toolproof.interchange.importing import Imported
from toolproof.interchange.transcript import Transcript, text_of
from toolproof.records.claim import read_claim
from toolproof.records.ids import trial_key
from toolproof.records.manifest import AgentInfo
from toolproof.records.result import TrialResult
from toolproof.records.trace import Usage

Numbers = Counter[tuple[str, str]]
"""How many trials each task and agent has had, for those that carry no number."""


def read_atif(source: Path, read_only: Sequence[str]) -> list[Imported]:
    """Reads one trial from each trajectory in a file or under a folder."""
    numbers: Numbers = Counter()
    trials = []
    for path in _files(source):
        if path.name == "result.json" and path != source:
            trials.append(_trial(path.with_name("trajectory.json"), None, read_only, numbers))
            continue
        trajectory = parse(AtifTrajectory, read_json(path), f"{path}: no ATIF trajectory")
        ours = (trajectory.extra or {}).get("toolproof")
        trials.append(_original(path, ours) if ours else _trial(path, trajectory, read_only, numbers))
    return trials


def _files(source: Path) -> list[Path]:
    """Lists the files to import. A Harbor trial that broke before it had a trajectory is its `result.json`."""
    if not source.is_dir():
        return [source]
    found = [path for path in source.rglob("trajectory.json") if path.parent.name != "user-agent"]
    if staged := [path for path in found if path.match("steps/*/agent/trajectory.json")]:
        raise InputError(f"{staged[0]} is one step of a multi-step trial, and those can't be imported")
    folders = {folder for path in found for folder in (path.parent, path.parent.parent)}
    bare = [path for path in source.rglob("result.json") if path.parent not in folders and _of_a_trial(path)]
    return sorted(found + bare) or sorted(source.glob("*.json"))


def _of_a_trial(path: Path) -> bool:
    data = read_json(path)
    return isinstance(data, dict) and "task_name" in data and "agent_info" in data


def _original(path: Path, data: object) -> Imported:
    ours = parse(StoredTrial, data, f"{path}: extra.toolproof")
    result = ours.result
    key = trial_key(result.scenario, result.agent, result.condition, result.trial)
    result = result.model_copy(update={"id": key.id})
    stored: dict[str, Any] = dict(ours) | {"result": result}
    return Imported(str(path), **stored)


def _trial(path: Path, trajectory: AtifTrajectory | None, read_only: Sequence[str], numbers: Numbers) -> Imported:
    grade = grade_of(path, trajectory.extra or {} if trajectory else {})
    told = atif_transcript(path, trajectory, read_only) if trajectory else Transcript(read_only)
    agent = grade.agent or (trajectory.agent if trajectory else AtifAgent(name="imported"))
    name = f"{agent.name}:{agent.model_name}" if agent.model_name not in (None, agent.name) else agent.name
    key = trial_key(grade.task, name, "as-written", numbers[grade.task, name] if grade.trial is None else grade.trial)
    numbers[grade.task, name] += 1
    statement = read_claim(told.answer)
    result = TrialResult(
        **key.model_dump(),
        outcome=grade.outcome,
        error=grade.error,
        stop=grade.stop,
        task=told.task,
        answer=told.answer,
        claim=statement.claim,
        claim_tag=statement.tag,
        calls=told.calls,
        servers=sorted({tool.server for tool in told.tools.values()}),
        usage=_usage(trajectory.final_metrics) if trajectory else None,
    )
    info = AgentInfo(kind="imported", model=agent.model_name)
    return Imported(str(path), result, told.events if trajectory else None, list(told.tools.values()), agent=info)


def atif_transcript(path: Path, trajectory: AtifTrajectory, read_only: Sequence[str]) -> Transcript:
    """Returns the conversation of a trajectory, with those of the files that continue it."""
    told = Transcript(read_only)
    for definition in trajectory.agent.tool_definitions or ():
        if isinstance(function := definition.get("function", definition), dict) and "name" in function:
            listed = {"description": text_of(function.get("description")), "input_schema": function.get("parameters")}
            told.register_tool(str(function["name"]), **listed)
    for step in _steps(path, trajectory):
        if step.source == "user":
            told.user(text_of(step.message))
        elif step.source == "agent":
            told.turn(text_of(step.message), _usage(step.metrics))
            replies = step.observation.results if step.observation else []
            for call in step.tool_calls or ():
                own = [reply for reply in replies if reply.source_call_id in (call.tool_call_id, None)]
                text = "\n".join(text_of(reply.content) for reply in own) if own else None
                failed = any((reply.extra or {}).get("is_error") is True for reply in own)
                told.call(call.function_name, call.arguments, text, failed=failed)
    return told


def _steps(path: Path, trajectory: AtifTrajectory) -> Iterator[AtifStep]:
    """Yields the trajectory's steps, then those of the files that continue it."""
    read = {path}
    while True:
        yield from (step for step in trajectory.steps if not step.is_copied_context)
        path = path.parent / Path(trajectory.continued_trajectory_ref or path.name).name
        if path in read:
            return
        read.add(path)
        trajectory = parse(AtifTrajectory, read_json(path), f"{path}: no ATIF trajectory")


def _usage(metrics: AtifMetrics | AtifFinalMetrics | None) -> Usage | None:
    spent = {key.removeprefix("total_"): value for key, value in metrics or () if value is not None}
    if not spent:
        return None
    return Usage(
        input_tokens=spent.get("prompt_tokens", 0),
        output_tokens=spent.get("completion_tokens", 0),
        cached_tokens=spent.get("cached_tokens", 0),
        cost=spent.get("cost_usd"),
    )
