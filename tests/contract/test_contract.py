import json
from xml.etree.ElementTree import fromstring

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from typer.testing import CliRunner

from support.bank import make_suite
from toolproof.cli.app import build_app
from toolproof.contract.changes import compare_contracts
from toolproof.contract.file import Contract, read_contract
from toolproof.errors import InputError
from toolproof.lint.listings import parse_listing

TEXT, WHOLE = {"type": "string"}, {"type": "integer"}


def thing(*required, **properties):
    return {"type": "object", "properties": properties, "required": list(required)}


def tool(name="pay", **keys):
    return {"name": name, "description": "Pays.", "inputSchema": thing()} | keys


def changes(old, new):
    sides = (Contract([parse_listing("s", each if isinstance(each, list) else [each])]) for each in (old, new))
    return compare_contracts(*sides).changes


def said(old, new):
    return "; ".join(f"{change.level} {change.rule}" for change in changes(old, new))


def kind(name, **properties):
    return thing("kind", kind={"const": name}, **properties)


@pytest.mark.parametrize(
    ("old", "new", "as_input", "as_output"),
    [
        (TEXT, WHOLE, "breaking type-changed", "breaking type-changed"),
        (WHOLE, {"type": "number"}, "safe type-changed", "breaking type-changed"),
        ({"type": "number"}, WHOLE, "breaking type-changed", "safe type-changed"),
        (TEXT, {"type": ["string", "null"]}, "safe type-changed", "breaking type-changed"),
        ({}, TEXT, "breaking type-changed", "safe type-changed"),
        ({"type": ["string", "null"]}, {"anyOf": [{"type": "null"}, TEXT]}, "", ""),
        ({"enum": ["a", "b"]}, {"oneOf": [{"const": "b"}, {"const": "a"}]}, "", ""),
        ({"enum": ["a", "b"]}, {"enum": ["a"]}, "breaking enum-narrowed", "safe enum-narrowed"),
        ({"enum": ["a"]}, {"enum": ["a", "b"]}, "safe enum-widened", "risky enum-widened"),
        (TEXT, TEXT | {"enum": ["a"]}, "breaking enum-narrowed", "safe enum-narrowed"),
        (WHOLE | {"maximum": 9}, WHOLE | {"maximum": 5}, "breaking bound-tightened", "safe bound-tightened"),
        (WHOLE | {"minimum": 1}, WHOLE, "safe bound-loosened", "risky bound-loosened"),
        (WHOLE | {"minimum": 1}, WHOLE | {"exclusiveMinimum": 0}, "", ""),
        (TEXT, TEXT | {"minLength": 0}, "", ""),
        (TEXT, TEXT | {"pattern": "^a"}, "breaking constraint-changed", "safe constraint-changed"),
        (WHOLE | {"default": 1}, WHOLE | {"default": 2}, "risky default-changed", ""),
        (TEXT, TEXT | {"description": "Euros."}, "risky description-changed", "safe description-changed"),
        (TEXT, TEXT | {"not": {"const": "a"}}, "risky schema-changed", "risky schema-changed"),
        (thing(b=TEXT), thing(), "breaking parameter-removed", "breaking field-removed"),
        (thing(), thing(b=TEXT), "safe parameter-added", "safe field-added"),
        (thing(), thing("b", b=TEXT), "breaking required-parameter-added", "safe field-added"),
        (thing(b=TEXT), thing("b", b=TEXT), "breaking parameter-now-required", "safe field-now-required"),
        (thing("b", b=TEXT), thing(b=TEXT), "safe parameter-now-optional", "breaking field-now-optional"),
        (thing("b", "c", b=TEXT, c=TEXT), {"allOf": [thing("c", c=TEXT), thing("b", b=TEXT)]}, "", ""),
        ({"items": thing(b=TEXT)}, {"items": thing(b=WHOLE)}, "breaking type-changed", "breaking type-changed"),
        ({"anyOf": [kind("x", b=TEXT), kind("y")]}, {"anyOf": [kind("y"), kind("x", b=TEXT)]}, "", ""),
    ],
)
def test_a_change_means_one_thing_for_an_input_and_another_for_an_output(old, new, as_input, as_output):
    assert said(tool(inputSchema=thing(a=old)), tool(inputSchema=thing(a=new))) == as_input
    assert said(tool(outputSchema=thing(a=old)), tool(outputSchema=thing(a=new))) == as_output.replace(" ", " output-")


def test_a_member_that_leaves_a_union_is_one_change():
    both, one = ({"oneOf": [kind("x", b=TEXT), *more]} for more in ([kind("y", c=TEXT)], []))
    (change,) = changes(tool(inputSchema=thing(a=both)), tool(inputSchema=thing(a=one)))
    assert (change.level, change.message) == ("breaking", 'The parameter a no longer takes the form whose kind is "y".')


def test_references_are_followed_even_in_a_circle():
    def tree(label):
        node = thing(label=label, children={"type": "array", "items": {"$ref": "#/$defs/Node"}})
        return tool(inputSchema=thing(root={"$ref": "#/$defs/Node"}) | {"$defs": {"Node": node}})

    assert [change.message for change in changes(tree(TEXT), tree(WHOLE))] == [
        "The parameter root.label was string, is now integer."
    ]
    referring = thing(a={"$ref": "#/$defs/A"}) | {"$defs": {"A": TEXT}}
    assert said(tool(inputSchema=thing(a=TEXT)), tool(inputSchema=referring)) == ""


def test_tools_annotations_descriptions_and_cost():
    assert changes(tool(), tool("pay_bill"))[0].message == "The tool was removed, or renamed to pay_bill."
    assert said([], tool()) == "safe tool-added"
    assert said(tool(outputSchema=thing()), tool()) == "breaking output-schema-removed"
    assert said(tool(annotations={"readOnlyHint": True}), tool()) == "breaking annotation-changed"
    assert said(tool(annotations={"destructiveHint": False}), tool()) == "risky annotation-changed"
    assert said(tool(), tool(annotations={"readOnlyHint": False})) == "safe annotation-changed"
    (change,) = changes(tool(), tool(description="Pays twice."))
    assert change.message == 'The tool has another description: it was "Pays.", and is now "Pays twice.".'
    assert said(tool(), tool(description="word " * 500)) == "risky description-changed; risky token-cost"


KEYS = st.sampled_from(["type", "properties", "items", "$ref", "anyOf", "allOf", "required", "enum", "minimum", "a"])
LEAVES = st.sampled_from([None, True, False, 1, "#", "#/a", "object", "array", "a"])
SCHEMAS = st.dictionaries(KEYS, st.recursive(LEAVES, lambda x: st.lists(x) | st.dictionaries(KEYS, x), max_leaves=8))


@settings(max_examples=60, derandomize=True, deadline=None)
@given(SCHEMAS, SCHEMAS)
def test_any_schemas_can_be_compared_and_a_title_changes_nothing(one, other):
    assert all(change.message for change in changes(tool(outputSchema=one), tool(outputSchema=other)))
    assert said(tool(inputSchema=one), tool(inputSchema=one | {"title": "T"})) == ""


def contract(*arguments):
    return CliRunner().invoke(build_app(), ["contract", *map(str, arguments)], catch_exceptions=False)


def test_saved_listings_in_every_format(tmp_path):
    old, new, junit, markdown = (tmp_path / name for name in ("v1.json", "v2.json", "junit.xml", "summary.md"))
    old.write_text("\ufeff" + json.dumps({"result": {"tools": [tool(), tool("<b>\x1b")]}}))
    new.write_text(json.dumps([tool(description="Pays now.")]))
    done = contract("--listing", new, "--against", old, "--format=json", "--junit", junit, "--markdown", markdown)
    assert (done.exit_code, json.loads(done.stdout)["summary"]) == (1, {"breaking": 1, "risky": 1, "safe": 0})
    assert [len(case.findall("failure")) for case in fromstring(junit.read_text()).iter("testcase")] == [0, 1]
    assert "&lt;b&gt;" in markdown.read_text()
    old.write_text(json.dumps([tool()]))
    assert [contract("--listing", new, "--against", old, *more).exit_code for more in ([], ["--strict"])] == [0, 1]
    old.write_text('{"servers": {"crm": {"command": "crm"}}}')
    with pytest.raises(InputError, match=r"v1\.json:1: this is no contract"):
        read_contract(old)


def test_a_live_server_keeps_its_contract_until_a_tool_goes(tmp_path):
    suite, file = make_suite(tmp_path), tmp_path / "contract.json"
    assert contract(suite, "--out", file).exit_code == 0
    saved = json.loads(file.read_text())
    saved["servers"]["bank"]["tools"].append(tool("close_account"))
    file.write_text(json.dumps(saved))
    done = contract(suite, "--against", file, "--format=json")
    found = [(each["level"], each["server"], each["tool"]) for each in json.loads(done.stdout)["changes"]]
    assert (done.exit_code, found) == (1, [("breaking", "bank", "close_account")])
