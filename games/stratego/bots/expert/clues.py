"""What each hidden enemy piece has done, and how much likelier that makes each rank.

It notes more than `history` does, and weighs it by a table that was fitted to recorded games.
"""

import json
from dataclasses import dataclass, field
from importlib.resources import files
from math import exp

from games.engine import Json, Situation
from games.stratego.board import NEIGHBOURS, SQUARES, own_row
from games.stratego.bots.bitboards import distance_table
from games.stratego.bots.ranks import BOMB, NUMBERS, SCOUT
from games.stratego.pieces import RANKS

WEIGHTS: dict[str, list[int]] = json.loads(files(__package__).joinpath("clues.json").read_bytes())
"""For each clue and rank, the logarithm of the likelihood, in hundredths."""
OPENING_MOVES = 80
ROWS = {"left home": 4, "crossed": 6}
"""The row at which a piece earns each of these clues, counted from its own back row."""
STEP_COUNTS = (1, 3, 8, 20)
WAIT_COUNTS = (20, 80)


@dataclass(slots=True)
class Trace:
    """What both players have seen of one piece."""

    seat: int
    rank: int | None = None
    steps: int = 0
    waits: int = 0
    """The turns on which it could have made its first move, and did not."""
    clues: set[str] = field(default_factory=set)

    def note(self, behaviour: str, other: "Trace") -> None:
        """Note what it did about an opposing piece, where the table has a row for that."""
        if other.rank is None:
            clue = f"{behaviour} {'moved' if other.steps else 'unmoved'}"
        else:
            clue = f"{behaviour} {RANKS[other.rank]}"
        if clue in WEIGHTS:
            self.clues.add(clue)

    def likelihoods(self) -> list[float]:
        counted = [f"{count} steps" for count in STEP_COUNTS if self.steps >= count]
        if not self.steps:
            counted = [f"{count} waits" for count in WAIT_COUNTS if self.waits >= count]
        rows = [WEIGHTS[clue] for clue in (*self.clues, *counted)]
        return [exp(sum(row[rank] for row in rows) / 100) for rank in range(len(RANKS))]


@dataclass
class Clues:
    enemy: int
    lakes: set[int]
    board: dict[int, Trace]
    moves_read: int = 0
    events_read: int = 0

    def add(self, move: Json) -> None:
        source, target = SQUARES[move["from"]], SQUARES[move["to"]]
        mover = self.board.pop(source)
        mover.steps += 1
        if move.get("scout"):
            mover.rank = SCOUT
        if fight := move.get("fight"):
            fighters = {"attacker": mover, "defender": self.board.pop(target)}
            if winner := fighters.get(fight["result"]):
                winner.rank = NUMBERS[fight[fight["result"]]]
                self.board[target] = winner
        else:
            self.board[target] = mover
            if mover.seat == self.enemy:
                self._note_step(mover, source, target)
                self._note_the_others(mover)
        self.moves_read += 1

    def _note_step(self, mover: Trace, source: int, target: int) -> None:
        if mover.steps == 1 and self.moves_read < OPENING_MOVES:
            mover.clues.add("moved early")
        row = own_row(self.enemy, target)
        mover.clues.update(clue for clue, first in ROWS.items() if row >= first)
        before, after = distance_table(0)[source], distance_table(0)[target]
        for square, other in self.board.items():
            if other.seat == self.enemy:
                continue
            match before[square], after[square]:
                case 2, 1:
                    mover.note("approached", other)
                case 1, 2:
                    mover.note("fled", other)
                case 2, 3:
                    mover.note("withdrew", other)
                case 3, 2:
                    backs = any(after[between] == 1 for between in self._beside(square, self.enemy))
                    mover.note("backed" if backs else "neared", other)

    def _note_the_others(self, mover: Trace) -> None:
        """The pieces that stayed where they were tell something too."""
        for square, piece in self.board.items():
            if piece.seat != self.enemy:
                continue
            opponents = self._beside(square, 1 - self.enemy)
            free = any(s not in self.board and s not in self.lakes for s in NEIGHBOURS[square])
            if piece.rank is None and piece is not mover:
                piece.waits += free
                for opponent in opponents:
                    piece.note("spared", self.board[opponent])
            elif piece.rank is not None and piece.rank < BOMB and (opponents or free):
                self._note_guards(square, piece.rank)

    def _note_guards(self, square: int, rank: int) -> None:
        """Whoever stands beside a known piece that is in danger may be there to avenge it."""
        steps = distance_table(0)[square]
        for post, other in self.board.items():
            stronger = other.rank is not None and other.rank < rank
            if stronger and other.seat != self.enemy and steps[post] <= 2:
                for guard in self._beside(square, self.enemy):
                    self.board[guard].note("guarded against", other)

    def _beside(self, square: int, seat: int) -> list[int]:
        return [s for s in NEIGHBOURS[square] if s in self.board and self.board[s].seat == seat]


def read_clues(situation: Situation) -> dict[int, list[float]]:
    """By square, each rank's likelihood for each enemy piece. The bot's memory keeps the work."""
    if "clues" not in situation.memory:
        lakes = {SQUARES[name] for name in situation.view["lakes"]}
        board = _board_before(_moves_among(situation.events), situation.view)
        situation.memory["clues"] = Clues(1 - situation.seat, lakes, board)
    clues: Clues = situation.memory["clues"]
    for move in _moves_among(situation.events[clues.events_read :]):
        clues.add(move)
    clues.events_read = len(situation.events)
    return {s: piece.likelihoods() for s, piece in clues.board.items() if piece.seat == clues.enemy}


def _moves_among(events: list[Json]) -> list[Json]:
    return [event for event in events if event["type"] == "move"]


def _board_before(moves: list[Json], view: Json) -> dict[int, Trace]:
    """The pieces before the first move, found by undoing the moves."""
    seats = {name: piece["seat"] for name, piece in view["board"].items()}
    for move in reversed(moves):
        seats.pop(move["to"], None)
        seats[move["from"]] = move["seat"]
        if "fight" in move:
            seats[move["to"]] = 1 - move["seat"]
    return {SQUARES[name]: Trace(seat) for name, seat in seats.items()}
