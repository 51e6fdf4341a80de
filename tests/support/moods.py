"""Entries for `moody_bank.py`."""

from support.bank import SERVER, bank


def moody(*moods, **keys):
    entry = bank(*moods, **keys)
    entry["args"][1] = str(SERVER.with_name("moody_bank.py"))
    return entry
