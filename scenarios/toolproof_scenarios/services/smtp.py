"""An SMTP server that relays nothing: what the account NAME sends is filed, over IMAP, in the account NAME.delivered.

    python smtp.py LISTEN_HOST LISTEN_PORT IMAP_HOST IMAP_PORT

It needs only the standard library, so that a plain Python image can run it.
"""

import imaplib
import re
import socketserver
import sys
from base64 import b64decode

DELIVERED = ".delivered"
ENVELOPE = "X-Envelope-To"
_LARGEST = 10 * 1024 * 1024


class _Server(socketserver.ThreadingTCPServer):
    allow_reuse_address = daemon_threads = True
    imap: tuple[str, int]


class _Session(socketserver.StreamRequestHandler):
    server: _Server
    timeout = 300

    def handle(self) -> None:
        self._account: tuple[str, str] | None = None
        self._recipients: list[str] = []
        self._say("220 toolproof")
        while line := self._line():
            verb, _, rest = line.partition(" ")
            if verb.upper() == "QUIT":
                self._say("221 Bye")
                break
            try:
                self._say(self._answer(verb.upper(), rest))
            except (ValueError, imaplib.IMAP4.error):
                self._say("554 Refused")

    def _answer(self, verb: str, rest: str) -> str:
        if verb == "EHLO":
            return f"250-toolproof\r\n250-8BITMIME\r\n250-SIZE {_LARGEST}\r\n250 AUTH PLAIN"
        if verb == "AUTH":
            _, user, password = b64decode(rest.partition(" ")[2]).decode().split("\0")
            self._account = (user + DELIVERED, password)
            return "235 Accepted"
        if self._account is None:
            return "530 Authenticate first"
        if verb == "DATA" and self._recipients:
            self._deliver(*self._account)
        elif verb == "RCPT" and (address := re.search(r"<(\S+@\S+)>", rest)):
            self._recipients.append(address[1])
        elif verb in ("MAIL", "RSET"):
            self._recipients = []
        elif verb != "NOOP":
            return "503 Not understood here"
        return "250 OK"

    def _deliver(self, user: str, password: str) -> None:
        self._say("354 Go on")
        message = bytearray(f"{ENVELOPE}: {' '.join(self._recipients)}\r\n".encode())
        while (line := self.rfile.readline(_LARGEST)) != b".\r\n":
            if not line or len(message) > _LARGEST:
                raise ConnectionAbortedError
            message += line.removeprefix(b".")
        with imaplib.IMAP4(*self.server.imap, timeout=60) as imap:
            imap.login(user, password)
            if imap.append("INBOX", "", "", bytes(message))[0] != "OK":
                raise ValueError

    def _line(self) -> str:
        return self.rfile.readline(4096).decode(errors="replace").strip()

    def _say(self, text: str) -> None:
        self.wfile.write(f"{text}\r\n".encode())


if __name__ == "__main__":
    with _Server((sys.argv[1], int(sys.argv[2])), _Session) as listening:
        listening.imap = (sys.argv[3], int(sys.argv[4]))
        listening.serve_forever()
