"""Harbor task folders of our own."""

import shutil
from pathlib import Path

EXAMPLES = Path(__file__).parents[2] / "examples/harbor"
REWARD = 'if [ "$(cat /app/out)" = done ]; then echo 1; else echo 0; fi > /logs/verifier/reward.txt\n'


def make_task(folder, image="any:1", toml="", environment="", files=None):
    """A task that asks for /app/out. `environment` goes under [environment]; a file that is None is left out."""
    ready = f'docker_image = "{image}"\n' if image else ""
    defaults = {
        "task.toml": f'{toml}\n[environment]\n{ready}workdir = "/app"\nallow_internet = false\n{environment}\n',
        "instruction.md": "Write the word done to /app/out.\n",
        "tests/test.sh": f"#!/bin/bash\n{REWARD}",
        "solution/solve.sh": "#!/bin/bash\necho done > out\n",
    }
    for name, content in (defaults | (files or {})).items():
        if content is not None:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder


def examples_on(image, folder):
    """The example tasks on a base image that the engine has."""
    shutil.copytree(EXAMPLES, folder)
    for path in folder.glob("*/environment/Dockerfile"):
        path.write_text(f"FROM {image}\n" + path.read_text().partition("\n")[2])
    return folder


def sh(command, **more):
    """A script's call of the shell, in which `${...}` is bash's."""
    return {"call": "shell.run", "args": {"command": command.replace("${", "$${"), **more}}
