"""A suite on a bank whose file lies outside every trial's state, as a live system's data does."""

import json

from support.bank import ACCOUNTS, FIND, PAY, bank, write_yaml

PAID = {"calls": {"writes": [PAY]}}


def live_suite(folder, server=(), quirks=(), **scenario):
    """Writes the suite under `folder`. `server` and `scenario` override keys, and None drops one."""

    def given(keys):
        return {key: value for key, value in keys.items() if value is not None}

    if not (live := folder / "live.json").exists():
        live.write_text(json.dumps(ACCOUNTS))
    entry = bank(*quirks, isolation="dry-run")
    entry["args"][2] = str(live)
    write_yaml(folder / "suite/toolproof.yaml", {"servers": {"bank": given(entry | dict(server))}})
    usual = {"task": "Pay Lin, whose account is L2, 40 from Ada's.", "checks": [PAID], "solution": [FIND, PAY]}
    write_yaml(folder / "suite/scenarios/pay.yaml", given(usual | scenario))
    return folder / "suite"


def balance(suite):
    """What Ada has in the live system."""
    return json.loads((suite.parent / "live.json").read_text())["accounts"]["A7"]["balance"]


def untouched(suite):
    return json.loads((suite.parent / "live.json").read_text()) == ACCOUNTS
