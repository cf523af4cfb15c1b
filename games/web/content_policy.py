"""Gives every response the site's one Content-Security-Policy."""

from collections.abc import Callable

from csp.constants import HEADER
from csp.utils import build_policy
from django.conf import settings
from django.http import HttpRequest, HttpResponseBase

Handler = Callable[[HttpRequest], HttpResponseBase]
DEBUG_PAGES = (404, 500)
"""Django's own pages for these statuses have inline styles and scripts."""


def content_policy_middleware(get_response: Handler) -> Handler:
    """django-csp's middleware writes the policy anew each time, for nonces that no page uses."""
    policy = build_policy()

    def middleware(request: HttpRequest) -> HttpResponseBase:
        response = get_response(request)
        if not (settings.DEBUG and response.status_code in DEBUG_PAGES):
            response.setdefault(HEADER, policy)
        return response

    return middleware
