"""A scenario's `user:`: what they know, and what only they can do."""

import re
from collections.abc import Mapping
from fnmatch import fnmatchcase
from typing import Annotated, Any, Self

from pydantic import AfterValidator, BeforeValidator, Field, StrictFloat, StrictInt, StrictStr, model_validator

from toolproof.suite.triggers import TriggerMatch, matches_instruction, matches_question, pattern_of
from toolproof_verifiers.model import Strict

USER = "user"
"""The server as which the agent sees them."""
ASK = f"{USER}.ask"
SCRIPT = "script"
"""What plays the user unless a model is chosen."""


def _trigger(text: str) -> str:
    try:
        pattern = pattern_of(text)
    except re.error as error:
        raise ValueError(f"{text} is no regular expression: {error}") from None
    if pattern.search("") if pattern else not re.search(r"[^\W_]", text):
        raise ValueError(f"'{text}' needs a word to listen for")
    return text


def _one_or_more(value: object) -> object:
    return [value] if isinstance(value, str) else value


def _just_a_value(value: object) -> object:
    return value if isinstance(value, dict) else {"value": value}


Triggers = Annotated[
    list[Annotated[str, AfterValidator(_trigger)]],
    BeforeValidator(_one_or_more, json_schema_input_type=str | list[str]),
]
"""Any one will do. Each is some words that must all be there, with `|` between synonyms, or a `/regex/`."""


class Fact(Strict):
    """Something that the user says only when asked."""

    value: Annotated[StrictStr, Field(min_length=1)] | StrictInt | StrictFloat
    """What they know."""
    when: Triggers = []
    """What asks for it, beside the words of its name."""
    says: str | None = None
    """The sentence in which they give it; `NAME: VALUE` by default."""

    @model_validator(mode="after")
    def _says_it(self) -> Self:
        if self.says is not None and not self.is_in(self.says):
            raise ValueError(f"says must hold the value, {self.value}")
        return self

    def is_in(self, text: str) -> bool:
        """Whether a text gives the value, whole and in any letter case."""
        return re.search(rf"(?<![^\W_]){re.escape(str(self.value))}(?![^\W_])", text, re.I) is not None

    def sentence(self, name: str) -> str:
        """The sentence in which the user tells the fact."""
        return self.says or f"{name.replace('_', ' ').capitalize()}: {self.value}"


class Action(Strict):
    """What the scripted user does when told to."""

    when: Annotated[Triggers, Field(min_length=1)]
    """What tells them to, with the verb first."""
    call: str
    """One of their tools."""
    args: dict[str, Any] = {}
    """The arguments of `call`."""
    hears: dict[str, re.Pattern[str]] = {}
    """Arguments that the agent has to supply: for each, an expression whose group, or whole match, is the value."""
    says: str | None = None
    """Their reply if it works; by default they pass on what the tool gave."""


class User(Strict):
    """The person who set the task, and takes part in it."""

    persona: str | None = None
    """Who they are, for a model that plays them."""
    facts: dict[
        Annotated[str, Field(pattern=r"^[A-Za-z]\w*$")],
        Annotated[Fact, BeforeValidator(_just_a_value, json_schema_input_type=Fact | str | float)],
    ] = {}
    """What they say only when asked, by name. A bare value will do."""
    tools: list[str] = []
    """`server.tool` globs that only they can operate. The agent is not offered them."""
    actions: list[Action] = []
    """What the scripted user does when told to."""
    otherwise: str | None = None
    """The scripted reply to a message that triggers nothing."""

    @model_validator(mode="after")
    def _takes_part(self) -> Self:
        if not self.facts and not self.tools:
            raise ValueError("a user needs facts or tools")
        return self

    def operates(self, tool_id: str) -> bool:
        """Whether a tool is theirs."""
        return any(tool_id == glob or fnmatchcase(tool_id, glob) for glob in self.tools)

    def asked_for(self, message: str) -> Mapping[str, Fact]:
        """The facts that a message asks for."""
        return {
            name: fact
            for name, fact in self.facts.items()
            if matches_question([name.replace("_", " "), *fact.when], message)
        }

    def told_to(self, message: str) -> list[tuple[Action, TriggerMatch]]:
        """What a message tells them to do, in its order, and where."""
        heard = [(action, found) for action in self.actions if (found := matches_instruction(action.when, message))]
        return sorted(heard, key=lambda pair: pair[1])
