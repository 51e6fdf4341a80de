import json
import subprocess
import sys
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from support.bank import make_suite
from toolproof.environment.listing import tool_from_wire
from toolproof.errors import InputError
from toolproof.lint.linting import Ignore, lint, rules_for
from toolproof.lint.listings import read_listings
from toolproof.lint.model import Listing
from toolproof.lint.terminal import render


def tool(name="get_note", root=None, **keys):
    schema = {"type": "object", **(root or {})}
    return {
        "name": name,
        "description": f"Does {name}.",
        "inputSchema": schema,
        "annotations": {"readOnlyHint": True},
    } | keys


def taking(name="get_note", key="a", **schema):
    return tool(name, {"properties": {key: {"description": "A thing.", **schema}}})


def listing(*tools, server="s"):
    return Listing(server, [tool_from_wire(server, each) for each in tools])


def found(*listings, **options):
    return {finding.rule for finding in lint(listings, **options).findings}


@pytest.mark.parametrize(
    ("entry", "rules"),
    [
        (taking(type="string"), ""),
        (tool(inputSchema={}), "root-not-object"),
        (tool(inputSchema=[1]), "root-not-object"),
        (taking(type="str"), "invalid-schema"),
        (tool(outputSchema={"type": "object", "required": "a"}), "invalid-schema"),
        (tool(outputSchema={"oneOf": [{"type": "object"}]}), "output-not-object"),
        (tool(outputSchema={"type": "array"}), "output-not-object"),
        (tool(annotations={"readOnlyHint": True, "destructiveHint": True}), "contradictory-annotations"),
        (tool("crm_delete_note"), "implausible-annotations"),
        (tool("tidy", description="Removes old notes."), "implausible-annotations"),
        (tool("purgeNotes", annotations={"destructiveHint": False}), "implausible-annotations"),
        (tool("send_mail", annotations={"readOnlyHint": False, "idempotentHint": True}), "implausible-annotations"),
        (tool(annotations={"destructiveHint": True}), "implausible-annotations"),
        (tool("suggest_log_label"), ""),
        (tool(description="Reads one. Call find_note first."), "missing-tool"),
        (tool(description="The id comes from `listNotes`."), "missing-tool"),
        (taking(key="read_all", type="boolean") | {"description": "Use read_all, or get_note with snake_case."}, ""),
        (taking(type="object"), "shapeless-object"),
        (taking(type="array", items={"type": "object", "additionalProperties": True}), "shapeless-object"),
        (taking(type="object", additionalProperties={"type": "string"}), ""),
        (tool("a.b"), "name-characters"),
        (tool("a" * 65), "name-length"),
        (tool("a" * 64), "prefixed-name-length"),
        (tool("1a"), "name-start"),
        (tool(root={"anyOf": [{}]}), "root-union"),
        (taking(type="array"), "array-without-items"),
        (taking(key="a[b]", type="string"), "property-key"),
        (taking(type=["string", "null"]), "nullable-union"),
        (taking(anyOf=[{"type": "string"}, {"type": "null"}]), "nullable-union"),
        (taking(**{"$ref": "other.json#/a"}), "remote-ref schema-ref"),
        (taking(**{"$ref": "#/$defs/gone"}), "broken-ref schema-ref"),
        (taking(**{"$ref": "#/properties/a"}), "broken-ref schema-ref"),
        (taking(**{"$ref": "#"}), "recursive-ref schema-ref"),
        (taking(key="$ref", type="string", default={"$ref": "x"}), "property-key"),
        (tool(description=" "), "undescribed-tool"),
        (taking(type="string", description=""), "undescribed-parameter"),
        (taking(type="string", description="") | {"description": "Args:\n a: a thing"}, ""),
        (taking(), "untyped-parameter"),
        (tool(root={"required": ["a"]}), "required-unknown"),
        (taking("list_notes", type="string"), "unbounded-list"),
        (taking("list_notes", "maxResults", type="integer"), ""),
        (tool(annotations={}), "missing-annotations"),
        (tool(description="word " * 9000), "token-cost"),
    ],
)
def test_one_tool(entry, rules):
    assert found(listing(entry)) == set(rules.split())


def test_rules_over_several_tools():
    assert found(listing(tool(), tool())) == {"duplicate-name"}
    assert found(listing(tool()), listing(tool(), server="t")) == {"name-collision"}
    assert found(listing(tool()), listing(tool("readNotes"), server="t")) == {"near-duplicate"}
    assert found(listing(tool()), listing(tool("get_user"), server="t")) == set()
    twins = (tool(description="Gets a note."), tool("get_memo", description="gets the notes"))
    assert found(listing(*twins)) == {"twin-description"}
    for one, other in (("user_id", "userId"), ("file_path", "filepath"), ("repo", "repository")):
        assert found(listing(taking(key=one, type="string"), taking("get_x", other, type="string"))) == {
            "mixed-spelling"
        }
    many = [tool(f"t{number}") for number in range(513)]
    assert found(listing(*many[:128])) == set()
    assert found(listing(*many[:129])) == {"too-many-tools-openai"}
    assert found(listing(*many), rules=rules_for(["gemini"])) == {"too-many-tools-gemini"}


def test_like_findings_share_a_line_and_errors_come_first():
    text = render(lint([listing(*(taking(f"get_{name}") for name in "xyz"), tool("1a"))]))
    assert text.startswith("error for gemini: name-start")
    assert "  s.get_x, get_y, get_z: No type is given for a.\n" in text


def test_ignores():
    both = listing(tool("1a"), tool("2b"))
    for written, left in (("name-start", 0), ("name-start:s", 0), ("name-start:s.1*", 1), ("name-start:t.*", 2)):
        assert lint([both], ignores=[Ignore.parse(written, "")]).summary.errors == left
    with pytest.raises(InputError, match="Did you mean 'name-start'"):
        Ignore.parse("name-strat", "")


KEYS = st.sampled_from(["type", "properties", "items", "$ref", "$id", "$schema", "$defs", "anyOf", "required", "a"])
LEAVES = st.sampled_from([None, True, 1, "#", "#/a", "object", "array", "[", "\x1b[2J"])


@given(st.dictionaries(KEYS, st.recursive(LEAVES, lambda x: st.lists(x) | st.dictionaries(KEYS, x), max_leaves=12)))
def test_any_schema_is_reported_on_without_control_characters(schema):
    text = render(lint([listing(tool("\x1b[2J", inputSchema=schema, outputSchema=schema))]))
    assert "name-characters" in text
    assert "\x1b" not in text


def cli(*arguments):
    done = subprocess.run([sys.executable, "-m", "toolproof", "lint", *arguments, "--format=json"], capture_output=True)
    return done.returncode, json.loads(done.stdout)


def test_a_saved_reply_with_entries_that_are_no_tools(tmp_path):
    (tmp_path / "crm.json").write_text(json.dumps({"result": {"tools": [3, {}, tool(description=5)]}}))
    status, report = cli("--listing", tmp_path / "crm.json")
    assert status == 1
    assert [(each["server"], each["rule"]) for each in report["findings"]] == [("crm", "malformed-tool")] * 3


def test_live_servers_with_the_suites_ignores(tmp_path):
    status, report = cli(make_suite(tmp_path, config={"lint": {"ignore": ["name-collision:*.transfer"]}}))
    collisions = {each["tool"] for each in report["findings"] if each["rule"] == "name-collision"}
    assert (status, report["summary"]["ignored"]) == (0, 1)
    assert "find_account" in collisions
    assert "transfer" not in collisions


def test_saved_listings_of_several_servers_are_linted_together(tmp_path):
    nested = {"$defs": {"Tag": {"type": "string"}}, "properties": {"tag": {"$ref": "#/$defs/Tag"}}}
    saved = {
        "notes": [tool(), taking("list_notes", "folder", type=["string", "null"]), tool("get_tag", nested)],
        "wiki": [tool(), taking("move_pages", "ids", type="array") | {"annotations": {}}],
    }
    for server, tools in saved.items():
        (tmp_path / f"{server}.json").write_text(json.dumps({"tools": tools}))
    findings = lint(read_listings(sorted(tmp_path.glob("*.json")))).findings
    assert Counter((each.rule, each.tool) for each in findings) == {
        ("name-collision", "get_note"): 1,
        ("nullable-union", "list_notes"): 1,
        ("unbounded-list", "list_notes"): 1,
        ("schema-ref", "get_tag"): 1,
        ("array-without-items", "move_pages"): 1,
        ("missing-annotations", "move_pages"): 1,
    }
