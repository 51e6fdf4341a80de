"""A bank account that pays in batches, on SQLite: `python -m toolproof_servers.payouts FILE`."""

from pathlib import Path

from toolproof_servers.application import ADDS, READS, Application, Tools
from toolproof_servers.payouts.transfers import Transfers
from toolproof_servers.store import Store


def _tools(store: Store) -> Tools:
    bank = Transfers(store)
    return [
        (bank.get_balance, READS),
        (bank.search_payees, READS),
        (bank.list_transfers, READS),
        (bank.submit_transfers, ADDS),
    ]


PAYOUTS = Application(
    name="payouts",
    instructions="Outgoing bank transfers. Amounts are in cents. Lists come in pages: follow next_page.",
    schema=Path(__file__).with_name("schema.sql"),
    tools=_tools,
)
