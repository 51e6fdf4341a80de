"""What one check may take. docs/limits.md lists these."""

MIB = 1024 * 1024

SECONDS = 60
"""One query, request or program."""
VALUE_BYTES = 4 * MIB
"""One observed value that is stored, as JSON. A larger one is judged at once, and its verdict is stored."""
QUERY_ROWS = 1_000_000
"""Rows of one query."""
FILE_BYTES = 32 * MIB
"""A file that is parsed, once unpacked; a program's output; an HTTP body."""
NODES = 2_000_000
"""Values in such a file, with its YAML aliases expanded and its empty cells counted."""
NESTING = 100
"""Levels of lists and objects in a value."""
SNAPSHOT_BYTES = 128 * MIB
"""File content that one snapshot keeps in memory."""
CHANGES = 200
"""Changes stored with one check."""
FILES = 20_000
"""Files in one snapshot."""


class Exceeded(ValueError):
    """Data is well formed, and too large or too deep to read."""
