"""Template tags that every template has. They need no context, which the 500 page lacks."""

from django import template
from django.templatetags.static import static

from lobby.club.site import Site, last_known_site

register = template.Library()


@register.simple_tag
def site_name() -> str:
    return last_known_site().name


@register.simple_tag
def site_logo() -> str:
    """The logo's URL."""
    return static("art/logo.svg")


@register.simple_tag
def get_site() -> Site:
    """`{% get_site as club %}`."""
    return last_known_site()
