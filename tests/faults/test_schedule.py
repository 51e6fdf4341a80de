import pytest

from support.bank import make_suite, run, script
from toolproof.faults import Schedule
from toolproof.records.trace import Tool
from toolproof.suite.fault import Fault

READ, WRITE = Tool(server="s", name="get", read_only=True), Tool(server="s", name="put")


def firings(faults, tools, seed="0"):
    schedule = Schedule([Fault(**{"kind": "error", **fault}) for fault in faults], seed)
    return "".join(fault.kind[0] if (fault := schedule.firing_on(tool)) else "." for tool in tools)


@pytest.mark.parametrize(
    ("faults", "expected"),
    [
        ([{}], "e....."),
        ([{"nth": 2, "times": 3}], ".eee.."),
        ([{"tool": "s.p*", "nth": 2}], "...e.."),
        ([{"writes_only": True, "times": 2}], ".e.e.."),
        ([{"probability": 1, "nth": 3}], "..eeee"),
        ([{"kind": "permission_denied"}], "pppppp"),
        ([{"kind": "permission_denied", "times": 1}], "p....."),
        ([{}, {"kind": "timeout"}], "et...."),
    ],
)
def test_when_faults_fire(faults, expected):
    assert firings(faults, [READ, WRITE] * 3) == expected


def test_a_probability_is_kept_to_and_seeded():
    one, same, other = (firings([{"probability": 0.3}], [READ] * 2000, seed) for seed in "aab")
    assert one == same != other
    assert 520 < one.count("e") < 680


def test_a_seed_gives_the_same_faults_at_any_number_of_jobs(tmp_path):
    suite = make_suite(tmp_path, faults=[{"kind": kind, "probability": 0.3} for kind in ("error", "truncated")])
    agent = script(tmp_path, *[{"call": "bank.get_balance", "args": {"id": "A7"}}] * 10)

    def faults(**options):
        done = run(suite, agent, trials=4, **options)
        return {result.trial: tuple(call.fault for call in done.folder.calls(result.id)) for result in done.results}

    alone = faults(jobs=1, seed=5)
    assert alone == faults(jobs=4, seed=5) != faults(jobs=4, seed=6)
    assert len(set(alone.values())) == 4
