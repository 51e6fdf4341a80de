"""Whatever the names, and whatever a condition does to them, each leads back to its real tool."""

import random
import re

import pytest

from toolproof.conditions.flat_names import flatten
from toolproof.conditions.vague_names import blur
from toolproof.gateway.catalog import Catalog, expose_tools
from toolproof.records.trace import Tool

PIECES = ["a", "a", "_", "__", "_2", "-", " ", "é", "日", "9", "x" * 29, "x" * 62, "tool_1"]
RESHAPES = {
    "plain": lambda exposed_tools, _: exposed_tools,
    "flat": flatten,
    "vague": blur,
    "both": lambda exposed_tools, dice: flatten(blur(exposed_tools, dice), dice),
}


def some_tools(dice):
    def word(*more):
        return "".join(dice.choices([*PIECES, *more], k=dice.randint(1, 3)))

    servers, names = [word() for _ in range(4)], [word(".", "/") for _ in range(12)]
    pairs = dict.fromkeys((dice.choice(servers), dice.choice(names)) for _ in range(30))
    return [Tool(server=server, name=name) for server, name in pairs]


@pytest.mark.parametrize("reshape", RESHAPES)
def test_names_are_unique_safe_and_reversible(reshape):
    for seed in range(150):
        dice = random.Random(seed)
        tools = some_tools(dice)
        catalog = Catalog(RESHAPES[reshape](expose_tools(tools), dice))
        assert [exposed.real for exposed in catalog.exposed_tools] == tools
        for exposed in catalog.exposed_tools:
            assert re.fullmatch(r"[A-Za-z][A-Za-z0-9_-]{0,63}", exposed.exposed_as)
            assert catalog.find(exposed.exposed_as) is exposed
            assert catalog.find(exposed.shown.name, exposed.shown.server) is exposed
            assert catalog.by_real_id(exposed.real.id) is exposed


def test_parameters_lead_back_through_any_series_of_renamings():
    real = dict(zip("abcd", range(4), strict=True))
    schema = {"properties": {name: {"const": value} for name, value in real.items()}, "required": list(real)}
    for seed in range(100):
        dice = random.Random(seed)
        (exposed,) = expose_tools([Tool(server="s", name="t", input_schema=schema)])
        for _ in range(3):
            old = exposed.shown.input_schema["required"]
            renaming = zip(old, dice.sample("abcdefg", 4), strict=True)
            exposed = exposed.with_parameters({before: after for before, after in renaming if before != after})
        sent = {name: inner["const"] for name, inner in exposed.shown.input_schema["properties"].items()}
        assert (exposed.real_arguments(sent), exposed.shown_arguments(real)) == (real, sent)
        assert exposed.real.input_schema["required"] == list("abcd")


def test_a_shown_parameter_wins_over_the_real_one_behind_it():
    (exposed,) = expose_tools([Tool(server="s", name="t", input_schema={"properties": {"a": {}}})])
    assert exposed.with_parameters({"a": "b"}).real_arguments({"b": 1, "a": 2, "c": 3}) == {"a": 1, "c": 3}
