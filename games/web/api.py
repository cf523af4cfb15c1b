"""The HTTP API: its JSON, its routes for matches, and how errors become refusals."""

from typing import Any

import orjson
from django.http import Http404, HttpRequest, HttpResponse, RawPostDataException
from ninja import NinjaAPI
from ninja.errors import HttpError, ValidationError, ValidationErrorContext
from ninja.parser import Parser
from ninja.renderers import BaseRenderer
from ninja.security.base import AuthBase

from games.engine import Refused, Text
from games.engine.validation import reason_for
from games.storage.threads import DATABASE_AWAY
from games.translation import localize
from games.web import analysis_routes, match_routes

DESCRIPTION = (
    "Everything but play itself, which is on the socket at /ws/v1/matches/{match_id}. "
    "Reading needs no credentials, but wrong ones are refused."
)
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
    "over": 409,
    "too_large": 413,
    "must_wait": 429,
    "rate_limited": 429,
    "too_many_matches": 429,
    "site_full": 503,
    "unavailable": 503,
}
"""Any other refusal is a 400."""
RETRY_SECONDS = 5


class JsonRenderer(BaseRenderer):
    media_type = "application/json"

    def render(self, request: HttpRequest, data: Any, *, response_status: int) -> bytes:
        return orjson.dumps(data)


class JsonParser(Parser):
    def parse_body(self, request: HttpRequest) -> Any:
        return orjson.loads(request.body)


class TranslatableAPI(NinjaAPI):
    def validation_error_from_error_contexts(
        self, error_contexts: list[ValidationErrorContext[Any]]
    ) -> ValidationError:
        """Gives the first reason as a `Text`, where Ninja would make it a plain string."""
        error = super().validation_error_from_error_contexts(error_contexts)
        first = error_contexts[0].pydantic_validation_error.errors()[0]
        error.errors[0]["msg"] = reason_for(first)
        return error


def create_api(auth: AuthBase) -> NinjaAPI:
    """`auth` sets `request.user`. More routers can be added to the result."""
    api = TranslatableAPI(
        title="Siegehall",
        version="1",
        description=DESCRIPTION,
        auth=auth,
        renderer=JsonRenderer(),
        parser=JsonParser(),
        docs_url=None,
    )
    api.add_router("", match_routes.router)
    api.add_router("", analysis_routes.router)

    bad_requests = (Refused, ValidationError, HttpError, RawPostDataException, Http404)
    for kind in (*bad_requests, *DATABASE_AWAY):
        api.add_exception_handler(kind, refusal_response)
    return api


def refusal_response(request: HttpRequest, error: Any) -> HttpResponse:
    why = _as_refusal(error)
    body = orjson.dumps({"code": why.code, "message": localize(why.message)})
    status = STATUSES.get(why.code, 400)
    headers = {"Retry-After": RETRY_SECONDS} if status == 503 else {}
    return HttpResponse(body, "application/json; charset=utf-8", status, headers=headers)


def _as_refusal(error: Exception) -> Refused:
    match error:
        case Refused():
            return error
        case ValidationError():
            return _invalid(error.errors[0])
        case HttpError():
            return _unreadable(error)
        case RawPostDataException():
            return Refused("bad_request", Text("This route takes JSON, not a form."))
        case Http404():
            return Refused("not_found", Text("There is no such thing."))
        case _:
            return Refused("unavailable", Text("The database is out of reach. Try again shortly."))


def _invalid(error: dict[str, Any]) -> Refused:
    path = error["loc"][2:] if error["loc"][0] == "body" else error["loc"][1:]
    field = ".".join(str(part) for part in path)[:80] or Text("the body")
    return Refused("bad_request", Text("%(field)s: %(why)s", field=field, why=error["msg"]))


def _unreadable(error: HttpError) -> Refused:
    code = next((code for code, status in STATUSES.items() if status == error.status_code), None)
    from_ninja = f"{error}: {error.__cause__}" if error.__cause__ else str(error)
    return Refused(code or "bad_request", from_ninja)
