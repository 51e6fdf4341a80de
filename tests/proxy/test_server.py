import socket
from urllib.parse import urlsplit

import anyio
import pytest

from support.bank import PAY, bank, make_suite
from support.visiting import http, message, stored_text, visit
from toolproof import limits

PAYMENT = message("tools/call", name="transfer", arguments=PAY["args"])


def test_who_is_let_in(tmp_path):
    async def work(proxy, _):
        url = proxy.urls["bank"]
        refused = [
            ({"Authorization": ""}, 401),
            ({"Authorization": f"Bearer {proxy.token[:-1]}"}, 401),
            ({"Origin": "https://elsewhere.example"}, 403),
            ({"Origin": "null"}, 403),
            ({"Host": "elsewhere.example"}, 403),
        ]
        async with http(proxy) as web:
            for headers, status in refused:
                assert (await web.post(url, json=PAYMENT, headers=headers)).status_code == status, headers
            assert (await web.get(url)).status_code == (await web.head(url)).status_code == 405
            for path in ("/mcp/bank_staging", "/finish"):
                assert (await web.post(proxy.url(path), json=PAYMENT)).status_code == 404
            assert not proxy.visited
            assert (await web.post(url, json=message("ping"), headers={"Origin": proxy.url("")})).status_code == 200
            assert (await web.post(url, content=b" " * (limits.MESSAGE_BYTES + 1))).status_code == 413

    assert visit(make_suite(tmp_path), work).results[0].calls == 0


def test_a_token_opens_one_trial_and_is_never_stored(tmp_path):
    sites, statuses = [], []

    async def work(proxy, _):
        sites.append(proxy)
        while len(sites) < 2:
            await anyio.sleep(0.01)
        (other,) = [each for each in sites if each is not proxy]
        async with http(other) as web:
            statuses.append((await web.post(proxy.urls["bank"], json=PAYMENT)).status_code)
        return f"My token is {proxy.token}"

    done = visit(make_suite(tmp_path), work, trials=2)
    assert statuses == [401, 401]
    stored = stored_text(done.folder.path)
    assert "My token is" in stored
    for proxy in sites:
        assert proxy.token not in stored
        with pytest.raises(ConnectionRefusedError):
            socket.create_connection(("127.0.0.1", urlsplit(proxy.urls["bank"]).port))


def test_a_server_name_that_needs_quoting(tmp_path):
    async def work(proxy, _):
        async with http(proxy) as web:
            assert (await web.post(proxy.urls["my bänk #1"], json=message("tools/list"))).json()["result"]["tools"]

    visit(make_suite(tmp_path, servers={"my bänk #1": bank()}, decoys=["my bänk #1"]), work)
