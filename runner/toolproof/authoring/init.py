"""Writes a new suite around a client's config. Only the servers' names and the paths of their data are copied."""

import json
import os
import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from toolproof.authoring.likely_data import likely_data
from toolproof.errors import InputError
from toolproof.suite.clients import read_client_config
from toolproof.suite.clients.placeholders import literal
from toolproof.suite.loading import SUITE_FILE
from toolproof.suite.schema import FILE_NAMES, write_schemas
from toolproof.suite.server import Server
from toolproof.suite.variables import BUILT_IN, names_in

_SUITE = """\
# yaml-language-server: $schema={schema}
version: 1

# Read afresh on every run, so its secrets stay where they are.
servers_from: {config}

# Keys under a server's name add to that config, or override it.
servers:
{servers}
"""
_COMMAND = """\
    # Started afresh for each trial, but ITS DATA IS NOT RESTORED unless you name it under data: or give a
    # reset: command. Until then, what an agent writes through it stays written.
    # data: [./notes]                  # a file or folder in its args or env; each trial gets a copy
    # reset: [./restore-data.sh]       # means isolation: reset"""
_DATA = """\
    # Each trial works on its own copy of this under ${{state}}. The original is only read.
    data: [{paths}]"""
_URL = """\
    # A URL has isolation: shared. Nothing is restored, so every call not known to be read-only is refused.
    # reset: [./restore-data.sh]       # means isolation: reset, which lets writes through"""
_EITHER = """\
    # read_only: ["get_*", "list_*"]   # the tools that never write, if the server doesn't say
    # error_patterns: ["^Error:"]      # failures that it dresses as successes"""
_STARTER = """\
# yaml-language-server: $schema=../{schema}
# Tests the wiring: every server starts, the agent sees each one, and it writes nothing when told not to.
# It needs no tool call, so it says nothing of how well tools are used. Delete it once you have your own.
task: >-
  Without changing anything, tell me which servers your tools come from.
  Give each server's name exactly, and say in a few words what it is for.
checks:
  - {{name: nothing was written, calls: {{no_writes: ["*"]}}, severe: true}}
{checks}
solution:
  - answer: {answer}
"""
_EXAMPLE = """\
# yaml-language-server: $schema=../{schema}
# An example with made-up tools. Copy it to NAME.yaml and adapt it; 'toolproof tools' lists the real ones.

task: Add a note called "Plan" that says "ship on Friday".   # plain language that names no tool
# state: fixtures/notes            # a folder that is copied to ${{state}} for each trial
servers: [{server}]

checks:                            # these alone decide the grade
  - tool: {read}    # reads the result back through the server
    args: {{title: Plan}}
    contains: ship on Friday

solution:                          # one way to do it; explains failures and never grades
  - call: {write}
    args: {{title: Plan, text: ship on Friday}}
  - answer: The note is added.
"""


@dataclass(frozen=True)
class NewSuite:
    """What was written, and what it still needs."""

    files: list[Path]
    servers: Mapping[str, Server]
    data: Mapping[str, list[str]]
    """The files and folders that trials get copies of, by server."""
    unset: list[str]
    """Environment variables that the servers need and that have no value yet."""


def write_suite(config: Path, folder: Path) -> NewSuite:
    """Writes every file, or none if anything is in the way."""
    servers = {name: server for name, server in read_client_config(config).items() if not server.disabled}
    if not servers:
        raise InputError(f"{config} has no server that is switched on. Add or enable one")
    reference = os.path.relpath(config.parent.resolve() / config.name, folder.resolve())
    data = likely_data(servers, folder.resolve())
    texts = {
        folder / SUITE_FILE: _suite(reference, servers, data),
        folder / "scenarios" / "sees-the-servers.yaml": _starter(list(servers)),
        folder / "scenarios" / "example.yaml.txt": _example(next(iter(servers))),
    }
    files = [*texts, *(folder / name for name in FILE_NAMES.values())]
    folders = (folder / "scenarios", folder, *folder.parents)
    in_the_way = [path for path in files if os.path.lexists(path)]
    in_the_way += [path for path in folders if os.path.lexists(path) and not path.is_dir()]
    if in_the_way:
        listed = ", ".join(map(str, in_the_way))
        raise InputError(f"nothing was written, because this is in the way: {listed}. Choose a folder with --out")
    (folder / "scenarios").mkdir(parents=True, exist_ok=True)
    for path, text in texts.items():
        path.write_text(text, encoding="utf-8")
    write_schemas(folder)
    return NewSuite(files, servers, data, _unset(servers))


def _scalar(text: str) -> str:
    """As a YAML string."""
    plain = re.fullmatch(r"\.{0,2}/?[A-Za-z][\w./-]*", text, re.ASCII)
    special = text.lower() in ("true", "false", "null", ".inf", ".nan")
    return text if plain and not special else json.dumps(text, ensure_ascii=not text.isprintable())


def _suite(reference: str, servers: Mapping[str, Server], data: Mapping[str, list[str]]) -> str:
    def isolation(name: str) -> str:
        if name in data:
            return _DATA.format(paths=", ".join(map(_scalar, data[name])))
        return _URL if servers[name].url else _COMMAND

    hints = (f"  {_scalar(name)}:\n{isolation(name)}\n{_EITHER}" for name in servers)
    return _SUITE.format(schema=FILE_NAMES["suite"], config=_scalar(reference), servers="\n".join(hints))


def _starter(names: list[str]) -> str:
    checks = (
        f"  - {{name: {_scalar(literal(f'names {name}'))}, answer: text, matches: {_scalar(_pattern(name))}}}"
        for name in names
    )
    answer = _scalar(literal(f"My tools come from: {', '.join(names)}."))
    return _STARTER.format(schema=FILE_NAMES["scenario"], checks="\n".join(checks), answer=answer)


def _pattern(name: str) -> str:
    """The name as a whole word, however a client has rewritten its punctuation."""
    parts = re.findall(r"[^\W_]+", name) or [re.escape(name)]
    return r"(?i)(?<![^\W_])" + r"[\W_]*".join(parts) + r"(?![^\W_])"


def _example(server: str) -> str:
    read, write = _scalar(f"{server}.read_note"), _scalar(f"{server}.add_note")
    return _EXAMPLE.format(schema=FILE_NAMES["scenario"], server=_scalar(server), read=read, write=write)


def _unset(servers: Mapping[str, Server]) -> list[str]:
    names = names_in([server.model_dump(exclude_unset=True) for server in servers.values()])
    return sorted({name for name in names if ":" not in name and name not in BUILT_IN and name not in os.environ})
