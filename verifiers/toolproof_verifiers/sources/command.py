"""The output of a program that must succeed."""

from typing import Any

from toolproof_verifiers.blocking import run
from toolproof_verifiers.model import Check, CheckContext, VerifierError, WrongState
from toolproof_verifiers.outages import outage_in, says_disk_is_full
from toolproof_verifiers.values import json_or_text

_NOT_RUN = (126, 127)
"""How a shell or `env` reports a program that it could not start."""


def read(check: Check, context: CheckContext) -> Any:
    """Runs the command in the state folder, and returns its output as JSON or text."""
    argv = check.command or []
    done = run(argv, context.state, context.env)
    if done.status in _NOT_RUN or (done.status == 2 and f"can't open file '{context.suite}" in done.stderr):
        raise VerifierError(f"{argv[0]} could not run its program: {done.complaint}")
    if done.status and (outage_in(done.stderr) or says_disk_is_full(done.stderr)):
        raise VerifierError(f"{argv[0]} could not look: {done.complaint}")
    if done.status:
        raise WrongState(f"exit status {done.status}: {done.complaint}".removesuffix(": "))
    return json_or_text(done.stdout)
