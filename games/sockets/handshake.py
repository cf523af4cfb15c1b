"""Who is opening a socket, and whether the page that they open it from is ours."""

from typing import NamedTuple

from django.conf import settings
from django.http.request import split_domain_port, validate_host

from games.engine import Json


class SocketCaller(NamedTuple):
    """What the site's authentication middleware puts in a socket's scope, as `scope["caller"]`."""

    player_id: int | None = None
    by_token: bool = False
    """A browser cannot be made to send a token, as it can a cookie, so any origin will do."""
    rejected: bool = False
    """The token is wrong, or the session is that of a banned player."""
    has_account: bool = False
    unchecked: bool = False
    """The database was out of reach, so the socket is told to come again."""


def handshake_allowed(scope: Json) -> bool:
    """A session that is `rejected` still gets its socket, so that the page can be told why."""
    caller: SocketCaller = scope["caller"]
    return not caller.rejected if caller.by_token else _origin_allowed(scope)


def _origin_allowed(scope: Json) -> bool:
    """Channels' `AllowedHostsOriginValidator` would ignore the scheme and the port."""
    headers = {name: value.decode("latin-1") for name, value in scope["headers"]}
    origin, host = headers.get(b"origin"), headers.get(b"host", "")
    if origin is None or origin in settings.CSRF_TRUSTED_ORIGINS:
        return True
    secure = scope.get("scheme") in ("wss", "https") or settings.SESSION_COOKIE_SECURE
    return origin == f"{'https' if secure else 'http'}://{host}" and validate_host(
        split_domain_port(host)[0], settings.ALLOWED_HOSTS
    )
