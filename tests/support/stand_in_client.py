"""Stands in for Claude Code or Gemini CLI: reads its config where their docs say, and prints the events it is given."""

import json
import os
import sys
import time
from pathlib import Path

from outside_agent import pay

script, args = json.loads(os.environ["SCRIPT"]), sys.argv[1:]
path = Path(args[args.index("--mcp-config") + 1]) if "--mcp-config" in args else Path.home() / ".gemini/settings.json"
config = json.loads(path.read_text())
seen = {"args": args, "config": config, "stdin": sys.stdin.read(), "env": dict(os.environ)}
Path(os.environ["SEEN"]).write_text(json.dumps(seen))
if script.get("pay", True):
    entry = config["mcpServers"]["bank"]
    pay(entry.get("httpUrl") or entry["url"], entry["headers"])
print("Loaded cached credentials.", *map(json.dumps, script["events"]), sep="\n", flush=True)
print(script.get("stderr", ""), file=sys.stderr, flush=True)
time.sleep(script.get("sleep", 0))
sys.exit(script.get("status", 0))
