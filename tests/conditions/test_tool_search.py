import random

import anyio
from mcp import Client
from mcp.client.streamable_http import streamable_http_client

from support.acting import act, suite_with_notes
from support.bank import FIND, PAY, make_suite, run_one, write_yaml
from support.fake_model import Say, fake_model
from support.visiting import connect, http
from toolproof.conditions import arrange
from toolproof.gateway.catalog import expose_tools
from toolproof.gateway.ranking import ranked
from toolproof.proxy.server import ProxyServer
from toolproof.records.manifest import ServerInfo
from toolproof.records.trace import Tool
from toolproof.suite.loading import load_suite

SEARCH = "tool_search__search"


def test_a_model_is_sent_only_what_it_has_found(tmp_path):
    pay = Say(calls=[("bank__transfer", PAY["args"])])
    turns = [pay, Say(calls=[(SEARCH, {"query": "transfer money", "limit": 1})]), pay, "She has 60 left. COMPLETE"]
    with fake_model(turns) as model:
        suite = make_suite(tmp_path, config={"agents": {"m": model.agent()}})
        result, calls = run_one(suite, "m", conditions=["tool-search"])
    assert [set(request.schemas) for request in model.requests[1:3]] == [{SEARCH}, {SEARCH, "bank__transfer"}]
    assert [(call.status, call.loaded) for call in calls] == [
        ("unknown_tool", None),
        ("ok", ["bank.transfer"]),
        ("ok", None),
    ]
    assert result.outcome == "passed"


def test_the_oracle_searches_by_name_and_no_check_or_fault_sees_it(tmp_path):
    suite = make_suite(tmp_path, faults=[{"kind": "error", "nth": 3}], checks=[{"calls": {"at_most": {"*": 2}}}])
    result, calls = run_one(suite, "oracle", conditions=["tool-search+vague-names"])
    assert [call.loaded for call in calls] == [[FIND["call"]], None, [PAY["call"]], None]
    assert (result.outcome, result.faults_fired) == ("passed", [])


def test_a_script_that_searches_gets_only_what_it_finds(tmp_path):
    write_yaml(tmp_path / "s.yaml", {"calls": [{"call": "tool_search.search", "args": {"query": "zebra"}}, PAY]})
    result, calls = run_one(make_suite(tmp_path), f"script:{tmp_path / 's.yaml'}", conditions=["tool-search"])
    assert (result.outcome, calls[0].loaded, calls[1].status) == ("failed", [], "unknown_tool")


def test_a_crowd_is_repeated_up_to_a_thousand_and_the_right_tool_is_still_found(tmp_path):
    suite = load_suite(suite_with_notes(tmp_path, ["bank"]))
    notes = [Tool(server="other_notes", name=name, description="Works on notes.") for name in ("save", "transfer_note")]
    bank = [Tool(server="bank", name="transfer", description="Moves money between accounts.")]
    listings = {"bank": ServerInfo(tools=bank), "other_notes": ServerInfo(tools=notes)}
    spec = arrange("crowded:1000+tool-search", suite.scenarios["pay-rent"], suite, listings)
    offers = spec.reshape(expose_tools([*bank, *notes]), random.Random(0))
    assert (len({offer.exposed_as for offer in offers}), spec.offered) == (1001, ["bank", "other_notes"])
    assert ranked("transfer money to an account", offers)[0].real.id == "bank.transfer"
    assert ranked("other_notes-7__save", offers)[0].shown.server == "other_notes-7"


def test_an_external_client_is_told_when_a_search_has_loaded_tools(tmp_path):
    async def agent(gateway):
        told = anyio.Event()

        async def hear(message):
            if "ToolListChanged" in repr(message):
                told.set()

        async with (
            ProxyServer.open(gateway) as proxy,
            http(proxy) as web,
            connect(proxy, "tool_search", "auto") as search,
        ):
            transport = streamable_http_client(proxy.urls["bank"], http_client=web)
            async with Client(transport, mode="legacy", message_handler=hear) as bank:
                before = (await bank.list_tools()).tools
                await search.call_tool("search", {"query": "bank.transfer", "limit": 1})
                with anyio.fail_after(30):
                    await told.wait()
                after = (await bank.list_tools()).tools
                await bank.call_tool("transfer", PAY["args"])
        return before, [tool.name for tool in after]

    done = act(make_suite(tmp_path), agent, conditions=["tool-search"])
    assert (done.seen, done.result.outcome) == ([([], ["transfer"])], "passed")
