"""Chooses between steering, shots and works."""

from games.engine import Bot, Json, Rng, Situation
from games.xbattle.bots.expert import construction, defence, earthworks, guns
from games.xbattle.bots.expert.board import ExpertBoard
from games.xbattle.bots.expert.paratroops import Paratroops
from games.xbattle.bots.expert.plan import ExpertPlan
from games.xbattle.bots.expert.steering import steer
from games.xbattle.bots.planning_bot import paced
from games.xbattle.bots.skill import Skill


class ExpertBot(Bot):
    def __init__(self, skill: Skill) -> None:
        self.skill = skill
        self.pace = skill.pace

    def decide(self, situation: Situation) -> list[Json]:
        board = ExpertBoard(situation)
        return paced(situation, lambda: self._choose(board, Rng(situation.seed)))

    def _choose(self, board: ExpertBoard, rng: Rng) -> Json | None:
        """The first order that pays, from the most pressing kind to the least."""
        if order := defence.scuttle(board) or guns.shell_town(board):
            return order
        paratroops = Paratroops(board) if "para" in board.costs else None
        if paratroops and (order := paratroops.raid()):
            return order
        # A garrison is worth the troops that it holds back only if it can also fire.
        sites = paratroops.launch_sites() | defence.exposed_towns(board) if paratroops else set()
        plan = ExpertPlan(board, self.skill)
        return (
            defence.keep_troops(board, plan, sites)
            or (paratroops.scout() if paratroops else None)
            or construction.build(board, plan)
            or earthworks.dig(board, plan)
            or earthworks.fill(board, plan)
            or guns.cut_line(board)
            or steer(board, plan, self.skill.longest_drag, rng)
            or defence.release_troops(board, sites)
        )
