"""A trial's own IMAP account. A fixture maps the names of folders to their messages.

    INBOX:
      - {id: quote, from: Ada <ada@example.com>, date: 2026-03-30T09:00Z, subject: Quote, body: Hello, flags: [Seen]}
    Archive: []

A message may also have `to`, `cc` and `reply-to`. What the account sends ends up in a second account, out of its reach.
"""

import imaplib
import re
from collections.abc import Sequence
from datetime import datetime
from email import message_from_bytes, policy
from email.message import EmailMessage
from email.utils import format_datetime
from pathlib import Path
from typing import Any

from toolproof_scenarios.services import HOST, PASSWORD, ServiceError
from toolproof_scenarios.services.fixture import read_groups
from toolproof_scenarios.services.ports import chosen_ports, require
from toolproof_scenarios.services.smtp import DELIVERED, ENVELOPE

_STANDARD = ("INBOX", "Sent", "Drafts", "Archive", "Trash")


def create(name: str, port: int, fixtures: Sequence[Path]) -> None:
    require("SMTP", chosen_ports()["smtp"])
    groups = read_groups(fixtures)
    with _login(name, port) as imap:
        for folder in dict.fromkeys([*_STANDARD, *groups]):
            imap.create(_quoted(folder))
            for item in groups.get(folder, []):
                flags = " ".join(f"\\{flag}" for flag in item.pop("flags", []))
                date = datetime.fromisoformat(item.pop("date"))
                _done(imap.append(_quoted(folder), f"({flags})", imaplib.Time2Internaldate(date), _compose(item, date)))


def drop(name: str, port: int) -> None:
    for account in (name, name + DELIVERED):
        with _login(account, port) as imap:
            for folder in sorted(set(_folders(imap)) - {"INBOX"}, reverse=True):
                imap.delete(_quoted(folder))
            if _done(imap.select("INBOX")) != [b"0"]:
                _done(imap.store("1:*", "+FLAGS", "\\Deleted"))
                _done(imap.expunge())


def show(name: str, port: int) -> dict[str, list[dict[str, Any]]]:
    """`stored`: the messages in the account, in order of id. `delivered`: those that it sent, oldest first."""
    with _login(name, port) as imap:
        stored = [
            {"id": str(message["Message-ID"]).strip("<> ").partition("@")[0], "folder": folder, "flags": flags}
            | _content(message)
            for folder in _folders(imap)
            for flags, message in _messages(imap, folder)
        ]
    with _login(name + DELIVERED, port) as imap:
        delivered = [
            {"to": sorted(str(message[ENVELOPE]).lower().split())} | _content(message)
            for _, message in _messages(imap, "INBOX")
        ]
    return {"stored": sorted(stored, key=lambda item: (item["id"], item["folder"])), "delivered": delivered}


def _login(account: str, port: int) -> imaplib.IMAP4:
    imap = imaplib.IMAP4(HOST, port, timeout=60)
    imap.login(account, PASSWORD)
    return imap


def _done(reply: tuple[str, list[Any]]) -> list[Any]:
    if reply[0] != "OK":
        raise ServiceError(f"The IMAP server answered: {reply[1]}")
    return reply[1]


def _quoted(folder: str) -> str:
    return f'"{folder}"'


def _folders(imap: imaplib.IMAP4) -> list[str]:
    lines = [line.decode() for line in _done(imap.list())]
    return [line.split('"/" ', 1)[1].removeprefix('"').removesuffix('"') for line in lines if "\\Noselect" not in line]


def _messages(imap: imaplib.IMAP4, folder: str) -> list[tuple[list[str], EmailMessage]]:
    if _done(imap.select(_quoted(folder), readonly=True)) == [b"0"]:
        return []
    parts = [part for part in _done(imap.fetch("1:*", "(FLAGS BODY.PEEK[])")) if isinstance(part, tuple)]
    return [
        (
            sorted(set(re.findall(r"\\(\w+)", head.decode())) - {"Recent"}),
            message_from_bytes(raw, policy=policy.default),
        )
        for head, raw in parts
    ]


def _compose(item: dict[str, str], date: datetime) -> bytes:
    message = EmailMessage(policy.SMTP)
    message["Message-ID"], message["Date"] = f"<{item.pop('id')}@mail.example>", format_datetime(date)
    message.set_content(item.pop("body"))
    for header, value in ({"to": "office@larkspur.example"} | item).items():
        message[header.title()] = value
    return message.as_bytes()


def _content(message: EmailMessage) -> dict[str, Any]:
    body = "\n".join(part.get_content() for part in message.walk() if part.get_content_maintype() == "text")
    return {"subject": str(message["Subject"] or ""), "body": body.replace("\r\n", "\n").strip()}
