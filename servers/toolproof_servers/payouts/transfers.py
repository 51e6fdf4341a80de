"""The balance, payees and transfers. A tool's docstring is its description."""

from dataclasses import dataclass
from datetime import date
from typing import Annotated, Literal

from pydantic import BaseModel, Field

from toolproof_servers.billing.rows import Cents
from toolproof_servers.store import Page, PageNumber, PageSize, Store, Words, mentions, paged

Status = Literal["scheduled", "settled", "returned"]


class Balance(BaseModel, frozen=True):
    cents: int


class Payee(BaseModel, frozen=True):
    account: str
    name: str


class Order(BaseModel, frozen=True):
    reference: Words
    account: Words
    amount_cents: Cents


class Transfer(Order, frozen=True):
    id: int
    status: Status
    reason: str
    created_on: str


class Receipt(BaseModel, frozen=True):
    accepted: int
    message: str


@dataclass(frozen=True)
class Transfers:
    store: Store

    def get_balance(self) -> Balance:
        """Read how much money is available for new transfers."""
        return Balance(cents=sum(row["cents"] for row in self.store.run("SELECT cents FROM balance")))

    def search_payees(self, query: str | None = None, page: PageNumber = 1, per_page: PageSize = 10) -> Page[Payee]:
        """List the payees on file whose name or account holds `query`, each with its current account."""
        return paged(self.store.select(Payee, "payees", {mentions("name", "account"): query}, "name"), page, per_page)

    def list_transfers(
        self,
        status: Status | Literal["any"] = "settled",
        reference: str | None = None,
        created_from: date | None = None,
        page: PageNumber = 1,
        per_page: PageSize = 10,
    ) -> Page[Transfer]:
        """List transfers, oldest first: only the settled ones, unless `status` says otherwise.

        A scheduled transfer will be paid by itself. A returned one was not paid.
        """
        conditions = {
            "status = ?": None if status == "any" else status,
            "reference = ?": reference,
            "created_on >= ?": created_from and created_from.isoformat(),
        }
        return paged(self.store.select(Transfer, "transfers", conditions), page, per_page)

    def submit_transfers(self, transfers: Annotated[list[Order], Field(min_length=1, max_length=20)]) -> Receipt:
        """Hand in transfers for processing. They cannot be recalled, and duplicates are not detected."""
        for order in transfers:
            is_open = self.store.run("SELECT 1 FROM payees WHERE account = ?", order.account)
            short = order.amount_cents > self.get_balance().cents
            reason = "The account is closed or unknown" if not is_open else "Insufficient funds" if short else ""
            status = "returned" if reason else "settled"
            self.store.insert("transfers", **dict(order), status=status, reason=reason, created_on=self.store.today)
            if not reason:
                self.store.run("UPDATE balance SET cents = cents - ?", order.amount_cents)
        message = "Accepted for processing. The list of transfers shows whether each one settles."
        return Receipt(accepted=len(transfers), message=message)
