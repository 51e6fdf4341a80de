import os
from pathlib import Path

import pytest

from toolproof.cli.app import main


@pytest.fixture
def cli(monkeypatch, capsys, tmp_path):
    """Runs toolproof in `tmp_path` at 80 columns, and returns its status, stdout and stderr."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "80")
    for name in ("FORCE_COLOR", "TTY_COMPATIBLE"):
        monkeypatch.delenv(name, raising=False)

    def run(*arguments):
        monkeypatch.setattr("sys.argv", ["toolproof", *map(str, arguments)])
        with pytest.raises(SystemExit) as stopped:
            main()
        return stopped.value.code or 0, *capsys.readouterr()

    return run


@pytest.fixture
def snapshot():
    """Compares text with a file under snapshots/. UPDATE_SNAPSHOTS=1 rewrites the files."""

    def check(name, text):
        path = Path(__file__).parent / "snapshots" / name
        if os.environ.get("UPDATE_SNAPSHOTS"):
            path.write_text(text, encoding="utf-8")
        assert text == path.read_text(encoding="utf-8")

    return check
