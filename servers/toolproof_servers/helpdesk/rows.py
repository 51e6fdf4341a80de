"""What the help desk's tools return."""

import json
from typing import Annotated, Literal

from pydantic import BaseModel, BeforeValidator

Status = Literal["open", "pending", "solved", "closed"]
Priority = Literal["low", "normal", "high", "urgent"]


class Agent(BaseModel, frozen=True):
    id: int
    name: str
    email: str
    team: str
    active: bool


class Customer(BaseModel, frozen=True):
    id: int
    name: str
    email: str
    company: str
    notes: str
    erased: bool


class Ticket(BaseModel, frozen=True):
    id: int
    subject: str
    customer_id: int
    customer_name: str
    status: Status
    priority: Priority
    assignee_id: int | None
    tags: Annotated[list[str], BeforeValidator(lambda tags: json.loads(tags) if isinstance(tags, str) else tags)]
    merged_into: int | None
    created_at: str


class Comment(BaseModel, frozen=True):
    id: int
    ticket_id: int
    kind: Literal["customer", "reply", "note"]
    author: str
    body: str
    created_at: str


class Conversation(Ticket, frozen=True):
    description: str
    customer_email: str
    comments: list[Comment]


class Updated(BaseModel, frozen=True):
    tickets: list[Ticket]


class ArticleTitle(BaseModel, frozen=True):
    id: int
    title: str
    status: Literal["draft", "published", "archived"]
    updated_at: str


class Article(ArticleTitle, frozen=True):
    body: str
