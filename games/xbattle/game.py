"""XBattle, as the engine sees it."""

from collections.abc import Collection, Mapping, Sequence

from games.engine import Audience, Bot, Event, Game, Json, Refused, Rng, Situation, Text
from games.engine.game import OptionFile
from games.engine.lesson import Lesson
from games.engine.maps import MapRules
from games.engine.parts import Parts, run_whole
from games.xbattle import checkpoint, ending, fog, map_generator, orders, update, views
from games.xbattle.actions import ACTIONS, Action
from games.xbattle.bots import BOTS
from games.xbattle.files import READERS, read_file
from games.xbattle.legal_actions import legal_actions
from games.xbattle.lessons import LESSONS
from games.xbattle.map_rules import XBattleMaps
from games.xbattle.options import COLOURS, SLOWEST_TICK_SECONDS, Options
from games.xbattle.presets import PRESETS
from games.xbattle.sampling import sample_state
from games.xbattle.state import RULES_VERSION, State


class XBattle(Game[State, Options, Action]):
    name = "xbattle"
    title = Text("XBattle")
    tagline = Text("Troops flow like water, in real time. Lay supply lines and flood the enemy.")
    rules_version = RULES_VERSION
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
        return EARLIER_RULES.get(version, self)

    def import_options(self, base: Options, name: str, data: bytes) -> tuple[Options, list[str]]:
        read = read_file(base, name, data)
        return read.options, read.ignored

    def read_option_file(self, base: Options, name: str, data: bytes) -> OptionFile[Options]:
        return read_file(base, name, data)

    def same_rules(self, first: Options, second: Options) -> bool:
        return first.model_copy(update={"map_seed": second.map_seed}) == second

    def rated_options(self, options: Options) -> Options:
        if any(map(options.handicap, range(options.sides))):
            raise Refused("not_rated", Text("A match with a handicap cannot be rated."))
        return options.model_copy(update={"map_seed": 0})

    def seat_names(self, options: Options) -> list[str]:
        return [_seat_name(options, seat) for seat in range(options.sides)]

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
        fewer["handicaps"] = options.handicaps[:seat] + options.handicaps[seat + 1 :]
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
        return map_generator.start(options, seed, self.rules_version)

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
        return run_whole(self.tick_in_parts(state))

    def tick_in_parts(self, state: State) -> Parts[list[Event]]:
        state.tick += 1
        events = yield from update.update_in_parts(state)
        events += ending.check_ending(state)
        yield from fog.remember_in_parts(state)
        return events

    def load_of(self, options: Options) -> int:
        """Fitted to the CPU time of a Quick duel and of the largest board, in `xbattle_rules`."""
        tick_ms = 0.2 + options.boardx * options.boardy * (1 + 0.8 * options.sides) / 1000
        least = 2 if tick_ms > 2 else 1  # However seldom it comes, a long tick needs slicing.
        return max(least, round((4 + tick_ms / self.tick_seconds(options)) / 6))

    def view(self, state: State, audience: Audience) -> Json:
        return views.view(state, audience)

    def signal_audiences(self, options: Options, seat: int) -> Collection[Audience]:
        """Pings go to allies alone."""
        teams = options.seat_teams
        return [ally for ally, team in enumerate(teams) if team == teams[seat] and ally != seat]

    def dump(self, state: State) -> Json:
        return checkpoint.dump(state)

    def load(self, options: Options, data: Json) -> State:
        return checkpoint.load(options, data, self.rules_version)

    def diagram(self, state: State) -> str:
        return views.diagram(state)

    def bots(self) -> Mapping[str, Bot]:
        return BOTS

    def lessons(self) -> Sequence[Lesson[State]]:
        return LESSONS

    def legal_actions(self, options: Options, view: Json, seat: int) -> list[Json]:
        return legal_actions(options, view, seat)

    def sample_state(self, options: Options, situation: Situation, rng: Rng) -> State:
        return sample_state(options, situation, rng)

    def map_rules(self) -> MapRules:
        return XBattleMaps()


def _seat_name(options: Options, seat: int) -> str:
    colour, teams = COLOURS[seat], options.seat_teams
    if len(set(teams)) == options.sides:
        return Text("%(colour)s (handicap)", colour=colour) if options.handicap(seat) else colour
    if options.handicap(seat):
        return Text("%(colour)s (team %(team)s, handicap)", colour=colour, team=teams[seat] + 1)
    return Text("%(colour)s (team %(team)s)", colour=colour, team=teams[seat] + 1)


class XBattleRules2(XBattle):
    """`build_limit` counted the towns that a side owned. A loaded board's sea was raised under
    bases, and to join them."""

    rules_version = 2


class XBattleRules1(XBattleRules2):
    """Also, a side that resigned or forfeited was still among the winners if its team won."""

    rules_version = 1


EARLIER_RULES: dict[int, XBattle] = {1: XBattleRules1(), 2: XBattleRules2()}
