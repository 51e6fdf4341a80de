from functools import partial

import pytest

import toolproof
from support.bank import PAY, PAY_RENT, make_suite, write_yaml

pytest_plugins = ["pytester"]


class Payer:
    def __init__(self, amount):
        self.amount, self.tasks = amount, []

    async def __call__(self, task, tools):
        self.tasks.append(task)
        transfer = next(tool for tool in tools if tool.name == "bank__transfer")
        return (await transfer.call(PAY["args"] | {"amount": self.amount})).text


async def shrug(task, tools, answer="No idea."):
    return answer


def test_agents_may_be_objects_under_names_of_their_own(tmp_path):
    right = Payer(40)
    agents = {"right": right, "wrong": Payer(4), "idle": partial(shrug, answer="")}
    run = toolproof.run(make_suite(tmp_path), agents, trials=1, out=tmp_path / "run")
    assert {trial.agent: trial.outcome for trial in run.trials} == {
        "right": "passed",
        "wrong": "failed",
        "idle": "failed",
    }
    assert right.tasks == [PAY_RENT["task"]]


def test_a_function_may_stand_beside_a_name(tmp_path):
    run = toolproof.run(make_suite(tmp_path), ["oracle", shrug], trials=1, out=tmp_path / "run")
    assert [(trial.agent, trial.outcome) for trial in run.trials] == [
        ("oracle", "passed"),
        (f"python:{__name__}:shrug", "failed"),
    ]


@pytest.mark.parametrize(
    ("agent", "message"),
    [
        (lambda task, tools: "", "<lambda> is no agent"),
        (Payer, "Payer is no agent"),
        (None, "NoneType is no agent"),
        ([Payer(1), Payer(2)], "Name them in a dict"),
    ],
)
def test_what_is_no_agent_is_refused_before_anything_is_written(tmp_path, agent, message):
    with pytest.raises(toolproof.InputError, match=message):
        toolproof.run(make_suite(tmp_path), agent, out=tmp_path / "run")
    assert not (tmp_path / "run").exists()


def test_a_suite_runs_as_pytest_cases(pytester):
    suite = make_suite(pytester.path / "suite")
    write_yaml(suite / "scenarios/pay-more.yaml", PAY_RENT | {"checks": [{"answer": "text", "contains": "55"}]})
    pytester.makepyfile(
        """
        import toolproof

        async def early(task, tools):
            raise KeyError("model")

        test_bank = toolproof.pytest_cases("suite", "oracle", trials=1)
        test_broken = toolproof.pytest_cases("suite", early, trials=1, scenarios="pay-rent", min_rate=0)
        """
    )
    result = pytester.runpytest_subprocess("-v")
    result.assert_outcomes(passed=1, failed=2)
    result.stdout.fnmatch_lines(
        [
            "*test_bank[[]pay-rent[]] PASSED*",
            "Gate failed: the pass rate is 0.0%, below the 100% required",
            "*FAIL answer text",
            "All its trials: */report.html",
            "The gate can't be judged: 1 of 1 trial ended in an error*",
            "*KeyError*",
        ]
    )
