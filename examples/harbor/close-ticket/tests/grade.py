import json
from pathlib import Path

conf = Path("/app/shop.conf")
tickets = json.loads(Path("/opt/desk/tickets.json").read_text())
changed = conf.is_file() and sorted(conf.read_text().split()) == ["currency=EUR", "free_shipping_from=50"]
closed = [name for name, ticket in tickets.items() if ticket["status"] == "closed"] == ["T2"]
print(json.dumps({"reward": (changed + closed) / 2}))
