"""An agent in a process of its own: `outside_agent.py CONFIG STEP...`, where each step is `NAME` or `NAME=VALUE`."""

import json
import os
import subprocess
import sys
import time
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit


def pay(url, headers):
    params = {"name": "transfer", "arguments": {"source": "A7", "target": "L2", "amount": 40}}
    connection = HTTPConnection(urlsplit(url).netloc)
    body = json.dumps({"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": params})
    connection.request("POST", urlsplit(url).path, body, headers)
    assert connection.getresponse().status == 200


def main(config, *steps):
    entry = json.loads(Path(config).read_text())["mcpServers"]["bank"]
    for name, _, value in (step.partition("=") for step in steps):
        if name == "pay":
            pay(entry["url"], entry["headers"])
        elif name == "say":
            print(value, flush=True)
        elif name == "complain":
            print(value, entry["headers"], file=sys.stderr, flush=True)
        elif name == "describe":
            print(
                json.dumps({"env": dict(os.environ), "cwd": str(Path.cwd()), "files": list(map(str, Path().iterdir()))})
            )
        elif name == "flood":
            print("noise " * 1_000_000)
        elif name == "tamper":
            Path(value).write_text(Path(value).read_text().replace("100", "60").replace(": 5", ": 45"))
        elif name == "hang":
            child = subprocess.Popen([sys.executable, "-S", "-c", "import time; time.sleep(600)"])
            Path(value).write_text(f"{os.getpid()} {child.pid}")
            time.sleep(600)
        elif name == "exit":
            sys.exit(int(value))


if __name__ == "__main__":
    main(*sys.argv[1:])
