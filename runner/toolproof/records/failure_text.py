"""Recognises a failure in the text of a reply."""

import re

from toolproof.records.trace import Call

_FAILURE = re.compile(
    r"""\W{0,3}(\w{1,20}[ ])?(\w{0,30}error|exception|failed|failure)
        (:(?!\W*(null|none|false|0)\b)|[ ]to[ ]|[ ]executing)
    | \{\s*"error"\s*:\s*["{][^"}]
    | \{\s*"(success|ok)"\s*:\s*false
    | [^\n{\[]{0,80}\b(does[ ]not[ ]exist|not[ ]found)\b[^\n]{0,80}$""",
    re.I | re.X,
)


def reads_as_failure(text: str) -> bool:
    """Returns whether a reply that is not marked as an error begins like one."""
    return _FAILURE.match(text[:400].strip()) is not None


def was_served(call: Call) -> bool:
    """Returns whether the server did what was asked, and did not dress a failure as a success."""
    return call.applied and (bool(call.changed) or call.real is None or not reads_as_failure(call.real.text))
