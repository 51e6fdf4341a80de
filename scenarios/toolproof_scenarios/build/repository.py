"""`NAME.git.yaml`: a git repository."""

import os
import subprocess
from collections.abc import Mapping
from datetime import UTC, datetime, timedelta
from email.utils import parseaddr
from pathlib import Path

from pydantic import BaseModel

from toolproof_scenarios.build.sources import read_yaml

USER = ("Office Assistant", "assistant@example.com")
"""Who commits during a trial."""
FIRST_DATE = datetime(2026, 1, 5, 9, tzinfo=UTC)

Files = dict[str, str | None]


class Commit(BaseModel, frozen=True, extra="forbid"):
    """One commit. What it leaves out follows from the one before."""

    message: str
    files: Files = {}
    author: str | None = None
    date: datetime | None = None
    branch: str | None = None
    start: str | None = None
    tag: str | None = None


class History(BaseModel, frozen=True, extra="forbid"):
    """A source."""

    commits: list[Commit] = []
    branches: dict[str, str] = {}
    checkout: str | None = None
    staged: Files = {}
    unstaged: Files = {}


def apply(source: Path, target: Path) -> None:
    """Creates the repository, or continues its history."""
    history = History.model_validate(read_yaml(source))
    if not (target / ".git").exists():
        target.mkdir(exist_ok=True)
        _git(target, "init", "--template=", "--initial-branch=main")
        with (target / ".git/config").open("a", encoding="utf-8") as config:
            config.write(f"[user]\n\tname = {USER[0]}\n\temail = {USER[1]}\n[maintenance]\n\tauto = false\n")
    for commit in history.commits:
        _commit(target, commit)
    for name, revision in history.branches.items():
        _git(target, "branch", name, revision)
    if history.checkout:
        _git(target, "switch", history.checkout)
    _stage(target, history.staged)
    _write(target, history.unstaged)


def _commit(repo: Path, commit: Commit) -> None:
    last = _git(repo, "log", "-1", "--ignore-missing", "--format=%aI%n%an <%ae>", "HEAD").splitlines()
    date = commit.date or (datetime.fromisoformat(last[0]) + timedelta(hours=1) if last else FIRST_DATE)
    name, email = parseaddr(commit.author or last[1]) if commit.author or last else USER
    if commit.branch and _git(repo, "branch", "--list", commit.branch):
        _git(repo, "switch", commit.branch)
    elif commit.branch:
        _git(repo, "switch", "--create", commit.branch, *([commit.start] if commit.start else []))
    _stage(repo, commit.files)
    identity = {"NAME": name, "EMAIL": email, "DATE": date.replace(tzinfo=date.tzinfo or UTC).isoformat()}
    env = {f"GIT_{role}_{key}": value for role in ("AUTHOR", "COMMITTER") for key, value in identity.items()}
    _git(repo, "commit", "--allow-empty", "--message", commit.message, env=env)
    if commit.tag:
        _git(repo, "tag", commit.tag)


def _stage(repo: Path, files: Files) -> None:
    if files:
        _write(repo, files)
        _git(repo, "add", "--force", "--", *files)


def _write(repo: Path, files: Files) -> None:
    for name, text in files.items():
        path = repo / name
        if text is None:
            path.unlink()
        else:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, encoding="utf-8")


def _git(repo: Path, *arguments: str, env: Mapping[str, str] | None = None) -> str:
    """Runs git without the user's settings, which could change a hash."""
    clean = {"PATH": os.environ.get("PATH", os.defpath), "GIT_CONFIG_NOSYSTEM": "1", **(env or {})}
    command = ["git", "-c", "core.logAllRefUpdates=false", *arguments]
    done = subprocess.run(command, cwd=repo, env=clean, capture_output=True, encoding="utf-8", check=False)
    if done.returncode:
        raise ValueError(f"git {arguments[0]}: {done.stderr.strip()}")
    return done.stdout
