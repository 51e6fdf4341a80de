"""`vague-names`: a tool's name says nothing, so its description has to."""

import random
import re

from toolproof.conditions.trial_spec import TrialSpec
from toolproof.gateway.catalog import ExposedTool, with_exposed_names


def apply(trial_spec: TrialSpec) -> TrialSpec:
    """Hides the tools' names. Servers and parameters keep their names."""
    return trial_spec.then(blur)


def blur(exposed_tools: list[ExposedTool], dice: random.Random) -> list[ExposedTool]:
    """Renames the tools to `tool_N`, in a seeded order.

    Tools of one name get one number, so look-alikes stay look-alikes.
    """
    names = sorted({exposed.shown.name for exposed in exposed_tools})
    dice.shuffle(names)
    vague = {name: f"tool_{number}" for number, name in enumerate(names, 1)}

    def reworded(text: str) -> str:
        """Replaces the names of other tools in a description with their new ones. Plain words such as `search` stay."""
        return re.sub(r"[\w-]+", lambda word: word[0] if _is_word(word[0]) else vague.get(word[0], word[0]), text)

    return with_exposed_names(
        [
            exposed.showing(
                name=vague[exposed.shown.name],
                title=None,
                description=reworded(exposed.shown.description),
                annotations={key: value for key, value in exposed.shown.annotations.items() if key != "title"},
                input_schema=_untitled(exposed.shown.input_schema),
                output_schema=_untitled(exposed.shown.output_schema),
            )
            for exposed in exposed_tools
        ]
    )


def _is_word(name: str) -> bool:
    return name.isalpha() and name[1:] == name[1:].lower()


def _untitled(schema: object) -> object:
    """Drops a schema's title, since generated schemas have the function's name there."""
    return {key: value for key, value in schema.items() if key != "title"} if isinstance(schema, dict) else schema
