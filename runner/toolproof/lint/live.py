"""What a suite and its running servers give the rules."""

from collections.abc import Collection, Mapping

from toolproof.environment.listing import is_offered
from toolproof.lint.linting import RULE_NAMES, Ignore
from toolproof.lint.model import Listing
from toolproof.records.manifest import ServerInfo
from toolproof.suite.documents import read_document
from toolproof.suite.loading import SUITE_FILE
from toolproof.suite.model import Suite


def ignores_of(suite: Suite, command: str = "lint", known: Collection[str] = RULE_NAMES) -> list[Ignore]:
    """The suite's `ignore` list for a command, whose rules are `known`."""
    if not (listed := getattr(suite.config, command).ignore):
        return []
    document = read_document(suite.root / SUITE_FILE)
    return [
        Ignore.parse(written, document.where((command, "ignore", index)), known) for index, written in enumerate(listed)
    ]


def listings_of(suite: Suite, surveyed: Mapping[str, ServerInfo]) -> list[Listing]:
    """The tools that an agent would be offered."""
    servers = suite.config.servers
    return [Listing(name, [t for t in info.tools if is_offered(t, servers[name])]) for name, info in surveyed.items()]
