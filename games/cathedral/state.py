"""A match: one game or a pair, and the placements that players have queued to fill their ground."""

import copy
from dataclasses import dataclass, field, replace

from games.cathedral.actions import Placement, placement_of
from games.cathedral.arranging import describe, playable
from games.cathedral.buildings import DARK, LIGHT, SIDES
from games.cathedral.engine import Engine, InvalidMove, check
from games.cathedral.filling import is_uncontested
from games.cathedral.options import Options
from games.cathedral.position import Position
from games.engine import Json, Outcome, Text


@dataclass
class State:
    options: Options
    games: list[Engine] = field(default_factory=lambda: [Engine()])
    """A finished first game stays on show until the second one's Cathedral is placed."""
    fillings: list[list[Placement]] = field(default_factory=lambda: [[], []])
    outcome: Outcome | None = None

    @property
    def game(self) -> Engine:
        return self.games[-1]

    @property
    def between_games(self) -> bool:
        return self.options.pair and len(self.games) == 1 and self.game.is_over()

    @property
    def position(self) -> Position:
        """Where the next move is made."""
        return Position(DARK) if self.between_games else self.game.position

    @property
    def moves(self) -> int:
        return sum(len(game.history) for game in self.games)

    @property
    def scores(self) -> list[int]:
        """Unplaced squares by seat, over the games begun."""
        return [sum(game.scores[seat] for game in self.games) for seat in (LIGHT, DARK)]

    def notation(self) -> str:
        return ",".join(game.notation() for game in self.games)

    def check_turn(self, seat: int) -> None:
        position = self.position
        if seat != position.turn and not position.over:
            raise InvalidMove(
                "not_your_turn", Text("It is %(side)s's turn.", side=SIDES[position.turn])
            )

    def place(self, placement: Placement) -> None:
        """Build for the side to move, or raise `InvalidMove` and change nothing."""
        game = Engine(DARK) if self.between_games else self.game
        game.move(placement.building, placement.square, placement.facing)
        if game is not self.game:
            self.games.append(game)
        if self.position.over:
            light, dark = self.scores
            winners = () if light == dark else (LIGHT if light < dark else DARK,)
            self.outcome = Outcome(winners, "fewer_squares" if winners else "equal_squares")

    def queue_filling(self, placements: list[Placement]) -> None:
        """Keep placements for the turns of the side to move, or raise `InvalidMove`."""
        position = self.position
        seat = position.turn
        if not is_uncontested(position):
            raise InvalidMove("still_contested", Text("There is still ground to be won or lost."))
        for placement in placements:
            piece = check(position, placement.building, placement.square, placement.facing)
            position = position.after(piece)._replace(turn=seat)
        self.fillings[seat] = list(placements)


def arranged(options: Options, position: Json) -> State:
    """A match whose first game starts from an edited position. Raises `Refused`."""
    return State(options, [Engine(start=playable(position))])


def state_in(options: Options, view: Json) -> State:
    """The match that a view shows, without any placements that a side has queued."""
    state = arranged(options, view["start"]) if "start" in view else State(options)
    for move in filter(None, view["history"].split(",")):
        state.place(Placement(building=move[1:3], facing=move[3], square=move[4:].rstrip("*!")))
    return state


def copy_of(state: State) -> State:
    """An engine's position and history are replaced and never changed, so they can be shared."""
    games = [copy.copy(game) for game in state.games]
    return replace(state, games=games, fillings=[list(left) for left in state.fillings])


def dump(state: State) -> Json:
    start = state.games[0].start
    return {
        **({"start": describe(start)} if start else {}),
        "moves": [placement_of(move.piece) for game in state.games for move in game.history],
        "fillings": [[placement.model_dump() for placement in left] for left in state.fillings],
        "outcome": state.outcome.as_json() if state.outcome else None,
    }


def load(options: Options, data: Json) -> State:
    state = arranged(options, data["start"]) if "start" in data else State(options)
    for move in data["moves"]:
        state.place(Placement(**move))
    state.fillings = [[Placement(**move) for move in left] for left in data["fillings"]]
    state.outcome = Outcome.from_json(data["outcome"]) if data["outcome"] else None
    return state
