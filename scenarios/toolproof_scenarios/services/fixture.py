"""Reads the fixtures that are YAML."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from toolproof_scenarios.services import ServiceError


def read_groups(fixtures: Sequence[Path]) -> dict[str, list[dict[str, Any]]]:
    """Named lists of items, in which every value is text. A later file replaces the lists that it names."""
    from ruamel.yaml import YAML
    from ruamel.yaml.error import YAMLError

    groups: dict[str, list[dict[str, Any]]] = {}
    for fixture in fixtures:
        try:
            data = YAML(typ="base").load(fixture.read_text(encoding="utf-8-sig"))
        except YAMLError as error:
            raise ServiceError(f"{fixture}: {error}") from None
        if not isinstance(data, dict) or not all(isinstance(items, list) for items in data.values()):
            raise ServiceError(f"{fixture}: write NAME: and a list of items, or NAME: [] for none")
        groups |= data
    return groups
