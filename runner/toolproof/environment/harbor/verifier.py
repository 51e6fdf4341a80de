"""Runs a task's `tests/test.sh` once the agent is done, and reads the reward that it leaves."""

import json
from collections.abc import Mapping
from typing import Any

from anyio.to_thread import run_sync

from toolproof.environment.harbor.sandbox import Sandbox
from toolproof.text import quoted, shorten
from toolproof_verifiers import VerifierError
from toolproof_verifiers.redaction import redacted

_CHORE_SECONDS = 60
_PREPARE = """set -e; mkdir -p /logs/verifier; chmod 777 /logs/verifier; chmod +x /tests/test.sh
rm -rf /logs/verifier/reward.txt /logs/verifier/reward.json"""
"""A reward that is there before the tests run is the agent's own."""
_READ = "cd /logs/verifier && if [ -e reward.json ]; then cat reward.json; else cat reward.txt; fi"


async def run_tests(sandbox: Sandbox, env: Mapping[str, str]) -> dict[str, Any]:
    """Runs the tests and returns their reward and output. Raises `VerifierError` if they leave no reward."""
    programs, verifier = sandbox.programs, sandbox.task.verifier
    await run_sync(sandbox.upload, sandbox.folder / "tests", "/tests")
    prepared = await programs.run(_PREPARE, _CHORE_SECONDS, "0")
    if prepared.status != 0:
        raise VerifierError(f"tests/test.sh could not be set up: {shorten(prepared.output, 400)}")
    done = await programs.run("/tests/test.sh", verifier.timeout_sec, verifier.user, env)
    said = f" The end of its output:\n{redacted(done.output)[-1500:].strip()}" if done.output.strip() else ""
    if done.status is None:
        raise VerifierError(f"tests/test.sh did not end within timeout_sec ({verifier.timeout_sec:g} s).{said}")
    written = await programs.run(_READ, _CHORE_SECONDS, "0")
    if written.status != 0:
        wanted = "/logs/verifier/reward.txt or reward.json"
        raise VerifierError(f"tests/test.sh exited with status {done.status} and wrote no {wanted}.{said}")
    return {"reward": reward_in(written.output), "output": done.output}


def reward_in(text: str) -> float:
    """Parses a reward from 0 to 1: a number alone, or in a JSON object as its `reward` or its only value."""
    try:
        found = json.loads(text) if text.lstrip().startswith("{") else float(text)
    except ValueError:
        found = None
    if isinstance(found, dict) and ("reward" in found or len(found) == 1):
        found = found.get("reward", next(iter(found.values())))
    if not isinstance(found, int | float) or not 0 <= round(found, 6) <= 1:
        fix = "Give one number from 0 to 1, or name one of several reward"
        raise VerifierError(f"tests/test.sh wrote the reward {quoted(text.strip())}. {fix}")
    return round(float(found), 6)
