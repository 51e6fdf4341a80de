"""From what `--user` says to who plays the user."""

from toolproof.agents.choose import PROVIDERS
from toolproof.agents.model import Model
from toolproof.dialogue.model import PROMPT, UserModel
from toolproof.dialogue.server import INFO
from toolproof.environment.variables import Variables
from toolproof.errors import InputError, suggest
from toolproof.records.manifest import ServerInfo
from toolproof.stats.setup import fingerprint
from toolproof.suite.agent import AgentSpec
from toolproof.suite.model import Suite
from toolproof.suite.user import SCRIPT


def choose_user(name: str, suite: Suite, variables: Variables) -> UserModel | None:
    """Returns the model that plays the user, or None for the script. Nothing is contacted yet."""
    models = {key: spec for key, spec in suite.config.agents.items() if spec.model and not spec.client}
    if name == SCRIPT:
        return None
    if name not in models and name.partition(":")[0] not in PROVIDERS:
        forms = [SCRIPT, *models, *(f"{provider}:MODEL" for provider in PROVIDERS)]
        raise InputError(f"'{name}' can't play the user: that takes the script or a model. {suggest(name, forms)}")
    spec = models.get(name) or AgentSpec(model=name)
    return UserModel(Model.of(spec, variables), spec.prompt or PROMPT)


def as_server(user: UserModel | None) -> ServerInfo:
    """Describes the user as a server in the manifest. Its version names the player, to tell runs apart."""
    if user is None:
        return INFO.model_copy(update={"version": SCRIPT})
    spec = user.model.spec
    return INFO.model_copy(update={"version": f"{spec.model} {fingerprint([spec.settings, user.prompt])}"})
