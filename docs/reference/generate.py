"""Writes the reference pages from the command line, the file models, the rules and action.yml. Run `make docs`."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any, Literal, get_args, get_origin

import typer
from ruamel.yaml import YAML

from toolproof.cli.app import build_app
from toolproof.lint.rules import RULES as LINT_RULES
from toolproof.probe.rules import RULES as PROBE_RULES
from toolproof.suite.schema import schema_of

FOLDER = Path(__file__).parent
NOTICE = "<!-- Written by `make docs`. Edit the help text or the docstring in the source, not this page. -->"


def _one_cell(text: str) -> str:
    return " ".join(text.split()).replace("|", r"\|")


def table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    """Returns a Markdown table, or nothing if there are no rows."""
    lines = [f"| {' | '.join(_one_cell(cell) for cell in row)} |" for row in rows]
    return "\n".join([f"| {' | '.join(header)} |", "|---" * len(header) + "|", *lines]) if lines else ""


def with_default(text: str, default: object) -> str:
    """Adds a default to a description, unless it is empty or off."""
    if isinstance(default, dict) or not (default or type(default) is int):
        return text
    return f"{text} Default: `{json.dumps(default) if isinstance(default, list) else default}`."


def choices_of(parameter: Any) -> tuple[str, ...]:
    """Returns the words that a parameter takes, if it takes only some."""
    annotation = parameter.type_descriptor.annotation
    return get_args(annotation) if get_origin(annotation) is Literal else ()


def spelling(parameter: Any) -> str:
    """Returns a parameter as it is typed, such as `--trials N`."""
    value = "|".join(choices_of(parameter)) or parameter.metavar or parameter.name.upper()
    if parameter.param_type_name == "argument":
        return value if parameter.required or value.startswith("[") else f"[{value}]"
    return parameter.opts[0] if parameter.is_flag else f"{parameter.opts[0]} {value}"


def parameter_row(parameter: Any) -> tuple[str, str]:
    """Returns a parameter's name and meaning. Its choices are left to the usage line."""
    name = spelling(parameter)
    return f"`{parameter.opts[0] if choices_of(parameter) else name}`", with_default(parameter.help, parameter.default)


def commands() -> Iterator[str]:
    """Yields a section for each command. A parameter that several share is described once."""
    every = typer.main.get_command(build_app()).commands
    uses = Counter(parameter_row(parameter) for command in every.values() for parameter in command.params)
    names = Counter(name for (name, _), count in uses.items() if count > 1)
    shared = [row for row, count in uses.items() if count > 1 and (names[row[0]] == 1 or count > 2)]
    yield "# Commands"
    yield "[Running](../running.md#exit-statuses) lists the exit statuses. Several commands share these parameters:"
    yield table(["Parameter", "Meaning"], shared)
    for name, command in every.items():
        own = [each for each in command.params if parameter_row(each) not in shared]
        usage = [
            spelling(each) if each.required or each.param_type_name == "argument" else f"[{spelling(each)}]"
            for each in command.params
            if each not in own or each.required or each.param_type_name == "argument" or choices_of(each)
        ] + (["[OPTIONS]"] if any(each.param_type_name == "option" for each in own) else [])
        yield from (f"## {name}", f"    toolproof {name} {' '.join(usage)}", command.help)
        yield table(["Parameter", "Meaning"], map(parameter_row, own))
    inputs = YAML(typ="safe").load(FOLDER.parents[1] / "action.yml")["inputs"]
    yield "## The GitHub Action"
    yield table(
        ["Input", "Meaning"],
        ((f"`{name}`", with_default(x["description"], x["default"])) for name, x in inputs.items()),
    )


def values_under(key: str, schema: Any) -> Iterator[Any]:
    """Yields every value of `key`, at any depth of a JSON Schema."""
    if isinstance(schema, dict):
        yield from [schema[key]] if key in schema else ()
        schema = list(schema.values())
    for part in schema if isinstance(schema, list) else ():
        yield from values_under(key, part)


def models_in(schema: Any) -> list[str]:
    """Returns the names of the models that a JSON Schema refers to, in order."""
    return list(dict.fromkeys(reference.rpartition("/")[2] for reference in values_under("$ref", schema)))


def key_row(name: str, key: dict[str, Any], required: bool) -> tuple[str, str]:
    """Returns a key's name and meaning, with its choices, its default and links to the tables of its own keys."""
    text = key["description"]
    if choices := [f"`{each}`" for each in next(values_under("enum", key), ()) if f"`{each}`" not in text]:
        text += f" One of {', '.join(choices)}."
    links = "".join(f" See [{model}](#{model.lower()})." for model in models_in(key))
    return f"`{name}`", ("Required. " if required else "") + with_default(text, key.get("default")) + links


def files() -> Iterator[str]:
    """Yields a table of keys for both kinds of file, each followed by the tables that it refers to."""
    yield "# Keys of suite and scenario files"
    yield "[Suites and scenarios](../suites.md) explains how these files fit together."
    seen: set[str] = set()

    def sections(name: str, model: dict[str, Any], models: dict[str, Any], level: str) -> Iterator[str]:
        seen.add(name)
        required = model.get("required", ())
        yield from (f"{level} {name}", model["description"].partition("\n\n")[0])
        yield table(["Key", "Meaning"], (key_row(key, x, key in required) for key, x in model["properties"].items()))
        for inner in models_in(model["properties"]):
            if inner not in seen:
                yield from sections(inner, models[inner], models, "###")

    for title, schema in (("toolproof.yaml", schema_of("suite")), ("Scenario", schema_of("scenario"))):
        yield from sections(title, schema, schema["$defs"], "##")


def rules() -> Iterator[str]:
    """Yields a table of the rules of `lint`, and one of those of `probe`."""
    yield "# Rules of lint and probe"
    yield "Each finding names its rule and says what it saw. [Testing servers](../testing-servers.md) explains both."
    yield "## lint"
    levels = (rule.severity + (f" ({', '.join(rule.providers)})" if rule.providers else "") for rule in LINT_RULES)
    header = ["Rule", "Level", "Fix"]
    yield table(header, ((f"`{rule.id}`", level, rule.fix) for rule, level in zip(LINT_RULES, levels, strict=True)))
    yield "## probe"
    yield table(header, ((f"`{rule.id}`", rule.severity, rule.fix) for rule in PROBE_RULES))


def pages() -> dict[Path, str]:
    """Returns the text of each page."""
    return {
        FOLDER / f"{page.__name__}.md": "\n\n".join(filter(None, [NOTICE, *page()])) + "\n"
        for page in (commands, files, rules)
    }


if __name__ == "__main__":
    for path, text in pages().items():
        path.write_text(text, encoding="utf-8")
