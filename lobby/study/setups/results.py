"""How a player's matches with each setup ended, whether or not it was saved at the time."""

from collections import Counter, defaultdict
from collections.abc import Collection

from django.db.models import Count, QuerySet

from games.models import Move, Seat
from lobby.models import Player
from lobby.ratings.lookup import counted_seats
from lobby.study.setups.models import PlayedSetup
from lobby.study.setups.saving import rules_of

BATCH = 100
"""Logs read for one request."""


def read_new_matches(player: Player, game: str) -> int:
    """Note the setups of the newest matches that are not read yet. Returns how many are left."""
    unread = counted_seats(player, game).filter(played_setup=None)
    batch = unread.order_by("-created_at").values_list(
        "id", "number", "match", "match__entries", "match__moves"
    )
    rules, played = rules_of(game), []
    for seat_id, number, match_id, entries, moves in batch[:BATCH]:
        # The setup phase comes first, and none of its entries is a move.
        start = Move.objects.filter(match=match_id, number__lte=entries - moves, seat=number)
        pieces = rules.played((move.entry for move in start.only("seat", "action", "tick")), number)
        played.append(PlayedSetup(seat_id=seat_id, key=rules.key(pieces) if pieces else ""))
    PlayedSetup.objects.bulk_create(played, ignore_conflicts=True)
    return unread.count() if len(played) == BATCH else 0


def results_by_key(player: Player, game: str, keys: Collection[str]) -> dict[str, Counter[str]]:
    """The number of each `Seat.Result`. A key with no match has an empty count."""
    seats: QuerySet[Seat] = counted_seats(player, game).filter(played_setup__key__in=keys)
    results: dict[str, Counter[str]] = defaultdict(Counter)
    for key, result, count in seats.values_list("played_setup__key", "result").annotate(
        Count("id")
    ):
        results[key][result] = count
    return results
