"""`toolproof list`."""

from toolproof.cli.common import (
    FormatOption,
    LabelOption,
    ScenarioOption,
    SeedOption,
    SizeOption,
    SuiteArgument,
    VariantsOption,
    print_json,
    print_table,
)


def command(
    suite: SuiteArgument = ".",
    scenario: ScenarioOption = None,
    label: LabelOption = None,
    size: SizeOption = None,
    seed: SeedOption = 0,
    variants: VariantsOption = 1,
    output: FormatOption = "terminal",
) -> None:
    """List a suite's scenarios. Nothing is started."""
    from toolproof.suite.families import generate
    from toolproof.suite.loading import load_suite, select
    from toolproof.text import shorten

    chosen = select(load_suite(suite), scenario or (), label or ())
    if size or seed or variants > 1:
        chosen = generate(chosen, size or (), seed, variants)
    rows = [
        {
            "id": each.id,
            "task": each.task.replace("$${", "${"),
            "servers": each.servers,
            "decoys": each.decoys,
            "faults": [fault.model_dump(exclude_unset=True) for fault in each.faults],
            "steps": sum(step.call is not None for route in each.routes[:1] for step in route),
            "labels": each.labels,
            "family": each.family,
            "size": each.size,
            "hazards": [hazard.name for hazard in each.hazards],
        }
        for each in (file.scenario for file in chosen.scenarios.values())
    ]
    if output == "json":
        return print_json({"scenarios": rows})
    return print_table(
        ["scenario", "steps", "servers", "decoys", "faults", "task"],
        [
            [
                file.scenario.id,
                str(row["steps"]),
                ", ".join(file.scenario.servers),
                ", ".join(file.scenario.decoys),
                ", ".join(fault.kind for fault in file.scenario.faults),
                shorten(str(row["task"]), 70),
            ]
            for file, row in zip(chosen.scenarios.values(), rows, strict=True)
        ],
    )
