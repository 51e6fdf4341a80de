"""`toolproof schema`."""

from typing import Annotated, Literal

import typer

from toolproof.cli.common import print_json


def command(kind: Annotated[Literal["suite", "scenario"], typer.Argument(help="Which file.")] = "scenario") -> None:
    """Print the JSON Schema of a suite or scenario file, for editors."""
    from toolproof.suite.schema import schema_of

    print_json(schema_of(kind))
