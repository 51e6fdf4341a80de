"""Serves the shop on a free port, and runs Playwright's MCP server with that port as its browser's proxy."""

import argparse
import shutil
import subprocess
import sys
import tempfile
import threading
from pathlib import Path

from toolproof_servers.storefront.site import serve

BROWSERS = ("chromium", "chromium-browser", "google-chrome")

parser = argparse.ArgumentParser("storefront", description=__doc__)
parser.add_argument("database", type=Path, help="a SQLite file with the shop's schema")
database = parser.parse_args().database.resolve()
browser = next(filter(None, map(shutil.which, BROWSERS)), None) or sys.exit(f"none of {', '.join(BROWSERS)} is on PATH")
# Playwright writes its logs and screenshots to its working folder, where they must not count as changes to the state.
with serve(database) as site, tempfile.TemporaryDirectory() as folder:
    threading.Thread(target=site.serve_forever, daemon=True).start()
    options = ["--headless", "--isolated", "--no-sandbox", "--snapshot-mode=none", f"--executable-path={browser}"]
    options += [f"--proxy-server=http://127.0.0.1:{site.server_port}", "--proxy-bypass=<-loopback>"]
    sys.exit(subprocess.run(["playwright-mcp", *options], cwd=folder, check=False).returncode)
