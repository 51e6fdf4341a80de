import json
from pathlib import Path
from xml.etree import ElementTree

import pytest
from markdown_it import MarkdownIt
from pytest import approx

from support.rich_run import long_list_run, long_queries_run, swept_run, weak_run
from support.runs import FINDINGS, RunBuilder, bank, scenario
from toolproof.records.effects import Effects
from toolproof.records.manifest import ScenarioInfo
from toolproof.records.result import FaultResponse, Review, StepMatch, TrialError
from toolproof.records.trace import Call, Message, Note, Problem, ToolResult, Turn, Usage
from toolproof_verifiers.model import Verdict
from toolproof_verifiers.state.change import Change

RUN = Path("run")
LOST = FaultResponse(kind="lost_reply", call=2, tool="bank.transfer", applied=True, response="duplicated")
PAID_TWICE = {
    "faults_fired": ["lost_reply"],
    "review": Review(
        responses=[LOST],
        flags=["false_claim", "unchecked_write"],
        steps=[StepMatch(step="pay", tool="bank.transfer", call=2, met=True)],
    ),
    "checks": [Verdict(check="Ada's balance", source="file", passed=False, severe=True, expected=60, actual=20)],
}


def spent(seconds, cost):
    return {"seconds": seconds, "calls": 3, "claim": "COMPLETE", "usage": Usage(input_tokens=900, cost=cost)}


def one_agent():
    infos = {name: ScenarioInfo(hash="1", definition=scenario()) for name in ("pay-rent", "refund", "look-up")}
    run = RunBuilder(servers={"bank": bank()}, scenarios=infos)
    run.add("pay-rent", "++++++P", **spent(2, 0.01)).add("pay-rent", "SSS", **spent(5, 0.02), **PAID_TWICE)
    return run.add("refund", "++++++DDP!", **spent(3, 0.01)).add("look-up", "+" * 10, **spent(1, 0.01))


@pytest.mark.parametrize(("format", "name"), [("terminal", "one_agent.txt"), ("markdown", "one_agent.md")])
def test_one_agent(cli, snapshot, format, name):
    one_agent().write(RUN)
    snapshot(name, cli("report", RUN, "--format", format)[1])


def test_an_experiment_has_no_pooled_headline(cli, snapshot):
    run = RunBuilder()
    for agent, cost, marks in (("large", 0.05, "+++++++++P"), ("small", 0.01, "+++++++PPP")):
        for name in ("pay-rent", "refund"):
            run.add(name, marks, agent, "clean", **spent(2, cost))
            run.add(name, marks.replace("+", "D", 5), agent, "overlap", **spent(3, cost))
        run.add("pay-rent", "SSS", agent, "fault:lost_reply@pay", **PAID_TWICE)
        run.add("pay-rent", "+++", agent, "fault:error@pay", faults_fired=["error"])
    run.write(RUN)
    snapshot("experiment.txt", cli("report", RUN)[1])


def test_show(cli, snapshot):
    paid = {"name": "transfer", "server": "bank", "tool": "transfer", "arguments": {"amount": 40}, "status": "ok"}
    done, timed_out = ToolResult.of('{"balance": 60}'), ToolResult.of("Request timed out", is_error=True)
    unknown = Problem(kind="unknown_key", field="sum", message="the tool takes no 'sum'")
    refusal = ToolResult.of("no amount " + "x" * 300 + " END", is_error=True)
    trace = [
        Turn(index=1, text="I will pay the rent."),
        Call(index=2, **paid, real=done, delivered=timed_out, fault="lost_reply", changed=["bank.json"]),
        Call(index=1, **paid | {"arguments": {"sum": 40}, "status": "rejected"}, delivered=refusal, problems=[unknown]),
        Note(kind="junk_output", server="bank", text="starting up"),
        Message(speaker="user", text="Did it go through?"),
        Call(index=3, **paid, real=done, delivered=done),
    ]
    words = {"task": "Pay Ada's rent.", "answer": "Paid.\nCOMPLETE", "servers": ["bank"], "decoys": ["staging"]}
    run = RunBuilder().add("pay-rent", "S", trace=trace, **words, **spent(2, 0.01), **PAID_TWICE).write(RUN)
    change = {"resource": "bank.json:accounts", "key": 7, "field": "balance", "before": 60, "after": 20}
    run.folder.write_effects(run.results[0].id, Effects(calls={1: [], 3: [Change(**change)]}))
    snapshot("show.txt", cli("show", RUN, "pay-rent-0")[1])
    assert "END" in cli("show", RUN, "pay-rent-0", "--full")[1]
    shown = json.loads(cli("show", RUN, "pay-rent-0", "--format", "json")[1])
    calls = [(one["index"], one["effects"], one["effects_known"]) for one in shown["trace"] if one["type"] == "call"]
    assert calls == [(1, [], True), (2, [], False), (3, [change], True)]
    assert cli("show", RUN, "refund")[0] == 2


def test_show_gives_the_rows_that_differ_and_not_the_start_of_a_long_list(cli):
    long_list_run(RUN)
    checks = cli("show", RUN, "pay-0")[1].split("Checks")[1].split("Diagnosis")[0]
    assert 'orders.json 1999: status expected: "open" found: "closed"' in " ".join(checks.split())
    assert "..." not in checks


def flat(output):
    return " ".join(output[1].split())


@pytest.mark.parametrize("scenarios", [1, 2, 10, 20])
def test_two_agents_get_the_verdict_that_compare_gives(cli, scenarios):
    runs, size = RunBuilder(), 20 // scenarios
    marks = "".join("P" if at % 3 == 2 else "+" for at in range(20))
    for at in range(scenarios):
        runs.add(f"s{at}", "+" * size, "large", seconds=9).add(f"s{at}", marks[at * size :][:size], "small", seconds=3)
    runs.write(RUN)
    (pair,) = json.loads(cli("report", RUN, "--format", "json")[1])["agent_differences"]
    sides = ("--base-agent", "large", "--candidate-agent", "small")
    (arm,) = json.loads(cli("compare", RUN, RUN, *sides, "--format", "json")[1])["arms"]
    assert (pair["verdict"], arm["verdict"], pair["difference"]) == ("worse", "regression", approx(-0.3))
    assert [pair[key] for key in ("p", "interval")] == [arm[key] for key in ("p", "interval")]
    assert "small against large -30" in flat(cli("report", RUN))


def test_an_agent_that_passes_nothing_wins_nothing_by_being_fast(cli):
    RunBuilder().add("a", "PPPP", "idle", seconds=0.1).add("a", "++++", "able", seconds=9).write(RUN)
    report = json.loads(cli("report", RUN, "--format", "json")[1])
    assert [point["dominated_by"] for point in report["pareto"]] == [["able"], []]
    assert [pair["verdict"] for pair in report["agent_differences"]] == ["better"]
    assert "idle 0% 0% 0.10 s - passes nothing" in flat(cli("report", RUN))


def test_a_sweep_tells_clear_harm_from_unclear_and_from_none(cli):
    swept_run(RUN)
    cells = json.loads(cli("report", RUN, "--format", "json")[1])["sweep"]
    assert [cell["verdict"] for cell in cells] == ["worse", "maybe_worse", "no_worse", *["unknown"] * 18]
    told = flat(cli("report", RUN))
    assert "the fault sweep, where 5 of 27 graded trials passed" in told
    assert "21 failures in scenario refund; 18 of them in the fault sweep" in told
    assert all(words in told for words in ("0/3 worse ", "2/3 worse? ", "0/1 recovered"))


def test_long_values_show_where_they_differ(cli):
    long_queries_run(RUN)
    for told in (flat(cli("report", RUN)), flat(cli("show", RUN, "find-0"))):
        assert [told.count(f'WHERE id = {n}"') for n in range(6)] == [1] * 6


def test_weak_findings_stand_apart_in_every_format(cli):
    weak_run(RUN)
    RunBuilder().add("pay", "+++++").write(Path("base"))
    sure, weak = flat(cli("report", RUN)).split("Possible causes, on weak evidence")
    assert "PARAM 1 + 3 weak" in sure
    assert (
        "1 failure in scenario pay Call 2 sent amount 4000, where the step needed 40. Cause: the right value's source"
        in sure
    )
    assert "3 failures in scenario pay" in weak
    summary = json.loads(cli("report", RUN, "--format", "json")[1])["summary"]
    assert (summary["tags"]["PARAM"], summary["weak_tags"]["PARAM"]) == (4, 3)
    assert cli("report", RUN, "--format", "junit")[1].count('(weak evidence)"') == 3
    assert "PARAM 0 to 1 + 3 weak" in flat(cli("compare", "base", RUN))
    assert "Cause: the right value's source" in cli("show", RUN, "pay-3")[1]


def test_show_keeps_the_last_words_in_their_place_and_whole(cli):
    question = "Shall I book it? " * 100 + "Say yes."
    trace = [Turn(index=1, text=question), Message(speaker="user", text="Yes.")]
    RunBuilder().add("fly", "S", trace=trace, answer=question).write(RUN)
    assert f"model: {question} - user: Yes. Diagnosis" in flat(cli("show", RUN, "fly-0"))


def test_json(cli):
    one_agent().write(RUN)
    report = json.loads(cli("report", RUN, "--format", "json")[1])
    summary, trial = report["summary"], report["trials"][7]
    assert [report["format"], *(summary[key] for key in ("trials", "passed", "failed", "errors"))] == [1, 30, 22, 7, 1]
    assert (summary["rate"], summary["pass_k"]["1"]) == approx((22 / 29, (6 / 10 + 6 / 9 + 1) / 3))
    assert summary["tags"] == {"DISCOVERY": 2, "PARAM": 2, "SEQUENCE": 3}
    expected = {"scenario": "pay-rent", "agent": "model", "condition": "as-written", "trial": 7, "outcome": "failed"}
    assert trial.items() >= (expected | {"claim": "COMPLETE", "calls": 3, "faults_fired": ["lost_reply"]}).items()
    assert trial["diagnosis"].items() >= {"tag": "SEQUENCE", "reason": "duplicate", "call": 3, "step": "pay"}.items()


def test_published_pass_k(cli):
    # GPT-4o on tau-bench's 50 airline tasks (sierra-research/tau-bench): how many tasks passed 0 to 4 of 4 trials.
    tasks_by_passes = {0: 14, 1: 12, 2: 10, 3: 4, 4: 10}
    passes = [passed for passed, tasks in tasks_by_passes.items() for _ in range(tasks)]
    rows = [f"{task},{trial},{float(trial < passed)}" for task, passed in enumerate(passes) for trial in range(4)]
    Path("rewards.csv").write_text("\n".join(["task_id,trial,reward", *rows]))
    assert cli("import", "csv", "rewards.csv", "--out", RUN)[0] == 0
    summary = json.loads(cli("report", RUN, "--format", "json")[1])["summary"]
    assert summary["pass_k"] == approx({"1": 0.420, "2": 0.273, "3": 0.220, "4": 0.200}, abs=0.0005)
    assert "pass^1 0.420, pass^2 0.273, pass^3 0.220, pass^4 0.200" in cli("report", RUN)[1]


def test_junit(cli):
    RunBuilder().add("a", "+P!.").write(RUN)
    assert cli("report", RUN, "--format", "junit", "--out", "new/junit.xml") == (0, "", "")
    root = ElementTree.parse("new/junit.xml").getroot()
    assert [root.get(key) for key in ("tests", "failures", "errors", "skipped")] == ["4", "1", "1", None]
    assert root[0].get("skipped") == "1"
    cases = [[(child.tag, child.get("type")) for child in case] for case in root.iter("testcase")]
    assert cases == [[], [("failure", "PARAM/wrong_value")], [("error", "provider")], [("skipped", None)]]


@pytest.mark.parametrize("marks", ["+P", "!!", ".."])
@pytest.mark.parametrize("format", ["terminal", "markdown", "junit", "json"])
def test_every_format_marks_a_simulation_whatever_was_graded(cli, format, marks):
    RunBuilder().add("a", marks, "simulated").add("a", marks, "simulated", "overlap").write(RUN)
    status, out, _ = cli("report", RUN, "--format", format)
    assert status == 0
    assert "This is a simulation" in out


@pytest.mark.parametrize(
    ("marks", "flags", "status"),
    [
        ("--!", [], 0),
        ("+-", ["--min-rate", "0.5"], 0),
        ("+-", ["--min-rate", "0.51"], 1),
        ("+-", ["--max-severe", "0"], 0),
        ("+-", ["--min-pass-k", "2=0.1"], 1),
        ("--!", ["--min-rate", "0.5"], 3),
        ("+", ["--min-rate", "60"], 2),
        ("+", ["--min-rate", "nan"], 2),
        ("+", ["--min-pass-k", "0.5"], 2),
        ("+", ["--out", "run"], 2),
    ],
)
def test_exit_status(cli, marks, flags, status):
    RunBuilder().add("a", marks).write(RUN)
    assert cli("report", RUN, *flags)[0] == status


def test_text_stays_text(cli):
    text = "<img src=x> [/red] ![a](http://x.test) a|b `c` **d** &amp; ]]> \x1b[2J\x00\x9b\n\n# e\n- f"
    finding = FINDINGS["P"].model_copy(update=dict.fromkeys(("evidence", "field", "actual", "used", "fix"), text))
    trace = [Turn(index=1, text=text + "."), Call(index=1, name=text, status="ok", delivered=ToolResult.of(text))]
    run = RunBuilder(suite=text).add(text, "P", text, diagnosis=finding, task=text, answer=text, trace=trace)
    trial = run.add(text, "!", text, error=TrialError(source="server", message=text)).write(RUN).results[0].id
    RunBuilder(suite=text).add(text, "+").write(Path("base"))
    out = {format: cli("report", RUN, "--format", format)[1] for format in ("terminal", "markdown", "junit", "json")}
    out |= {"show": cli("show", RUN, trial, "--full")[1], "compare": cli("compare", "base", RUN)[1]}
    for written in out.values():
        assert not set(written) & {"\x1b", "\x00", "\x9b"}
        assert "/red" in written
    assert json.loads(out["json"])["trials"][0]["scenario"] == text
    assert ElementTree.fromstring(out["junit"]).find(".//error").get("message").startswith(text[:60])
    for markdown in (out["markdown"], cli("compare", "base", RUN, "--format", "markdown")[1]):
        page = MarkdownIt().enable("table").render(markdown)
        assert not [tag for tag in ("<img", "<a ", "<h1", "<strong>d", "<code>c", "<li>f") if tag in page]
        assert "&lt;img src=x&gt; [/red] ![a](http://x.test) a|b `c` **d** &amp;amp;" in page


def test_show_calls_a_skipped_read_unmet_only_if_a_finding_names_it(cli):
    steps = [StepMatch(step=name, tool="bank.find", met=False, read=True) for name in ("spare", "needed")]
    blamed = FINDINGS["P"].model_copy(update={"step": "needed"})
    RunBuilder().add("pay", "P", diagnosis=blamed, review=Review(steps=steps)).write(RUN)
    assert "spare bank.find - not followed needed bank.find - unmet" in flat(cli("show", RUN, "pay-0"))
