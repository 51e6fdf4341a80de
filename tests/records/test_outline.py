"""Reports are made from outlines, and must not show it."""

import io

import pytest

from support.bank import FIND, PAY, make_suite, run, script
from toolproof.records.folder import read_outlines
from toolproof.reports import render


@pytest.fixture(scope="module")
def whole(tmp_path_factory):
    folder = tmp_path_factory.mktemp("outline")
    return run(make_suite(folder), "oracle", script(folder, FIND, FIND, PAY, PAY), trials=2)


@pytest.mark.parametrize("format", ["terminal", "json", "junit", "markdown", "html"])
def test_a_report_is_the_same_from_outlines(whole, format):
    texts = io.StringIO(), io.StringIO()
    for each, text in zip((whole, read_outlines(whole.folder.path)), texts, strict=True):
        render(each, format, text)
    assert texts[0].getvalue() == texts[1].getvalue() != ""


def test_outlines_drop_the_bulk_and_share_the_rest(whole):
    brief = read_outlines(whole.folder.path)
    first, second = (each for each in brief.results if each.outcome == "failed")
    assert (first.task, first.checks[0].actual, first.review.steps[0].args) == ("", None, {})
    assert first.checks[0] is second.checks[0]
    assert list(map(brief.whole, brief.results)) == whole.results


def test_an_outline_never_replaces_a_stored_result(whole):
    with pytest.raises(AssertionError):
        whole.folder.write_result(read_outlines(whole.folder.path).results[0])
