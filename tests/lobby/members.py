"""People and stored matches, for tests of the lobby that need no server."""

from django.test import Client
from django.utils import timezone

from games import matches
from games.engine import Outcome
from games.matches import NewMatch
from games.models import Match
from games.storage.writes import status_after
from lobby.auth import BACKEND
from lobby.models import Player
from lobby.ratings.results import count_result
from tests.support.seats import seat_in_order

PASSWORD = "drawbridge-42"


def account(name, **fields):
    return Player.objects.create_user(name, password=PASSWORD, **fields)


def browser_of(player):
    client = Client()
    client.force_login(player, BACKEND)
    return client


def begun(first, *others, game="stratego", **fields):
    """A match in play, with these players in this order."""
    match_id = matches.create(first, NewMatch(game=game, **fields)).match_id
    for other in others:
        matches.join(match_id, other)
    if fields.get("rated"):
        seat_in_order(match_id, [first, *others])
    return Match.objects.get(id=match_id)


def store_result(match_id, outcome):
    """End a match as its host would if every side had played and none had left."""
    match = Match.objects.get(id=match_id)
    match.status, match.ended_at = status_after(outcome), timezone.now()
    match.winners, match.reason = list(outcome.winners), outcome.reason
    match.to_act, match.needs_host = 0, False
    match.save()
    for seat in match.seats.all():
        seat.result = match.policy.seat_result(seat.number, outcome)
        seat.save()


def finished(*players, winners=(0,), reason="resigned", settled=True, **fields):
    match = begun(*players, **fields)
    store_result(match.id, Outcome(winners, reason))
    if settled:
        count_result(match.id)
    return Match.objects.get(id=match.id)


def names_at(match):
    return [(seat.name, seat.account, seat.player_id) for seat in match.seats.all()]
