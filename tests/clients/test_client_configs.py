import json
from pathlib import Path

import pytest

from toolproof.errors import InputError
from toolproof.suite.clients import read_client_config

EXAMPLES = Path(__file__).with_name("examples")
BEARER = {"Authorization": "Bearer ${TICKETS_TOKEN}"}
EXPECTED = {
    "claude-code.mcp.json": {"notes": {"args": ["tools/notes.py", "--price=$5"]}, "wiki": {"transport": "sse"}},
    "claude_desktop_config.json": {"notes": {"command": "npx", "env": {"NOTES_MODE": "rw"}}},
    "cline_mcp_settings.json": {
        "notes": {"call_timeout": 90},
        "tickets": {"transport": "http", "headers": BEARER},
        "untyped-means-sse": {"transport": "sse", "disabled": True},
    },
    "codex.config.toml": {
        "notes": {"cwd": "/srv/tools", "start_timeout": 15, "call_timeout": 45.5, "hide": ["purge"]},
        "tickets-eu": {"bearer_token": "${TICKETS_TOKEN}", "tools": ["search", "create"], "disabled": True},
    },
    "cursor.mcp.json": {"tickets": {"transport": "http", "headers": BEARER}},
    "gemini.settings.json": {
        "notes": {"env": {"NOTES_DIR": "${NOTES_DIR}", "NOTES_MODE": "${NOTES_MODE:-rw}"}, "call_timeout": 20},
        "billing": {"transport": "http"},
        "wiki": {"transport": "sse"},
    },
    "opencode.jsonc": {"notes": {"args": ["notes.py"], "call_timeout": 8}, "tickets": {"headers": BEARER}},
    "vscode.mcp.json": {"tickets": {"url": "https://${TENANT}.example.com/mcp", "headers": BEARER}},
    "windsurf.mcp_config.json": {"notes": {"env": {"NOTES_KEY": "${file:/srv/example/notes.key}"}, "disabled": True}},
    "zed.settings.json": {"notes-old-shape": {"command": "python3", "args": ["/srv/notes.py"]}},
}


def read(path, content):
    path.parent.mkdir(exist_ok=True)
    path.write_text(content if isinstance(content, str) else json.dumps(content))
    return read_client_config(path)


@pytest.mark.parametrize("name", EXPECTED)
def test_each_client_under_any_name_with_a_bom_and_crlf(tmp_path, name):
    text = (EXAMPLES / name).read_text()
    servers = read(tmp_path / name, text)
    assert read(tmp_path / "other", "\ufeff" + text.replace("\n", "\r\n")) == servers
    for server, keys in EXPECTED[name].items():
        assert {key: getattr(servers[server], key) for key in keys} == keys


def test_paths_start_from_the_project_folder(tmp_path):
    entry = {"command": "x", "args": ["${workspaceFolder}${/}a", "${state}/b", "${1}"], "envFile": ".env"}
    server = read(tmp_path / ".cursor/mcp.json", {"mcpServers": {"a.b/c": entry}})["a-b-c"]
    assert (server.cwd, server.env_file) == (str(tmp_path), f"{tmp_path}/.env")
    assert server.args == [f"{tmp_path}/a", "${state}/b", "$${1}"]


def test_the_path_decides_where_the_content_does_not(tmp_path):
    config = {"mcpServers": {"a": {"command": "x", "args": ["$V"]}}}
    assert read(tmp_path / ".gemini/settings.json", config)["a"].args == ["${V}"]
    assert read(tmp_path / ".mcp.json", config)["a"].args == ["$V"]


def test_codex_has_no_variables_but_state_and_its_optional_ones(tmp_path):
    server = read(tmp_path / "c", '[mcp_servers.a]\ncommand = "x"\nargs = ["${V}", "${state}"]\nenv_vars = ["K"]')["a"]
    assert (server.args, server.env) == (["$${V}", "${state}"], {"K": "${K:-}"})


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "c:1: the file is empty"),
        ("[]", "no MCP servers"),
        ('{\n"a": 1\n"b": 2}', "c:3: not valid JSON"),
        ("[mcp_servers.a]\ncommand = x\n", "c:2: not valid TOML"),
        ('[mcp_servers.a]\ncommand = "x"\n[mcp_servers.b]\ncommand = "x"\nargs = 1\n', "c:5: .*expected a list"),
        ('{"servers": {\n"a": {"command": "x",\n"args": "y"}}}', "c:3: servers.a.args: expected a list"),
        ('{"servers": {\n"a": {}}}', "c:2: .*neither a command nor a url"),
        ('{"servers": {"a": {"url": "u", "type": "ws"}}}', "not a transport"),
        ('{"servers": {"a": {"command": "${config:x}"}}}', "only the editor knows"),
        ('{"servers": {"a.b": {"command": "x"},\n"a-b": {"command": "x"}}}', "c:2: .*two servers"),
        pytest.param("[" * 100 + "]" * 100, "nested deeper", id="deep"),
        pytest.param("//\n" + "[" * 5000, "nested deeper", id="deep-commented"),
        pytest.param("//" + " " * 300_000 + "\n{}", "256 KiB", id="large-commented"),
    ],
)
def test_mistakes_name_their_place(tmp_path, text, message):
    with pytest.raises(InputError, match=message):
        read(tmp_path / "c", text)
