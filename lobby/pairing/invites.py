"""A link that brings someone to the site, and its QR code."""

from ipaddress import ip_address
from urllib.parse import urlsplit

import segno
from django.conf import settings
from django.http import HttpRequest

from games.engine import Json
from games.web.links import public_url

THIS_MACHINE = ("localhost", "127.0.0.1", "::1")


def shareable_link(request: HttpRequest, path: str) -> Json:
    """A link to `localhost` is no use to a phone, so the server's own address is put in its place.

    A configured address is left as it is. `local` is true if the server has no network address.
    """
    url = urlsplit(public_url(request, path))
    if not settings.SITE_URL and url.hostname in THIS_MACHINE and (shared := _network_address()):
        url = url._replace(netloc=f"{shared}:{url.port}" if url.port else shared)
    code = segno.make_qr(url.geturl(), error="m")
    return {
        "url": url.geturl(),
        "qr": code.svg_data_uri(light="#fff", omitsize=True),
        "local": url.hostname in THIS_MACHINE,
    }


def _network_address() -> str | None:
    """`serve` adds the addresses that it listens on to the allowed hosts."""
    for host in settings.ALLOWED_HOSTS:
        try:
            if not ip_address(host).is_loopback:
                return str(host)
        except ValueError:
            continue
    return None
