"""The output of a git command."""

import re

from toolproof_verifiers.model import Check, CheckContext, VerifierError, WrongState
from toolproof_verifiers.outages import says_disk_is_full
from toolproof_verifiers.repository import git_in
from toolproof_verifiers.validation import git_arguments

_MISUSE = re.compile(
    r"unrecognized argument|unknown (option|switch|field name|date format)|invalid (option|--pretty)|^usage:", re.M
)
_ABSENT = re.compile(
    r"unknown revision|needed a single revision|bad revision|not a valid|does not exist|no such|not found"
    r"|(malformed|invalid) object name|does not have any commits|no names found|no note found|exists on disk, but not"
    r"|not a symbolic ref|no tags? |did not match any|no upstream configured|log for .* only has|could not get object",
    re.IGNORECASE,
)
"""With a silent exit, the only failures that show a thing to be absent."""


def read(check: Check, context: CheckContext) -> str:
    """Runs the git command in the check's repository, and returns its output."""
    arguments = git_arguments(check.git or [])
    with git_in(context.state, check.repo, context.env) as git:
        done = git(*arguments)
    if done.status == 0:
        return done.stdout.replace("\r\n", "\n").strip()
    said = done.stderr.strip().partition("\n")[0] or f"exit status {done.status}"
    if (done.status == 129 and "malformed object name" not in said) or _MISUSE.search(done.stderr):
        raise VerifierError(f"git {arguments[0]} is misused: {said}")
    if says_disk_is_full(done.stderr) or "dubious ownership" in done.stderr:
        raise VerifierError(f"git {arguments[0]} could not look: {said}")
    if done.status == 1 and arguments[0] == "grep":
        return ""
    if done.status == 1 and done.stdout.strip() and not done.stderr:
        return done.stdout.strip()  # `diff --exit-code` found something, which is not an absence.
    raise WrongState(f"git {arguments[0]}: {said}", missing=not done.stderr.strip() or bool(_ABSENT.search(said)))
