"""Starts the email MCP server, under that server's own Python.

The server reads HOME as it is imported, so it cannot be imported before the fork. Its slowest dependency can.
"""

import mcp.server.fastmcp  # type: ignore[import-not-found,unused-ignore]  # noqa: F401

if __name__ == "__main__":
    from mcp_email_server.cli import app  # type: ignore[import-not-found]

    app(["stdio"])
