"""Cathedral, as the site sees it."""

from collections.abc import Mapping, Sequence

from games.cathedral import arranging, notation, views
from games.cathedral.actions import ACTIONS, Action, Fill, Placement
from games.cathedral.analyst import CathedralAnalyst
from games.cathedral.bots import BOTS
from games.cathedral.bots.advantage import advantage
from games.cathedral.buildings import SIDES
from games.cathedral.lessons import LESSONS
from games.cathedral.options import PRESETS, Options
from games.cathedral.state import State, arranged, copy_of, dump, load, state_in
from games.engine import Audience, Bot, Event, Game, Json, Record, Rng, Situation, Text
from games.engine.lesson import Lesson


class Cathedral(Game[State, Options, Action]):
    name = "cathedral"
    title = Text("Cathedral")
    tagline = Text("Wall off the town, and leave your rival no room to build.")
    presets = PRESETS
    shared_screen = True
    takebacks = True
    endings = {"fewer_squares": Text("Fewer squares left"), "equal_squares": Text("Equal squares")}
    position_model = arranging.Arrangement
    options_model = Options
    actions = ACTIONS

    def seat_names(self, options: Options) -> list[str]:
        return list(SIDES)

    def start(self, options: Options, seed: int) -> State:
        return State(options)

    def arrange(self, options: Options, position: Json) -> State:
        return arranged(options, position)

    def editor_view(self, position: Json) -> Json:
        return views.editor_view(arranging.laid_out(position))

    def act(self, state: State, seat: int, action: Action) -> list[Event]:
        state.check_turn(seat)
        if isinstance(action, Fill):
            state.queue_filling(action.moves)
            events = [Event({"type": "fill", "seat": seat})]
        else:
            events = _place(state, action)
        while filling := state.fillings[state.position.turn]:
            events += _place(state, filling.pop(0))
        return events

    def to_act(self, state: State) -> tuple[int, ...]:
        return (state.position.turn,)

    def moves_played(self, state: State) -> int:
        return state.moves

    def view(self, state: State, audience: Audience) -> Json:
        return views.view(state, audience)

    def dump(self, state: State) -> Json:
        return dump(state)

    def load(self, options: Options, data: Json) -> State:
        return load(options, data)

    def diagram(self, state: State) -> str:
        return notation.diagram(state)

    def report(self, state: State) -> Json:
        legal = 0 if state.outcome else state.position.count_placements()
        return {"scores": state.scores, "history": state.notation(), "legal": legal}

    def read_record(self, data: bytes) -> Record | None:
        return notation.read(data)

    def advantage(self, state: State) -> float:
        return advantage(state)

    def analyst(self) -> CathedralAnalyst:
        return CathedralAnalyst()

    def bots(self) -> Mapping[str, Bot]:
        return BOTS

    def lessons(self) -> Sequence[Lesson[State]]:
        return LESSONS

    def legal_actions(self, options: Options, view: Json, seat: int) -> list[Json]:
        return [
            {"type": "place", "building": building, "facing": facing, "square": square}
            for building, facings in (view["legal"] if view.get("turn") == seat else {}).items()
            for facing, squares in facings.items()
            for square in squares
        ]

    def sample_state(self, options: Options, situation: Situation, rng: Rng) -> State:
        return state_in(options, situation.view)

    def copy_state(self, options: Options, state: State) -> State:
        return copy_of(state)


def _place(state: State, placement: Placement) -> list[Event]:
    before = state.position
    state.place(placement)
    return views.move_events(state, before)
