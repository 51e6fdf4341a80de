import json
import os
import re
import smtplib
import statistics
import subprocess
import sys
from pathlib import Path

import psycopg
import pytest

from toolproof.suite.loading import load_suite
from toolproof_scenarios.services import HOST, PASSWORD, PORTS, ServiceError, calendar, local, mail, postgres, redis
from toolproof_scenarios.services.ports import free_ports, is_open, variable

CHECKOUT = Path(__file__).parents[2]
FULL = CHECKOUT / "scenarios/toolproof_scenarios/full"


def services(*words, **env):
    command = [sys.executable, "-m", "toolproof_scenarios.services", *map(str, words)]
    return subprocess.run(command, env=os.environ | env, capture_output=True, text=True, timeout=300)


@pytest.fixture(scope="module")
def ports(tmp_path_factory):
    """Services of this module's own, started and stopped as a user would."""
    ports = free_ports()
    env = {variable(name): str(port) for name, port in ports.items()}
    env["XDG_STATE_HOME"] = str(tmp_path_factory.mktemp("state"))
    started = services("up", **env)
    if "Not installed" in started.stderr:
        pytest.skip(started.stderr)
    assert started.returncode == 0, started.stderr
    with pytest.MonkeyPatch.context() as patch:
        for name, value in env.items():
            patch.setenv(name, value)
        yield ports
    assert services("down", **env).returncode == 0
    assert not any(map(is_open, ports.values()))


@pytest.fixture
def fixture(tmp_path):
    def write(text):
        (tmp_path / "fixture").write_text(text, encoding="utf-8-sig", newline="\r\n")
        return [tmp_path / "fixture"]

    return write


@pytest.fixture(scope="module")
def own():
    return [file.scenario for file in load_suite("full").scenarios.values() if file.root.name == "full"]


def calls(scenario):
    return [step.call for step in scenario.routes[0] if step.call]


def test_a_database_is_closed_to_other_trials_and_goes_with_its_own(ports, fixture):
    def connect(user, database):
        return psycopg.connect(host=HOST, port=ports["postgres"], user=user, password=PASSWORD, dbname=database)

    postgres.create("one", ports["postgres"], fixture("CREATE TABLE t AS SELECT '5% é' AS a;"))
    postgres.create("two", ports["postgres"], [])
    with connect("one", "one") as connection:
        assert connection.execute("SELECT a, current_setting('is_superuser') FROM t").fetchall() == [("5% é", "off")]
    with pytest.raises(psycopg.OperationalError, match="permission denied"):
        connect("two", "one")
    postgres.drop("one", ports["postgres"])
    with pytest.raises(psycopg.OperationalError, match="does not exist"):
        connect("toolproof", "one")


def test_keyspaces_are_apart_and_a_number_comes_back_empty(ports, fixture):
    port = ports["redis"]
    lines = 'SET a "é b" EX 900\n\n# A remark\nHSET h k v\nRPUSH l y x\nSADD s y x\nZADD z 2 m\nXADD x 1-1 k v\n'
    redis.create("one", port, fixture(lines))
    redis.create("two", port, fixture("SET a other"))
    assert json.loads(services("show", "redis", "one", port, "[xz]").stdout) == {
        "a": "é b",
        "a (expires)": True,
        "h": {"k": "v"},
        "l": ["y", "x"],
        "s": ["x", "y"],
    }
    assert [redis.show("one", port)[key] for key in "xz"] == [[{"k": "v"}], {"m": "2"}]
    redis.drop("one", port)
    redis.create("three", port, [])
    assert (redis.show("two", port), redis.show("three", port)) == ({"a": "other"}, {})
    with pytest.raises(ServiceError, match="no database for one"):
        redis.show("one", port)


def test_a_bad_redis_fixture_is_named_with_its_line(ports, fixture):
    with pytest.raises(ServiceError, match=r"fixture, line 2: .*unknown command"):
        redis.create("bad", ports["redis"], fixture("SET a 1\nSTE b 2"))


def test_calendars_keep_their_text_and_give_times_in_utc(ports, fixture):
    port, long = ports["caldav"], "é, b; " * 30 + "end"
    text = f"""
    Team A:
      - {{uid: a, summary: "{long}", start: 2026-04-07T09:00+02:00, end: 2026-04-07T10:00+02:00}}
      - {{uid: b, summary: Leave, start: 2026-04-01, end: 2026-04-03}}
      - {{uid: c, todo: Agenda, due: 2026-04-08T12:00Z}}
    """
    calendar.create("one", port, fixture(text))
    calendar.create("two", port, [])
    assert [(item["kind"], item["summary"], item["start"]) for item in calendar.show("one", port)["team-a"]] == [
        ("event", "Leave", "2026-04-01"),
        ("event", long, "2026-04-07T07:00Z"),
        ("todo", "Agenda", ""),
    ]
    calendar.drop("one", port)
    assert (calendar.show("one", port), calendar.show("two", port)) == ({}, {"calendar": []})


def test_sent_mail_is_kept_for_its_own_trial_with_every_recipient(ports, fixture):
    port = ports["imap"]
    message = "{id: m, from: a@b.example, date: 2026-03-30T09:00Z, subject: Hé, body: Hello, flags: [Seen]}"
    mail.create("one", port, fixture(f"Old Bills: [{message}]"))
    mail.create("two", port, [])
    with smtplib.SMTP(HOST, ports["smtp"], local_hostname="test") as smtp:
        with pytest.raises(smtplib.SMTPSenderRefused):
            smtp.sendmail("a@b.example", ["c@d.example"], "Subject: Nobody's")
        smtp.login("one", PASSWORD)
        smtp.sendmail("a@b.example", ["Hidden@d.example", "c@d.example"], "To: c@d.example\nSubject: Hi\n\n.dot")
    assert mail.show("one", port) == {
        "stored": [{"id": "m", "folder": "Old Bills", "flags": ["Seen"], "subject": "Hé", "body": "Hello"}],
        "delivered": [{"to": ["c@d.example", "hidden@d.example"], "subject": "Hi", "body": ".dot"}],
    }
    assert mail.show("two", port) == {"stored": [], "delivered": []}
    mail.drop("one", port)
    assert mail.show("one", port) == {"stored": [], "delivered": []}


def test_a_second_up_leaves_the_first_running(ports):
    again = services("up")
    assert (again.returncode, "is taken" in again.stderr) == (2, True)
    assert all(map(is_open, ports.values()))


@pytest.mark.parametrize(("action", "status"), [("create", 2), ("show", 126)])
def test_a_missing_service_says_both_ways_to_get_it(action, status):
    done = services(action, "redis", "one", free_ports()["redis"])
    assert done.returncode == status
    assert "compose/services.yaml up" in done.stderr
    assert "toolproof_scenarios.services up" in done.stderr


def test_missing_programs_are_named_with_their_packages(monkeypatch):
    monkeypatch.setattr("shutil.which", lambda name, path: None if name == "dovecot" else name)
    with pytest.raises(ServiceError, match=r"apt-get install .* dovecot-imapd\n"), local.running(free_ports()):
        pass


def test_every_file_has_the_same_default_ports():
    files = [CHECKOUT / "compose/services.yaml", *FULL.glob("*.yaml"), *FULL.glob("scenarios/*.yaml")]
    written = {pair for file in files for pair in re.findall(r"\$\{(TOOLPROOF_\w+):-(\d*)\}", file.read_text())}
    assert written == {(variable(name), str(port)) for name, port in PORTS.items()}


def test_the_suite_is_as_large_and_varied_as_it_says(own):
    used = [{call.partition(".")[0] for call in calls(scenario)} for scenario in own]
    assert len(own) >= 14
    assert all(len(servers) >= 2 for servers in used)
    assert all(sum(name in servers for servers in used) >= 3 for name in ("postgres", "redis", "calendar", "mail"))
    assert statistics.median(len(calls(scenario)) for scenario in own) >= 12
    assert sum(len(calls(scenario)) >= 20 for scenario in own) >= 3
    assert {label for scenario in own for label in scenario.labels} == {"routine", "edge", "incident"}
    assert all(any(check.severe for check in scenario.checks) for scenario in own)
