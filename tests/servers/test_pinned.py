import re
from fnmatch import fnmatchcase
from pathlib import Path

import pytest
from ruamel.yaml import YAML

from toolproof.suite.server import Server
from toolproof_servers import PINNED

ENTRIES = YAML(typ="safe").load(PINNED)
TOOL_NAMES = YAML(typ="safe").load(Path(__file__).with_name("tool_names.yaml"))


@pytest.mark.parametrize("name", ENTRIES)
def test_an_entry_is_a_local_server_that_is_pinned_or_our_own(name):
    server = Server.model_validate(ENTRIES[name])
    assert server.url is None
    assert server.package or server.args[1] == f"toolproof_servers.{name}"


@pytest.mark.parametrize("name", [name for name, entry in ENTRIES.items() if {"hide", "read_only"} & set(entry)])
def test_every_glob_names_a_real_tool(name):
    package = ENTRIES[name]["package"]
    tools = TOOL_NAMES[package.get("pypi") or package["npm"]]
    globs = ENTRIES[name].get("hide", []) + ENTRIES[name].get("read_only", [])
    assert [glob for glob in globs if not any(fnmatchcase(tool, glob) for tool in tools)] == []


@pytest.mark.parametrize(
    ("name", "reply", "failed"),
    [
        ("sqlite", "Database error: no such table: x", True),
        ("sqlite", "[{'message': 'Error: disk full'}]", False),
        ("word", "Document x.docx does not exist", True),
        ("word", "Document x.docx created successfully", False),
        ("word", "Failed to add table: no style", True),
        ("word", "Error budget\nWe allow 43 minutes a month.", False),
        ("word", "Invalid claims\nRefuse them.", False),
    ],
)
def test_error_patterns_tell_failures_from_content(name, reply, failed):
    assert any(re.search(pattern, reply) for pattern in ENTRIES[name]["error_patterns"]) == failed
