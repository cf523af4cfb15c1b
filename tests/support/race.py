"""A tiny real-time game with secrets, for testing what runs games."""

from dataclasses import asdict, dataclass
from typing import Literal

from pydantic import TypeAdapter

from games.engine import Bot, Event, Game, GameOptions, Outcome, Preset, Refused
from games.engine.common import StrictModel


class RaceOptions(GameOptions):
    length: int = 30


class Push(StrictModel):
    type: Literal["push"]
    by: int


@dataclass
class RaceState:
    length: int
    speeds: list[int]
    places: list[int]
    pushes: int = 0
    outcome: Outcome | None = None


class Pusher(Bot):
    def __init__(self, by):
        self.by = by
        self.situations = []

    def decide(self, situation):
        situation.memory["decisions"] = situation.memory.get("decisions", 0) + 1
        self.situations.append(situation)
        return [{"type": "push", "by": self.by}]


class Race(Game):
    """Each push adds speed, each tick adds speed to place, and the first past the post wins."""

    name = "race"
    title = "Race"
    tagline = "First past the post."
    presets = {"plain": Preset("Plain", "Thirty paces.")}
    realtime = True
    options_model = RaceOptions
    actions = TypeAdapter(Push)

    def seat_names(self, options):
        return ["Hare", "Tortoise"]

    def start(self, options, seed):
        return RaceState(options.length, [0, 0], [0, 0])

    def act(self, state, seat, action):
        if action.by > 2:
            raise Refused("too_hard", "A push is 2 at most.")
        state.speeds[seat] += action.by
        state.pushes += 1
        return [Event({"type": "pushed", "seat": seat}, to=(seat,))]

    def tick_seconds(self, options):
        return 0.1

    def tick(self, state):
        state.places = [sum(pair) for pair in zip(state.places, state.speeds, strict=True)]
        if past := tuple(seat for seat, at in enumerate(state.places) if at >= state.length):
            state.outcome = Outcome(past, "post")
        return [Event({"type": "dust"}, fleeting=True)]

    def to_act(self, state):
        return (0, 1)

    def moves_played(self, state):
        return state.pushes

    def view(self, state, audience):
        return {"speed": state.speeds[audience]} if audience in (0, 1) else {}

    def dump(self, state):
        return asdict(state)

    def load(self, options, data):
        outcome = data["outcome"] and Outcome(tuple(data["outcome"][0]), data["outcome"][1])
        return RaceState(**{**data, "outcome": outcome})

    def diagram(self, state):
        return str(state.places)

    def bots(self):
        return {"random": Pusher(1), "easy": Pusher(2)}
