"""Imports tau-bench's result files: the reference actions are the solution, and the reward is the outcome."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, TypeVar

from pydantic import AliasChoices, BaseModel, Field, ValidationError

from toolproof.errors import InputError
from toolproof.interchange.files import parse, read_json
from toolproof.interchange.importing import AGENT, Imported, outcome_of
from toolproof.interchange.transcript import Transcript, text_of
from toolproof.records.ids import trial_key
from toolproof.records.result import TrialError, TrialResult
from toolproof.suite.scenario import Scenario, Step
from toolproof.suite.variables import literal
from toolproof_verifiers.model import Check, Verdict

STATE = "final state"
OTHER_STATE = "The data differs from what the reference actions leave."
NOT_SAID = "No reply to the user holds it."
KNOWN_READS = ("calculate", "think", "transfer_to_human_agents")
"""tau-bench's tools that leave its database alone, though they aren't named as reads."""


class TauMessage(BaseModel):
    """What a message has in both benchmarks."""

    role: str
    content: Any = None
    id: str | None = Field(default=None, validation_alias=AliasChoices("tool_call_id", "id"))
    """On a tool's reply, that of the call."""


Reply = TypeVar("Reply", bound=TauMessage)


class _Action(BaseModel):
    name: str
    arguments: Any = Field(default=None, validation_alias=AliasChoices("kwargs", "arguments"))


class _TauToolCall(BaseModel):
    id: str | None = None
    function: _Action


class _TauMessage(TauMessage):
    tool_calls: list[_TauToolCall] | None = None


class _Task(BaseModel):
    instruction: str = ""
    actions: list[_Action]
    outputs: list[str] = []


class _Parts(BaseModel):
    """The parts of a reward. A task with required outputs has a verdict on those, and none on the state."""

    r_actions: float | None = None
    outputs: dict[str, bool] = {}


class _Grading(BaseModel):
    info: _Parts = _Parts()


class _Info(BaseModel):
    task: _Task | None = None
    reward_info: _Grading | None = None
    """Null when the run reached its step limit."""
    error: str | None = None


class _TauRun(BaseModel):
    task_id: int | str
    trial: int = Field(default=0, ge=0, lt=10**9)
    reward: float
    info: _Info = _Info()
    traj: list[_TauMessage]


def read_tau_bench(path: Path, read_only: Sequence[str]) -> list[Imported]:
    """Reads one trial from each run in the file."""
    runs = read_json(path)
    if not isinstance(runs, list):
        raise InputError(
            f"{path}:1: expected tau-bench's list of runs, each with task_id, trial, reward, info and traj. "
            "For tau2-bench, use: toolproof import tau2"
        )
    places = (f"{path}: run {position + 1}" for position in range(len(runs)))
    return [_trial(parse(_TauRun, run, where), where, read_only) for run, where in zip(runs, places, strict=True)]


def _trial(run: _TauRun, where: str, read_only: Sequence[str]) -> Imported:
    key = trial_key(str(run.task_id), AGENT, "as-written", run.trial)
    told = _transcript(run.traj, read_only)
    try:
        scenario = _scenario(key.scenario, run.info.task, told) if run.info.task else None
    except ValidationError as unfit:
        raise InputError(f"{where}: info.task makes no scenario: {unfit.errors()[0]['msg']}") from None
    error = TrialError(source="harness", message=run.info.error) if run.info.error is not None else None
    outcome = "error" if error else outcome_of(run.reward, where)
    cut_off = "reward_info" in run.info.model_fields_set and run.info.reward_info is None
    result = TrialResult(
        **key.model_dump(),
        outcome=outcome,
        error=error,
        task=told.task,
        answer=told.answer,
        stop="turns" if cut_off else "finished",
        calls=told.calls,
        servers=sorted({tool.server for tool in told.tools.values()}),
        checks=_verdicts(run.info.reward_info.info, outcome == "passed", told.answer) if run.info.reward_info else [],
    )
    return Imported(where, result, told.events, list(told.tools.values()), scenario)


def _transcript(messages: list[_TauMessage], read_only: Sequence[str]) -> Transcript:
    told = Transcript(read_only, KNOWN_READS)
    for position, message in enumerate(messages):
        if message.role == "user":
            told.user(text_of(message.content))
        elif message.role == "assistant":
            told.turn(text_of(message.content))
            calls = message.tool_calls or []
            for call, reply in zip(calls, replies_to(calls, messages[position + 1 :]), strict=True):
                told.call(call.function.name, call.function.arguments, text_of(reply.content) if reply else None)
    return told


def replies_to(calls: Sequence[Any], following: Sequence[Reply]) -> list[Reply | None]:
    """Returns the reply to each call of one message. Ids recur within a run, so only the next messages are tried."""
    replies = [reply for reply in following[: len(calls)] if reply.role == "tool"]
    by_id = {reply.id: reply for reply in replies if reply.id}
    return [by_id.get(call.id) or (replies[at] if at < len(replies) else None) for at, call in enumerate(calls)]


def _scenario(name: str, task: _Task, told: Transcript) -> Scenario:
    steps = [
        Step(
            call=told.register_tool(action.name).id,
            args=literal(action.arguments) if isinstance(action.arguments, dict) else {},
        )
        for action in task.actions
        if action.name != "respond"
    ]
    # Every reply holds the empty text, so it asks for nothing.
    outputs = literal([output for output in task.outputs if output.strip()])
    checks = [Check(name=STATE, python="tau_bench/envs/base.py:calculate_reward")]
    checks += [Check(answer="text", contains=output) for output in outputs]
    answer = [Step(id="answer", answer=", ".join(outputs))] if outputs else []
    return Scenario(id=name, task=literal(task.instruction) or name, checks=checks, solution=steps + answer)


def _verdicts(parts: _Parts, passed: bool, answer: str) -> list[Verdict]:
    """Returns the verdicts that the file proves. When an output is missing, nothing is known of the state."""
    verdicts = []
    if parts.r_actions is not None or all(parts.outputs.values()):
        right = passed or bool(parts.r_actions)
        reason = "" if right else OTHER_STATE
        verdicts.append(Verdict(check=STATE, source="python", passed=right, reason=reason))
    for output, said in parts.outputs.items():
        if said and not output.strip():
            continue
        reason = "" if said else NOT_SAID
        check = f"answer holds {output}"
        verdicts.append(
            Verdict(check=check, source="answer", passed=said, expected=output, actual=answer, reason=reason)
        )
    return verdicts
