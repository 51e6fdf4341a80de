import os

import pytest
from hypothesis import settings

pytest_plugins = ["support.docker_image"]

settings.register_profile("seeded", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture(autouse=True)
def no_real_login(monkeypatch, tmp_path_factory):
    """No test may find or store a developer's login."""
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path_factory.getbasetemp() / "user-state"))


@pytest.fixture(autouse=True)
def no_real_provider(monkeypatch):
    """No test may find a developer's key, or fall back on a provider's real address."""
    for name in [name for name in os.environ if name.startswith(("OPENAI_", "ANTHROPIC_", "OLLAMA_"))]:
        monkeypatch.delenv(name)
