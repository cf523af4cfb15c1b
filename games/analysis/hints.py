"""What the strongest bot would do in a player's place, knowing only what that player knows."""

import logging

from asgiref.sync import async_to_sync
from django.db import close_old_connections

from games.engine import Json, Refused, Situation, Text
from games.engine.bot import LEVELS
from games.engine.rng import derive_seed
from games.engine.values import seen_by
from games.hosting.bot_pool import BotPool
from games.models import Match
from games.rate_limit import Quota
from games.storage.giving_way import giving_way
from games.storage.restore import restore

HINTS = Quota("hints", most=30, seconds=60)

logger = logging.getLogger(__name__)


def hint(match: Match, player_id: int, pool: BotPool) -> Json:
    seat = match.policy.seat_to_hint(player_id)
    level = match.rules.level_nearest(LEVELS[-1])
    if level is None:
        raise Refused("no_bot", Text("%(game)s has no bot to ask.", game=match.rules.title))
    HINTS.spend(player_id, lambda _: Text("You may have %(most)s hints a minute.", most=HINTS.most))
    situation = situation_of(match, seat)
    close_old_connections()  # Others may use PostgreSQL's while the bot thinks.
    try:
        actions, _ = async_to_sync(pool.decide)(match.rules, level, situation)
    except Exception:
        logger.exception("The %s bot of %s failed to give a hint", level, match.game)
        raise Refused("unavailable", Text("The computer could not work out a hint.")) from None
    return {"step": match.entries, "actions": actions}


@giving_way()
def situation_of(match: Match, seat: int) -> Situation:
    """Hints use their own random seed, so they cannot reveal the match's."""
    restored = restore(match)
    if seat not in restored.table.to_act():
        raise Refused("not_your_turn", Text("A hint is given on your turn."))
    events = seen_by((past.event for past in restored.history), seat)
    seed = derive_seed(0, "hint", match.id, match.entries)
    return Situation(seat, match.options, restored.table.view(seat), events, seed, game=match.game)
