"""`bank_server.py` with receipts, and with the ways in which a server changes or remembers.

Usage: moody_bank.py FILE [MOOD]...
"""

import json
import os
import time
import uuid

import bank_server as bank

MOODS, usual, remembered = bank.QUIRKS, bank.run_tool, {}
bank.TOOLS.append(bank.tool("confirm", "Confirm a payment.", {"receipt": bank.TEXT, "file": bank.TEXT}, [], False))


def run_tool(name, args):
    if "renamed" in MOODS and name == "transfer":
        args = {key: value for key, value in args.items() if key != "memo"}
    if "caches" in MOODS and name == "transfer" and remembered:
        bank.FILE.write_text(remembered["bank"])
    result = {} if name == "confirm" else usual(name, args)
    data = json.loads(bank.FILE.read_text())
    if name == "confirm":
        data["receipts"][args["receipt"]]["confirmed"] = True
        if args.get("file", str(bank.FILE)) != str(bank.FILE):
            raise KeyError(args["file"])
        result = {"file": str(bank.FILE)}
    if name == "transfer" and "fee" in MOODS:
        data["accounts"][args["target"]]["balance"] -= 1
    if name == "transfer" and "receipts" in MOODS:
        result |= {"receipt": str(uuid.uuid4()), "at": time.ctime(), "hash": os.urandom(20).hex()}
        data.setdefault("receipts", {})[result["receipt"]] = {"at": int(time.time()), "amount": args["amount"]}
    if name == "find_account" and "reworded" in MOODS:
        result = {"account": result["id"]}
    if name == "find_account" and "richer" in MOODS:
        result["currency"] = "EUR"
    if name in ("confirm", "transfer"):
        remembered["bank"] = json.dumps(data)
        bank.FILE.write_text(remembered["bank"])
    return result


if "renamed" in MOODS:
    bank.TRANSFER["note"] = bank.TRANSFER.pop("memo")
if "no-transfer" in MOODS:
    bank.TOOLS[:] = [tool for tool in bank.TOOLS if tool["name"] != "transfer"]
bank.run_tool = run_tool
bank.main()
