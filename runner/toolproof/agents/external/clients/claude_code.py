"""Claude Code: `claude -p`."""

import json
from typing import Any

from toolproof.agents.external.clients.model import Account, AgentClient, Briefing, Invocation
from toolproof.records.trace import Usage


def invoke(briefing: Briefing) -> Invocation:
    """`--tools ""` removes the built-in tools, and leaves those of MCP servers."""
    servers = {name: {"type": "http", "url": url, "headers": briefing.headers} for name, url in briefing.urls.items()}
    allowed = ",".join(f"mcp__{name}" for name in servers)
    args = [
        *("-p", "--output-format", "json", "--no-session-persistence", "--max-turns", str(briefing.turns)),
        *("--mcp-config", str(briefing.home / "mcp.json"), "--strict-mcp-config"),
        *("--tools", "", "--allowedTools", allowed, "--append-system-prompt", briefing.system_prompt),
        *(["--model", briefing.model] if briefing.model else []),
    ]
    env = {
        "ANTHROPIC_API_KEY": briefing.api_key,
        "ANTHROPIC_BASE_URL": briefing.base_url,
        "MCP_TOOL_TIMEOUT": str(round(1000 * max(briefing.call_seconds.values(), default=60))),
        "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC": "1",
    }
    return Invocation(args, env, {"mcp.json": json.dumps({"mcpServers": servers})})


def read(account: Account, event: dict[str, Any]) -> None:
    """Its `input_tokens` leave out what was read from the cache or written to it."""
    if event["type"] != "result":
        return
    if used := event.get("usage"):
        cached = used.get("cache_read_input_tokens", 0)
        sent = used["input_tokens"] + cached + used.get("cache_creation_input_tokens", 0)
        cost = event.get("total_cost_usd") or None
        account.usage = [Usage(input_tokens=sent, output_tokens=used["output_tokens"], cached_tokens=cached, cost=cost)]
    said = event.get("result") or ""
    if event["subtype"] == "error_max_turns":
        account.stop = "turns"
    elif event.get("is_error") or event["subtype"] != "success":
        account.failure = said or "; ".join(event.get("errors", [])) or event["subtype"]
    else:
        account.answer, account.stop = said, "finished"


CLIENT = AgentClient("claude", "@anthropic-ai/claude-code", lambda _: "ANTHROPIC_API_KEY", invoke, read)
