"""The plain faults of a setup, on a board with lakes."""

from collections.abc import Iterator

from games.engine import PluralText, Text
from games.engine.setups import Weakness
from games.stratego.board import NEIGHBOURS
from games.stratego.bots.setups import LANES
from games.stratego.pieces import IMMOBILE, Rank
from games.stratego.setups.layout import FRONT_FIRST, SQUARE_COUNT, WIDTH, Layout, army_of

FRONT_ROW, BACK_ROW = FRONT_FIRST[0], FRONT_FIRST[-1]
FRONT_HALF = range(2 * WIDTH, SQUARE_COUNT)
MOST_SHUT_IN = 4
"""A few weak pieces behind bombs are a common trap for miners."""


def weaknesses(layout: Layout) -> list[Weakness]:
    """The worst comes first."""
    army = army_of(layout)
    if army is None:
        return [Weakness("unfinished", Text("It is not a whole army yet."))]
    return [*_of_any_army(layout), *(_of_a_classic_army(layout) if army == "classic" else ())]


def _of_any_army(layout: Layout) -> Iterator[Weakness]:
    mobile = {square for square, rank in layout.items() if rank not in IMMOBILE}
    shut_in = [layout[square] for square in mobile - _with_a_way_out(layout)]
    if not any(s in LANES or any(n not in layout for n in _beside(s)) for s in mobile):
        yield Weakness("no_move", Text("No piece can move, so you would lose at once."))
    elif len(shut_in) > MOST_SHUT_IN or {"marshal", "general"}.intersection(shut_in):
        why = PluralText(
            "Your own bombs and flag shut in %(count)s piece that you will need.",
            "Your own bombs and flag shut in %(count)s pieces that you will need.",
            len(shut_in),
        )
        yield Weakness("shut_in", why)
    if _open_to_scouts(layout, "flag"):
        why_flag = Text("Nothing stands before the flag: a scout can take it on its first move.")
        yield Weakness("flag_open", why_flag)


def _of_a_classic_army(layout: Layout) -> Iterator[Weakness]:
    (flag,), (marshal,) = _squares_of(layout, "flag"), _squares_of(layout, "marshal")
    if flag in FRONT_ROW and flag not in LANES:
        yield Weakness("flag_in_front", Text("The flag is in the front row, beside a lane."))
    if all(layout[square] != "bomb" for square in _beside(flag)):
        yield Weakness("flag_unguarded", Text("No bomb guards the flag, so any piece can take it."))
    if _open_to_scouts(layout, "spy"):
        why = Text("Nothing stands before the spy: a scout can take it on its first move.")
        yield Weakness("spy_open", why)
    if marshal in BACK_ROW:
        yield Weakness(
            "marshal_behind", Text("The marshal is in the back row, far from the fight.")
        )
    if all(square in FRONT_HALF for square in _squares_of(layout, "miner")):
        why = Text("Every miner is in the front two rows. You will need some at the end.")
        yield Weakness("miners_in_front", why)
    if not any(square in FRONT_HALF for square in _squares_of(layout, "scout")):
        why = Text("No scout is in the front two rows, to find out what you are facing.")
        yield Weakness("scouts_behind", why)


def _squares_of(layout: Layout, rank: Rank) -> list[int]:
    return [square for square in layout if layout[square] == rank]


def _beside(square: int) -> list[int]:
    return [other for other in NEIGHBOURS[square] if other < SQUARE_COUNT]


def _with_a_way_out(layout: Layout) -> set[int]:
    """The squares from which a lane can be reached, once the pieces in between have moved."""
    reached: set[int] = set()
    edge = list(LANES)
    while edge:
        square = edge.pop()
        if square not in reached and layout.get(square) not in IMMOBILE:
            reached.add(square)
            edge += _beside(square)
    return reached


def _open_to_scouts(layout: Layout, rank: Rank) -> bool:
    file = range(_squares_of(layout, rank)[0], SQUARE_COUNT, WIDTH)
    return file[-1] in LANES and not any(square in layout for square in file[1:])
