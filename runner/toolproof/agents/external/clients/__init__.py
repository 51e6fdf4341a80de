"""Adapters for agent CLIs. Each says how to start its program, and how to read the JSON lines that it prints."""

from collections.abc import Mapping

from toolproof.agents.external.clients import claude_code, codex, gemini_cli, opencode
from toolproof.agents.external.clients.model import AgentClient

CLIENTS: Mapping[str, AgentClient] = {
    "claude-code": claude_code.CLIENT,
    "codex": codex.CLIENT,
    "gemini-cli": gemini_cli.CLIENT,
    "opencode": opencode.CLIENT,
}
