"""An agent on the OpenAI Agents SDK (`pip install openai-agents`). Its entry in toolproof.yaml:

agents:
  sdk:
    command: [python, "${suite}/openai_agents_sdk.py", "${mcp_config}", MODEL, "${system_prompt}", "${prompt}"]
    env: {OPENAI_API_KEY: "${OPENAI_API_KEY}"}
"""

import asyncio
import json
import sys
from contextlib import AsyncExitStack
from pathlib import Path

import openai
from agents.mcp import MCPServerStreamableHttp

from agents import Agent, Runner, set_tracing_disabled

NOT_THE_AGENTS_DOING = 75


async def main(config: str, model: str, instructions: str, task: str) -> None:
    set_tracing_disabled(True)
    async with AsyncExitStack() as stack:
        servers = [
            await stack.enter_async_context(
                MCPServerStreamableHttp(
                    {"url": entry["url"], "headers": entry["headers"]}, name=name, client_session_timeout_seconds=60
                )
            )
            for name, entry in json.loads(Path(config).read_bytes())["mcpServers"].items()
        ]
        agent = Agent(
            name="operator",
            model=model,
            instructions=instructions,
            mcp_servers=servers,
            mcp_config={"include_server_in_tool_names": True},
        )
        print((await Runner.run(agent, task, max_turns=50)).final_output)


if __name__ == "__main__":
    try:
        asyncio.run(main(*sys.argv[1:]))
    except openai.APIError as error:
        print(error, file=sys.stderr)
        sys.exit(NOT_THE_AGENTS_DOING)
