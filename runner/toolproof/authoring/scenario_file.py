"""Where a recorded scenario goes, and how it is written."""

import io
import os
import re
from collections.abc import Sequence
from itertools import count
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML

from toolproof.authoring.record import Recording
from toolproof.errors import InputError, suggest
from toolproof.suite.documents import Document
from toolproof.suite.model import ScenarioFile, Suite
from toolproof.suite.references import check_references
from toolproof.suite.scenario import Scenario
from toolproof.suite.schema import FILE_NAMES
from toolproof.text import printable, shorten


def outline(suite: Suite, task: str, name: str | None, state: Path | None, servers: Sequence[str]) -> ScenarioFile:
    """The scenario before anything is known of its checks, in a file that doesn't exist yet."""
    if not task.strip():
        raise InputError("--task is empty. Say in plain language what the agent should do")
    for server in (server for server in servers if server not in suite.config.servers):
        raise InputError(f"the suite has no server '{server}'. {suggest(server, suite.config.servers)}")
    if name is not None and not re.fullmatch(r"\w[\w-]{0,99}", name):
        raise InputError(f"--id {name}: use letters, digits, - and _")
    stem = name or "-".join(re.findall(r"[a-z0-9]+", task.lower())[:5])[:60] or "recorded"
    names = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
    free = next(n for n in names if n not in suite.scenarios and not any(suite.root.glob(f"scenarios/{n}.yaml*")))
    if name is not None and free != name:
        raise InputError(f"there is a scenario or a draft '{name}' already. Choose another --id")
    keys = {"id": free, "task": task, "servers": list(dict.fromkeys(servers or suite.config.servers))}
    keys |= {"state": os.path.relpath(state.resolve(), suite.root)} if state else {}
    scenario = Scenario.model_validate(keys | {"checks": [{"calls": {"no_writes": ["*"]}}]})
    path = suite.root / "scenarios" / f"{free}.yaml"
    check_references(Document(path, {}, None), scenario, suite.root, suite.config.servers, ())
    return ScenarioFile(scenario, path, suite.root)


def write_recording(file: ScenarioFile, recording: Recording) -> Path:
    """A draft in doubt is kept under a name that the suite doesn't load."""
    notes = [f"Not proven: {shorten(doubt, 400)}." for doubt in recording.doubts]
    notes += ["Mend it, then drop .txt from its name."] if notes else []
    notes = notes or ["Recorded from one run. Read it: the checks demand what that run did, right or wrong."]
    if (file.root / FILE_NAMES["scenario"]).is_file():
        notes.insert(0, f"yaml-language-server: $schema=../{FILE_NAMES['scenario']}")
    path = file.path.with_suffix(".yaml.txt") if recording.doubts else file.path
    path.parent.mkdir(exist_ok=True)
    with path.open("x", encoding="utf-8") as out:
        out.write("".join(f"# {printable(note)}\n" for note in notes) + _yaml(recording.scenario))
    return path


def _yaml(data: Any) -> str:
    yaml, text = YAML(typ="safe", pure=True), io.StringIO()
    yaml.default_flow_style, yaml.sort_base_mapping_type_on_output, yaml.width = False, False, 120  # type: ignore[assignment]
    yaml.indent(mapping=2, sequence=4, offset=2)
    yaml.dump(data, text)
    return text.getvalue()
