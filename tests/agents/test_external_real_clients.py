"""Real agent CLIs and the OpenAI Agents SDK against a scripted model, with no network but loopback.

TOOLPROOF_TEST_CLIENTS names a folder with `node_modules` (npm) and `agents` (a virtual environment).
"""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from support.bank import bank, make_suite
from support.streaming_model import ANSWER, CACHED, SENT, WRITTEN

ROOT = Path(__file__).parents[2]
KEY = "dummy-key-123"
MODEL = {"base_url": "${MODEL_URL}", "api_key": KEY}
LARGE_RESULT = {"kind": "oversized", "tool": "bank.transfer", "size": 200_000}
USAGE = {"input_tokens": 2 * SENT, "output_tokens": 2 * WRITTEN, "cached_tokens": 2 * CACHED, "cost": None}


def installed(relative):
    path = Path(os.environ.get("TOOLPROOF_TEST_CLIENTS", "/nowhere"), relative).absolute()
    if not path.exists():
        pytest.skip(f"TOOLPROOF_TEST_CLIENTS names no folder with {relative}")
    return path


def isolation():
    for flags in ("-n", "-rn"):
        prefix = ["unshare", flags, "sh", "-c", 'ip link set lo up && exec "$@"', "sh"]
        if shutil.which("unshare") and subprocess.run([*prefix, "true"], capture_output=True).returncode == 0:
            return prefix
    pytest.skip("a network namespace can't be made here")


def attempt(folder, program, faults=None, **agents):
    servers = {"bank staging": bank(file="staging.json")}
    suite = make_suite(folder, servers, {"agents": agents}, decoys=["bank staging"], faults=faults)
    path = [program.parent, Path(shutil.which("node") or "/bin/sh").parent, "/usr/bin", "/bin", "/usr/sbin", "/sbin"]
    env = {"PATH": os.pathsep.join(map(str, path)), "HOME": str(folder), "PYTHONPATH": str(ROOT / "tests")}
    argv = [*isolation(), sys.executable, "-m", "support.streaming_model", suite, *agents]
    printed = json.loads(subprocess.run(argv, env=env, stdout=subprocess.PIPE, timeout=600, check=True).stdout)
    first = printed["requests"][0]
    assert first["key"] == f"Bearer {KEY}"
    assert "never ask for clarification" in json.dumps(first["body"])
    return printed["results"], printed["requests"]


def assert_paid(result, usage):
    assert (result["outcome"], result["answer"], result["calls"], result["usage"]) == ("passed", ANSWER, 1, usage)


def built_in_tools(request):
    return {name for namespace, name in request["tools"] if "bank" not in f"{namespace} {name}"}


def test_codex(tmp_path):
    entry = {"client": "codex", **MODEL}
    agents = {"plain": entry | {"model": "payer"}, "its_own": entry, "refused": entry | {"model": "refused"}}
    results, requests = attempt(tmp_path, installed("node_modules/.bin/codex"), **agents)
    assert_paid(results["plain"], USAGE)
    assert_paid(results["its_own"], USAGE)
    assert built_in_tools(requests[0]) == {"list_mcp_resources", "list_mcp_resource_templates", "read_mcp_resource"}
    assert "spawn_agent" not in built_in_tools(requests[2])
    assert "### `exec_command`" not in json.dumps(requests[2]["body"])
    assert (results["refused"]["outcome"], results["refused"]["error"]["source"]) == ("stopped", "provider")


def test_opencode(tmp_path):
    agents = {name: {"client": "opencode", "model": f"local/{name}", **MODEL} for name in ("payer", "refused")}
    results, requests = attempt(tmp_path, installed("node_modules/.bin/opencode"), **agents)
    assert_paid(results["payer"], USAGE)
    assert (len(requests[0]["tools"]), built_in_tools(requests[0])) == (12, set())
    assert (results["refused"]["outcome"], results["refused"]["error"]["source"]) == ("stopped", "provider")


def test_gemini_cli(tmp_path):
    entry = {"client": "gemini-cli", "model": "payer", **MODEL, "base_url": "${MODEL_ORIGIN}"}
    results, requests = attempt(tmp_path, installed("node_modules/.bin/gemini"), payer=entry)
    assert_paid(results["payer"], USAGE)
    assert built_in_tools(requests[0]) == set()


def test_claude_code(tmp_path):
    entry = {"client": "claude-code", "model": "payer", **MODEL, "base_url": "${MODEL_ORIGIN}"}
    results, requests = attempt(tmp_path, installed("node_modules/.bin/claude"), [LARGE_RESULT], payer=entry)
    assert_paid(results["payer"], USAGE | {"cost": results["payer"]["usage"]["cost"]})
    assert len(json.dumps(requests[1]["body"])) > LARGE_RESULT["size"]


def test_the_agents_sdk_example(tmp_path):
    python, example = installed("agents/bin/python"), ROOT / "examples/agents/openai_agents_sdk.py"
    entry = {
        "command": [str(python), str(example), "${mcp_config}", "payer", "${system_prompt}", "${prompt}"],
        "env": {"OPENAI_API_KEY": KEY, "OPENAI_BASE_URL": "${MODEL_URL}"},
    }
    results, _ = attempt(tmp_path, python, sdk=entry)
    assert_paid(results["sdk"], None)
