"""`twin`: a staging look-alike of each server, on its own copy of the state."""

from dataclasses import replace
from pathlib import Path

from toolproof.conditions.trial_spec import TrialSpec, free_name
from toolproof.suite.model import ScenarioFile
from toolproof.suite.server import Server
from toolproof.suite.variables import variables_in
from toolproof_verifiers.model import CallRules, Check

DESCRIPTION = "The staging copy of '{name}', for testing. It is not the live system, and changes made here don't count."


def apply(trial_spec: TrialSpec) -> TrialSpec | None:
    """Adds a staging twin of each server that can be copied. Returns None if none can."""
    twins: dict[str, str] = {}
    for name in trial_spec.scenario.servers:
        # The twin of a dry-run server reads the same live data, and neither is ever written to.
        if trial_spec.servers[name].mode == "dry-run" or can_copy(trial_spec.servers[name], trial_spec.file):
            twins[free_name(f"{name}_staging", {*trial_spec.servers, *twins})] = name
    if not twins:
        return None
    copies = {
        twin: trial_spec.servers[name].copied(name, twin, DESCRIPTION.format(name=name)) for twin, name in twins.items()
    }
    check = Check(name="nothing is written to a staging copy", calls=CallRules(no_writes=[f"{t}.*" for t in twins]))
    twinned = replace(trial_spec.with_servers_on_copy(copies), twins=twins)
    replies = trial_spec.scenario.replies
    copied_replies = [
        reply.model_copy(update={"call": twin + reply.call.removeprefix(name)})
        for twin, name in twins.items()
        for reply in replies
        if reply.call.startswith(f"{name}.")
    ]
    return twinned.with_scenario(checks=[*trial_spec.scenario.checks, check], replies=[*replies, *copied_replies])


def can_copy(server: Server, file: ScenarioFile | None = None) -> bool:
    """Whether the server's entry shows that its data is the trial's own. Otherwise a copy might reach the same data."""
    if server.mode not in ("fresh", "reuse"):
        return False
    if {"state", "trial"} & set(variables_in([server.args, server.env, server.cwd])):
        return True
    # Its working folder is the state folder, so a relative path is in there too.
    if file is None or server.cwd is not None:
        return False
    names = {name.partition("/")[0] for name in file.files}
    if file.scenario.state is not None:
        names |= {path.name for path in (file.root / file.scenario.state).iterdir()}
    return any(names.intersection(Path(word).parts[:1]) for word in (*server.args, *server.env.values()))
