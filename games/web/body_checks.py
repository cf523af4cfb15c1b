"""Refuses a body that is malformed or holds a NUL, before any view or form reads it."""

import re

import orjson
from django.core.exceptions import BadRequest, RequestDataTooBig, SuspiciousOperation
from django.http import HttpRequest, HttpResponse, JsonResponse, QueryDict
from django.http.multipartparser import MultiPartParserError
from django.shortcuts import render
from django.utils.deprecation import MiddlewareMixin

from games.engine import Refused, Text
from games.translation import localize
from games.web.api import STATUSES

TEXT_CODES = {"name": "bad_name", "text": "bad_text"}
"""The codes with which the API refuses any control character in these fields."""
_NUL_IN_JSON = re.compile(rb"(?<!\\)(?:\\\\)*\\u0000")
"""The escape for a NUL, unless its backslash is itself escaped."""


class BodyChecksMiddleware(MiddlewareMixin):
    """It goes before the CSRF middleware, which reads forms."""

    def process_view(self, request: HttpRequest, *_view: object) -> HttpResponse | None:
        if request.method in ("GET", "HEAD"):
            return None
        try:
            _check_body(request)
        except Refused as why:
            return _refuse(request, why)
        return None


def _check_body(request: HttpRequest) -> None:
    # The API reads JSON whatever the Content-Type says, since curl calls everything a form.
    is_json = _is_api(request) and request.content_type != "multipart/form-data"
    try:
        form = request.POST  # Files may be binary, and Django cleans their names.
        field = _json_field_with_nul(request.body) if is_json else _form_field_with_nul(form)
    except RequestDataTooBig:
        raise Refused("too_large", Text("The request's body is too large.")) from None
    except (BadRequest, MultiPartParserError, SuspiciousOperation):
        raise Refused("bad_request", Text("What was sent cannot be read as a form.")) from None
    if field is not None:  # PostgreSQL raises an error on any query whose text holds a NUL.
        why = Text("%(field)s: Text cannot contain a NUL character.", field=field[:80])
        raise Refused(TEXT_CODES.get(field, "bad_request"), why)


def _form_field_with_nul(form: QueryDict) -> str | None:
    return next((name for name, values in form.lists() if "\0" in name + "".join(values)), None)


def _json_field_with_nul(body: bytes) -> str | None:
    """The top-level field that holds one. The API itself refuses what is not a JSON object."""
    if not _NUL_IN_JSON.search(body):
        return None
    try:
        document = orjson.loads(body)
        fields = document.items() if isinstance(document, dict) else ()
        return next((each[0] for each in fields if _NUL_IN_JSON.search(orjson.dumps(each))), None)
    except orjson.JSONDecodeError:
        return None
    except orjson.JSONEncodeError:
        raise Refused("bad_request", Text("The request's body is nested too deeply.")) from None


def _is_api(request: HttpRequest) -> bool:
    return request.resolver_match is not None and request.resolver_match.app_name == "ninja"


def _refuse(request: HttpRequest, why: Refused) -> HttpResponse:
    """In the API's JSON, unless a browser is about to show the answer as a page."""
    message, status = localize(why.message), STATUSES.get(why.code, 400)
    wanted = request.get_preferred_type(["application/json", "text/html"])
    if wanted == "text/html" and not _is_api(request):
        return render(request, "400.html", {"why": message}, status=status)
    return JsonResponse({"code": why.code, "message": message}, status=status)
