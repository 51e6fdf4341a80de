"""opencode: `opencode run`."""

import json
from typing import Any

from toolproof.agents.external.clients.model import Account, AgentClient, Briefing, Invocation
from toolproof.errors import InputError
from toolproof.records.trace import Usage


def key_variable(model: str) -> str | None:
    """`anthropic/MODEL` takes `ANTHROPIC_API_KEY`, and so on. opencode's own provider has models that need no key."""
    provider, _, name = model.partition("/")
    if not provider or not name:
        raise InputError("opencode needs model: PROVIDER/MODEL. With base_url, any word will do as the PROVIDER")
    return None if provider == "opencode" else f"{provider.upper().replace('-', '_')}_API_KEY"


def invoke(briefing: Briefing) -> Invocation:
    """A tool that is denied is not offered. A title is given, or it would ask the model for one."""
    provider, _, model = (briefing.model or "").partition("/")
    options = {"baseURL": briefing.base_url, "apiKey": briefing.api_key and "{env:TOOLPROOF_API_KEY}"}
    settings: dict[str, Any] = {"options": {key: value for key, value in options.items() if value}}
    if briefing.base_url:
        settings["models"] = {model: {}}
    each = {"type": "remote", "headers": briefing.headers, "oauth": False}
    config = {
        "provider": {provider: settings},
        "instructions": [str(briefing.home / "instructions.md")],
        "mcp": {
            name: {"url": url, "timeout": round(1000 * briefing.call_seconds[name]), **each}
            for name, url in briefing.urls.items()
        },
        "permission": {"*": "deny"} | {f"{name}_*": "allow" for name in briefing.urls},
        "autoupdate": False,
        "share": "disabled",
        "snapshot": False,
    }
    env = {"OPENCODE_CONFIG": str(briefing.home / "opencode.json"), "TOOLPROOF_API_KEY": briefing.api_key}
    args = ["run", "--pure", "--format", "json", "--title", "trial", "--model", briefing.model or ""]
    return Invocation(args, env, {"opencode.json": json.dumps(config), "instructions.md": briefing.system_prompt})


def read(account: Account, event: dict[str, Any]) -> None:
    """Each step is one request to the model. Its `input` leaves out the cache, and its `output` the reasoning."""
    if event["type"] == "step_start":
        account.answer, account.stop = "", None
    elif event["type"] == "text":
        account.answer += event["part"]["text"]
    elif event["type"] == "step_finish":
        part = event["part"]
        used, cache = part["tokens"], part["tokens"]["cache"]
        sent, written = used["input"] + cache["read"] + cache["write"], used["output"] + used["reasoning"]
        cost = part["cost"] or None
        account.usage.append(Usage(input_tokens=sent, output_tokens=written, cached_tokens=cache["read"], cost=cost))
        account.stop, account.failure = "finished", None
    elif event["type"] == "error":
        account.failure = event["error"].get("data", {}).get("message") or event["error"]["name"]


CLIENT = AgentClient("opencode", "opencode-ai", key_variable, invoke, read)
