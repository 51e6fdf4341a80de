"""Whatever the trace, diagnosis answers, once, and always alike."""

import json
import random

import pytest

from toolproof.diagnosis import TrialData, diagnose
from toolproof.records.result import Observed, Review, TrialResult
from toolproof.records.trace import Call, Problem, Tool, ToolResult
from toolproof.suite.scenario import Scenario
from toolproof_verifiers.model import Check, Observation, Verdict

NAMES = ["get_a", "find_b", "set_a", "add_b", "delete_b", "query"]
SCALARS = [
    None,
    True,
    0,
    1.5,
    -1,
    10**30,
    "",
    "a",
    "./a",
    "/s/a",
    "40",
    "${",
    "Error: no",
    "SELECT 1 ",
    "\u2028",
    "a b c d e",
]
WRITTEN = ["${state}/a", "${steps.s0.id}", "${steps.s1[0]}", "x ${steps.s9.a} y", "${steps.s0.(}", "${UNSET}"]
STATUSES = ["ok"] * 6 + ["rejected", "unknown_tool", "malformed", "refused", "intercepted", "broken"]
CHECKS = [
    {"file": "a", "equals": 1},
    {"sql": "select a", "database": "b", "count": 1},
    {"unchanged": ["*"]},
    {"git": "log", "unchanged": True},
    {"answer": "text", "contains": "a"},
    {"calls": {"forbidden": ["d.*"], "no_writes": ["*"], "at_most": {"*": 1}, "order": ["s.get_a", "s.set_a"]}},
]


def value(rng, scalars, depth=2):
    kind = rng.randrange(5) if depth else 0
    if kind == 3:
        return [value(rng, scalars, depth - 1) for _ in range(rng.randrange(3))]
    return arguments(rng, scalars, depth - 1) if kind == 4 else rng.choice(scalars)


def arguments(rng, scalars=SCALARS, depth=2):
    return {key: value(rng, scalars, depth) for key in rng.sample(["id", "query", ""], rng.randrange(3))}


def call(rng, index, steps):
    step = rng.choice(steps) if steps and rng.random() < 0.6 else {"call": f"s.{rng.choice(NAMES)}"}
    args, status = step.get("args", arguments(rng)), rng.choice(STATUSES)
    real = rng.choice([None, ToolResult.of(json.dumps(value(rng, SCALARS))), ToolResult.of("Error: no")])
    return Call(
        index=index,
        turn=rng.choice([None, index // 2]),
        name=step["call"],
        server=rng.choice("sssd"),
        tool=None if status == "unknown_tool" else step["call"][2:],
        arguments=rng.choice([args, args, "{", None]),
        forwarded=rng.choice([args, args, args, None]),
        real=real,
        delivered=rng.choice([real, real, None]),
        status=status,
        fault=rng.choice([None, None, "lost_reply", "partial_write"]),
        problems=rng.choice([[], [Problem(kind="type", field="id", message="no")]]),
        read_only=rng.choice([None, None, True, False]),
        changed=rng.choice([None, [], ["a"], ["b"]]),
    )


def trial(rng, calls, steps):
    route = [
        {
            "id": f"s{at}",
            "call": f"s.{rng.choice(NAMES)}",
            "args": arguments(rng, SCALARS + WRITTEN),
            "after": rng.sample(["s0", "s1", "s2", "nowhere"], rng.randrange(2)),
        }
        for at in range(steps)
    ]
    checks = [Check(**check) for check in rng.sample(CHECKS, rng.randrange(1, 4))]
    solution = rng.choice([None, route, [*route, {"answer": "${steps.s0.id}"}]]) if steps < 10 else route
    result = TrialResult(
        id="t",
        scenario="s",
        agent="a",
        trial=0,
        outcome=rng.choice(["failed"] * 4 + ["passed", "error"]) if steps < 10 else "failed",
        stop=rng.choice(["finished", "finished", "turns", "crashed"]),
        decoys=["d"],
        variables={"state": "/s"},
        checks=[
            Verdict(check="c", source=c.source, passed=rng.random() < 0.4, expected=value(rng, SCALARS)) for c in checks
        ],
    )
    observed = [
        Observed(check=c, before=Observation(value=0), after=Observation(value=rng.randrange(2))) for c in checks
    ]
    events = [call(rng, index + 1, route) for index in range(calls)]
    passing = [(result, [call(rng, index + 1, route) for index in range(4)]) for _ in range(rng.randrange(3))]
    tools = [Tool(server="s", name=name, input_schema=value(rng, SCALARS)) for name in NAMES]
    return (
        result,
        Scenario(task="t", checks=checks, solution=solution),
        events,
        tools,
        rng.choice([observed, []]),
        passing,
    )


def holds(given):
    result = diagnose(TrialData(*given[:5], passing=given[5] if given[5:] else ()))
    assert (result.diagnosis is not None) == (result.outcome == "failed")
    assert result.outcome != "error" or result.review == Review()
    assert TrialResult.model_validate_json(result.model_dump_json()) == diagnose(
        TrialData(*given[:5], passing=given[5] if given[5:] else ())
    )
    for found in filter(None, [result.diagnosis, *result.review.also]):
        assert found.call is None or 1 <= found.call <= len(given[2])
        assert found.evidence
    return result


@pytest.mark.parametrize("seed", range(4))
def test_any_trace_gets_one_stable_answer(seed):
    rng = random.Random(seed)
    for _ in range(150):
        holds(trial(rng, rng.randrange(9), rng.randrange(5)))


def test_a_long_trace():
    assert len(holds(trial(random.Random(0), 500, 40)).review.steps) == 40


def test_arguments_and_replies_nested_without_end():
    result, scenario, _, tools, _, _ = trial(random.Random(0), 0, 40)
    deep = {}
    for _ in range(5000):
        deep = {"id": deep}
    server, tool = scenario.solution[0].call.split(".")
    reply = ToolResult.of("[" * 5000 + "]" * 5000)
    nested = Call(
        index=1, name=tool, server=server, tool=tool, forwarded=deep, real=reply, delivered=reply, status="ok"
    )
    holds((result, scenario, [nested], tools))
