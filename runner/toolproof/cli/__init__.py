"""The command line: one module for each command, each importing its heavy parts only when it runs."""

from toolproof.cli.app import main

__all__ = ["main"]
