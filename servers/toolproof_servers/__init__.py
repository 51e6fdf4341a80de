"""The pinned third-party servers that the built-in suites use, and our own few."""
