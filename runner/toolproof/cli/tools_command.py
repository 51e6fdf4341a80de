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
    from toolproof.environment.discovery import discover_servers
    from toolproof.gateway.catalog import expose_tools
    from toolproof.suite.loading import load_servers
    from toolproof.text import shorten

    suite = load_servers(target)
    servers = run_interruptibly(lambda: discover_servers(suite, inform))
    exposed_tools = expose_tools([tool for info in servers.values() for tool in info.tools])
    if output == "json":
        fields = {"server", "name", "description", "read_only", "input_schema"}
        tools = [
            exposed.real.model_dump(include=fields) | {"exposed_as": exposed.exposed_as} for exposed in exposed_tools
        ]
        return print_json({"tools": tools})
    effect = {True: "reads", False: "writes", None: "unknown"}
    return print_table(
        ["tool", "exposed as", "effect", "description"],
        [[o.real.id, o.exposed_as, effect[o.real.read_only], shorten(o.real.description, 60)] for o in exposed_tools],
    )
