"""Validates a plan, and finds what deserves a warning, before anything is started."""

from collections.abc import Iterable, Iterator, Mapping

from toolproof.agents.base import Agent
from toolproof.agents.choose import PLAY_SOLUTIONS
from toolproof.conditions import TrialSpec
from toolproof.environment.connector import resolve
from toolproof.environment.variables import Variables
from toolproof.errors import InputError
from toolproof.suite.data import exposure
from toolproof.suite.model import ScenarioFile, Suite
from toolproof.suite.server import Server
from toolproof.suite.variables import expand, expand_model, names_in


def check_solutions(suite: Suite, agents: Mapping[str, Agent]) -> None:
    """Raises `InputError` if an agent such as the oracle would play a scenario that has no solution."""
    for name in (name for name, agent in agents.items() if agent.info.kind in PLAY_SOLUTIONS):
        for file in (file for file in suite.scenarios.values() if not file.scenario.routes):
            raise InputError(f"{file.path}:1: {name} plays a solution, and there is none. Add one, or use --scenario")


def check_variables(suite: Suite, trial_specs: Iterable[TrialSpec], variables: Variables) -> None:
    """Raises `InputError` for an unset variable, and registers the secrets before anything is stored."""
    for name, server in _servers_in(trial_specs).items():
        try:
            resolve(name, server, variables)
        except InputError as error:
            raise InputError(f"{suite.entry_of(name)}: {error}") from None
    for file in suite.scenarios.values():
        _check_scenario(file, variables)
    for settings in (spec.settings for spec in suite.config.agents.values()):
        for part in (settings, *(value for value in settings.values() if isinstance(value, dict))):
            variables.secrets.add_ambient({key: value for key, value in part.items() if isinstance(value, str)})


def warnings(suite: Suite, trial_specs: Iterable[TrialSpec]) -> Iterator[str]:
    """Yields a warning on the servers through which an agent could read the suite's checks, and on each skip."""
    yield from (f"Skipped {name}: {why}" for name, why in suite.skipped.items())
    if exposed := exposure(_servers_in(trial_specs), suite.root):
        yield f"Warning: {exposed}"


def _servers_in(trial_specs: Iterable[TrialSpec]) -> dict[str, Server]:
    return {name: server for each in trial_specs for name, server in each.environment_spec().servers.items()}


def _check_scenario(file: ScenarioFile, variables: Variables) -> None:
    scenario = file.scenario
    for key, value in scenario.model_dump(exclude_unset=True).items():
        plays = key in ("solution", "solutions", "hazards")
        for name in (name for name in names_in(value) if not (plays and name.startswith("steps."))):
            try:
                expand(f"${{{name}}}", variables)
            except InputError as error:
                raise file.unset(key, name, str(error)) from None
    try:
        checks = [expand_model(check, variables) for check in scenario.checks]
    except InputError as error:
        raise InputError(f"{file.where('checks')}: {error}") from None
    for check in checks:
        variables.secrets.add_headers(check.headers)
        variables.secrets.add_arguments([check.database or "", check.http or "", *(check.command or [])])
    for argv in expand([*scenario.build, *scenario.setup, *scenario.teardown], variables):
        variables.secrets.add_arguments(argv)
