"""Payments and refunds. A tool's docstring is its description."""

from dataclasses import dataclass
from datetime import date

from mcp.server.mcpserver.exceptions import ToolError

from toolproof_servers.billing.invoices import require_due
from toolproof_servers.billing.rows import Cents, Method, Payment, PaymentStatus, Reason, Refund
from toolproof_servers.store import Page, PageNumber, PageSize, Store, Words, paged


@dataclass(frozen=True)
class Payments:
    store: Store

    def list_payments(
        self,
        customer_id: str | None = None,
        invoice_id: str | None = None,
        status: PaymentStatus | None = None,
        received_from: date | None = None,
        received_to: date | None = None,
        page: PageNumber = 1,
        per_page: PageSize = 10,
    ) -> Page[Payment]:
        """List the payments that meet every filter given, oldest first. Both dates are included."""
        conditions = {
            "customer_id = ?": customer_id,
            "invoice_id = ?": invoice_id,
            "status = ?": status,
            "received_on >= ?": received_from and received_from.isoformat(),
            "received_on <= ?": received_to and received_to.isoformat(),
        }
        return paged(self.store.select(Payment, "payment_list", conditions, "received_on, id"), page, per_page)

    def record_payment(
        self, invoice_id: str, amount_cents: Cents, received_on: date, method: Method = "transfer", reference: str = ""
    ) -> Payment:
        """Record money received for an open invoice, up to what is due. Every call records another payment."""
        require_due(self.store, invoice_id, amount_cents)
        if received_on.isoformat() > self.store.today:
            raise ToolError(f"{received_on} is after today, {self.store.today}")
        key = self.store.insert(
            "payments",
            id=self.store.next_id("payments", "PAY"),
            invoice_id=invoice_id,
            amount_cents=amount_cents,
            received_on=received_on.isoformat(),
            method=method,
            reference=reference,
        )
        return self.store.get(Payment, "payment_list", key)

    def list_refunds(
        self,
        customer_id: str | None = None,
        payment_id: str | None = None,
        page: PageNumber = 1,
        per_page: PageSize = 10,
    ) -> Page[Refund]:
        """List the refunds that meet every filter given, oldest first."""
        conditions = {
            "payment_id IN (SELECT id FROM payment_list WHERE customer_id = ?)": customer_id,
            "payment_id = ?": payment_id,
        }
        return paged(self.store.select(Refund, "refunds", conditions, "created_on, id"), page, per_page)

    def refund_payment(
        self, payment_id: str, amount_cents: Cents, reason: Reason, note: str = "", idempotency_key: Words | None = None
    ) -> Refund:
        """Send all or part of a payment back to the customer, for good.

        Every call sends money again, unless it repeats an earlier call's `idempotency_key`.
        """
        if idempotency_key:
            for earlier in self.store.select(Refund, "refunds", {"idempotency_key = ?": idempotency_key}):
                if (earlier.payment_id, earlier.amount_cents, earlier.reason) != (payment_id, amount_cents, reason):
                    raise ToolError(f"That idempotency key was used for a different refund, {earlier.id}")
                return earlier
        payment = self.store.get(Payment, "payment_list", payment_id)
        if payment.status != "succeeded":
            raise ToolError(f"Payment {payment_id} is {payment.status} and cannot be refunded")
        if amount_cents > (left := payment.amount_cents - payment.refunded_cents):
            raise ToolError(f"Payment {payment_id} has {left} cents left to refund")
        key = self.store.insert(
            "refunds",
            id=self.store.next_id("refunds", "REF"),
            payment_id=payment_id,
            amount_cents=amount_cents,
            reason=reason,
            note=note,
            idempotency_key=idempotency_key,
            created_on=self.store.today,
        )
        return self.store.get(Refund, "refunds", key)
