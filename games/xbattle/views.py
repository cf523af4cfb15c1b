"""What each audience may know."""

from collections.abc import Collection, Sequence

from games.engine import FAIR, FULL, Audience, Json
from games.engine.common import ABORTED
from games.xbattle import ending, fog
from games.xbattle.state import NOBODY, State


def view(state: State, audience: Audience) -> Json:
    names = state.grid.names
    friends: Collection[int] = ()
    team = None
    if audience == FULL or (state.outcome and state.outcome.reason != ABORTED):
        friends = range(len(state.teams))
    elif audience != FAIR:
        team = state.teams[int(audience)]
        friends = state.members(team)

    if not state.foggy or len(friends) == len(state.teams):
        ground = {"terrain": _terrain(state), "towns": fog.towns_among(state, state.towns)}
        shown = ground | _forces(state, state.grid.cells, friends)
    else:
        seen = set() if team is None else fog.sight(state, team)
        shown = _fogged(state, team, seen) | _forces(state, sorted(seen), friends)

    shown |= {
        "tick": state.tick,
        "board": _board(state, audience),
        "marks": {
            str(seat): {names[cell]: [mark.kind, mark.sides] for cell, mark in marks.items()}
            for seat in friends
            if (marks := state.marks[seat])
        },
        "table": {str(seat): totals for seat, totals in enumerate(state.table)},
        "out": list(state.out),
    }
    if state.outcome:
        shown["chart"] = _chart(state)
    elif state.dominance:
        shown["dominance"] = {"team": state.dominance[0], "ends": state.dominance[1]}
    return shown


def _board(state: State, audience: Audience) -> Json:
    """A seat is shown its own capacity and costs, and its handicap if it has one."""
    options, handicap = state.options, {}
    if isinstance(audience, int):
        options, handicap = state.sides[audience], options.handicap(audience)
    return {
        "tiling": options.tiling,
        "width": options.boardx,
        "height": options.boardy,
        "wrap": list(state.grid.wraps),
        "relief": state.relief,
        "top": state.top,
        "deepest": state.deepest,
        "capacity": options.maxval,
        "teams": list(state.teams),
        "last_tick": options.last_tick,
        "costs": options.costs,
        **({"handicap": handicap} if handicap else {}),
    }


def _withheld(state: State, friends: Collection[int], option: str) -> bool:
    """Whether an option hides something: from a team if all of it has it, else if any side has."""
    if friends:
        return all(getattr(state.sides[seat], option) for seat in friends)
    return any(getattr(side, option) for side in state.sides)


def _terrain(state: State) -> Json:
    return dict(zip(state.grid.names, state.level, strict=True))


def _fogged(state: State, team: int | None, seen: set[int]) -> Json:
    width = state.grid.width
    flags = bytearray(b"0" * len(state.grid.cells))
    for cell in seen:
        flags[cell] = ord("1")
    rows = (flags[start : start + width].decode() for start in range(0, len(flags), width))
    if not _withheld(state, () if team is None else state.members(team), "unexplored"):
        terrain = _terrain(state)
    else:
        terrain = {} if team is None else fog.known_levels(state, team, seen)
    return {
        "terrain": terrain,
        "towns": {} if team is None else fog.known_towns(state, team, seen),
        "sight": {str(y): row for y, row in enumerate(rows) if "1" in row},
    }


def _forces(state: State, seen: Sequence[int], friends: Collection[int]) -> Json:
    """Keys are in cell order, since insertion order could reveal when hidden things happened."""
    names, owner, troops, vectors = state.grid.names, state.owner, state.troops, state.vectors
    hidden = _withheld(state, friends, "hidden")
    readable = [not hidden or seat in friends for seat in range(len(state.teams))]
    owned = [cell for cell in seen if owner[cell] != NOBODY]
    return {
        "capitals": {
            names[cell]: state.capitals[cell] for cell in sorted(state.capitals) if cell in seen
        },
        "cells": {
            names[cell]: [owner[cell], troops[cell], vectors[cell] if readable[owner[cell]] else 0]
            for cell in owned
        },
        "battles": {
            names[cell]: {str(seat): count for seat, count in state.forces(cell).items()}
            for cell in owned
            if cell in state.attackers
        },
        "reserves": {
            names[cell]: state.reserve[cell]
            for cell in owned
            if state.reserve[cell] and owner[cell] in friends
        },
        "standing": {
            names[cell]: {key: part for key, part in job._asdict().items() if part is not None}
            for cell, job in sorted(state.standing.items())
            if owner[cell] in friends
        },
    }


def _chart(state: State) -> Json:
    samples = [
        *(old for old in state.samples if old.tick < state.tick),
        ending.sample(state.tick, state.totals()),
    ]
    seats = range(len(state.teams))
    return {
        "ticks": [sample.tick for sample in samples],
        "land": [[sample.land[seat] for sample in samples] for seat in seats],
        "troops": [[sample.troops[seat] for sample in samples] for seat in seats],
    }


def diagram(state: State) -> str:
    """A letter for each seat, with its troops. `~` is sea, `*` a town and `!` a battle."""

    def draw(cell: int) -> str:
        if state.owner[cell] == NOBODY:
            return "~" if state.level[cell] < 0 else "*" if cell in state.towns else "."
        sign = "!" if cell in state.attackers else "*" if cell in state.towns else ""
        return f"{chr(ord('a') + state.owner[cell])}{state.troops[cell]}{sign}"

    width = state.grid.width
    return "\n".join(
        " ".join(f"{draw(start + x):<4}" for x in range(width)).rstrip()
        for start in state.grid.cells[::width]
    )
