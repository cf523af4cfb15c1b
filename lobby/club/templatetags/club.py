"""Template tags that every template has. They need no context, which the 500 page lacks."""

from django import template
from django.templatetags.static import static
from django.urls import reverse
from django.utils.html import format_html

from lobby.club import views
from lobby.club.models import Access
from lobby.club.site import Site, is_member, last_known_site

register = template.Library()


@register.simple_tag
def site_name() -> str:
    return last_known_site().name


@register.simple_tag
def site_logo() -> str:
    """The logo's URL."""
    digest = last_known_site().logo_digest
    return reverse(views.logo, args=[digest]) if digest else static("art/logo.svg")


@register.simple_tag
def site_accent() -> str:
    """The link to the club's colour, if it has one. It must follow site.css."""
    if not (accent := last_known_site().accent):
        return ""
    url = reverse(views.accent_styles, args=[accent.removeprefix("#")])
    return format_html('<link rel="stylesheet" href="{}">', url)


@register.simple_tag
def get_site() -> Site:
    """`{% get_site as club %}`."""
    return last_known_site()


@register.filter
def may_look(user: object) -> bool:
    """Whether more than the public pages is open to them."""
    return last_known_site().access != Access.MEMBERS or is_member(user)


@register.filter
def may_play(user: object) -> bool:
    return last_known_site().may_play(user)
