"""Who is out, who has won, and the chart of how it came about."""

from games.engine import Event, Outcome
from games.xbattle import battle
from games.xbattle.state import NOBODY, Sample, State

DOMINANT_PERCENT = 90
DOMINANT_UPDATES = 20
MOST_SAMPLES = 120


def check_ending(state: State) -> list[Event]:
    """Called after each update."""
    events = _capture_capitals(state)
    record_totals(state)
    for seat in state.in_play():
        _, troops, growth = state.table[seat]
        if not troops and not growth:
            put_out(state, seat)
            events.append(Event({"type": "out", "seat": seat}))
    strength = dict.fromkeys(state.teams, (0, 0))
    for team, (_, troops, growth) in zip(state.teams, state.table, strict=True):
        strength[team] = (strength[team][0] + growth, strength[team][1] + troops)
    _watch_dominance(state, {team: troops for team, (_, troops) in strength.items()})
    if end_if_alone(state, "conquest"):
        return events
    if state.dominance and state.tick >= state.dominance[1]:
        state.outcome = Outcome(state.winners(state.dominance[0]), "dominance")
    elif state.tick >= state.options.last_tick:
        best = [team for team, own in strength.items() if own == max(strength.values())]
        state.outcome = Outcome(state.winners(best[0]) if len(best) == 1 else (), "time")
    return events


def end_if_alone(state: State, reason: str) -> bool:
    teams = {state.teams[seat] for seat in state.in_play()}
    if not teams:
        state.outcome = Outcome((), "annihilation")
    elif len(teams) == 1:
        state.outcome = Outcome(state.winners(teams.pop()), reason)
    return state.outcome is not None


def put_out(state: State, seat: int, new_owner: int = NOBODY) -> None:
    """Take a side off the board. Its cells not in battle go to `new_owner`, with their troops."""
    state.out.append(seat)
    state.marks[seat].clear()
    state.capitals = {cell: own for cell, own in state.capitals.items() if own != seat}
    for cell in state.grid.cells:
        if not state.holds(seat, cell):
            continue
        if new_owner == NOBODY:
            state.hand_to(cell, NOBODY)
        else:
            state.owner[cell] = new_owner
            state.troops[cell] = min(state.troops[cell], state.capacity[new_owner][cell])
    for cell in list(state.attackers):
        others = state.forces(cell)
        if others.pop(seat, None) is None and state.owner[cell] != seat:
            continue
        if state.owner[cell] == seat and others:
            state.hand_to(cell, max(others, key=others.__getitem__))
        battle.set_survivors(state, cell, others)
    state.table = state.totals()


def _capture_capitals(state: State) -> list[Event]:
    fallen = {
        seat: captor
        for cell, seat in state.capitals.items()
        if (captor := state.owner[cell]) != NOBODY and state.teams[captor] != state.teams[seat]
    }
    for seat, captor in fallen.items():
        put_out(state, seat, NOBODY if captor in fallen else captor)
    return [Event({"type": "out", "seat": seat, "by": captor}) for seat, captor in fallen.items()]


def _watch_dominance(state: State, troops: dict[int, int]) -> None:
    leader = max(troops, key=troops.__getitem__)
    if not troops[leader] or 100 * troops[leader] < DOMINANT_PERCENT * sum(troops.values()):
        state.dominance = None
    elif not state.dominance or state.dominance[0] != leader:
        state.dominance = (leader, state.tick + DOMINANT_UPDATES - 1)


def sample(tick: int, totals: list[list[int]]) -> Sample:
    return Sample(tick, [total[0] for total in totals], [total[1] for total in totals])


def record_totals(state: State) -> None:
    """Fill in the table, and sample it evenly. When samples are too many, every other one goes."""
    state.table, samples = state.totals(), state.samples
    if len(samples) < 2 or state.tick % samples[1].tick == 0:
        samples.append(sample(state.tick, state.table))
    if len(samples) > MOST_SAMPLES:
        del samples[1::2]
