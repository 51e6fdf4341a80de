"""A server under `isolation: reuse` carries nothing from one trial into the next."""

from collections.abc import Mapping, Sequence
from typing import Any

from toolproof.audit.bench import Bench, Take
from toolproof.audit.findings import Remark
from toolproof.audit.likeness import unlike
from toolproof.audit.moves import Script
from toolproof.audit.solutions import recite, servers_of


async def audit_reuse(bench: Bench, solved: Mapping[str, Script]) -> list[Remark]:
    """Plays each solution twice on kept processes, one scenario after another, as a run would."""
    suspects: list[tuple[str, list[str], Take]] = []
    for name, script in solved.items():
        arrangement = bench.arrange(bench.suite.scenarios[name], servers_of(script.steps), reuse=True)
        kept = [server for server, entry in arrangement.layout().servers.items() if entry.mode == "reuse"]
        for _ in range(2 if kept else 0):
            take = (await recite(bench, arrangement, script.steps))[0]
            if _difference(script.takes, take):
                suspects.append((name, kept, take))
                break
    return await _confirm(bench, solved, suspects) if suspects else []


async def _confirm(
    bench: Bench, solved: Mapping[str, Script], suspects: Sequence[tuple[str, list[str], Take]]
) -> list[Remark]:
    """One more run on new processes shows what merely changed with the clock."""
    remarks: dict[str, Remark] = {}
    for name, kept, take in suspects:
        script, file = solved[name], bench.suite.scenarios[name]
        later, _ = await recite(bench, bench.arrange(file, servers_of(script.steps)), script.steps)
        if later.passed and (found := _difference([*script.takes, later], take)):
            blamed = [found[0]] if found[0] in kept else kept
            message = f"{' or '.join(blamed)} is not safe to reuse: on a process kept from an earlier trial, {found[1]}"
            fix = "Take out isolation: reuse. With prefork: true, a Python server starts quickly all the same."
            where = bench.suite.entry_of(blamed[0])
            remarks.setdefault(where, Remark("finding", "unsafe_reuse", name, where, message, fix))
    return list(remarks.values())


def _difference(fresh: Sequence[Take], take: Take) -> tuple[str | None, str] | None:
    """The server that shows it, if one does, and what it is."""
    samples = [_replies(each) for each in fresh]
    samples = [replies for replies in samples if len(replies) == len(samples[0])]
    for call, reply, *usual in zip([call for call in take.calls if call.real], _replies(take), *samples, strict=False):
        if found := unlike(usual, reply):
            return call.server, f"call {call.index} ({call.tool_id}) answers otherwise: {found}"
    if not take.passed:
        return take.result.error.server if take.result.error else None, f"the solution fails: {take.trouble}"
    found = unlike([each.picture for each in fresh], take.picture)
    return (None, f"the solution leaves another state: {found}") if found else None


def _replies(take: Take) -> list[Any]:
    return [take.portable(call.real.value) for call in take.calls if call.real]
