"""Links that leave the site, in mail, a QR code or someone's clipboard."""

from django.conf import settings
from django.http import HttpRequest


def public_url(request: HttpRequest, path: str) -> str:
    """At `SIEGEHALL_URL` if that is set, since a proxy may not pass on the whole address."""
    return settings.SITE_URL + path if settings.SITE_URL else request.build_absolute_uri(path)
