"""Audits that the servers start."""

from toolproof.audit.findings import AuditFinding
from toolproof.environment.environment import EnvironmentSpec
from toolproof.errors import Breakdown, InputError
from toolproof.running.scratch import ScratchRunner
from toolproof.suite.model import Suite


async def audit_idle_servers(runner: ScratchRunner) -> list[AuditFinding]:
    """Starts the servers that no scenario uses, on an empty state. The others start with their scenarios."""
    used = {
        name for file in runner.suite.scenarios.values() for name in runner.arrange(file).environment_spec().servers
    }
    findings = []
    for name, server in runner.suite.config.servers.items():
        try:
            if name not in used:
                async with runner.pool.environment(EnvironmentSpec(None, {name: server}), reset=False):
                    pass
        except (Breakdown, InputError) as error:
            findings.append(does_not_start(runner.suite, name, None, str(error)))
    return findings


def does_not_start(suite: Suite, server: str, scenario: str | None, why: str) -> AuditFinding:
    """Returns the finding on a server that can't be started."""
    fix = f"Mend the entry of '{server}', or the state that it starts on."
    return AuditFinding("finding", "server_start", scenario, suite.entry_of(server), why, fix)
