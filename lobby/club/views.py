"""The site's logo and colour. Each URL names its content, so browsers keep it for a year."""

from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from lobby.club import accent
from lobby.club.site import current_site

KEEP = {"Cache-Control": "public, max-age=31536000, immutable"}


@require_safe
def logo(request: HttpRequest, digest: str) -> HttpResponse:
    """Another process may have named a logo that this one has not read yet."""
    site = current_site()
    if not site.logo:
        raise Http404
    headers = KEEP if digest == site.logo_digest else {"Cache-Control": "no-store"}
    return HttpResponse(site.logo, content_type="image/png", headers=headers)


@require_safe
def accent_styles(request: HttpRequest, colour: str) -> HttpResponse:
    """A file of its own, since the content security policy allows no inline styles."""
    return HttpResponse(accent.stylesheet(colour), content_type="text/css", headers=KEEP)
