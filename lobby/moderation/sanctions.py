"""What an admin can do to a player."""

from datetime import timedelta

from django.utils import timezone

from games import matches
from games.engine import Refused, Text
from games.hosting.deliveries import Close
from games.sockets.consumer import close_sockets_of
from lobby.club.signals import member_removed
from lobby.models import Player


def mute(player: Player, days: int) -> None:
    player.muted_until = timezone.now() + timedelta(days=days)
    player.save(update_fields=["muted_until"])
    close_sockets_of(
        player.pk, Close.ROLE_CHANGED, Refused("muted", Text("An admin has muted you."))
    )


@matches.seating_lock()
def ban(player: Player) -> None:
    """Takes them out of waiting matches. Those in play go on as if they had disconnected."""
    player.is_active = False
    player.save(update_fields=["is_active"])
    matches.withdraw_everywhere(player.pk)
    member_removed.send(Player, player_id=player.pk)
    close_sockets_of(
        player.pk, Close.CREDENTIALS, Refused("banned", Text("An admin has banned you."))
    )


def pardon(player: Player) -> None:
    player.is_active, player.muted_until = True, None
    player.save(update_fields=["is_active", "muted_until"])
