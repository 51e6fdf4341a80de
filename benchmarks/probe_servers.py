"""Probes every pinned server and five others, confirms each finding by its script, and prints a table.

    python -m toolproof_scenarios.services run python benchmarks/probe_servers.py [--save FOLDER] [SERVER]...

A finding is confirmed if its script, played by the `script:` agent in an ordinary trial, ends in the same way: with
the same reply and the same kind of effect, or with a server that broke. Servers are probed one at a time.
CPU seconds are those of toolproof and of the processes that it started and waited for.
"""

import argparse
import os
import re
import sys
import tempfile
from collections import Counter
from functools import partial
from pathlib import Path

import anyio

from toolproof.agents.base import run_agent
from toolproof.agents.scripted import ScriptAgent
from toolproof.probe.probing import ProbeRequest, environment_for, probe
from toolproof.probe.report import ProbeFinding
from toolproof.probe.views import script_text
from toolproof.records.secrets import Secrets
from toolproof.running.scratch import ScratchRunner
from toolproof.suite.loading import load_suite
from toolproof.suite.model import Suite
from toolproof.text import shorten
from toolproof_verifiers.state.volatile import templatize

SERVERS = [
    *("git", "clock", "sheets", "docs", "slides", "warehouse", "db", "postgres", "redis", "mail", "files", "memory"),
    *("calendar", "helpdesk", "billing", "vault", "alchemy", "taskmanager", "shrimp", "everything"),
]


def gist(reply: str) -> str:
    """The start of a reply, without the words that hold a digit, since ids and times differ."""
    return re.sub(r"[\w-]*\d[\w-]*", "#", shorten(reply, 500))[:100]


async def is_confirmed(runner: ScratchRunner, finding: ProbeFinding) -> bool:
    file = environment_for(runner.suite, finding.server).file
    with tempfile.NamedTemporaryFile("w", suffix=".yaml", encoding="utf-8") as script:
        script.write(script_text(finding))
        script.flush()
        agent = ScriptAgent(Path(script.name))
    spec = runner.arrange(file, [finding.server]).with_scenario(checks=[])
    trial = await runner.play(spec, partial(run_agent, agent))
    if len(trial.calls) != len(finding.calls):
        return False
    last = trial.calls[-1]
    if finding.rule in ("crash", "hang") or last.real is None:
        return finding.rule in ("crash", "hang") and last.real is None
    same_reply = gist(templatize(last.real.text, trial.result.variables)) == gist(finding.reply)
    return same_reply and (bool(last.changed) or not finding.changes)


async def measure(suite: Suite, names: list[str], seconds: float, save: Path | None) -> None:
    say = partial(print, file=sys.stderr)
    print(
        "| Server | Tools that worked | Calls | Seconds | CPU | Confirmed | Findings |\n|---|--:|--:|--:|--:|--:|---|"
    )
    for name in names:
        before = sum(os.times()[:4])
        report = await probe(suite, ProbeRequest([name], seconds=seconds), say)
        cpu = sum(os.times()[:4]) - before
        if save:
            (save / f"{name}.json").write_text(report.model_dump_json(indent=1))
        async with ScratchRunner.open(suite, Secrets(suite.config.servers), say) as runner:
            doubtful = [each for each in report.findings if not await is_confirmed(runner, each)]
        for finding in doubtful:
            say(f"not confirmed: {finding.rule} on {name}.{finding.tool}")
        probed, entry, found = report.servers[0], suite.config.servers[name], len(report.findings)
        tools = len(probed.succeeded) + len(probed.never_succeeded) + len(probed.left_out)
        rules = ", ".join(f"{count} `{rule}`" for rule, count in Counter(f.rule for f in report.findings).items())
        cells = [entry.use or entry.package.npm or entry.package.pypi, f"{len(probed.succeeded)} of {tools}"]
        cells += [f"{probed.calls:,}", f"{probed.seconds:.0f}", f"{cpu:.0f}", f"{found - len(doubtful)} of {found}"]
        print(f"| {' | '.join(cells)} | {probed.error or rules} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("servers", nargs="*", default=SERVERS)
    parser.add_argument("--seconds", type=float, default=ProbeRequest.seconds)
    parser.add_argument("--save", type=Path, help="a folder for each server's JSON report")
    options = parser.parse_args()
    anyio.run(measure, load_suite(Path(__file__).with_name("probe")), options.servers, options.seconds, options.save)


if __name__ == "__main__":
    main()
