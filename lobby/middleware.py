"""Signs a new visitor in as a guest, and updates their matches and sockets on sign-in and out."""

from django.contrib import messages
from django.contrib.auth import get_user, login
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.shortcuts import render
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext

from games.addresses import client_address_hash
from games.engine import Refused, Text
from games.rate_limit import HOUR, Quota
from games.translation import localize
from lobby.accounts.identity import merge_guest, reconnect
from lobby.auth import BACKEND
from lobby.guests import create_guest
from lobby.models import Player

PLAYING_PAGES = (
    "lobby",
    "match",
    "lesson",
    "analysis",
    "editor",
    "new-map",
    "map",
    "tournament",
    "room",
)
SIGNING_IN = (
    "sign_in",
    "login",
    "register",
    "invitation",
    "password_change",
    "password_reset_confirm",
)
SIGNING_OUT = ("sign_out", "logout")
"""Names of routes, the admin's among them."""
PASSWORD_TRIES = Quota("password-tries", most=600, seconds=HOUR)


class GuestMiddleware(MiddlewareMixin):
    def process_view(self, request: HttpRequest, *_view: object) -> HttpResponse | None:
        page = request.resolver_match
        if (
            page is None
            or page.app_name == "ninja"
            or page.route == "healthz"
            or page.url_name == "js_catalog"
        ):
            return None
        try:
            if request.method == "GET" and page.url_name in PLAYING_PAGES:
                _ensure_player(request)
            elif request.method == "POST" and page.url_name in SIGNING_IN + SIGNING_OUT:
                request.META["siegehall.previous_user"] = get_user(request)
                if page.url_name in SIGNING_IN:
                    _count_password_try(request)
        except Refused as why:
            return self.process_exception(request, why)
        if isinstance(request.user, Player):
            request.user.mark_seen()
            if request.user.lost_name and page.url_name in PLAYING_PAGES:
                _tell_of_new_name(request, request.user)
        return None

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if isinstance(error, Refused) and error.code == "rate_limited":
            return render(request, "429.html", {"why": localize(error.message)}, status=429)
        return None

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        """Sockets are closed here, after the old session is gone, so none can reconnect with it."""
        previous = request.META.get("siegehall.previous_user")
        if isinstance(previous, Player) and previous.pk != request.user.pk:
            if previous.is_guest and isinstance(request.user, Player):
                merge_guest(previous, request.user)
            reconnect(previous.pk)
        if previous is not None and request.user.pk not in (None, previous.pk):
            reconnect(request.user.pk or 0)
        return response


def _ensure_player(request: HttpRequest) -> None:
    """Sign an anonymous visitor in as a guest, and set the CSRF cookie."""
    if not request.user.is_authenticated:
        login(request, create_guest(request), BACKEND)
    get_token(request)


def _tell_of_new_name(request: HttpRequest, guest: Player) -> None:
    told = gettext("The name “%(old)s” could be taken for someone else’s, so you are now %(new)s.")
    messages.info(request, told % {"old": guest.lost_name, "new": guest.name})
    Player.objects.filter(pk=guest.pk).update(lost_name="")


def _count_password_try(request: HttpRequest) -> None:
    too_many = Text(
        "One address is allowed %(most)s password tries an hour. Try later.",
        most=PASSWORD_TRIES.most,
    )
    PASSWORD_TRIES.spend(client_address_hash(request), lambda _: too_many)
