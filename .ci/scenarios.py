"""Plays every built-in solution, and audits the scenarios whose content is not listed in `audited.json`.

Usage: scenarios.py FOLDER      checks, with its runs in FOLDER
       scenarios.py --update    audits the changed scenarios and, if they are clean, lists them
"""

import json
import subprocess
import sys
from pathlib import Path

from toolproof import load_suite, read_run

AUDITED = Path(__file__).with_name("audited.json")
SUITES = ("smoke", "full", "dialogue")
"""`full` includes `core`."""


def toolproof(*arguments: str) -> None:
    subprocess.run([sys.executable, "-m", "toolproof", *arguments, "--jobs", "2"], check=True)


def main(target: str) -> None:
    audited = json.loads(AUDITED.read_text())
    for name in SUITES:
        today = {scenario: file.digest() for scenario, file in load_suite(name).scenarios.items()}
        if changed := [scenario for scenario, digest in today.items() if audited[name].get(scenario) != digest]:
            toolproof("check", name, "--strict", *(f"--scenario={scenario}" for scenario in changed))
        if target == "--update":
            audited[name] = today
            AUDITED.write_text(json.dumps(audited, indent=1, sort_keys=True) + "\n")
        else:
            toolproof("run", name, "--agent=oracle", "--trials=1", "--min-rate=1", f"--out={target}/{name}")
            if read_run(f"{target}/{name}").summary.errors:
                sys.exit(f"a solution of {name} ended in an error")


if __name__ == "__main__":
    main(sys.argv[1])
