"""Finds placeholders that reach a server as text, because their syntax is another program's."""

import re

from toolproof.suite.server import Server

_NAME = r"[A-Za-z_][A-Za-z0-9_]*"
_SHOUTED = r"[A-Z]+(?:_[A-Z0-9]+)+|TOKEN|KEY|SECRET|PASSWORD"
"""Without braces, only such a name is taken for a variable's. A password may hold a `$` too."""
_PLACEHOLDER = re.compile(
    rf"\$\{{(?:env:)?({_NAME})(?::-[^}}]*)?\}}|\{{env:({_NAME})\}}|\{{\{{ *(?:\w+\.)?({_NAME}) *\}}\}}"
    rf"|(?<![^\s=:/])(?:\$(?:env:)?({_SHOUTED})|%({_SHOUTED})%|<({_SHOUTED})>)(?![^\s/&@])"
)


def describe_unexpanded(server: Server) -> str | None:
    """Returns a sentence on the placeholders left in a server whose variables are filled in, or None.

    An argument counts only if it is a placeholder and no more, since a longer one may be a shell's script.
    """
    arguments = [argument for argument in server.args if _PLACEHOLDER.fullmatch(argument.rpartition("=")[2])]
    texts = [server.url or "", server.bearer_token or "", *server.headers.values(), *server.env.values(), *arguments]
    names = list(dict.fromkeys(match[match.lastindex or 0] for text in texts for match in _PLACEHOLDER.finditer(text)))
    if not names:
        return None
    return (
        f"the placeholder for {', '.join(names)} is not expanded, and is sent as text. Write ${{{names[0]}}} in "
        f"toolproof.yaml and most clients' configs, {{env:{names[0]}}} in opencode's, and use bearer_token_env_var or "
        "env_vars in Codex's."
    )
