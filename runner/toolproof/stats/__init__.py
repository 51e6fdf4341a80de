"""Numbers from stored results. Nothing here reads or writes a file."""

from toolproof.stats.analysis import Analysis, analyse

__all__ = ["Analysis", "analyse"]
