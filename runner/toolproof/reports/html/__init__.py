"""A run, or the comparison of two, as one page that works offline.

The figures are drawn by `templates/`, so they need no script. `static/*.js` adds the filters and the view of one
trial, from data that `trials.py` packs into the page.
"""

from pathlib import Path

from toolproof.records.folder import StoredRun, write_atomically
from toolproof.reports.html.document import render_comparison_html, render_html

__all__ = ["render_comparison_html", "render_html", "write_html"]


def write_html(run: StoredRun) -> Path:
    """Writes `report.html` into the run's folder, and returns its path."""
    path = run.folder.path / "report.html"
    write_atomically(path, render_html(run))
    return path
