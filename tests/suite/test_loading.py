import json

import jsonschema
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from support.bank import PAY_RENT, bank, make_suite, run, write_yaml
from toolproof.errors import InputError
from toolproof.suite.documents import read_document
from toolproof.suite.loading import built_in_suites, find_suite, load_suite, select
from toolproof.suite.schema import schema_of

SCENARIO = """\
task: Pay the rent.
servers: [bank]
checks:
  - {answer: text, contains: paid}
"""


def mistake(folder, text, file="scenarios/pay-rent.yaml"):
    (make_suite(folder) / file).write_text(text)
    with pytest.raises(InputError) as raised:
        load_suite(folder)
    return str(raised.value).removeprefix(f"{folder}/{file}:")


@pytest.mark.parametrize(
    ("added", "expected"),
    [
        ("decoy: [bank_staging]", "5: decoy: unknown key. Did you mean 'decoys'?"),
        ("Labels: [edge]", "5: Labels: unknown key. Did you mean 'labels'?"),
        ("  - {file: a, equal: 1}", "5: checks[1].equal: unknown key. Did you mean 'equals'?"),
        ("decoys: [bank_stagin]", "5: decoys[0]: the suite has no server 'bank_stagin'. Did you mean 'bank_staging'?"),
        ("decoys: [bank]", "5: decoys[0]: 'bank' is listed twice"),
        ("labels: edge", "5: labels: expected a list."),
        ("faults:\n  - kind: lost-reply", "6: faults[0].kind: 'lost-reply' is not allowed. Did you mean 'lost_reply'?"),
        ("faults:\n  - {kind: error, tool: transfer}", "6: faults[0].tool: write SERVER.TOOL"),
        ("solution:\n  - call: transfer", "6: solution[0].call: 'transfer' names no server"),
        ("solution:\n  - call: bnak.transfer", "6: solution[0].call: the server 'bnak' is not on offer. Did you"),
        ("solution:\n  - {call: bank.a, after: [b]}", "6: solution[0]: no earlier step has the id 'b'"),
        ("solution:\n  - {id: a, call: bank.a}\n  - answer: ${steps.a.[}", "7: solution[1]: ${steps.a.[} is not"),
        ("state: nowhere", "5: state: "),
        ("state: .", "5: state: this folder holds the suite's own files"),
        ("task: Again.", "5: not valid YAML: found duplicate key"),
        ("labels:\n\t- a", "6: not valid YAML"),
        ("labels: !!python/object/apply:os.getcwd []", "5: not valid YAML"),
    ],
)
def test_a_mistake_in_a_scenario_gets_its_line_and_a_fix(tmp_path, added, expected):
    assert mistake(tmp_path, f"{SCENARIO}{added}\n").startswith(expected)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("version: 2", "1: version: 2 is not allowed"),
        ("servers:\n  a:\n    comand: x", "3: servers.a.comand: unknown key. Did you mean 'command'?"),
        ("servers:\n  a.b: {command: x}", "2: servers.a.b: a server's name"),
        ("servers:\n  a: {use: gti}", "2: servers.a.use: no such pinned server. Did you mean 'git'?"),
        ("servers:\n  a:\n    command: x\n    package: {pypi: x}", "4: servers.a.package: 'x' is not pinned"),
        (
            "servers:\n  a: {url: 'http://127.0.0.1/', isolation: fresh}",
            "2: servers.a: isolation: fresh needs a command",
        ),
        ("servers:\n  a: {command: x, error_patterns: ['(']}", "2: servers.a.error_patterns[0]: not a regular"),
        ("servers_from: missing.json", "1: servers_from: there is no file"),
        ("include: [.]", "1: include[0]: the suite ends up including itself"),
        ("- a list", "1: expected keys with values"),
        ("", "1: the file is empty"),
    ],
)
def test_a_mistake_in_the_suite_file_gets_its_line_and_a_fix(tmp_path, text, expected):
    assert mistake(tmp_path, text, "toolproof.yaml").startswith(expected)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (
            "a: &a [x, x]\n"
            + "".join(f"k{n}: &k{n} [{', '.join([f'*k{n - 1}' if n else '*a'] * 9)}]\n" for n in range(12)),
            "aliases",
        ),
        ("a: &a [*a]", "nested deeper"),
        ("a: " + "[" * 5000, "nested deeper"),
        ("#" * 3_000_000, "larger than the limit"),
    ],
    ids=["bomb", "cycle", "deep", "large"],
)
def test_a_file_past_a_limit_is_refused(tmp_path, text, words):
    assert words in mistake(tmp_path, text)


@pytest.mark.parametrize(
    "saved",
    [b"\xef\xbb\xbf" + SCENARIO.encode(), SCENARIO.replace("\n", "\r\n").encode(), f"---\n\n{SCENARIO}\n\n".encode()],
)
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, saved):
    path = make_suite(tmp_path) / "scenarios/pay-rent.yaml"
    path.write_text(SCENARIO)
    clean = load_suite(tmp_path).scenarios["pay-rent"]
    path.unlink()
    path.with_suffix(".YAML").write_bytes(saved)
    assert load_suite(tmp_path).scenarios["pay-rent"].digest() == clean.digest()


def test_yaml_is_1_2_and_dates_stay_text(tmp_path):
    (tmp_path / "a.yaml").write_text("[no, on, 2026-03-02, 14:00]")
    assert read_document(tmp_path / "a.yaml").data == ["no", "on", "2026-03-02", "14:00"]


def test_servers_merge_from_a_client_config_the_pinned_list_and_the_suite(tmp_path):
    config = {"bank": {"command": "a", "env": {"A": "1", "B": "1"}}, "off": {"command": "b", "disabled": True}}
    (tmp_path / ".mcp.json").write_text(json.dumps({"mcpServers": config}))
    servers = {"bank": {"env": {"B": "2"}}, "repo": {"use": "git", "args": []}}
    loaded = load_suite(make_suite(tmp_path, servers, {"servers_from": ".mcp.json"})).config.servers
    assert (loaded["bank"].command, loaded["bank"].env) == ("a", {"A": "1", "B": "2"})
    assert (loaded["repo"].command, loaded["repo"].args) == ("mcp-server-git", [])
    assert "off" not in loaded


def test_an_included_suite_keeps_its_own_folder(tmp_path):
    make_suite(tmp_path / "base")
    write_yaml(tmp_path / "more/toolproof.yaml", {"include": ["../base"]})
    assert [result.outcome for result in run(tmp_path / "more", "oracle").results] == ["passed"]


def test_scenarios_are_chosen_by_glob_and_label(tmp_path):
    write_yaml(make_suite(tmp_path) / "scenarios/deep/pay-tax.yml", PAY_RENT | {"labels": ["edge"]})
    suite = load_suite(tmp_path)
    assert list(select(suite, ["*-rent"]).scenarios) == ["pay-rent"]
    assert list(select(suite, ["pay-*"], ["edge"]).scenarios) == ["pay-tax"]
    with pytest.raises(InputError, match="Did you mean 'pay-rent'"):
        select(suite, ["pay-rnt"])


@pytest.mark.parametrize(
    ("keys", "place"),
    [
        ({"task": "Pay ${PAYEE_NOT_SET}."}, "pay-rent.yaml:1"),
        ({"servers": {"bank": bank(env={"A": "${PAYEE_NOT_SET}"})}}, "toolproof.yaml:3"),
    ],
)
def test_an_unset_variable_is_named_before_anything_starts(tmp_path, keys, place):
    with pytest.raises(InputError, match=f"{place}: .*the variable PAYEE_NOT_SET is not set"):
        run(make_suite(tmp_path, **keys), "oracle")


@pytest.mark.parametrize("name", built_in_suites())
def test_the_schemas_for_editors_accept_the_built_in_suites(name):
    suite, scenario = (jsonschema.Draft202012Validator(schema_of(kind)) for kind in ("suite", "scenario"))
    suite.validate(read_document(find_suite(name) / "toolproof.yaml").data)
    for path in sorted(find_suite(name).glob("scenarios/**/*.yaml"))[:4]:
        scenario.validate(read_document(path).data)
    assert not scenario.is_valid(PAY_RENT | {"decoy": []})


KEYS = st.sampled_from([*PAY_RENT, "faults", "kind", "call", "args", "file", "equals", "use", "url", "data", "include"])
JUNK = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(max_size=8) | st.sampled_from(["bank", "bank.x", "${a", ".."]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=3),
    max_leaves=8,
)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(scenario=st.dictionaries(KEYS, JUNK, max_size=2), server=st.dictionaries(KEYS, JUNK, max_size=1))
def test_any_file_either_loads_or_gets_a_message_with_its_place(tmp_path, scenario, server):
    make_suite(tmp_path, {"bank": bank() | server})
    (tmp_path / "scenarios/pay-rent.yaml").write_text(json.dumps(PAY_RENT | scenario))
    try:
        assert list(load_suite(tmp_path).scenarios) == ["pay-rent"]
    except InputError as error:
        assert str(error).startswith(str(tmp_path))


def test_a_number_written_as_text_keeps_its_spelling(tmp_path):
    (tmp_path / "toolproof.yaml").write_text(
        "suite_version: 1.10\nservers: {a: {command: x, args: [3.10, 007, 1e5, 8]}}"
    )
    config = load_suite(tmp_path).config
    assert (config.suite_version, config.servers["a"].args) == ("1.10", ["3.10", "007", "1e5", "8"])


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("scenarios: ['scenarios/**.yaml']", "write a glob"),
        ("servers_from: ~.mcp.json", "there is no file"),
        ("servers: {a: {command: x, args: ['${trial}'], isolation: reuse}}", "can't be given ${trial}"),
    ],
)
def test_more_mistakes_in_the_suite_file(tmp_path, text, words):
    assert words in mistake(tmp_path, text, "toolproof.yaml")


def test_a_value_that_is_wrong_once_filled_in_is_named_without_the_secrets_beside_it(tmp_path, monkeypatch):
    monkeypatch.setenv("CRM_URL", "no-scheme")
    with pytest.raises(InputError, match="a url begins with") as raised:
        run(make_suite(tmp_path, {"bank": {"url": "${CRM_URL}", "bearer_token": "S3cretT0ken"}}), "oracle")
    assert "T0ken" not in str(raised.value)


def test_an_included_servers_own_scripts_are_found(tmp_path):
    make_suite(tmp_path / "base", {"bank": bank(reset=["./reset.sh"])})
    (tmp_path / "base/reset.sh").touch()
    write_yaml(tmp_path / "more/toolproof.yaml", {"include": ["../base"]})
    assert load_suite(tmp_path / "more").config.servers["bank"].reset == [str(tmp_path / "base/reset.sh")]


def test_a_scenarios_hash_covers_the_scripts_that_it_runs(tmp_path):
    make_suite(tmp_path, setup=[["./seed.sh"]], checks=[{"command": ["sh", "${suite}/verify.sh"]}])
    digests = set()
    for name in ("toolproof.log", "seed.sh", "verify.sh"):
        (tmp_path / name).write_text("true")
        digests.add(load_suite(tmp_path).scenarios["pay-rent"].digest())
    assert len(digests) == 3


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("```yaml\ntask: Pay\n```\n", 1, "this is a Markdown fence"),
        ("checks: []\ntask:\xa0Pay\n", 2, "this line has a no-break space"),
        ("task: Pay\nchecks:\n  - {file: a,\xa0exists: true}\n", 3, "this line has a no-break space"),
    ],
)
def test_what_pasting_leaves_behind_is_named(tmp_path, text, line, cause):
    (make_suite(tmp_path) / "scenarios/pay-rent.yaml").write_text(text, encoding="utf-8")
    with pytest.raises(InputError, match=rf"pay-rent\.yaml:{line}: {cause}"):
        load_suite(tmp_path)


def test_a_no_break_space_inside_a_text_stays(tmp_path):
    suite = load_suite(make_suite(tmp_path, task="Loyer,\xa040\xa0€"))
    assert suite.scenarios["pay-rent"].scenario.task == "Loyer,\xa040\xa0€"
