"""The parts of Harbor's Agent Trajectory Interchange Format that we write and read."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel

from toolproof.records.effects import Effects
from toolproof.records.manifest import AgentInfo
from toolproof.records.reference import ReferenceTrace
from toolproof.records.result import AsWritten, Observed, TrialResult
from toolproof.records.trace import Event, Tool
from toolproof.suite.scenario import Scenario

VERSION = "ATIF-v1.7"


class AtifToolCall(BaseModel):
    """A call within a step."""

    tool_call_id: str
    function_name: str
    arguments: Any


class AtifReply(BaseModel):
    """The result of one call."""

    source_call_id: str | None = None
    content: Any = None
    extra: dict[str, Any] | None = None


class AtifObservation(BaseModel):
    """The results of one step's calls."""

    results: list[AtifReply]


class AtifMetrics(BaseModel):
    """The tokens and cost of one step."""

    prompt_tokens: int | None = None
    completion_tokens: int | None = None
    cached_tokens: int | None = None
    cost_usd: float | None = None


class AtifFinalMetrics(BaseModel):
    """The tokens and cost of the whole trial."""

    total_prompt_tokens: int | None = None
    total_completion_tokens: int | None = None
    total_cached_tokens: int | None = None
    total_cost_usd: float | None = None


class AtifStep(BaseModel):
    """One message, with the calls that it made."""

    step_id: int = 0
    source: Literal["system", "user", "agent"]
    message: Any = ""
    tool_calls: list[AtifToolCall] | None = None
    observation: AtifObservation | None = None
    metrics: AtifMetrics | None = None
    is_copied_context: bool | None = None


class AtifAgent(BaseModel):
    """The agent that made the trajectory."""

    name: str
    version: str = "unknown"
    model_name: str | None = None
    tool_definitions: list[dict[str, Any]] | None = None


class AtifTrajectory(BaseModel):
    """The ATIF record of one trial."""

    schema_version: str = VERSION
    session_id: str | None = None
    agent: AtifAgent
    steps: list[AtifStep]
    final_metrics: AtifFinalMetrics | None = None
    continued_trajectory_ref: str | None = None
    extra: dict[str, Any] | None = None


class StoredTrial(BaseModel):
    """The trial as we store it, kept under `extra.toolproof`: ATIF has no place for faults, checks or solutions."""

    result: TrialResult
    agent: AgentInfo
    events: list[Event] | None = None
    tools: list[Tool] = []
    scenario: Annotated[Scenario, AsWritten] | None = None
    observed: list[Observed] = []
    effects: Effects | None = None
    references: list[ReferenceTrace] = []
