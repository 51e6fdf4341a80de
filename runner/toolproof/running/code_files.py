"""Finds and hashes the user's own code that a run depends on, so that `--resume` notices an edit."""

import ast
import hashlib
import os
import re
import sys
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from itertools import pairwise
from pathlib import Path

from toolproof.records.manifest import AgentInfo
from toolproof.suite.model import Suite
from toolproof.suite.paths import user_path

_CODE = (".py", ".js", ".mjs", ".cjs", ".ts", ".rb", ".sh", ".jar")
_PROMPTS = (".md", ".txt", ".json", ".yaml", ".yml", ".toml", ".j2", ".jinja")
"""The endings of files that may hold an agent's prompt or settings. The agent may also be writing to them."""
_PATH = re.compile(r"[\w./-]+\.\w+|\.\.?/[\w./-]+")
_MOST_FILES = 500
_MOST_BYTES = 1024 * 1024
"""Of a file that is searched for the names of others."""


def code_hashes(suite: Suite, agents: Mapping[str, AgentInfo], servers: Iterable[str]) -> dict[str, dict[str, str]]:
    """Returns the hash of each file, by what it belongs to, such as `the agent mine`."""
    root, found = suite.root, dict[str, list[Path]]()
    for name, info in agents.items():
        found[f"the agent {name}"] = _with_imports(_of_agent(info, root), (*_CODE, *_PROMPTS))
    for name in (name for name in servers if name in suite.config.servers):
        server = suite.config.servers[name]
        found[f"the server '{name}'"] = _with_imports(_named([server.command or "", *server.args], server.cwd, root))
    for name, file in suite.scenarios.items():
        scripts = (file.root / script.removeprefix("${suite}/") for script in file.inputs()[1])
        found[f"the scenario {name}"] = _with_imports(path for path in scripts if path.suffix in _CODE)
    return {
        owner: {os.path.relpath(path, root): _hash(path) for path in paths} for owner, paths in found.items() if paths
    }


def edited(
    stored: Mapping[str, Mapping[str, str]], today: Mapping[str, Mapping[str, str]], root: Path, since: float
) -> Iterator[str]:
    """Yields each owner with its first edited file. A prompt file that last changed before `since` is output."""
    for owner, files in stored.items():
        now = today.get(owner, {})
        changed = [name for name, digest in files.items() if now.get(name) != digest]
        edits = [
            name
            for name in changed
            if not name.endswith(_PROMPTS) or (name in now and (root / name).stat().st_mtime > since)
        ]
        yield from (f"{owner} ({name})" for name in edits[:1])


def _hash(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()[:16]


def _of_agent(info: AgentInfo, root: Path) -> Iterator[Path]:
    if address := info.settings.get("python"):
        name = address.rpartition(":")[0].removesuffix(".py").removeprefix("./").replace("/", ".")
        yield from map(Path, filter(None, [getattr(sys.modules.get(name), "__file__", None)]))
    elif argv := info.settings.get("command"):
        env = info.settings.get("env", {})
        yield from _named(argv, info.settings.get("cwd"), root, env)


def _named(argv: list[str], cwd: str | None, root: Path, env: Mapping[str, str] | None = None) -> Iterator[Path]:
    """Yields the files that a command line or its variables name, and the module after `-m`."""
    words = [word.replace("${suite}", str(root)) for word in (cwd or ".", *argv, *(env or {}).values())]
    folders = [user_path(words.pop(0), root), root]
    for word in words:
        names = [word, word.partition("=")[2], *_PATH.findall(word)]
        yield from (user_path(name, folder) for name in names if name and len(name) < 1000 for folder in folders)
    search = (env or {}).get("PYTHONPATH", "").replace("${suite}", str(root))
    for _, module in (pair for pair in pairwise(words) if pair[0] == "-m"):
        for folder in (folders[0], *(root / part for part in search.split(os.pathsep) if part)):
            yield from _modules(folder, f"{module}.__main__")


def _with_imports(paths: Iterable[Path], endings: tuple[str, ...] = _CODE) -> list[Path]:
    """Returns those of the files that exist, with all that they import or name beside them, and so on."""
    found, pending = dict[Path, None](), list(paths)
    while pending and len(found) < _MOST_FILES:
        path = Path(os.path.normpath(pending.pop(0)))
        with suppress(OSError, ValueError, SyntaxError, RecursionError):
            if path in found or not path.is_file() or not (path.suffix in endings or _is_script(path)):
                continue
            found[path] = None
            if path.suffix not in _PROMPTS and path.stat().st_size < _MOST_BYTES:
                text = path.read_text(encoding="utf-8", errors="replace")
                pending += _mentioned(path, text)
                pending += _imported(path, text) if path.suffix in (".py", "") else []
    return list(found)


def _is_script(path: Path) -> bool:
    with path.open("rb") as file:
        return not path.suffix and file.read(2) == b"#!"


def _mentioned(path: Path, text: str) -> list[Path]:
    """Returns the files that a script may name, such as `prompt.md`, `$HERE/lib.sh` or `./tools` for `tools.js`."""
    names = dict.fromkeys(_PATH.findall(text))
    paths = [path.parent / part for name in names for part in (name, name.partition("/")[2]) if part]
    endings = ("", ".js", ".ts", "/index.js", "/index.ts") if path.suffix.endswith(("js", "ts")) else ("",)
    return [Path(f"{each}{ending}") for each in paths for ending in endings]


def _imported(path: Path, text: str) -> list[Path]:
    """Returns the files of the modules that a Python file may import from its own folder or its package's."""
    top = next(folder for folder in path.parents if not (folder / "__init__.py").is_file())
    found = list[Path]()
    for node in ast.walk(ast.parse(text)):
        if isinstance(node, ast.Import | ast.ImportFrom):
            module, level = (node.module, node.level) if isinstance(node, ast.ImportFrom) else (None, 0)
            names = [".".join(filter(None, (module, alias.name))) for alias in node.names]
            folders = path.parents[level - 1 : level] if level else dict.fromkeys((path.parent, top, top.parent))
            found += [file for folder in folders for name in names for file in _modules(folder, name)]
    return found


def _modules(folder: Path, name: str) -> Iterator[Path]:
    for part in name.split("."):
        yield from (folder / f"{part}.py", folder / part / "__init__.py")
        folder /= part
