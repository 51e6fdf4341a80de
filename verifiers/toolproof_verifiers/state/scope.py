"""Which files, and which parts of them, a check looks at."""

from collections.abc import Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase

from toolproof_verifiers.paths import covers


@dataclass(frozen=True)
class Scope:
    """Which files and parts count. Each name is a glob or `GLOB:PART`."""

    only: Sequence[str] = (".",)
    without: Sequence[str] = ()

    def has_file(self, path: str) -> bool:
        named = any(covers(glob, path) or covers(glob.rpartition(":")[0] or glob, path) for glob in self.only)
        return named and not self.leaves_out(path)

    def leaves_out(self, path: str) -> bool:
        return any(covers(glob, path) for glob in self.without)

    def has_part(self, path: str, part: str) -> bool:
        def names(glob: str) -> bool:
            file, _, wanted = glob.rpartition(":")
            return covers(glob, path) or (bool(file) and covers(file, path) and fnmatchcase(part, wanted))

        return any(map(names, self.only)) and not any(map(names, self.without))
