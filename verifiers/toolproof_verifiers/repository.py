"""Runs git on a repository whose configuration and hooks cannot be trusted."""

import os
import re
import shutil
import tempfile
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from toolproof_verifiers.blocking import Finished, run
from toolproof_verifiers.model import WrongState
from toolproof_verifiers.paths import inside

_HARMLESS = re.compile(
    r"core\.(repositoryformatversion|filemode|ignorecase|symlinks|autocrlf|eol)|extensions\.(objectformat|refstorage)"
    r"|user\.(name|email)|remote\..+\.(url|pushurl|fetch)|branch\..+\.(remote|merge)"
)
"""Settings that name no program. The rest are left behind."""
_LEFT_BEHIND = {"objects", "hooks", "config", "config.worktree", "commondir", "gitdir", "worktrees", "modules", "lfs"}


def is_git_folder(path: Path) -> bool:
    """Whether this is a `.git` folder or a bare repository."""
    return (path / "HEAD").is_file() and (path / "objects").is_dir() and (path / "refs").is_dir()


@contextmanager
def git_in(state: Path, repo: str, env: Mapping[str, str]) -> Iterator[Callable[..., Finished]]:
    """A function that runs git with the repository's work tree and objects, and a private copy of all else."""
    try:
        tree = inside(state, repo)
        own, common = _git_folders(state, tree)
    except WrongState as problem:
        raise WrongState(f"{repo} is not a git repository: {problem}") from None
    with tempfile.TemporaryDirectory(prefix="toolproof-check-") as folder:
        copy = Path(folder)
        for source in dict.fromkeys((common, own)):
            _copy_metadata(source, copy)
        (copy / "objects/info").mkdir(parents=True)
        (copy / "objects/info/alternates").write_bytes(os.fsencode(common / "objects"))
        sealed = {key: value for key, value in env.items() if not key.startswith("GIT_")} | {
            "HOME": folder,
            "XDG_CONFIG_HOME": folder,
            "LC_ALL": "C",
            "GIT_CONFIG_NOSYSTEM": "1",
            "GIT_OPTIONAL_LOCKS": "0",
            "GIT_ALLOW_PROTOCOL": "none",
            "GIT_CEILING_DIRECTORIES": str(copy.parent),
        }
        settings = run(["git", "config", "--file", str(common / "config"), "--list", "-z"], copy, sealed).stdout
        (copy / "config").write_text(_harmless(settings), encoding="utf-8")
        sealed |= {"GIT_DIR": folder} | ({"GIT_WORK_TREE": str(tree)} if own != tree else {})
        if (common / "config").is_file() and not (common / "config").is_symlink():
            # Only `git config` reads this one.
            sealed["GIT_CONFIG"] = str(shutil.copyfile(common / "config", copy / "config.shown"))

        def git(command: str, *arguments: str) -> Finished:
            # Looking into a submodule would run git under that submodule's own settings.
            shallow = ["--ignore-submodules=dirty"] if command in ("status", "diff", "diff-files", "diff-index") else []
            options = ["-c", "core.fsmonitor=false", "-c", "core.quotepath=false", "--no-pager"]
            return run(["git", *options, command, *shallow, *arguments], tree, sealed)

        yield git


def _git_folders(state: Path, tree: Path) -> tuple[Path, Path]:
    """The folder that holds HEAD and the one that holds objects. They differ for a linked work tree."""
    own = tree if is_git_folder(tree) else inside(state, str(tree / ".git"))
    if own.is_file():
        own = _pointed_to(state, own)
    common = _pointed_to(state, own / "commondir") if (own / "commondir").is_file() else own
    if not is_git_folder(common):
        raise WrongState("its .git folder is damaged")
    return own, common


def _pointed_to(state: Path, pointer: Path) -> Path:
    written = pointer.read_text(encoding="utf-8", errors="replace").removeprefix("gitdir:").strip()
    target = Path(os.path.realpath(pointer.parent / written))
    if not target.is_relative_to(state.resolve()):
        raise WrongState(f"its {pointer.name} leads out of the state folder")
    return target


def _copy_metadata(source: Path, copy: Path) -> None:
    def skipped(folder: str, names: list[str]) -> set[str]:
        odd = {n for n in names if (p := Path(folder, n)).is_symlink() or not (p.is_file() or p.is_dir())}
        return odd | _LEFT_BEHIND if Path(folder) == source else odd

    shutil.copytree(source, copy, ignore=skipped, dirs_exist_ok=True)


def _harmless(listing: str) -> str:
    """A config file with the harmless settings of a `git config --list -z`."""

    def quoted(text: str) -> str:
        return '"' + text.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n") + '"'

    lines = []
    for key, written, value in (entry.partition("\n") for entry in listing.split("\0")):
        if _HARMLESS.fullmatch(key):
            section, *middle, name = key.split(".")
            header = f"{section} {quoted('.'.join(middle))}" if middle else section
            lines.append(f"[{header}]\n{name} = {quoted(value) if written else 'true'}\n")
    return "".join(lines)
