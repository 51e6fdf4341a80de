import argparse
import json
import sys
from fnmatch import fnmatchcase
from importlib import import_module
from pathlib import Path

from toolproof_scenarios.services import ServiceError
from toolproof_scenarios.services.ports import is_open, require

_KINDS = {"postgres": "PostgreSQL", "redis": "Redis", "calendar": "CalDAV", "mail": "IMAP"}
_COULD_NOT_RUN = 126
"""A `command:` check takes this status for an error of its own, and any other for the agent's failure."""


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("python -m toolproof_scenarios.services", description="The full suite's services.")
    actions = parser.add_subparsers(dest="action", required=True)
    actions.add_parser("up", help="start them from installed programs, and leave them running")
    actions.add_parser("down", help="stop what 'up' started, and delete its data")
    run = actions.add_parser("run", help="run a command with services of its own, on free ports")
    run.add_argument("command", nargs=argparse.REMAINDER)
    for action, purpose, words, meaning in [
        ("create", "make a trial's part of a service", "FIXTURE", "files to fill it from; absent ones are skipped"),
        ("show", "print a trial's part as JSON", "EXCEPT", "globs of top-level keys to leave out"),
        ("drop", "delete a trial's part", "", ""),
    ]:
        part = actions.add_parser(action, help=purpose)
        part.add_argument("kind", choices=[kind for kind in _KINDS if (action, kind) != ("show", "postgres")])
        part.add_argument("name")
        part.add_argument("port", type=int)
        if words:
            part.add_argument("words", nargs="*", metavar=words, help=meaning)
    return parser


def _on_part(given: argparse.Namespace) -> None:
    if given.action == "drop" and not is_open(given.port):
        return
    require(_KINDS[given.kind], given.port)
    service = import_module(f"{__package__}.{given.kind}")
    if given.action == "create":
        service.create(given.name, given.port, [path for path in map(Path, given.words) if path.exists()])
    elif given.action == "drop":
        service.drop(given.name, given.port)
    else:
        found = sorted(service.show(given.name, given.port).items())
        print(json.dumps({key: value for key, value in found if not any(fnmatchcase(key, g) for g in given.words)}))


def _on_programs(given: argparse.Namespace) -> int:
    from toolproof_scenarios.services import local

    if given.action == "run":
        return local.run(given.command[1:] if given.command[:1] == ["--"] else given.command)
    print(local.up() if given.action == "up" else local.down(), file=sys.stderr)
    return 0


def main() -> int:
    given = _parser().parse_args()
    try:
        if "kind" not in given:
            return _on_programs(given)
        _on_part(given)
    except KeyboardInterrupt:
        return 130
    except Exception as error:
        print(error if isinstance(error, ServiceError) else f"{type(error).__name__}: {error}", file=sys.stderr)
        return _COULD_NOT_RUN if given.action == "show" else 2
    return 0


if __name__ == "__main__":
    sys.exit(main())
