"""How a program is to be started: its arguments, its folder, and the little environment that it gets."""

import os
import shutil
import sys
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from toolproof.suite.paths import user_path

_INHERITED = (
    *("LANG", "LC_ALL", "LC_CTYPE", "TZ", "SSL_CERT_FILE", "SSL_CERT_DIR", "REQUESTS_CA_BUNDLE", "NODE_EXTRA_CA_CERTS"),
    *("HTTP_PROXY", "HTTPS_PROXY", "NO_PROXY", "http_proxy", "https_proxy", "no_proxy"),
    "LD_LIBRARY_PATH",  # Some builds of Python, such as setup-python's, don't start without it.
)
_UV = {"UV_CACHE_DIR": ".cache/uv", "UV_PYTHON_INSTALL_DIR": ".local/share/uv/python"}
_LAUNCHER_SETTINGS: Mapping[str, Mapping[str, str | None]] = {
    "npx": {"npm_config_cache": ".npm", "npm_config_userconfig": ".npmrc"},
    "uvx": _UV,
    "uv": _UV,
    "docker": {"DOCKER_CONFIG": ".docker", "DOCKER_HOST": None},
}
"""What launchers keep in the real home folder. Without it they would download their server again in each trial."""


@dataclass(frozen=True)
class ProcessSpec:
    """A program ready to start."""

    argv: Sequence[str]
    env: Mapping[str, str]
    cwd: Path


def bare_environment(home: Path, first_on_path: Path | None = None) -> dict[str, str]:
    """Returns a program's environment: search paths, the locale, TLS and proxy settings, and a new, empty HOME.

    TMPDIR marks every descendant of the program, which is how the janitor finds those that detach.
    """
    (home / "tmp").mkdir(parents=True, exist_ok=True)
    path = [first_on_path, os.environ.get("PATH", os.defpath), Path(sys.executable).parent]
    return {
        **{name: os.environ[name] for name in _INHERITED if name in os.environ},
        "PATH": os.pathsep.join(str(part) for part in path if part),
        "HOME": str(home),
        "TMPDIR": str(home / "tmp"),
    }


def process_spec_of(argv: Sequence[str], env: Mapping[str, str], cwd: Path, suite: Path) -> ProcessSpec:
    """Finds the program: a bare name on `env`'s PATH, a relative path in the suite or else in `cwd`."""
    name = argv[0]
    places = [str(user_path(name, base)) for base in (suite, cwd)] if os.sep in name else [name]
    program = next(filter(None, (shutil.which(place, path=env.get("PATH")) for place in places)), None)
    if program is None and os.sep in name and Path(places[0]).is_file():
        raise PermissionError(f"{places[0]} is not executable. Run: chmod +x {places[0]}")
    if program is None:
        hint = " Put its arguments in a list of their own" if " " in name else ""
        raise FileNotFoundError(f"there is no program '{name}'{'' if os.sep in name else ' on PATH'}.{hint}")
    if not cwd.is_dir():
        raise FileNotFoundError(f"its working folder {cwd} does not exist")
    settings = {
        variable: value
        for variable, default in _LAUNCHER_SETTINGS.get(Path(program).name, {}).items()
        if (value := os.environ.get(variable, default and str(Path.home() / default)))
    }
    return ProcessSpec([program, *argv[1:]], {**settings, **env}, cwd)
