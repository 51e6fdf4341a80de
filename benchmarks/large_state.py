"""How drafting and auditing a one-row change grow with the table. Usage: python benchmarks/large_state.py [ROWS...]

`toolproof record` drafts a scenario for one `UPDATE` and audits the draft. The server is a stand-in that starts at
once, so that what is measured is toolproof: copying the state, seeing what changed, and checking it.
"""

import json
import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from workload import Measured, measure

SERVER = """
import json, sqlite3, sys
schema = {"type": "object", "properties": {"id": {"type": "integer"}, "status": {"type": "string"}}}
tool = {"name": "set_status", "inputSchema": schema, "annotations": {"readOnlyHint": False}}
info = {"name": "s", "version": "1"}
results = {
    "initialize": {"protocolVersion": "2025-06-18", "capabilities": {"tools": {}}, "serverInfo": info},
    "tools/list": {"tools": [tool]},
    "tools/call": {"content": [{"type": "text", "text": "Saved."}]},
}
for request in map(json.loads, sys.stdin):
    if request["method"] == "tools/call":
        with sqlite3.connect(sys.argv[1]) as shop:
            shop.execute("UPDATE orders SET status = :status WHERE id = :id", request["params"]["arguments"])
    if "id" in request:
        print(json.dumps({"jsonrpc": "2.0", "id": request["id"], "result": results[request["method"]]}), flush=True)
"""
CALL = {"call": "shop.set_status", "args": {"id": 1042, "status": "delivered"}}


def record(rows: int) -> Measured:
    """Measures `record` on a table of this size. The draft must be proven."""
    with tempfile.TemporaryDirectory() as name:
        suite = Path(name)
        (suite / "start").mkdir()
        with closing(sqlite3.connect(suite / "start/shop.db")) as shop, shop:
            shop.execute("CREATE TABLE orders (id INTEGER PRIMARY KEY, customer TEXT, total REAL, status TEXT)")
            orders = ((number, f"Customer {number}", number / 4) for number in range(rows))
            shop.executemany("INSERT INTO orders VALUES (?, ?, ?, 'shipped')", orders)
        (suite / "server.py").write_text(SERVER)
        args = ["-S", str(suite / "server.py"), "${state}/shop.db"]
        server = {"command": sys.executable, "args": args, "protocol": "legacy"}
        (suite / "toolproof.yaml").write_text(json.dumps({"servers": {"shop": server}}))
        (suite / "agent.yaml").write_text(json.dumps({"calls": [CALL], "answer": "Done."}))
        options = ["--task", "Mark order 1042 as delivered.", "--agent", f"script:{suite / 'agent.yaml'}"]
        result = measure([sys.executable, "toolproof", "record", name, "--state", str(suite / "start"), *options])
    print(f"{rows:9,} rows: {result.seconds:6.1f} s, {result.cpu_seconds:6.1f} s of CPU, {result.megabytes:4.0f} MB")
    return result


def main() -> None:
    small, *_, large = map(record, [int(word) for word in sys.argv[1:]] or [20_000, 200_000])
    longer, busier = large.seconds / small.seconds, large.cpu_seconds / small.cpu_seconds
    print(f"The largest takes {longer:.1f} times the time of the smallest, and {busier:.1f} times the CPU")


if __name__ == "__main__":
    main()
