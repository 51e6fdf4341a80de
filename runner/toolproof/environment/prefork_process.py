"""Imports a Python server once, then forks it on request.

It runs as a script under the server's own Python, so it uses the standard library alone. Arguments: the descriptor
of a socket, the variables that differ between trials (as JSON), then `-m MODULE` or `SCRIPT`. Only the imports of
the main module run here; the module itself runs in each child, and no child ever reports state back.
"""

from __future__ import annotations

import ast
import contextlib
import gc
import importlib.util
import json
import os
import re
import runpy
import signal
import socket
import sys
import tempfile
import time
import types
from itertools import takewhile
from pathlib import Path
from typing import Any


def import_what_it_imports(target: list[str]) -> None:
    """Runs the main module's import statements, up to the first statement that could prepare for a later one."""
    path, package = target[0], None
    if target[0] == "-m":
        spec = importlib.util.find_spec(target[1])
        if spec is not None and spec.submodule_search_locations is not None:
            spec = importlib.util.find_spec(target[1] + ".__main__")
        if spec is None or spec.origin is None:
            raise ImportError(f"there is no module {target[1]}")
        path, package = spec.origin, spec.parent
    tree = ast.parse(Path(path).read_bytes())
    leading = takewhile(lambda node: not has_effect(node), tree.body)
    tree.body = [node for node in leading if isinstance(node, (ast.Import, ast.ImportFrom))]
    exec(compile(tree, path, "exec"), {"__name__": "prefork", "__package__": package})
    if "anyio" in sys.modules:
        # The SDK runs on anyio, which leaves its largest module until the event loop starts.
        with contextlib.suppress(ImportError):
            importlib.import_module("anyio._backends._asyncio")


def has_effect(statement: ast.stmt) -> bool:
    """Returns whether a statement calls or changes anything, as `load_dotenv()` and `os.environ["X"] = "1"` do."""
    return any(
        isinstance(node, ast.Call)
        or (isinstance(node, (ast.Attribute, ast.Subscript)) and type(node.ctx) is not ast.Load)
        for node in ast.walk(statement)
    )


def import_watched(target: list[str], per_trial: list[str]) -> Any:
    """Imports the server, and returns the `ImportWatch` that saw it."""
    module = types.ModuleType("prefork_watch")
    file = Path(__file__).with_name("prefork_watch.py")
    exec(compile(file.read_bytes(), str(file), "exec"), vars(module))
    watch = module.ImportWatch(per_trial, own_packages(target))
    with watch.watching():
        try:
            import_what_it_imports(target)
        except BaseException as error:
            watch.reasons.append(f"importing it failed ({type(error).__name__}: {error})")
    return watch


def own_packages(target: list[str]) -> set[str]:
    """Returns the server's own package: the one that `-m` names, or that a console script imports from."""
    if target[0] == "-m":
        return {target[1].partition(".")[0]}
    text = Path(target[0]).read_bytes()
    entry = re.search(rb"^from (\w+)[\w.]* import (\w+)$(?s:.*)sys\.exit\(\2[.(]", text, re.M)
    return {entry[1].decode()} if entry else set()


def forget_modules_under(folder: Path) -> None:
    """Unloads the modules beside a script, so that each child imports them afresh."""
    for name, module in list(sys.modules.items()):
        file = getattr(module, "__dict__", {}).get("__file__")
        top = folder / name.partition(".")[0]
        if isinstance(file, str) and (Path(file).parent == folder or Path(file).is_relative_to(top)):
            del sys.modules[name]


def wait_for_orders(control: socket.socket) -> tuple[socket.socket, list[int]]:
    """Forks on each request. Only the child returns, with its channel to the runner and its standard streams."""
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)
    while True:
        _, descriptors, _, _ = socket.recv_fds(control, 1, 4)
        if not descriptors:
            os._exit(0)
        if os.fork() == 0:
            signal.signal(signal.SIGCHLD, signal.SIG_DFL)
            control.close()
            return socket.socket(fileno=descriptors[0]), descriptors[1:]
        for descriptor in descriptors:
            os.close(descriptor)


def become_server(channel: socket.socket, stdio: list[int]) -> list[str]:
    """Forks again. The parent stays to report the exit status; the child returns its arguments."""
    with channel.makefile("rb") as file:
        order = json.loads(file.readline())
    if pid := os.fork():
        for descriptor in stdio:
            os.close(descriptor)
        with contextlib.suppress(OSError):
            channel.sendall(b"%d\n" % os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]))
        os._exit(0)
    os.setsid()
    channel.sendall(b"%d\n" % os.getpid())
    channel.close()
    for number, descriptor in enumerate(stdio):
        os.dup2(descriptor, number)
        os.close(descriptor)
    os.chdir(order["cwd"])
    os.environ.clear()
    os.environ.update(order["env"])
    time.tzset()
    tempfile.tempdir = None
    return list(order["args"])


def main() -> None:
    """Says why the server can't be forked, or else which files it sought, and serves until the runner hangs up."""
    control, per_trial, target = socket.socket(fileno=int(sys.argv[1])), json.loads(sys.argv[2]), sys.argv[3:]
    sys.path[0] = str(Path.cwd() if target[0] == "-m" else Path(target[0]).resolve().parent)
    sys.argv[:] = [target[-1]]
    gc.disable()
    watch = import_watched(target, per_trial)
    if target[0] != "-m":
        forget_modules_under(Path(sys.path[0]))
    sys.stdout.flush()
    control.sendall(json.dumps(watch.reasons[0] if watch.reasons else sorted(watch.looked_for)).encode() + b"\n")
    if watch.reasons:
        os._exit(0)
    gc.freeze()
    gc.enable()
    sys.argv[1:] = become_server(*wait_for_orders(control))
    watch.renew()
    importlib.invalidate_caches()
    if target[0] == "-m":
        sys.path[0] = str(Path.cwd())
        runpy.run_module(target[1], run_name="__main__", alter_sys=True)
    else:
        runpy.run_path(target[0], run_name="__main__")


if __name__ == "__main__":
    main()
