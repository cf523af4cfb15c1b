"""A challenge is a waiting match with a seat that is kept for one player."""

from datetime import timedelta

from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone

from games import matches
from games.engine import Refused
from games.matches import NewMatch
from games.models import Match, Seat, Status
from games.site_games import site_game
from lobby.callers import lock
from lobby.chat.complaints import estranged_from
from lobby.models import Player
from lobby.pairing.quick import duel_preset, fits

MOST_A_MINUTE = 10
"""Challenges to one person. A bot takes any number."""


def _keeping(seats: QuerySet[Seat]) -> QuerySet[Match]:
    """The waiting matches in which one of these seats is still open."""
    return Match.objects.filter(
        Exists(seats.filter(match=OuterRef("pk"), name="")), status=Status.WAITING
    )


def incoming(person: Player) -> QuerySet[Match]:
    return _keeping(person.invitations.all()).exclude(creator__in=person.blocks.values("blocked"))


def outgoing(person: Player) -> QuerySet[Match]:
    return _keeping(Seat.objects.exclude(reserved_for=None)).filter(creator=person)


@transaction.atomic
def send(person: Player, handle: str, wish: NewMatch) -> Seat:
    """The same challenge again gives the same match. Another at that game takes its place."""
    lock(person)
    opponent = _opponent(person, handle.strip())
    game = site_game(wish.game)
    wish = wish.model_copy(update={"preset": wish.preset or duel_preset(game)})
    if wish.bot or wish.shared_screen:
        raise Refused("bad_request", "A challenge leaves a seat for its opponent.")
    if len(game.seat_names(game.configure(wish.preset, wish.options))) < 2:
        raise Refused("bad_request", "These rules are for one player.")
    if wish.rated and opponent.is_guest:
        raise Refused("not_rated", f"{opponent} is a guest, and cannot play a rated match.")
    for match in outgoing(person).filter(game=game.name, seats__reserved_for=opponent):
        if fits(match, wish):
            return match.seats.get(player=person)
        matches.call_off(match.id, only_if_waiting=True)
    lately = opponent.invitations.filter(
        match__creator=person, match__created_at__gt=timezone.now() - timedelta(minutes=1)
    )
    if not opponent.is_bot and lately.count() >= MOST_A_MINUTE:
        raise Refused("rate_limited", f"You may challenge someone {MOST_A_MINUTE} times a minute.")
    return matches.create(person, wish, opponent.pk)


def accept(person: Player, match: Match) -> Seat:
    if not match.seats.filter(reserved_for=person).exists():
        raise Refused("forbidden", "This challenge is not for you.")
    if match.over:
        raise Refused("full", "This challenge is no longer open.")
    return matches.join(match.id, person)


def decline(person: Player, match: Match) -> None:
    if not match.seats.filter(reserved_for=person).exists():
        raise Refused("forbidden", "This challenge is not for you.")
    matches.leave(match.id, person)


def cancel(person: Player, match: Match) -> None:
    if match.creator_id != person.pk:
        raise Refused("forbidden", "Only whoever sent a challenge can cancel it.")
    matches.leave(match.id, person)


def _opponent(person: Player, handle: str) -> Player:
    """An account by its name, or a guest by the handle that the lobby lists."""
    found = Player.objects.named(handle) | Player.objects.filter(username=handle)
    opponent = found.filter(is_active=True).first()
    if opponent is None:
        raise Refused("not_found", f"No player is called {handle}.")
    if opponent == person:
        raise Refused("bad_request", "You cannot challenge yourself.")
    if estranged_from(person).contains(opponent):
        raise Refused("forbidden", f"{opponent} cannot be challenged by you.")
    return opponent
