"""Agents that play the routes of routes.yaml. `measure.py` copies this file beside it."""

import csv
from functools import partial
from pathlib import Path

from ruamel.yaml import YAML

from toolproof import AgentTool

HERE = Path(__file__).parent
ROUTES = YAML(typ="safe").load(HERE / "routes.yaml")
IDS = {
    row["task"]: row["id"]
    for sheet in HERE.glob("tasks/*.csv")
    for row in csv.DictReader(sheet.read_text(encoding="utf-8").splitlines())
}


async def play(route: str, task: str, tools: list[AgentTool]) -> str:
    """Make the route's calls and give its answer. A refused call is a slip in the route, so it raises."""
    *calls, answer = ROUTES[IDS[task]][route]
    by_name = {tool.name.partition("__")[2]: tool for tool in tools}
    for call in calls:
        [(name, args)] = call.items()
        result = await by_name[name].call(
            {"full_db_path": "workshop.db", "query": args} if isinstance(args, str) else args
        )
        if result.is_error:
            raise RuntimeError(result.text)
    return f"{answer}\nCOMPLETE"


recorded, other, wrong1, wrong2 = (partial(play, route) for route in ("recorded", "other", "wrong1", "wrong2"))
