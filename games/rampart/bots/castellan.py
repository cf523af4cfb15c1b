"""The opponent of every level: it differs only in its `Skill`."""

from games.engine import Json
from games.rampart import grid
from games.rampart.bots.base import PacedBot
from games.rampart.bots.fitting import Fit
from games.rampart.bots.gunnery import pick_target
from games.rampart.bots.masonry import lay_piece
from games.rampart.bots.planning import ENOUGH_CANNONS
from games.rampart.bots.sight import Sight
from games.rampart.bots.skills import Skill
from games.rampart.grid import Point


class Castellan(PacedBot):
    def __init__(self, skill: Skill) -> None:
        self.skill = skill
        self.pace = skill.pace

    def choose(self, sight: Sight) -> int:
        """The castle with the most land round it, and other castles within reach."""

        def appeal(castle: Json) -> float:
            around = grid.box(castle["x"] - 7, castle["y"] - 7, 16, 16)
            others = sum(bool(around & grid.tile(c["x"], c["y"])) for c in sight.castles.values())
            return (around & sight.land).bit_count() + 15 * others + 30 * sight.rng.random()

        return max(sight.castles, key=lambda number: appeal(sight.castles[number]))

    def site_cannon(self, sight: Sight) -> Point | None:
        """Away from the walls, where it would hinder repairs, and wasting little of the yard."""
        room = sight.free & sight.enclosed
        sites = list(grid.points(grid.block_corners(room)))
        edge = grid.grown(sight.walls)

        def drawback(site: Point) -> int:
            tiles = grid.block(*site)
            return 3 * (tiles & edge).bit_count() - grid.block_corners(room ^ tiles).bit_count()

        sight.rng.shuffle(sites)
        site = min(sites, key=drawback)
        enough = sum(cannon["armed"] for cannon in sight.cannons) >= ENOUGH_CANNONS
        return None if enough and grid.block(*site) & edge else site

    def aim(self, sight: Sight) -> Point | None:
        return pick_target(sight, self.skill)

    def build(self, sight: Sight) -> Fit | None:
        return lay_piece(sight, self.skill)
