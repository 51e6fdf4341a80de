"""The outputs that `contract`, `probe` and `replay` share, so that one run serves a log, a summary and a test tab."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

from toolproof.cli.common import print_json
from toolproof.cli.output import output

if TYPE_CHECKING:
    from toolproof.reports.junit_cases import Case
    from toolproof.reports.page import Block

Format = Literal["terminal", "json", "markdown", "junit"]
CiFormatOption = Annotated[Format, typer.Option("--format", help="What to print on stdout.")]
JunitOption = Annotated[Path | None, typer.Option("--junit", metavar="FILE", help="Also write JUnit XML here.")]
MarkdownOption = Annotated[Path | None, typer.Option("--markdown", metavar="FILE", help="Also write Markdown here.")]


@dataclass(frozen=True)
class CiOutput:
    """Where a command's results go."""

    command: str
    printed: Format
    junit: Path | None
    markdown: Path | None

    def write(self, data: Any, page: Sequence[Block], cases: Sequence[Case]) -> None:
        """Prints the results, and then writes the files that were asked for."""
        from toolproof.reports.junit_cases import render_cases
        from toolproof.reports.page import write_page

        files: list[tuple[Format, Path | None]] = [("junit", self.junit), ("markdown", self.markdown)]
        for kind, path in [(self.printed, None), *(each for each in files if each[1] is not None)]:
            with output(path, f"--{kind}") as file:
                if kind == "json":
                    print_json(data)
                elif kind == "junit":
                    file.write(render_cases(self.command, cases))
                else:
                    write_page(page, kind, file)
