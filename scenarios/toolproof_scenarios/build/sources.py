"""Reads sources."""

from pathlib import Path
from typing import Any

from ruamel.yaml import YAML


def read_yaml(source: Path) -> Any:
    """A YAML source, with unquoted dates as dates."""
    return YAML(typ="safe").load(source.read_text(encoding="utf-8-sig"))
