"""Django's JavaScript catalogue, at a URL for each language and version, so that browsers keep it.

The template tag `{% js_catalog %}` loads it, and static/js/site/i18n.js reads it.
"""

from functools import cache
from typing import cast

from django import template
from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.urls import reverse
from django.utils import translation
from django.utils.cache import add_never_cache_headers, patch_cache_control
from django.utils.html import format_html
from django.views.i18n import JavaScriptCatalog

SOURCE_LANGUAGE = "en"
YEAR_SECONDS = 365 * 24 * 60 * 60

register = template.Library()

# Naming a package leaves out the admin's messages. Ours come from LOCALE_PATHS.
_django_view = JavaScriptCatalog.as_view(packages=["games"])


@cache
def _script(language: str) -> bytes:
    """Django's view reads the language's files, and writes the script, at every call."""
    request = HttpRequest()
    request.method = "GET"
    with translation.override(language):
        return cast(HttpResponse, _django_view(request)).content


def js_catalog(request: HttpRequest, version: str, language: str) -> HttpResponseBase:
    if language not in dict(settings.LANGUAGES):
        raise Http404
    response = HttpResponse(_script(language), 'text/javascript; charset="utf-8"')
    response.headers["Content-Language"] = language
    if version == settings.CATALOG_VERSION:
        patch_cache_control(response, max_age=YEAR_SECONDS, immutable=True)
    else:
        # During an upgrade, the page may have come from a process with other translations.
        add_never_cache_headers(response)
    return response


@register.simple_tag(name="js_catalog")
def script_tag() -> str:
    """The script for the active language. The source is in English, so English needs none."""
    language = translation.get_language()
    if language == SOURCE_LANGUAGE:
        return ""
    url = reverse("js_catalog", args=[settings.CATALOG_VERSION, language])
    return format_html('<script defer src="{}"></script>', url)
