"""XBattle, as the engine sees it."""

from collections.abc import Mapping, Sequence

from games.engine import Audience, Bot, Event, Game, Json, Refused, Text
from games.engine.lesson import Lesson
from games.xbattle import checkpoint, ending, fog, map_generator, orders, update, views
from games.xbattle.actions import ACTIONS, Action
from games.xbattle.bots import BOTS
from games.xbattle.files import READERS, read_file
from games.xbattle.lessons import LESSONS
from games.xbattle.options import COLOURS, SLOWEST_TICK_SECONDS, Options
from games.xbattle.presets import PRESETS
from games.xbattle.state import State


class XBattle(Game[State, Options, Action]):
    name = "xbattle"
    title = Text("XBattle")
    tagline = Text("Troops flow like water, in real time. Lay supply lines and flood the enemy.")
    rules_version = 2
    presets = PRESETS
    realtime = True
    option_files = tuple(READERS)
    endings = {
        "conquest": Text("Conquest"),
        "dominance": Text("Dominance"),
        "time": Text("The time limit"),
        "annihilation": Text("All armies destroyed"),
    }
    options_model = Options
    actions = ACTIONS

    def under_rules(self, version: int) -> "XBattle":
        return RULES_1 if version == 1 else self

    def import_options(self, base: Options, name: str, data: bytes) -> tuple[Options, list[str]]:
        changes, ignored = read_file(base, name, data)
        return self.parse_options({**base.model_dump(), **changes}), ignored

    def seat_names(self, options: Options) -> list[str]:
        teams = options.seat_teams
        if len(set(teams)) == options.sides:
            return list(COLOURS[: options.sides])
        return [
            Text("%(colour)s (team %(team)s)", colour=COLOURS[seat], team=team + 1)
            for seat, team in enumerate(teams)
        ]

    def teams(self, options: Options) -> list[tuple[int, ...]]:
        lineup = options.seat_teams
        return [
            tuple(seat for seat, own in enumerate(lineup) if own == team)
            for team in sorted(set(lineup))
        ]

    def without_seat(self, options: Options, seat: int) -> Options:
        lineup = [team for other, team in enumerate(options.seat_teams) if other != seat]
        if len(set(lineup)) < 2:
            raise Refused("seat_needed", Text("Without that seat there would be nobody to fight."))
        fewer: Json = options.model_dump() | {"sides": len(lineup)}
        if options.teams or options.lineup:
            fewer["lineup"] = lineup
        if options.layout:
            fewer["layout"]["forces"] = [
                (cell, owner - (owner > seat), troops)
                for cell, owner, troops in options.layout.forces
                if owner != seat
            ]
        return self.parse_options(fewer)

    def has_secrets(self, options: Options) -> bool:
        """Even with no fog, marks, reserves and standing orders are private."""
        return True

    def start(self, options: Options, seed: int) -> State:
        return map_generator.start(options, seed)

    def act(self, state: State, seat: int, action: Action) -> list[Event]:
        events = orders.apply_order(state, seat, action)
        state.orders += 1
        return events

    def withdraw(self, state: State, seat: int, reason: str) -> list[Event]:
        if seat in state.out:
            return []
        if self.rules_version > 1:
            state.left.append(seat)
        if len({state.teams[other] for other in state.in_play() if other != seat}) > 1:
            ending.put_out(state, seat)
        else:
            state.out.append(seat)  # The board stays as it stood, for the last look and the chart.
            ending.end_if_alone(state, reason)
        return []

    def to_act(self, state: State) -> tuple[int, ...]:
        return state.in_play()

    def moves_played(self, state: State) -> int:
        return state.orders

    def tick_seconds(self, options: Options) -> float:
        return SLOWEST_TICK_SECONDS / options.speed

    def tick(self, state: State) -> list[Event]:
        state.tick += 1
        events = update.update(state) + ending.check_ending(state)
        fog.remember(state)
        return events

    def view(self, state: State, audience: Audience) -> Json:
        return views.view(state, audience)

    def dump(self, state: State) -> Json:
        return checkpoint.dump(state)

    def load(self, options: Options, data: Json) -> State:
        return checkpoint.load(options, data)

    def diagram(self, state: State) -> str:
        return views.diagram(state)

    def bots(self) -> Mapping[str, Bot]:
        return BOTS

    def lessons(self) -> Sequence[Lesson[State]]:
        return LESSONS


class XBattleRules1(XBattle):
    """A side that resigned or forfeited was still among the winners if its team won."""

    rules_version = 1


RULES_1 = XBattleRules1()
