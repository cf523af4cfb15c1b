"""The order of the players, and what decides it."""

from itertools import groupby, zip_longest
from typing import NamedTuple

from lobby.tournaments.rules.event import Event
from lobby.tournaments.rules.formats import Format


class Standing(NamedTuple):
    player: int
    rank: int
    points: float
    tie_breaks: dict[str, float]
    ahead_by: str | None
    """The tie-break that puts this player above the next, if it took one."""


def standings(event: Event, format: Format) -> list[Standing]:
    """Best first. Those whom the organiser removed come last, whatever they scored."""
    score = format.ranked_by(event)
    main = {player: (player not in event.removed, score[player]) for player in event.players}
    values: dict[int, dict[str, float]] = {player: {} for player in event.players}

    def so_far(player: int) -> tuple[float, ...]:
        return *main[player], *values[player].values()

    for tie_break in format.tie_breaks:
        for level in [list(each) for _, each in groupby(sorted(event.players, key=so_far), so_far)]:
            for player, value in zip(level, tie_break.values(event, level), strict=True):
                values[player][tie_break.name] = value
    order = sorted(event.players, key=so_far, reverse=True)

    def ahead_by(player: int, below: int | None) -> str | None:
        if below is None or main[player] != main[below]:
            return None
        return next(name for name, value in values[player].items() if value != values[below][name])

    return [
        Standing(player, rank, event.points[player], values[player], ahead_by(player, below))
        for rank, (player, below) in enumerate(zip_longest(order, order[1:]), 1)
    ]
