"""Cuts long values to fit the page. Values travel as text, since a browser would round large numbers."""

from toolproof.text import printable

Clipped = str | tuple[str, int]
"""A text, or its beginning and how many characters follow."""


def clipped(text: str, most: int) -> Clipped:
    """Returns the text, or its first `most` characters and the number cut off."""
    return printable(text) if len(text) <= most else (printable(text[:most]), len(text) - most)
