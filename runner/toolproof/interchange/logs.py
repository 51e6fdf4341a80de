"""Reads logs of real use, in any of the known formats, as JSON or JSON Lines."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from toolproof.errors import InputError
from toolproof.interchange.atif import AtifTrajectory
from toolproof.interchange.atif_import import atif_transcript
from toolproof.interchange.files import loads, parse, read_source
from toolproof.interchange.message_log import Message, is_message, messages_in, transcript_of
from toolproof.interchange.otel_log import Span, spans_in, transcripts_of
from toolproof.interchange.transcript import Transcript

_ENDINGS = (".json", ".jsonl", ".ndjson")
_SPACE = re.compile(r"\s*")


def read_logs(source: Path) -> list[tuple[str, Transcript]]:
    """Returns each conversation in a file, or in the JSON files under a folder, with where it stands."""
    files = (
        sorted(path for path in source.rglob("*") if path.suffix.lower() in _ENDINGS) if source.is_dir() else [source]
    )
    found: list[tuple[str, Transcript]] = []
    spans: list[Span] = []
    for path in files:
        loose: dict[str, list[Message]] = {}
        for line, record in _records(path):
            if isinstance(record, list):
                found.append((f"{path}:{line}", transcript_of(list(filter(is_message, record)))))
            elif "steps" in record and "agent" in record:
                trajectory = parse(AtifTrajectory, record, f"{path}:{line}: no ATIF trajectory")
                found.append((f"{path}:{line}", atif_transcript(path, trajectory, ())))
            elif own := list(spans_in(record)):
                spans += own
            elif is_message(message := record.get("message", record)):
                session = next(
                    (record[key] for key in record if re.match(r"(session|conversation)_?id", key, re.I)), ""
                )
                loose.setdefault(f"{path} {session}".strip(), []).append(message)
            elif messages := messages_in(record):
                found.append((f"{path}:{line}", transcript_of(messages)))
        found += [(where, transcript_of(messages)) for where, messages in loose.items()]
    found += [(f"{source}, {name}", told) for name, told in transcripts_of(spans)]
    if not found:
        raise InputError(
            f"{source}:1: no run folder and no known log. Give ATIF, a list of OpenAI or Anthropic messages, or "
            "OpenTelemetry's GenAI or MCP spans, as JSON or JSON Lines"
        )
    return found


def _records(path: Path) -> Iterator[tuple[int, dict[str, Any] | list[Any]]]:
    """Yields each object, and each list of messages, with the line on which its JSON value begins."""
    text, end, line = read_source(path), 0, 1
    while (start := _SPACE.match(text, end).end()) < len(text):  # type: ignore[union-attr]
        line += text.count("\n", end, start)
        try:
            end = json.JSONDecoder().raw_decode(text, start)[1]
            value = loads(text[start:end])
        except json.JSONDecodeError as error:
            raise InputError(f"{path}:{error.lineno}: not valid JSON: {error.msg}. Mend or remove the line") from None
        except (ValueError, RecursionError):
            raise InputError(f"{path}:{line}: nested too deeply. Remove this record") from None
        many = isinstance(value, list) and not any(map(is_message, value))
        yield from ((line, each) for each in (value if many else [value]) if isinstance(each, dict | list))
        line += text.count("\n", start, end)
