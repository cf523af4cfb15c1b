"""The site's public address, and what follows from it: allowed hosts, TLS and proxies."""

from ipaddress import ip_network
from urllib.parse import urlsplit

from django.core.exceptions import ImproperlyConfigured

from config.settings.core import env

ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]", *env.list("SIEGEHALL_HOSTS", default=[])]
CSRF_TRUSTED_ORIGINS = []
SITE_URL = ""
"""The public address, with no closing slash. Empty if it is not configured."""

_public = urlsplit(env.str("SIEGEHALL_URL", ""))
if any(_public):
    if _public.scheme not in ("http", "https") or not _public.hostname or _public.path.strip("/"):
        raise ImproperlyConfigured("SIEGEHALL_URL must be like https://games.example.org")
    ALLOWED_HOSTS.append(_public.hostname)
    SITE_URL = f"{_public.scheme}://{_public.netloc.lower()}"
    CSRF_TRUSTED_ORIGINS.append(SITE_URL)

_tls = _public.scheme == "https"
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = _tls
SECURE_SSL_HOST = _public.netloc.lower() or None
SECURE_REDIRECT_EXEMPT = ["^healthz$", "^metrics$"]
SECURE_HSTS_SECONDS = env.int("SIEGEHALL_HSTS_SECONDS", 30 * 86_400) if _tls else 0
SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = _tls

# The site never speaks TLS itself, so an https address means that there is a proxy.
_proxies = env.list("SIEGEHALL_PROXIES", default=["127.0.0.1", "::1"] if _tls else [])
TRUSTED_PROXIES = [ip_network(proxy.strip(), strict=False) for proxy in _proxies]

METRICS_TOKEN = env.str("SIEGEHALL_METRICS_TOKEN", "")
