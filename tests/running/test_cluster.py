"""A real Ray cluster of two nodes, in a network namespace with only loopback. The nodes can't see the suite."""

import json
import os
import shutil
import signal
import subprocess
import sys
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path

import pytest

from support.bank import PAY_RENT, bank, make_suite, run, write_yaml
from support.leftovers import eventually, processes_naming, stored_text
from toolproof import read_run

CLUSTER = """
ip link set lo up
node() {
  unshare --mount sh -ec 'mount -t tmpfs none "$SUITE"; exec ray start --disable-usage-stats --num-cpus=1 \
    --node-ip-address=127.0.0.1 --object-store-memory=80000000 "$@"' sh "$@" >&2
}
node --head --port=6379 --include-dashboard=false --temp-dir="$TMPDIR/ray"
node --address=127.0.0.1:6379
RAY_ADDRESS=127.0.0.1:6379 BANK_TOKEN=only-the-driver-has-this \
  toolproof run "$SUITE" --agent simulated --trials 8 --jobs 4 --seed 5 --min-rate 0 --executor ray --out "$OUT"
"""
# Runs before each trial, as a child of the worker. It logs which one that is, and kills it the seventh time.
SETUP = """
import os, sys
with open(sys.argv[1], "a+") as log:
    print(os.getppid(), file=log, flush=True)
    log.seek(0)
    if len(log.readlines()) == 7:
        os.kill(os.getppid(), 9)
"""
MARK = "import sys; open(sys.argv[1], 'a').write(sys.argv[2])"


def can_isolate():
    needed = all(map(shutil.which, ("unshare", "ip")))
    return needed and subprocess.run(["unshare", "--net", "--mount", "true"], check=False).returncode == 0


@pytest.mark.skipif(find_spec("ray") is None, reason="needs the ray extra")
def test_a_cluster_gives_the_outcomes_of_a_local_run_and_survives_a_lost_worker(tmp_path, monkeypatch):
    if not can_isolate():
        pytest.skip("needs unshare and ip, and the right to make namespaces")
    python, log, turns = [sys.executable, "-S", "-c"], tmp_path / "workers", tmp_path / "turns"
    live = bank(reset=[*python, MARK, str(turns), "("], teardown=[[*python, MARK, str(turns), ")"]])
    suite = make_suite(
        tmp_path / "suite",
        {"bank": bank(env={"TOKEN": "${BANK_TOKEN}"}), "live": live},
        decoys=["bank_staging"],
        faults=[{"kind": "error", "probability": 0.4}],
    )
    on_live = {
        "servers": ["live"],
        "checks": [{"answer": "text", "contains": "done"}],
        "solution": [{"answer": "done"}],
    }
    write_yaml(suite / "scenarios/take-turns.yaml", PAY_RENT | on_live)
    monkeypatch.setenv("BANK_TOKEN", "only-the-driver-has-this")
    local = run(suite, "simulated", trials=8, jobs=2, seed=5, out=tmp_path / "local")
    turns.unlink()
    scenario = suite / "scenarios/pay-rent.yaml"
    scenario.write_text(f"{scenario.read_text()}setup: {json.dumps([[*python, SETUP, str(log)]])}\n")

    short = Path(subprocess.check_output(["mktemp", "-d"], text=True).strip())  # Ray's sockets need a short path.
    env = {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}", "HOME": str(short)}
    env |= {"TMPDIR": str(short), "SUITE": str(suite), "OUT": str(tmp_path / "out"), "RAY_USAGE_STATS_ENABLED": "0"}
    env |= {"RAY_AUTH_MODE": "token", "RAY_AUTH_TOKEN": "0" * 64}
    with (tmp_path / "said").open("w+") as said:
        try:
            argv = ["unshare", "--net", "sh", "-ec", CLUSTER]
            status = subprocess.run(argv, env=env, cwd=short, stdout=said, stderr=said, timeout=600, check=False)
            assert eventually(lambda: not list(short.glob("tp-*")), 20)
        finally:
            for pid in processes_naming(f"HOME={short}"):
                with suppress(ProcessLookupError):
                    os.kill(pid, signal.SIGKILL)
            shutil.rmtree(short, ignore_errors=True)
    output = (tmp_path / "said").read_text()
    assert status.returncode == 0, output
    assert "A worker was lost" in output

    def view(results):
        return [(r.id, r.outcome, r.faults_fired, r.diagnosis and r.diagnosis.reason) for r in results]

    assert view(read_run(tmp_path / "out").trials) == view(local.results)
    assert len(set(log.read_text().split())) >= 3  # The driver's look at the servers, and both nodes.
    # The first mark ends the driver's look, which resets nothing. Only the lost worker may leave a trial open.
    assert turns.read_text()[1:].replace("()", "") in ("", "(")
    assert "only-the-driver-has-this" not in stored_text(tmp_path / "out")
