"""How each service is started from a program on this machine. None of them reads the machine's own settings."""

import grp
import os
import pwd
import shutil
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from toolproof_scenarios.services import HOST, PASSWORD, ServiceError
from toolproof_scenarios.services.redis import DATABASES

_PACKAGES = {"initdb": "postgresql", "redis-server": "redis-server", "radicale": "radicale", "dovecot": "dovecot-imapd"}
_RADICALE = """\
[server]
hosts = {host}:{port}
max_connections = 64
[auth]
type = none
[rights]
type = owner_only
[storage]
filesystem_folder = {folder}/calendars
"""
_DOVECOT = """\
protocols = imap
listen = {host}
base_dir = {folder}/dovecot
state_dir = {folder}/dovecot
log_path = {folder}/dovecot.log
ssl = no
disable_plaintext_auth = no
default_internal_user = {user}
default_internal_group = {group}
default_login_user = {user}
first_valid_uid = 1
mail_location = maildir:~/mail:LAYOUT=fs
mail_fsync = never
passdb {{
  driver = static
  args = password={password}
}}
userdb {{
  driver = static
  args = home={folder}/mail/%u
}}
service anvil {{
  chroot =
}}
service imap-login {{
  chroot =
  inet_listener imap {{
    port = {port}
  }}
}}
"""


def owner() -> pwd.struct_passwd:
    """Who runs the services. PostgreSQL and Dovecot refuse to work as root."""
    return pwd.getpwnam("nobody") if os.getuid() == 0 else pwd.getpwuid(os.getuid())


def as_owner() -> dict[str, Any]:
    """The options of `subprocess` that start a program as `owner()`."""
    return {"user": owner().pw_uid, "group": owner().pw_gid, "extra_groups": []} if os.getuid() == 0 else {}


def commands(folder: Path, ports: Mapping[str, int]) -> dict[str, list[str]]:
    """Prepares `folder`, and gives the command that runs each service in the foreground."""
    found = _find_programs()
    values = {"host": HOST, "folder": folder, "password": PASSWORD}
    names = {"user": owner().pw_name, "group": grp.getgrgid(owner().pw_gid).gr_name}
    for file, text in {
        "radicale.conf": _RADICALE.format(port=ports["caldav"], **values),
        "dovecot.conf": _DOVECOT.format(port=ports["imap"], **values, **names),
        "password": PASSWORD,
    }.items():
        (folder / file).write_text(text, encoding="utf-8")
        (folder / file).chmod(0o644)
    redis = {"bind": HOST, "port": ports["redis"], "databases": DATABASES, "save": "", "dir": folder}
    smtp = [HOST, str(ports["smtp"]), HOST, str(ports["imap"])]
    return {
        "postgres": _postgres(found["initdb"], folder, ports["postgres"]),
        "redis": [found["redis-server"], *(word for key, value in redis.items() for word in (f"--{key}", str(value)))],
        "caldav": [found["radicale"], "--config", str(folder / "radicale.conf")],
        "imap": [found["dovecot"], "-F", "-c", str(folder / "dovecot.conf")],
        "smtp": [sys.executable, "-I", str(Path(__file__).with_name("smtp.py")), *smtp],
    }


def _find_programs() -> dict[str, str]:
    """Debian keeps PostgreSQL's and Dovecot's programs off an ordinary user's PATH."""
    versions = sorted(map(str, Path("/usr/lib/postgresql").glob("*/bin")), reverse=True)
    path = os.pathsep.join([os.environ.get("PATH", os.defpath), *versions, "/usr/sbin"])
    found = {name: program for name in _PACKAGES if (program := shutil.which(name, path=path))}
    if missing := [name for name in _PACKAGES if name not in found]:
        raise ServiceError(
            f"Not installed: {', '.join(missing)}. On Debian 12, run:\n"
            f"  apt-get install --no-install-recommends {' '.join(_PACKAGES[name] for name in missing)}\n"
            "Or use Docker, in a checkout of toolproof:\n  docker compose -f compose/services.yaml up --wait"
        )
    return found


def _postgres(initdb: str, folder: Path, port: int) -> list[str]:
    data = str(folder / "postgres")
    options = ["--username=toolproof", "--pwfile=password", "--auth=password", "--no-locale", "--no-sync"]
    done = subprocess.run([initdb, *options, data], cwd=folder, capture_output=True, text=True, **as_owner())
    if done.returncode:
        raise ServiceError(f"initdb failed: {done.stderr.strip()}")
    settings = [f"listen_addresses={HOST}", f"port={port}", "unix_socket_directories=", "max_connections=300"]
    return [str(Path(initdb).resolve().with_name("postgres")), "-F", "-D", data, *(f"--{item}" for item in settings)]
