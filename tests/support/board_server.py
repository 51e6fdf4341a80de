"""A board in a Markdown file, whose refusals look like successes. Usage: board_server.py FILE"""

import bank_server
from bank_server import FILE, TEXT, tool

bank_server.TOOLS[:] = [
    tool("add_card", "Add a card.", {"title": TEXT, "column": TEXT, "priority": TEXT}, ["title"], False),
    tool("move_card", "Move a card to the top of a column.", {"title": TEXT, "column": TEXT}, ["title"], False),
    tool("archive_card", "Take a card off the board, and keep it.", {"title": TEXT}, ["title"], False),
    tool("delete_card", "Delete a card.", {"title": TEXT}, ["title"], False),
]


def run_tool(name, args):
    lines, card = FILE.read_text().splitlines(), f"- {args['title']}"
    heading = f"## {args.get('column', 'Todo')}"
    if heading not in lines or (card in lines) == (name == "add_card"):
        return {"success": False}
    if name != "add_card":
        lines.remove(card)
    if name == "archive_card":
        with FILE.with_name("old.txt").open("a") as archive:
            archive.write(f"{card}\n")
    elif name != "delete_card":
        lines.insert(lines.index(heading) + 1, card + (f" ({args['priority']})" if "priority" in args else ""))
    FILE.write_text("\n".join(lines) + "\n")
    return {"success": True}


bank_server.run_tool = run_tool
bank_server.main()
