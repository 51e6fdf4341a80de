"""The workload of speed.py in Inspect AI. It needs `inspect-ai`, `openai` and `mcp` in an environment of its own."""

import json
import os
import shutil
import sys
import tempfile
from pathlib import Path

import inspect_ai
from inspect_ai.dataset import Sample
from inspect_ai.solver import solver
from inspect_ai.tool import mcp_connection, mcp_server_stdio

SETUP = json.loads(Path(sys.argv[1]).read_text())


@solver
def on_fresh_servers():
    async def solve(trial, generate):
        with tempfile.TemporaryDirectory() as state:
            shutil.copytree(SETUP["start"], state, dirs_exist_ok=True)
            launches = json.loads(json.dumps(SETUP["servers"]).replace("${state}", state))
            servers = [mcp_server_stdio(**launch) for launch in launches]
            async with mcp_connection(servers):
                trial.tools = [tool for server in servers for tool in await server.tools()]
                trial.user_prompt.text = SETUP["task"].replace("${state}", state)
                trial = await generate(trial)
            assert len(Path(state, "memory.jsonl").read_text().splitlines()) == 4
        return trial

    return solve


os.environ |= {"LOOPBACK_BASE_URL": SETUP["url"], "LOOPBACK_API_KEY": "dummy"}
with tempfile.TemporaryDirectory() as logs:
    task = inspect_ai.Task([Sample(SETUP["task"])], solver=on_fresh_servers(), epochs=SETUP["trials"])
    (log,) = inspect_ai.eval(
        task, "openai-api/loopback/instant", max_samples=SETUP["jobs"], log_dir=logs, display="none"
    )
    sys.exit(log.error.message if log.error else 0)
