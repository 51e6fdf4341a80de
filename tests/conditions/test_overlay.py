import pytest

from support.acting import act, suite_with_notes
from support.bank import make_suite, run, run_one
from toolproof.conditions import arrange, read_overlays
from toolproof.conditions.tightening import Tightening
from toolproof.errors import InputError
from toolproof.gateway.catalog import expose_tools
from toolproof.records.manifest import ServerInfo
from toolproof.records.trace import Tool
from toolproof.running.resume import plan_of
from toolproof.suite.loading import load_suite

OVERLAY = """\
tools:
  bank.transfer:
    name: send_money
    description: Pay somebody.
    parameters:
      source: {name: payer, description: The account that pays.}
      amount: In euros.
"""


def overlay(folder, text=OVERLAY, name="a+b.yaml"):
    (folder / name).write_text(text)
    return f"overlay:{folder / name}"


def test_the_agent_sees_the_overlay_and_the_server_gets_the_real_call(tmp_path):
    async def agent(gateway):
        await gateway.call("bank__transfer", {})
        await gateway.call("bank__send_money", {"payer": "A7", "target": "L2", "amount": 40})
        return [gateway.catalog.find(f"{server}__send_money").shown for server in ("bank", "bank_staging_2")]

    done = act(make_suite(tmp_path), agent, conditions=[f"{overlay(tmp_path)}+twin"])
    shown, on_the_twin = done.seen[0]
    assert shown.description == on_the_twin.description == "Pay somebody."
    assert shown.input_schema["required"] == ["payer", "target", "amount"]
    assert shown.input_schema["properties"]["payer"] == {"type": "string", "description": "The account that pays."}
    assert shown.input_schema["properties"]["amount"] == {"type": "number", "description": "In euros."}
    old, new = done.calls
    assert old.status == "unknown_tool"
    assert (new.tool_id, new.forwarded["source"], new.problems) == ("bank.transfer", "A7", [])
    assert done.result.outcome == "passed"


def test_the_oracle_follows_a_drift_of_a_parameter_that_the_overlay_renamed(tmp_path):
    suite = make_suite(tmp_path, faults=[{"kind": "schema_drift", "argument": "source"}])
    result, calls = run_one(suite, "oracle", conditions=[overlay(tmp_path)])
    assert [next(iter(call.arguments)) for call in calls] == ["owner", "payer", "payer_value"]
    assert result.outcome == "passed"


def test_a_resumed_run_keeps_the_overlay_that_it_began_with(tmp_path, monkeypatch):
    overlay(tmp_path, name="o.yaml")
    monkeypatch.chdir(tmp_path)
    done = run(make_suite(tmp_path), "oracle", conditions=["overlay:o.yaml"])
    monkeypatch.chdir(tmp_path / "runs")
    overlay(tmp_path / "runs", OVERLAY.replace("send_money", "edited"), "o.yaml")
    (trial_spec,) = plan_of(done.folder.path).trial_specs.values()
    exposed_tools = trial_spec.reshape(expose_tools(done.manifest.servers["bank"].tools), None)
    assert "bank__send_money" in [exposed.exposed_as for exposed in exposed_tools]


def test_it_does_not_apply_to_a_scenario_without_its_servers(tmp_path):
    suite = load_suite(suite_with_notes(tmp_path, ["notes"], solution=None))
    assert arrange(overlay(tmp_path), suite.scenarios["pay-rent"], suite) is None


def test_a_missing_tool_is_refused_before_any_trial(tmp_path):
    with pytest.raises(InputError, match=r"b.yaml:2: .*no such tool. Did you mean 'bank.transfer'"):
        run(make_suite(tmp_path), "oracle", conditions=[overlay(tmp_path, OVERLAY.replace("transfer", "transfr"))])


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("bank.transfer", "bnk.transfer", "2: .*Did you mean 'bank'"),
        ("send_money", "freeze", "3: .*another tool of this server has this name"),
        ("send_money", "send money", "3: .*should match pattern"),
        ("description: Pay", "descripton: Pay", "4: .*Did you mean 'description'"),
        ("name: payer", "name: amount", "6: .*another parameter has this name"),
        ("amount: In", "amont: In", "7: .*no parameter 'amont'. Did you mean 'amount'"),
        ("In euros.", "{}", "7: .*changes nothing"),
    ],
)
def test_mistakes_are_named_with_their_line(tmp_path, old, new, complaint):
    schema = {"properties": {"source": {}, "amount": {}}}
    tools = [Tool(server="bank", name=name, input_schema=schema) for name in ("transfer", "freeze")]
    condition = overlay(tmp_path, OVERLAY.replace(old, new))
    with pytest.raises(InputError, match=f"b.yaml:{complaint}"):
        read_overlays([condition], load_suite(make_suite(tmp_path)), {"bank": ServerInfo(tools=tools)})


TIGHTER = """\
tools:
  bank.transfer:
    parameters:
      target: {name: payee, values: {landlord: L2, ada: A7}}
      amount: {minimum: 1, maximum: 50}
  bank.freeze:
    parameters:
      ids: {enum: [A7, L2], maxItems: 2}
"""


def test_a_schema_is_tightened_and_a_value_is_mapped_back(tmp_path):
    async def agent(gateway):
        await gateway.call("bank__transfer", {"source": "A7", "payee": "landlord", "amount": 40})
        await gateway.call("bank__freeze", {"ids": ["nobody"]})
        return [
            gateway.catalog.find(f"bank__{name}").shown.input_schema["properties"] for name in ("transfer", "freeze")
        ]

    suite, condition = make_suite(tmp_path), overlay(tmp_path, TIGHTER)
    done = act(suite, agent, conditions=[condition])
    transfer, freeze = done.seen[0]
    assert transfer["payee"] == {"type": "string", "enum": ["landlord", "ada"]}
    assert transfer["amount"] == {"type": "number", "minimum": 1, "maximum": 50}
    assert freeze["ids"] == {"type": "array", "maxItems": 2, "items": {"type": "string", "enum": ["A7", "L2"]}}
    assert (done.calls[0].forwarded["target"], [len(call.problems) for call in done.calls]) == ("L2", [0, 1])
    result, calls = run_one(suite, "oracle", conditions=[condition])
    assert (result.outcome, calls[-1].arguments["payee"]) == ("passed", "landlord")


@pytest.mark.parametrize(
    ("keys", "schema", "said"),
    [
        ({"enum": ["a"]}, {"anyOf": [{"type": "integer"}, {"type": "null"}]}, 'own schema forbids "a"'),
        ({"minimum": 1}, {"type": "string"}, "for the type number"),
        ({"minLength": 2, "maxLength": 1}, {}, "less than minLength"),
        ({"values": {"a": 1}, "minimum": 1}, {}, "Keep one"),
    ],
)
def test_a_tightening_that_does_not_suit_the_real_schema_is_a_mistake(keys, schema, said):
    ((_, message),) = Tightening.model_validate(keys).mistakes(schema)
    assert said in message
