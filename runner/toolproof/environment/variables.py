"""The values of `${...}` variables, with the secret ones noted as they are read."""

import os
import sys
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from io import StringIO
from pathlib import Path
from typing import Self

from dotenv import dotenv_values

from toolproof.records.secrets import Secrets
from toolproof.suite.documents import read_text
from toolproof.suite.paths import user_path


def read_env_file(path: Path) -> dict[str, str]:
    """Returns the variables that a dotenv file sets."""
    return {name: value for name, value in dotenv_values(stream=StringIO(read_text(path))).items() if value is not None}


@dataclass(frozen=True)
class Variables:
    """Looks a variable up: our own variables, then `file:PATH`, then the environment, then the suite's `.env`."""

    root: Path
    secrets: Secrets
    dotenv: Mapping[str, str]
    given: Mapping[str, str] = field(default_factory=dict)
    guarded: bool = False
    """The values go to a server or a provider, so any that looks like a token is one, whatever its name."""
    seen: dict[str, str] = field(default_factory=dict)
    """What has been read from the environment, by this object and its copies."""

    @classmethod
    def of_suite(cls, root: Path, secrets: Secrets) -> Self:
        """Returns the variables that a suite has before any trial: the environment and its `.env`."""
        dotenv = read_env_file(root / ".env") if (root / ".env").is_file() else {}
        # The suite's own commands get all of these, and may print any.
        secrets.add_ambient({**dotenv, **os.environ})
        return cls(root, secrets, dotenv)

    def plus(self, **given: str) -> Self:
        """Returns a copy with more variables of our own."""
        return replace(self, given={**self.given, **given})

    def guarding(self) -> Self:
        """Returns a copy for values that go to a server or a provider, which takes token-like ones for secrets."""
        return replace(self, guarded=True)

    def __call__(self, name: str) -> str | None:
        if name in (ours := {"suite": str(self.root), "python": sys.executable, **self.given}):
            return ours[name]
        if name.startswith("file:"):
            content = read_text(user_path(name.removeprefix("file:"), self.root)).strip()
            if self.guarded:
                self.secrets.add(content)
            return content
        value = os.environ.get(name, self.dotenv.get(name))
        if value is not None:
            self.seen[name] = value
            self.secrets.add_named({name: value})
            if self.guarded:
                self.secrets.add_if_generated(value)
        return value
