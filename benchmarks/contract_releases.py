"""Runs `contract` over successive public releases of three servers, and prints a table of the changes.

    python benchmarks/contract_releases.py [--keep FOLDER] [--changes]

It installs each release. With --keep, their contracts are saved there, and used again.
"""

import argparse
import json
import subprocess
import sys
import tempfile
from itertools import pairwise
from pathlib import Path

from toolproof.contract.changes import compare_contracts
from toolproof.contract.file import read_contract


def filesystem(version: str) -> dict:
    package = {"npm": f"@modelcontextprotocol/server-filesystem@{version}"}
    return {"package": package, "command": "mcp-server-filesystem", "args": ["${state}"], "protocol": "legacy"}


def playwright(version: str) -> dict:
    return {"package": {"npm": f"@playwright/mcp@{version}"}, "command": "playwright-mcp", "protocol": "legacy"}


def excel(version: str) -> dict:
    package = {"pypi": f"excel-mcp-server=={version}"}
    return {"package": package, "command": "excel-mcp-server", "args": ["stdio", "--allow-dir", "${state}"]}


RELEASES = {
    filesystem: ["2025.11.25", "2025.12.18", "2026.1.14", "2026.7.4", "2026.7.10", "2026.8.31"],
    playwright: ["0.0.80", "0.0.81", "0.0.82", "0.0.83", "0.0.85", "0.0.86"],
    excel: ["1.1.2", "2.0.0", "2.1.0", "2.1.1", "2.2.0", "2.2.1", "2.2.2"],
}


def saved_contract(name: str, version: str, entry: dict, folder: Path) -> Path:
    file = folder / f"{name}-{version}.json"
    if not file.exists():
        with tempfile.TemporaryDirectory() as suite:
            Path(suite, "toolproof.yaml").write_text(json.dumps({"servers": {name: entry}}))
            subprocess.run([sys.executable, "-m", "toolproof", "contract", suite, "--out", file], check=True)
    return file


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--keep", type=Path)
    parser.add_argument("--changes", action="store_true", help="print every change below its row")
    options = parser.parse_args()
    print("| Server | Releases | Breaking | Risky | Safe | Tokens |\n|---|---|--:|--:|--:|---|")
    with tempfile.TemporaryDirectory() as scratch:
        for entry, versions in RELEASES.items():
            name, folder = entry.__name__, options.keep or Path(scratch)
            contracts = {each: read_contract(saved_contract(name, each, entry(each), folder)) for each in versions}
            for old, new in pairwise(versions):
                report = compare_contracts(contracts[old], contracts[new])
                counts, size = " | ".join(map(str, report.summary.values())), report.servers[0]
                print(f"| {name} | {old} to {new} | {counts} | {size.tokens_before:,} to {size.tokens_after:,} |")
                for change in report.changes if options.changes else ():
                    print(f"    {change.level} {change.rule} {change.tool}: {change.message}")


if __name__ == "__main__":
    main()
