"""Renders the HTML pages from their templates, escaping all text that came from outside."""

import base64
import hashlib
import json
from functools import cache
from importlib.resources import files
from typing import Any
from urllib.parse import urlencode

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from toolproof import text
from toolproof.excerpts import excerpts
from toolproof.records.folder import StoredRun
from toolproof.records.result import TAGS
from toolproof.reports import curves, experiments, headline, page, words
from toolproof.reports.comparison import ComparisonPage
from toolproof.reports.html import plots, tables
from toolproof.reports.html.trials import embed
from toolproof.reports.run_page import demands
from toolproof.stats import analyse
from toolproof.stats.gates import judge_run
from toolproof.text import first_few

_STYLES = ("theme.css", "overview.css", "trial.css", "media.css")
_PAGE_SCRIPTS = ("page.js",)
_RUN_SCRIPTS = (*_PAGE_SCRIPTS, "common.js", "filters.js", "grid.js", "events.js", "trial.js", "main.js")
_SETTING_CHARACTERS = 20_000
_FILTERS = (
    *(words.percent, words.between, words.points, words.points_between, words.fraction, words.p_value),
    *(words.seconds, words.dollars, words.listed, first_few, words.spaced, words.cause, words.sure_and_weak),
    *(text.counted, text.shorten, excerpts, experiments.task_length, page.spans),
)


def render_html(run: StoredRun) -> str:
    """Returns the run's report as one HTML page, whose security policy lets it load nothing."""
    analysis = analyse(run.manifest, run.results)
    return _render(
        "report.html",
        _RUN_SCRIPTS,
        manifest=run.manifest,
        analysis=analysis,
        gate=judge_run(run.manifest, analysis),
        demands=demands(run.manifest.gates),
        several_agents=len(analysis.agents) > 1,
        several_conditions=len(analysis.conditions) > 1,
        grid=tables.grid(run, analysis),
        embedded=embed(run, analysis),
    )


def render_comparison_html(comparison: ComparisonPage) -> str:
    """Returns the comparison of two runs as one HTML page, with a chart of each arm's difference."""
    return _render("comparison.html", _PAGE_SCRIPTS, comparison=comparison)


def _render(template: str, scripts: tuple[str, ...], **values: Any) -> str:
    style, script = _static(_STYLES), _static(scripts)
    return (
        _environment()
        .get_template(template)
        .render(
            **values,
            style=Markup(style),
            script=Markup(script),
            policy=(
                f"default-src 'none'; style-src {_digest(style)}; script-src {_digest(script)}; img-src data:; "
                "base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'"
            ),
        )
    )


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        finalize=_printable,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {function.__name__: function for function in _FILTERS}
    environment.filters |= {"number": "{:,}".format, "setting": _setting}
    environment.globals |= {"TAGS": TAGS, "link": _link, "curves": curves}
    environment.globals |= {"headline": headline, "experiments": experiments, "plots": plots, "tables": tables}
    return environment


def _printable(value: Any) -> Any:
    return text.printable(value) if isinstance(value, str) and not isinstance(value, Markup) else value


def _link(**view: object) -> str:
    """Returns the address of a trial, or of the list of trials under some filters."""
    return "#" + urlencode({name: text.printable(str(value)) for name, value in view.items() if value is not None})


def _setting(value: Any, indent: int | None = None) -> str:
    shown = value if isinstance(value, str) else json.dumps(value, indent=indent, ensure_ascii=False, default=str)
    cut = "\n[cut here; manifest.json has it all]" if len(shown) > _SETTING_CHARACTERS else ""
    return shown[:_SETTING_CHARACTERS] + cut


def _static(names: tuple[str, ...]) -> str:
    return "\n".join((files(__package__) / "static" / name).read_text(encoding="utf-8") for name in names)


def _digest(source: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()}'"
