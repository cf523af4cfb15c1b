"""Takes away a guest's name, or one in an uploaded record, once it reads as someone else's."""

from datetime import timedelta

from django.db import transaction
from django.db.models import Exists, F, OuterRef
from django.utils import timezone

from games.models import Match, Seat
from games.models.match import UPLOADED
from lobby import lookalikes, names
from lobby.accounts import identity
from lobby.models import Player
from lobby.models.player import SEEN_EVERY

RECENTLY = SEEN_EVERY + timedelta(minutes=2)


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
    accounts = Player.objects.filter(is_guest=False).exclude(shape_key="")
    as_accounts = {
        pk
        for own in ("shape_key", "letter_key")
        for theirs in ("shape_key", "letter_key")
        for pk in guests.filter(Exists(accounts.filter(**{theirs: OuterRef(own)}))).values_list(
            "pk", flat=True
        )
    }
    for pk, name in guests.values_list("pk", "name"):
        if pk in as_accounts or names.is_reserved(name) or not lookalikes.is_visible(name):
            with transaction.atomic():
                if guest := guests.select_for_update().filter(pk=pk, name=name).first():
                    _give_new_name(guest)


def _give_new_name(guest: Player) -> None:
    guest.lost_name, guest.name = guest.name, Player.objects.invent_guest_name()
    guest.save(update_fields=["name", "lost_name"])
    identity.rename_in_unfinished_matches(guest)
