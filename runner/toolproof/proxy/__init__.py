"""The gateway of one trial as MCP servers on loopback, for agents in other processes."""
