import json
from pathlib import Path

import pytest

from support.runs import RunBuilder, bank, scenario
from toolproof.records.manifest import AgentInfo, ScenarioInfo


def write(path, marks, server, refund="1"):
    hashes = {"pay-rent": "1", "look-up": "1", "refund": refund}
    infos = {name: ScenarioInfo(hash=digest, definition=scenario()) for name, digest in hashes.items()}
    run = RunBuilder(servers={"bank": server}, scenarios=infos)
    run.add("pay-rent", marks).add("look-up", "+" * 10).add("refund", "+-").write(Path(path))


def test_a_baseline_file_compares_as_its_run_does(cli, snapshot):
    write("base", "+" * 10, bank())
    write("new", "P" * 10, bank("2.0", cents={"type": "integer"}), refund="2")
    assert cli("baseline", "base", "--out", "baseline.json") == (0, "", "")
    snapshot("baseline.json", Path("baseline.json").read_text())
    status, out, _ = cli("compare", "baseline.json", "new")
    snapshot("compare.txt", out)
    assert cli("compare", "base", "new") == (status, out, "")
    assert status == 1
    assert json.loads(cli("compare", "base", "new", "--format", "json")[1])["verdict"] == "regression"
    assert cli("compare", "new", "base")[0] == 0

    Path("windows.json").write_text(Path("baseline.json").read_text(), encoding="utf-8-sig", newline="\r\n")
    assert cli("compare", "windows.json", "new")[1] == out


def test_a_baseline_holds_no_path_secret_or_time(cli):
    def baseline(home, created):
        name = f"script:/home/{home}/play.yaml"
        settings = {"command": [f"/home/{home}/agent"], "api_key": f"sk-{home}", "base_url": "http://u:pw@intranet/v1"}
        agents = {name: AgentInfo(kind="script", settings=settings, prompt="private words")}
        RunBuilder(agents=agents, suite_path=f"/home/{home}", created=created).add("a", "+", name).write(Path(home))
        return cli("baseline", home)[1]

    text = baseline("grace", "2026-01-01")
    assert text == baseline("lin", "2026-02-02")
    assert not [word for word in ("home", "grace", "intranet", "private") if word in text]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (None, "No such file"),
        ("{\n<<<<<<< HEAD", "bad.json:2: not valid JSON"),
        ('{"format": 2}', "Upgrade toolproof"),
        ('{"format": 1, "summary": {}}', "is no baseline"),
        ("[]", "is no baseline"),
    ],
)
def test_bad_baseline(cli, content, message):
    if content:
        Path("bad.json").write_text(content)
    status, out, err = cli("compare", "bad.json", "bad.json")
    assert (status, out) == (2, "")
    assert message in err
