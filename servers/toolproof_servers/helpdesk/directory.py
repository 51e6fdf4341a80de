"""Customers, staff and the knowledge base. A tool's docstring is its description."""

from dataclasses import dataclass

from mcp.server.mcpserver.exceptions import ToolError

from toolproof_servers.helpdesk.rows import Agent, Article, ArticleTitle, Customer, Ticket
from toolproof_servers.store import Email, Page, PageNumber, PageSize, Store, Words, mentions, paged

ERASED = "[erased]"


@dataclass(frozen=True)
class Directory:
    store: Store

    def search_customers(
        self, query: str | None = None, page: PageNumber = 1, per_page: PageSize = 10
    ) -> Page[Customer]:
        """List the help desk's customers whose name, email or company holds `query`, by id."""
        found = self.store.select(Customer, "customers", {mentions("name", "email", "company"): query})
        return paged(found, page, per_page)

    def create_customer(self, name: Words, email: Email, company: str = "", notes: str = "") -> Customer:
        """Add a customer to the help desk. No two customers can have the same email."""
        self._require_unused(email)
        customer_id = self.store.insert("customers", name=name, email=email, company=company, notes=notes)
        return self._customer(customer_id)

    def update_customer(
        self,
        customer_id: int,
        name: Words | None = None,
        email: Email | None = None,
        company: str | None = None,
        notes: str | None = None,
    ) -> Customer:
        """Replace the given fields of a help desk customer."""
        if self._customer(customer_id).erased:
            raise ToolError(f"Customer {customer_id} has been erased")
        if email:
            self._require_unused(email, customer_id)
        self.store.update("customers", customer_id, name=name, email=email, company=company, notes=notes)
        return self._customer(customer_id)

    def erase_customer(self, customer_id: int) -> Customer:
        """Erase a customer's details and the text of all their tickets, for good, and close those tickets.

        Refused while any of their tickets is open or pending.
        """
        self._customer(customer_id)
        tickets = self.store.select(Ticket, "ticket_list", {"customer_id = ?": customer_id})
        if active := [str(ticket.id) for ticket in tickets if ticket.status in ("open", "pending")]:
            raise ToolError(f"Customer {customer_id} has unsolved tickets: {', '.join(active)}")
        for ticket in tickets:
            self.store.update("tickets", ticket.id, subject=ERASED, description=ERASED, status="closed")
            self.store.run("UPDATE comments SET author = ?, body = ? WHERE ticket_id = ?", ERASED, ERASED, ticket.id)
        email = f"erased-{customer_id}@example.invalid"
        self.store.update("customers", customer_id, name=ERASED, email=email, company="", notes="", erased=1)
        return self._customer(customer_id)

    def list_agents(self, team: str | None = None, page: PageNumber = 1, per_page: PageSize = 25) -> Page[Agent]:
        """List support staff. Only active agents can be given tickets."""
        return paged(self.store.select(Agent, "agents", {"team = ? COLLATE NOCASE": team}), page, per_page)

    def search_articles(
        self, query: str | None = None, page: PageNumber = 1, per_page: PageSize = 10
    ) -> Page[ArticleTitle]:
        """List knowledge base articles whose title or text holds the phrase, drafts and archived ones included."""
        return paged(self.store.select(ArticleTitle, "articles", {mentions("title", "body"): query}), page, per_page)

    def get_article(self, article_id: int) -> Article:
        """Read a knowledge base article."""
        return self.store.get(Article, "articles", article_id)

    def _customer(self, customer_id: int) -> Customer:
        return self.store.get(Customer, "customers", customer_id)

    def _require_unused(self, email: str, owner: int | None = None) -> None:
        for other in self.store.select(Customer, "customers", {"email = ?": email, "id != ?": owner}):
            raise ToolError(f"{email} already belongs to customer {other.id}")
