"""Recognises a failure in the text of a reply."""

import re

_FAILURE = re.compile(
    r"""\W{0,3}(\w{1,20}[ ])?(\w{0,30}error|exception|failed|failure)
        (:(?!\W*(null|none|false|0)\b)|[ ]to[ ]|[ ]executing)
    | \{\s*"error"\s*:\s*["{][^"}]
    | [^\n{\[]{0,80}\b(does[ ]not[ ]exist|not[ ]found)\b[^\n]{0,80}$""",
    re.I | re.X,
)


def reads_as_failure(text: str) -> bool:
    """Returns whether a reply that is not marked as an error begins like one."""
    return _FAILURE.match(text[:400].strip()) is not None
