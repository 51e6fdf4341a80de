"""`toolproof init`."""

import shlex
from pathlib import Path
from typing import Annotated

import typer

from toolproof.text import printable


def command(
    client_config: Annotated[Path, typer.Argument(help="The MCP config of your client, such as .mcp.json.")],
    out: Annotated[Path, typer.Option(metavar="DIR", help="Where to write the suite.")] = Path(),
) -> None:
    """Write a suite for the servers in a client's config. Copies no secret and overwrites nothing."""
    from toolproof.authoring.init import write_suite
    from toolproof.suite.data import reaches

    suite = write_suite(client_config, out)
    lines = [f"Wrote a suite for {', '.join(suite.servers)}:", *(f"  {path}" for path in suite.files), ""]
    lines += [f"In each trial, {name} works on a copy of {', '.join(paths)}." for name, paths in suite.data.items()]
    if local := [name for name, server in suite.servers.items() if not server.url and name not in suite.data]:
        lines.append(f"What an agent writes through {', '.join(local)} is real, and is not undone.")
    if remote := [name for name, server in suite.servers.items() if server.url]:
        lines.append(f"Calls that may write to {', '.join(remote)} are refused.")
    if nosy := [name for name, server in suite.servers.items() if reaches(server, out.resolve())]:
        lines.append(f"Through {', '.join(nosy)} an agent can read the suite's checks. Use --out to put it elsewhere.")
    lines += ["The comments in toolproof.yaml say how to change that.", "", "Next:"]
    if suite.unset:
        lines.append(f"  set these environment variables: {', '.join(suite.unset)}")
    if out.resolve() != Path.cwd():
        lines.append(f"  cd {shlex.quote(str(out))}")
    lines.append('  toolproof record --task "..." --agent openai:MODEL   # drafts a scenario from one good run')
    lines.append("  toolproof run --agent openai:MODEL")
    print(printable("\n".join(lines)))
