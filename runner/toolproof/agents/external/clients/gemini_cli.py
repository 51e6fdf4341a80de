"""Gemini CLI, in headless mode."""

import json
from typing import Any

from toolproof.agents.external.clients.model import Account, AgentClient, Briefing, Invocation
from toolproof.records.trace import Usage

BUILT_IN_TOOLS = (
    *("run_shell_command", "glob", "grep_search", "list_directory", "read_file", "read_many_files", "replace"),
    *("write_file", "ask_user", "write_todos", "activate_skill", "get_internal_docs", "save_memory", "update_topic"),
    *("enter_plan_mode", "exit_plan_mode", "google_web_search", "web_fetch"),
)
"""They are excluded by name, because an empty `tools.core` would hide the MCP tools too."""


def invoke(briefing: Briefing) -> Invocation:
    """It starts no MCP server in a folder that it doesn't trust."""
    servers = {
        name: {"httpUrl": url, "headers": briefing.headers, "timeout": round(1000 * briefing.call_seconds[name])}
        for name, url in briefing.urls.items()
    }
    settings = {
        "mcpServers": {name: {**server, "trust": True} for name, server in servers.items()},
        "tools": {"exclude": BUILT_IN_TOOLS},
        "experimental": {"enableAgents": False},
        "model": {"maxSessionTurns": briefing.turns},
        "privacy": {"usageStatisticsEnabled": False},
        **({"security": {"auth": {"selectedType": "gemini-api-key"}}} if briefing.api_key else {}),
    }
    env = {
        "GEMINI_API_KEY": briefing.api_key,
        "GOOGLE_GEMINI_BASE_URL": briefing.base_url,
        "GEMINI_CLI_TRUST_WORKSPACE": "true",
    }
    args = ["--output-format", "stream-json", *(["--model", briefing.model] if briefing.model else [])]
    files = {".gemini/settings.json": json.dumps(settings), ".gemini/GEMINI.md": briefing.system_prompt}
    return Invocation(args, env, files)


def read(account: Account, event: dict[str, Any]) -> None:
    """The answer is what it says after its last tool call. Thoughts count as output, which only the total shows."""
    if event["type"] == "message" and event["role"] == "assistant":
        account.answer += event["content"]
    elif event["type"] == "tool_use":
        account.answer = ""
    elif event["type"] == "result":
        if used := event.get("stats"):
            sent, total = used["input_tokens"], used["total_tokens"]
            written = max(used["output_tokens"], total - sent)
            account.usage = [Usage(input_tokens=sent, output_tokens=written, cached_tokens=used.get("cached", 0))]
        error = event.get("error") or {}
        if event["status"] == "success":
            account.stop = "finished"
        elif error.get("type") == "FatalTurnLimitedError":
            account.stop = "turns"
        else:
            account.failure = error.get("message") or event["status"]


CLIENT = AgentClient("gemini", "@google/gemini-cli", lambda _: "GEMINI_API_KEY", invoke, read)
