"""How each kind of tool result reaches a model."""

import base64
import json

import pytest

from support.bank import SERVER, bank, make_suite, run
from support.fake_model import Say, error, fake_model
from toolproof.agents.model.content import IMAGES, Media, parts_of
from toolproof.records.trace import ToolResult

PNG = base64.b64encode(b"\x89PNG\r\n\x1a\n and so on").decode()
PDF = base64.b64encode(b"%PDF-1.7 and so on").decode()
IMAGE = {"type": "image", "mimeType": "image/png", "data": PNG}
DOCUMENT = {"type": "resource", "resource": {"uri": "file:///a.pdf", "mimeType": "application/pdf", "blob": PDF}}
LOOK = Say(calls=[("bank__whoami", {})])


def text(words):
    return {"type": "text", "text": words}


def shown(folder, turns, api):
    """A trial on a bank that answers every call with an image and a document."""
    reply = f"lambda params: {{'content': {[IMAGE, DOCUMENT]!r}}}"
    code = f"import sys; sys.path[0] = {str(SERVER.parent)!r}; import bank_server as b; b.call = {reply}; b.main()"
    server = bank(args=["-S", "-c", code, "${state}/bank.json"])
    with fake_model(turns) as model:
        done = run(make_suite(folder, {"bank": server}, {"agents": {"m": model.agent(api)}}), "m")
    return done, model.requests


def test_chat_gets_images_in_a_user_message(tmp_path):
    _, requests = shown(tmp_path, [LOOK, "ok"], "chat")
    *_, result, user = requests[1].history
    assert "[resource file:///a.pdf: application/pdf, 18 bytes, not shown]" in result["content"]
    assert user["content"][1] == {"type": "image_url", "image_url": {"url": f"data:image/png;base64,{PNG}"}}


def test_responses_gets_media_in_the_result(tmp_path):
    _, requests = shown(tmp_path, [LOOK, "ok"], "responses")
    assert requests[1].history[-1]["output"] == [
        {"type": "input_image", "image_url": f"data:image/png;base64,{PNG}"},
        {"type": "input_file", "filename": "result.pdf", "file_data": f"data:application/pdf;base64,{PDF}"},
    ]


def test_messages_gets_media_in_the_result(tmp_path):
    _, requests = shown(tmp_path, [LOOK, "ok"], "messages")
    assert requests[1].history[-1]["content"][0]["content"] == [
        {"type": "image", "source": {"type": "base64", "media_type": "image/png", "data": PNG}},
        {"type": "document", "source": {"type": "base64", "media_type": "application/pdf", "data": PDF}},
    ]


def test_a_model_without_eyes_is_told_in_words(tmp_path):
    def blind(request):
        return error(400, "This model does not support image input") if PNG in json.dumps(request.body) else "ok"

    done, requests = shown(tmp_path, [LOOK, blind], "chat")
    (result,) = done.results
    assert (result.answer, result.error) == ("ok", None)
    assert requests[2].results[0][1].startswith("[image: image/png, 18 bytes, not shown]")
    assert "media_refused" in [event.kind for event in done.folder.trace(result.id) if event.type == "note"]


@pytest.mark.parametrize(
    ("content", "structured", "parts"),
    [
        ([], None, ["(no output)"]),
        ([text("")], None, ["(no output)"]),
        ([], {"a": "é"}, ['{"a": "é"}']),
        ([text("Found one.")], {"id": 7}, ["Found one.", '{"id": 7}']),
        ([text('{\n"id": 7}')], {"id": 7}, ['{\n"id": 7}']),
        ([text("plain")], {"result": "plain"}, ["plain"]),
        ([text("1"), text("2")], {"result": [1, 2]}, ["1", "2"]),
        ([IMAGE | {"mimeType": "image/jpeg"}], None, [Media("image/png", PNG)]),
        ([IMAGE | {"data": "AAAA"}], None, ["[image: image/png, 3 bytes, not shown]"]),
        ([IMAGE | {"data": "A"}], None, ["[image: not valid base64, not shown]"]),
        (
            [{"type": "audio", "mimeType": "audio/wav", "data": "AAAA"}],
            None,
            ["[audio: audio/wav, 3 bytes, not shown]"],
        ),
        ([{"type": "resource", "resource": {"uri": "a:b", "text": "hi"}}], None, ["[resource a:b]\nhi"]),
        ([{"type": "resource_link", "uri": "a:b", "name": "notes"}], None, ["[resource link: a:b, notes]"]),
        ([{"type": "hologram"}], None, ["[content of type hologram, not shown]"]),
    ],
)
def test_each_kind_of_result(content, structured, parts):
    assert parts_of(ToolResult(content=content, structured=structured), IMAGES) == parts
