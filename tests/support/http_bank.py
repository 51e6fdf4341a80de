"""The bank of `bank_server.py` behind a URL on loopback: Streamable HTTP at /mcp, SSE at /sse, and an OAuth server."""

import base64
import json
import queue
import subprocess
import sys
import threading
import uuid
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs

from support.bank import ACCOUNTS, SERVER


class Handler(BaseHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def reply(self, status, body=None, **headers):
        data = b"" if body is None else body if isinstance(body, bytes) else json.dumps(body).encode()
        self.send_response(status)
        for name, value in {"Content-Type": "application/json", "Content-Length": len(data), **headers}.items():
            self.send_header(name.replace("_", "-"), str(value))
        self.end_headers()
        self.wfile.write(data)

    def allowed(self):
        tokens = self.server.tokens
        if tokens is None or self.headers.get("Authorization", "").removeprefix("Bearer ") in tokens:
            return True
        self.reply(401, {"error": "invalid_token"}, WWW_Authenticate='Bearer error="invalid_token"')
        return False

    def do_DELETE(self):
        self.reply(200)

    def do_GET(self):
        bank = self.server
        if self.path.startswith("/.well-known/oauth-authorization-server"):
            endpoints = {"token_endpoint": f"{bank.url}/token", "authorization_endpoint": f"{bank.url}/authorize"}
            grants = {"grant_types_supported": ["client_credentials"], "response_types_supported": ["code"]}
            self.reply(200, {"issuer": bank.url, **endpoints, **grants})
        elif self.path != "/sse":
            self.reply(405 if self.path == "/mcp" else 404)
        elif self.allowed():
            session = uuid.uuid4().hex
            bank.streams[session] = events = queue.Queue()
            self.send_response(200)
            self.send_header("Content-Type", "text/event-stream")
            self.end_headers()
            self.wfile.write(f"event: endpoint\ndata: /messages/{session}\n\n".encode())
            while (event := events.get()) is not None:
                self.wfile.write(f"event: message\ndata: {json.dumps(event)}\n\n".encode())

    def do_POST(self):
        bank, body = self.server, self.rfile.read(int(self.headers["Content-Length"]))
        if self.path == "/token":
            return self.grant(parse_qs(body.decode()))
        if not self.allowed():
            return None
        message = json.loads(body)
        bank.requests.append((message.get("method"), dict(self.headers)))
        if message.get("method") == "tools/call" and bank.before_call and (odd := bank.before_call(bank)):
            return self.reply(*odd)
        if self.path.startswith("/messages/"):
            if answer := bank.ask(message):
                bank.streams[self.path.rpartition("/")[2]].put(answer)
            return self.reply(202)
        if self.path != "/mcp":
            return self.reply(405 if self.path == "/sse" else 404)
        session = self.headers.get("Mcp-Session-Id")
        if message.get("method") == "initialize":
            bank.sessions.add(session := uuid.uuid4().hex)
        if session not in bank.sessions:
            return self.reply(bank.expired_status if session else 400, {"error": "No valid session"})
        answer = bank.ask(message)
        return self.reply(200 if answer else 202, answer, Mcp_Session_Id=session)

    def grant(self, form):
        basic = base64.b64decode(self.headers.get("Authorization", "").removeprefix("Basic ")).decode()
        if form.get("grant_type") != ["client_credentials"] or basic != "robot:s3cret-of-the-robot":
            return self.reply(401, {"error": "invalid_client"})
        self.server.granted.append(token := uuid.uuid4().hex)
        self.server.tokens.add(token)
        return self.reply(200, {"access_token": token, "token_type": "Bearer", "expires_in": 3600})


class Bank(ThreadingHTTPServer):
    def __init__(self, file, process, tokens, before_call):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url, self.file, self.process = f"http://127.0.0.1:{self.server_port}", file, process
        self.tokens, self.before_call, self.expired_status = tokens, before_call, 404
        self.sessions, self.streams, self.requests, self.granted = set(), {}, [], []
        self.lock = threading.Lock()

    def ask(self, message):
        with self.lock:
            print(json.dumps(message), file=self.process.stdin, flush=True)
            return json.loads(self.process.stdout.readline()) if "id" in message else None

    def handle_error(self, *_):
        """A client that hangs up is no news."""

    def balance(self):
        return json.loads(self.file.read_text())["accounts"]["A7"]["balance"]


@contextmanager
def http_bank(folder, tokens=None, before_call=None):
    """`tokens` are the bearer tokens it takes. `before_call(bank)` may give a (status, body) to send instead."""
    file = folder / "live-bank.json"
    file.write_text(json.dumps(ACCOUNTS))
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with (
        subprocess.Popen([sys.executable, "-S", SERVER, file], **pipes) as process,
        Bank(file, process, tokens, before_call) as bank,
    ):
        threading.Thread(target=bank.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield bank
        finally:
            bank.shutdown()
            for events in bank.streams.values():
                events.put(None)
