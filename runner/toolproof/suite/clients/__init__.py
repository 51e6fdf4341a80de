"""Reads the MCP config of a client, as it is, into our servers."""

from toolproof.suite.clients.reading import read_client_config

__all__ = ["read_client_config"]
