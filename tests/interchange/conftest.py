import json

import pytest
import typer
from typer.testing import CliRunner

from toolproof.cli import export_command, import_command
from toolproof.records.folder import read_run


@pytest.fixture
def cli():
    app = typer.Typer()
    app.command("import")(import_command.command)
    app.command("export")(export_command.command)
    return lambda *args: CliRunner().invoke(app, list(map(str, args)), catch_exceptions=False)


@pytest.fixture
def imported(cli, tmp_path):
    """Imports a path, or text or data that it first saves, and opens the run."""

    def run(kind, source, *more, out="run"):
        if isinstance(source, str | list | dict):
            text = source if isinstance(source, str) else json.dumps(source)
            source = tmp_path / "results"
            source.write_bytes(text.encode())
        cli("import", kind, source, "--out", tmp_path / out, *more)
        return read_run(tmp_path / out)

    return run
