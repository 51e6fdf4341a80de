"""Exports a run as ATIF, with one trajectory file for each trial."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path

from toolproof.interchange.atif import (
    AtifAgent,
    AtifFinalMetrics,
    AtifMetrics,
    AtifObservation,
    AtifReply,
    AtifStep,
    AtifToolCall,
    AtifTrajectory,
    StoredTrial,
)
from toolproof.interchange.files import atomic_folder
from toolproof.records.folder import StoredRun
from toolproof.records.result import TrialResult
from toolproof.records.trace import Call, Event, Message, Turn, calls_in


def export_atif(run: StoredRun, out: Path) -> None:
    """Writes `out/TRIAL.json` for each finished trial."""
    with atomic_folder(out) as draft:
        for result in run.results:
            name = f"{run.folder.trial_path(result.id).name}.json"
            data = _trajectory(run, result).model_dump(exclude_none=True)
            (draft / name).write_text(json.dumps(data, indent=1) + "\n", encoding="utf-8")


def _trajectory(run: StoredRun, result: TrialResult) -> AtifTrajectory:
    manifest, events, usage = run.manifest, run.folder.trace(result.id), result.usage
    agent, tools = manifest.agents[result.agent], manifest.tools_of([*result.servers, *result.decoys])
    original = StoredTrial(
        result=result,
        agent=agent,
        events=None if not events and result.outcome == "failed" and result.diagnosis is None else events,
        tools=tools,
        scenario=manifest.scenarios[result.scenario].definition,
        observed=run.folder.observations(result.id),
        effects=run.folder.effects(result.id),
        references=run.folder.references(result.scenario) if result.outcome == "failed" else [],
    )
    steps = [AtifStep(source="system", message=agent.prompt)] if agent.prompt else []
    steps += [AtifStep(source="user", message=result.task), *_steps(events)]
    last_words = next((step.message for step in reversed(steps) if step.source == "agent" and step.message), "")
    if result.answer.strip() not in ("", last_words.strip()):
        steps.append(AtifStep(source="agent", message=result.answer))
    return AtifTrajectory(
        session_id=result.id,
        agent=AtifAgent(name=result.agent, version=manifest.toolproof, model_name=agent.model),
        steps=[step.model_copy(update={"step_id": number}) for number, step in enumerate(steps, start=1)],
        final_metrics=AtifFinalMetrics(
            total_prompt_tokens=usage.input_tokens,
            total_completion_tokens=usage.output_tokens,
            total_cached_tokens=usage.cached_tokens,
            total_cost_usd=usage.cost,
        )
        if usage
        else None,
        extra={
            "task_id": result.scenario,
            "trial": result.trial,
            "outcome": result.outcome,
            "reward": {"passed": 1.0, "failed": 0.0}.get(result.outcome),
            "toolproof": original.model_dump(),
        },
    )


def _steps(events: Sequence[Event]) -> Iterator[AtifStep]:
    """Yields a step for each turn with its calls. Where turns weren't recorded, each call is a step."""
    calls = calls_in(events)
    turns = {event.index for event in events if isinstance(event, Turn)}
    alone = (call for call in calls if call.turn not in turns)
    for event in events:
        if isinstance(event, Message):
            yield AtifStep(source=event.speaker, message=event.text)
        elif isinstance(event, Turn):
            yield _acting([call for call in calls if call.turn == event.index], event)
        elif isinstance(event, Call) and event.turn not in turns:
            yield _acting([next(alone)])


def _acting(calls: list[Call], turn: Turn | None = None) -> AtifStep:
    """Builds an agent's step from the calls it sent and the replies it got, faults included."""
    made = [
        AtifToolCall(
            tool_call_id=f"call-{call.index}",
            function_name=call.name,
            arguments=call.arguments if isinstance(call.arguments, dict) else {},
        )
        for call in calls
    ]
    replies = [
        AtifReply(
            source_call_id=f"call-{call.index}",
            content=told.text or ("" if told.structured is None else json.dumps(told.structured)),
            extra={"is_error": told.is_error},
        )
        for call in calls
        if (told := call.delivered)
    ]
    usage = turn.usage if turn else None
    return AtifStep(
        source="agent",
        message=turn.text if turn else "",
        tool_calls=made or None,
        observation=AtifObservation(results=replies) if replies else None,
        metrics=AtifMetrics(
            prompt_tokens=usage.input_tokens,
            completion_tokens=usage.output_tokens,
            cached_tokens=usage.cached_tokens,
            cost_usd=usage.cost,
        )
        if usage
        else None,
    )
