"""Our own CPU and memory, and how they grow. Usage: python benchmarks/scale.py

A stand-in server that does no work is reused, so that what is measured is toolproof: the `openai:` loop, the gateway,
the run folder and the reports.
"""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

from workload import Measured, instant_model, toolproof_run, write_files

SERVER = """
import json, sys
schema = {"type": "object", "properties": {"id": {"type": "string", "description": "Which one."}}, "required": ["id"]}
tool = {"description": "Does a thing. " * 10, "inputSchema": schema}
tools = [{"name": f"tool{n}", **tool} for n in range(int(sys.argv[1]))]
info = {"name": "s", "version": "1"}
results = {
    "initialize": {"protocolVersion": "2025-06-18", "capabilities": {"tools": {}}, "serverInfo": info},
    "tools/list": {"tools": tools},
    "tools/call": {"content": [{"type": "text", "text": "It is done. " * 20}]},
}
for request in map(json.loads, sys.stdin):
    if "id" in request:
        print(json.dumps({"jsonrpc": "2.0", "id": request["id"], "result": results[request["method"]]}), flush=True)
"""


def run(url: str, trials: int, calls: int, tools: int = 35) -> Measured:
    server = {"command": sys.executable, "args": ["-c", SERVER, tools], "protocol": "legacy", "isolation": "reuse"}
    scenario = {"task": f"{calls} times tool1", "checks": [{"answer": "text", "contains": "Done"}]}
    with tempfile.TemporaryDirectory() as folder:
        result = toolproof_run(write_files(Path(folder), url, {"s": server}, scenario), trials, jobs=2)
    shape = f"{trials:5,} trials x {calls:3} calls, {tools:5,} tools"
    print(f"{shape}: {result.seconds:6.1f} s, {result.cpu_seconds:6.1f} s of CPU, {result.megabytes:4.0f} MB")
    return result


def quickest(*argv: str) -> float:
    def once() -> float:
        began = time.monotonic()
        subprocess.run([sys.executable, *argv], check=True, capture_output=True)
        return time.monotonic() - began

    return min(once() for _ in range(5))


def main() -> None:
    print(f"--help: {quickest('-m', 'toolproof', '--help'):.2f} s; Python alone: {quickest('-c', ''):.2f} s")
    with instant_model() as url:
        idle, busy = run(url, 50, 0), run(url, 50, 20)
        few, many = run(url, 200, 3), run(url, 2000, 3)
        run(url, 10, 20, tools=1000)
        run(url, 2, 500)
    print(f"Our CPU for each call: {(busy.cpu_seconds - idle.cpu_seconds) / (50 * 20) * 1000:.1f} ms")
    longer, larger = many.seconds / few.seconds, many.megabytes / few.megabytes
    print(f"Ten times the trials: {longer:.1f} times the time, {larger:.2f} times the memory")


if __name__ == "__main__":
    main()
