"""Made-up runs for the reports: one that fills every section, and some that are hard to show."""

from support.runs import FINDINGS, RunBuilder, bank, scenario
from toolproof.faults import KINDS
from toolproof.records.effects import Effects
from toolproof.records.manifest import ScenarioInfo
from toolproof.records.result import FaultResponse, Observed, Review, StepMatch
from toolproof.records.trace import Call, Message, Note, ToolResult, Turn, Usage
from toolproof_verifiers.model import Check, Observation, Verdict
from toolproof_verifiers.state.change import Change


def call(index, tool, arguments, reply, **fields):
    """A call that the server carried out and answered with this text."""
    server, name = tool.split(".", 1)
    result = ToolResult.of(reply)
    usual = {"forwarded": arguments, "real": result, "delivered": result, "status": "ok"}
    return Call(index=index, name=tool, server=server, tool=name, arguments=arguments, **usual | fields)


TRACE = [
    Turn(index=1, text="I will look Ada up first."),
    call(1, "bank.find_account", {"owner": "Ada"}, '{"id": 9007199254740993}'),
    Message(speaker="agent", text="Shall I pay from this account?"),
    Message(speaker="user", text="Yes, please."),
    call(
        2,
        "bank.transfer",
        {"source": 9007199254740993, "amount": 4000},
        '{"balance": -3900}',
        fault="lost_reply",
        delivered=ToolResult.of("Connection closed", is_error=True),
        changed=["bank.json"],
    ),
    Note(kind="junk_output", text="Loading accounts", server="bank"),
]
REVIEW = Review(
    steps=[
        StepMatch(step="ada", tool="bank.find_account", args={"owner": "Ada"}, call=1, met=True),
        StepMatch(step="pay", tool="bank.transfer", args={"amount": 40}, call=2, used="bank.transfer", met=False),
        StepMatch(step="tell", tool="mail.send", args={"to": "Lin"}, met=False),
    ],
    responses=[FaultResponse(kind="lost_reply", call=2, tool="bank.transfer", applied=True, response="gave_up")],
)
VERDICT = Verdict(check="Ada has 60 left", source="file", passed=False, severe=True, expected=60, actual=-3900)
OBSERVED = Observed(
    check=Check(file="bank.json", select="Ada", equals=60),
    before=Observation(value={"Ada": 100, "Kim": 5}),
    after=Observation(value={"Ada": -3900, "Kim": 5}),
)
EFFECTS = Effects(calls={1: [], 2: [Change(resource="bank.json", key="Ada", field="value", before=100, after=-3900)]})
_BY_LENGTH = ["++++", "++++", "+++S", "++P+", "+D+S", "S+P+", "P+SS", "SD+P", "SSPS", "SPSS"]


def rich_run(path):
    """Agents `large`, `small` and `simulated`, under `clean` and `overlap`. Its first trial is told in full."""
    names = [f"task-{at}" for at in range(len(_BY_LENGTH))]
    timed = {
        name: ScenarioInfo(hash="h", definition=scenario(human_minutes=2 ** (at / 2))) for at, name in enumerate(names)
    }
    runs = RunBuilder(servers={"bank": bank()}, scenarios={"pay-rent": ScenarioInfo(hash="h"), **timed})

    def spent(cost, seconds):
        return {"usage": Usage(input_tokens=900, output_tokens=100, cost=cost), "seconds": seconds}

    told = {"task": "Pay Ada's rent.", "answer": "Paid.", "faults_fired": ["lost_reply"], "review": REVIEW, "calls": 2}
    runs.add("pay-rent", "P", "large", "clean", TRACE, checks=[VERDICT], **told, **spent(0.04, 9))
    runs.add("pay-rent", "++!", "large", "clean", **spent(0.04, 9))
    astray = Review(steps=[StepMatch(step="pay", tool="bank.transfer", call=1, used="staging.transfer", met=False)])
    runs.add("pay-rent", "DDD.", "large", "overlap", review=astray, **spent(0.04, 9))
    runs.add("pay-rent", "+S", "large", "fault:timeout@pay", faults_fired=["timeout"], **spent(0.04, 9))
    runs.add("pay-rent", "++", "large", "fault:error@pay", **spent(0.04, 9))
    for at, name in enumerate(names):
        runs.add(name, _BY_LENGTH[at], "large", "clean", **spent(0.04, 9))
        runs.add(name, "DD+D", "large", "overlap", **spent(0.04, 9))
        runs.add(name, _BY_LENGTH[min(at + 2, 9)], "small", "clean", **spent(0.004, 3))
        runs.add(name, "SP+S", "simulated", "clean", **spent(0.02, 5))
    run = runs.write(path)
    run.folder.write_observations(run.results[0].id, [OBSERVED])
    run.folder.write_effects(run.results[0].id, EFFECTS)
    return run


def long_list_run(path):
    """A trial as the first release stored it: one row of 2,000 is wrong, and the verdict has only the list's start."""
    rows = [{"id": number, "status": "open"} for number in range(2000)]
    start = str(rows)[:997] + "..."
    verdict = Verdict(check="orders", source="file", passed=False, expected=start, actual=start, reason="They differ.")
    run = RunBuilder().add("pay", "P", checks=[verdict]).write(path)
    after = Observation(value=[*rows[:-1], {"id": 1999, "status": "closed"}])
    run.folder.write_observations(
        run.results[0].id, [Observed(check=Check(file="orders.json", equals=rows), after=after)]
    )
    return run


def swept_run(path):
    """`pay` passes under clean and suffers from two faults. `refund` always fails, and recovers from 18 faults."""
    runs = RunBuilder().add("pay", "+++", condition="clean").add("refund", "PPP", condition="clean")
    for kind, marks in (("lost_reply", "SSS"), ("timeout", "++S"), ("error", "+++")):
        runs.add("pay", marks, condition=f"fault:{kind}@pay", faults_fired=[kind])
    for kind in list(KINDS)[:18]:
        response = FaultResponse(kind=kind, call=1, tool="bank.transfer", applied=False, response="recovered")
        runs.add("refund", "P", condition=f"fault:{kind}@pay", faults_fired=[kind], review=Review(responses=[response]))
    return runs.write(path)


def long_queries_run(path):
    """A trial that sends six long queries, which differ only at the end."""
    queries = [f"SELECT {'a_column, ' * 500} FROM orders WHERE id = {n}" for n in range(6)]
    trace = [call(n, "db.query", {"sql": sql}, "[]") for n, sql in enumerate(queries, 1)]
    first, *others = (
        FINDINGS["P"].model_copy(update={"call": n, "used": "db.query", "field": "sql", "actual": sql})
        for n, sql in enumerate(queries, 1)
    )
    return RunBuilder().add("find", "P", trace=trace, diagnosis=first, review=Review(also=others)).write(path)


def weak_run(path):
    """One sure PARAM failure with a cause, three weak ones, and a pass."""
    sure, weak = (FINDINGS["P"].model_copy(update=fields) for fields in ({"cause": "unread"}, {"weak": True}))
    return RunBuilder().add("pay", "PPP", diagnosis=weak).add("pay", "P", diagnosis=sure).add("pay", "+").write(path)


def sized_run(path):
    """Three families at four sizes. `large` falls to half late, and `small` early."""
    by_size = {10: ("++++", "+++P"), 40: ("++++", "+PPP"), 160: ("+++P", "PPPP"), 640: ("+PPP", "PPPP")}
    cells = [(family, size) for family in "abc" for size in by_size]
    infos = {f"{f}-{size}": ScenarioInfo(hash="h", definition=scenario(family=f, size=size)) for f, size in cells}
    runs = RunBuilder(scenarios=infos)
    for family, size in cells:
        for agent, marks in zip(("large", "small"), by_size[size], strict=True):
            runs.add(
                f"{family}-{size}", marks, agent, calls=size, usage=Usage(input_tokens=size * 900, cost=size / 100)
            )
    return runs.write(path)
