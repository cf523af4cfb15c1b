"""A map from a file or the editor, and the options for a match on it."""

from typing import Literal, Self

from games.engine import Json, PluralText, Text
from games.xbattle.grid import Tiling
from games.xbattle.options import COLOURS, MOST_WORK, STARTS, Layout, Options
from games.xbattle.state import NOBODY, State

HighGround = Literal["hills", "forest"]
USUAL_SLOWING = {"hills": 5, "forest": 3}
"""For a map with high ground, where the match had none."""


class CustomMap(Layout):
    tiling: Tiling = "hex"
    wrap: bool = False
    relief: HighGround = "hills"

    @classmethod
    def of(cls, state: State) -> Self:
        """The map on which a match begins, with whatever was placed at random."""
        towns = sorted(state.towns.items())
        return cls(
            width=state.grid.width,
            height=state.grid.height,
            levels=tuple(state.level),
            towns=tuple((c, it.growth, 100 * it.segments // state.segments) for c, it in towns),
            forces=tuple(
                (cell, seat, state.troops[cell])
                for cell, seat in enumerate(state.owner)
                if seat != NOBODY
            ),
            **_surface_of(state.options),
        )

    @classmethod
    def loaded_in(cls, options: Options) -> Self | None:
        layout = options.layout
        return cls(**layout.model_dump(), **_surface_of(options)) if layout else None


def high_ground_of(options: Options) -> HighGround:
    return "forest" if options.relief == "forest" else "hills"


def _surface_of(options: Options) -> Json:
    return {"tiling": options.tiling, "wrap": options.wrap, "relief": high_ground_of(options)}


def lay_over(base: Options, board: CustomMap) -> tuple[Json, list[str]]:
    """All the options for a match on the map, and what had to change."""
    notes: list[str] = []
    values = base.model_dump() | {
        "tiling": board.tiling,
        "wrap": board.wrap,
        "boardx": board.width,
        "boardy": board.height,
        "layout": board.model_dump(include=set(Layout.model_fields)),
    }
    if max(board.levels) > 0 and board.relief != base.relief:
        _take_relief(base, board.relief, values, notes)
    if len(board.armed_seats) > 1:
        _take_sides(base, board, values, notes)
    else:
        _place_sides(base, board, values, notes)
    if base.towns and (board.towns or len(board.armed_seats) > 1):
        values["towns"] = 0
        notes.append(Text("No towns are added to the map’s own."))
    limit_speed(values, notes)
    return values, notes


def limit_speed(values: Json, notes: list[str]) -> None:
    fastest = int(MOST_WORK // max(1, values["boardx"] * values["boardy"]))
    if values["speed"] > fastest > 0:
        values["speed"] = fastest
        notes.append(Text("A board this large slows the speed to %(speed)s.", speed=fastest))


def drop_from_handicaps(values: Json, *names: str) -> None:
    values["handicaps"] = [
        {name: value for name, value in own.items() if name not in names}
        for own in values["handicaps"]
    ]


def _take_relief(base: Options, relief: HighGround, values: Json, notes: list[str]) -> None:
    values.update(hills=0, forest=0, scenery="flat")
    drop_from_handicaps(values, "hills", "forest")
    if base.scenery != "flat":
        values["scenery"] = relief
        return
    values[relief] = amount = USUAL_SLOWING[relief]
    notes.append(
        Text("The map has hills, so they slow troops by %(amount)s.", amount=amount)
        if relief == "hills"
        else Text("The map has forest, so it slows troops by %(amount)s.", amount=amount)
    )


def _take_sides(base: Options, board: CustomMap, values: Json, notes: list[str]) -> None:
    """The sides that the map arms take the first seats, and get nothing else."""
    seats = {owner: seat for seat, owner in enumerate(sorted(board.armed_seats))}
    values["layout"]["forces"] = [
        (cell, seats[owner], troops) for cell, owner, troops in board.forces if owner in seats
    ]
    notes += [
        Text("%(colour)s plays as %(side)s.", colour=COLOURS[owner], side=COLOURS[seat])
        for owner, seat in seats.items()
        if owner != seat
    ]
    if len(seats) != base.sides:
        values.update(sides=len(seats), lineup=(), teams=base.teams * (base.teams < len(seats)))
        notes.append(
            PluralText(
                "The map is for %(count)s side.", "The map is for %(count)s sides.", len(seats)
            )
        )
    if any(side.starts or side.militia for side in base.by_seat):
        values.update(dict.fromkeys(STARTS, 0))
        drop_from_handicaps(values, *STARTS)
        notes.append(Text("The sides begin with the map’s bases and troops, and no others."))


def _place_sides(base: Options, board: CustomMap, values: Json, notes: list[str]) -> None:
    if not all(side.starts or side.militia for side in base.by_seat):
        values["bases"] = 1
        drop_from_handicaps(values, *STARTS)
    notes.append(
        Text("The map arms only one side, so every side is also given a start on its land.")
        if board.armed_seats
        else Text("The map has no troops, so each side is given a start on its land.")
    )
