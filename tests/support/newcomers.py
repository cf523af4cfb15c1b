"""Stand-ins for someone new to a real-time game, and measures of how a bot treats them."""

from games.engine import Bot
from games.engine.records import opening, play_through
from games.rampart import grid
from games.xbattle.bots.board import Board
from games.xbattle.bots.planning_bot import PlanningBot
from games.xbattle.bots.skill import Skill

SMALL_XBATTLE_MAPS = {
    "5x5": {"boardx": 5, "boardy": 5},
    "8x8 farms": {"boardx": 8, "boardy": 8, "farms": 30, "towns": 5, "capital": True},
    "7x7 fog": {"boardx": 7, "boardy": 7, "tiling": "square", "horizon": 1, "towns": 6},
}
"""Laid over the quick duel."""


class Idle(Bot):
    pace = 60

    def decide(self, situation):
        return []


class XBattleNovice(PlanningBot):
    """Does nothing for 30 s, then lays one of `easy`'s vectors every 4 s."""

    def __init__(self):
        super().__init__(Skill(pace=4))

    def decide(self, situation):
        return super().decide(situation) if Board(situation).seconds >= 30 else []


def breaches(record, victim):
    """For each battle of a Rampart match, the size of each hole made in one seat's walls."""
    table, before, battles = opening(record), None, []
    state = table.state
    for _ in play_through(table, record):
        walls = state.walls & state.players[victim].land
        if state.phase.kind == "battle" and before is None:
            before = walls
        elif state.phase.kind != "battle" and before is not None:
            lost, before, holes = before & ~walls, None, []
            while lost:
                hole = grid.flood(lost & -lost, lost)
                holes.append(hole.bit_count())
                lost ^= hole
            battles.append(holes)
    return battles
