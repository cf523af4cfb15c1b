"""What someone who is not a member may do. Whatever is not listed here is refused."""

from collections.abc import Collection
from typing import Any

from django.dispatch import receiver

from games.engine import Refused, Text
from games.signals import seat_asked
from lobby.club.models import Access
from lobby.club.site import current_site
from lobby.models import Player

PUBLIC_PAGES = frozenset(
    {
        "sign_in",
        "sign_out",
        "admin:login",
        "logout",
        "invitation",
        "password_reset",
        "password_reset_confirm",
        "unsubscribe",
        "js_catalog",
        "language",
        "lobby.club.views.logo",
        "lobby.club.views.accent_styles",
        "games.web.health.healthz",
        "games.web.health.metrics",  # It asks for its own token.
    }
)
"""Open to anyone on any site. Each is a URL's name or, for a URL with none, its view's path."""
WATCHERS_MAY_POST = frozenset(
    {
        "account",
        "api-1:sides",
        "api-1:picture_map",
        "api-1:review_map",
        "api-1:dismiss_notices",
        "api-1:leave_match",
        "api-1:decline",
        "api-1:cancel",
        "api-1:list_blocks",  # Its URL is also the one that makes a block.
        "api-1:unblock",
        "api-1:report",
        "api-1:leave_room",
    }
)
"""On an `invite` site. A guest may back out of what they began, and block or report someone."""
READING = ("GET", "HEAD", "OPTIONS")

MEMBERS_ONLY = Text("This site is for its members. Sign in, or ask for an invitation.")
INVITATION_NEEDED = Text("Only members take part here. Sign in, or ask for an invitation.")


def stranger_may(view_name: str, method: str) -> bool:
    access = current_site().access
    if access == Access.OPEN or view_name in PUBLIC_PAGES:
        return True
    return access == Access.INVITE and (method in READING or view_name in WATCHERS_MAY_POST)


def socket_refusal_for_stranger() -> Refused | None:
    """On an `invite` site they may watch, take lessons, and finish a match that they are in."""
    return Refused("forbidden", MEMBERS_ONLY) if current_site().access == Access.MEMBERS else None


@receiver(seat_asked)
def _seat_members_only(player_id: int, other_ids: Collection[int], **_: Any) -> None:
    """Also keeps a member from a match with a guest, who could not take or use the seat."""
    if current_site().access == Access.OPEN:
        return
    guests = Player.objects.filter(pk__in=[player_id, *other_ids], is_guest=True)
    if found := set(guests.values_list("pk", flat=True)):
        why = Text("That player is a guest, and only members play here.")
        raise Refused("forbidden", INVITATION_NEEDED if player_id in found else why)
