"""The contract file: each server's tools in their wire form, in a stable order."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from toolproof.errors import InputError
from toolproof.lint.listings import parse_listing, read_json, read_listings
from toolproof.lint.model import Listing
from toolproof.records.trace import Tool

FORMAT = 1


@dataclass(frozen=True)
class Contract:
    """What some servers offer."""

    listings: Sequence[Listing]
    instructions: Mapping[str, str] = field(default_factory=dict)
    """What each server says of itself. A saved listing doesn't tell, so its server has no entry."""

    @property
    def from_listings(self) -> bool:
        """Whether its servers are named only by the files that their listings were saved in."""
        return not self.instructions


def render_contract(contract: Contract) -> str:
    """Returns the file's text. It holds no version or time, so that it changes only when the tools do."""
    servers = {
        listing.server: {
            "instructions": contract.instructions.get(listing.server),
            "tools": [_wire_form(tool) for tool in sorted(listing.tools, key=lambda tool: tool.name)],
        }
        for listing in contract.listings
    }
    return json.dumps({"format": FORMAT, "servers": servers}, indent=2, sort_keys=True) + "\n"


def _wire_form(tool: Tool) -> dict[str, Any]:
    entry = {
        "name": tool.name,
        "title": tool.title,
        "description": tool.description or None,
        "inputSchema": tool.input_schema,
        "outputSchema": tool.output_schema,
        "annotations": tool.annotations or None,
    }
    return {key: value for key, value in entry.items() if value is not None}


def read_contract(path: Path) -> Contract:
    """Reads a contract file, or a saved `tools/list` result in its place."""
    fix = f"Write it with: toolproof contract --out {path}"
    if not path.exists():
        raise InputError(f"{path}: there is no such file. {fix}")
    data = read_json(path)
    if not isinstance(data, dict) or "servers" not in data:
        return Contract(read_listings([path]))
    if isinstance(data.get("format"), int) and data["format"] > FORMAT:
        raise InputError(f"{path}:1: this contract is in format {data['format']}, from a newer toolproof. Upgrade")
    servers = data["servers"]
    if not isinstance(servers, dict) or not all(_lists_tools(entry) for entry in servers.values()):
        raise InputError(f"{path}:1: this is no contract, since its servers list no tools. {fix}")
    said = {name: entry.get("instructions") for name, entry in servers.items()}
    listings = [parse_listing(name, entry["tools"]) for name, entry in servers.items()]
    return Contract(listings, {name: text for name, text in said.items() if isinstance(text, str)})


def _lists_tools(entry: Any) -> bool:
    return isinstance(entry, dict) and isinstance(entry.get("tools"), list)
