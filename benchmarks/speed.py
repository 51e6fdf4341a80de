"""Wall time against a bare script, on real servers with an instant model. Usage: python benchmarks/speed.py

The workload is 20 trials of 20 calls on the filesystem, memory and git servers, with clean state for each. The bare
script starts the three servers for each trial through the `mcp` SDK and asks the same model. `--inspect PYTHON` adds
Inspect AI, run by that interpreter.
"""

import argparse
import json
import sys
import tempfile
from pathlib import Path

from workload import Measured, instant_model, measure, toolproof_run, write_suite

HERE = Path(__file__).parent


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--trials", type=int, default=20)
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--inspect", metavar="PYTHON")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as temporary, instant_model() as url:
        root = Path(temporary)
        setup = root / "setup.json"
        setup.write_text(json.dumps(write_suite(root / "fresh", url, reuse=False) | vars(options)))
        write_suite(root / "reuse", url, reuse=True)
        results: dict[str, Measured] = {"bare script": measure([sys.executable, str(HERE / "bare.py"), str(setup)])}
        for name, suite in (("toolproof, fresh with prefork", "fresh"), ("toolproof, reuse", "reuse")):
            results[name] = toolproof_run(root / suite, options.trials, options.jobs)
        if options.inspect:
            results["Inspect AI"] = measure([options.inspect, str(HERE / "inspect_peer.py"), str(setup)])
    for name, result in results.items():
        ratio = result.seconds / results["bare script"].seconds
        print(f"{name:32}{result.seconds:6.1f} s  {ratio:5.2f} of the bare script  {result.megabytes:4.0f} MB")


if __name__ == "__main__":
    main()
