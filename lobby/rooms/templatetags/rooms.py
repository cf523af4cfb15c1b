"""What other pages show of rooms."""

from django import template

from games.engine import Json
from games.models.prepared import prepared
from lobby.rooms.membership import rooms_of
from lobby.rooms.models import Room

IN_THE_LOBBY = 3

register = template.Library()
_latest_rooms = prepared(lambda player_id: rooms_of(player_id)[:IN_THE_LOBBY])


@register.inclusion_tag("rooms/in_lobby.html")
def rooms_in_lobby(player_id: int) -> Json:
    return {"rooms": _latest_rooms(player_id)}


@register.simple_tag
def room_of_match(match_id: str, player_id: int) -> Room | None:
    """Only for someone in the room: a match's link must not give away the room's."""
    return rooms_of(player_id).filter(played__match=match_id).first()
