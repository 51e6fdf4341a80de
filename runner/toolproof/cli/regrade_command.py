"""`toolproof regrade`."""

from pathlib import Path
from typing import Annotated

import typer

from toolproof.cli.common import FormatOption, print_json, print_table

_SUITE = "Take mended checks and solutions from this suite, where the stored observations suffice."


def command(
    run: Annotated[Path, typer.Argument(help="A run folder. Its results are rewritten.")],
    suite: Annotated[str | None, typer.Option("--suite", help=_SUITE)] = None,
    output: FormatOption = "terminal",
) -> None:
    """Judge and diagnose a stored run again. No server or model is needed."""
    from toolproof.running.regrade import gist, regrade
    from toolproof.suite.loading import load_suite
    from toolproof.text import counted, printable

    done = regrade(run, load_suite(suite) if suite else None)
    if output == "json":
        changed = [{"id": new.id, "before": gist(old), "after": gist(new)} for old, new in done.changed]
        return print_json({"trials": done.trials, "changed": changed, "mended": done.mended, "kept": done.kept})

    def words(facts: dict[str, object]) -> str:
        return " ".join(f"at call {value}" if key == "call" else str(value) for key, value in facts.items() if value)

    if done.changed:
        print_table(["trial", "was", "is"], [[new.id, words(gist(old)), words(gist(new))] for old, new in done.changed])
    for name in done.mended:
        print(printable(f"Mended {name} from the suite."))
    for name, reason in done.kept.items():
        print(printable(f"Kept {name}: {reason}."))
    return print(f"{counted(done.trials, 'trial')} graded again: {len(done.changed):,} changed.")
