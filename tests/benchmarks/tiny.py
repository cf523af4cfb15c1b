"""The small game on which Siegehall is compared with other frameworks."""

from dataclasses import dataclass
from typing import Literal

from pydantic import Field, TypeAdapter

from games.engine import Game, GameOptions, Outcome, Preset, Refused
from games.engine.common import StrictModel

HANDS = ([1, 2, 3, 4, 5], [6, 7, 8, 9, 10])


class Play(StrictModel):
    type: Literal["play"]
    cell: int = Field(ge=0, lt=100)


@dataclass
class State:
    seq: int
    board: dict
    outcome: Outcome | None = None


class Tiny(Game):
    """Two players take turns to claim one of a hundred cells, for ever. Each has a secret hand."""

    name, title, tagline = "tiny", "Tiny", "For benchmarks."
    presets = {"plain": Preset("Plain", "A hundred cells.")}
    options_model = GameOptions
    actions = TypeAdapter(Play)

    def seat_names(self, options):
        return ["First", "Second"]

    def start(self, options, seed):
        return State(0, {str(cell): {"owner": 2, "hp": 10} for cell in range(100)})

    def act(self, state, seat, action):
        if seat != state.seq % 2:
            raise Refused("not_your_turn", "It is not your turn.")
        state.seq += 1
        state.board = {**state.board, str(action.cell): {"owner": seat, "hp": 10 + state.seq % 90}}
        return []

    def to_act(self, state):
        return (state.seq % 2,)

    def moves_played(self, state):
        return state.seq

    def view(self, state, audience):
        view = {"seq": state.seq, "board": state.board}
        if audience in (0, 1):
            view["hand"] = HANDS[audience]
        return view

    def dump(self, state):
        return {"seq": state.seq, "board": state.board}

    def load(self, options, data):
        return State(**data)

    def diagram(self, state):
        return "".join(str(cell["owner"]) for cell in state.board.values())

    def bots(self):
        return {}
