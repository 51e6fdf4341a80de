"""`toolproof tools`."""

from typing import Annotated

import typer

from toolproof.cli.common import FormatOption, inform, print_json, print_table


def command(
    target: Annotated[str, typer.Argument(help="A suite, or an MCP client's config file.")] = ".",
    output: FormatOption = "terminal",
) -> None:
    """Start the servers and list their tools, under the names that an agent sees."""
    from toolproof.cli.interrupt import run_interruptibly
    from toolproof.environment.survey import survey
    from toolproof.gateway.catalog import offers_of
    from toolproof.suite.loading import load_servers
    from toolproof.text import shorten

    suite = load_servers(target)
    servers = run_interruptibly(lambda: survey(suite, inform))
    offers = offers_of([tool for info in servers.values() for tool in info.tools])
    if output == "json":
        fields = {"server", "name", "description", "read_only", "input_schema"}
        tools = [offer.real.model_dump(include=fields) | {"exposed_as": offer.exposed_as} for offer in offers]
        return print_json({"tools": tools})
    effect = {True: "reads", False: "writes", None: "unknown"}
    return print_table(
        ["tool", "exposed as", "effect", "description"],
        [[o.real.id, o.exposed_as, effect[o.real.read_only], shorten(o.real.description, 60)] for o in offers],
    )
