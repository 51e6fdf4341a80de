"""Watches a server's imports for whatever would make a forked copy differ from a plain start.

`prefork_process.py` loads it under the server's own Python, so it uses the standard library alone.
"""

from __future__ import annotations

import gc
import os
import random
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from types import FrameType, ModuleType
from typing import Any

KEEP_HARMLESS_PATHS = {"rich", "fastmcp"}
"""They keep the working folder to shorten paths on display, and a home folder for their own login cache."""
DRAW_HARMLESS_NUMBERS = {"opentelemetry", "fastmcp", "mcp", "openai", "rich", "numpy"}
"""They name objects of their own at random. The global generator of numpy is seeded again in each child."""
_CHANGES_FILES = {"os.remove", "os.rename", "os.rmdir", "os.truncate", "shutil.rmtree"}
_CONNECTS = {"socket.connect", "sqlite3.connect"}
_LISTS = {"os.listdir", "os.scandir"}
_AUDITED = {"open", *_CHANGES_FILES, *_CONNECTS, *_LISTS}
_DRAWS = ("random", "getrandbits", "randint", "randrange", "choice", "choices", "sample", "shuffle", "uniform")
_STANDARD_LIBRARY = (os.path.dirname(os.__file__) + os.sep, "<frozen")  # noqa: PTH120
_IMPORT_SYSTEM = ("<frozen importlib", f"{_STANDARD_LIBRARY[0]}importlib{os.sep}metadata")
"""Both search `sys.path`, which under `python -m` starts with the working folder. Every pydantic import does."""


class ImportWatch:
    """Says why a server can't be forked, and gives each child what the import would have given it."""

    def __init__(self, per_trial: list[str], own: set[str]) -> None:
        self.reasons: list[str] = []
        self.looked_for: set[str] = set()
        """The files that it sought in its working folder. A trial that has one of them starts it plainly."""
        self._per_trial, self._own = per_trial, own
        self._work, self._active = Path.cwd(), False
        self._read_paths: set[str] = set()
        self._unseeded: dict[int, random.Random] = {}
        self._seeded_state: Any = None
        self._set_variables: dict[str, str] = {}

    @contextmanager
    def watching(self) -> Iterator[None]:
        """Watches the imports in the block, and then looks at what they have left."""
        environment, descriptors = dict(os.environ), _descriptors()
        with ExitStack() as undo:
            self._patch(undo)
            sys.addaudithook(self._audit)
            self._active = True
            yield
            self._active = False
        self._set_variables = {name: value for name, value in os.environ.items() if environment.get(name) != value}
        self._seeded_state = self._seeded_state and random.getstate()
        home = self._work.parent
        left = {
            "it starts a thread": threading.active_count() > 1,
            "it opens a file or a connection": _descriptors() - descriptors,
            "it changes its working folder": Path.cwd() != self._work,
            "it writes to its working or home folder": {path.name for path in home.rglob("*")} - {"work", "tmp"},
            "it keeps the path of its working or home folder": _holds(self._read_paths, home.name)
            or home.name in repr(self._set_variables),
        }
        self.reasons += [f"{what} while it is imported" for what, found in left.items() if found]

    def renew(self) -> None:
        """Gives a child the variables that the import set, and random numbers of its own."""
        os.environ.update(self._set_variables)
        for generator in self._unseeded.values():
            generator.seed()
        if self._seeded_state:
            random.setstate(self._seeded_state)
        if "numpy.random" in sys.modules and not self._numpy_was_seeded():
            sys.modules["numpy.random"].seed()

    def _numpy_was_seeded(self) -> bool:
        """Returns whether `numpy.random.seed` was called, which drops the seed sequence that numpy began with."""
        return sys.modules["numpy.random"].mtrand._rand._bit_generator._seed_seq is None

    def _patch(self, undo: ExitStack) -> None:
        def replace(owner: Any, name: str, value: Any) -> None:
            undo.callback(setattr, owner, name, getattr(owner, name))
            setattr(owner, name, value)

        def spy(owner: Any, name: str, notice: Callable[..., None]) -> Any:
            plain = getattr(owner, name)

            def spying(*args: Any, **keys: Any) -> Any:
                if self._active:
                    notice(*args, **keys)
                return plain(*args, **keys)

            return spying

        environ = os.environ.__class__
        reading = {"__getitem__": spy(environ, "__getitem__", self._reads_variable)}
        replace(os.environ, "__class__", type("Environ", (environ,), reading))
        ways = ("__getitem__", "__len__", "__contains__", "__iter__")
        replace(sys, "argv", type("Argv", (list,), {way: spy(list, way, self._reads_argv) for way in ways})(sys.argv))
        spied: list[tuple[Any, tuple[str, ...], Callable[..., None]]] = [
            (os, ("getcwd",), lambda: self._reads_path("its working folder")),
            (os, ("urandom", "getpid"), self._draws),
            (random, ("_urandom", *_DRAWS), self._draws),
            (random, ("seed",), self._seeds_globally),
            (random.Random, ("seed",), self._seeds),
            (os, ("stat", "lstat", "access"), self._looks_for),
        ]
        for owner, names, notice in spied:
            for name in names:
                plain, spying = getattr(owner, name), spy(owner, name, notice)
                replace(owner, name, spying)
                # Modules such as shutil ask these sets what a function supports.
                for supported in (os.supports_dir_fd, os.supports_fd, os.supports_follow_symlinks):
                    supported.update([spying] if plain in supported else [])

    def _reads_variable(self, _: object, name: str) -> None:
        if name in self._per_trial:
            self.reasons.append(f"it reads {name} while it is imported")
        elif name in ("HOME", "TMPDIR"):
            self._reads_path(name)

    def _reads_argv(self, _: object, index: object = None) -> None:
        if index != 0 and _caller():
            self.reasons.append("it reads its arguments while it is imported")

    def _reads_path(self, what: str) -> None:
        """The server's own code is taken to depend on the path. Any other module is searched for it afterwards."""
        if _package(_caller()) in self._own:
            self.reasons.append(f"it reads {what} while it is imported")
        self._read_paths |= {name for name in (_caller(), _importing()) if _package(name) not in KEEP_HARMLESS_PATHS}

    def _draws(self, *_: object, **__: object) -> None:
        if _caller() and _package(_caller()) not in DRAW_HARMLESS_NUMBERS and not self._seeded_state:
            self.reasons.append(f"{_caller()} takes a random number or its process id while it is imported")

    def _seeds(self, generator: random.Random, a: object = None, *_: object, **__: object) -> None:
        self._unseeded.pop(id(generator), None)
        self._unseeded.update({id(generator): generator} if a is None else {})

    def _seeds_globally(self, a: object = None, *_: object, **__: object) -> None:
        self._seeded_state = a is not None

    def _looks_for(self, path: object = ".", *_: object, **keys: object) -> None:
        if (name := self._in_work(path)) not in (None, ".") and keys.get("dir_fd") is None:
            self.looked_for.add(str(name))

    def _in_work(self, path: object) -> str | None:
        if not isinstance(path, (str, os.PathLike)):
            return None
        whole = Path(os.path.normpath(self._work / path))
        return str(whole.relative_to(self._work)) if whole.is_relative_to(self._work) else None

    def _audit(self, event: str, args: tuple[Any, ...]) -> None:
        if not self._active or event not in _AUDITED:
            return
        if sys._getframe(1).f_code.co_filename.startswith(_IMPORT_SYSTEM):
            return
        if event == "open":
            self._looks_for(args[0])
        # Appending to a log changes nothing for a later trial, but rewriting a file may be how the server resets.
        rewrites = event == "open" and args[2] & (os.O_WRONLY | os.O_RDWR) and not args[2] & os.O_APPEND
        if (rewrites or event in _CHANGES_FILES) and isinstance(args[0], (str, os.PathLike)):
            if not str(args[0]).startswith((os.devnull, str(self._work.parent))):
                self.reasons.append(f"it changes {args[0]} while it is imported")
        elif event in _CONNECTS and args[0] != ":memory:":
            self.reasons.append("it connects to a service or a database while it is imported")
        elif event in _LISTS and self._in_work(args[0] or ".") is not None:
            self.reasons.append("it lists its working folder while it is imported")


def _frames() -> Iterator[FrameType]:
    """Yields the running frames that are not ours or the standard library's, the innermost first.

    They end at a module of the standard library that is being imported, since that reads for itself.
    """
    frame: FrameType | None = sys._getframe()
    while frame is not None:
        file = frame.f_code.co_filename
        standard = file.startswith(_STANDARD_LIBRARY) and "-packages" not in file
        if standard and frame.f_code.co_name == "<module>":
            return
        if not standard and file != _frames.__code__.co_filename:
            yield frame
        frame = frame.f_back


def _caller() -> str:
    return next((str(frame.f_globals.get("__name__")) for frame in _frames()), "")


def _importing() -> str:
    return next((str(frame.f_globals.get("__name__")) for frame in _frames() if frame.f_code.co_name == "<module>"), "")


def _package(module: str) -> str:
    return module.partition(".")[0]


def _descriptors() -> set[str]:
    return set(os.listdir("/dev/fd"))  # noqa: PTH208


def _holds(modules: set[str], word: str) -> bool:
    """Returns whether the word is in any text that these modules hold, directly or inside their objects."""
    seen = {id(os.environ), *(id(getattr(module, "__dict__", None)) for module in list(sys.modules.values()))}
    pending = [value for name in modules if name in sys.modules for value in vars(sys.modules[name]).values()]
    while pending:
        item = pending.pop()
        kind = type(item)
        if kind is str and word in item:
            return True
        foreign = issubclass(kind, ModuleType) or _package(str(kind.__module__)) in KEEP_HARMLESS_PATHS
        if id(item) not in seen and not foreign and kind is not ImportWatch:
            seen.add(id(item))
            pending += gc.get_referents(item)
    return False
