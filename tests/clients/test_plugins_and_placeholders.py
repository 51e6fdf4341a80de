"""Configs without the usual root key, and placeholders that no one expands."""

import json

import pytest

from support.bank import make_suite, run
from support.http_bank import http_bank
from toolproof.errors import Breakdown, InputError
from toolproof.suite.clients import read_client_config
from toolproof.suite.server import Server
from toolproof.suite.unexpanded import describe_unexpanded

NOTES = {"command": "${CLAUDE_PLUGIN_ROOT}/notes", "env": {"KEY": "${user_config.api_key}"}}


@pytest.mark.parametrize(
    "files",
    [
        {".mcp.json": {"$schema": "x", "mcp": NOTES}},
        {".claude-plugin/plugin.json": {"name": "notes", "mcpServers": {"mcp": NOTES}}},
        {".claude-plugin/plugin.json": {"mcpServers": "./more.json"}, "more.json": {"mcp": NOTES}},
        {"settings.json": {"amp.mcpServers": {"mcp": NOTES}}},
        {"a.code-workspace": {"settings": {"mcp": {"servers": {"mcp": NOTES}}}}},
        {"home/.claude.json": {"mcpServers": {}, "projects": {"HERE": {"mcpServers": {"mcp": NOTES}}, "/other": {}}}},
    ],
    ids=lambda files: next(iter(files)),
)
def test_servers_are_found_wherever_a_config_keeps_them(tmp_path, files):
    for name, data in files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(json.dumps(data).replace("HERE", str(tmp_path)))
    ((name, server),) = read_client_config(tmp_path / next(iter(files))).items()
    assert (name, server.command, server.env) == ("mcp", f"{tmp_path}/notes", {"KEY": "${API_KEY}"})


@pytest.mark.parametrize(("data", "words"), [(NOTES, "without a name"), ({"scripts": {"a": "b"}}, "no MCP servers")])
def test_other_json_is_refused(tmp_path, data, words):
    (tmp_path / "a.json").write_text(json.dumps(data))
    with pytest.raises(InputError, match=words):
        read_client_config(tmp_path / "a.json")


@pytest.mark.parametrize(
    "text", ["${MY_KEY}", "$MY_KEY", "{env:MY_KEY}", "%MY_KEY%", "${{ secrets.MY_KEY }}", "<MY_KEY>"]
)
def test_a_placeholder_in_any_syntax_is_named(text):
    entries = [
        {"url": "http://a/mcp", "headers": {"Authorization": f"Bearer {text}"}},
        {"command": "a", "env": {"K": text}},
    ]
    assert all("for MY_KEY is not expanded" in describe_unexpanded(Server(**entry)) for entry in entries)


def test_a_password_or_a_script_is_no_placeholder():
    server = Server(
        command="sh", args=["-c", "exec a $MY_KEY"], env={"A": "pa$SWORD_1", "B": "$ECRET", "C": "50%OFF_1%"}
    )
    assert describe_unexpanded(server) is None


def test_the_refusal_names_the_placeholder(tmp_path):
    with (
        http_bank(tmp_path, tokens={"real"}) as bank,
        pytest.raises(Breakdown, match=r"401.*BANK_TOKEN is not expanded"),
    ):
        entry = {"url": f"{bank.url}/mcp", "headers": {"Authorization": "Bearer $BANK_TOKEN"}}
        run(make_suite(tmp_path, {"bank": entry}), "oracle")
