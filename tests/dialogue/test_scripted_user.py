import anyio
import pytest

from support.acting import act, external, replies_of
from support.bank import PAY, bank, run, run_one, script
from support.talking import SEND, SOLUTION, USER, say, talking
from toolproof.dialogue import message
from toolproof.dialogue.script import ScriptedUser
from toolproof.errors import InputError
from toolproof.records.trace import Call, ToolResult
from toolproof.running.regrade import regrade
from toolproof.stats import analyse
from toolproof.suite.loading import load_suite
from toolproof.suite.user import User


def test_the_oracle_passes_with_the_user_and_alone_and_the_difference_is_reported(tmp_path):
    done = run(talking(tmp_path), "oracle", script(tmp_path, PAY), conditions=["as-written", "solo"])
    together, direct, alone, direct_alone = done.results
    assert [each.outcome for each in done.results] == ["passed", "failed", "passed", "passed"]
    assert [call.tool_id for call in done.folder.calls(together.id)] == ["user.ask", "user.ask", "bank.get_balance"]
    assert [call.tool_id for call in done.folder.calls(alone.id)] == ["bank.transfer", "bank.get_balance"]
    assert all(step.met for each in (together, alone) for step in each.review.steps)
    assert ("Biscuit" in together.task, "Biscuit" in alone.task) == (False, True)
    assert [call.status for call in done.folder.calls(direct.id)] == ["unknown_tool"]
    assert (together.servers, direct_alone.servers) == (["bank", "user"], ["bank"])
    assert [effect.difference for effect in analyse(done.manifest, done.results).effects] == [0, 1]
    assert (done.manifest.user, done.manifest.servers["user"].version) == ("script", "script")
    assert regrade(done.folder.path).changed == []
    assert list(done.folder.results(done.manifest)) == done.results


def test_the_users_calls_are_recorded_apart_and_meet_no_fault(tmp_path):
    suite = talking(tmp_path, faults=[{"kind": "error", "tool": "*", "times": 9}])
    done = run(suite, script(tmp_path, SEND))
    (result,) = done.results
    (call,) = done.folder.calls(result.id)
    assert (result.outcome, result.calls, result.faults_fired, result.review.flags) == ("passed", 1, [], [])
    assert [(own.tool_id, own.changed) for own in call.by_user] == [("bank.transfer", ["bank.json"])]
    assert call.delivered.text == 'Done. {"balance": 60}'
    (note,) = (event for event in done.folder.trace(result.id) if event.type == "note")
    assert note.text.startswith("on call 1, the user called bank.transfer")


def test_an_external_agent_gets_an_endpoint_and_not_the_users_tools(tmp_path):
    requests = [("user", "tools/call", {"name": "ask", "arguments": {"message": "How much is due?"}})]
    requests += [("bank", "tools/list", {}), ("user", "resources/list", {})]
    (answer, listing, refusal), _ = replies_of(talking(tmp_path, config={"agents": {"x": external(*requests)}}), "x")
    assert answer["result"]["content"][0]["text"] == "Rent: 40"
    assert "transfer" not in [tool["name"] for tool in listing["result"]["tools"]]
    assert refusal["error"]["code"] == -32601


def test_no_condition_rewords_the_user_or_lets_their_tools_out(tmp_path):
    async def look(gateway):
        return {exposed.real.id: exposed for exposed in gateway.catalog.exposed_tools}

    (exposed_tools,) = act(talking(tmp_path), look, conditions=["twin+vague-names+no-descriptions"]).seen
    assert len(exposed_tools) == 11
    assert not any(name.endswith(".transfer") for name in exposed_tools)
    assert exposed_tools["user.ask"].shown == exposed_tools["user.ask"].real


def test_bad_and_endless_messages_are_turned_down(tmp_path, monkeypatch):
    monkeypatch.setattr(message, "MOST_MESSAGES", 1)
    agent = script(tmp_path, {"call": "user.ask", "args": {"message": 7}}, say("Hello"), SEND)
    _, calls = run_one(talking(tmp_path), agent)
    assert [(call.status, call.by_user) for call in calls] == [("rejected", []), ("ok", []), ("rejected", [])]
    assert "don't follow" in calls[1].delivered.text


def test_values_are_taken_from_the_message_or_asked_for():
    actions = [
        {"when": "restart", "call": "home.restart", "says": "It is back."},
        {"when": "enter|type code", "call": "home.enter", "hears": {"code": r"\b(\d{4})\b"}},
    ]
    user, made = ScriptedUser(User(tools=["home.*"], actions=actions)), []

    async def operate(tool, arguments):
        made.append((tool, arguments))
        return Call(index=1, name=tool, status="ok", real=ToolResult.of("Beep."))

    messages = ["1111 has expired. Type the code 2222, then restart.", "Enter the code.", "It is 3333.", "4444"]
    replies = [anyio.run(user.reply, message, operate) for message in messages]
    assert made == [("home.enter", {"code": "2222"}), ("home.restart", {}), ("home.enter", {"code": "3333"})]
    assert replies[:2] == ["Done. Beep.\nIt is back.", "I haven't done that yet. Exactly which code should I use?"]


@pytest.mark.parametrize(
    ("calls", "reason", "call", "words"),
    [
        ([], "not_asked", None, "Only the user knew the rent that step pay needed, and the agent never spoke"),
        ([say("How much?")], "not_instructed", None, "1 message to them did not bring it about"),
        ([say("How much?"), PAY], "not_instructed", 2, "Call 2 (bank.transfer) stood in for it"),
        ([say("How much?"), SEND, SEND], "duplicate", 3, "the user's bank.transfer"),
    ],
)
def test_diagnosis_says_what_was_left_unsaid(tmp_path, calls, reason, call, words):
    result, _ = run_one(talking(tmp_path), script(tmp_path, *calls))
    assert (result.diagnosis.reason, result.diagnosis.call) == (reason, call)
    assert words in result.diagnosis.evidence


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({"user": None}, "nobody to ask"),
        ({"user": {}}, "needs facts or tools"),
        ({"user": USER | {"tools": ["bnak.*"]}}, "Did you mean 'bank'"),
        ({"user": USER | {"tools": ["bank.freeze"]}}, "not among the user's tools"),
        ({"user": USER | {"facts": {"rent": {"value": 40, "when": "/(/"}}}}, "no regular expression"),
        ({"user": USER | {"facts": {"rent": {"value": 40, "says": "400"}}}}, "must hold the value"),
        ({"solution": [{"ask": "Who are you?"}]}, "asks for none"),
        ({"solution": [SOLUTION[0], {"answer": "${steps.due.pet_name}"}]}, "asks for no fact 'pet_name'"),
        ({"solution": [PAY | {"instruct": "Dance."}]}, "triggers no action"),
        ({"solution": [PAY]}, "only the user can call"),
        ({"servers": {"user": bank()}}, "rename the suite's server"),
    ],
)
def test_mistakes_are_named_with_their_line(tmp_path, keys, words):
    with pytest.raises(InputError, match=rf"pay-rent.yaml:\d+.*{words}"):
        load_suite(talking(tmp_path, **keys))


def test_a_glob_that_matches_no_tool_is_an_error(tmp_path):
    result, _ = run_one(talking(tmp_path, user=USER | {"tools": ["bank.transfer", "bank.frieze"]}), "noop")
    assert "Did you mean 'bank.freeze'" in result.error.message


def test_solo_needs_a_user(tmp_path):
    with pytest.raises(InputError, match="applies to none"):
        run(talking(tmp_path, user=None, solution=None), "noop", conditions=["solo"])
