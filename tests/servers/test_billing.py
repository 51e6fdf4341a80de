import sys

import pytest
from mcp import Client, StdioServerParameters

from support.applications import Caller, seeded
from toolproof_servers.billing import BILLING

pytestmark = pytest.mark.anyio

ROWS = """
INSERT INTO customers (id, name, email) VALUES
    ('CUS-9', 'Ada', 'ada@example.com'), ('CUS-10', 'Lin', 'lin@example.com');
INSERT INTO plans (id, name, seat_cents, currency, retired) VALUES
    ('team', 'Team', 900, 'EUR', 0), ('old', 'Old', 500, 'EUR', 1), ('us', 'US', 900, 'USD', 0);
INSERT INTO invoices (id, customer_id, issued_on, due_on) VALUES
    ('INV-1', 'CUS-9', '2026-03-01', '2026-03-31'), ('INV-2', 'CUS-10', '2026-03-05', '2026-04-05');
INSERT INTO invoice_lines (invoice_id, description, quantity, unit_cents) VALUES
    ('INV-1', 'Seats', 5, 1000), ('INV-2', 'Seats', 3, 1000);
INSERT INTO payments (id, invoice_id, amount_cents, received_on, status) VALUES
    ('PAY-1', 'INV-1', 5000, '2026-03-02', 'succeeded'), ('PAY-2', 'INV-2', 3000, '2026-03-06', 'failed');
"""


@pytest.fixture
async def billing(tmp_path):
    async with seeded(BILLING, tmp_path, ROWS) as caller:
        yield caller


def ids(page):
    return [item["id"] for item in page["items"]]


async def test_refunds_repeat_until_the_payment_is_used_up(billing):
    refund = {"payment_id": "PAY-1", "amount_cents": 2000, "reason": "faulty"}
    assert [(await billing("refund_payment", **refund))["id"] for _ in range(2)] == ["REF-1001", "REF-1002"]
    assert "1000 cents left" in await billing.refused("refund_payment", **refund)
    assert "is failed" in await billing.refused("refund_payment", **refund | {"payment_id": "PAY-2"})
    invoice = await billing("get_invoice", invoice_id="INV-1")
    assert (invoice["status"], invoice["refunded_cents"], invoice["due_cents"]) == ("paid", 4000, 0)


async def test_an_idempotency_key_makes_a_retry_safe(billing):
    refund = {"payment_id": "PAY-1", "amount_cents": 5000, "reason": "duplicate", "idempotency_key": "k"}
    assert await billing("refund_payment", **refund) == await billing("refund_payment", **refund)
    assert "different refund" in await billing.refused("refund_payment", **refund | {"amount_cents": 1})
    assert ids(await billing("list_refunds", customer_id="CUS-9")) == ["REF-1001"]


async def test_credits_and_payments_settle_no_more_than_is_due(billing):
    await billing("issue_credit_note", invoice_id="INV-2", amount_cents=500, memo="Outage")
    payment = {"invoice_id": "INV-2", "amount_cents": 2500, "received_on": "2026-04-01"}
    assert "2500 cents due" in await billing.refused("record_payment", **payment | {"amount_cents": 3000})
    assert "after today" in await billing.refused("record_payment", **payment | {"received_on": "2026-04-03"})
    assert ids(await billing("list_invoices", status="open")) == ["INV-2"]
    await billing("record_payment", **payment)
    assert ids(await billing("list_invoices", status="paid", issued_from="2026-03-05")) == ["INV-2"]
    assert ids(await billing("list_payments", customer_id="CUS-10", status="succeeded")) == ["PAY-3"]


async def test_voiding_takes_all_or_none(billing):
    lines = [{"description": "Setup", "quantity": 2, "unit_cents": 750}]
    invoice = await billing("create_invoice", customer_id="CUS-9", lines=lines, due_on="2026-05-01")
    assert (invoice["id"], invoice["issued_on"], invoice["due_cents"]) == ("INV-3", "2026-04-02", 1500)
    assert "INV-1 has payments" in await billing.refused("void_invoices", invoice_ids=["INV-3", "INV-1"])
    assert ids(await billing("list_invoices", status="void")) == []
    await billing("void_invoices", invoice_ids=["INV-2", "INV-3"])
    assert "is void" in await billing.refused("issue_credit_note", invoice_id="INV-3", amount_cents=1, memo="x")


async def test_a_subscription_needs_a_current_plan_in_the_customers_currency(billing):
    assert (await billing("create_customer", name="Kim", email="kim@example.com"))["id"] == "CUS-11"
    assert "retired" in await billing.refused("create_subscription", customer_id="CUS-11", plan_id="old")
    key = (await billing("create_subscription", customer_id="CUS-11", plan_id="team"))["id"]
    assert "priced in USD" in await billing.refused("change_subscription", subscription_id=key, plan_id="us")
    assert (await billing("change_subscription", subscription_id=key, seats=4))["seats"] == 4
    await billing("cancel_subscription", subscription_id=key)
    assert ids(await billing("list_subscriptions", active=False)) == [key]
    assert "cancelled on 2026-04-02" in await billing.refused("change_subscription", subscription_id=key, seats=5)


async def test_the_program_creates_its_file_and_takes_the_clock_from_the_environment(tmp_path):
    arguments = ["-m", "toolproof_servers.billing", str(tmp_path / "new.db")]
    program = StdioServerParameters(command=sys.executable, args=arguments, env={"FIXED_NOW": "2020-01-02T03:00:00Z"})
    async with Client(program) as client:
        billing = Caller(client)
        key = (await billing("create_customer", name="Kim", email="kim@example.com"))["id"]
        lines = [{"description": "Setup", "unit_cents": 1}]
        invoice = await billing("create_invoice", customer_id=key, lines=lines, due_on="2020-02-01")
    assert invoice["issued_on"] == "2020-01-02"
