"""Works out what is to be recorded: from one task, a list of tasks, a stored run or a log."""

import os
import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import count
from pathlib import Path
from typing import Any

from toolproof.authoring.attempts import Attempt, logged_attempt
from toolproof.authoring.drafting.replays import WATCH
from toolproof.authoring.task_list import ListedTask
from toolproof.errors import InputError, suggest
from toolproof.interchange.logs import read_logs
from toolproof.records.folder import RunFolder, StoredRun, read_run
from toolproof.records.result import TrialResult
from toolproof.records.trace import operations
from toolproof.suite.clients.placeholders import literal
from toolproof.suite.documents import Document
from toolproof.suite.model import ScenarioFile, Suite
from toolproof.suite.references import check_references
from toolproof.suite.scenario import Scenario
from toolproof.suite.variables import map_text

RECORDINGS = "recordings"
"""The folder of a suite that keeps each recorded task's traces, as a run folder."""
MOST_ATTEMPTS = 3
"""Of one task in a run or a log."""
NO_TASK = "The log does not say what the task was."
_Group = tuple[str, str | None, dict[str, Any], list[Attempt]]
"""A task, its id if it has one, the other keys of its scenario, and its attempts."""
_SMALL_WORDS = set(re.findall(r"\w+", "a an the of to for in on at and is are has have been it its that s please"))
_SETTING = {"state", "servers", "decoys", "build", "setup", "teardown", "replies", "labels"}


@dataclass(frozen=True)
class Job:
    """One task to record."""

    file: ScenarioFile
    """The scenario before anything is known of its checks, in a file that doesn't exist yet."""
    source: str | None = None
    """The run or log that its attempts come from."""
    resumes: bool = False
    """Whether it goes on from the traces that an earlier command kept of the same task."""
    attempts: Sequence[Attempt] = ()

    @property
    def expected(self) -> str | None:
        """The expected answer. It is kept as the outline's solution, so that the recording has it too."""
        return next((step.answer for step in self.file.scenario.solution or ()), None)

    @property
    def folder(self) -> Path:
        """Where its traces are kept."""
        return self.file.root / RECORDINGS / self.file.scenario.id

    @property
    def written(self) -> Path | None:
        """Its scenario or its draft, if one has been written."""
        return next(filter(Path.exists, (self.file.path, self.file.path.with_suffix(".yaml.txt"))), None)


@dataclass
class Outliner:
    """Makes the jobs of one command. Each gets an id that is free, or that of its own unfinished recording."""

    suite: Suite
    state: Path | None = None
    servers: Sequence[str] = ()
    _taken: set[str] = field(default_factory=set)

    def __post_init__(self) -> None:
        for server in (server for server in self.servers if server not in self.suite.config.servers):
            raise InputError(f"the suite has no server '{server}'. {suggest(server, self.suite.config.servers)}")

    def one(self, task: str, name: str | None, expected: str | None = None) -> Job:
        """Returns the job for `--task`."""
        if not task.strip():
            raise InputError("--task is empty. Say in plain language what the agent should do")
        return self._job(task, name, _expecting(expected), exact=True)

    def listed(self, tasks: Sequence[ListedTask]) -> list[Job]:
        """Returns the jobs for `--tasks`."""
        return [self._job(each.task, each.id, _expecting(each.expected), resume=True) for each in tasks]

    def stored(self, source: Path, task: str | None, name: str | None) -> list[Job]:
        """Returns the jobs for `--from`. `task` stands in where a log has none."""
        is_run = (source / "manifest.json").is_file()
        groups = _from_run(read_run(source)) if is_run else self._from_logs(source, task)
        if not groups:
            raise InputError(
                f"{source} has no {'passing trial' if is_run else 'conversation'} with a call to draft from"
            )
        if name is not None and len(groups) > 1:
            raise InputError(f"{source} has {len(groups)} tasks, and --id names one. Leave it out")
        jobs = []
        for said, own_id, keys, attempts in groups:
            label = str(source.resolve())
            job = self._job(said, name or own_id, keys, exact=name is not None, resume=not is_run, source=label)
            jobs.append(replace(job, attempts=attempts[:MOST_ATTEMPTS]))
        return jobs

    def _from_logs(self, source: Path, task: str | None) -> list[_Group]:
        by_task: dict[str, list[Attempt]] = {}
        for where, told in (each for each in read_logs(source) if each[1].calls):
            said, attempt = logged_attempt(where, told)
            if not (said or task):
                attempt = replace(
                    attempt, doubts=["the log has the calls and not the task. Write it in, or give --task"]
                )
            by_task.setdefault(literal(said) or task or f"{NO_TASK} See {literal(where)}", []).append(attempt)
        groups: list[_Group] = []
        for said, attempts in by_task.items():
            # A log of requests holds a conversation again for each of its turns.
            whole = [each for each in attempts if each.answer] or [max(attempts, key=lambda each: len(each.calls))]
            groups.append((said, None, self._replies(whole[0]), whole))
        return groups

    def _replies(self, attempt: Attempt) -> dict[str, Any]:
        """Returns, for a dry run, what each tool that the log names with its server once replied."""
        held = {name for name, server in self.suite.config.servers.items() if server.mode == "dry-run"}
        calls = [c for c in attempt.calls if c.server in held and c.applied and c.real and c.access != "read"]
        replies = {c.tool_id: map_text(c.real.value, literal) for c in reversed(calls) if c.real and c.real.value}
        return {"replies": [{"call": tool, "result": result} for tool, result in replies.items()]} if replies else {}

    def _job(
        self,
        task: str,
        name: str | None,
        keys: dict[str, Any],
        *,
        exact: bool = False,
        resume: bool = False,
        source: str | None = None,
    ) -> Job:
        if name is not None and exact and not re.fullmatch(r"\w[\w-]{0,99}", name):
            raise InputError(f"--id {name}: use letters, digits, - and _")
        # The tasks of a list often begin alike, so theirs are named by the words that say more.
        words = [word for word in re.findall(r"[a-z0-9]+", task.lower()) if exact or word not in _SMALL_WORDS]
        stem = re.sub(r"[^\w-]+", "-", name or "") or "-".join(words[:5])[:60] or "recorded"
        names = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
        free = next(
            each for each in names if self._is_open(each, task, source, resume=resume, exact=exact and each == name)
        )
        if exact and name not in (None, free):
            raise InputError(f"there is a scenario or a draft '{name}' already. Choose another --id")
        self._taken.add(free)
        known = [each for each in keys.get("servers", ()) if each in self.suite.config.servers]
        offered = (
            self.servers or known or [each for each in self.suite.config.servers if each not in keys.get("decoys", ())]
        )
        keys = {"id": free, "task": task} | keys | {"servers": list(dict.fromkeys(offered)), "checks": [WATCH]}
        keys |= {"state": os.path.relpath(self.state.resolve(), self.suite.root)} if self.state else {}
        scenario, path = Scenario.model_validate(keys), self.suite.root / "scenarios" / f"{free}.yaml"
        check_references(Document(path, {}, None), scenario, self.suite.root, self.suite.config.servers, ())
        return Job(ScenarioFile(scenario, path, self.suite.root), source, resume)

    def _is_open(self, name: str, task: str, source: str | None, *, resume: bool, exact: bool) -> bool:
        root = self.suite.root
        written = name in self.suite.scenarios or any(
            (root / f"scenarios/{name}.yaml{end}").exists() for end in ("", ".txt")
        )
        folder = RunFolder(root / RECORDINGS / name)
        if name in self._taken or not (folder.path / "manifest.json").is_file():
            return name not in self._taken and not written
        manifest = folder.manifest()
        same = any(info.definition and info.definition.task == task for info in manifest.scenarios.values())
        if resume:
            return same and manifest.imported_from == source
        return not written and (exact or source == str(folder.path.resolve()))


def _expecting(answer: str | None) -> dict[str, Any]:
    return {"solution": [{"answer": literal(answer)}]} if answer else {}


def _from_run(run: StoredRun) -> list[_Group]:
    """Returns each scenario's task, id, setting and passing trials. Trials of the scenario as written come first."""
    passed: dict[str, list[TrialResult]] = {}
    for result in sorted(run.results, key=lambda each: each.condition != run.manifest.conditions[0]):
        if result.outcome == "passed" and result.calls:
            passed.setdefault(result.scenario, []).append(result)
    groups: list[_Group] = []
    for name, results in passed.items():
        then = run.manifest.scenarios[name].definition
        ours = then is not None and run.manifest.suite_path is not None
        keys = then.model_dump(exclude_unset=True, include=_SETTING) if then and ours else {}
        if then and then.checks[0].name == WATCH["name"] and then.solution:
            keys["solution"] = [{"answer": then.solution[0].answer}]
        doubts = (
            ["the scenario has a user, and the draft has none. Put their facts in the task"]
            if then and then.user
            else []
        )
        attempts = [replace(stored_attempt(run.folder, result), doubts=doubts) for result in results[:MOST_ATTEMPTS]]
        groups.append((then.task if then and ours else literal(results[0].task) or NO_TASK, name, keys, attempts))
    return groups


def stored_attempt(folder: RunFolder, result: TrialResult) -> Attempt:
    """Returns a stored trial as an attempt."""
    calls = operations(folder.calls(result.id))
    return Attempt(f"trial {result.id}", calls, result.answer, result.stop, result.variables)
