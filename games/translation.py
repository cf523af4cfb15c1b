"""Words a `Text` for the person who is about to read it."""

from typing import Any

from django.http import HttpRequest, parse_cookie
from django.utils import translation
from django.utils.formats import number_format

from games.engine import Text


def localize(text: str) -> str:
    """In the active language. A plain string, such as an outside game's, is left as it is."""
    return text.translated(translation, number_format) if isinstance(text, Text) else text


def localize_all(data: Any) -> Any:
    """A copy of JSON-like data, with every `Text` in it in the active language."""
    if isinstance(data, dict):
        return {key: localize_all(value) for key, value in data.items()}
    if isinstance(data, list | tuple):
        return [localize_all(value) for value in data]
    return localize(data) if isinstance(data, Text) else data


def language_from_headers(headers: dict[bytes, bytes]) -> str:
    """The language that `LocaleMiddleware` would choose for a request with these ASGI headers."""
    request = HttpRequest()
    request.COOKIES = parse_cookie(headers.get(b"cookie", b"").decode("latin-1"))
    request.META["HTTP_ACCEPT_LANGUAGE"] = headers.get(b"accept-language", b"").decode("latin-1")
    return translation.get_language_from_request(request)
