"""A read through the real server."""

import re
from typing import Any

from toolproof_verifiers.model import Check, CheckContext, VerifierError, WrongState
from toolproof_verifiers.outages import may_be_outage, outage_in, says_disk_is_full
from toolproof_verifiers.values import as_text, shown, to_json

_NOT_FOUND = re.compile(
    r"""not[ _-]?found | \bno[ _]?such | \b(?:does|do|did)(?:[ ]?not|n't)[ ]?exist | \bno[ ]longer[ ]exist
    | \bnon-?existent | \b(?:could[ ]not|couldn't|cannot|can't|unable[ ]to)[ ](?:be[ ])?(?:find|found|locate)
    | \bno[ ](?!response|reply|answer|connection|access|permission|space|route|healthy)\w | \bis[ ]unknown
    | \bunknown[ _](?!error|exception|tool|argument|parameter|field|option|failure|problem)\w
    | \b(?:was|been|is)[ ](?:deleted|removed) | \b(?:404|410|ENOENT|KeyError|LookupError)\b""",
    re.I | re.X,
)
_DID_NOT_LOOK = re.compile(
    r"""timed[ ]?out | time-?out | deadline[ ]exceeded | is[ ](?:locked|busy) | try[ ]again
    | (?:permission|access)[ ]denied | ConnectionError | ModuleNotFound | command[ ]not[ ]found | unknown[ ]tool
    | -3260[12]\b | validation[ ]error | invalid[ ](?:arguments?|params|parameters?) | missing[ ](?:\d+[ ])?required""",
    re.I | re.X,
)
_MEANS = r"(host|server|endpoint|route|method|tool|session|connection|database|api[ _]?key|token|credential|config)"
_MISSING_MEANS = re.compile(
    rf"""\b{_MEANS}(?:s|name|uration)?(?:[ ]file)?(?:[ ]["'`]\S+)?(?:[ ](?:was|is))?
        [ _](?:not[ _]found|does[ ]not[ ]exist)
    | \b(?:no|no[ ]such|unknown|find|locate)[ ]{_MEANS}(?:s|name|uration)?\b""",
    re.I | re.X,
)
_ERROR_AS_SUCCESS = re.compile(r"""\W*(?:\w+[ ])?(?:\w*error|\w*exception|failed|failure)\b""", re.I)


async def read(check: Check, context: CheckContext) -> Any:
    """Calls the tool, and returns its result as JSON.

    An error shows that the thing is absent only if it says so. One that shows nothing of the state is the check's.
    """
    reply = await context.call_tool(str(check.tool), check.args)
    said, problem = as_text(reply.value), f"{check.tool} failed: {shown(reply.value, 200)}"
    if reply.failed:
        if check.not_found and re.search(check.not_found, said):
            raise WrongState(problem, missing=True)
        absent = _NOT_FOUND.search(said) is not None and not _misses_its_means(said, str(check.tool))
        if (
            outage_in(said)
            or says_disk_is_full(said)
            or _DID_NOT_LOOK.search(said)
            or (may_be_outage(said) and not absent)
        ):
            raise VerifierError(f"a check could not look, because {problem}")
        if not absent and check.asks_only_existence and not check.exists:
            raise VerifierError(f"{problem}. If that means that the thing is gone, add not_found: REGEX to the check")
        raise WrongState(problem, missing=absent)
    if (complaint := _complaint_in(reply.value)) and (outage_in(complaint) or may_be_outage(complaint)):
        raise VerifierError(f"a check could not look, because {problem}")
    return to_json(reply.value)


def _misses_its_means(said: str, tool: str) -> bool:
    """Whether what is missing is the tool's means of looking, as in "API key not found" from any but `get_api_key`."""
    found, name = _MISSING_MEANS.search(said), re.sub("[-_]", "", tool.partition(".")[2].lower())
    return found is not None and re.sub("[ _]", "", found[1] or found[2]).lower() not in name


def _complaint_in(value: Any) -> str:
    """Returns the text of a failure that was sent as a success: `Error: ...`, or an object with an `error`."""
    if isinstance(value, dict) and value.keys() == {"result"}:
        value = value["result"]  # As servers wrap plain text in structured content.
    if isinstance(value, dict):
        return as_text(value) if value.get("error") and len(value) <= 4 else ""
    return value if isinstance(value, str) and _ERROR_AS_SUCCESS.match(value) and "\n" not in value.strip() else ""
