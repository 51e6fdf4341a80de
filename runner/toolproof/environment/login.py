"""A person's OAuth login to a server: the code flow with PKCE, and tokens that the SDK stores and refreshes."""

import hashlib
import shutil
from collections.abc import Sequence

from mcp.client.oauth import (
    FileOAuthStore,
    OAuthApp,
    OAuthError,
    OAuthUnavailableError,
    PreRegistrationRequiredError,
    RegisteredClient,
    ServerSettings,
    UserAuth,
    authorize_in_browser,
)
from platformdirs import user_state_path
from pydantic import BaseModel, ValidationError

from toolproof.errors import Breakdown, InputError
from toolproof.suite.server import Server
from toolproof.text import shorten

DEFAULT_PORT = 8765
"""For a client that was registered by hand, whose redirect URI must be known beforehand."""


class _Choices(BaseModel, frozen=True):
    """What a login was made with. Refreshing its tokens needs the same."""

    client: RegisteredClient | None = None
    scopes: Sequence[str] | None = None
    port: int | None = None


class Login:
    """The login to one URL. It lies in a folder of the user's own, outside every suite and run."""

    def __init__(self, name: str, url: str) -> None:
        self._name, self._url = name, url
        self.folder = user_state_path("toolproof") / "logins" / hashlib.sha256(url.encode()).hexdigest()[:32]
        self._file = self.folder / "login.json"

    def stored(self) -> UserAuth | None:
        """Returns the authentication of the stored login, if there is one. It never opens a browser.

        All trials and processes share its store, through which the SDK lets just one of them use a refresh token.
        """
        try:
            return self._auth(_Choices.model_validate_json(self._file.read_bytes()))
        except (FileNotFoundError, ValidationError):
            return None

    async def log_in(self, client_id: str | None, secret: str | None, scopes: Sequence[str], port: int | None) -> bool:
        """Has the user approve in a browser, stores the tokens, and returns whether they can be refreshed.

        Without `client_id`, toolproof registers itself with the authorization server.
        """
        for folder in (self.folder.parent, self.folder):
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        choices = _Choices(scopes=scopes or None, port=port)
        try:
            if client_id is not None:
                issuer = (await self._auth(choices).discover()).authorization_server.issuer
                client = RegisteredClient(issuer=issuer, client_id=client_id, client_secret=secret)
                choices = _Choices(client=client, scopes=scopes or None, port=port or DEFAULT_PORT)
            await authorize_in_browser(auth := self._auth(choices))
        except PreRegistrationRequiredError as error:
            raise InputError(
                f"{error.issuer} does not let a client register itself. Register one there with the redirect URI "
                f"http://127.0.0.1:{port or DEFAULT_PORT}/callback, and pass its id as --client-id"
            ) from None
        except OAuthError as error:
            raise Breakdown("server", f"the login to '{self._name}' failed: {_explain(error)}") from None
        self._file.touch(mode=0o600)
        self._file.write_text(choices.model_dump_json(), encoding="utf-8")
        tokens = await auth.get_tokens()
        return tokens is not None and (tokens.refresh_token is not None or tokens.expires_at is None)

    async def log_out(self) -> bool:
        """Revokes the tokens where that is possible, forgets them, and returns whether there was a login."""
        if (auth := self.stored()) is not None:
            await auth.delete_tokens()
        shutil.rmtree(self.folder, ignore_errors=True)
        return auth is not None

    def _auth(self, choices: _Choices) -> UserAuth:
        # A path for each issuer keeps one from receiving another's code. A client registered by hand has one issuer.
        path = "callback" if choices.client else "{issuer_hash}/callback"
        settings = ServerSettings(
            client=choices.client,
            scopes=choices.scopes,
            redirect_uri=f"http://127.0.0.1:{choices.port or 0}/{path}",
            allow_fixed_redirect_uri=choices.client is not None,
        )
        store = FileOAuthStore(self.folder, encryption_key=None)
        # The flow gives the SDK its own session id, so it needs no handler. Without one, no trial can open a browser.
        app = OAuthApp("toolproof", store=store, server_settings={self._url: settings})
        return app.auth(self._url, user_id="local")


def has_own_credentials(server: Server) -> bool:
    """Whether the server's entry fills the `Authorization` header itself, so that no login is used."""
    return bool(server.oauth or server.bearer_token or "authorization" in map(str.lower, server.headers))


def refusal(error: OAuthError, name: str, server: Server) -> str:
    """Returns what follows a server's name in the message that no token could be had for it."""
    if server.oauth is not None or isinstance(error, OAuthUnavailableError):
        return f"could not be given a token: {_explain(error)}"
    return f"no longer takes your login: {_explain(error)}. Run `toolproof login {name}`"


def _explain(error: OAuthError) -> str:
    """Returns the SDK's words for an error, with the authorization server's."""
    return shorten(f"{error} ({error.description})" if error.description else str(error), 400)
