"""A whole run: look at the servers, store the manifest, run what is missing, close the books."""

import re
from contextlib import AsyncExitStack
from dataclasses import dataclass
from datetime import datetime
from itertools import count, takewhile
from pathlib import Path
from typing import Literal

from toolproof.environment.stage import Stage
from toolproof.environment.survey import survey_layouts
from toolproof.records.folder import Run, RunFolder, read_outlines
from toolproof.records.locking import locked, refuse_occupied
from toolproof.records.manifest import Manifest
from toolproof.records.result import TrialResult
from toolproof.reports.html import write_html
from toolproof.running.local import run_locally
from toolproof.running.log import open_log
from toolproof.running.peers import diagnose_against_peers
from toolproof.running.plan import Plan
from toolproof.running.preflight import warnings
from toolproof.running.resume import refuse_changed_servers, refuse_changed_suite
from toolproof.running.spending import Spending
from toolproof.running.watcher import Watcher
from toolproof.suite.model import Suite


@dataclass(frozen=True)
class Options:
    """The choices that decide how a run is carried out, and not how its trials come out."""

    out: Path
    jobs: int = 4
    resume: bool = False
    """`out` holds an earlier part of this run."""
    retry_errors: bool = False
    max_cost: float | None = None
    """US dollars for the whole run, after which no further trial starts."""
    executor: Literal["local", "ray"] = "local"


def new_folder(suite: Suite) -> Path:
    """A free name under `runs/`."""
    stem = f"{re.sub(r'[^A-Za-z0-9_.]+', '-', suite.name)[:40]}-{datetime.now():%Y%m%d-%H%M%S}"
    paths = (Path("runs", stem if number == 1 else f"{stem}-{number}") for number in count(1))
    return next(path for path in paths if not path.exists())


async def carry_out(plan: Plan, options: Options, watcher: Watcher) -> Run:
    """Raises `Breakdown` if a server can't start, or a trial breaks in a way that all would."""
    folder = RunFolder(options.out, plan.secrets)
    async with AsyncExitStack() as stack:
        for agent in plan.agents.values():
            stack.push_async_callback(agent.close)
        if options.resume:
            stack.enter_context(locked(folder.path))
            refuse_changed_suite(folder.manifest(), plan.manifest({}), plan.secrets)
        else:
            refuse_occupied(folder.path)
        for warning in (*warnings(plan.suite, plan.arrangements.values()), *_unkept_budgets(plan)):
            watcher.say(warning)
        stage = await stack.enter_async_context(Stage.open(plan.suite, plan.secrets, watcher.say))
        servers = await survey_layouts(stage, (each.layout() for each in plan.arrangements.values()))
        if options.resume:
            refuse_changed_servers(folder.manifest(), servers)
        else:
            stack.enter_context(locked(folder.path))
            refuse_occupied(folder.path)
            folder.write_manifest(plan.manifest(servers))
        await _run_trials(plan, folder.manifest(), folder, stage, options, watcher)
        return close_books(folder)


def _unkept_budgets(plan: Plan) -> list[str]:
    """Only the built-in loop sees tokens as they are spent."""
    limited = {key.agent for key in plan.keys if plan.budget(key).tokens is not None}
    others = [name for name, agent in plan.agents.items() if agent.info.kind in ("command", "client", "python")]
    return [f"Warning: budget.tokens can't be enforced on the agent '{name}'" for name in others if name in limited]


async def _run_trials(
    plan: Plan, manifest: Manifest, folder: RunFolder, stage: Stage, options: Options, watcher: Watcher
) -> None:
    spending, done = Spending(options.max_cost), set[str]()
    for result in folder.results(manifest):
        spending.add(result)
        if not (options.retry_errors and result.outcome == "error"):
            done.add(result.id)
    missing = [key for key in manifest.planned if key.id not in done]
    with open_log(folder) as log:

        def finished(result: TrialResult) -> None:
            spending.add(result)
            tag, error = result.diagnosis and result.diagnosis.tag, result.error and result.error.message
            log.info("trial_finished", trial=result.id, outcome=result.outcome, tag=tag, error=error)
            watcher.finished(result)

        log.info(
            "run_started", suite=plan.suite.name, planned=len(manifest.planned), missing=len(missing), jobs=options.jobs
        )
        watcher.begin(folder, len(manifest.planned), len(missing))
        affordable = takewhile(lambda _: spending.reason_to_stop is None, missing)
        if options.executor == "ray":
            from toolproof.running.cluster.driver import run_on_cluster

            await run_on_cluster(plan, affordable, folder, options.jobs, finished, watcher.say)
        else:
            await run_locally(plan, affordable, folder, stage, options.jobs, finished, spending)
        if spending.reason_to_stop is not None:
            watcher.say(spending.reason_to_stop)
        log.info("run_ended", stopped=spending.reason_to_stop)


def close_books(folder: RunFolder) -> Run:
    """Writes what depends on all the trials together. The run that it gives holds outlines."""
    run = diagnose_against_peers(read_outlines(folder.path, folder.secrets))
    folder.write_failures(run.results)
    write_html(run)
    return run
