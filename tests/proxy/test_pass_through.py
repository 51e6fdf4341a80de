"""All that a server and an agent's own client say to each other, between any two protocol eras."""

import json
from contextlib import asynccontextmanager

import anyio
import pytest
from mcp import Client, StdioServerParameters
from mcp.client import NotificationFilter
from mcp.client.streamable_http import streamable_http_client
from mcp_types import CreateMessageResult, ElicitResult, ListRootsResult, Root, TextContent

from support.office import SERVER_ERAS, office_suite
from support.visiting import http, message, visit

pytestmark = pytest.mark.filterwarnings("ignore::mcp.shared.exceptions.MCPDeprecationWarning")
META = "io.modelcontextprotocol/"


def answering(result):
    async def answer(*_):
        return result

    return answer


@asynccontextmanager
async def able_client(proxy, context, mode, bridged, heard):
    """The SDK's client, which answers every question and keeps each notification in `heard`."""
    entry = json.loads(proxy.write_configs(context.scratch)[1].read_text())["mcpServers"]["office"]
    async with http(proxy) as web:
        over_http = streamable_http_client(proxy.urls["office"], http_client=web)
        async with Client(
            StdioServerParameters(command=entry["command"], args=entry["args"]) if bridged else over_http,
            mode=mode,
            log_level="error",
            middleware=[NotificationFilter(lambda sent: heard.append((sent.method, sent.params)) or sent)],
            elicitation_callback=answering(ElicitResult(action="accept", content={"ok": True})),
            list_roots_callback=answering(ListRootsResult(roots=[Root(uri="file:///desk")])),
            sampling_callback=answering(
                CreateMessageResult(role="assistant", content=TextContent(text="hm"), model="m")
            ),
        ) as client:
            yield client


async def until(condition):
    with anyio.fail_after(10):
        while not condition():
            await anyio.sleep(0.01)


@SERVER_ERAS
@pytest.mark.parametrize(("mode", "bridged"), [("legacy", False), ("auto", False), ("legacy", True), ("auto", True)])
def test_requests_notifications_and_meta_pass_through(tmp_path, era, mode, bridged):
    heard = []

    def of(kind):
        return [params for method, params in heard if method == f"notifications/{kind}"]

    async def converse(client, calls):
        async def said(tool):
            return (await client.call_tool(tool, {})).content[0].text

        assert await said("picky") == "ok"
        assert json.loads(await said("confirm"))["content"] == {"ok": True}
        assert json.loads(await said("where"))["roots"] == [{"uri": "file:///desk"}]
        assert json.loads(await said("think"))["content"]["text"] == "hm"
        assert await said("report") == "the report"
        echoed = await client.call_tool("echo", {"nothing": None}, meta={"example.com/trace": "abc"})
        assert (echoed.content[0].text, echoed.meta["example.com/seen"]) == ('{"nothing": null}', "abc")
        await client.call_tool("slow", {"steps": 2}, progress_callback=answering(None))
        assert [each["progress"] for each in of("progress")] == [0, 1]
        assert [each["data"] for each in of("message")] == ["smoke"]
        await said("touch"), await said("unlock")
        await until(lambda: of("resources/updated") and of("tools/list_changed"))
        tools = {tool.name: tool for tool in (await client.list_tools()).tools}
        assert tools["unlocked"].meta == {"example.com/size": 1}
        with anyio.move_on_after(0.3):
            await said("hang")
        await until(lambda: calls()[-1].status == "cancelled")
        assert await said("cancelled") == "1"

    async def work(proxy, context):
        async with able_client(proxy, context, mode, bridged, heard) as client:
            if mode == "legacy":
                await client.set_logging_level("error")
                await client.subscribe_resource("office://memo")
                return await converse(client, lambda: context.gateway.recorder.calls)
            async with client.listen(tools_list_changed=True, resource_subscriptions=["office://memo"]):
                return await converse(client, lambda: context.gateway.recorder.calls)

    (result,) = visit(office_suite(tmp_path, era), work).results
    assert (result.outcome, result.calls) == ("passed", 11)


def modern(method, capabilities, **params):
    """The keywords of a modern request's POST."""
    meta = {f"{META}protocolVersion": "2026-07-28", f"{META}clientCapabilities": capabilities}
    headers = {"mcp-protocol-version": "2026-07-28", "mcp-method": method, "mcp-name": params.get("name", "")}
    return {"json": message(method, _meta=meta, **params), "headers": headers}


@SERVER_ERAS
def test_a_client_that_knows_tasks_gets_one_in_its_own_era(tmp_path, era):
    async def work(proxy, _):
        async with http(proxy) as web:

            async def result(**request):
                return (await web.post(proxy.urls["office"], **request)).json()["result"]

            task = (await result(json=message("tools/call", name="report", task={})))["task"]
            done = await result(json=message("tasks/result", taskId=task["taskId"]))
            assert (task["status"], done["content"][0]["text"]) == ("working", "the report")
            task = await result(**modern("tools/call", {"extensions": {f"{META}tasks": {}}}, name="report"))
            while "result" not in task:
                task = await result(**modern("tasks/get", {}, taskId=task["taskId"]))
            assert (task["status"], task["result"]["content"][0]["text"]) == ("completed", "the report")

    assert visit(office_suite(tmp_path, era), work).results[0].calls == 2


@SERVER_ERAS
def test_a_question_that_the_agent_leaves_open_ends_with_the_trial(tmp_path, era):
    async def work(proxy, _):
        async with http(proxy) as web:
            asked = await web.post(proxy.urls["office"], **modern("tools/call", {"elicitation": {}}, name="confirm"))
            state = asked.json()["result"]["requestState"]
            forged = await web.post(
                proxy.urls["office"], **modern("tools/call", {}, name="confirm", requestState=state[1:])
            )
            assert forged.json()["error"]["code"] == -32602

    (result,) = visit(office_suite(tmp_path, era), work).results
    assert (result.outcome, result.calls) == ("failed", 1)
