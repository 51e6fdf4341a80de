"""`toolproof baseline`."""

from toolproof.cli.common import inform
from toolproof.cli.output import OutOption, RunArgument, output


def command(folder: RunArgument, out: OutOption = None) -> None:
    """Boil a run down to one small JSON file, to commit and compare against."""
    from toolproof.reports.baseline_file import baseline_text, load_side

    baseline = load_side(folder)
    with output(out) as file:
        file.write(baseline_text(baseline))
    graded, planned = sum(cell.graded for cell in baseline.results), sum(cell.planned for cell in baseline.results)
    if graded < planned:
        inform(f"warning: only {graded:,} of the run's {planned:,} trials were graded")
