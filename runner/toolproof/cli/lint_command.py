"""`toolproof lint`."""

from pathlib import Path
from typing import Annotated

import typer

from toolproof.cli.common import Exit, FormatOption, inform, print_json
from toolproof.errors import InputError

ServersArgument = Annotated[
    str | None,
    typer.Argument(metavar="[SUITE | CLIENT_CONFIG]", help="Whose servers to start. The current folder by default."),
]
ListingOption = Annotated[
    list[Path] | None,
    typer.Option(metavar="FILE", help="A saved tools/list result, in place of live servers. May be repeated."),
]
IgnoreOption = Annotated[
    list[str] | None,
    typer.Option(metavar="RULE[:GLOB]", help="Silence a rule, or only for some SERVER.TOOL. May be repeated."),
]


def refuse_both(target: str | None, listing: list[Path] | None) -> None:
    """Raises `InputError` if both live servers and saved listings were named."""
    if listing and target is not None:
        raise InputError(f"give either '{target}' or --listing, not both. Each saved listing needs its own --listing")


def command(
    target: ServersArgument = None,
    listing: ListingOption = None,
    provider: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="Only what matters to openai, anthropic, gemini or ollama. May be repeated."),
    ] = None,
    ignore: IgnoreOption = None,
    output_format: FormatOption = "terminal",
) -> None:
    """Find what in your tool definitions breaks a provider or misleads a model. No model is needed."""
    from toolproof.lint.linting import Ignore, lint, rules_for
    from toolproof.lint.listings import read_listings
    from toolproof.lint.terminal import render

    refuse_both(target, listing)
    rules = rules_for(provider or [])
    ignores = [Ignore.parse(written, "--ignore") for written in ignore or []]
    if listing:
        listings = read_listings(listing)
    else:
        from toolproof.cli.interrupt import run_interruptibly
        from toolproof.environment.discovery import discover_servers
        from toolproof.lint.live import ignores_of, listings_of
        from toolproof.suite.loading import load_servers

        suite = load_servers(target or ".")
        ignores += ignores_of(suite)
        listings = listings_of(suite, run_interruptibly(lambda: discover_servers(suite, inform)))

    report = lint(listings, rules, ignores)
    if output_format == "json":
        print_json(report.model_dump())
    else:
        print(render(report))
    raise typer.Exit(Exit.GATE_FAILED if report.summary.errors else Exit.OK)
