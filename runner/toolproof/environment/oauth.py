"""OAuth client credentials. The secret goes only where the suite says, never where a server points."""

import math
import time
from collections.abc import AsyncGenerator
from urllib.parse import quote_plus, urljoin

import anyio
import httpx2
from mcp.client.oauth import ClientCredentialsAuth

from toolproof.suite.server import OAuth


class TokenRefused(Exception):
    """The token endpoint gave no token."""


def client_credentials(url: str, oauth: OAuth) -> httpx2.Auth:
    """Returns the authentication for all connections to one server, so that trials share a token."""
    if oauth.token_url is not None:
        return _AtTokenUrl(oauth, oauth.token_url)
    issuer = oauth.issuer or urljoin(url, "/").rstrip("/")
    return ClientCredentialsAuth(
        url, issuer=issuer, client_id=oauth.client_id, client_secret=oauth.client_secret, scopes=oauth.scopes
    )


class _AtTokenUrl(httpx2.Auth):
    """Gets and renews a token at a given URL, for an authorization server without the metadata that the SDK needs."""

    def __init__(self, oauth: OAuth, token_url: str) -> None:
        self._oauth, self._token_url = oauth, token_url
        self._token, self._expires = "", 0.0
        self._lock = anyio.Lock()

    async def async_auth_flow(self, request: httpx2.Request) -> AsyncGenerator[httpx2.Request, httpx2.Response]:
        token = await self._token_other_than(None)
        request.headers["Authorization"] = f"Bearer {token}"
        if (yield request).status_code == 401:
            request.headers["Authorization"] = f"Bearer {await self._token_other_than(token)}"
            yield request

    async def _token_other_than(self, refused: str | None) -> str:
        async with self._lock:
            if self._token == refused or time.monotonic() >= self._expires:
                await self._fetch()
            return self._token

    async def _fetch(self) -> None:
        oauth = self._oauth
        form = {"grant_type": "client_credentials"} | ({"scope": " ".join(oauth.scopes)} if oauth.scopes else {})
        async with httpx2.AsyncClient(timeout=30) as http:
            basic = (quote_plus(oauth.client_id), quote_plus(oauth.client_secret))
            response = await http.post(self._token_url, data=form, auth=basic)
            if response.status_code in (400, 401):
                # Some take the credentials in the form alone.
                credentials = {"client_id": oauth.client_id, "client_secret": oauth.client_secret}
                response = await http.post(self._token_url, data=form | credentials)
        try:
            granted = response.json()
            self._token = granted["access_token"]
            self._expires = time.monotonic() + 0.9 * float(granted.get("expires_in") or math.inf)
        except (ValueError, KeyError, TypeError):
            raise TokenRefused(f"its token_url gave HTTP {response.status_code} and no token. Check oauth:") from None
