"""A notebook on the `mcp` SDK, which speaks both protocol eras. Usage: sdk_server.py FILE"""

import os
import sys
from pathlib import Path

from mcp.server import MCPServer
from mcp.server.mcpserver import Image

server = MCPServer("notebook", version="2.0")
remembered = []


@server.tool()
def jot(text: str) -> dict[str, object]:
    """Add a line. Gives what this process has seen."""
    remembered.append(text)
    with Path(sys.argv[1]).open("a") as file:
        file.write(f"{text}\n")
    return {"remembered": remembered, "file": Path(sys.argv[1]).read_text(), "pid": os.getpid()}


@server.tool()
def sketch() -> Image:
    """A picture."""
    return Image(data=b"not really a picture", format="png")


if __name__ == "__main__":
    server.run()
