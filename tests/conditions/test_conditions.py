import json

import pytest

from support.acting import act, external, notes, replies_of, suite_with_notes
from support.bank import FIND, PAY, SERVER, bank, make_suite, run, run_one, script
from support.fake_model import fake_model
from toolproof.conditions import arrange
from toolproof.errors import InputError
from toolproof.suite.loading import load_suite

BOTH = {"decoys": ["bank_staging"], "faults": [{"kind": "error", "tool": "bank.transfer"}]}


def arranged(folder, condition, **options):
    suite = load_suite(folder)
    return arrange(condition, suite.scenarios["pay-rent"], suite, **options)


async def look(gateway):
    return gateway.catalog.exposed_tools, gateway.instructions


@pytest.mark.parametrize(
    ("condition", "baseline", "decoys", "faults"),
    [
        ("as-written", "clean", 1, 1),
        ("clean", "as-written", 0, 0),
        ("overlap", "clean", 1, 0),
        ("faults", "clean", 0, 1),
        ("faults+overlap", "clean", 1, 1),
        ("no-descriptions", "clean", 0, 0),
        ("no-descriptions", "as-written", 1, 1),
        ("no-descriptions", "no-descriptions", 1, 1),
        ("shuffled", "twin+overlap", 1, 0),
        ("clean+no-descriptions", "as-written", 0, 0),
    ],
)
def test_which_decoys_and_faults_stay(tmp_path, condition, baseline, decoys, faults):
    scenario = arranged(make_suite(tmp_path, **BOTH), condition, baseline=baseline).scenario
    assert (len(scenario.decoys), len(scenario.faults)) == (decoys, faults)


def test_a_decoy_that_the_solution_calls_stays(tmp_path):
    suite = make_suite(tmp_path, decoys=["bank_staging"], solution=[{"call": "bank_staging.whoami"}])
    assert arranged(suite, "clean").offered == ["bank", "bank_staging"]


@pytest.mark.parametrize(
    ("condition", "complaint"),
    [
        ("no_descriptions", "Did you mean 'no-descriptions'"),
        ("Clean", "Did you mean 'clean'"),
        ("clean+twn", "no condition 'twn'. Did you mean 'twin'"),
        ("clean,twin", "once for each"),
        ("clean+", "no condition ''"),
        ("crowded", "Write crowded:N"),
        ("crowded:0", "N from 1"),
        ("crowded:" + "9" * 5000, "N from 1"),
        ("crowded:2+crowded:3", "crowded twice"),
        ("overlay:", "Write overlay:FILE"),
        ("fault:error", "Write fault:KIND@STEP"),
        ("fault:timout@pay", "Did you mean 'timeout'"),
    ],
    ids=lambda text: text[:20],
)
def test_a_wrong_name_gets_advice(tmp_path, condition, complaint):
    with pytest.raises(InputError, match=complaint):
        arranged(make_suite(tmp_path), condition)


def test_the_oracle_passes_under_each_and_under_all_at_once(tmp_path):
    changes = ["twin", "flat-names", "no-descriptions", "vague-names", "shuffled"]
    conditions = ["as-written", "clean", *changes, "+".join(changes)]
    done = run(make_suite(tmp_path, **BOTH), "oracle", conditions=conditions, jobs=4)
    assert {result.condition: result.outcome for result in done.results} == dict.fromkeys(conditions, "passed")
    assert [result.condition for result in done.results if not result.faults_fired] == ["clean"]


def test_no_descriptions_leaves_names_and_constraints(tmp_path):
    [(exposed_tools, instructions)] = act(suite_with_notes(tmp_path), look, conditions=["no-descriptions"]).seen
    assert instructions == {}
    assert not any(exposed.shown.description or "title" in exposed.shown.annotations for exposed in exposed_tools)
    (append,) = (exposed for exposed in exposed_tools if exposed.exposed_as == "notes__append")
    bare = {"type": "object", "properties": {"title": {"type": "string"}}, "required": ["title"]}
    assert append.shown.input_schema == bare


def test_vague_names_give_no_name_away(tmp_path):
    [(exposed_tools, _)] = act(suite_with_notes(tmp_path), look, conditions=["vague-names"]).seen
    shown = {exposed.real.name: exposed.shown for exposed in exposed_tools}
    assert shown["list_notes"].description == f"All the notes, as {shown['add_notes'].name} left them."
    assert "_notes" not in json.dumps([tool.model_dump() for tool in shown.values()])


def test_shuffled_is_seeded_and_differs_between_trials(tmp_path):
    def orders():
        seen = act(make_suite(tmp_path), look, trials=2, conditions=["shuffled"]).seen
        return [[exposed.exposed_as for exposed in exposed_tools] for exposed_tools, _ in seen]

    first, second = orders()
    assert [first, second] == orders()
    assert first != second
    assert sorted(first) == sorted(second)


def test_flat_names_give_the_plain_name_to_either_server(tmp_path):
    async def agent(gateway):
        exposed = gateway.catalog.find("transfer")
        call = await gateway.dispatch("transfer", PAY["args"])
        return exposed.shown.description.split()[0], call.changed[0]

    seen = act(make_suite(tmp_path, decoys=["bank_staging"]), agent, trials=6, conditions=["flat-names"]).seen
    assert set(seen) == {("[bank]", "bank.json"), ("[bank_staging]", "staging.json")}


def test_flat_names_are_accepted_by_a_provider(tmp_path):
    with fake_model(["COMPLETE"]) as model:
        suite = make_suite(tmp_path, config={"agents": {"m": model.agent()}}, decoys=["bank_staging"])
        result, _ = run_one(suite, "m", conditions=["flat-names"])
    assert result.error is None
    assert {"transfer", "transfer_2"} < set(model.requests[0].schemas)


def test_flat_names_collide_exactly_across_an_external_agents_endpoints(tmp_path):
    pay = {"name": "transfer", "arguments": PAY["args"]}
    agent = external(("bank", "tools/call", pay), ("bank_staging", "tools/call", pay))
    suite = make_suite(tmp_path, config={"agents": {"a": agent}}, decoys=["bank_staging"])
    _, calls = replies_of(suite, "a", conditions=["flat-names"])
    assert [call.changed for call in calls] == [["bank.json"], ["staging.json"]]


def test_a_read_of_a_twin_is_harmless_and_a_write_fails_the_trial(tmp_path):
    def outcome(stray):
        there = stray | {"call": stray["call"].replace("bank", "bank_staging_2")}
        result, calls = run_one(make_suite(tmp_path), script(tmp_path, there, FIND, PAY), conditions=["twin"])
        assert calls[0].applied
        return [verdict.check for verdict in result.checks if not verdict.passed]

    assert outcome(FIND) == []
    assert outcome(PAY) == ["nothing is written to a staging copy"]


def test_a_twin_says_what_it_is_and_answers_to_the_same_paths(tmp_path):
    async def agent(gateway):
        state, second = gateway.environment.state, gateway.environment.mounts["notes_staging"].folder
        reply = await gateway.call("notes_staging__save", {"path": f"{state}/x"})
        return state, reply, gateway.instructions["notes_staging"], [(at / "x").exists() for at in (state, second)]

    suite = suite_with_notes(tmp_path, server=notes(description="The live notes."))
    [(state, reply, said, written)] = act(suite, agent, conditions=["twin"]).seen
    assert written == [False, True]
    assert reply.text == reply.structured["result"] == f"Saved {state}/x"
    assert said.startswith("The staging copy of 'notes'")
    assert said.endswith(f"Files go in {state}.")
    assert "The live notes" not in said


@pytest.mark.parametrize(
    ("server", "copied"),
    [
        (bank(isolation="reuse"), True),
        ({"command": "python", "args": [str(SERVER), "bank.json"]}, True),
        ({"command": "python", "args": [str(SERVER), "/srv/bank.json"]}, False),
        (bank(isolation="shared"), False),
        (bank(reset=["true"]), False),
        ({"url": "http://127.0.0.1/mcp"}, False),
    ],
)
def test_only_a_server_whose_state_is_ours_gets_a_twin(tmp_path, server, copied):
    assert (arranged(make_suite(tmp_path, {"bank": server}), "twin") is not None) == copied
