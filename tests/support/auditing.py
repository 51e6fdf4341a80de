"""Audits the bank suite in this process."""

import json
import sys

import anyio

from support.bank import ACCOUNTS, bank
from toolproof.audit.auditing import audit_suite
from toolproof.suite.loading import load_suite

FREEZE = {"call": "bank.freeze", "args": {"ids": ["L2"]}}
FROZEN = {"file": "bank.json", "select": "accounts.L2.frozen", "equals": True}
REST = {"unchanged": ".", "except": ["bank.json"]}


def audit(suite):
    return anyio.run(audit_suite, load_suite(suite), 1, lambda _: None)


def rules(suite):
    return {(each.level, each.rule) for each in audit(suite).findings}


def outside(tmp_path, **keys):
    (tmp_path / "start.json").write_text(json.dumps(ACCOUNTS))
    (tmp_path / "live.json").write_text(json.dumps(ACCOUNTS))
    entry = bank(**keys)
    return {"bank": entry | {"args": [*entry["args"][:2], str(tmp_path / "live.json")], "command": sys.executable}}
