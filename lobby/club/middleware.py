"""Applies the site's `access` to every HTTP request, before any view or form sees it."""

from collections.abc import Callable

from django.contrib.auth.views import redirect_to_login
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import Resolver404, resolve
from django.utils.cache import add_never_cache_headers, patch_cache_control

from games.engine import Refused
from games.translation import localize
from games.web.api import refusal_response
from lobby.auth import token_holder
from lobby.club.access import INVITATION_NEEDED, MEMBERS_ONLY, READING, stranger_may
from lobby.club.models import Access
from lobby.club.site import current_site, is_member

API_PREFIX = "/api/"
Handler = Callable[[HttpRequest], HttpResponse]


def access_middleware(get_response: Handler) -> Handler:
    """A request that anyone may make costs no query."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if _open_to_anyone(request):
            return get_response(request)
        return _refuse_stranger(request) or _private(get_response(request))

    return middleware


def _open_to_anyone(request: HttpRequest) -> bool:
    if current_site().access == Access.OPEN:
        return True
    try:
        view_name = resolve(request.path_info).view_name
    except Resolver404:
        view_name = ""
    return stranger_may(view_name, request.method or "")


def _refuse_stranger(request: HttpRequest) -> HttpResponse | None:
    is_api = request.path_info.startswith(API_PREFIX)
    if refusal := _refuse_api_call(request) if is_api else _refuse_page(request):
        add_never_cache_headers(refusal)
    return refusal


def _refuse_api_call(request: HttpRequest) -> HttpResponse | None:
    try:
        caller = token_holder(request) or request.user
        if is_member(caller):
            return None
    except (Refused, InterfaceError, OperationalError) as error:
        return refusal_response(request, error)
    if current_site().access == Access.INVITE:
        return refusal_response(request, Refused("forbidden", INVITATION_NEEDED))
    code = "forbidden" if caller.is_authenticated else "unauthorized"
    return refusal_response(request, Refused(code, MEMBERS_ONLY))


def _refuse_page(request: HttpRequest) -> HttpResponse | None:
    if is_member(request.user):
        return None
    if current_site().access == Access.INVITE and request.method not in READING:
        return render(request, "403.html", {"exception": localize(INVITATION_NEEDED)}, status=403)
    return redirect_to_login(request.get_full_path())


def _private(response: HttpResponse) -> HttpResponse:
    """Keeps a proxy's cache from handing a member's page to the next who asks."""
    patch_cache_control(response, private=True)
    return response
