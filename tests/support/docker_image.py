"""A small image built from this machine's own files, for an engine that can pull nothing."""

import io
import re
import subprocess
import tarfile
import uuid
from pathlib import Path

import pytest

PROGRAMS = ("python3", "sh", "bash", "env", "cat", "echo", "mkdir", "sleep", "chmod", "cp", "rm", "ls", "grep", "tail")
UNNEEDED = {"test", "tests", "idlelib", "lib2to3", "tkinter", "ensurepip", "distutils", "pydoc_data", "unittest"}


def root_files():
    """A tar of the system's Python, a shell and a few tools, with the libraries that they load."""
    programs = {
        name: next(Path(top, name) for top in ("/usr/bin", "/bin") if Path(top, name).exists()) for name in PROGRAMS
    }
    library = Path("/usr/lib", programs["python3"].resolve().name)
    linked = subprocess.run(["ldd", *programs.values()], capture_output=True, text=True, check=False).stdout
    data = io.BytesIO()
    with tarfile.open(fileobj=data, mode="w", dereference=True) as archive:
        for name, path in programs.items():
            archive.add(path, f"usr/bin/{name}")
        for name in ("sh", "bash"):
            archive.add(programs[name], f"bin/{name}")
        for path in set(re.findall(r"(/\S+) \(0x", linked)):
            archive.add(path)
        for path in library.iterdir():
            if path.name not in UNNEEDED and not path.name.startswith("config-") and path.exists():
                archive.add(path)
        archive.add(Path(__file__).with_name("bank_server.py"), "bank_server.py")
        temporary = tarfile.TarInfo("tmp")
        temporary.type, temporary.mode = tarfile.DIRTYPE, 0o1777
        archive.addfile(temporary)
    return data.getvalue()


@pytest.fixture(scope="module")
def engine():
    from toolproof.environment.container import open_engine

    try:
        client = open_engine()
    except ConnectionError:
        pytest.skip("needs a Docker engine")
    with client:
        yield client


@pytest.fixture(scope="module")
def python_image(engine):
    if not Path("/usr/bin/python3").exists() or not Path("/usr/bin/ldd").exists():
        pytest.skip("the test image is made of a Linux system's /usr/bin/python3")
    name = f"toolproof-test-{uuid.uuid4().hex[:8]}"
    engine.import_image_from_data(root_files(), repository=name, tag="1", changes=[f"LABEL test={name}"])
    yield f"{name}:1"
    engine.remove_image(f"{name}:1", force=True)
