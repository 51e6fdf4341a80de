import json

import anyio
import pytest
from mcp import Client, StdioServerParameters
from mcp.shared.exceptions import MCPError
from mcp_types import PromptReference

from support.bank import PAY, bank, make_suite, write_yaml
from support.gallery_server import CONTENT, EVERYTHING
from support.visiting import connect, gallery, http, message, notes, visit

ERAS = pytest.mark.parametrize("mode", ["legacy", "auto"])


def wire(model):
    return model.model_dump(mode="json", by_alias=True, exclude_none=True)


def with_gallery(folder, *quirks):
    make_suite(folder, servers={"gallery": gallery(*quirks)})
    scenario = {"task": "Look.", "servers": ["bank", "gallery"], "checks": [{"answer": "text", "contains": "x"}]}
    write_yaml(folder / "scenarios/pay-rent.yaml", {**scenario, "state": "fixtures/two-accounts"})
    return folder


@pytest.mark.parametrize(("mode", "version"), [("legacy", "2025-11-25"), ("auto", "2026-07-28")])
def test_each_server_has_its_own_endpoint_in_both_eras(tmp_path, mode, version):
    async def work(proxy, _):
        assert list(proxy.config()["mcpServers"]) == ["bank", "bank_staging"]
        for server in ("bank_staging", "bank"):
            async with connect(proxy, server, mode) as client:
                assert (client.protocol_version, client.instructions) == (version, "Amounts are in euros.")
                assert client.server_capabilities.resources is None
                assert (await client.list_tools()).tools[0].name == "find_account"
                await client.call_tool("get_balance" if "staging" in server else "transfer", PAY["args"])
        return "60"

    done = visit(make_suite(tmp_path, decoys=["bank_staging"]), work)
    calls = done.folder.calls(done.results[0].id)
    assert [call.tool_id for call in calls] == ["bank_staging.get_balance", "bank.transfer"]
    assert done.results[0].outcome == "passed"


@ERAS
def test_tools_and_results_arrive_whole(tmp_path, mode):
    async def work(proxy, _):
        async with connect(proxy, "gallery", mode) as client:
            assert wire((await client.list_tools()).tools[0]) == EVERYTHING
            result = await client.call_tool("everything", {})
            assert ([wire(block) for block in result.content], result.structured_content) == (CONTENT, {"count": 5})
            assert len((await client.call_tool("huge", {})).content[0].text) == 3_000_000
            assert (await client.call_tool("rounds", {})).content[0].text == "half way"
            for name, words in (("refuse", "no 'refuse'"), ("transfer", "Unknown tool: transfer")):
                with pytest.raises(MCPError, match=words) as raised:
                    await client.call_tool(name, {})
                assert raised.value.code == -32602

    done = visit(with_gallery(tmp_path), work)
    calls = done.folder.calls(done.results[0].id)
    assert [call.name for call in calls] == ["everything", "huge", "rounds", "refuse", "transfer"]


@ERAS
def test_resources_and_prompts_pass_through_even_without_tools(tmp_path, mode):
    async def work(proxy, _):
        async with connect(proxy, "gallery", mode) as client:
            assert client.server_capabilities.resources is not None
            assert (await client.list_resources()).resources[0].name == "one"
            assert (await client.list_resource_templates()).resource_templates[0].name == "any"
            assert (await client.read_resource("art://one")).contents[0].text == "a picture"
            assert (await client.list_prompts()).prompts[0].name == "greet"
            assert (await client.get_prompt("greet", {"who": "Ada"})).messages[0].content.text == "Hi Ada"
            completed = await client.complete(PromptReference(name="greet"), {"name": "who", "value": "A"})
            assert completed.completion.values == ["Ada"]
            with pytest.raises(MCPError, match="no 'art://two'"):
                await client.read_resource("art://two")

    done = visit(with_gallery(tmp_path, "no-tools"), work)
    assert ("passed_through", 'resources/read {"uri": "art://one"}') in notes(done)
    assert done.results[0].calls == 0


@ERAS
def test_a_broken_schema_hides_no_tool(tmp_path, mode):
    async def work(proxy, _):
        async with connect(proxy, "bank", mode) as client:
            assert {"transfer", "empty", "odd"} <= {tool.name for tool in (await client.list_tools()).tools}

    visit(make_suite(tmp_path, servers={"bank": bank("broken-schema")}), work)


def test_each_listing_shows_the_catalog_as_it_is_now(tmp_path):
    async def work(proxy, _):
        async with connect(proxy, "bank", "auto") as client:
            assert len((await client.list_tools()).tools) == 6
            with pytest.raises(MCPError, match="Unknown tool"):
                await client.call_tool("transfer", PAY["args"])
            assert len((await client.list_tools()).tools) == 5

    visit(make_suite(tmp_path, faults=[{"kind": "tool_removed", "tool": "bank.transfer"}]), work)


def test_a_lost_reply_is_never_sent_and_holds_up_nothing_else(tmp_path):
    async def work(proxy, context):
        replies = []

        async def pay(web):
            payment = message("tools/call", name="transfer", arguments=PAY["args"])
            replies.append(await web.post(proxy.urls["bank"], json=payment))

        async with http(proxy) as web, anyio.create_task_group() as tasks:
            tasks.start_soon(pay, web)
            while not context.gateway.recorder.calls:
                await anyio.sleep(0.01)
            look = message("tools/call", name="get_balance", arguments={"id": "A7"})
            assert "60" in (await web.post(proxy.urls["bank"], json=look)).text
            await anyio.sleep(0.1)
            tasks.cancel_scope.cancel()
        assert replies == []
        return "60"

    fault = {"kind": "lost_reply", "tool": "bank.transfer", "silent": True}
    done = visit(make_suite(tmp_path, faults=[fault]), work)
    assert done.folder.calls(done.results[0].id)[0].delivered is None


def test_a_server_that_dies_under_a_client_is_an_error(tmp_path):
    async def work(proxy, _):
        async with http(proxy) as web:
            await web.post(proxy.urls["bank"], json=message("tools/call", name="whoami"))

    (result,) = visit(make_suite(tmp_path, servers={"bank": bank("exits")}), work).results
    assert (result.outcome, result.error.source) == ("error", "server")


@ERAS
def test_the_stdio_bridge(tmp_path, mode):
    async def work(proxy, context):
        entry = json.loads(proxy.write_configs(context.scratch)[1].read_text())["mcpServers"]["gallery"]
        async with Client(StdioServerParameters(command=entry["command"], args=entry["args"]), mode=mode) as client:
            assert (client.protocol_version >= "2026") == (mode == "auto")
            assert [wire(block) for block in (await client.call_tool("everything", {})).content] == CONTENT
            assert (await client.read_resource("art://one")).contents[0].text == "a picture"

    assert visit(with_gallery(tmp_path), work).results[0].calls == 1


def test_bad_messages_get_json_rpc_errors(tmp_path):
    future = {"io.modelcontextprotocol/protocolVersion": "2099-01-01", "io.modelcontextprotocol/clientCapabilities": {}}
    cases = [
        ("{", {}, 400, -32700),
        ('{"id": 1, "method": "ping", "params": {"x": NaN}}', {}, 400, -32700),
        ("[]", {}, 400, -32600),
        (json.dumps(message("tools/call")), {}, 200, -32602),
        (json.dumps(message("resources/read")), {}, 200, -32602),
        (json.dumps(message("nonsense")), {}, 200, -32601),
        (
            json.dumps(message("ping", _meta=future)),
            {"mcp-protocol-version": "2099-01-01", "mcp-method": "ping"},
            400,
            -32022,
        ),
    ]

    async def work(proxy, _):
        async with http(proxy) as web:
            for body, headers, status, code in cases:
                reply = await web.post(proxy.urls["bank"], content=body, headers=headers)
                assert (reply.status_code, reply.json()["error"]["code"]) == (status, code), body
            as_text = message("tools/call", name="transfer", arguments=json.dumps(PAY["args"]))
            assert (await web.post(proxy.urls["bank"], json=as_text)).json()["result"]["isError"]

    visit(make_suite(tmp_path), work)
