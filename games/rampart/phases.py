"""The cycle of a match: choose, place cannons, battle, build, and round again."""

from games.engine import Event, Outcome, Refused, Rng, Text
from games.engine.rng import derive_seed
from games.rampart import (
    balloons,
    bonuses,
    building,
    cannons,
    castles,
    fleet,
    grunts,
    houses,
    impacts,
    maps,
)
from games.rampart.actions import Order, PhaseKind
from games.rampart.options import TICKS_PER_SECOND, Options
from games.rampart.round_end import end_round
from games.rampart.state import Castle, Phase, Player, State

_WRONG_PHASE: dict[PhaseKind, Text] = {
    "choose": Text("That belongs to the choose phase."),
    "cannons": Text("That belongs to the cannons phase."),
    "battle": Text("That belongs to the battle phase."),
    "build": Text("That belongs to the build phase."),
}


def start(options: Options, seed: int) -> State:
    return start_on(maps.generate(options.players, Rng(derive_seed(seed, "map"))), options, seed)


def start_on(banks: list[maps.Bank], options: Options, seed: int) -> State:
    state = State(options, seed, maps.rows([bank.land for bank in banks]), [], [])
    for seat, bank in enumerate(banks):
        state.players.append(Player(bank.land, options.lives, home=len(state.castles)))
        state.castles += [Castle(seat, x, y) for x, y in bank.castles]
    if options.houses:
        houses.scatter(state)
    if options.bonus_squares:
        bonuses.scatter(state)
    if options.solo:
        fleet.next_level(state)
    begin(state, "choose")
    return state


def check_timely(state: State, seat: int, order: Order) -> None:
    phase = state.phase
    if state.players[seat].out:
        raise Refused("out", Text("You are out of this match."))
    if order.phase < phase.number or (order.phase == phase.number and state.tick >= phase.ends):
        raise Refused("phase_over", Text("Too late: time ran out."))
    if order.phase > phase.number or state.tick < phase.starts:
        raise Refused("not_yet", Text("Wait for the phase to begin."))
    if order.during != phase.kind:
        raise Refused("wrong_phase", _WRONG_PHASE[order.during])


def begin(state: State, kind: PhaseKind) -> Event:
    options = state.options
    seconds = {
        "choose": options.choose_seconds,
        "cannons": options.cannon_seconds,
        "battle": options.battle_seconds,
        "build": options.build_seconds,
    }[kind]
    starts = state.tick + options.banner_seconds * TICKS_PER_SECOND
    state.phase = Phase(state.phase.number + 1, kind, starts, starts + seconds * TICKS_PER_SECOND)
    state.arm_cannons()
    for seat in state.standing():
        player = state.players[seat]
        player.done = kind == "choose" and not player.starting
        if kind == "cannons":
            cannons.supply(state, seat)
    if kind == "battle" and options.solo:
        fleet.start_battle(state)
    elif kind == "build":
        building.deal_pieces(state)
    return Event(
        {"type": "phase", "number": state.phase.number, "kind": kind, "round": state.round}
    )


def run_tick(state: State) -> list[Event]:
    state.tick += 1
    if state.tick < state.phase.starts:
        return []
    if state.phase.kind == "battle":
        return _battle(state)
    if state.phase.kind == "build":
        return _build(state)
    return _prepare(state)


def _prepare(state: State) -> list[Event]:
    late = [seat for seat, player in enumerate(state.players) if not (player.done or player.out)]
    if late and state.tick < state.phase.ends:
        return []
    if state.phase.kind == "choose":
        return [*(castles.take_home(state, seat) for seat in late), begin(state, "cannons")]
    placed = [event for seat in late for event in cannons.stop_placing(state, seat)]
    return [*placed, *balloons.capture_cannons(state), begin(state, "battle")]


def _battle(state: State) -> list[Event]:
    events = impacts.land_balls(state)
    if state.grunts and state.tick == state.phase.starts + grunts.SIEGE_TICKS:
        events += grunts.wreck_castles(state)
    if state.level == fleet.LEVELS and fleet.is_sunk(state):
        state.outcome = Outcome((0,), "fleet_sunk")
    elif state.tick < state.phase.ends:
        events += fleet.bombard(state)
    elif not state.balls:
        balloons.return_cannons(state)
        events += [*grunts.come_ashore(state), begin(state, "build")]
    return events


def _build(state: State) -> list[Event]:
    if state.tick < state.phase.ends:
        if state.grunts and (state.tick - state.phase.starts) % TICKS_PER_SECOND == 0:
            grunts.march(state)
            state.touch()
        return []
    events = end_round(state)
    if state.outcome:
        return events
    state.round += 1
    if state.options.solo and fleet.is_sunk(state):
        events.append(fleet.next_level(state))
    restarting = any(state.players[seat].starting for seat in state.standing())
    return [*events, begin(state, "choose" if restarting else "cannons")]
