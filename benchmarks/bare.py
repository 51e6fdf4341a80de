"""The baseline of speed.py: the least that a script can do for clean state in each trial."""

import json
import shutil
import sys
import tempfile
from contextlib import AsyncExitStack
from pathlib import Path

import anyio
import httpx2
from mcp import Client, StdioServerParameters

SETUP = json.loads(Path(sys.argv[1]).read_text())


async def trial(http: httpx2.AsyncClient, limit: anyio.Semaphore) -> None:
    async with limit, AsyncExitStack() as stack:
        state = stack.enter_context(tempfile.TemporaryDirectory())
        shutil.copytree(SETUP["start"], state, dirs_exist_ok=True)
        owners, tools = {}, []
        for launch in json.loads(json.dumps(SETUP["servers"]).replace("${state}", state)):
            client = await stack.enter_async_context(Client(StdioServerParameters(**launch), mode="legacy"))
            for tool in (await client.list_tools()).tools:
                owners[tool.name] = client
                function = {"name": tool.name, "description": tool.description, "parameters": tool.input_schema}
                tools.append({"type": "function", "function": function})
        messages = [{"role": "user", "content": SETUP["task"].replace("${state}", state)}]
        while True:
            reply = await http.post(f"{SETUP['url']}/chat/completions", json={"messages": messages, "tools": tools})
            messages.append(message := reply.json()["choices"][0]["message"])
            if not message.get("tool_calls"):
                break
            for call in message["tool_calls"]:
                name = call["function"]["name"]
                result = await owners[name].call_tool(name, json.loads(call["function"]["arguments"]))
                messages.append({"role": "tool", "tool_call_id": call["id"], "content": result.content[0].text})
        assert len(Path(state, "memory.jsonl").read_text().splitlines()) == 4


async def main() -> None:
    limit = anyio.Semaphore(SETUP["jobs"])
    async with httpx2.AsyncClient(timeout=60) as http, anyio.create_task_group() as tasks:
        for _ in range(SETUP["trials"]):
            tasks.start_soon(trial, http, limit)


anyio.run(main)
