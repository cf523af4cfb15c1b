"""Lets a visitor play at once, with no sign-up."""

from datetime import timedelta

from django.contrib.auth import login
from django.http import HttpRequest
from django.middleware.csrf import get_token
from django.utils.deprecation import MiddlewareMixin

from lobby.models import Player

PLAYING_PAGES = ("lobby", "match")
GUEST_SESSION = timedelta(days=365)
"""A guest has no password to come back with: the session is all that holds their matches."""


class GuestMiddleware(MiddlewareMixin):
    """Signs a stranger in as a guest on the pages where one plays, and sets the CSRF cookie."""

    def process_view(self, request: HttpRequest, *_view: object) -> None:
        page = request.resolver_match
        if request.method != "GET" or page is None or page.url_name not in PLAYING_PAGES:
            return
        if not request.user.is_authenticated:
            login(request, Player.create_guest(), "django.contrib.auth.backends.ModelBackend")
            request.session.set_expiry(int(GUEST_SESSION.total_seconds()))
        get_token(request)
