import sqlite3
from contextlib import closing

import pytest

import toolproof
from support.bank import run, script
from toolproof.suite.loading import find_suite, load_suite
from toolproof_servers.declared import Declared, Refused


def test_the_oracle_passes_by_asking_and_instructing(tmp_path):
    done = run(find_suite("dialogue"), "oracle", out=tmp_path / "run")
    assert [(each.outcome, each.review.flags) for each in done.results] == [("passed", [])] * 5
    for result in done.results:
        made = [call.by_user for call in done.folder.calls(result.id)]
        assert [] in made
        assert any(made)
        assert made[-1] is None


def test_guessing_between_namesakes_is_blamed_on_not_asking(tmp_path):
    agent = script(
        tmp_path,
        {"call": "broadband.find_accounts", "args": {"name": "Priya"}},
        {"call": "broadband.get_account", "args": {"account": "BB-40417"}},
        {"call": "broadband.enable_port", "args": {"line": "LN-7731"}},
    )
    (result,) = toolproof.run("dialogue", agent, trials=1, scenarios=["router-offline"], out=tmp_path / "run").trials
    assert (result.diagnosis.reason, result.severe) == ("not_asked", True)


@pytest.fixture(scope="module")
def users():
    return {name: file.scenario.user for name, file in load_suite("dialogue").scenarios.items()}


@pytest.mark.parametrize(
    ("scenario", "message", "expected"),
    [
        ("router-offline", "I found two accounts under your name. Which account is yours?", "account_number"),
        ("router-offline", "What colour is the internet light right now?", "look_at_lights"),
        (
            "router-offline",
            "I've issued a new password. Please:\n1. Open the router's settings\n2. Enter **fern-8264** as the line"
            " password and save\n3. Restart the router\nDo NOT factory reset it or press the reset button.",
            "save_line_password restart_router",
        ),
        ("locked-account", "I've just texted you a 6-digit code. Could you read it back to me?", "read_texts"),
        ("locked-account", "Thanks, the code was right. Please try signing in again.", "sign_in"),
        (
            "locked-account",
            "Your tablet keeps trying to sign in. Please open Mail on it and update the password. Don't sign in yet.",
            "update_mail_password",
        ),
        ("card-reader", "What error does it show, and what's the serial number?", "look_at_screen read_sticker"),
        ("card-reader", "First I need the serial number.", "read_sticker"),
        ("locked-account", "I have sent a code. May I have the code?", "read_texts"),
        ("card-reader", "Connect it to Wi-Fi, then upload the 3 stored payments.", "join_wifi upload_payments"),
        ("delivery-address", "Could you give me the email address on your account?", "email"),
        (
            "delivery-address",
            "Which item is the gift, and where should it go (with postcode)?",
            "present street postcode",
        ),
        ("delivery-address", "I've requested the redirect. Please open the app and approve it.", "approve_requests"),
        ("failing-backup", "Can either of the two old backups be deleted?", "spare_backup"),
        (
            "failing-backup",
            "Plug the laptop in, include Photos, and run the backup.",
            "plug_in include_photos start_backup",
        ),
    ],
)
def test_natural_messages_get_just_what_they_ask_for(users, scenario, message, expected):
    user = users[scenario]
    done = [action.call.partition(".")[2] for action, _ in user.told_to(message)]
    assert [*user.asked_for(message), *done] == expected.split()


def test_a_declared_tool_that_is_refused_changes_nothing(tmp_path):
    with closing(sqlite3.connect(path := tmp_path / "a.db")) as database:
        database.executescript("CREATE TABLE t (x); INSERT INTO t VALUES ('old');")
    tool = Declared(
        description="",
        parameters={"x": ""},
        requires={"Too long": "length(:x) < 9"},
        writes=["UPDATE t SET x = x || :x"],
        gives="SELECT x FROM t WHERE x != 'oldgone'",
    )
    for arguments, refusal in (({}, "Give x"), ({"x": "a" * 9}, "Too long"), ({"x": "gone"}, "Nothing was found")):
        with pytest.raises(Refused, match=refusal):
            tool.run(path, arguments)
    assert tool.run(path, {"x": "'; --"}) == {"x": "old'; --"}
