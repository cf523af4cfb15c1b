"""What other pages show of tournaments."""

from django import template
from django.db.models import Count, Q

from games.engine import Json
from games.models.installed import is_installed
from lobby.models import Player
from lobby.tournament_pages.lists import for_page
from lobby.tournaments.listing import for_the_lobby
from lobby.tournaments.models import Tournament

ON_A_PROFILE = 20

register = template.Library()


@register.inclusion_tag("tournaments/on_match.html")
def tournament_link(tournament_id: str | None) -> Json:
    return {"event": tournament_id and Tournament.objects.filter(id=tournament_id).first()}


@register.inclusion_tag("tournaments/in_lobby.html")
def tournaments_in_lobby(player_id: int | None) -> Json:
    return {"rows": for_page(for_the_lobby(player_id))}


@register.inclusion_tag("tournaments/on_profile.html")
def tournament_results(player: Player, viewer_id: int | None) -> Json:
    """An unlisted tournament is shown only to the player."""
    entries = player.entries.filter(is_installed("tournament__game"), rank__isnull=False)
    if viewer_id != player.pk:
        entries = entries.filter(tournament__listed=True)
    field = Count("tournament__entrants", filter=Q(tournament__entrants__seed__isnull=False))
    latest = entries.annotate(field=field).order_by("-tournament__finished_at")
    return {"entries": latest.select_related("tournament")[:ON_A_PROFILE]}
