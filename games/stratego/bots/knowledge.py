"""What a seat can work out about the board from its view and the events it has seen."""

from collections import Counter
from dataclasses import dataclass

from games.engine import Situation
from games.stratego.board import SQUARES
from games.stratego.bots.history import read_history
from games.stratego.pieces import IMMOBILE, RANKS, Rank


@dataclass
class Knowledge:
    own: dict[int, Rank]
    enemy: dict[int, Rank | None]
    """None for a piece that has not been seen."""
    moved: set[int]
    lakes: set[int]
    unseen: Counter[Rank]
    """The ranks that the unseen enemy pieces share between them."""

    def odds(self, square: int) -> dict[Rank, float]:
        """How likely the enemy piece on a square is to have each rank."""
        if rank := self.enemy[square]:
            return {rank: 1.0}
        fixed = {rank: n for rank, n in self.unseen.items() if rank in IMMOBILE}
        mobile = {rank: n for rank, n in self.unseen.items() if rank not in IMMOBILE}
        still = sum(not rank and s not in self.moved for s, rank in self.enemy.items())
        odds = {} if square in self.moved else {rank: n / still for rank, n in fixed.items()}
        rest, total = 1 - sum(odds.values()), sum(mobile.values())
        return odds | {rank: rest * n / total for rank, n in mobile.items()}


def read_knowledge(situation: Situation) -> Knowledge:
    view, pieces = situation.view, read_history(situation).pieces
    # A view may have covered these ranks again.
    remembered = {s: RANKS[past.rank] for s, past in pieces.items() if past.rank is not None}
    unseen: Counter[Rank] = Counter(view["army"]) - Counter(
        view["captured"][str(1 - situation.seat)]
    )
    knowledge = Knowledge({}, {}, set(), {SQUARES[name] for name in view["lakes"]}, unseen)
    for name, piece in view["board"].items():
        square = SQUARES[name]
        if piece["seat"] == situation.seat:
            knowledge.own[square] = piece["rank"]
        else:
            knowledge.enemy[square] = piece.get("rank") or remembered.get(square)
        if piece.get("moved"):
            knowledge.moved.add(square)
    knowledge.unseen -= Counter(rank for rank in knowledge.enemy.values() if rank)
    return knowledge
