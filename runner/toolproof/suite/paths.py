"""Paths as users write them."""

import os
from pathlib import Path


def user_path(text: str, base: Path) -> Path:
    """Resolves a path against `base`, with `~` expanded where it names a home folder."""
    return base / os.path.expanduser(text)  # noqa: PTH111
