"""Changes to who a player is, and what becomes of their matches."""

from contextlib import suppress

from django.contrib.admin.models import LogEntry
from django.db import IntegrityError, transaction
from django.db.models import F, ManyToOneRel, Q, QuerySet

from games import matches
from games.cluster.topics import MATCHES, topics
from games.engine import Refused, Text
from games.hosting.deliveries import Close
from games.models import Match, Seat, Status
from games.models.installed import is_installed
from games.shown_names import FORMER_PLAYER
from games.sockets.consumer import close_sockets_of
from lobby.accounts.signals import guest_merging, player_renamed
from lobby.club.signals import member_removed
from lobby.models import Player, Token
from lobby.ratings import results
from lobby.ratings.models import Standing


def reconnect(player_id: int) -> None:
    """Close a player's sockets, so that each must show its credentials again."""
    close_sockets_of(
        player_id, Close.ROLE_CHANGED, Refused("role_changed", Text("Your sign-in has changed."))
    )


@transaction.atomic
def rename(player: Player, name: str) -> None:
    """Show `name` on each of a player's seats, past and present."""
    account = name if name == player.username and not player.is_guest else ""
    _notify_hosts(player.seats.all())
    player.seats.update(name=name, account=account)
    _announce_name(player.pk)


@transaction.atomic
def change_guest_name(guest: Player, name: str) -> None:
    """`name` has passed `check_guest_name`."""
    guest.name = name
    guest.save(update_fields=["name"])
    rename(guest, name)


@transaction.atomic
def rename_in_unfinished_matches(guest: Player) -> None:
    """Show a guest's new name where they wait or play. Past matches keep the old one."""
    seats = guest.seats.filter(match__status__in=matches.UNFINISHED)
    _notify_hosts(seats)
    seats.update(name=guest.name)
    _announce_name(guest.pk)


def _announce_name(player_id: int) -> None:
    transaction.on_commit(lambda: player_renamed.send(Player, player_id=player_id), robust=True)


@transaction.atomic
def merge_guest(guest: Player, account: Player) -> None:
    """Give an account what its owner did as a guest.

    A match in which the account also has a seat stays the guest's: nobody may hold both sides.
    """
    own = Seat.objects.filter(Q(player=account) | Q(reserved_for=account)).values("match")
    guest.seats.exclude(match__in=own).update(player=account)
    guest.invitations.exclude(match__in=own).update(reserved_for=account)
    guest_merging.send(Player, guest=guest, account=account)
    for relation in Player._meta.get_fields(include_hidden=True):
        if isinstance(relation, ManyToOneRel) and relation.related_model not in _NOT_TRANSFERRED:
            _transfer_rows(relation, guest, account)
    account.blocks.filter(blocked=account).delete()
    if guest.muted_until and guest.muted_until > (account.muted_until or account.date_joined):
        account.muted_until = guest.muted_until
        account.save(update_fields=["muted_until"])
    rename(account, account.username)
    results.recount(account)
    guest.standings.all().delete()


_NOT_TRANSFERRED = (Seat, Standing, Token, Player.groups.through, Player.user_permissions.through)


def _transfer_rows(relation: ManyToOneRel, guest: Player, account: Player) -> None:
    rows = relation.field.model._default_manager.filter(**{relation.field.name: guest})
    with suppress(IntegrityError), transaction.atomic():
        rows.update(**{relation.field.name: account})
    for pk in rows.values_list("pk", flat=True):
        # The account may have the same row already, such as a block of the same person.
        with suppress(IntegrityError), transaction.atomic():
            rows.filter(pk=pk).update(**{relation.field.name: account})


@transaction.atomic
def delete(player: Player) -> None:
    """Delete a player, and anonymise their matches. Raises `Refused` during a match."""
    if LogEntry.objects.filter(user=player).exists():
        raise Refused(
            "forbidden", Text("An account that has acted as an admin is kept, for the log.")
        )
    matches.withdraw_everywhere(player.pk)  # First, so that no match starts after the check.
    _check_out_of_play(player)
    member_removed.send(Player, player_id=player.pk)
    for match in results.uncounted_matches().filter(seats__player=player):
        results.count_result(match.id)
    rename(player, FORMER_PLAYER)
    reconnect(player.pk)
    player.delete()


def _check_out_of_play(player: Player) -> None:
    """A rated match is waited for even by someone who is out of it: every seat must be rated."""
    in_play = player.seats.filter(is_installed("match__game"), match__status=Status.PLAYING)
    seats = list(in_play.select_related("match"))
    if not all(seat.is_out() for seat in seats):
        raise Refused("playing", Text("Finish or resign the matches that you are playing first."))
    if any(seat.match.rated for seat in seats):
        why = Text(
            "You are out of a rated match that the others are still playing. Their ratings "
            "depend on yours, so you can delete your account once that match has ended."
        )
        raise Refused("playing", why)


def _notify_hosts(seats: QuerySet[Seat]) -> None:
    """Any of these matches may be in a host's memory, with the old name."""
    theirs = Match.objects.filter(id__in=seats.values("match"))
    theirs.update(revision=F("revision") + 1)
    for match_id in theirs.filter(status__in=matches.UNFINISHED).values_list("id", flat=True):
        topics.publish_on_commit(MATCHES, {"id": match_id})
