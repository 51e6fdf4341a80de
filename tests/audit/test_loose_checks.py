"""`check` on the holes that a recorded scenario must not have."""

import json

from support.bank import write_yaml
from support.recording import command, desk, desk_suite


def test_a_lost_neighbour_a_pinned_counter_and_an_unchecked_value_are_warned_of(tmp_path):
    scenario = {
        "task": "Close ticket 1, and tell me who owns it.",
        "state": "start",
        "checks": [
            {"file": "desk.json", "select": "tickets[?id == `1`].status", "equals": ["closed"]},
            {"file": "desk.json", "select": "calls", "equals": 1},
            {"answer": "text", "contains": "closed"},
        ],
        "solution": [desk("close_ticket", id=1), {"answer": "It is closed. Ada Okafor owns it."}],
    }
    write_yaml(desk_suite(tmp_path) / "scenarios/close.yaml", scenario)
    report = json.loads(command("check", tmp_path, "--jobs", 1, "--format", "json").out)
    warned = {each["rule"]: each["message"] for each in report["warnings"]}
    assert set(warned) == {"damage_unnoticed", "extra_reads_fail", "answer_unchecked"}
    assert "tickets" in warned["damage_unnoticed"]
    assert "Ada Okafor" in warned["answer_unchecked"]
