"""The parts of Harbor's Agent Trajectory Interchange Format that we write and read."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel

from toolproof.records.manifest import AgentInfo
from toolproof.records.result import AsWritten, Observed, TrialResult
from toolproof.records.trace import Event, Tool
from toolproof.suite.scenario import Scenario

VERSION = "ATIF-v1.7"


class ToolCall(BaseModel):
    """A call within a step."""

    tool_call_id: str
    function_name: str
    arguments: Any


class Reply(BaseModel):
    """What a call got back."""

    source_call_id: str | None = None
    content: Any = None
    extra: dict[str, Any] | None = None


class Observation(BaseModel):
    """The replies of one step."""

    results: list[Reply]


class Metrics(BaseModel):
    """What one step spent."""

    prompt_tokens: int | None = None
    completion_tokens: int | None = None
    cached_tokens: int | None = None
    cost_usd: float | None = None


class FinalMetrics(BaseModel):
    """What the whole trial spent."""

    total_prompt_tokens: int | None = None
    total_completion_tokens: int | None = None
    total_cached_tokens: int | None = None
    total_cost_usd: float | None = None


class Step(BaseModel):
    """One message, with the calls that it made."""

    step_id: int = 0
    source: Literal["system", "user", "agent"]
    message: Any = ""
    tool_calls: list[ToolCall] | None = None
    observation: Observation | None = None
    metrics: Metrics | None = None
    is_copied_context: bool | None = None


class Agent(BaseModel):
    """Who acted."""

    name: str
    version: str = "unknown"
    model_name: str | None = None
    tool_definitions: list[dict[str, Any]] | None = None


class Trajectory(BaseModel):
    """One trial."""

    schema_version: str = VERSION
    session_id: str | None = None
    agent: Agent
    steps: list[Step]
    final_metrics: FinalMetrics | None = None
    continued_trajectory_ref: str | None = None
    extra: dict[str, Any] | None = None


class Original(BaseModel):
    """Under `extra.toolproof`: the trial as we store it, since ATIF has no place for faults, checks or solutions."""

    result: TrialResult
    agent: AgentInfo
    events: list[Event] | None = None
    tools: list[Tool] = []
    scenario: Annotated[Scenario, AsWritten] | None = None
    observed: list[Observed] = []
