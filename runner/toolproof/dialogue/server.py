"""The user as one more server, so that every kind of agent reaches them as it reaches the others."""

from toolproof.records.manifest import ServerInfo
from toolproof.records.trace import Tool
from toolproof.suite.user import USER

PATIENCE = 900
"""Seconds that an agent's client is told to wait for a reply."""
TOOL = Tool(
    server=USER,
    name="ask",
    description=(
        "Say something to the person who gave you the task, and get their reply. Ask them for details that only they"
        " know, or tell them what to do or look at on things that only they can reach."
    ),
    input_schema={
        "type": "object",
        "properties": {"message": {"type": "string", "description": "Your question or instruction, in plain words."}},
        "required": ["message"],
    },
    read_only=True,
)
"""Asking changes nothing: what the user then does is in calls of their own."""
INFO = ServerInfo(name=USER, tools=[TOOL])
