"""The servers start."""

from toolproof.audit.bench import Bench
from toolproof.audit.findings import Remark
from toolproof.environment.environment import Layout
from toolproof.errors import Breakdown, InputError
from toolproof.suite.model import Suite


async def audit_idle_servers(bench: Bench) -> list[Remark]:
    """Starts those that no scenario uses, on an empty state. The others start with their scenarios."""
    used = {name for file in bench.suite.scenarios.values() for name in bench.arrange(file).layout().servers}
    remarks = []
    for name, server in bench.suite.config.servers.items():
        try:
            if name not in used:
                async with bench.stage.environment(Layout(None, {name: server}), reset=False):
                    pass
        except (Breakdown, InputError) as error:
            remarks.append(does_not_start(bench.suite, name, None, str(error)))
    return remarks


def does_not_start(suite: Suite, server: str, scenario: str | None, why: str) -> Remark:
    """The finding on a server that can't be started."""
    fix = f"Mend the entry of '{server}', or the state that it starts on."
    return Remark("finding", "server_start", scenario, suite.entry_of(server), why, fix)
