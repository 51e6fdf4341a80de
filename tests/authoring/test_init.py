import json
import subprocess
import sys

import pytest

from support.bank import bank
from toolproof.authoring.init import write_suite
from toolproof.errors import InputError
from toolproof.suite.loading import load_suite


def config(folder, **servers):
    (folder / ".mcp.json").write_text(json.dumps({"mcpServers": servers}))
    return folder / ".mcp.json"


def toolproof(folder, *arguments):
    return subprocess.run([sys.executable, "-m", "toolproof", *arguments], cwd=folder, capture_output=True, text=True)


def test_the_starter_runs_and_doing_nothing_fails_it(tmp_path):
    config(tmp_path, bank=bank(), off={"command": "absent", "disabled": True})
    assert "toolproof run" in toolproof(tmp_path, "init", ".mcp.json").stdout
    done = toolproof(tmp_path, "run", "--agent=oracle", "--agent=noop", "--trials=1", "--format=json")
    outcomes = {trial["agent"]: trial["outcome"] for trial in json.loads(done.stdout)["trials"]}
    assert outcomes == {"oracle": "passed", "noop": "failed"}


def test_no_secret_is_copied_and_unset_variables_are_named(tmp_path):
    crm = {"url": "http://127.0.0.1/${CRM_PATH:-mcp}", "headers": {"A": "hunter2-secret", "B": "${CRM_TEST_TOKEN}"}}
    suite = write_suite(config(tmp_path, crm=crm), tmp_path / "a/b")
    assert suite.unset == ["CRM_TEST_TOKEN"]
    assert not any("hunter2" in path.read_text() for path in suite.files)
    assert load_suite(tmp_path / "a/b").config.servers_from == "../../.mcp.json"


def test_odd_names_survive_and_the_example_is_a_scenario(tmp_path):
    names = ["my notes: #1", "null", "123", "caf\u00e9"]
    write_suite(config(tmp_path, **{name: {"command": "x"} for name in names}), tmp_path)
    (tmp_path / "scenarios/example.yaml.txt").rename(tmp_path / "scenarios/example.yaml")
    suite = load_suite(tmp_path)
    assert (list(suite.config.servers), list(suite.scenarios)) == (names, ["example", "sees-the-servers"])


@pytest.mark.parametrize("name", ["toolproof.yaml", "scenarios", "scenario.schema.json"])
def test_nothing_is_written_if_anything_is_in_the_way(tmp_path, name):
    (tmp_path / name).write_text("mine")
    with pytest.raises(InputError, match="in the way"):
        write_suite(config(tmp_path, a={"command": "x"}), tmp_path)
    assert {path.name for path in tmp_path.iterdir()} == {name, ".mcp.json"}
    assert (tmp_path / name).read_text() == "mine"
