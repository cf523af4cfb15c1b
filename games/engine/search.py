"""What a bot needs to look ahead from a `Situation`."""

from games.engine.bot import Situation
from games.engine.registry import get_game
from games.engine.rng import Rng
from games.engine.table import Table
from games.engine.values import Json


def legal_actions(situation: Situation) -> list[Json]:
    """The game's own actions that the seat may take now."""
    game = get_game(situation.game)
    return game.legal_actions(game.parse_options(situation.options), situation.view, situation.seat)


def sample_table(situation: Situation, seed: int | None = None) -> Table:
    """A whole match that fits what the seat knows, with all that is hidden drawn at random.

    One seed always gives one table. The default is the situation's.
    """
    game = get_game(situation.game)
    options = game.parse_options(situation.options)
    seed = situation.seed if seed is None else seed
    state = game.dump(game.sample_state(options, situation, Rng(seed)))
    checkpoint = {
        "state": state,
        "ticks": situation.view.get("tick", 0) if game.realtime else 0,
        "first_state": state if game.takebacks else None,
    }
    return Table(game, options, seed, checkpoint)
