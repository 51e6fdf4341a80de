"""Codex: `codex exec`."""

import json
from collections.abc import Mapping
from typing import Any

from toolproof.agents.external.clients.model import AgentClient, ClientReport, ClientSettings, Invocation
from toolproof.records.trace import Usage

FEATURES_OFF = (
    *("shell_tool", "unified_exec", "shell_snapshot", "view_image", "image_generation", "sleep_tool", "tool_suggest"),
    *("apps", "plugins", "goals", "hooks", "multi_agent", "browser_use", "computer_use"),
    "unbounded_connection_retries",
)
"""With the last one on, a provider that is down would use up the time budget and pass for the agent's failure."""


def invoke(trial: ClientSettings) -> Invocation:
    """Returns the command line and `config.toml` for one trial.

    Unless its tools are approved beforehand, every call to a server fails and Codex still exits with 0.
    """
    each = {"http_headers": trial.headers, "default_tools_approval_mode": "approve", "required": True}
    config: dict[str, Any] = {
        "developer_instructions": trial.system_prompt,
        "sandbox_mode": "read-only",
        "web_search": "disabled",
        "check_for_update_on_startup": False,
        "agents": {"enabled": False},
        "tools": {"experimental_request_user_input": {"enabled": False}},
        "analytics": {"enabled": False},
        "features": dict.fromkeys(FEATURES_OFF, False),
        "mcp_servers": {
            name: {"url": url, "tool_timeout_sec": trial.call_seconds[name], **each} for name, url in trial.urls.items()
        },
    }
    if trial.model:
        config["model"] = trial.model
    if trial.base_url:
        key = {"env_key": "CODEX_API_KEY"} if trial.api_key else {}
        provider = {"name": "custom", "base_url": trial.base_url, "wire_api": "responses", **key}
        config |= {"model_provider": "custom", "model_providers": {"custom": provider}}
    toml = "".join(f"{key} = {_toml(value)}\n" for key, value in config.items())
    args = ["exec", "--json", "--ephemeral", "--skip-git-repo-check", "-"]
    return Invocation(args, {"CODEX_API_KEY": trial.api_key}, {".codex/config.toml": toml})


def _toml(value: Any) -> str:
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{_toml(key)} = {_toml(item)}" for key, item in value.items()) + "}"
    return json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")


def read(report: ClientReport, event: dict[str, Any]) -> None:
    """Updates the report from one event.

    An `error` event is final only if no `turn.completed` follows: Codex also reports its retries so.
    """
    if event["type"] == "item.completed" and event["item"]["type"] == "agent_message":
        report.answer = event["item"]["text"]
    elif event["type"] == "turn.completed":
        used = event["usage"]
        sent, written, cached = used["input_tokens"], used["output_tokens"], used.get("cached_input_tokens", 0)
        report.usage = [Usage(input_tokens=sent, output_tokens=written, cached_tokens=cached)]
        report.stop, report.failure = "finished", None
    elif event["type"] == "turn.failed":
        report.failure = event["error"]["message"]
    elif event["type"] == "error":
        report.failure = event["message"]
    elif event["type"] == "item.started":
        report.failure = None


CLIENT = AgentClient("codex", "@openai/codex", lambda _: "OPENAI_API_KEY", invoke, read)
