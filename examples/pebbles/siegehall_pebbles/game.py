from dataclasses import dataclass
from typing import Literal

from pydantic import Field, TypeAdapter

from siegehall import (
    Audience,
    Bot,
    Event,
    Game,
    GameOptions,
    Json,
    Outcome,
    Preset,
    Refused,
    Rng,
    Situation,
    StrictModel,
)


class Options(GameOptions):
    heap: int = Field(10, ge=4, le=20, title="Pebbles")


class Take(StrictModel):
    type: Literal["take"]
    count: int = Field(ge=1, le=3)


@dataclass
class State:
    left: int
    moves: int = 0
    outcome: Outcome | None = None


class TakesAny(Bot):
    def decide(self, situation: Situation) -> list[Json]:
        return [{"type": "take", "count": Rng(situation.seed).choice(situation.view["may_take"])}]


class LeavesFours(Bot):
    """Whoever must take from a multiple of four loses."""

    def decide(self, situation: Situation) -> list[Json]:
        return [{"type": "take", "count": situation.view["left"] % 4 or 1}]


class Pebbles(Game[State, Options, Take]):
    name, title, tagline = "pebbles", "Pebbles", "Take the last one."
    presets = {"plain": Preset("Plain", "Ten pebbles.")}
    endings = {"last": "Last pebble taken"}
    options_model = Options
    actions = TypeAdapter(Take)

    def seat_names(self, options: Options) -> list[str]:
        return ["First", "Second"]

    def start(self, options: Options, seed: int) -> State:
        return State(options.heap)

    def act(self, state: State, seat: int, action: Take) -> list[Event]:
        if seat not in self.to_act(state):
            raise Refused("not_your_turn", "It is not your turn.")
        if action.count > state.left:
            raise Refused("too_many", "There are not that many left.")
        state.left -= action.count
        state.moves += 1
        if not state.left:
            state.outcome = Outcome((seat,), "last")
        return [Event({"type": "took", "seat": seat, "count": action.count})]

    def to_act(self, state: State) -> tuple[int, ...]:
        return (state.moves % 2,)

    def moves_played(self, state: State) -> int:
        return state.moves

    def view(self, state: State, audience: Audience) -> Json:
        return {"left": state.left, "may_take": [n for n in (1, 2, 3) if n <= state.left]}

    def dump(self, state: State) -> Json:
        outcome = state.outcome and state.outcome.as_json()
        return {"left": state.left, "moves": state.moves, "outcome": outcome}

    def load(self, options: Options, data: Json) -> State:
        outcome = data["outcome"] and Outcome.from_json(data["outcome"])
        return State(data["left"], data["moves"], outcome)

    def diagram(self, state: State) -> str:
        return "o" * state.left

    def bots(self) -> dict[str, Bot]:
        return {"easy": TakesAny(), "hard": LeavesFours()}
