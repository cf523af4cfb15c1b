"""Tiny games that exercise the live layer, with no help from a real game's rules."""

from dataclasses import asdict, dataclass
from typing import Literal

from pydantic import TypeAdapter, field_validator

from games.engine import Bot, Event, Game, GameOptions, Outcome, Preset, Refused, Rng
from games.engine.common import StrictModel

TOY_GAMES = {name.lower(): f"{__name__}:{name}" for name in ("Nim", "Race", "Claiming")}
EXTRA_GAMES = " ".join(f"{name}={path}" for name, path in TOY_GAMES.items())


class Options(GameOptions):
    goal: int = 21
    sides: int = 2


class Add(StrictModel):
    type: Literal["add", "explode"]
    count: int = 1


@dataclass
class State:
    goal: int
    totals: list
    dice: list
    moves: int = 0
    ticks: int = 0
    outcome: Outcome | None = None


class Adder(Bot):
    pace = 0.2

    def decide(self, situation):
        return [{"type": "add"}]


class Broken(Bot):
    def decide(self, situation):
        raise ZeroDivisionError("a broken bot")


class Nim(Game):
    """Players add to their totals in turn. Whoever reaches the goal wins."""

    name, title, tagline = "nim", "Nim", "Count in turns."
    presets = {"plain": Preset("Plain", "To 21.")}
    takebacks = shared_screen = True
    options_model = Options
    actions = TypeAdapter(Add)

    def seat_names(self, options):
        return [f"Side {seat + 1}" for seat in range(options.sides)]

    def start(self, options, seed):
        return State(options.goal, [0] * options.sides, Rng(seed).dump())

    def act(self, state, seat, action):
        if seat not in self.to_act(state):
            raise Refused("not_your_turn", "It is not your turn.")
        state.totals[seat] += action.count
        state.moves += 1
        if action.type == "explode":
            raise ZeroDivisionError("a broken rule")
        if state.totals[seat] >= state.goal:
            state.outcome = Outcome((seat,), "goal")
        return [Event({"type": "added", "seat": seat})]

    def to_act(self, state):
        return (state.moves % 2,)

    def moves_played(self, state):
        return state.moves

    def view(self, state, audience):
        return {"totals": list(state.totals), "ticks": state.ticks}

    def dump(self, state):
        return {**asdict(state), "outcome": state.outcome and state.outcome.as_json()}

    def load(self, options, data):
        return State(**{**data, "outcome": data["outcome"] and Outcome.from_json(data["outcome"])})

    def diagram(self, state):
        return str(state.totals)

    def bots(self):
        return {"easy": Adder(), "hard": Broken()}


class Claim(Add):
    type: Literal["add", "claim"]

    @field_validator("count")
    @classmethod
    def _raises_on_a_negative_count(cls, count):
        if count < 0:
            raise ZeroDivisionError("a broken schema")
        return count


class Claiming(Nim):
    """Nim in which `claim` is another name for `add`."""

    name, title = "claiming", "Claiming"
    actions = TypeAdapter(Claim)


class Race(Nim):
    """The same with no turns. Each tick also adds one to a random total."""

    name, title = "race", "Race"
    presets = {"plain": Preset("Plain", "A long way.", {"goal": 100_000})}
    realtime = True
    takebacks = False

    def without_seat(self, options, seat):
        return options.model_copy(update={"sides": options.sides - 1})

    def to_act(self, state):
        return tuple(range(len(state.totals)))

    def tick_seconds(self, options):
        return 0.05

    def tick(self, state):
        dice = Rng.load(state.dice)
        state.totals[dice.below(len(state.totals))] += 1
        state.dice = dice.dump()
        state.ticks += 1
        return []

    def signal_audiences(self, options, seat):
        return ("full",)
