"""A help desk on SQLite: `python -m toolproof_servers.helpdesk FILE`."""

from pathlib import Path

from toolproof_servers.application import ADDS, CHANGES, READS, Application, Tools
from toolproof_servers.helpdesk.directory import Directory
from toolproof_servers.helpdesk.tickets import Tickets
from toolproof_servers.store import Store


def _tools(store: Store) -> Tools:
    tickets, directory = Tickets(store), Directory(store)
    return [
        (tickets.search_tickets, READS),
        (tickets.get_ticket, READS),
        (tickets.create_ticket, ADDS),
        (tickets.update_tickets, CHANGES),
        (tickets.reply_to_ticket, ADDS),
        (tickets.add_internal_note, ADDS),
        (tickets.merge_tickets, CHANGES),
        (directory.search_customers, READS),
        (directory.create_customer, ADDS),
        (directory.update_customer, CHANGES),
        (directory.erase_customer, CHANGES),
        (directory.list_agents, READS),
        (directory.search_articles, READS),
        (directory.get_article, READS),
    ]


HELPDESK = Application(
    name="helpdesk",
    instructions="Support tickets, their customers and the knowledge base. Lists come in pages: follow next_page.",
    schema=Path(__file__).with_name("schema.sql"),
    tools=_tools,
)
