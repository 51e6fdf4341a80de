"""What a provider's error means for the trial and for the run."""

import re
from typing import Any

from toolproof.agents import wordings
from toolproof.agents.model.endpoint import ProviderEndpoint
from toolproof.agents.model.errors import ProviderError
from toolproof.agents.model.provider import Json
from toolproof.errors import Breakdown
from toolproof_verifiers.values import leaves

_OPTIONAL = ("include", "store")
"""Keys that we send, and that a request can do without."""


class Overflow(Exception):
    """The conversation no longer fits the model's context."""


class MediaRefused(Breakdown):
    """The provider rejected an image or a document, so the request may succeed without them."""


class ThinkingRefused(Breakdown):
    """The provider rejected the model's earlier thinking, so the request may succeed without it."""


def final_error(failure: ProviderError, endpoint: ProviderEndpoint, settings: Json, worked: bool) -> Exception | None:
    """Returns the exception to raise for a failed request, or None if it is worth retrying.

    `worked` says that this endpoint has given a completion before.
    """
    status, said = failure.status, f"{endpoint.provider}:{endpoint.model} at {endpoint.address} answered {failure}"
    if status is None:
        return None
    if fix := _fix_for_the_account(failure, endpoint) or (not worked and _fix_for_setup(failure, endpoint, settings)):
        return Breakdown("provider", f"{said}\n{fix}", fatal=True)
    if status != 429 and failure.says(wordings.OVERFLOW):
        return Overflow(str(failure))
    if failure.says(wordings.MANY_TOOLS):
        return Breakdown("provider", f"{said}\nIt takes fewer tools than this scenario offers. Offer fewer servers.")
    if failure.says(wordings.STALE_THINKING):
        return ThinkingRefused("provider", said)
    if status != 429 and status < 502 and failure.says(wordings.NO_MEDIA):
        return MediaRefused("provider", said)
    return None if status in (408, 409, 424, 429, 498) or status >= 500 else Breakdown("provider", said)


def _fix_for_the_account(failure: ProviderError, endpoint: ProviderEndpoint) -> str | None:
    if failure.status == 402 or failure.says(wordings.NO_CREDIT):
        return f"Add credit to the account or raise its limit, or put another account's key in {endpoint.key_setting}."
    if failure.status == 401 or failure.says(wordings.BAD_KEY):
        other = "" if endpoint.headers else " If it belongs in a header such as api-key, use the agent's headers."
        return f"Put a valid key in {endpoint.key_setting}.{other}"
    return None


def _fix_for_setup(failure: ProviderError, endpoint: ProviderEndpoint, settings: Json) -> str | None:
    if endpoint.api == "chat" and failure.says(wordings.NEEDS_RESPONSES):
        return "Add `api: responses` to the agent's entry under agents:."
    if failure.status in (301, 302, 307, 308, 404, 405) or failure.says(wordings.NO_MODEL):
        if endpoint.provider == "ollama":
            return f"Run `ollama pull {endpoint.model}`, or check the model's name and {endpoint.url_setting}."
        return f"Check the model's name, and the address and its path in {endpoint.url_setting}."
    if failure.status == 403 and not failure.says(wordings.FLAGGED_INPUT):
        return f"Check that the key in {endpoint.key_setting} may use this model."
    if re.search(r"does not support tools|tool (calling|use).? is not supported", failure.message):
        return "Choose a model that can call tools."
    if "--enable-auto-tool-choice" in failure.message:
        return "Start the model's server with those flags."
    if failure.status not in (400, 422) or failure.says(wordings.ABOUT_A_TOOL) or failure.says(wordings.MANY_TOOLS):
        return None
    if refused := [key for key, value in settings.items() if value is not None and _is_about(failure, key, value)]:
        return f"Change or remove {' or '.join(map(repr, refused))} in the agent's settings."
    if failure.parameter in _OPTIONAL:
        return f"Add `{failure.parameter}: null` to the agent's settings, which leaves it out of each request."
    return None


def _is_about(failure: ProviderError, key: str, value: Any) -> bool:
    """Whether an error names a setting or a key inside it, in any spelling: `top_p`, `topP` or `top p`."""
    said = f"{failure.parameter or ''} {failure.message}"
    if wordings.OUTPUT_LIMIT.fullmatch(key) and re.search(rf"\b{re.escape(str(value))}\b", said):
        return True
    if failure.says(wordings.OVERFLOW):
        return False
    if re.match("reasoning|think", key) and re.search(r"support (thinking|reasoning)", said):
        return True
    inner = (name for name in leaves(value, keys=True) if name not in ("type", "name"))  # Any message may have those.
    names = (re.escape(name).replace("_", "[_ ]?") for name in (key, *inner))
    return any(re.search(rf"\b{name}\b", said, re.IGNORECASE) for name in names)
