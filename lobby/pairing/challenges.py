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
from lobby.chat.blocks import blocked_either_way
from lobby.models import Player
from lobby.pairing.quick import has_terms, two_player_preset

MOST_A_MINUTE = 10
"""Challenges to one person. A bot takes any number."""


def _waiting_with_open(seats: QuerySet[Seat]) -> QuerySet[Match]:
    """The waiting matches in which one of these seats is still open."""
    return Match.objects.filter(
        Exists(seats.filter(match=OuterRef("pk"), name="")), status=Status.WAITING
    )


def incoming(person: Player) -> QuerySet[Match]:
    return _waiting_with_open(person.invitations.all()).exclude(
        creator__in=person.blocks.values("blocked")
    )


def outgoing(person: Player) -> QuerySet[Match]:
    return _waiting_with_open(Seat.objects.exclude(reserved_for=None)).filter(creator=person)


@transaction.atomic
def send(person: Player, handle: str, new_match: NewMatch) -> Seat:
    """Repeating a challenge returns its match. New terms at that game replace the old one."""
    lock(person)
    opponent = _opponent(person, handle.strip())
    game = site_game(new_match.game)
    new_match = new_match.model_copy(update={"preset": new_match.preset or two_player_preset(game)})
    if new_match.bot or new_match.shared_screen:
        raise Refused("bad_request", "A challenge leaves a seat for its opponent.")
    if len(game.seat_names(game.configure(new_match.preset, new_match.options))) < 2:
        raise Refused("bad_request", "These rules are for one player.")
    if new_match.rated and opponent.is_guest:
        raise Refused("not_rated", f"{opponent} is a guest, and cannot play a rated match.")
    for match in outgoing(person).filter(game=game.name, seats__reserved_for=opponent):
        if has_terms(match, new_match):
            return match.seats.get(player=person)
        matches.call_off(match.id, only_if_waiting=True)
    lately = opponent.invitations.filter(
        match__creator=person, match__created_at__gt=timezone.now() - timedelta(minutes=1)
    )
    if not opponent.is_bot and lately.count() >= MOST_A_MINUTE:
        raise Refused("rate_limited", f"You may challenge someone {MOST_A_MINUTE} times a minute.")
    return matches.create(person, new_match, opponent.pk)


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
    if blocked_either_way(person).contains(opponent):
        raise Refused("forbidden", f"{opponent} cannot be challenged by you.")
    return opponent
