"""A Siegehall site, reached through its public API."""

import json
from http.client import HTTPException
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from websockets.exceptions import WebSocketException
from websockets.sync.client import ClientConnection, connect

from games.engine import Json, Refused, Text

PING_SECONDS = 3
HTTP_SECONDS = 30
RETRY_SECONDS = 0.5
FINAL_CLOSES = (4001, 4003, 4004, 4029)
NETWORK_ERRORS = (OSError, HTTPException, WebSocketException)


class Site:
    def __init__(self, url: str, token: str) -> None:
        self.url = url
        self.authorization = f"Bearer {token}"

    def call(self, path: str, body: Json | None = None) -> Json:
        """GET, or with a body POST. Raises `Refused` for a refusal, or one of `NETWORK_ERRORS`."""
        data = None if body is None else json.dumps(body).encode()
        request = Request(f"{self.url}/api/v1/{path}", data, {"Content-Type": "application/json"})
        request.add_unredirected_header("Authorization", self.authorization)
        try:
            with urlopen(request, timeout=HTTP_SECONDS) as response:
                answer: Json = json.load(response)
        except HTTPError as error:
            if error.code >= 500 or error.headers.get_content_type() != "application/json":
                raise
            refusal = json.load(error)
            raise Refused(refusal.get("code", ""), refusal.get("message", str(error))) from None
        except json.JSONDecodeError:
            why = Text("%(url)s does not answer as Siegehall does.", url=self.url)
            raise Refused("bad_site", why) from None
        return answer

    def open_socket(self, path: str) -> ClientConnection:
        """It keeps reading while its owner is busy, so a slow bot does not look like a dead one."""
        url = f"{self.url.replace('http', 'ws', 1)}/ws/v1/{path}"
        headers = {"Authorization": self.authorization}
        return connect(url, additional_headers=headers, max_queue=None)
