"""The commands, and what turns an exception into an exit status."""

import gc
import sys
from importlib import import_module
from typing import Annotated

import typer

from toolproof.cli.common import Exit, complain
from toolproof.errors import Breakdown, InputError, leaves

COMMANDS = (
    *("init", "login", "run", "list", "tools", "lint", "contract", "probe", "check", "serve", "record", "suggest"),
    *("report", "show", "compare", "baseline", "replay", "regrade", "merge", "import", "export", "schema"),
)
"""Each is the function `command` in `toolproof.cli.NAME_command`."""


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"toolproof {version('toolproof')}")
        raise typer.Exit


def _root(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    """Test how your agent uses your MCP servers: graded on state, every failure tagged.

    Start with: toolproof run smoke
    """


def build_app() -> typer.Typer:
    """The whole command line."""
    app = typer.Typer(
        callback=_root,
        no_args_is_help=True,
        add_completion=False,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    for name in COMMANDS:
        app.command(name)(import_module(f"toolproof.cli.{name}_command").command)
    return app


def main() -> None:
    """Runs a command. What we expect to go wrong is a message, never a traceback."""
    # Imports build a great many objects that stay, and the default threshold keeps looking through them.
    gc.set_threshold(20_000)
    try:
        build_app()(prog_name="toolproof")
    except Exception as raised:
        error = leaves(raised)[0]
        if not isinstance(error, InputError | Breakdown | OSError):
            raise
        complain(str(error))
        sys.exit(Exit.BAD_INPUT if isinstance(error, InputError) else Exit.INCOMPLETE)
    finally:
        # Or the interpreter spends half a second on collecting them as it exits.
        gc.freeze()
