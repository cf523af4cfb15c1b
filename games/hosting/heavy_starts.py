"""Makes a heavy match's first position in a worker process, since its map can take a second."""

from games.engine import Json
from games.engine.table import dump_of_start
from games.hosting.bot_pool import BotPool
from games.models import Match
from games.storage.checkpoints import CHECKPOINT_SECONDS


async def start_if_heavy(match: Match, pool: BotPool) -> Json | None:
    """None for an ordinary match, and for one that has run long enough to have a checkpoint."""
    game = match.rules
    if not game.realtime or game.load_of(options := match.game_options()) == 1:
        return None
    if match.ticks * game.tick_seconds(options) > CHECKPOINT_SECONDS:
        return None
    return await pool.run(dump_of_start, game, match.options, int(match.seed, 16))
