"""Drafts the checks that new lines of a Markdown file stand under the heading that was asked for."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from toolproof.audit.asked.questions import stem
from toolproof.audit.state_sample import sample_state
from toolproof.authoring.drafting.origins import Origins
from toolproof_verifiers.expected_changes import LINES, RecordChange
from toolproof_verifiers.state.sections import is_markdown, lines_by_heading

MOST_LINES = 10
"""A text that gains more was written as a whole, and another agent may lay it out otherwise."""


def placement_checks(records: Sequence[RecordChange], state: Path, origins: Origins) -> Iterator[dict[str, Any]]:
    """Yields a check for each new line under an old heading that the task names, or that a write had as an argument."""
    for record in (r for r in records if r.kind == "added" and LINES in r.values and is_markdown(r.resource)):
        new, sample = record.values[LINES], sample_state(state).get(record.resource)
        if len(new) > MOST_LINES or sample is None or not isinstance(sample.value, str):
            continue
        lines, new_titles = lines_by_heading(sample.value), {line.strip("# ") for line in new}
        for title, line in (each for each in lines if each[1] in new and each[0] not in new_titles):
            if not (origins.in_task(title) or title.lower() in map(str.lower, origins.arguments)):
                continue
            beside = "\n".join(other for under, other in lines if under == title and other != line).lower()
            # Any one word of the task will do, if no neighbour has it: the wording is another check's matter.
            words = (stem(word)[:6] for word in re.findall(r"\w{3,}", line) if origins.echoes_task(word))
            if own := [word for word in dict.fromkeys(words) if not re.search(rf"\b{word}", beside)]:
                pattern = rf"(?i)^#+ +{re.escape(title)}\s*\n(?:(?!#+ ).*\n)*?(?!#+ ).*\b(?:{'|'.join(own)})"
                yield {"name": f"the new line is under {title}", "file": record.resource, "matches": pattern}
