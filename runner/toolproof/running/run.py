"""Executes a run: lists the servers' tools, stores the manifest, runs the missing trials and writes the reports."""

import re
from contextlib import AsyncExitStack
from dataclasses import dataclass
from datetime import datetime
from itertools import count, takewhile
from pathlib import Path
from typing import Literal

from toolproof.environment.discovery import describe_servers
from toolproof.environment.pool import EnvironmentPool
from toolproof.records.folder import RunFolder, StoredRun, read_outlines
from toolproof.records.locking import locked, refuse_occupied
from toolproof.records.manifest import Manifest
from toolproof.records.result import TrialResult
from toolproof.reports.html import write_html
from toolproof.running.blocked_solutions import refuse_blocked_solutions
from toolproof.running.diagnosing import diagnose_against_peers
from toolproof.running.local import run_locally
from toolproof.running.log import open_log
from toolproof.running.plan import RunPlan
from toolproof.running.preflight import warnings
from toolproof.running.progress import ProgressListener
from toolproof.running.resume import refuse_changed_servers, refuse_changed_suite, refuse_edited_code
from toolproof.running.spending import Spending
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
    """Returns an unused path under `runs/`, named after the suite and the time."""
    stem = f"{re.sub(r'[^A-Za-z0-9_.]+', '-', suite.name)[:40]}-{datetime.now():%Y%m%d-%H%M%S}"
    paths = (Path("runs", stem if number == 1 else f"{stem}-{number}") for number in count(1))
    return next(path for path in paths if not path.exists())


async def execute_run(plan: RunPlan, options: Options, listener: ProgressListener) -> StoredRun:
    """Runs the plan's missing trials, and returns the stored run.

    Raises `Breakdown` if a server can't start, or a trial breaks in a way that all would.
    """
    folder = RunFolder(options.out, plan.secrets)
    async with AsyncExitStack() as stack:
        for agent in plan.agents.values():
            stack.push_async_callback(agent.close)
        if options.resume:
            stack.enter_context(locked(folder.path))
            refuse_changed_suite(folder.manifest(), plan.manifest({}), plan.secrets)
        else:
            refuse_occupied(folder.path)
        for warning in (*warnings(plan.suite, plan.trial_specs.values()), *_unkept_budgets(plan)):
            listener.say(warning)
        pool = await stack.enter_async_context(EnvironmentPool.open(plan.suite, plan.secrets, listener.say))
        servers = await describe_servers(pool, (each.environment_spec() for each in plan.trial_specs.values()))
        refuse_blocked_solutions(plan.trial_specs.values(), servers)
        if options.resume:
            refuse_changed_servers(folder.manifest(), servers)
            refuse_edited_code(folder, plan)
        else:
            stack.enter_context(locked(folder.path))
            refuse_occupied(folder.path)
            folder.write_manifest(plan.manifest(servers))
        await _run_trials(plan, folder.manifest(), folder, pool, options, listener)
        return finalize_run(folder)


def _unkept_budgets(plan: RunPlan) -> list[str]:
    """Returns a warning for each external agent with a token budget, which only the built-in loop can keep."""
    limited = {key.agent for key in plan.keys if plan.budget(key).tokens is not None}
    others = [name for name, agent in plan.agents.items() if agent.info.kind in ("command", "client", "python")]
    return [f"Warning: budget.tokens can't be enforced on the agent '{name}'" for name in others if name in limited]


async def _run_trials(
    plan: RunPlan,
    manifest: Manifest,
    folder: RunFolder,
    pool: EnvironmentPool,
    options: Options,
    listener: ProgressListener,
) -> None:
    spending, done, warned = Spending(options.max_cost), set[str](), set[str]()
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
            listener.finished(result)
            # Said at once, since each further trial may write to a live system again.
            for each in result.warnings:
                if each.kind == "unrestored" and not warned.issuperset(each.about):
                    warned.update(each.about)
                    listener.say(f"Warning: {each.message}")

        log.info(
            "run_started", suite=plan.suite.name, planned=len(manifest.planned), missing=len(missing), jobs=options.jobs
        )
        listener.begin(folder, len(manifest.planned), len(missing))
        affordable = takewhile(lambda _: spending.reason_to_stop is None, missing)
        if options.executor == "ray":
            from toolproof.running.cluster.driver import run_on_cluster

            await run_on_cluster(plan, affordable, folder, options.jobs, finished, listener.say)
        else:
            await run_locally(plan, affordable, folder, pool, options.jobs, finished, spending)
        if spending.reason_to_stop is not None:
            listener.say(spending.reason_to_stop)
        log.info("run_ended", stopped=spending.reason_to_stop)


def finalize_run(folder: RunFolder) -> StoredRun:
    """Writes `failures.jsonl` and the HTML report, and returns the run with its results as outlines."""
    run = diagnose_against_peers(read_outlines(folder.path, folder.secrets))
    folder.write_failures(run.results)
    write_html(run)
    return run
