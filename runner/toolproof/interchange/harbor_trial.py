"""Finds the task and the outcome of a trajectory, which ATIF itself doesn't hold."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pydantic import AliasChoices, AliasPath, BaseModel, Field

from toolproof.errors import InputError
from toolproof.interchange.atif import AtifAgent
from toolproof.interchange.files import parse, read_json, read_source
from toolproof.records.result import Outcome, Stop, TrialError
from toolproof.text import quoted

STOPS: dict[str, Stop] = {
    "AgentTimeoutError": "time",
    "ContextLengthExceededError": "context",
    "ContextWindowExceededError": "context",
    "NonZeroAgentExitCodeError": "crashed",
}
"""Harbor's exceptions that are the agent's doing. Any other makes a trial that didn't pass an error."""


class _Exception(BaseModel):
    exception_type: str
    exception_message: str = ""


class _Verifier(BaseModel):
    rewards: dict[str, float] | None = None


class _Result(BaseModel):
    task_name: str | None = None
    agent: str | None = Field(default=None, validation_alias=AliasPath("agent_info", "name"))
    model: str | None = Field(default=None, validation_alias=AliasPath("agent_info", "model_info", "name"))
    verifier_result: _Verifier | None = None
    exception_info: _Exception | None = None


class _Extra(BaseModel):
    task: int | str | None = Field(default=None, validation_alias=AliasChoices("task_id", "task_name"))
    trial: int | None = Field(default=None, ge=0, lt=10**9)
    reward: Any = Field(default=None, validation_alias=AliasChoices("reward", "rewards"))
    outcome: Any = None


@dataclass(frozen=True)
class Grade:
    """How one trajectory came out."""

    task: str
    trial: int | None
    agent: AtifAgent | None
    outcome: Outcome
    stop: Stop = "finished"
    error: TrialError | None = None


def grade_of(path: Path, extra: dict[str, Any]) -> Grade:
    """Reads the grade from Harbor's files around a `trajectory.json`, or else from the trajectory's `extra`."""
    said = parse(_Extra, extra, f"{path}: extra")
    folder = path.absolute().parent
    folder = folder.parent if folder.name == "agent" else folder
    in_folder = path.stem == "trajectory"
    result, reward = _beside(folder) if in_folder else (_Result(), None)
    by_place = folder.name.partition("__")[0] if in_folder else path.stem
    task = result.task_name or (by_place if said.task is None else str(said.task))
    who = task, said.trial, AtifAgent(name=result.agent, model_name=result.model) if result.agent else None
    reward = reward if reward is not None else said.reward
    outcome = _outcome(reward, path) if reward is not None else said.outcome
    broke = result.exception_info
    if broke and broke.exception_type in STOPS:
        return Grade(*who, "passed" if outcome == "passed" else "failed", STOPS[broke.exception_type])
    if (broke and outcome != "passed") or outcome == "error":
        message = f"{broke.exception_type}: {broke.exception_message}" if broke else "the source marks it as an error"
        return Grade(*who, "error", error=TrialError(source="harness", message=message))
    if outcome not in ("passed", "failed"):
        raise InputError(f"{path} has no outcome. Keep it in its Harbor trial folder, or set extra.reward to 1 or 0")
    return Grade(*who, outcome)


def _beside(folder: Path) -> tuple[_Result, Any]:
    path = folder / "result.json"
    result = parse(_Result, read_json(path), str(path)) if path.is_file() else _Result()
    if result.verifier_result and result.verifier_result.rewards:
        return result, result.verifier_result.rewards
    for place in (folder / "verifier", folder):
        for name, read in (("reward.json", read_json), ("reward.txt", read_source)):
            if (place / name).is_file():
                return result, read(place / name)
    return result, None


def _outcome(reward: Any, path: Path) -> Outcome:
    """Converts a Harbor reward to an outcome. Only full marks are a pass."""
    if isinstance(reward, dict) and ("reward" in reward or len(reward) == 1):
        reward = reward.get("reward", next(iter(reward.values())))
    try:
        if 0 <= (number := float(reward)) <= 1 + 1e-6:
            return "passed" if number >= 1 - 1e-6 else "failed"
    except (TypeError, ValueError, OverflowError):
        pass
    raise InputError(f"{path}: its reward is {quoted(reward)}. Give one number from 0 to 1, or name one of them reward")
