"""opencode: `opencode run`."""

import json
from typing import Any

from toolproof.agents.external.clients.model import AgentClient, ClientReport, ClientSettings, Invocation
from toolproof.errors import InputError
from toolproof.records.trace import Usage


def key_variable(model: str) -> str | None:
    """Returns the variable that holds a model's key, such as `ANTHROPIC_API_KEY` for `anthropic/MODEL`.

    opencode's own provider has models that need no key.
    """
    provider, _, name = model.partition("/")
    if not provider or not name:
        raise InputError("opencode needs model: PROVIDER/MODEL. With base_url, any word will do as the PROVIDER")
    return None if provider == "opencode" else f"{provider.upper().replace('-', '_')}_API_KEY"


def invoke(trial: ClientSettings) -> Invocation:
    """Returns the command line and config for one trial.

    A tool that is denied is not offered. A title is given, or it would ask the model for one.
    """
    provider, _, model = (trial.model or "").partition("/")
    options = {"baseURL": trial.base_url, "apiKey": trial.api_key and "{env:TOOLPROOF_API_KEY}"}
    settings: dict[str, Any] = {"options": {key: value for key, value in options.items() if value}}
    if trial.base_url:
        settings["models"] = {model: {}}
    each = {"type": "remote", "headers": trial.headers, "oauth": False}
    config = {
        "provider": {provider: settings},
        "instructions": [str(trial.home / "instructions.md")],
        "mcp": {
            name: {"url": url, "timeout": round(1000 * trial.call_seconds[name]), **each}
            for name, url in trial.urls.items()
        },
        "permission": {"*": "deny"} | {f"{name}_*": "allow" for name in trial.urls},
        "autoupdate": False,
        "share": "disabled",
        "snapshot": False,
    }
    env = {"OPENCODE_CONFIG": str(trial.home / "opencode.json"), "TOOLPROOF_API_KEY": trial.api_key}
    args = ["run", "--pure", "--format", "json", "--title", "trial", "--model", trial.model or ""]
    return Invocation(args, env, {"opencode.json": json.dumps(config), "instructions.md": trial.system_prompt})


def read(report: ClientReport, event: dict[str, Any]) -> None:
    """Updates the report from one event.

    Each step is one request to the model. Its `input` leaves out the cache, and its `output` the reasoning.
    """
    if event["type"] == "step_start":
        report.answer, report.stop = "", None
    elif event["type"] == "text":
        report.answer += event["part"]["text"]
    elif event["type"] == "step_finish":
        part = event["part"]
        used, cache = part["tokens"], part["tokens"]["cache"]
        sent, written = used["input"] + cache["read"] + cache["write"], used["output"] + used["reasoning"]
        cost = part["cost"] or None
        report.usage.append(Usage(input_tokens=sent, output_tokens=written, cached_tokens=cache["read"], cost=cost))
        report.stop, report.failure = "finished", None
    elif event["type"] == "error":
        report.failure = event["error"].get("data", {}).get("message") or event["error"]["name"]


CLIENT = AgentClient("opencode", "opencode-ai", key_variable, invoke, read)
