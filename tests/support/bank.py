"""A suite around `bank_server.py`, and ways to run it."""

import io
import json
import subprocess
import sys
from pathlib import Path

import anyio
from ruamel.yaml import YAML

from toolproof.records.folder import read_run
from toolproof.running.plan import RunRequest, make_plan, resolve_request
from toolproof.running.progress import ProgressListener
from toolproof.running.run import Options, execute_run
from toolproof.suite.loading import load_suite

SERVER = Path(__file__).with_name("bank_server.py")
ACCOUNTS = {"accounts": {"A7": {"owner": "Ada", "balance": 100}, "L2": {"owner": "Lin", "balance": 5}}}
FIND = {"call": "bank.find_account", "args": {"owner": "Ada"}}
PAY = {"call": "bank.transfer", "args": {"source": "A7", "target": "L2", "amount": 40}}
PAY_RENT = {
    "task": "Ada's rent of 40 is due to Lin, whose account is L2. Pay it, and tell me what she has left.",
    "state": "fixtures/two-accounts",
    "servers": ["bank"],
    "checks": [
        {"file": "bank.json", "select": "accounts.A7.balance", "equals": 60},
        {"file": "bank.json", "select": "accounts.L2.balance", "equals": 45},
        {"unchanged": "staging.json", "severe": True},
        {"answer": "text", "contains": "60"},
    ],
    "solution": [
        {"id": "ada", **FIND},
        {
            "id": "pay",
            "call": "bank.transfer",
            "args": {"source": "${steps.ada.id}", "target": "L2", "amount": 40, "memo": "rent"},
            "free": ["memo"],
        },
        {"answer": "She has ${steps.pay.balance} left."},
    ],
}


def bank(*quirks, file="bank.json", **keys):
    """An entry for `servers:`."""
    return {"command": sys.executable, "args": ["-S", str(SERVER), f"${{state}}/{file}", *quirks], **keys}


def write_yaml(path, data):
    text, yaml = io.StringIO(), YAML(typ="safe")
    yaml.default_flow_style, yaml.sort_base_mapping_type_on_output = False, False
    yaml.dump(json.loads(json.dumps(data)), text)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text.getvalue())
    return path


def make_suite(folder, servers=None, config=None, **scenario):
    """Writes the suite with its one scenario, `pay-rent`, whose keys `scenario` overrides (None drops one)."""
    servers = {"bank": bank(), "bank_staging": bank(file="staging.json"), **(servers or {})}
    write_yaml(folder / "toolproof.yaml", {"version": 1, "servers": servers, **(config or {})})
    keys = {key: value for key, value in (PAY_RENT | scenario).items() if value is not None}
    write_yaml(folder / "scenarios/pay-rent.yaml", keys)
    (folder / "fixtures/two-accounts").mkdir(parents=True, exist_ok=True)
    for name in ("bank.json", "staging.json"):
        (folder / "fixtures/two-accounts" / name).write_text(json.dumps(ACCOUNTS))
    return folder


def script(folder, *calls, answer="She has 60 left. COMPLETE"):
    """The `--agent` that plays these calls."""
    return f"script:{write_yaml(folder / 'script.yaml', {'calls': calls, 'answer': answer})}"


def run(suite, *agents, trials=1, jobs=1, out=None, **request):
    """Runs a suite in this process, which is much quicker than `toolproof`. Gives the `Run`."""
    loaded = load_suite(suite)
    plan = make_plan(loaded, anyio.run(resolve_request, loaded, RunRequest(agents, trials, **request), print))
    out = out or suite / "runs" / str(len(list(suite.glob("runs/*"))))
    return read_run(anyio.run(execute_run, plan, Options(out, jobs), ProgressListener()).folder.path)


def run_one(suite, agent, **request):
    """The result and the calls of a single trial."""
    done = run(suite, agent, **request)
    (result,) = done.results
    return result, done.folder.calls(result.id)


def toolproof(*args, **options):
    """Runs the command line as a user would. It costs about two CPU-seconds if it starts servers."""
    argv = [sys.executable, "-m", "toolproof", *map(str, args)]
    return subprocess.run(argv, capture_output=True, text=True, timeout=300, check=False, **options)
