from django import template

from games.site_games import site_games
from lobby.club.site import Site

register = template.Library()


@register.filter
def offers_maps(site: Site) -> bool:
    return any(site.offers(game.name) and game.map_rules() for game in site_games())
