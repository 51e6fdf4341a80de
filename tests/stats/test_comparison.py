import random

import pytest
from pytest import approx

from support.runs import RunBuilder, bank, scenario
from toolproof.errors import InputError
from toolproof.records.manifest import AgentInfo, ScenarioInfo
from toolproof.stats.baseline import baseline_of
from toolproof.stats.comparison import compare, only_agent
from toolproof.stats.intervals import Score
from toolproof.stats.regression import decide, drop_p


def side(passes, trials=10, agent="model", run=None, **manifest):
    run = run or RunBuilder(**manifest)
    for at, count in enumerate(passes):
        run.add(f"s{at}", "+" * count + "P" * (trials - count), agent)
    return baseline_of(run.manifest(), run.results)


def test_exact_tests_match_scipy():
    assert drop_p([(Score(9, 10), Score(3, 10))]) == approx(0.0098833055)
    pairs = [(Score(9, 10), Score(6, 10)), (Score(5, 10), Score(3, 8)), (Score(2, 4), Score(2, 10))]
    assert drop_p(pairs) == approx(0.0719740628)


def test_exact_tests_hold_at_size():
    assert drop_p([(Score(1, 2), Score(1, 2))] * 2000) == approx(0.5077, abs=1e-3)
    assert drop_p([(Score(2500, 5000), Score(2300, 5000))]) < 1e-4


def test_false_alarms_are_rare():
    generator = random.Random(0)

    def alarms():
        rates = [generator.betavariate(0.6, 0.4) for _ in range(10)]
        runs = [[Score(sum(generator.random() < rate for _ in range(10)), 10) for rate in rates] for _ in range(2)]
        return decide(list(zip(*runs, strict=True))).verdict == "regression"

    assert 0 < sum(alarms() for _ in range(400)) <= 20


@pytest.mark.parametrize(
    ("base", "candidate", "trials", "verdict"),
    [
        ([8] * 20, [8] * 20, 10, "no_regression"),
        ([5] * 20, [9] * 20, 10, "no_regression"),
        ([8] * 20, [6] * 20, 10, "regression"),
        ([10] + [5] * 19, [0] + [6] * 19, 10, "regression"),
        ([2, 1, 2], [1, 1, 2], 2, "inconclusive"),
        ([0] * 20, [0] * 20, 10, "inconclusive"),
    ],
)
def test_verdicts(base, candidate, trials, verdict):
    assert compare(side(base, trials), side(candidate, trials)).verdict == verdict


def test_changed_scenarios_are_named_and_left_out():
    infos = {f"s{at}": ScenarioInfo(hash="same" if at else "new") for at in range(3)}
    found = compare(side([10, 10]), side([0, 10, 0], scenarios=infos))
    assert found.left_out == {"changed": ["s0"], "removed": [], "added": ["s2"], "ungraded": []}
    assert (found.verdict, found.tags["PARAM"], found.arms[0].scenarios) == ("inconclusive", (0, 0), 1)


def test_errors_cannot_pass_for_no_regression():
    found = compare(side([10] * 20), side([10] * 18, run=RunBuilder().add("s18", "!" * 10).add("s19", "!" * 10)))
    assert (found.verdict, found.left_out["ungraded"]) == ("inconclusive", ["s18", "s19"])


def test_the_cause_stands_beside_the_drop():
    def one(passes, model, server):
        infos = {"s0": ScenarioInfo(hash="1", definition=scenario())}
        agents = {model: AgentInfo(kind="model", model=model, prompt="Be brief.", settings={"max_tokens": passes})}
        return side([passes], agent=model, agents=agents, servers={"bank": server}, scenarios=infos)

    def rows(name):
        return {"type": "array", "items": {"type": "object", "properties": {name: {"type": "string"}}}}

    found = compare(one(10, "big", bank(rows=rows("id"))), one(0, "small", bank("2.0", rows=rows("key"))))
    assert (found.verdict, found.arms[0].moved[0].changed_tools) == ("regression", ["bank.transfer"])
    assert [(change.aspect, change.base, change.candidate) for change in found.differences] == [
        ("name", "big", "small"),
        ("model", "big", "small"),
        ("setting max_tokens", "10", "0"),
        ("version", "1.0", "2.0"),
        ("parameter rows[].id", "string", None),
        ("parameter rows[].key", None, "string"),
    ]


def test_one_agents_gain_does_not_hide_anothers_drop():
    def both(a, b):
        run = RunBuilder()
        side([a] * 20, agent="a", run=run)
        return side([b] * 20, agent="b", run=run)

    found = compare(both(8, 5), both(5, 8))
    assert [found.verdict, *(arm.verdict for arm in found.arms)] == ["regression", "regression", "no_regression"]
    assert compare(only_agent(both(8, 5), "a"), only_agent(both(8, 5), "b")).verdict == "regression"
    with pytest.raises(InputError, match="share no agent"):
        compare(both(8, 5), side([8], agent="c"))


def test_a_runs_own_folder_is_no_difference():
    def saying(folder, advice):
        text = f"Files live in\n/tmp/{folder}/state; {advice} paths such as reports/q1.xlsx."
        return side([1], servers={"bank": bank().model_copy(update={"instructions": text})})

    assert compare(saying("a", "use"), saying("b", "use")).differences == []
    assert [change.aspect for change in compare(saying("a", "use"), saying("a", "avoid")).differences] == [
        "instructions"
    ]


def test_one_scenario_lost_to_errors_is_inconclusive():
    found = compare(side([10] * 20), side([10] * 19, run=RunBuilder().add("s19", "!" * 10)))
    assert (found.verdict, found.arms[0].verdict) == ("inconclusive", "no_regression")
    assert [warning.endswith("of s19.") for warning in found.warnings] == [True]


@pytest.mark.parametrize(("key", "name"), [("agent", "other"), ("condition", "twin")])
def test_a_candidate_that_lacks_part_of_the_base_is_inconclusive(key, name):
    part = side([10] * 20)
    more = [cell.model_copy(update={key: name}) for cell in part.results]
    whole = part.model_copy(update={"results": [*part.results, *more]})
    found = compare(whole, part)
    assert found.verdict == "inconclusive"
    assert found.warnings == [f"The candidate lacks trials that the base has for these {key}s: {name}."]
    assert compare(part, whole).verdict == "no_regression"


@pytest.mark.parametrize(
    ("kind", "after", "verdict"),
    [("oracle", 0, "regression"), ("script", 1, "no_regression"), ("model", 0, "inconclusive")],
)
def test_one_trial_settles_it_only_for_an_agent_that_always_does_the_same(kind, after, verdict):
    def one_trial(passes):
        return side(passes, trials=1).model_copy(update={"agents": {"model": {"kind": kind}}})

    assert compare(one_trial([1, 1, 0]), one_trial([1, after, 0])).verdict == verdict
