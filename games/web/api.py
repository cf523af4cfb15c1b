"""The HTTP API: who is calling, and how errors are told."""

from typing import Any

import orjson
from django.contrib.auth.models import AnonymousUser
from django.core.exceptions import RequestDataTooBig
from django.db import InterfaceError, OperationalError
from django.http import Http404, HttpRequest, HttpResponse
from ninja.errors import HttpError, ValidationError
from ninja.parser import Parser
from ninja.renderers import BaseRenderer
from ninja.security.base import AuthBase

from config.openapi import DocumentedAPI
from games.engine import Refused
from lobby.auth import identify

LOBBY_PARTS = ("accounts", "ratings", "pairing", "chat", "history")

STATUSES = {
    "unauthorized": 401,
    "csrf": 403,
    "forbidden": 403,
    "muted": 403,
    "no_spectators": 403,
    "not_found": 404,
    "full": 409,
    "started": 409,
    "not_over": 409,
    "too_large": 413,
    "rate_limited": 429,
    "too_many_matches": 429,
    "unavailable": 503,
}
"""Any other refusal is a 400."""


class Caller(AuthBase):
    """Lets anyone in, with `request.user` set from a bearer token or the session."""

    openapi_type = "http"
    openapi_scheme = "bearer"

    def __call__(self, request: HttpRequest) -> bool:
        request.user = identify(request) or AnonymousUser()
        return True


class JsonRenderer(BaseRenderer):
    media_type = "application/json"

    def render(self, request: HttpRequest, data: Any, *, response_status: int) -> bytes:
        return orjson.dumps(data)


class JsonParser(Parser):
    def parse_body(self, request: HttpRequest) -> Any:
        return orjson.loads(request.body)


api = DocumentedAPI(
    title="Siegehall",
    version="1",
    auth=Caller(),
    renderer=JsonRenderer(),
    parser=JsonParser(),
    docs_url=None,
)
api.add_router("", "games.web.match_routes.router")
for app in ("lobby", *(f"lobby.{part}" for part in LOBBY_PARTS)):
    api.add_router("", f"{app}.api.router")
api.add_router("", "games.web.analysis_routes.router")


def _error(request: HttpRequest, code: str, message: str) -> HttpResponse:
    body = {"code": code, "message": message}
    return api.create_response(request, body, status=STATUSES.get(code, 400))


@api.exception_handler(Refused)
def _refused(request: HttpRequest, error: Refused) -> HttpResponse:
    return _error(request, error.code, error.message)


@api.exception_handler(ValidationError)
def _invalid(request: HttpRequest, error: ValidationError) -> HttpResponse:
    first = error.errors[0]
    path = first["loc"][2:] if first["loc"][0] == "body" else first["loc"][1:]
    where = ".".join(str(part) for part in path)[:80] or "the body"
    return _error(request, "bad_request", f"{where}: {first['msg'].removeprefix('Value error, ')}")


@api.exception_handler(HttpError)
def _unreadable(request: HttpRequest, error: HttpError) -> HttpResponse:
    if isinstance(error.__cause__, RequestDataTooBig):
        return _error(request, "too_large", "The request's body is too large.")
    code = next((code for code, status in STATUSES.items() if status == error.status_code), None)
    cause = f": {error.__cause__}" if error.__cause__ else ""
    return _error(request, code or "bad_request", f"{error}{cause}")


@api.exception_handler(Http404)
def _missing(request: HttpRequest, error: Http404) -> HttpResponse:
    return _error(request, "not_found", "There is no such thing.")


@api.exception_handler(InterfaceError)
@api.exception_handler(OperationalError)
def _unavailable(request: HttpRequest, error: Exception) -> HttpResponse:
    return _error(request, "unavailable", "The database is out of reach. Try again shortly.")
