"""Rampart, as the engine sees it."""

from collections.abc import Collection, Mapping, Sequence

from games.engine import FAIR, FULL, Audience, Bot, Event, Game, Json, Refused, Rng, Situation, Text
from games.engine.lesson import Lesson
from games.rampart import balls, building, cannons, castles, phases, round_end, views
from games.rampart.actions import ACTIONS, Action, Choose, Fire, Place, PlaceCannon
from games.rampart.bots import BOTS
from games.rampart.legal_actions import legal_actions
from games.rampart.lessons import LESSONS
from games.rampart.options import PRESETS, TICKS_PER_SECOND, Options
from games.rampart.sampling import sample_state
from games.rampart.state import State, dump, load

SIDES = (Text("Blue"), Text("Red"), Text("Gold"), Text("Violet"))
HEARTBEAT_TICKS = 10


class Rampart(Game[State, Options, Action]):
    name = "rampart"
    title = Text("Rampart")
    tagline = Text("Wall in your castles, fire your cannons, and mend the holes against the clock.")
    presets = PRESETS
    realtime = True
    shared_screen = True
    endings = {
        "last_standing": Text("Last one standing"),
        "score": Text("On points"),
        "tied": Text("Level on points"),
        "conquest": Text("Conquest"),
    }
    options_model = Options
    actions = ACTIONS

    def seat_names(self, options: Options) -> list[str]:
        if not options.teams:
            return list(SIDES[: options.players])
        team_of = {seat: number for number, team in enumerate(options.lineup, 1) for seat in team}
        return [
            Text("%(colour)s (team %(team)s)", colour=colour, team=team_of[seat])
            for seat, colour in enumerate(SIDES)
        ]

    def teams(self, options: Options) -> list[tuple[int, ...]]:
        return options.lineup

    def without_seat(self, options: Options, seat: int) -> Options:
        if options.teams:
            raise Refused("seat_needed", Text("Two against two needs all four seats."))
        if options.players < 3:
            return super().without_seat(options, seat)
        return options.model_copy(update={"players": options.players - 1})

    def start(self, options: Options, seed: int) -> State:
        return phases.start(options, seed)

    def act(self, state: State, seat: int, action: Action) -> list[Event]:
        phases.check_timely(state, seat, action)
        events = _carry_out(state, seat, action)
        state.orders += 1
        state.touch()
        return events

    def withdraw(self, state: State, seat: int, reason: str) -> list[Event]:
        round_end.withdraw(state, seat, reason)
        state.touch()
        return []

    def to_act(self, state: State) -> tuple[int, ...]:
        return state.standing()

    def moves_played(self, state: State) -> int:
        return state.orders

    def tick_seconds(self, options: Options) -> float:
        return 1 / TICKS_PER_SECOND

    def tick(self, state: State) -> list[Event]:
        events = phases.run_tick(state)
        if events or state.tick % HEARTBEAT_TICKS == 0:
            state.touch()
        return events

    def view(self, state: State, audience: Audience) -> Json:
        if state.shown is None:
            state.shown = views.view(state)
        return state.shown

    def signal_audiences(self, options: Options, seat: int) -> Collection[Audience]:
        return (FULL, FAIR, *(other for other in range(options.players) if other != seat))

    def dump(self, state: State) -> Json:
        return dump(state)

    def load(self, options: Options, data: Json) -> State:
        return load(options, data)

    def diagram(self, state: State) -> str:
        return views.diagram(state)

    def report(self, state: State) -> Json:
        return {"scores": [player.score for player in state.players], "round": state.round}

    def bots(self) -> Mapping[str, Bot]:
        return BOTS

    def lessons(self) -> Sequence[Lesson[State]]:
        return LESSONS

    def legal_actions(self, options: Options, view: Json, seat: int) -> list[Json]:
        return legal_actions(view, seat)

    def sample_state(self, options: Options, situation: Situation, rng: Rng) -> State:
        return sample_state(options, situation, rng)


def _carry_out(state: State, seat: int, action: Action) -> list[Event]:
    if isinstance(action, Fire):
        return [balls.fire(state, seat, (action.x, action.y))]
    if isinstance(action, Place):
        return building.place(state, seat, action)
    if isinstance(action, PlaceCannon):
        return [cannons.place(state, seat, action.x, action.y, action.kind)]
    if isinstance(action, Choose):
        castles.highlight(state, seat, action.castle)
        return [castles.take_home(state, seat)] if action.type == "choose" else []
    return cannons.stop_placing(state, seat)
