"""The shop's pages. It answers as a proxy for `http://shop.test`, and refuses every other site."""

import re
import sqlite3
from contextlib import closing
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl, urlsplit

from jinja2 import Environment, PackageLoader

HOST = "shop.test"
CARRIERS = {"Parcelway": "PW", "Northline": "NL"}
"""How each carrier's tracking numbers begin."""
RECENT = "2026-03-03"
"""Thirty days before the day on which the shop's clock stands."""
PER_PAGE = 25

_PAGE = Environment(loader=PackageLoader(__package__, "."), autoescape=True).get_template("page.html")


def serve(database: Path) -> ThreadingHTTPServer:
    """Returns the shop's HTTP server, listening on a free port of the loopback address."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            self._answer(None)

        def do_POST(self) -> None:
            body = self.rfile.read(int(self.headers.get("Content-Length") or 0))
            self._answer(dict(parse_qsl(body.decode(errors="replace"))))

        def _answer(self, form: dict[str, str] | None) -> None:
            with closing(sqlite3.connect(database)) as shop, shop:
                shop.row_factory = sqlite3.Row
                shown = view(shop, self.path, form)
            body = _PAGE.render(shown or {}).encode()
            self.send_response(200 if shown else 404)
            self.send_header("Content-Type", "text/html; charset=utf-8")
            self.send_header("Cache-Control", "no-store")
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *_: Any) -> None:
            pass

    return ThreadingHTTPServer(("127.0.0.1", 0), Handler)


def view(shop: sqlite3.Connection, address: str, form: dict[str, str] | None) -> dict[str, Any] | None:
    """Carries out a request, and returns what its page shows; None if there is no such page."""
    url = urlsplit(address)
    if url.hostname != HOST:
        return None
    if url.path == "/":
        return _listing(shop, dict(parse_qsl(url.query)))
    number = re.fullmatch(r"/orders/(\d{1,9})", url.path)
    order = number and shop.execute("SELECT * FROM orders WHERE id = ?", (number[1],)).fetchone()
    if not order:
        return None
    if form is None or order["status"] == "shipped":
        return {"order": order, "carriers": CARRIERS}
    carrier, tracking = form.get("carrier", ""), form.get("tracking", "").strip()
    if carrier in CARRIERS and tracking.startswith(CARRIERS[carrier]):
        shipped = "status = 'shipped', carrier = ?, tracking = ?, refusal = NULL"
        shop.execute(f"UPDATE orders SET {shipped} WHERE id = ?", (carrier, tracking, order["id"]))
    else:
        refusal = f"{carrier} knows no parcel {tracking}"
        shop.execute("UPDATE orders SET refusal = ? WHERE id = ?", (refusal, order["id"]))
    return {"received": order}


def _listing(shop: sqlite3.Connection, query: dict[str, str]) -> dict[str, Any]:
    words, whole = query.get("q", "").strip(), query.get("period") == "all"
    page = int(query["page"]) if re.fullmatch(r"[1-9]\d{0,5}", query.get("page", "")) else 1
    rows = shop.execute(
        "SELECT * FROM orders WHERE placed_on >= ? AND instr(lower(reference || ' ' || customer), ?) ORDER BY id DESC",
        ("" if whole else RECENT, words.lower()),
    ).fetchall()
    end = page * PER_PAGE
    shown = {"orders": rows[end - PER_PAGE : end], "total": len(rows), "words": words, "whole": whole}
    return shown | {"next_page": page + 1 if end < len(rows) else None}
