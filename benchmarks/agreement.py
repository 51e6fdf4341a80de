"""How far a run's tags agree with two independent sets of labels.

    python benchmarks/agreement.py RUN LABELS.csv

The labels have the columns scenario, condition, trial, split, label_a and label_b.
"""

import argparse
import csv
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from toolproof.errors import InputError
from toolproof.records.folder import StoredRun, read_run
from toolproof.records.result import TAGS, Finding, Tag
from toolproof.records.trace import Call
from toolproof.stats.intervals import wilson

COLUMNS = ("scenario", "condition", "trial", "split", "label_a", "label_b")


@dataclass(frozen=True)
class Labelled:
    """One failure, as the labellers, the rules and a baseline see it."""

    split: str
    label_a: str
    label_b: str
    ours: Finding
    first_error: Tag


def first_error(calls: list[Call]) -> Tag:
    """The baseline that tags a trial by its first call that went wrong."""
    first = next((call for call in calls if not call.applied or call.delivered != call.real), None)
    if first is None or first.fault is not None:
        return "SEQUENCE"
    return "DISCOVERY" if first.status == "unknown_tool" else "PARAM"


def read_labels(path: Path, run: StoredRun) -> list[Labelled]:
    """Each row must name one diagnosed failure of the run, once."""
    rows: dict[str, Labelled] = {}
    with path.open(encoding="utf-8-sig", newline="") as file:
        reader = csv.DictReader(file)
        if missing := [name for name in COLUMNS if name not in (reader.fieldnames or ())]:
            raise InputError(f"{path}:1: no column {', '.join(missing)}")
        for row in reader:
            key = row["scenario"], row["condition"], row["trial"]
            found = [each for each in run.results if (each.scenario, each.condition, str(each.trial)) == key]
            if len(found) != 1 or found[0].diagnosis is None or found[0].id in rows:
                raise InputError(f"{path}:{reader.line_num}: {key} is not one tagged failure, labelled once")
            if not {row["label_a"], row["label_b"]} <= set(TAGS):
                raise InputError(f"{path}:{reader.line_num}: a label is none of {', '.join(TAGS)}")
            baseline = first_error(run.folder.calls(found[0].id))
            rows[found[0].id] = Labelled(row["split"], row["label_a"], row["label_b"], found[0].diagnosis, baseline)
    return list(rows.values())


def kappa(rows: list[Labelled]) -> float | None:
    """Cohen's, between the labellers. None when both use one label throughout."""
    one, other = Counter(row.label_a for row in rows), Counter(row.label_b for row in rows)
    chance = sum(one[tag] * other[tag] for tag in TAGS) / len(rows) ** 2
    seen = sum(row.label_a == row.label_b for row in rows) / len(rows)
    return (seen - chance) / (1 - chance) if chance < 1 else None


def share(hits: int, total: int) -> str:
    """With Wilson's 95% interval."""
    if not total:
        return "no cases"
    low, high = wilson(hits / total, total)
    return f"{hits}/{total} = {hits / total:.0%} (95%: {low:.0%}-{high:.0%})"


def describe(split: str, rows: list[Labelled]) -> list[str]:
    """The figures of one split. Rules and baselines are scored where the labellers agree."""
    agreed = [row for row in rows if row.label_a == row.label_b]
    cells = Counter((row.label_a, row.ours.tag) for row in agreed)
    commonest = max(TAGS, key=[row.label_a for row in agreed].count)
    shown = "undefined" if (beyond_chance := kappa(rows)) is None else f"{beyond_chance:.2f}"
    figures = {
        "labellers agree": f"{share(len(agreed), len(rows))}, kappa {shown}",
        "toolproof": share(sum(cells[tag, tag] for tag in TAGS), len(agreed)),
        f"always {commonest}": share(sum(row.label_a == commonest for row in agreed), len(agreed)),
        "first error": share(sum(row.label_a == row.first_error for row in agreed), len(agreed)),
        "unexplained": share(sum(row.ours.reason == "unexplained" for row in rows), len(rows)),
        "label \\ toolproof": "".join(f"{tag:>10}" for tag in TAGS),
    }
    figures |= {label: "".join(f"{cells[label, tag]:>10}" for tag in TAGS) for label in TAGS}
    return [f"{split}: {len(rows)} failures", *(f"  {name:<19}{text}" for name, text in figures.items())]


def main() -> None:
    """Prints each split, and all of them together."""
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("run", type=Path)
    parser.add_argument("labels", type=Path)
    arguments = parser.parse_args()
    try:
        rows = read_labels(arguments.labels, read_run(arguments.run))
    except (InputError, OSError) as error:
        parser.exit(2, f"error: {error}\n")
    splits = [(name, [row for row in rows if row.split == name]) for name in dict.fromkeys(row.split for row in rows)]
    for name, members in splits + ([("all", rows)] if len(splits) > 1 else []):
        print("\n".join(describe(name, members)))


if __name__ == "__main__":
    main()
