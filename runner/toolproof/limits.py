"""Every stated limit. Input past one is refused quickly; docs/limits.md lists them."""

MIB = 1024 * 1024

FILE_BYTES = 2 * MIB
"""A suite, scenario, script, overlay or client config file."""
NESTING = 64
"""Levels of lists and mappings in such a file."""
NODES = 200_000
"""Values in such a file once its YAML aliases are expanded."""
MESSAGE_BYTES = 16 * MIB
"""One message from a server."""
CASSETTE_BYTES = 256 * MIB
"""One server's cassette."""
STDERR_BYTES = 256 * 1024
"""The end of a server's stderr that is kept for each trial."""
LISTING_PAGES = 1000
"""Pages of one tool listing."""
LISTING_TOOLS = 20_000
"""Tools in one listing."""
INPUT_ROUNDS = 100
"""Times that a server may ask for more input during one request."""
TIMEOUTS_WITH_PROGRESS = 10
"""A request that keeps reporting progress gets this many times its `call_timeout`."""
WATCHED_FILES = 5000
"""Files in a folder that `init` takes for a server's data."""
STORED_CHANGES = 50_000
"""Changes stored with one trial, for its calls and again for its net effect."""
COMMAND_SECONDS = 600
"""A build, setup, reset or teardown command, or the installation of a package."""
TRIALS = 200_000
"""Trials in one run."""
SIZE = 1_000_000
"""The size of a generated scenario."""
GENERATED = 2000
"""Generated scenarios in one run."""
PAYLOAD_BYTES = 256 * MIB
"""A suite's files, when they are sent to a Ray cluster."""
