"""Reads OpenTelemetry's GenAI and MCP spans, in OTLP's JSON or as an exporter prints them one by one."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from toolproof.interchange.files import loads
from toolproof.interchange.message_log import Message, is_message, reply_text, transcript_of
from toolproof.interchange.transcript import Transcript
from toolproof_verifiers.values import listed

_ARGUMENTS, _RESULT = "gen_ai.tool.call.arguments", "gen_ai.tool.call.result"
_SESSIONS = ("gen_ai.conversation.id", "mcp.session.id")


@dataclass(frozen=True)
class Span:
    """One span, with its attributes as plain data."""

    trace: str
    id: str
    parent: str
    start: str
    """Sorts in order of time."""
    name: str
    failed: bool
    attributes: dict[str, Any]

    @property
    def tool(self) -> str | None:
        """The tool that it calls, if it is a call."""
        kinds = self.attributes.get("gen_ai.operation.name"), self.attributes.get("mcp.method.name")
        if "execute_tool" not in kinds and "tools/call" not in kinds:
            return None
        return str(self.attributes.get("gen_ai.tool.name") or self.name.rpartition(" ")[2])

    def messages(self, key: str) -> list[Message]:
        """Returns the messages under `gen_ai.input.messages` or `gen_ai.output.messages`."""
        return [each for each in listed(_parsed(self.attributes.get(f"gen_ai.{key}.messages"))) if is_message(each)]


def spans_in(record: dict[str, Any]) -> Iterator[Span]:
    """Yields the spans of an OTLP export, or the one span that a record is."""
    for key in ("resourceSpans", "resource_spans", "scopeSpans", "scope_spans", "spans"):
        for inner in listed(record.get(key)):
            yield from spans_in(inner) if isinstance(inner, dict) else ()
    context = record["context"] if isinstance(record.get("context"), dict) else record
    if (trace := context.get("traceId") or context.get("trace_id")) and "attributes" in record:
        attributes = _attributes(record["attributes"])
        # The messages may be on the event `gen_ai.client.inference.operation.details`.
        for event in (event for event in listed(record.get("events")) if isinstance(event, dict)):
            attributes = _attributes(event.get("attributes")) | attributes
        status = record["status"] if isinstance(record.get("status"), dict) else {}
        code = status.get("code", status.get("status_code"))
        yield Span(
            str(trace),
            str(context.get("spanId") or context.get("span_id")),
            str(record.get("parentSpanId") or record.get("parent_span_id") or record.get("parent_id") or ""),
            str(
                record.get("startTimeUnixNano") or record.get("start_time_unix_nano") or record.get("start_time") or ""
            ).zfill(40),
            str(record.get("name", "")),
            code == 2 or "ERROR" in str(code) or "error.type" in attributes,
            attributes,
        )


def transcripts_of(spans: Sequence[Span]) -> Iterator[tuple[str, Transcript]]:
    """Yields each trace's conversation. Traces that hold calls and no message are joined by their session."""
    traces: dict[str, list[Span]] = defaultdict(list)
    for span in spans:
        traces[span.trace].append(span)
    joined: dict[str, list[Span]] = defaultdict(list)
    for trace, own in traces.items():
        session = next((span.attributes[key] for key in _SESSIONS for span in own if key in span.attributes), None)
        alone = session is None or any(span.messages("input") for span in own)
        joined[f"trace {trace}" if alone else f"session {session}"] += own
    for name, own in joined.items():
        yield name, _transcript(sorted(own, key=lambda span: span.start))


def _transcript(spans: Sequence[Span]) -> Transcript:
    chats = [[*span.messages("input"), *span.messages("output")] for span in spans if span.tool is None]
    talk = transcript_of(max(reversed(chats), key=len, default=[]))
    calls = _outermost_calls(spans)
    if not calls or (talk.calls and not all(_ARGUMENTS in call.attributes for call in calls)):
        return talk
    told = Transcript((), task=talk.task)
    told.turn("")
    for call in calls:
        result = _parsed(call.attributes.get(_RESULT))
        failed = call.failed or (isinstance(result, dict) and result.get("isError") is True)
        told.call(call.tool or "", call.attributes.get(_ARGUMENTS, {}), reply_text(result), failed=failed)
    replies = [transcript_of(span.messages("output")) for span in spans]
    told.turn(next((reply.answer for reply in reversed(replies) if reply.answer and not reply.calls), ""))
    return told


def _outermost_calls(spans: Sequence[Span]) -> list[Span]:
    """Returns one span for each call, which the agent, its MCP client and the server may each have traced."""
    by_id, calls = {span.id: span for span in spans}, dict[int, Span]()
    for span in (span for span in spans if span.tool):
        outer, above, seen = span, span, {span.id}
        while above.parent in by_id and above.parent not in seen:
            seen.add((above := by_id[above.parent]).id)
            outer = above if above.tool and above.tool.endswith(span.tool or "") else outer
        known = calls.setdefault(id(outer), outer)
        known.attributes.update({key: span.attributes[key] for key in (_ARGUMENTS, _RESULT) if key in span.attributes})
    return list(calls.values())


def _attributes(written: Any) -> dict[str, Any]:
    if isinstance(written, dict):
        return dict(written)
    return {str(each.get("key")): _value(each.get("value")) for each in listed(written) if isinstance(each, dict)}


def _value(written: Any) -> Any:
    """Returns an OTLP `AnyValue` as plain data."""
    if not isinstance(written, dict) or not written:
        return written or None
    kind, value = next(iter(written.items()))
    if kind.startswith(("array", "kvlist")) and isinstance(value, dict):
        items = listed(value.get("values", []))
        return _attributes(items) if kind.startswith("kvlist") else list(map(_value, items))
    return _parsed(value) if kind.startswith("int") else value


def _parsed(value: Any) -> Any:
    with suppress(ValueError):
        return loads(value) if isinstance(value, str) else value
    return value
