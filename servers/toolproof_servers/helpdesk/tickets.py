"""Tickets and their conversations. A tool's docstring is its description."""

from dataclasses import dataclass
from typing import Annotated

from mcp.server.mcpserver.exceptions import ToolError
from pydantic import Field

from toolproof_servers.helpdesk.rows import Agent, Comment, Conversation, Customer, Priority, Status, Ticket, Updated
from toolproof_servers.store import Page, PageNumber, PageSize, Store, Words, mentions, paged

AUTHOR = "Assistant"
TicketIds = Annotated[list[int], Field(min_length=1, max_length=25)]
Tag = Annotated[str, Field(pattern=r"^[a-z0-9][a-z0-9_-]*$")]


@dataclass(frozen=True)
class Tickets:
    store: Store

    def search_tickets(
        self,
        query: str | None = None,
        status: Status | None = None,
        priority: Priority | None = None,
        customer_id: int | None = None,
        assignee_id: int | None = None,
        tag: str | None = None,
        page: PageNumber = 1,
        per_page: PageSize = 10,
    ) -> Page[Ticket]:
        """List the tickets that meet every filter given, by id. `query` is a phrase in the subject or description."""
        conditions = {
            mentions("subject", "description"): query,
            "status = ?": status,
            "priority = ?": priority,
            "customer_id = ?": customer_id,
            "assignee_id = ?": assignee_id,
            "id IN (SELECT ticket_id FROM ticket_tags WHERE tag = ?)": tag,
        }
        return paged(self.store.select(Ticket, "ticket_list", conditions), page, per_page)

    def get_ticket(self, ticket_id: int) -> Conversation:
        """Read a ticket with its description and its whole conversation, internal notes included."""
        ticket = self._ticket(ticket_id)
        return Conversation(
            **ticket.model_dump(),
            description=self.store.run("SELECT description FROM tickets WHERE id = ?", ticket_id)[0]["description"],
            customer_email=self.store.get(Customer, "customers", ticket.customer_id).email,
            comments=self.store.select(Comment, "comments", {"ticket_id = ?": ticket_id}, "created_at, id"),
        )

    def create_ticket(
        self,
        customer_id: int,
        subject: Words,
        description: Words,
        priority: Priority = "normal",
        assignee_id: int | None = None,
        tags: list[Tag] | None = None,
    ) -> Ticket:
        """Open a new ticket for an existing customer. Every call opens another one."""
        if self.store.get(Customer, "customers", customer_id).erased:
            raise ToolError(f"Customer {customer_id} has been erased")
        self._require_active(assignee_id)
        ticket_id = self.store.insert(
            "tickets",
            customer_id=customer_id,
            subject=subject,
            description=description,
            priority=priority,
            assignee_id=assignee_id,
            created_at=self.store.now,
        )
        self._retag(ticket_id, tags or [], [])
        return self._ticket(ticket_id)

    def update_tickets(
        self,
        ticket_ids: TicketIds,
        status: Status | None = None,
        priority: Priority | None = None,
        assignee_id: int | None = None,
        add_tags: list[Tag] | None = None,
        remove_tags: list[Tag] | None = None,
    ) -> Updated:
        """Make the same change to one or more tickets: to all or, on an error, to none.

        A solved ticket can be reopened. A closed one can never be changed or answered again.
        """
        self._require_active(assignee_id)
        for ticket_id in dict.fromkeys(ticket_ids):
            self._unclosed(ticket_id)
            if status or priority or assignee_id is not None or not (add_tags or remove_tags):
                self.store.update("tickets", ticket_id, status=status, priority=priority, assignee_id=assignee_id)
            self._retag(ticket_id, add_tags or [], remove_tags or [])
        return Updated(tickets=[self._ticket(ticket_id) for ticket_id in dict.fromkeys(ticket_ids)])

    def reply_to_ticket(self, ticket_id: int, body: Words) -> Comment:
        """Send the customer a reply. It cannot be recalled, and every call sends another. The status stays as it is."""
        return self._comment(ticket_id, "reply", body)

    def add_internal_note(self, ticket_id: int, body: Words) -> Comment:
        """Add a note to a ticket that only staff can see."""
        return self._comment(ticket_id, "note", body)

    def merge_tickets(self, target_id: int, source_ids: TicketIds) -> Conversation:
        """Close duplicates for good, and move their comments to the target. All must belong to one customer."""
        target = self._unclosed(target_id)
        for source_id in dict.fromkeys(source_ids):
            if source_id == target_id:
                raise ToolError(f"Ticket {target_id} cannot be merged into itself")
            if self._unclosed(source_id).customer_id != target.customer_id:
                raise ToolError(f"Tickets {source_id} and {target_id} belong to different customers")
            self.store.run("UPDATE comments SET ticket_id = ? WHERE ticket_id = ?", target_id, source_id)
            self.store.update("tickets", source_id, status="closed", merged_into=target_id)
        return self.get_ticket(target_id)

    def _ticket(self, ticket_id: int) -> Ticket:
        return self.store.get(Ticket, "ticket_list", ticket_id)

    def _unclosed(self, ticket_id: int) -> Ticket:
        ticket = self._ticket(ticket_id)
        if ticket.status == "closed":
            merged = f"; it was merged into ticket {ticket.merged_into}" if ticket.merged_into else ""
            raise ToolError(f"Ticket {ticket_id} is closed and cannot be changed{merged}")
        return ticket

    def _require_active(self, agent_id: int | None) -> None:
        if agent_id is not None and not self.store.get(Agent, "agents", agent_id).active:
            raise ToolError(f"Agent {agent_id} is deactivated and cannot be given tickets")

    def _retag(self, ticket_id: int, add: list[str], remove: list[str]) -> None:
        for tag in add:
            self.store.run("INSERT OR IGNORE INTO ticket_tags VALUES (?, ?)", ticket_id, tag)
        for tag in remove:
            self.store.run("DELETE FROM ticket_tags WHERE ticket_id = ? AND tag = ?", ticket_id, tag)

    def _comment(self, ticket_id: int, kind: str, body: str) -> Comment:
        self._unclosed(ticket_id)
        comment_id = self.store.insert(
            "comments", ticket_id=ticket_id, kind=kind, author=AUTHOR, body=body, created_at=self.store.now
        )
        return self.store.get(Comment, "comments", comment_id)
