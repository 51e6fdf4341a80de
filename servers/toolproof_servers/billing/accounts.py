"""Customers, plans and subscriptions. A tool's docstring is its description."""

from dataclasses import dataclass
from typing import Literal

from mcp.server.mcpserver.exceptions import ToolError

from toolproof_servers.billing.rows import Customer, Plan, Quantity, Subscription
from toolproof_servers.store import Email, Page, PageNumber, PageSize, Store, Words, mentions, paged


@dataclass(frozen=True)
class Accounts:
    store: Store

    def search_customers(
        self, query: str | None = None, page: PageNumber = 1, per_page: PageSize = 10
    ) -> Page[Customer]:
        """List the billing customers whose id, name or email holds `query`."""
        return paged(self.store.select(Customer, "customers", {mentions("id", "name", "email"): query}), page, per_page)

    def create_customer(
        self, name: Words, email: Email, currency: Literal["EUR", "GBP", "USD"] = "EUR", notes: str = ""
    ) -> Customer:
        """Add a billing customer. Duplicates are not detected, and the currency cannot be changed later."""
        key = self.store.next_id("customers", "CUS")
        self.store.insert("customers", id=key, name=name, email=email, currency=currency, notes=notes)
        return self.store.get(Customer, "customers", key)

    def update_customer(
        self, customer_id: str, name: Words | None = None, email: Email | None = None, notes: str | None = None
    ) -> Customer:
        """Replace the given fields of a billing customer."""
        self.store.update("customers", customer_id, name=name, email=email, notes=notes)
        return self.store.get(Customer, "customers", customer_id)

    def list_plans(self, page: PageNumber = 1, per_page: PageSize = 25) -> Page[Plan]:
        """List the plans with their price for each seat and period. Nobody can be moved to a retired plan."""
        return paged(self.store.select(Plan, "plans", {}), page, per_page)

    def list_subscriptions(
        self,
        customer_id: str | None = None,
        plan_id: str | None = None,
        active: bool | None = None,
        page: PageNumber = 1,
        per_page: PageSize = 10,
    ) -> Page[Subscription]:
        """List the subscriptions that meet every filter given. An active one has not been cancelled."""
        conditions = {"customer_id = ?": customer_id, "plan_id = ?": plan_id, "(cancelled_on IS NULL) = ?": active}
        return paged(self.store.select(Subscription, "subscriptions", conditions), page, per_page)

    def create_subscription(self, customer_id: str, plan_id: str, seats: Quantity = 1) -> Subscription:
        """Start a subscription today. Every call starts another. No invoice is raised."""
        self._require_available(plan_id, customer_id)
        key = self.store.next_id("subscriptions", "SUB")
        self.store.insert(
            "subscriptions", id=key, customer_id=customer_id, plan_id=plan_id, seats=seats, started_on=self.store.today
        )
        return self._active(key)

    def change_subscription(
        self, subscription_id: str, plan_id: str | None = None, seats: Quantity | None = None
    ) -> Subscription:
        """Set the plan or the total number of seats of an active subscription. No invoice is raised."""
        subscription = self._active(subscription_id)
        if plan_id not in (None, subscription.plan_id):
            self._require_available(str(plan_id), subscription.customer_id)
        self.store.update("subscriptions", subscription_id, plan_id=plan_id, seats=seats)
        return self._active(subscription_id)

    def cancel_subscription(self, subscription_id: str) -> Subscription:
        """End a subscription today, for good. Nothing is refunded, and open invoices stay open."""
        self._active(subscription_id)
        self.store.update("subscriptions", subscription_id, cancelled_on=self.store.today)
        return self.store.get(Subscription, "subscriptions", subscription_id)

    def _active(self, subscription_id: str) -> Subscription:
        subscription = self.store.get(Subscription, "subscriptions", subscription_id)
        if subscription.cancelled_on:
            raise ToolError(f"Subscription {subscription_id} was cancelled on {subscription.cancelled_on}")
        return subscription

    def _require_available(self, plan_id: str, customer_id: str) -> None:
        plan, customer = self.store.get(Plan, "plans", plan_id), self.store.get(Customer, "customers", customer_id)
        if plan.retired:
            raise ToolError(f"Plan {plan_id} is retired")
        if plan.currency != customer.currency:
            raise ToolError(
                f"Plan {plan_id} is priced in {plan.currency}, but {customer_id} pays in {customer.currency}"
            )
