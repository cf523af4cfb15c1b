"""What each team sees, and remembers."""

from collections.abc import Collection, Iterable

from games.engine import FULL, Audience, Json
from games.engine.parts import Parts, run_whole
from games.xbattle.state import NOBODY, State


def sight(state: State, team: int) -> set[int]:
    """A team's own cells and battles, and all within the horizon of its troops. Not a copy."""
    fighting = {cell: tuple(foes) for cell, foes in state.attackers.items()}
    if state.sighted != (state.owner, state.troops, fighting):
        state.sighted = (list(state.owner), list(state.troops), fighting)
        state.sights = _sights(state)
    return state.sights[team]


def _sights(state: State) -> dict[int, set[int]]:
    around = [state.grid.around(side.horizon) for side in state.sides]
    sights: dict[int, set[int]] = {team: set() for team in state.teams}
    by_seat = [sights[team] for team in state.teams]
    for cell, seat in enumerate(state.owner):
        if seat != NOBODY:
            by_seat[seat].update(around[seat][cell] if state.troops[cell] else (cell,))
    for cell, foes in state.attackers.items():
        for seat in foes:
            by_seat[seat].update(around[seat][cell])
    for seat, side in enumerate(state.sides):
        if not side.horizon:
            by_seat[seat].update(state.grid.cells)
    return sights


def sees(state: State, team: int, cell: int) -> bool:
    """Whether one cell is in `sight`, without working out the rest."""
    return any(_seat_sees(state, seat, cell) for seat in state.members(team))


def _seat_sees(state: State, seat: int, cell: int) -> bool:
    horizon = state.sides[seat].horizon
    if not horizon or state.owner[cell] == seat:
        return True
    return any(
        (state.troops[near] and state.owner[near] == seat) or seat in state.attackers.get(near, ())
        for near in state.grid.around(horizon)[cell]
    )


def audiences_for(state: State, cell: int, involved: int) -> Collection[Audience] | None:
    """Who is told of something at a cell: those who see it, and the team of a seat involved."""
    if not state.foggy:
        return None
    teams = {state.teams[involved]} | {team for team in set(state.teams) if sees(state, team, cell)}
    return (FULL, *(seat for seat, team in enumerate(state.teams) if team in teams))


def towns_among(state: State, cells: Iterable[int]) -> Json:
    names, towns = state.grid.names, state.towns
    return {
        names[cell]: [towns[cell].growth, 100 * towns[cell].segments // state.segments]
        for cell in sorted(towns.keys() & cells)
    }


def known_levels(state: State, team: int, seen: set[int]) -> dict[str, int]:
    """The terrain in sight, over what is remembered."""
    names, level, known = state.grid.names, state.level, state.known_levels[team]
    news = [cell for cell in seen if known.get(names[cell]) != level[cell]]
    return known | {names[cell]: level[cell] for cell in sorted(news)} if news else known


def known_towns(state: State, team: int, seen: set[int]) -> Json:
    """The towns in sight, and the others as they were last seen."""
    remembered = state.known_towns[team].items()
    return {name: town for name, town in remembered if int(name) not in seen} | towns_among(
        state, seen
    )


def remember(state: State) -> None:
    run_whole(remember_in_parts(state))


def remember_in_parts(state: State) -> Parts[None]:
    for team in state.known_levels if state.foggy else ():
        members = (state.sides[seat] for seat in state.members(team))
        mappers = [side for side in members if side.unexplored and not side.localmap]
        if not mappers:
            continue
        yield
        seen = sight(state, team)
        state.known_levels[team] = known_levels(state, team, seen)
        if any(side.basemap for side in mappers):
            state.known_towns[team] = known_towns(state, team, seen)
