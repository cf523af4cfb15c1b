"""Lets a visitor play at once, with no sign-up."""

from datetime import timedelta

from django.contrib.auth import login
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.shortcuts import render
from django.utils.deprecation import MiddlewareMixin

from games.engine import Refused
from lobby.guests import admit_guest

PLAYING_PAGES = ("lobby", "match")
GUEST_SESSION = timedelta(days=365)
"""A guest has no password to come back with: the session is all that holds their matches."""


class GuestMiddleware(MiddlewareMixin):
    """Signs a stranger in as a guest on the pages where one plays, and sets the CSRF cookie."""

    def process_view(self, request: HttpRequest, *_view: object) -> HttpResponse | None:
        page = request.resolver_match
        if request.method != "GET" or page is None or page.url_name not in PLAYING_PAGES:
            return None
        if not request.user.is_authenticated:
            try:
                guest = admit_guest(request)
            except Refused as why:
                return render(request, "429.html", {"why": why}, status=429)
            login(request, guest, "django.contrib.auth.backends.ModelBackend")
            request.session.set_expiry(int(GUEST_SESSION.total_seconds()))
        get_token(request)
        return None
