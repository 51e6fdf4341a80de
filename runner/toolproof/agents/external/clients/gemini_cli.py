"""Gemini CLI, in headless mode."""

import json
import re
from typing import Any

from toolproof.agents.external.clients.model import AgentClient, ClientReport, ClientSettings, Invocation
from toolproof.records.trace import Usage

BUILT_IN_TOOLS = (
    *("run_shell_command", "glob", "grep_search", "list_directory", "read_file", "read_many_files", "replace"),
    *("write_file", "ask_user", "write_todos", "activate_skill", "get_internal_docs", "save_memory", "update_topic"),
    *("enter_plan_mode", "exit_plan_mode", "google_web_search", "web_fetch", "invoke_agent", "complete_task"),
)
"""They are excluded by name, because an empty `tools.core` would hide the MCP tools too."""
_RETRYING = re.compile(r"^Attempt \d+ failed.*", re.MULTILINE)


def invoke(trial: ClientSettings) -> Invocation:
    """Returns the command line and settings for one trial. The folder must be trusted, or no MCP server starts."""
    servers = {
        name: {"httpUrl": url, "headers": trial.headers, "timeout": round(1000 * trial.call_seconds[name])}
        for name, url in trial.urls.items()
    }
    settings = {
        "mcpServers": {name: {**server, "trust": True} for name, server in servers.items()},
        "tools": {"exclude": BUILT_IN_TOOLS},
        "experimental": {"enableAgents": False},
        "model": {"maxSessionTurns": trial.turns},
        "privacy": {"usageStatisticsEnabled": False},
        **({"security": {"auth": {"selectedType": "gemini-api-key"}}} if trial.api_key else {}),
    }
    env = {
        "GEMINI_API_KEY": trial.api_key,
        "GOOGLE_GEMINI_BASE_URL": trial.base_url,
        "GEMINI_CLI_TRUST_WORKSPACE": "true",
    }
    args = ["--output-format", "stream-json", *(["--model", trial.model] if trial.model else [])]
    files = {".gemini/settings.json": json.dumps(settings), ".gemini/GEMINI.md": trial.system_prompt}
    return Invocation(args, env, files)


def read(report: ClientReport, event: dict[str, Any]) -> None:
    """Updates the report from one event.

    The answer is what it says after its last tool call. Thoughts count as output, which only the total shows.
    """
    if event["type"] == "message" and event["role"] == "assistant":
        report.answer, report.failure = report.answer + event["content"], None
    elif event["type"] == "tool_use":
        report.answer, report.failure = "", None
    elif event["type"] == "result":
        if used := event.get("stats"):
            sent, total = used["input_tokens"], used["total_tokens"]
            written = max(used["output_tokens"], total - sent)
            report.usage = [Usage(input_tokens=sent, output_tokens=written, cached_tokens=used.get("cached", 0))]
        error = event.get("error") or {}
        if event["status"] == "success":
            report.stop, report.failure = "finished", None
        elif error.get("type") == "FatalTurnLimitedError":
            report.stop = "turns"
        else:
            report.failure = error.get("message") or event["status"]


CLIENT = AgentClient("gemini", "@google/gemini-cli", lambda _: "GEMINI_API_KEY", invoke, read, _RETRYING)
