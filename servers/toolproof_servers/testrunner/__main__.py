"""The MCP server. Each test run is a process of its own, so that a rule that never ends can be stopped."""

import subprocess
import sys
from typing import Annotated

from mcp.server import MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from pydantic import Field

from toolproof_servers.application import READS

server = MCPServer("testrunner", version="1", log_level="WARNING")


@server.tool(annotations=READS)
def run_tests(max_failures: Annotated[int, Field(ge=1, le=50)] = 1) -> str:
    """Run the tests on the files as they are now. The run stops once `max_failures` tests have failed."""
    command = [sys.executable, "-m", "toolproof_servers.testrunner.cases", sys.argv[1], str(max_failures)]
    done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True, check=False)
    if done.returncode:
        raise ToolError("The tests did not finish: they took too much time or memory")
    return done.stdout


if __name__ == "__main__":
    server.run()
