"""`toolproof contract`."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from toolproof.cli.ci_output import CiFormatOption, CiOutput, JunitOption, MarkdownOption
from toolproof.cli.common import Exit, inform, print_json
from toolproof.cli.lint_command import ListingOption, ServersArgument, refuse_both
from toolproof.cli.output import output
from toolproof.errors import InputError
from toolproof.text import counted

if TYPE_CHECKING:
    from toolproof.contract.file import Contract


def command(
    target: ServersArgument = None,
    out: Annotated[Path | None, typer.Option(metavar="FILE", help="Save the tools to this file.")] = None,
    against: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Compare the tools with this contract or saved listing.")
    ] = None,
    listing: ListingOption = None,
    strict: Annotated[bool, typer.Option("--strict", help="Exit with status 1 on a risky change too.")] = False,
    output_format: CiFormatOption = "terminal",
    junit: JunitOption = None,
    markdown: MarkdownOption = None,
) -> None:
    """Save your servers' tools to a file, or class each change since as breaking, risky or safe."""
    from toolproof.contract.changes import compare_contracts
    from toolproof.contract.file import read_contract, render_contract
    from toolproof.contract.schema_changes import LEVELS
    from toolproof.contract.views import contract_cases, contract_page

    refuse_both(target, listing)
    if (out is None) == (against is None):
        raise InputError("give either --out FILE, to save the tools, or --against FILE, to compare them with it")
    if against is not None:
        report = compare_contracts(read_contract(against), _today(target, listing))
        failing = LEVELS[: 2 if strict else 1]
        results = report.model_dump(), contract_page(report), contract_cases(report, failing)
        CiOutput("contract", output_format, junit, markdown).write(*results)
        raise typer.Exit(Exit.GATE_FAILED if any(report.summary[level] for level in failing) else Exit.OK)
    if junit or markdown or output_format in ("junit", "markdown"):
        raise InputError("JUnit and Markdown report a comparison. Give --against FILE in place of --out")
    contract = _today(target, listing)
    with output(out) as file:
        file.write(render_contract(contract))
    tools = sum(len(each.tools) for each in contract.listings)
    if output_format == "json":
        print_json({"file": str(out), "tools": tools, "changes": []})
    inform(f"Wrote {counted(tools, 'tool')} to {out}. Commit it, and run: toolproof contract --against {out}")


def _today(target: str | None, listing: list[Path] | None) -> Contract:
    from toolproof.cli.interrupt import run_interruptibly
    from toolproof.contract.file import Contract
    from toolproof.lint.listings import read_listings

    if listing:
        return Contract(read_listings(listing))
    from toolproof.environment.discovery import discover_servers
    from toolproof.lint.live import listings_of
    from toolproof.suite.loading import load_servers

    suite = load_servers(target or ".")
    servers = run_interruptibly(lambda: discover_servers(suite, inform))
    return Contract(listings_of(suite, servers), {name: info.instructions or "" for name, info in servers.items()})
