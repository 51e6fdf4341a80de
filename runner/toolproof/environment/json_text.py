"""Repairs JSON text that JavaScript writes and the SDK's parser refuses."""

import re

_SURROGATE = re.compile(rb"\\u[dD][89a-fA-F]")
_ESCAPES = re.compile(rb"\\\\|\\u[dD][89abAB]\w\w\\u[dD][c-fC-F]\w\w|(\\u[dD][89a-fA-F]\w\w)")


def without_half_characters(text: bytes) -> bytes:
    """Replaces each half of a surrogate pair, as left by cutting a string inside an emoji, with U+FFFD.

    Bytes that are no UTF-8 go the same way.
    """
    text = text if text.isascii() else text.decode(errors="replace").encode()
    return _ESCAPES.sub(lambda found: rb"\ufffd" if found[1] else found[0], text) if _SURROGATE.search(text) else text
