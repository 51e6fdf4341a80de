"""A billing system on SQLite: `python -m toolproof_servers.billing FILE`."""

from pathlib import Path

from toolproof_servers.application import ADDS, CHANGES, READS, Application, Tools
from toolproof_servers.billing.accounts import Accounts
from toolproof_servers.billing.invoices import Invoices
from toolproof_servers.billing.payments import Payments
from toolproof_servers.store import Store


def _tools(store: Store) -> Tools:
    accounts, invoices, payments = Accounts(store), Invoices(store), Payments(store)
    return [
        (accounts.search_customers, READS),
        (accounts.create_customer, ADDS),
        (accounts.update_customer, CHANGES),
        (accounts.list_plans, READS),
        (accounts.list_subscriptions, READS),
        (accounts.create_subscription, ADDS),
        (accounts.change_subscription, CHANGES),
        (accounts.cancel_subscription, CHANGES),
        (invoices.list_invoices, READS),
        (invoices.get_invoice, READS),
        (invoices.create_invoice, ADDS),
        (invoices.void_invoices, CHANGES),
        (invoices.issue_credit_note, ADDS),
        (payments.list_payments, READS),
        (payments.record_payment, ADDS),
        (payments.list_refunds, READS),
        (payments.refund_payment, ADDS),
    ]


BILLING = Application(
    name="billing",
    instructions="Subscriptions, invoices and payments. Amounts are in cents. Lists come in pages: follow next_page.",
    schema=Path(__file__).with_name("schema.sql"),
    tools=_tools,
)
