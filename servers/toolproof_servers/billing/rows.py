"""What the billing system's tools take and return."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field

from toolproof_servers.store import Words

MOST_CENTS = 10**10
Cents = Annotated[int, Field(gt=0, le=MOST_CENTS, description="In cents: 1250 is 12.50.")]
Quantity = Annotated[int, Field(gt=0, le=100_000)]
InvoiceStatus = Literal["open", "paid", "void"]
Method = Literal["card", "transfer", "cash"]
PaymentStatus = Literal["succeeded", "failed", "disputed"]
Reason = Literal["duplicate", "requested_by_customer", "faulty", "goodwill"]


class Customer(BaseModel, frozen=True):
    id: str
    name: str
    email: str
    currency: str
    notes: str


class Plan(BaseModel, frozen=True):
    id: str
    name: str
    seat_cents: int
    currency: str
    period: Literal["month", "year"]
    retired: bool


class Subscription(BaseModel, frozen=True):
    id: str
    customer_id: str
    plan_id: str
    seats: int
    started_on: str
    cancelled_on: str | None


class Line(BaseModel, frozen=True):
    description: Words
    quantity: Quantity = 1
    unit_cents: int = Field(ge=0, le=MOST_CENTS)


class Invoice(BaseModel, frozen=True):
    id: str
    customer_id: str
    customer_name: str
    status: InvoiceStatus
    issued_on: str
    due_on: str
    memo: str
    currency: str
    total_cents: int
    paid_cents: int
    refunded_cents: int
    credited_cents: int
    due_cents: int


class Payment(BaseModel, frozen=True):
    id: str
    invoice_id: str
    customer_id: str
    status: PaymentStatus
    amount_cents: int
    refunded_cents: int
    currency: str
    received_on: str
    method: Method
    reference: str


class Refund(BaseModel, frozen=True):
    id: str
    payment_id: str
    amount_cents: int
    reason: Reason
    note: str
    created_on: str


class CreditNote(BaseModel, frozen=True):
    id: str
    invoice_id: str
    amount_cents: int
    memo: str
    created_on: str


class Statement(Invoice, frozen=True):
    lines: list[Line]
    payments: list[Payment]
    credit_notes: list[CreditNote]


class Voided(BaseModel, frozen=True):
    invoices: list[Invoice]
