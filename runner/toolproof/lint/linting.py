"""Runs the rules."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from typing import Self

from toolproof.errors import InputError, suggest
from toolproof.lint.model import PROVIDERS, Hit, LintFinding, LintReport, LintSummary, Listing, Rule, ServerCost
from toolproof.lint.rules import RULES
from toolproof.lint.rules.size import estimated_tokens

RULE_NAMES = tuple(rule.id for rule in RULES)


@dataclass(frozen=True)
class Ignore:
    """Findings to silence."""

    rule: str
    glob: str

    @classmethod
    def parse(cls, written: str, where: str, known: Collection[str] = RULE_NAMES) -> Self:
        """Parses `RULE` or `RULE:GLOB`. A misspelt rule is refused, since it would silence nothing."""
        rule, _, glob = (part.strip() for part in written.partition(":"))
        if rule.lower() not in known:
            raise InputError(f"{where}: unknown rule '{rule}'. {suggest(rule, known)}")
        return cls(rule.lower(), glob or "*")

    def covers(self, rule: str, server: str | None, tool: str | None) -> bool:
        """Whether this silences a finding. The glob is tried on `server.tool` and on the server alone."""
        names = (f"{server}.{tool or ''}", server) if server else ("",)
        return rule == self.rule and any(fnmatchcase(name, self.glob) for name in names)


def rules_for(providers: Sequence[str]) -> list[Rule]:
    """The rules that matter to any of these providers; every rule if none is named."""
    for provider in providers:
        if provider.lower() not in PROVIDERS:
            raise InputError(f"--provider: unknown provider '{provider}'. {suggest(provider, PROVIDERS)}")
    wanted = {provider.lower() for provider in providers or PROVIDERS}
    return [rule for rule in RULES if wanted.intersection(rule.providers or PROVIDERS)]


def lint(listings: Sequence[Listing], rules: Sequence[Rule] = RULES, ignores: Sequence[Ignore] = ()) -> LintReport:
    """The findings on servers that are offered together, errors first."""
    hits = [(rule, hit) for rule in rules for hit in rule.check(listings)]
    findings = [
        _finding(rule, hit)
        for rule, hit in hits
        if not any(each.covers(rule.id, hit.server, hit.tool) for each in ignores)
    ]
    errors = sum(finding.severity == "error" for finding in findings)
    return LintReport(
        summary=LintSummary(errors=errors, advice=len(findings) - errors, ignored=len(hits) - len(findings)),
        servers=[
            ServerCost(name=each.server, tools=len(each.tools), estimated_tokens=estimated_tokens(each))
            for each in listings
        ],
        findings=sorted(findings, key=lambda finding: finding.severity != "error"),
    )


def _finding(rule: Rule, hit: Hit) -> LintFinding:
    return LintFinding(
        rule=rule.id,
        severity=rule.severity,
        server=hit.server,
        tool=hit.tool,
        reason=hit.reason,
        fix=rule.fix,
        providers=list(rule.providers),
    )
