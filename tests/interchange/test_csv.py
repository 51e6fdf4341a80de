import json

import pytest

from toolproof.errors import InputError

CLEAN = "task_id,trial,reward\n7,0,1.0\n7,1,0\n"


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        "\ufeffTask ID;Trial;REWARD\r\n7;0;1,0\r\n\r\n;;\r\n7;1;0,0\r\n",
        "Results, May\n\nreward\tnote\ttask-id\ttrial\nTRUE\tx\t7.0\t0.0\nfalse\t\t7.0\t1.0",
        CLEAN.replace("7,1", "task_id,trial,reward\n7,1"),
    ],
)
def test_a_table_as_people_save_it(imported, text):
    run = imported("csv", text)
    assert [(each.scenario, each.trial, each.outcome) for each in run.results] == [
        ("7", 0, "passed"),
        ("7", 1, "failed"),
    ]
    assert (run.manifest.imported_from, run.manifest.trials, run.results[1].diagnosis) == ("csv", 2, None)
    assert json.loads((run.folder.path / "failures.jsonl").read_text())["tag"] is None


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (CLEAN + "7,1,1\n", r'results:4: trial 1 of task "7" is also at .*results:3'),
        (CLEAN + "8,0,0.5\n", "results:4: the reward is 0.5"),
        (CLEAN + "8,0,nan\n", "results:4: the reward is nan"),
        (CLEAN + "8,0,\n", "results:4: no reward"),
        (CLEAN + "8,-1,1\n", 'results:4: the trial is "-1"'),
        (CLEAN + "8,0,0,5\n", "results:4: more cells"),
        ("task,score\n1,1\n", "results:1: no header"),
        ("task_id,trial,reward\n", "holds no trials"),
    ],
)
def test_a_bad_table_is_refused_whole(imported, tmp_path, text, message):
    with pytest.raises(InputError, match=message):
        imported("csv", text)
    assert not (tmp_path / "run").exists()


def test_nothing_is_overwritten(imported):
    first = imported("csv", CLEAN)
    with pytest.raises(InputError, match="nothing is overwritten"):
        imported("csv", CLEAN + "8,0,1\n")
    assert first.folder.manifest() == first.manifest


def test_a_task_id_is_no_path(imported):
    run = imported("csv", "task_id,trial,reward\n../../x,0,1\n")
    assert run.results[0].scenario == "../../x"
    assert [path.name for path in (run.folder.path / "trials").iterdir()] == [run.results[0].id]


def test_what_is_printed(cli, tmp_path):
    (source := tmp_path / "r.csv").write_text(CLEAN)
    assert cli("import", "csv", source, "--out", tmp_path / "a").stdout.splitlines() == [
        "Imported 2 trials of 1 scenario: 1 passed, 1 failed, 0 errors.",
        f"Next: toolproof report {tmp_path / 'a'}",
    ]
    printed = json.loads(cli("import", "csv", source, "--out", tmp_path / "b", "--format", "json").stdout)
    counts = {"trials": 2, "scenarios": 1, "passed": 1, "failed": 1, "errors": 0}
    assert printed == {"run": str(tmp_path / "b"), **counts, "read_only": []}
