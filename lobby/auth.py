"""Who is asking: the holder of a bearer token, or of a session."""

from typing import cast

from django.contrib.auth.models import AnonymousUser
from django.http import HttpRequest
from ninja.security.base import AuthBase
from ninja.utils import check_csrf

from games.engine import Refused, Text
from lobby.models import Player, Token

BACKEND = "django.contrib.auth.backends.ModelBackend"
HOLDER = "siegehall.token_holder"


def bearer_secret(authorization: str) -> str | None:
    """Other schemes are passed over, since a proxy in front of the site may ask for a password."""
    scheme, _, secret = authorization.strip().partition(" ")
    return secret.strip() if scheme.lower() == "bearer" else None


def bearer(authorization: str) -> Player | None:
    """The player whom an `Authorization` header names, or None if it has no bearer token.

    Raises `Refused` for a wrong token, or one whose player is inactive.
    """
    if (secret := bearer_secret(authorization)) is None:
        return None
    player = Token.holder(secret)
    if player is None:
        raise Refused("unauthorized", Text("That token is not valid."))
    player.mark_seen()
    return player


def token_holder(request: HttpRequest) -> Player | None:
    """`bearer`, looked up once for each request."""
    if HOLDER not in request.META:
        request.META[HOLDER] = bearer(request.headers.get("Authorization", ""))
    return cast(Player | None, request.META[HOLDER])


def identify(request: HttpRequest) -> Player | None:
    """The caller, if any. Raises `Refused` for a wrong token, or a session's failed CSRF check."""
    if player := token_holder(request):
        return player
    if not isinstance(request.user, Player):
        return None
    if check_csrf(request):
        raise Refused(
            "csrf", Text("This request could not be verified. Reload the page and try again.")
        )
    request.user.mark_seen()
    return request.user


class Caller(AuthBase):
    """Lets anyone into the API, with `request.user` set from a bearer token or the session."""

    openapi_type = "http"
    openapi_scheme = "bearer"

    def __call__(self, request: HttpRequest) -> bool:
        request.user = identify(request) or AnonymousUser()
        return True
