"""A wiki that keeps a search index, a history of each session and a list of events. Usage: wiki_server.py FOLDER"""

import json
import uuid
from datetime import UTC, datetime

import bank_server
from bank_server import FILE, TEXT, tool

SESSION = uuid.uuid4().hex
bank_server.TOOLS[:] = [
    tool("read_page", "Read a page, and tidy its tabs.", {"page": TEXT}, ["page"], True),
    tool("search_pages", "Find pages.", {"words": TEXT}, ["words"], True),
    tool("write_page", "Replace a page.", {"page": TEXT, "text": TEXT}, ["page", "text"], False),
    tool("set_status", "Set a status.", {"page": TEXT, "status": TEXT, "reason": TEXT}, ["page", "status"], False),
    tool("review_status", "Move a page to its next stage.", {"page": TEXT}, ["page"], None),
    tool("comment", "Comment on a page.", {"page": TEXT, "text": TEXT}, ["page", "text"], False),
]


def reindex():
    (FILE / ".wiki").mkdir(exist_ok=True)
    (FILE / ".wiki/index.json").write_text(json.dumps({page.stem: page.read_text() for page in FILE.glob("*.md")}))


def note_event(action, page, text):
    data = json.loads((FILE / "wiki.json").read_text())
    now = datetime.now(UTC).isoformat()
    data["events"].append({"id": len(data["events"]) + 1, "action": action, "page": page, "text": text, "at": now})
    (FILE / "wiki.json").write_text(json.dumps(data | {"updated_at": now}))


def run_tool(name, args):
    if name == "search_pages":
        reindex()
        return [page.stem for page in FILE.glob("*.md") if args["words"] in page.read_text()]
    if not (page := FILE / f"{args['page']}.md").is_file():
        return {"success": False}
    if name == "write_page":
        page.write_text(args["text"])
        reindex()
        (FILE / "history").mkdir(exist_ok=True)
        (FILE / f"history/{SESSION}.json").write_text(json.dumps({"session": SESSION, "last": name}))
    elif name == "set_status":
        why = f"Reason: {args['reason']}\n" if "reason" in args else ""
        page.write_text(page.read_text().replace("Status: draft\n", f"Status: {args['status']}\n{why}"))
        note_event("status", page.stem, args["status"])
    elif name == "review_status":
        data = json.loads((FILE / "wiki.json").read_text())
        (FILE / "wiki.json").write_text(json.dumps(data | {"pages": [{"name": page.stem, "stage_id": 2}]}))
    elif name == "comment":
        note_event("comment", page.stem, args["text"])
    elif "\t" in page.read_text():
        page.write_text(page.read_text().replace("\t", " and "))
    return {"text": page.read_text()}


bank_server.run_tool = run_tool
bank_server.main()
