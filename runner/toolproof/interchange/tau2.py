"""Imports tau2-bench's result files: the reference actions are the solution, and the reward is the outcome."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from pydantic import BaseModel, Field

from toolproof.errors import Culprit, InputError
from toolproof.interchange import tau_bench
from toolproof.interchange.files import parse, read_json
from toolproof.interchange.importing import AGENT, Imported, outcome_of
from toolproof.interchange.transcript import Transcript, text_of
from toolproof.records.ids import trial_key
from toolproof.records.manifest import AgentInfo
from toolproof.records.result import Stop, TrialError, TrialResult
from toolproof.records.trace import Turn, Usage
from toolproof.suite.scenario import Scenario, Step
from toolproof.suite.user import USER
from toolproof.suite.variables import literal
from toolproof.text import quoted
from toolproof_verifiers.model import Check, Verdict

KNOWN_READS = (*tau_bench.KNOWN_READS, "can_send_mms", "done", "run_speed_test")
_STOPS: dict[str, Stop] = {
    "max_steps": "turns",
    "too_many_errors": "turns",
    "timeout": "time",
    "context_window_exceeded": "context",
    "agent_error": "crashed",
}
_ERRORS: dict[str, Culprit] = {
    "user_error": "harness",
    "infrastructure_error": "provider",
    "unexpected_error": "harness",
}


class _Action(BaseModel):
    id: str | None = None
    name: str
    arguments: dict[str, Any] = {}
    requestor: str = "assistant"
    compare_args: list[str] | None = None


class _Criteria(BaseModel):
    actions: list[_Action] | None = None
    communicate_info: list[str] | None = None


class _Task(BaseModel):
    id: str | int
    ticket: str | None = None
    evaluation_criteria: _Criteria | None = None


class _Message(tau_bench.TauMessage):
    tool_calls: list[_Action] | None = None
    error: bool = False
    cost: float | None = None
    usage: dict[str, Any] | None = None


class _Reward(BaseModel):
    reward: float
    reward_basis: list[str] | None = None
    db_check: dict[str, Any] | None = None
    env_assertions: list[dict[str, dict[str, Any] | bool | float]] | None = None
    action_checks: list[dict[str, Any]] | None = None
    communicate_checks: list[dict[str, Any]] | None = None
    nl_assertions: list[dict[str, Any]] | None = None


class _Simulation(BaseModel):
    task_id: str | int
    trial: int | None = Field(default=0, ge=0, lt=10**9)
    termination_reason: str = ""
    reward_info: _Reward | None = None
    messages: list[_Message] | None = None


class _Participant(BaseModel):
    llm: str | None = None


class _Info(BaseModel):
    agent_info: _Participant = _Participant()


class _Results(BaseModel):
    info: _Info = _Info()
    tasks: list[_Task]
    simulations: list[_Simulation]


def read_tau2(path: Path, read_only: Sequence[str]) -> list[Imported]:
    """Reads one trial from each simulation in the file."""
    data = read_json(path)
    if isinstance(data, list):
        raise InputError(f"{path}:1: a list of runs is the first tau-bench's format. Use: toolproof import tau-bench")
    results = parse(_Results, data, f"{path}: no tau2-bench results")
    tasks, agent = {str(task.id): task for task in results.tasks}, results.info.agent_info.llm
    trials = []
    for number, simulation in enumerate(results.simulations, 1):
        where = f"{path}: simulation {number}"
        if (task := tasks.get(str(simulation.task_id))) is None:
            raise InputError(f"{where}: its task {quoted(simulation.task_id)} is not among the file's tasks")
        trials.append(_trial(simulation, task, agent, where, read_only))
    return trials


def _trial(run: _Simulation, task: _Task, model: str | None, where: str, read_only: Sequence[str]) -> Imported:
    key, messages = trial_key(str(task.id), AGENT, "as-written", run.trial or 0), run.messages or []
    told = _transcript(messages, read_only)
    has_user = any(message.role == "user" for message in messages)
    scenario = _scenario(task, told, has_user=has_user)
    source = _ERRORS.get(run.termination_reason) or (None if run.reward_info else "harness")
    error = source and TrialError(source=source, message=f"not graded; it ended on {run.termination_reason or '?'}")
    spent = [event.usage for event in told.events if isinstance(event, Turn) and event.usage]
    result = TrialResult(
        **key.model_dump(),
        outcome=outcome_of(run.reward_info.reward, where) if run.reward_info and not error else "error",
        error=error,
        task=told.task or task.ticket or "",
        answer=told.answer,
        stop=_STOPS.get(run.termination_reason, "finished"),
        calls=told.calls,
        servers=sorted({tool.server for tool in told.tools.values()} | ({USER} if has_user else set())),
        checks=list(_verdicts(run.reward_info, told.answer)) if run.reward_info and not error else [],
        usage=Usage.total(spent) if spent else None,
    )
    agent = AgentInfo(kind="imported", model=model)
    return Imported(where, result, told.events, list(told.tools.values()), scenario, agent=agent)


def _transcript(messages: list[_Message], read_only: Sequence[str]) -> Transcript:
    """Returns the trace, without the fixed greeting that opens every conversation."""
    told = Transcript(read_only, KNOWN_READS)
    greets = [message.role for message in messages[:2]] == ["assistant", "user"]
    for position, message in list(enumerate(messages))[greets:]:
        calls = message.tool_calls or []
        if message.role == "assistant":
            told.turn(text_of(message.content), _usage(message))
        elif message.role == "user" and message.content:
            told.user(text_of(message.content))
        for call, reply in zip(calls, tau_bench.replies_to(calls, messages[position + 1 :]), strict=True):
            text, failed = (text_of(reply.content), reply.error) if reply else (None, False)
            told.call(call.name, call.arguments, text, failed=failed, by_user=message.role == "user")
    return told


def _usage(message: _Message) -> Usage | None:
    if not message.usage:
        return None
    sent, got = (message.usage.get(name) or 0 for name in ("prompt_tokens", "completion_tokens"))
    return Usage(input_tokens=sent, output_tokens=got, cost=message.cost)


def _scenario(task: _Task, told: Transcript, *, has_user: bool) -> Scenario:
    criteria = task.evaluation_criteria or _Criteria()
    steps = [
        Step(
            call=told.register_tool(action.name).id,
            args=literal(action.arguments),
            free=[name for name in action.arguments if name not in (action.compare_args or ())]
            if action.compare_args is not None
            else [],
            instruct=action.name if has_user and action.requestor == "user" else None,
        )
        for action in criteria.actions or ()
    ]
    facts = literal([fact for fact in criteria.communicate_info or () if fact.strip()])
    checks = [Check(name=tau_bench.STATE, python="tau2/evaluator/evaluator.py:evaluate_simulation")]
    answer = [Step(id="answer", answer=", ".join(facts))] if facts else []
    return Scenario(id=str(task.id), task=literal(task.ticket or str(task.id)), checks=checks, solution=steps + answer)


def _verdicts(reward: _Reward, answer: str) -> Iterator[Verdict]:
    """Yields the verdicts of the parts that the reward is made of. The file has others, which didn't count."""
    counts = set(reward.reward_basis or ("DB", "COMMUNICATE"))

    def verdict(check: str, passed: Any, reason: str, source: str = "python", **values: Any) -> Verdict:
        return Verdict(check=check, source=source, passed=bool(passed), reason="" if passed else reason, **values)

    if "DB" in counts and reward.db_check:
        yield verdict(tau_bench.STATE, reward.db_check.get("db_match"), tau_bench.OTHER_STATE)
    for each in reward.env_assertions or () if "ENV_ASSERTION" in counts else ():
        asked = each.get("env_assertion")
        name, arguments = (asked.get("func_name"), asked.get("arguments")) if isinstance(asked, dict) else ("?", {})
        yield verdict(str(name), each.get("met"), f"It does not hold for {quoted(arguments)}.")
    for check in reward.action_checks or () if "ACTION" in counts else ():
        name = check["action"].get("name") if isinstance(check.get("action"), dict) else "?"
        yield verdict(f"calls {name}", check.get("action_match"), "No call matches it.")
    for check in reward.communicate_checks or () if "COMMUNICATE" in counts else ():
        fact = check.get("info")
        yield verdict(
            f"answer holds {fact}", check.get("met"), tau_bench.NOT_SAID, "answer", expected=fact, actual=answer
        )
    for check in reward.nl_assertions or () if "NL_ASSERTION" in counts else ():
        claim = str(check.get("nl_assertion"))
        yield verdict(claim, check.get("met"), str(check.get("justification")), "answer", expected=claim, actual=answer)
