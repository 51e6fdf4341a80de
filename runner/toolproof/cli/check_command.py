"""`toolproof check`."""

from typing import Annotated

import typer

from toolproof.cli.common import (
    Exit,
    FormatOption,
    LabelOption,
    OfflineOption,
    ScenarioOption,
    SeedOption,
    SizeOption,
    SuiteArgument,
    VariantsOption,
    inform,
    print_json,
)


def command(
    suite: SuiteArgument = ".",
    scenario: ScenarioOption = None,
    label: LabelOption = None,
    size: SizeOption = None,
    seed: SeedOption = 0,
    variants: VariantsOption = 1,
    jobs: Annotated[int, typer.Option(min=1, help="Scenarios to audit at once.")] = 4,
    strict: Annotated[bool, typer.Option("--strict", help="Exit with status 1 on a warning too.")] = False,
    offline: OfflineOption = False,
    output: FormatOption = "terminal",
) -> None:
    """Audit a suite without a model: its solutions must pass, and mistakes in them must fail."""
    from dataclasses import asdict

    from toolproof.audit.auditing import audit_suite
    from toolproof.cli.interrupt import run_interruptibly
    from toolproof.suite.loading import choose, load_suite
    from toolproof.suite.offline import offline_suite
    from toolproof.text import counted, printable

    chosen = choose(load_suite(suite), scenario or (), label or (), size or (), seed, variants)
    for name, why in chosen.skipped.items():
        inform(f"Skipped {name}: {why}")
    chosen = offline_suite(chosen, inform) if offline else chosen
    audit = run_interruptibly(lambda: audit_suite(chosen, jobs, inform, whole=not scenario and not label))
    levels = {
        level: [each for each in audit.findings if each.level == level] for level in ("finding", "warning", "note")
    }
    passed = not levels["finding"] and not (strict and levels["warning"])
    if output == "json":
        scenarios = [{"id": name, "trials": trials} for name, trials in audit.trials.items()]
        findings = {f"{level}s": [asdict(each) for each in found] for level, found in levels.items()}
        print_json({"passed": passed, "trials": audit.total, "scenarios": scenarios, **findings})
    else:
        for each in (each for each in audit.findings if each.level != "note"):
            head = " ".join(filter(None, [f"{each.where}: {each.level}", each.scenario and f"in {each.scenario}"]))
            print(printable(f"{head} [{each.rule}]\n  {each.message}\n  Fix: {each.fix}\n"))
        totals = ", ".join(counted(len(found), level) for level, found in levels.items())
        print(f"{counted(len(audit.trials), 'scenario')}, {counted(audit.total, 'trial')}: {totals}.")
        if levels["note"]:
            print("Notes say what could not be decided; --format json lists them.")
    raise typer.Exit(Exit.OK if passed else Exit.GATE_FAILED)
