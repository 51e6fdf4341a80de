"""The pinned list of MCP servers, and the few that are our own."""

from pathlib import Path

PINNED: Path = Path(__file__).with_name("pinned.yaml")
"""A mapping from the names that `use:` takes to server entries."""
