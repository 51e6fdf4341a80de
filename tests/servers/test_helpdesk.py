import pytest

from support.applications import seeded
from toolproof_servers.helpdesk import HELPDESK

pytestmark = pytest.mark.anyio

ROWS = """
INSERT INTO agents (id, name, email, active) VALUES (1, 'Mia', 'mia@example.com', 1), (2, 'Max', 'max@example.com', 0);
INSERT INTO customers (id, name, email) VALUES (1, 'Ada', 'ada@example.com'), (2, 'Lin', 'lin@example.com');
INSERT INTO tickets (id, customer_id, subject, status, created_at) VALUES
    (1, 1, 'Charged twice', 'open', '2026-03-01T09:00:00Z'), (2, 1, '100% charged', 'open', '2026-03-02T09:00:00Z'),
    (3, 2, 'Login', 'open', '2026-03-03T09:00:00Z'), (4, 2, 'Old', 'closed', '2026-01-03T09:00:00Z');
INSERT INTO comments VALUES (1, 2, 'customer', 'Ada', 'Call me', '2026-03-02T10:00:00Z');
INSERT INTO articles (id, title, body, updated_at) VALUES (1, 'Refunds', 'Within 30 days', '2026-01-01');
"""


@pytest.fixture
async def desk(tmp_path):
    async with seeded(HELPDESK, tmp_path, ROWS) as caller:
        yield caller


def ids(page):
    return [item["id"] for item in page["items"]]


async def test_searches_page_and_take_text_as_text(desk):
    first = await desk("search_tickets", per_page=2)
    last = await desk("search_tickets", per_page=2, page=first["next_page"])
    assert (ids(first), ids(last), last["total"], last["next_page"]) == ([1, 2], [3, 4], 4, None)
    assert ids(await desk("search_tickets", query="CHARGED", status="open")) == [1, 2]
    assert ids(await desk("search_tickets", query="%")) == [2]
    assert ids(await desk("search_customers", query="' OR 1 --")) == []
    assert ids(await desk("search_articles", query="30 days")) == [1]
    assert (await desk("get_article", article_id=1))["body"] == "Within 30 days"
    assert [agent["active"] for agent in (await desk("list_agents", team="Support"))["items"]] == [True, False]


async def test_a_batch_changes_all_or_none(desk):
    assert "Ticket 4 is closed" in await desk.refused("update_tickets", ticket_ids=[1, 4], priority="high")
    assert "deactivated" in await desk.refused("update_tickets", ticket_ids=[1], assignee_id=2)
    assert "Nothing to change" in await desk.refused("update_tickets", ticket_ids=[1])
    assert ids(await desk("search_tickets", priority="high")) == []
    await desk("update_tickets", ticket_ids=[1, 3], priority="high", add_tags=["vip"])
    await desk("update_tickets", ticket_ids=[3], remove_tags=["vip"])
    assert ids(await desk("search_tickets", priority="high")) == [1, 3]
    assert ids(await desk("search_tickets", tag="vip")) == [1]


async def test_each_reply_is_sent_again(desk):
    ticket = await desk("create_ticket", customer_id=1, subject="New", description="Help", tags=["b", "a"])
    assert (ticket["id"], ticket["tags"], ticket["created_at"]) == (5, ["a", "b"], "2026-04-02T09:00:00Z")
    for tool in ("reply_to_ticket", "reply_to_ticket", "add_internal_note"):
        await desk(tool, ticket_id=5, body="Sorry")
    comments = (await desk("get_ticket", ticket_id=5))["comments"]
    assert [comment["kind"] for comment in comments] == ["reply", "reply", "note"]
    assert "Ticket 9 was not found" in await desk.refused("reply_to_ticket", ticket_id=9, body="Sorry")


async def test_merging_moves_comments_within_one_customer(desk):
    assert "different customers" in await desk.refused("merge_tickets", target_id=1, source_ids=[2, 3])
    assert "itself" in await desk.refused("merge_tickets", target_id=1, source_ids=[1])
    assert (await desk("merge_tickets", target_id=1, source_ids=[2]))["comments"][0]["body"] == "Call me"
    assert "merged into ticket 1" in await desk.refused("reply_to_ticket", ticket_id=2, body="Hello")


async def test_emails_are_unique(desk):
    assert "belongs to customer 1" in await desk.refused("create_customer", name="A", email="ADA@example.com")
    assert "belongs to customer 1" in await desk.refused("update_customer", customer_id=2, email="ada@example.com")
    assert (await desk("update_customer", customer_id=1, email="ada@example.com", company="Oka"))["company"] == "Oka"


async def test_erasure_waits_for_open_tickets_and_leaves_nothing(desk):
    assert "unsolved tickets: 1, 2" in await desk.refused("erase_customer", customer_id=1)
    await desk("update_tickets", ticket_ids=[1, 2], status="solved")
    await desk("erase_customer", customer_id=1)
    left = str(await desk("get_ticket", ticket_id=2)).lower()
    assert not [word for word in ("ada", "call me", "charged") if word in left]
    assert (await desk("get_ticket", ticket_id=3))["subject"] == "Login"
