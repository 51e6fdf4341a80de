"""Converts a tool's result to the text and media that a model can be given."""

import binascii
import json
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from toolproof.agents.model.errors import json_or_text
from toolproof.records.trace import ToolResult

PDF = "application/pdf"
_SIGNATURES = {
    b"\x89PNG": "image/png",
    b"\xff\xd8\xff": "image/jpeg",
    b"GIF8": "image/gif",
    b"WEBP": "image/webp",
    b"%PDF": PDF,
}
IMAGES = frozenset(_SIGNATURES.values()) - {PDF}
LARGEST_MEDIA = 5 * 1024 * 1024
"""Characters of base64: the lowest of the providers' limits."""


@dataclass(frozen=True)
class Media:
    """An image or a document."""

    mime: str
    base64: str

    @property
    def url(self) -> str:
        """The media as a data URL."""
        return f"data:{self.mime};base64,{self.base64}"


def parts_of(result: ToolResult, accepted: Collection[str]) -> list[str | Media]:
    """Returns a result's text and media, at least one part. Media of a type not `accepted` is described in words."""
    parts = [_part(block, accepted) for block in result.content]
    parts = [part for part in parts if isinstance(part, Media) or part.strip()]
    if result.structured is not None and not _said_in_text(result):
        parts.append(json.dumps(result.structured, ensure_ascii=False))
    return parts or ["(no output)"]


def marked(parts: list[str | Media], result: ToolResult) -> list[str | Media]:
    """Puts "Error:" before a failed result's parts, for the APIs that have no error flag."""
    if not result.is_error:
        return parts
    if isinstance(parts[0], Media):
        return ["Error:", *parts]
    return parts if parts[0].lower().startswith("error") else [f"Error: {parts[0]}", *parts[1:]]


def _said_in_text(result: ToolResult) -> bool:
    """Whether the result's text already repeats its structured content, as most servers' results do."""
    texts = [str(block.get("text", "")) for block in result.content if block.get("type") == "text"]
    values = [json_or_text(text) for text in texts]
    forms = [result.text, texts, values, result.content, *values]
    whole = result.structured
    # SDKs wrap what is no object in one key, such as "result".
    inner = next(iter(whole.values())) if isinstance(whole, dict) and len(whole) == 1 else whole
    return bool(texts) and (whole in forms or inner in forms)


def _part(block: dict[str, Any], accepted: Collection[str]) -> str | Media:
    match block:
        case {"type": "text"}:
            return str(block.get("text", ""))
        case {"type": "image" | "audio" as kind, "data": str(data)}:
            return _binary(kind, block.get("mimeType"), data, accepted)
        case {"type": "resource", "resource": {"text": str(text)} as resource}:
            return f"[resource {resource.get('uri')}]\n{text}"
        case {"type": "resource", "resource": {"blob": str(data)} as resource}:
            return _binary(f"resource {resource.get('uri')}", resource.get("mimeType"), data, accepted)
        case {"type": "resource_link"}:
            facts = [str(block[key]) for key in ("uri", "name", "mimeType", "description") if block.get(key)]
            return f"[resource link: {', '.join(facts)}]"
    return f"[content of type {block.get('type')}, not shown]"


def _binary(label: str, declared: Any, data: str, accepted: Collection[str]) -> str | Media:
    """Returns base64 content as media, as text, or as a description of what can't be shown.

    The type is taken from the bytes, since providers refuse a whole request over one mislabelled image.
    """
    try:
        raw = binascii.a2b_base64(data)
    except ValueError:
        return f"[{label}: not valid base64, not shown]"
    mime = _SIGNATURES.get(raw[8:12] if raw.startswith(b"RIFF") else raw[:4]) or _SIGNATURES.get(raw[:3])
    if mime is not None and mime in accepted and len(data) <= LARGEST_MEDIA:
        return Media(mime, binascii.b2a_base64(raw, newline=False).decode())
    if str(declared).startswith(("text/", "application/json")):
        return f"[{label}]\n{raw.decode(errors='replace')}"
    return f"[{label}: {declared or 'unknown type'}, {len(raw):,} bytes, not shown]"
