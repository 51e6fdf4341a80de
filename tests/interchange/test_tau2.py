import pytest

from toolproof.errors import InputError

ACTIONS = [
    {"name": "refuel", "arguments": {"line": "L1", "gb": 2, "note": "x"}, "compare_args": ["line", "gb"]},
    {"name": "toggle_data", "arguments": {}, "requestor": "user"},
]
TASKS = [{"id": "[data]off", "ticket": "No data.", "evaluation_criteria": {"actions": ACTIONS}}]
REFUEL = ("assistant", "refuel", {"line": "L1", "gb": 2, "note": "other words"})
TOGGLE = ("user", "toggle_data", {})


def simulation(trial, calls, reward=0, ending="user_stop", talks=True):
    messages = [{"role": "assistant", "content": "Hi!"}, {"role": "user", "content": "Help."}] if talks else []
    for role, name, arguments in calls:
        usage = {"prompt_tokens": 10, "completion_tokens": 1}
        made = {"id": "c", "name": name, "arguments": arguments, "requestor": role}
        messages += [
            {"role": role, "content": None, "tool_calls": [made], "usage": usage, "cost": 0.5},
            {"role": "tool", "id": "c", "content": "Done", "error": arguments.get("gb") == -1},
        ]
    met = [{"env_assertion": {"func_name": "assert_data", "arguments": {}}, "met": bool(reward), "reward": reward}]
    parts = {"reward_basis": ["ENV_ASSERTION"], "env_assertions": met, "db_check": {"db_match": False}}
    return {
        "task_id": "[data]off",
        "trial": trial,
        "termination_reason": ending,
        "messages": messages,
        "reward_info": None if reward is None else {"reward": reward, **parts},
    }


def test_simulations_become_tagged_trials(imported):
    simulations = [
        simulation(0, [REFUEL, TOGGLE], reward=1),
        simulation(1, [("assistant", "refuel", {"line": "L1", "gb": 20}), TOGGLE]),
        simulation(2, [("assistant", "refuel", {"line": "L1", "gb": -1}), TOGGLE]),
        simulation(3, [REFUEL]),
        simulation(4, [REFUEL], ending="max_steps", talks=False),
        simulation(5, [], reward=None, ending="infrastructure_error"),
    ]
    run = imported("tau2", {"info": {"agent_info": {"llm": "m"}}, "tasks": TASKS, "simulations": simulations})
    passed, wrong, *_, alone, broken = run.results
    found = [each.diagnosis.reason if each.diagnosis else each.outcome for each in run.results]
    assert found == ["passed", "wrong_value", "invalid", "not_instructed", "incomplete", "error"]
    assert [(verdict.check, verdict.passed) for verdict in passed.checks] == [("assert_data", True)]
    assert (passed.task, passed.usage.input_tokens, passed.usage.cost) == ("Help.", 10, 0.5)
    assert (wrong.diagnosis.field, alone.task, alone.stop, broken.error.source) == (
        "gb",
        "No data.",
        "turns",
        "provider",
    )
    assert run.manifest.agents["imported"].model == "m"


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ([], "import tau-bench"),
        ({"tasks": []}, "simulations: Field required"),
        ({"tasks": [], "simulations": [simulation(0, [])]}, "simulation 1: its task .* is not among"),
        ({"tasks": TASKS, "simulations": [simulation(0, [], reward=0.5)]}, "the reward is 0.5"),
    ],
    ids=range(4),
)
def test_bad_files(imported, source, message):
    with pytest.raises(InputError, match=message):
        imported("tau2", source)
