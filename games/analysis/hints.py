"""What the strongest bot would do in a player's place, knowing only what that player knows."""

from asgiref.sync import async_to_sync
from django.core.cache import cache
from django.db import connection

from games.cluster import node
from games.engine import Json, Refused, Situation
from games.engine.bot import LEVELS
from games.engine.rng import derive_seed
from games.engine.values import seen_by
from games.models import Match, Status
from games.storage.facts import seats_of
from games.storage.restore import restore

MOST_A_MINUTE = 30


def hint(match: Match, player_id: int) -> Json:
    seat = _seat_to_help(match, player_id)
    counter = f"hints.{player_id}"
    if not cache.add(counter, 1, 60) and cache.incr(counter) > MOST_A_MINUTE:
        raise Refused("rate_limited", f"You may have {MOST_A_MINUTE} hints a minute.")
    situation = situation_of(match, seat)
    connection.close()  # Others may use it while the bot thinks.
    level = [level for level in LEVELS if level in match.rules.bots()][-1]
    actions, _ = async_to_sync(node.hub().thinkers.decide)(match.game, level, situation)
    return {"step": match.entries, "actions": actions}


def situation_of(match: Match, seat: int) -> Situation:
    """The dice owe nothing to the match's seed, so a hint depends on no secret at all."""
    restored = restore(match)
    if seat not in restored.table.to_act():
        raise Refused("not_your_turn", "A hint is given on your turn.")
    events = seen_by((past.event for past in restored.history), seat)
    dice = derive_seed(0, "hint", match.id, match.entries)
    return Situation(seat, match.options, restored.table.view(seat), events, dice)


def _seat_to_help(match: Match, player_id: int) -> int:
    seats = seats_of(match, player_id)
    if not seats:
        raise Refused("forbidden", "Hints are for the match's player, not for spectators.")
    if match.rated:
        raise Refused("forbidden", "There are no hints in a rated match.")
    if match.rules.realtime:
        raise Refused("forbidden", "There are no hints in a real-time game.")
    if not all(seat.bot for seat in match.seats.all() if seat.number != seats[0]):
        raise Refused("forbidden", "Hints are given only against the computer.")
    if match.status != Status.PLAYING:
        raise Refused("match_over", "The match is over.")
    return seats[0]
