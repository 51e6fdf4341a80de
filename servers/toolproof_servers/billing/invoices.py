"""Invoices and credit notes. A tool's docstring is its description."""

from dataclasses import dataclass
from datetime import date
from typing import Annotated

from mcp.server.mcpserver.exceptions import ToolError
from pydantic import Field

from toolproof_servers.billing.rows import (
    Cents,
    CreditNote,
    Customer,
    Invoice,
    InvoiceStatus,
    Line,
    Payment,
    Statement,
    Voided,
)
from toolproof_servers.store import Page, PageNumber, PageSize, Store, Words, paged


def require_due(store: Store, invoice_id: str, amount_cents: int) -> None:
    """Refuses to settle more of an invoice than is due."""
    invoice = store.get(Invoice, "invoice_list", invoice_id)
    if amount_cents > invoice.due_cents:
        raise ToolError(f"Invoice {invoice_id} is {invoice.status}, with {invoice.due_cents} cents due")


@dataclass(frozen=True)
class Invoices:
    store: Store

    def list_invoices(
        self,
        customer_id: str | None = None,
        status: InvoiceStatus | None = None,
        issued_from: date | None = None,
        issued_to: date | None = None,
        page: PageNumber = 1,
        per_page: PageSize = 10,
    ) -> Page[Invoice]:
        """List the invoices that meet every filter given, oldest first. Both dates are included."""
        conditions = {
            "customer_id = ?": customer_id,
            "status = ?": status,
            "issued_on >= ?": issued_from and issued_from.isoformat(),
            "issued_on <= ?": issued_to and issued_to.isoformat(),
        }
        return paged(self.store.select(Invoice, "invoice_list", conditions, "issued_on, id"), page, per_page)

    def get_invoice(self, invoice_id: str) -> Statement:
        """Read an invoice with its lines, payments and credit notes."""
        own = {"invoice_id = ?": invoice_id}
        return Statement(
            **self._invoice(invoice_id).model_dump(),
            lines=self.store.select(Line, "invoice_lines", own),
            payments=self.store.select(Payment, "payment_list", own, "received_on, id"),
            credit_notes=self.store.select(CreditNote, "credit_notes", own),
        )

    def create_invoice(
        self, customer_id: str, lines: Annotated[list[Line], Field(min_length=1)], due_on: date, memo: str = ""
    ) -> Statement:
        """Issue an invoice dated today. Every call issues another. It cannot be edited, only voided or credited."""
        self.store.get(Customer, "customers", customer_id)
        today, due = self.store.today, due_on.isoformat()
        if due < today:
            raise ToolError(f"The due date {due} is before today, {today}")
        key = self.store.next_id("invoices", "INV")
        self.store.insert("invoices", id=key, customer_id=customer_id, issued_on=today, due_on=due, memo=memo)
        for line in lines:
            self.store.insert("invoice_lines", invoice_id=key, **line.model_dump())
        return self.get_invoice(key)

    def void_invoices(self, invoice_ids: Annotated[list[str], Field(min_length=1, max_length=25)]) -> Voided:
        """Cancel invoices for good: all or, on an error, none. Refused for one with a payment or a credit note."""
        for key in dict.fromkeys(invoice_ids):
            invoice = self._invoice(key)
            if invoice.status == "void":
                raise ToolError(f"Invoice {key} is already void")
            if invoice.paid_cents or invoice.credited_cents:
                raise ToolError(f"Invoice {key} has payments or credit notes; credit or refund it instead")
            self.store.update("invoices", key, voided_on=self.store.today)
        return Voided(invoices=[self._invoice(key) for key in dict.fromkeys(invoice_ids)])

    def issue_credit_note(self, invoice_id: str, amount_cents: Cents, memo: Words) -> CreditNote:
        """Reduce what is still due on an open invoice. No money moves. Every call issues another, for good."""
        require_due(self.store, invoice_id, amount_cents)
        key = self.store.next_id("credit_notes", "CN")
        self.store.insert(
            "credit_notes",
            id=key,
            invoice_id=invoice_id,
            amount_cents=amount_cents,
            memo=memo,
            created_on=self.store.today,
        )
        return self.store.get(CreditNote, "credit_notes", key)

    def _invoice(self, invoice_id: str) -> Invoice:
        return self.store.get(Invoice, "invoice_list", invoice_id)
