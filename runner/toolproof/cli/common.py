"""What the commands share: exit statuses, options and output."""

import json
import shutil
import sys
from enum import IntEnum
from typing import Annotated, Any, Literal

import typer

from toolproof.text import printable, shorten


class Exit(IntEnum):
    """Exit statuses."""

    OK = 0
    GATE_FAILED = 1
    BAD_INPUT = 2
    INCOMPLETE = 3
    INTERRUPTED = 130


SuiteArgument = Annotated[
    str, typer.Argument(help="A suite's folder, or a built-in name: smoke, core, full, scale, dialogue.")
]
FormatOption = Annotated[Literal["terminal", "json"], typer.Option("--format", help="What to print on stdout.")]
ScenarioOption = Annotated[
    list[str] | None, typer.Option("--scenario", metavar="GLOB", help="Only these scenarios. May be repeated.")
]
LabelOption = Annotated[
    list[str] | None, typer.Option("--label", help="Only scenarios with this label. May be repeated.")
]
OfflineOption = Annotated[bool, typer.Option("--offline", help="Use the cassettes in place of their servers.")]
SizeOption = Annotated[
    list[int] | None, typer.Option("--size", min=1, metavar="N", help="Records in a generated task. May be repeated.")
]
SeedOption = Annotated[int, typer.Option("--seed", metavar="S", help="Decides the generated tasks.")]
VariantsOption = Annotated[
    int,
    typer.Option("--variants", min=1, metavar="N", help="Tasks of each family and size, with seeds from --seed on."),
]


def print_json(data: Any) -> None:
    """Prints the one JSON document of `--format json`, in ASCII so that no control character is left raw."""
    print(json.dumps(data, indent=2))


def print_table(header: list[str], rows: list[list[str]]) -> None:
    """Prints aligned columns. The last one is cut to fit a terminal, and no name is ever broken."""
    lines = [[printable(cell) for cell in row] for row in (header, *rows)]
    widths = [max(len(row[column]) for row in lines) for column in range(len(header))]
    room = shutil.get_terminal_size().columns - sum(widths[:-1]) - 2 * len(widths[:-1]) if sys.stdout.isatty() else 999
    for *cells, last in lines:
        print("  ".join([*map(str.ljust, cells, widths), shorten(last, room) if room > 10 else ""]).rstrip())


def inform(message: str) -> None:
    """Prints a line of progress on stderr."""
    print(printable(message), file=sys.stderr, flush=True)


def complain(message: str) -> None:
    """Prints an error on stderr."""
    inform(f"error: {message}")
