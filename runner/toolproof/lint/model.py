"""Rules, and what they find."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from toolproof.records.trace import Record, Tool
from toolproof.text import first_few

Severity = Literal["error", "advice"]
PROVIDERS = ("openai", "anthropic", "gemini", "ollama")


@dataclass(frozen=True)
class Hit:
    """Where a rule applies, and why. No tool means the whole server; no server means all of them together."""

    server: str | None
    tool: str | None
    reason: str


@dataclass(frozen=True)
class Listing:
    """What one server offers."""

    server: str
    tools: Sequence[Tool]
    malformed: Sequence[Hit] = ()
    """What was wrong with its entries before they became tools."""


Check = Callable[[Sequence[Listing]], Iterable[Hit]]


@dataclass(frozen=True)
class Rule:
    """A lint rule: its name, level, check and fix.

    An error breaks the protocol or a provider's request. Advice makes a model's mistakes less likely.
    """

    id: str
    severity: Severity
    check: Check
    fix: str
    providers: tuple[str, ...] = ()
    """Those that it matters to; none means all."""


def each_tool(reasons: Callable[[Tool], Iterable[str]]) -> Check:
    """Makes a rule's check from a function that looks at one tool at a time."""

    def check(listings: Sequence[Listing]) -> Iterator[Hit]:
        for listing in listings:
            for tool in listing.tools:
                yield from (Hit(tool.server, tool.name, reason) for reason in reasons(tool))

    return check


def some(names: Iterable[str], most: int = 4) -> str:
    """Lists the first few distinct names: `a, b, c, d and 7 more`."""
    return first_few(list(dict.fromkeys(names)), most)


class LintFinding(Record):
    """One thing to mend."""

    rule: str
    severity: Severity
    server: str | None
    tool: str | None
    reason: str
    fix: str
    providers: list[str]


class ServerCost(Record):
    """What a server's tool definitions add to every request."""

    name: str
    tools: int
    estimated_tokens: int


class LintSummary(Record):
    """How many findings there were."""

    errors: int
    advice: int
    ignored: int


class LintReport(Record):
    """The output of `toolproof lint`."""

    format: Literal[1] = 1
    summary: LintSummary
    servers: list[ServerCost]
    findings: list[LintFinding]
