"""Test how an agent uses MCP servers: graded on state, every failure tagged."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from toolproof.agents.external.function import AgentTool
    from toolproof.api import Run, load_suite, read_run, run, run_async
    from toolproof.errors import Breakdown, InputError
    from toolproof.records.trace import ToolResult
    from toolproof.testing import pytest_cases

__all__ = [
    "AgentTool",
    "Breakdown",
    "InputError",
    "Run",
    "ToolResult",
    "load_suite",
    "pytest_cases",
    "read_run",
    "run",
    "run_async",
]

_HOMES = {
    "AgentTool": "agents.external.function",
    "Breakdown": "errors",
    "InputError": "errors",
    "ToolResult": "records.trace",
    "pytest_cases": "testing",
}


def __getattr__(name: str) -> Any:
    """Imports on first use, so that the command line starts at once."""
    if name not in __all__:
        raise AttributeError(f"module 'toolproof' has no attribute '{name}'")
    return getattr(import_module(f"toolproof.{_HOMES.get(name, 'api')}"), name)
