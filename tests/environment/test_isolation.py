import sys

import pytest

from support.bank import PAY, SERVER, bank, make_suite, run, run_one, script
from toolproof.errors import Breakdown

WHOAMI = {"call": "bank.whoami"}
PYTHON = [sys.executable, "-S", "-c"]


def identities(done):
    return [done.folder.calls(result.id)[0].real.value for result in done.results]


def forked(tmp_path, imported="", **keys):
    """The bank as a package whose import leaves a line in a file, and then runs `imported`."""
    package = tmp_path / "lib/forkbank"
    package.mkdir(parents=True)
    (package / "__init__.py").write_text(f"open({str(tmp_path / 'imports')!r}, 'a').write('x')\nSEEN = []\n{imported}")
    main = "import os, forkbank\nforkbank.SEEN.append(1)\nos.environ['STARTS'] = str(len(forkbank.SEEN))\n"
    (package / "__main__.py").write_text(main + SERVER.read_text())
    env = {"PYTHONPATH": str(tmp_path / "lib"), "TRIAL": "${trial}"}
    return {"command": sys.executable, "args": ["-m", "forkbank", "${state}/bank.json"], "env": env, "prefork": True}


def test_fresh_gives_each_trial_a_new_process_and_new_state(tmp_path):
    done = run(make_suite(tmp_path), script(tmp_path, WHOAMI, PAY), trials=4, jobs=2)
    assert [result.outcome for result in done.results] == ["passed"] * 4
    assert len({seen["pid"] for seen in identities(done)}) == 4


def test_reuse_keeps_the_process_and_restores_the_state(tmp_path):
    suite = make_suite(tmp_path, {"bank": bank(isolation="reuse")})
    done = run(suite, script(tmp_path, WHOAMI, PAY), trials=6)
    assert [result.outcome for result in done.results] == ["passed"] * 6
    assert len({seen["pid"] for seen in identities(done)}) <= 2


def test_reuse_leaves_no_file_of_one_trial_to_the_next(tmp_path):
    litter = "import os; assert sorted(os.listdir()) == ['bank.json', 'staging.json']; os.makedirs('a/b', 0o500)"
    suite = make_suite(tmp_path, {"bank": bank(isolation="reuse")}, setup=[[*PYTHON, litter]])
    assert [result.outcome for result in run(suite, "oracle", trials=4).results] == ["passed"] * 4


def test_a_reused_server_that_broke_is_replaced(tmp_path):
    suite = make_suite(tmp_path, {"bank": bank(isolation="reuse", call_timeout=2)})
    done = run(suite, script(tmp_path, WHOAMI, {"call": "bank.wait", "args": {"seconds": 600}}), trials=3, jobs=2)
    assert [result.outcome for result in done.results] == ["error"] * 3
    assert len({seen["pid"] for seen in identities(done)}) == 3


def test_prefork_imports_once_and_nothing_passes_between_trials(tmp_path):
    server = forked(tmp_path, "import importlib.metadata; importlib.metadata.entry_points()")
    done = run(make_suite(tmp_path, {"bank": server}), script(tmp_path, WHOAMI, PAY), trials=4, jobs=2)
    seen = identities(done)
    assert (tmp_path / "imports").read_text() == "x"
    assert [result.outcome for result in done.results] == ["passed"] * 4
    assert {(each["env"]["STARTS"], each["calls"]) for each in seen} == {("1", 1)}
    assert [each["env"]["TRIAL"] for each in seen] == [result.variables["trial"] for result in done.results]
    assert [each["cwd"] for each in seen] == [result.variables["state"] for result in done.results]


@pytest.mark.parametrize(
    "imported",
    [
        "import os; TRIAL = os.environ['TRIAL']",
        "import threading, time; threading.Thread(target=time.sleep, args=(600,), daemon=True).start()",
        "import sys; FILE = sys.argv[1]",
        "import sys; ARGS = sys.argv[1:]",
        "import os; HERE = os.getcwd()",
        "import os; KEPT = open(os.path.expanduser('~/kept'), 'w')",
        "import uuid; SESSION = uuid.uuid4()",
        "import os; open(os.path.dirname(__file__) + '/paid', 'w').close()",
        "import os; SEEDED = os.path.exists('bank.json')",
        "import library",
    ],
)
def test_prefork_falls_back_to_a_plain_start_when_the_import_belongs_to_a_trial(tmp_path, imported):
    server = forked(tmp_path, imported)
    (tmp_path / "lib/library.py").write_text("import pathlib\nclass Settings: store = pathlib.Path.home() / 'db'")
    done = run(make_suite(tmp_path, {"bank": server}), "oracle", trials=2)
    assert [result.outcome for result in done.results] == ["passed"] * 2
    assert len((tmp_path / "imports").read_text()) == 4  # The attempt, the look at its tools, and two trials.


def test_forked_servers_get_what_a_plain_import_would_have_given_them(tmp_path):
    imported = "import os, random\nos.environ['MODE'] = 'set'\nOWN, SEEDED = random.Random(), random.Random(1)\n"
    server = forked(tmp_path, imported + "random.seed(2)")
    main = tmp_path / "lib/forkbank/__main__.py"
    draws = "{'OWN': forkbank.OWN, 'SEEDED': forkbank.SEEDED, 'GLOBAL': random}"
    start = f"import os, random, forkbank\nos.environ.update((k, str(v.random())) for k, v in {draws}.items())\n"
    main.write_text(f"{start}import late\n{main.read_text()}")
    (tmp_path / "lib/late.py").write_text("import os; os.environ['LATE'] = str('OWN' in os.environ)")
    seen = identities(run(make_suite(tmp_path, {"bank": server}), script(tmp_path, WHOAMI), trials=3))
    assert (tmp_path / "imports").read_text() == "x"
    assert [len({each["env"][name] for each in seen}) for name in ("OWN", "SEEDED", "GLOBAL")] == [3, 1, 1]
    assert {(each["env"]["MODE"], each["env"]["LATE"]) for each in seen} == {("set", "True")}


def test_prefork_falls_back_for_a_program_that_is_not_python(tmp_path):
    server = {"command": "sh", "args": ["-c", 'exec "$@"', "sh", sys.executable, *bank()["args"]], "prefork": True}
    assert run_one(make_suite(tmp_path, {"bank": server}), "oracle")[0].outcome == "passed"


def test_a_forked_server_that_exits_gives_its_status_and_stderr(tmp_path):
    server = forked(tmp_path)
    result, _ = run_one(make_suite(tmp_path, {"bank": server | {"args": [*server["args"], "exits"]}}), "oracle")
    assert "exited with status 1" in result.error.message
    assert result.error.message.endswith("out of cheese")


def test_build_runs_once_and_setup_and_teardown_run_for_each_trial(tmp_path):
    def log(word):
        return [[*PYTHON, f"open({str(tmp_path / 'log')!r}, 'a').write('{word} ')"]]

    servers = {"bank": bank(setup=log("create"), teardown=log("drop"))}
    run(make_suite(tmp_path, servers, build=log("build"), setup=log("setup"), teardown=log("teardown")), "oracle")
    assert (tmp_path / "log").read_text() == "build " + "create setup teardown drop " * 2


def test_a_failing_setup_is_shown_with_its_output(tmp_path):
    with pytest.raises(Breakdown, match=r"(?s)setup command of pay-rent .* exited with status 1.*no database"):
        run(make_suite(tmp_path, setup=[[*PYTHON, "raise SystemExit('no database')"]]), "oracle")


def test_a_link_in_the_fixture_never_leads_a_write_back_into_the_suite(tmp_path):
    suite = make_suite(tmp_path)
    fixture, original = suite / "fixtures/two-accounts/bank.json", suite / "accounts.json"
    fixture.rename(original)
    fixture.symlink_to(original)
    before = original.read_text()
    assert run_one(suite, "oracle")[0].outcome == "passed"
    assert original.read_text() == before
