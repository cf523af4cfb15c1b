"""Takes away a guest's name, or one in an uploaded record, once it reads as someone else's."""

from datetime import timedelta

from django.db import transaction
from django.db.models import F, QuerySet
from django.utils import timezone

from games.models import Match, Seat
from games.models.match import UPLOADED
from lobby import lookalikes, names
from lobby.accounts import identity
from lobby.models import Player
from lobby.models.player import SEEN_EVERY

RECENTLY = SEEN_EVERY + timedelta(minutes=2)
KEY_COLUMNS = ("shape_key", "letter_key")


@transaction.atomic
def clear_name_for(account: Player) -> None:
    """Call this for a new account. A guest cannot keep a name from it by taking the name first."""
    keys = lookalikes.keys(account.username)
    for guest in Player.objects.with_keys(keys).filter(is_guest=True):
        _give_new_name(guest)
    uploaded = Match.objects.filter(preset=UPLOADED, started_at=None)  # The second has an index.
    for seat in Seat.objects.filter(match__in=uploaded):
        if keys & lookalikes.keys(seat.name):
            match = seat.match
            seat.name = match.rules.seat_names(match.game_options())[seat.number]
            seat.save()
            uploaded.filter(id=match.id).update(revision=F("revision") + 1)


def rename_lookalike_guests() -> None:
    """Checks the guests who are about, whose names may date from before a rule or an account."""
    guests = Player.objects.filter(is_guest=True, seen_at__gte=timezone.now() - RECENTLY)
    taken = _keys_of_accounts_like(guests)
    for pk, name, *keys in guests.values_list("pk", "name", *KEY_COLUMNS):
        if taken.intersection(keys) or names.is_reserved(name) or not lookalikes.is_visible(name):
            with transaction.atomic():
                if guest := guests.select_for_update().filter(pk=pk, name=name).first():
                    _give_new_name(guest)


def _keys_of_accounts_like(guests: QuerySet[Player]) -> set[str]:
    """Each key is looked up once, however many of the guests share it."""
    found: set[str] = set()
    for column in KEY_COLUMNS:
        alike = Player.objects.with_keys(guests.values_list(column, flat=True))
        found.update(*alike.filter(is_guest=False).values_list(*KEY_COLUMNS))
    return found - {""}


def _give_new_name(guest: Player) -> None:
    guest.lost_name, guest.name = guest.name, Player.objects.invent_guest_name()
    guest.save(update_fields=["name", "lost_name"])
    identity.rename_in_unfinished_matches(guest)
