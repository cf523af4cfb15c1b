"""Lets a visitor play at once as a guest, and follows them as they sign in and out."""

from django.contrib.auth import get_user, login
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.shortcuts import render
from django.utils.deprecation import MiddlewareMixin

from games.engine import Refused
from lobby.accounts.identity import adopt, reconnect
from lobby.allowance import spend
from lobby.auth import BACKEND
from lobby.guests import admit_guest
from lobby.models import Player

PLAYING_PAGES = ("lobby", "match")
SIGNING_IN = ("sign_in", "login", "register", "password_change", "password_reset_confirm")
SIGNING_OUT = ("sign_out", "logout")
"""Names of routes, the admin's among them."""
PASSWORDS_PER_HOUR = 600


class GuestMiddleware(MiddlewareMixin):
    def process_view(self, request: HttpRequest, *_view: object) -> HttpResponse | None:
        page = request.resolver_match
        if page is None or page.app_name == "ninja" or page.route == "healthz":
            return None
        try:
            if request.method == "GET" and page.url_name in PLAYING_PAGES:
                _welcome(request)
            elif request.method == "POST" and page.url_name in SIGNING_IN + SIGNING_OUT:
                request.META["siegehall.was"] = get_user(request)
                if page.url_name in SIGNING_IN:
                    spend(request, "password tries", PASSWORDS_PER_HOUR)
        except Refused as why:
            return self.process_exception(request, why)
        if isinstance(request.user, Player):
            request.user.note_seen()
        return None

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if isinstance(error, Refused) and error.code == "rate_limited":
            return render(request, "429.html", {"why": error}, status=429)
        return None

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        """By now the old session is gone, so a socket cannot come back as its old self."""
        was = request.META.get("siegehall.was")
        if isinstance(was, Player) and was.pk != request.user.pk:
            if was.is_guest and isinstance(request.user, Player):
                adopt(was, request.user)
            reconnect(was.pk)
        if was is not None and request.user.pk not in (None, was.pk):
            reconnect(request.user.pk or 0)
        return response


def _welcome(request: HttpRequest) -> None:
    """Sign a stranger in as a guest, and set the CSRF cookie."""
    if not request.user.is_authenticated:
        login(request, admit_guest(request), BACKEND)
    get_token(request)
