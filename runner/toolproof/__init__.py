"""Test how an agent uses MCP servers: graded on state, every failure tagged."""
