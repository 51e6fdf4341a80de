"""Debian's Firefox, driven over WebDriver. Playwright drives only a Firefox of its own making."""

import re
import shutil
import subprocess
from contextlib import contextmanager

import httpx2
import pytest

_ELEMENT = "element-6066-11e4-a52e-4f735466cecf"


class Firefox:
    def __init__(self, client, session):
        self._client, self._session = client, session

    def send(self, command, **body):
        reply = self._client.post(f"/session/{self._session}/{command}", json=body)
        assert reply.is_success, reply.text
        return reply.json()["value"]

    def click(self, selector):
        element = self.send("element", using="css selector", value=selector)[_ELEMENT]
        self.send(f"element/{element}/click")

    def until(self, expression):
        """Waits until a JavaScript expression is true, and returns its value."""
        script = f"const done = arguments[0], poll = () => ({expression}) ? done({expression}) : setTimeout(poll, 20);"
        return self.send("execute/async", script=script + "poll();", args=[])


@contextmanager
def firefox(home):
    """Starts a Firefox that can look up no host."""
    binary, driver = shutil.which("firefox-esr") or shutil.which("firefox"), shutil.which("geckodriver")
    if not (binary and driver):
        pytest.skip("firefox and geckodriver are not both on PATH")
    argv = [driver, "--port", "0", "--websocket-port", "0", "--profile-root", home]
    with subprocess.Popen(
        argv, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True, env={"HOME": home}
    ) as process:
        try:
            address = re.search(r"Listening on (\S+)", process.stdout.readline())[1]
            with httpx2.Client(base_url=f"http://{address}", timeout=180, trust_env=False) as client:
                options = {"binary": binary, "args": ["-headless"], "prefs": {"network.dns.disabled": True}}
                wanted = {"moz:firefoxOptions": options, "timeouts": {"script": 60_000}}
                reply = client.post("/session", json={"capabilities": {"alwaysMatch": wanted}})
                assert reply.is_success, reply.text
                session = reply.json()["value"]["sessionId"]
                try:
                    yield Firefox(client, session)
                finally:
                    client.delete(f"/session/{session}")
        finally:
            process.terminate()
