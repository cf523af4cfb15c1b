"""Django's handlers for errors. Under the API's address, they answer in its JSON."""

import sys
from http import HTTPStatus

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.cache import add_never_cache_headers
from django.views import defaults

from games.engine import Refused, Text
from games.storage.threads import DATABASE_AWAY
from games.web.api import RETRY_SECONDS, refusal_response


def _is_api(request: HttpRequest) -> bool:
    return request.path_info.startswith("/api/")


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if not _is_api(request):
        return defaults.bad_request(request, exception)
    return refusal_response(request, Refused("bad_request", Text("The request cannot be read.")))


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    if not _is_api(request):
        return defaults.page_not_found(request, exception)
    return refusal_response(request, exception)


def server_error(request: HttpRequest) -> HttpResponse:
    """A 503 while the database is away, and otherwise a 500.

    It is Django's `handler500`, which unlike a middleware also sees what other middleware raises.
    """
    error = sys.exception()
    if not isinstance(error, DATABASE_AWAY):
        return defaults.server_error(request)
    if _is_api(request):
        return refusal_response(request, error)
    reloads = request.method == "GET"  # A browser would ask for a form's address with no form.
    page = render_to_string("503.html", {"reloads": reloads})
    response = HttpResponse(page, status=HTTPStatus.SERVICE_UNAVAILABLE)
    response["Retry-After"] = RETRY_SECONDS
    if reloads:
        response["Refresh"] = RETRY_SECONDS
    add_never_cache_headers(response)
    return response
