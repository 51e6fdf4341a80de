"""A notebook behind the `mcp` SDK's own authorization server, which checks PKCE, redirect URIs and client secrets.

Everyone is approved at once. A refresh token works once, and using it again ends the login, as at strict providers.
"""

import secrets
import socket
import threading
import time
from contextlib import contextmanager

import uvicorn
from mcp.server import MCPServer
from mcp.server.auth.provider import (
    AccessToken,
    AuthorizationCode,
    AuthorizeError,
    RefreshToken,
    construct_redirect_uri,
)
from mcp.server.auth.settings import AuthSettings, ClientRegistrationOptions, RevocationOptions
from mcp.shared.auth import OAuthToken


class Authority:
    def __init__(self):
        self.clients, self.codes, self.access, self.refresh = {}, {}, {}, {}
        self.issued, self.refreshes, self.approves, self.url = [], 0, True, None

    async def get_client(self, client_id):
        return self.clients.get(client_id)

    async def register_client(self, client):
        self.clients[client.client_id] = client

    async def authorize(self, client, params):
        if not self.approves:
            raise AuthorizeError("access_denied", "Ada said no")
        asked = params.model_dump(exclude={"state", "scopes"})
        code = secrets.token_hex(16)
        self.codes[code] = AuthorizationCode(
            code=code, scopes=params.scopes or [], expires_at=time.time() + 60, client_id=client.client_id, **asked
        )
        return construct_redirect_uri(str(params.redirect_uri), code=code, state=params.state)

    async def load_authorization_code(self, _client, code):
        return self.codes.pop(code, None)

    async def exchange_authorization_code(self, client, code):
        return self.issue(client, code.scopes)

    async def load_refresh_token(self, _client, token):
        if token not in self.refresh:
            self.end_logins()
        return self.refresh.pop(token, None)

    async def exchange_refresh_token(self, client, _token, scopes):
        self.refreshes += 1
        return self.issue(client, scopes)

    async def load_access_token(self, token):
        return self.access.get(token)

    async def revoke_token(self, _token):
        self.end_logins()

    def end_logins(self):
        self.access.clear()
        self.refresh.clear()

    def issue(self, client, scopes):
        access, refresh = secrets.token_hex(16), secrets.token_hex(16)
        self.issued += [access, refresh]
        self.access[access] = AccessToken(token=access, client_id=client.client_id, scopes=scopes)
        self.refresh[refresh] = RefreshToken(token=refresh, client_id=client.client_id, scopes=scopes)
        return OAuthToken(access_token=access, refresh_token=refresh, expires_in=3600)


@contextmanager
def oauth_server(*, registers=True):
    authority = Authority()
    with socket.create_server(("127.0.0.1", 0)) as listener:
        origin = f"http://127.0.0.1:{listener.getsockname()[1]}"
        authority.url = f"{origin}/mcp"
        settings = AuthSettings(
            issuer_url=origin,
            resource_server_url=authority.url,
            validate_token_resource=False,
            client_registration_options=ClientRegistrationOptions(enabled=registers),
            revocation_options=RevocationOptions(enabled=True),
        )
        notebook = MCPServer("notebook", auth_server_provider=authority, auth=settings, log_level="CRITICAL")

        @notebook.tool(annotations={"readOnlyHint": True})
        def whoami() -> str:
            """Tells who is logged in, and gives the tokens away."""
            return f"Ada, with {' '.join(authority.access)}"

        @notebook.tool(annotations={"readOnlyHint": True})
        def end_logins() -> str:
            """Ends every login."""
            authority.end_logins()
            return "ended"

        server = uvicorn.Server(
            uvicorn.Config(notebook.streamable_http_app(), log_config=None, timeout_graceful_shutdown=1)
        )
        thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        try:
            yield authority
        finally:
            server.should_exit = True
            thread.join()
