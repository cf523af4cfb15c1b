"""Who was ahead, move by move. Free of Django, so that a worker process can work it out."""

from collections.abc import Iterator
from math import ceil, copysign
from time import process_time
from typing import NamedTuple

from games.engine import Record, Refused, Text
from games.engine.game import AnyGame
from games.engine.table import Table

MOST_POINTS = 2_000
CPU_SECONDS = 20
MOST_TURNING_POINTS = 5
LEAST_SWING = 0.12
REPLIES = 2
"""A swing must outlast this many moves, so that an even exchange is no turning point."""


class Point(NamedTuple):
    step: int
    move: int
    advantage: float


def too_long() -> Refused:
    return Refused("too_large", Text("This match is too long to analyse."))


def trace(game: AnyGame, record: Record) -> list[Point]:
    """The opening and each move that stands, or in a long match evenly spaced ones and the last."""
    deadline = process_time() + CPU_SECONDS
    standing: list[tuple[int, int]] = []
    for step, table in _positions(game, record, deadline):
        while standing and standing[-1][1] > table.moves:
            standing.pop()
        if not table.moves and not table.outcome:
            standing = [(step, 0)]
        elif standing[-1][1] < table.moves:
            standing.append((step, table.moves))
    stride = ceil(len(standing) / (MOST_POINTS - 1))
    wanted = dict([*standing[::stride], standing[-1]])
    points = []
    for step, table in _positions(game, record, deadline):
        if step in wanted:
            advantage = table.game.advantage(table.state)
            if advantage is None:
                raise Refused(
                    "no_analysis", Text("%(game)s cannot tell who is ahead.", game=game.title)
                )
            points.append(Point(step, table.moves, round(advantage, 3)))
    return points


def _positions(game: AnyGame, record: Record, deadline: float) -> Iterator[tuple[int, Table]]:
    table = Table(game, game.parse_options(record.options), record.seed)
    yield 0, table
    for step, entry in enumerate(record.entries, 1):
        if process_time() > deadline:
            raise too_long()
        table.replay(entry)
        yield step, table


def turning_points(points: list[Point]) -> list[Point]:
    """The moves with the largest swings that lasted, in the order played."""
    values = [point.advantage for point in points]
    swings: dict[Point, float] = {}
    for index, point in enumerate(points[1:], 1):
        before = values[index - 1]
        if index == len(points) - 1 and before * point.advantage > 0:
            continue  # Whoever was ahead has won.
        if index == 1 and abs(point.advantage) < 1:
            continue  # The opening is called even, not judged, so this swing means nothing.
        direction = copysign(1, point.advantage - before)
        earlier = values[max(0, index - 1 - REPLIES) : index]
        later = values[index : index + 1 + REPLIES]
        swing = min(direction * (new - old) for old in earlier for new in later)
        if swing >= LEAST_SWING:
            swings[point] = swing
    return sorted(sorted(swings, key=lambda point: -swings[point])[:MOST_TURNING_POINTS])
