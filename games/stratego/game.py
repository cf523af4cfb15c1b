"""Stratego, as the engine sees it."""

from collections.abc import Mapping, Sequence

from games.engine import Audience, Bot, Event, Game, Json, Record, Rng, Situation, Text
from games.engine.lesson import Lesson
from games.engine.setups import SetupRules
from games.stratego import battle, deployment, gravon, gsn, notation, sampling, views
from games.stratego.actions import ACTIONS, Action, Move, Setup
from games.stratego.analyst import StrategoAnalyst
from games.stratego.board import parse_square
from games.stratego.bots import BOTS, piece_values
from games.stratego.legal_actions import legal_actions
from games.stratego.lessons import LESSONS
from games.stratego.options import PRESETS, Options
from games.stratego.pieces import SIDES
from games.stratego.setups import text as setup_text
from games.stratego.setups.rules import StrategoSetups
from games.stratego.state import State, copy_of, dump, load
from games.stratego.ucc import referee_log


class Stratego(Game[State, Options, Action]):
    name = "stratego"
    title = Text("Stratego")
    tagline = Text("Two hidden armies. Find their flag before they find yours.")
    presets = PRESETS
    has_setup = True
    hand_over = True
    forfeit_reasons = ("no_moves",)  # A setup can wall itself in.
    variant_option = "army"
    rated_variants = {"barrage": Text("Barrage"), "duel": Text("Duel")}
    endings = {
        "flag": Text("Flag taken"),
        "no_moves": Text("No move left"),
        "stalemate": Text("Neither side could move"),
        "quiet": Text("Too long without a fight"),
    }
    options_model = Options
    actions = ACTIONS

    def seat_names(self, options: Options) -> list[str]:
        return list(SIDES)

    def has_secrets(self, options: Options) -> bool:
        return True

    def start(self, options: Options, seed: int) -> State:
        return State(options)

    def act(self, state: State, seat: int, action: Action) -> list[Event]:
        if isinstance(action, Move):
            source, target = parse_square(action.source), parse_square(action.target)
            return battle.move(state, seat, source, target)
        if isinstance(action, Setup):
            return deployment.draft(state, seat, action.pieces)
        return deployment.declare_ready(state, seat)

    def to_act(self, state: State) -> tuple[int, ...]:
        if state.in_battle:
            return (state.turn,)
        return tuple(seat for seat, ready in enumerate(state.ready) if not ready)

    def moves_played(self, state: State) -> int:
        return state.moves

    def preparing(self, state: State) -> bool:
        return not state.in_battle

    def view(self, state: State, audience: Audience) -> Json:
        return views.view(state, audience)

    def dump(self, state: State) -> Json:
        return dump(state)

    def load(self, options: Options, data: Json) -> State:
        return load(options, data)

    def diagram(self, state: State) -> str:
        return notation.diagram(state)

    def read_record(self, data: bytes) -> Record | None:
        return gravon.read(data) or gsn.read(data) or referee_log.read(data)

    def read_lone_setup(self, text: str) -> Record | None:
        return setup_text.read_record(text)

    def bots(self) -> Mapping[str, Bot]:
        return BOTS

    def lessons(self) -> Sequence[Lesson[State]]:
        return LESSONS

    def setup_rules(self) -> SetupRules:
        return StrategoSetups()

    def advantage(self, state: State) -> float:
        return piece_values.advantage(state)

    def analyst(self) -> StrategoAnalyst:
        return StrategoAnalyst()

    def legal_actions(self, options: Options, view: Json, seat: int) -> list[Json]:
        return legal_actions(view, seat)

    def sample_state(self, options: Options, situation: Situation, rng: Rng) -> State:
        return sampling.sample_state(options, situation, rng)

    def copy_state(self, options: Options, state: State) -> State:
        return copy_of(state)
