"""Drafts for a server that edits files of any format, and keeps their old versions."""

import sys
from pathlib import Path

import pytest

import support.recording
from support.bank import write_yaml
from support.recording import outcome, record_task
from toolproof.authoring.drafting.unchecked import unchecked
from toolproof_verifiers.expected_changes import LINES, RecordChange


def edit(old, new):
    return {"call": "editor.replace_text", "args": {"file": "stock.csv", "old": old, "new": new}}


def test_a_draft_demands_neither_the_servers_history_nor_the_spelling_of_a_number(tmp_path):
    args = ["-S", str(Path(support.recording.__file__).with_name("editor_server.py")), "${state}"]
    servers = {"editor": {"command": sys.executable, "args": args}}
    write_yaml(tmp_path / "toolproof.yaml", {"version": 1, "servers": servers})
    (tmp_path / "start").mkdir()
    (tmp_path / "start/stock.csv").write_text("item,kg\nOats,40\nRice,22\n")
    assert record_task(tmp_path, "We have 35 kg of oats left.", edit("40", "35")).doubts == []
    assert outcome(tmp_path, edit("22", "22.0"), edit("40", "35.0")) == "passed"
    assert outcome(tmp_path, edit("22", "2.2"), edit("40", "35")) == "severe"


@pytest.mark.parametrize(
    ("name", "text", "task", "doubt"),
    [
        ("a.drawio", '<?xml version="1.0"?>\n<a/>\n', "Add a box.", "holds markup"),
        ("a.ipynb", '{"cells": []}', "Add a cell.", "holds JSON"),
        ("a.txt", "[x] milk\n", "Add tea at the end of the list.", "any position"),
        ("a.txt", "milk\n", "Add tea right before milk.", "any position"),
        ("a.txt", "[x] milk\n", "Add the rent, due at the end of the month.", None),
        ("a.md", "<!-- a -->\n- milk\n<!-- b -->", "Add tea.", None),
    ],
)
def test_what_the_checks_cannot_tell_is_a_doubt(tmp_path, name, text, task, doubt):
    (tmp_path / name).write_text(text)
    doubts = unchecked([RecordChange(name, "added", values={LINES: ["tea"]})], tmp_path, task)
    assert [doubt in each for each in doubts] == ([True] if doubt else [])
