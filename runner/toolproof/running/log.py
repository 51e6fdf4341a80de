"""`run.log`: one JSON object for each thing that happened, without secrets."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import structlog
from structlog.typing import EventDict, FilteringBoundLogger

from toolproof.records.folder import RunFolder


@contextmanager
def open_log(folder: RunFolder) -> Iterator[FilteringBoundLogger]:
    """Opens a logger that writes to `run.log`, and leaves the process's own logging untouched."""

    def redact(_logger: Any, _level: str, event: EventDict) -> Any:
        return folder.secrets.redact(dict(event))

    with (folder.path / "run.log").open("a", encoding="utf-8") as file:
        log = structlog.wrap_logger(
            structlog.WriteLogger(file),
            processors=[
                structlog.processors.add_log_level,
                structlog.processors.TimeStamper(fmt="iso"),
                redact,
                structlog.processors.JSONRenderer(),
            ],
            wrapper_class=structlog.make_filtering_bound_logger("info"),
        )
        try:
            yield log
        finally:
            # `--resume` takes this time for the end of the run, to tell an agent's output from an edit.
            os.utime(file.fileno())
