"""A Harbor task has no steps to go by: only the commands, how the agent ended, and the reward."""

import pytest

from support.planted import blocked, call, check, judged
from toolproof.suite.harbor.config import TESTS, TESTS_FILE


def run(command, output="ok", **more):
    return call("shell.run", {"command": command}, output, **more)


def diagnosis(calls, reward=0, **fields):
    verdict, seen = check(False, name=TESTS_FILE, tool=TESTS, equals=1)
    checks = [(verdict.model_copy(update={"actual": reward}), seen)]
    script = [{"call": "shell.run", "args": {"command": "bash solve.sh"}}]
    result = judged(calls, script, checks, **{"servers": ["shell"]} | fields)
    assert result.review.steps == []
    assert result.diagnosis.weak
    return result.diagnosis


MAKE, BROKEN = run("make"), run("make all", "no rule\n[exit status 2]")


@pytest.mark.parametrize(
    ("calls", "fields", "reason", "blamed", "said"),
    [
        ([run("make", fault="lost_reply", told="Timed out"), MAKE], {}, "duplicate", 2, "repeated call 1"),
        ([MAKE, BROKEN], {"stop": "turns"}, "incomplete", None, "ran out of turns after 2 calls"),
        ([MAKE, blocked("shell.run", {"command": "cp a b"})], {}, "recovery", 2, "met the fault error"),
        ([], {}, "not_found", None, "made no call at all"),
        ([MAKE], {"answer": "I don't have a tool for that."}, "not_found", None, "don't have a tool"),
        ([MAKE], {"servers": ["shell", "mail"]}, "not_found", None, "never called the task's server mail"),
        ([MAKE, BROKEN], {}, "wrong_value", 2, 'ran "make all", which failed (exit status 2)'),
        ([run("make", "[killed after 30 s]")], {}, "wrong_value", 1, "killed after 30 s"),
        ([MAKE], {"reward": 0.5}, "incomplete", None, "the reward 0.5"),
        ([run("ls", read_only=True)], {}, "incomplete", None, "Not all of the task was done"),
        ([BROKEN, MAKE, MAKE], {}, "unexplained", None, "3 calls did not do what the task asks"),
    ],
)
def test_what_the_commands_show(calls, fields, reason, blamed, said):
    found = diagnosis(calls, **fields)
    assert (found.reason, found.call) == (reason, blamed), found.evidence
    assert said in found.evidence
