"""Keeps the docs true to the code."""

import re
import runpy
from pathlib import Path
from typing import get_args

import pytest
import typer

import toolproof
from toolproof import limits
from toolproof.cli.app import build_app
from toolproof.suite.fault import FaultKind

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", ROOT / "ARCHITECTURE.md", *sorted((ROOT / "docs").rglob("*.md"))]
ALL = "\n".join(page.read_text() for page in PAGES)
COMMANDS = typer.main.get_command(build_app()).commands


def flags_of(command):
    return {flag for parameter in command.params for flag in parameter.opts if flag.startswith("--")}


def test_the_generated_pages_are_current():
    pages = runpy.run_path(str(ROOT / "docs/reference/generate.py"))["pages"]()
    assert set(pages) == set((ROOT / "docs/reference").glob("*.md"))
    assert [path.name for path, text in pages.items() if path.read_text() != text] == [], "run make docs"


def test_every_documented_command_line_uses_flags_that_exist():
    lines = re.findall(r"(?:^|[`$/] ?| {4})toolproof ([a-z]+)\b([^`\n#|]*)", ALL, re.M)
    used = {(name, flag) for name, rest in lines if name in COMMANDS for flag in re.findall(r"--[a-z-]+", rest)}
    assert len(used) > 20
    assert [(name, flag) for name, flag in used if flag not in {"--help", *flags_of(COMMANDS[name])}] == []


def test_every_kind_of_fault_is_explained():
    page = (ROOT / "docs/experiments.md").read_text()
    assert [kind for kind in get_args(FaultKind) if f"`{kind}`" not in page] == []


def test_every_public_name_is_documented_and_exists():
    page = (ROOT / "docs/agents.md").read_text()
    assert [name for name in toolproof.__all__ if f"`{name}" not in page or not getattr(toolproof, name)] == []


def test_every_limit_is_documented():
    def spelt(name, value):
        if not name.endswith("BYTES"):
            return f"{value:,}"
        return f"{value // limits.MIB} MiB" if value >= limits.MIB else f"{value // 1024} KiB"

    page = (ROOT / "docs/limits.md").read_text()
    stated = {name: value for name, value in vars(limits).items() if name.isupper() and name != "MIB"}
    assert [name for name, value in stated.items() if not re.search(rf"[|,] {spelt(name, value)}\b", page)] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for file, _, anchor in (
        link.partition("#") for link in re.findall(r"\]\((?!https?:)([^)\s]+)\)", page.read_text())
    ):
        target = page.parent / file if file else page
        assert target.exists(), file
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings]


def test_the_readme_lists_every_page():
    readme = (ROOT / "README.md").read_text()
    assert [page.name for page in PAGES[1:] if f"({page.relative_to(ROOT)})" not in readme] == []


def test_the_example_suite_loads(tmp_path):
    config, scenario, *_ = re.findall(r"```yaml\n(.*?)```", (ROOT / "docs/suites.md").read_text(), re.S)
    for folder in ("scenarios", "fixtures/two-accounts"):
        (tmp_path / folder).mkdir(parents=True)
    (tmp_path / "toolproof.yaml").write_text(config)
    (tmp_path / "scenarios/pay-rent.yaml").write_text(scenario)
    assert list(toolproof.load_suite(tmp_path).scenarios) == ["pay-rent"]


def test_the_pytest_example_passes_with_the_oracle(tmp_path, monkeypatch):
    monkeypatch.delenv("AGENT", raising=False)
    (example,) = (
        value for name, value in runpy.run_path(ROOT / "examples/pytest/test_agent.py").items() if name[:5] == "test_"
    )
    example(tmp_path)
    assert toolproof.read_run(tmp_path).summary.passed == 5
