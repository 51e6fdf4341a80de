"""Recognises, in the text of a failed reply, that the service behind a server is in trouble."""

import re

_STATUS = r"(?:^\W*|\b(?:http(?:/[\d.]+)?|https?error|status(?:[ _]?code)?|code|error|returned)\W{1,4})"
"""What makes a number an HTTP status, and not an id or an amount."""
_CREDENTIALS = re.compile(
    rf"""{_STATUS}401\b | \bunauthori[sz]ed\b(?![ ]to\b) | \bunauthenticated\b | \bnot_authed\b
    | \b(?:invalid|incorrect|expired|revoked|missing|bad)[ _-]?(?:x-)?
        (?:api[ _-]?key|(?:access|auth|bearer|refresh)[ _]?token|credentials|auth(?:entication)?|grant)\b
    | \b(?:api[ _]?key|(?:access|auth|bearer|refresh)[ _]token|credentials?)[ _](?:(?:has|have|is|are|was|been)[ ])*
        (?:expired|revoked|invalid|missing|not[ ]valid)
    | \bauthentication[ _](?:failed|required|error) | \bExpiredToken""",
    re.I | re.X,
)
_SERVICE = re.compile(
    rf"""{_STATUS}(?:429|50[234]|52\d)\b
    | \bservice[ _]?(?:is[ ])?(?:temporarily[ ])?unavailable | \btemporarily[ ]unavailable | \bbad[ ]gateway
    | \bgateway[ ]time-?out | \b(?:down[ ]for|under)[ ]maintenance
    | \btoo[ ]many[ ](?:requests|connections|clients) | \brate[ _-]?limit(?:ed|[ _](?:exceeded|reached))
    | \bE(?:CONNREFUSED|CONNRESET|NOTFOUND|TIMEDOUT|HOSTUNREACH|NETUNREACH|AI_AGAIN)\b
    | \bconnect(?:ion)?[ ]?(?:refused|reset|timed[ ]out|timeout|error|failed|aborted|attempts[ ]failed)
    | \b(?:could[ ]not|couldn't|cannot|can't|unable[ ]to|failed[ ]to)[ ]connect[ ]to\b | \bAPIConnectionError
    | \bserver[ ]closed[ ]the[ ]connection | \bsocket[ ]hang[ ]up | \bfetch[ ]failed | \bmax[ ]retries[ ]exceeded
    | \bname[ ]or[ ]service[ ]not[ ]known | \bfailure[ ]in[ ]name[ ]resolution | \bno[ ]such[ ]host
    | \b(?:network|host)[ ]is[ ]unreachable | \bno[ ]route[ ]to[ ]host | \bcertificate[ _]verify[ _]failed""",
    re.I | re.X,
)
_DOUBTFUL = re.compile(rf"{_STATUS}(?:403|500)\b|\b403 forbidden|\binternal (?:server )?error", re.I)
_DISK = re.compile(r"no space left on device|\bENOSPC\b|disk (?:is )?full|disk quota exceeded|\bEDQUOT\b", re.I)
_WIDTH = 2000
"""How much of a reply is searched. The cause comes early, and the rest may be data."""


def outage_in(text: str) -> str | None:
    """Returns the words that say a service is down, overloaded or refusing its credentials, such as `ECONNREFUSED`."""
    found = _SERVICE.search(text, 0, _WIDTH) or _CREDENTIALS.search(text, 0, _WIDTH)
    return found[0] if found else None


def refuses_credentials(text: str) -> bool:
    """Returns whether the text says that a key, token or login was refused."""
    return _CREDENTIALS.search(text, 0, _WIDTH) is not None


def may_be_outage(text: str) -> bool:
    """Returns whether the text reports a status that an outage and a wrong request both cause: 403 or 500."""
    return _DOUBTFUL.search(text, 0, _WIDTH) is not None


def says_disk_is_full(text: str) -> bool:
    """Returns whether the text says that a write failed for lack of space."""
    return _DISK.search(text, 0, _WIDTH) is not None
