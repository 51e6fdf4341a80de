"""Reading task folders. No engine is needed."""

import subprocess
import tomllib

import pytest

from support.bank import write_yaml
from support.harbor_tasks import EXAMPLES, make_task
from toolproof.environment.harbor.verifier import reward_in
from toolproof.errors import InputError
from toolproof.running.plan import RunRequest, make_plan
from toolproof.suite.harbor import config
from toolproof.suite.loading import load_suite, select
from toolproof.suite.variables import expand
from toolproof_verifiers import VerifierError

UNFIT = ("stale_read", "truncated", "oversized", "partial_write", "permission_denied", "tool_removed")
SERVER = '[[environment.mcp_servers]]\nname = "desk"\n'


def only(folder):
    (file,) = load_suite(folder).scenarios.values()
    return file


def test_a_folder_of_tasks_is_a_suite():
    suite = load_suite(EXAMPLES)
    ticket = suite.scenarios["close-ticket"].scenario
    assert list(suite.scenarios) == ["close-ticket", "count-errors"]
    assert (ticket.servers, ticket.budget.seconds) == (["shell", "desk"], 300)
    assert ticket.labels == ["supported", "easy", "system-administration"]
    assert list(load_suite(EXAMPLES / "count-errors/task.toml").scenarios) == ["count-errors"]


def test_tasks_one_level_further_down_are_found_and_told_apart(tmp_path):
    for name in ("a/one", "b/one", "c/two"):
        make_task(tmp_path / name)
    assert list(load_suite(tmp_path).scenarios) == ["a-one", "b-one", "two"]


def test_a_suite_includes_tasks_to_give_them_agents(tmp_path):
    write_yaml(
        tmp_path / "toolproof.yaml",
        {"include": [str(EXAMPLES)], "agents": {"mine": {"command": ["true", "${mcp_config}"]}}},
    )
    plan = make_plan(load_suite(tmp_path), RunRequest(["mine"], 1))
    assert [plan.budget(key).seconds for key in plan.keys] == [300, 300]


def test_the_instruction_loses_its_canary_and_keeps_its_dollars(tmp_path):
    body = "Print ${HOME}, $${x} and ${steps.a}.\n# canary in the text\n"
    saved = f"\ufeff<!-- a Canary GUID -->\n# harbor-canary\n\n{body}".replace("\n", "\r\n")
    make_task(tmp_path, files={"instruction.md": saved})
    make_plan(load_suite(tmp_path), RunRequest(["oracle"]))
    assert expand(only(tmp_path).scenario.task, {}.get) == body


def test_the_oracles_command_makes_every_byte_of_the_solution(tmp_path):
    files = {"solution/it's here/all bytes": bytes(range(256)) + b"\\c %s ${X} \\x41", "solution/solve.sh": "exit 0"}
    command = expand(only(make_task(tmp_path / "task", files=files)).scenario.solution[0].args["command"], {}.get)
    (tmp_path / "solution").mkdir()
    subprocess.run(["bash", "-c", command.replace("/solution/", f"{tmp_path}/solution/")], check=True)
    assert (tmp_path / "solution/it's here/all bytes").read_bytes() == files["solution/it's here/all bytes"]


def test_the_older_spellings_of_terminal_bench_2_are_read(tmp_path):
    task = only(
        make_task(tmp_path, toml='version = "1.0"', environment='memory = "2G"\nstorage = "10G"\ngpus = 0')
    ).task
    assert (task.environment.megabytes, task.environment.network) == (2048, "no-network")


@pytest.mark.parametrize(
    ("keys", "line", "words"),
    [
        ({"toml": '\n[[steps]]\nname = "one"'}, 2, "steps: a multi-step task is not supported"),
        ({"toml": 'source = """\nartifacts = 1\n"""\nartifacts = [\n"/app"\n]'}, 4, "collecting artifacts is not"),
        ({"environment": "gpus = 1"}, 6, "environment.gpus: a GPU is not supported"),
        ({"environment": 'os = "Windows"'}, 6, "a Windows container is not supported"),
        ({"environment": 'tpu = {type = "v4", topology = "2x2"}'}, 6, "a TPU"),
        ({"environment": 'skills_dir = "/skills"'}, 6, "a skills folder"),
        ({"environment": 'network_mode = "allowlist"'}, 6, "a network allowlist"),
        ({"toml": '[verifier]\nnetwork_mode = "public"'}, 2, "a network that changes"),
        ({"toml": '[verifier]\nenvironment_mode = "separate"'}, 2, "a separate verifier container"),
        ({"toml": "[verifier.environment]"}, 1, "a separate verifier container"),
        ({"toml": '[[verifier.collect]]\ncommand = "ls"'}, 1, "collecting artifacts"),
        ({"environment": f'{SERVER}url = "http://sidecar:8000/sse"'}, 8, "sidecar would be another container"),
        ({"environment": f'{SERVER}url = "https://desk.example/sse"'}, 8, "a task that has no network"),
        ({"environment": f'{SERVER}url = "http://localhost:port"'}, 8, "not a URL"),
        ({"environment": f'{SERVER}transport = "stdio"'}, 6, "needs a command"),
        ({"toml": "[agent]\ntimeout_secs = 5"}, 2, "Did you mean 'timeout_sec'?"),
        ({"environment": 'memory = "lots"'}, 6, "is no size"),
        ({"toml": "\n[agent"}, 2, "not valid TOML"),
    ],
)
def test_a_key_that_we_cannot_honour_is_refused_with_its_line(tmp_path, keys, line, words):
    with pytest.raises(InputError) as refusal:
        load_suite(make_task(tmp_path, **keys))
    assert str(refusal.value).startswith(f"{tmp_path}/task.toml:{line}: ")
    assert words in str(refusal.value)


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({"trajectory.json": "{}"}, "trajectory.json:1: a prior conversation"),
        ({"tests/data/.harborignore": "*"}, ".harborignore is not supported"),
        ({"task.toml": None, "task.yaml": "instruction: x"}, "task.yaml:1: the task.yaml layout"),
        ({"task.toml": None}, "task.toml: No such file"),
        ({"task.toml": ""}, "environment/Dockerfile: there is no such file"),
        ({"tests/test.sh": None}, "tests/test.sh: there is no such file"),
        ({"instruction.md": "# canary\n"}, "there is no instruction"),
        ({"solution/big": "x" * 2**21}, "larger than the limit of 2 MiB"),
    ],
)
def test_a_file_that_we_cannot_honour_is_refused(tmp_path, files, words):
    with pytest.raises(InputError, match=words):
        load_suite(make_task(tmp_path, files=files))


def test_a_link_out_of_the_task_is_refused(tmp_path):
    (tmp_path / "private").write_text("x")
    (make_task(tmp_path / "task") / "tests/link").symlink_to(tmp_path / "private")
    with pytest.raises(InputError, match="tests/link:1: a link"):
        load_suite(tmp_path / "task")


def test_a_refused_task_is_left_out_only_on_request(tmp_path):
    make_task(tmp_path / "plain")
    make_task(tmp_path / "train", environment="gpus = 1")
    suite = load_suite(tmp_path)
    for globs in ([], ["tr*"]):
        with pytest.raises(InputError, match=r"(?s)a GPU.*without 1 task, add --label supported"):
            select(suite, globs)
    assert list(select(suite, ["plain"]).scenarios) == list(select(suite, labels=["supported"]).scenarios) == ["plain"]


def test_servers_of_one_name_stay_apart_if_they_differ(tmp_path):
    for name, command in (("a", "one"), ("b", "two"), ("c", "one")):
        make_task(tmp_path / name, environment=f'{SERVER}transport = "stdio"\ncommand = "{command}"')
    assert [file.scenario.servers[1] for file in load_suite(tmp_path).scenarios.values()] == ["desk", "desk_2", "desk"]


def test_an_unset_variable_is_named_before_anything_starts(tmp_path):
    make_task(tmp_path, environment='[environment.env]\nTEXT = "a ${B}"\nKEY = "${NO_SUCH_VARIABLE}"')
    with pytest.raises(InputError, match=r"task.toml:8: environment.env.KEY: the variable NO_SUCH_VARIABLE is not"):
        make_plan(load_suite(tmp_path), RunRequest(["noop"]))


@pytest.mark.parametrize("condition", ["twin", "solo", *(f"fault:{kind}@solve" for kind in UNFIT)])
def test_a_condition_that_cannot_apply_is_refused_by_name(condition):
    with pytest.raises(InputError, match=f"the condition {condition} applies to none"):
        make_plan(load_suite(EXAMPLES), RunRequest(["noop"], conditions=[condition]))


@pytest.mark.parametrize("name", ["instruction.md", "tests/test.sh", "solution/solve.sh", "environment/x", "task.toml"])
def test_each_part_of_a_task_is_in_its_hash(tmp_path, name):
    before = only(make_task(tmp_path, files={"environment/x": ""})).digest()
    with (tmp_path / name).open("a") as file:
        file.write("cpus = 1\n")
    assert only(tmp_path).digest() != before


@pytest.mark.parametrize(
    ("text", "reward"), [("1\n", 1), (" 0.5", 0.5), ('{"score": 1}', 1), ('{"reward": 0, "speed": 9}', 0)]
)
def test_a_reward_is_read(text, reward):
    assert reward_in(text) == reward


@pytest.mark.parametrize("text", ["", "yes", "nan", "inf", "2", '{"a": 1, "b": 1}', '{"reward": "1"}'])
def test_what_is_no_reward_breaks_the_check(text):
    with pytest.raises(VerifierError, match="wrote the reward"):
        reward_in(text)


def test_harbor_takes_our_examples_and_has_no_key_that_we_do_not_know():
    theirs = pytest.importorskip("harbor.models.task.config", reason="needs harbor and toml", exc_type=ImportError)
    for path in EXAMPLES.glob("*/task.toml"):
        read = theirs.TaskConfig.model_validate(tomllib.loads(path.read_text()))
        assert read.agent.timeout_sec == only(path).scenario.budget.seconds
        assert config.Task.model_validate(tomllib.loads(read.model_dump_toml())).environment.network == "no-network"
    for ours, model in [
        (config.Task, theirs.TaskConfig),
        (config.Container, theirs.EnvironmentConfig),
        (config.Phase, theirs.AgentConfig),
        (config.Verifier, theirs.VerifierConfig),
        (config.Healthcheck, theirs.HealthcheckConfig),
        (config.McpServer, theirs.MCPServerConfig),
        (config.SolutionTable, theirs.SolutionConfig),
    ]:
        assert set(model.model_fields) <= set(ours.model_fields)
