"""XBattle's computer opponents."""

from dataclasses import replace

from games.engine import Bot, Json, Rng, Situation
from games.xbattle.bots.beginner import BeginnerBot
from games.xbattle.bots.board import Board
from games.xbattle.bots.expert.bot import ExpertBot
from games.xbattle.bots.planning_bot import PlanningBot
from games.xbattle.bots.skill import Skill


class RandomBot(Bot):
    """Points a cell that has troops in any direction."""

    pace = 1.0

    def decide(self, situation: Situation) -> list[Json]:
        board, rng = Board(situation), Rng(situation.seed)
        manned = [cell for cell in board.own if board.troops[cell]]
        if not manned:
            return []
        cell = rng.choice(manned)
        side = rng.below(len(board.grid.neighbours[cell]))
        return [{"type": "aim", "cell": cell, "sides": [side]}]


BEGINNER = Skill(pace=4.0)
EASY = Skill(pace=1.6)
MEDIUM = Skill(
    pace=1.0, longest_drag=2, town_priority=5, enemy_town_priority=2, odds=2, retreat_odds=1
)
HARD = Skill(
    pace=0.6,
    longest_drag=5,
    town_priority=6,
    enemy_town_priority=4,
    enemy_detour=3,
    odds=2,
    retreat_odds=1,
    defence_priority=2,
    reads_slopes=True,
    drops_paratroops=True,
)
EXPERT = replace(HARD, defence_priority=5)

BOTS: dict[str, Bot] = {
    "random": RandomBot(),
    "beginner": BeginnerBot(BEGINNER),
    "easy": PlanningBot(EASY),
    "medium": PlanningBot(MEDIUM),
    "hard": PlanningBot(HARD),
    "expert": ExpertBot(EXPERT),
}
