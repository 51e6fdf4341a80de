"""The services behind the `full` suite, and each trial's own part of them. See docs/built-in-suites.md.

`postgres`, `redis`, `calendar` and `mail` each have `create(name, port, fixtures)` and `drop(name, port)`. Those that a
`sql:` check cannot reach also have `show(name, port)`. They run for every trial, so they import little.
"""

HOST = "127.0.0.1"
PASSWORD = "loopback-only"
"""Of every account. It guards nothing: the services listen on loopback and hold made-up data."""
PORTS = {"postgres": 25432, "redis": 26380, "caldav": 25232, "imap": 21143, "smtp": 21587}
"""The defaults of TOOLPROOF_POSTGRES_PORT and its like. They lie below the range of outgoing ports."""


class ServiceError(Exception):
    """Its message says what is wrong and how to mend it."""
