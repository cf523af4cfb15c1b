"""The language and time zone of whoever reads a page or a mail.

Cookies carry both, so that the API and sockets need no query. A page copies the account's choice
of language to the cookie, and notes on the account what its mail should use.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from django.http import HttpRequest, HttpResponseBase
from django.middleware import locale
from django.utils import timezone, translation
from django.utils.cache import patch_vary_headers

from games.time_zones import is_time_zone
from lobby.models import Player

TIME_ZONE_COOKIE = "time_zone"
"""Set by static/js/site/time-zone.js."""


def is_offered(language: str) -> bool:
    return language in dict(settings.LANGUAGES)


def chosen_language(request: HttpRequest) -> str:
    """Empty if the choice is left to the browser's `Accept-Language`."""
    choices = (getattr(request.user, "language", ""), _language_cookie(request))
    return next(filter(is_offered, choices), "")


def _language_cookie(request: HttpRequest) -> str:
    return request.COOKIES.get(settings.LANGUAGE_COOKIE_NAME, "")


def set_language_cookie(response: HttpResponseBase, language: str) -> None:
    response.set_cookie(
        settings.LANGUAGE_COOKIE_NAME,
        language,
        max_age=settings.LANGUAGE_COOKIE_AGE if language else 0,
        secure=settings.SESSION_COOKIE_SECURE,
        samesite="Lax",
    )


@contextmanager
def writing_to(player: Player) -> Iterator[None]:
    """Activates a mail's recipient's language and time zone, whoever's request causes it."""
    language = next(filter(is_offered, (player.language, player.last_language)), None)
    zone = player.time_zone if is_time_zone(player.time_zone) else settings.TIME_ZONE
    with translation.override(language or settings.LANGUAGE_CODE), timezone.override(zone):
        yield


class LocaleMiddleware(locale.LocaleMiddleware):
    """Django's, with the account's choice ahead of the cookie, and with the time zone."""

    def process_request(self, request: HttpRequest) -> None:
        super().process_request(request)
        timezone.activate(_browser_zone(request) or settings.TIME_ZONE)

    def process_view(self, request: HttpRequest, *_view: object) -> None:
        if player := _reader_of_page(request):
            if is_offered(player.language):
                translation.activate(player.language)
                request.LANGUAGE_CODE = player.language
            if not player.is_guest:
                _note_for_mail(request, player)

    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        if "immutable" in response.get("Cache-Control", ""):
            return response  # Its URL alone says what it holds.
        patch_vary_headers(response, ["Cookie"])
        player = _reader_of_page(request)
        if player and is_offered(player.language) and player.language != _language_cookie(request):
            set_language_cookie(response, player.language)
        return super().process_response(request, response)


def _reader_of_page(request: HttpRequest) -> Player | None:
    """None where looking the caller up would be a query that the route does not need."""
    route = request.resolver_match
    if route is None or route.app_name == "ninja" or route.url_name in (None, "js_catalog"):
        return None
    return request.user if isinstance(request.user, Player) else None


def _browser_zone(request: HttpRequest) -> str | None:
    zone = request.COOKIES.get(TIME_ZONE_COOKIE)
    return zone if zone and is_time_zone(zone) else None


def _note_for_mail(request: HttpRequest, player: Player) -> None:
    seen = (request.LANGUAGE_CODE, _browser_zone(request) or player.time_zone)
    if seen != (player.last_language, player.time_zone):
        player.last_language, player.time_zone = seen
        Player.objects.filter(pk=player.pk).update(last_language=seen[0], time_zone=seen[1])
