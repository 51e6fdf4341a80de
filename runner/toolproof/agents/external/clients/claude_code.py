"""Claude Code: `claude -p`."""

import json
from typing import Any

from toolproof.agents.external.clients.model import AgentClient, ClientReport, ClientSettings, Invocation
from toolproof.records.trace import Usage

LONGEST_RESULT = 500_000
"""The most characters that it can be told to keep. A longer result goes to a file that the model cannot read."""


def invoke(trial: ClientSettings) -> Invocation:
    """Returns the command line and MCP config for one trial. `--tools ""` removes only the built-in tools."""
    servers = {name: {"type": "http", "url": url, "headers": trial.headers} for name, url in trial.urls.items()}
    allowed = ",".join(f"mcp__{name}" for name in servers)
    args = [
        *(
            "-p",
            "--output-format",
            "stream-json",
            "--verbose",
            "--no-session-persistence",
            "--max-turns",
            str(trial.turns),
        ),
        *("--mcp-config", str(trial.home / "mcp.json"), "--strict-mcp-config"),
        *("--tools", "", "--allowedTools", allowed, "--append-system-prompt", trial.system_prompt),
        *(["--model", trial.model] if trial.model else []),
    ]
    env = {
        "ANTHROPIC_API_KEY": trial.api_key,
        "ANTHROPIC_BASE_URL": trial.base_url,
        "MCP_TOOL_TIMEOUT": str(round(1000 * max(trial.call_seconds.values(), default=60))),
        "MAX_MCP_OUTPUT_TOKENS": str(LONGEST_RESULT),
        "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC": "1",
    }
    return Invocation(args, env, {"mcp.json": json.dumps({"mcpServers": servers})})


def read(report: ClientReport, event: dict[str, Any]) -> None:
    """Notes retries, and takes the rest from the `result` event, whose `input_tokens` leave out cached tokens."""
    if event["type"] == "system" and event.get("subtype") == "api_retry":
        report.failure = f"API Error: {event.get('error_status')} {event.get('error')}"
    elif event["type"] in ("assistant", "result"):
        report.failure = None
    if event["type"] != "result":
        return
    if used := event.get("usage"):
        cached = used.get("cache_read_input_tokens", 0)
        sent = used["input_tokens"] + cached + used.get("cache_creation_input_tokens", 0)
        cost = event.get("total_cost_usd") or None
        report.usage = [Usage(input_tokens=sent, output_tokens=used["output_tokens"], cached_tokens=cached, cost=cost)]
    said = event.get("result") or ""
    if event["subtype"] == "error_max_turns":
        report.stop = "turns"
    elif event.get("is_error") or event["subtype"] != "success":
        report.failure = said or "; ".join(event.get("errors", [])) or event["subtype"]
    else:
        report.answer, report.stop = said, "finished"


CLIENT = AgentClient(
    "claude",
    "@anthropic-ai/claude-code",
    lambda _: "ANTHROPIC_API_KEY",
    invoke,
    read,
    tool_meta={"anthropic/maxResultSizeChars": LONGEST_RESULT},
)
