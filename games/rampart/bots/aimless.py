"""The yardstick: any legal action, at random."""

from games.rampart import grid
from games.rampart.bots.base import PacedBot
from games.rampart.bots.fitting import Fit, any_fit
from games.rampart.bots.sight import Sight
from games.rampart.grid import Point


class RandomBot(PacedBot):
    def choose(self, sight: Sight) -> int:
        return sight.rng.choice(list(sight.castles))

    def site_cannon(self, sight: Sight) -> Point:
        return sight.any_of(grid.block_corners(sight.free & sight.enclosed))

    def aim(self, sight: Sight) -> Point:
        return sight.rng.below(grid.WIDTH), sight.rng.below(grid.HEIGHT)

    def build(self, sight: Sight) -> Fit | None:
        return any_fit(sight.player["pieces"][0], sight.free, sight.rng)
