"""What may be chosen when a match is created. The names are the original's."""

from functools import cache
from typing import Annotated, Any, Literal, Self

from pydantic import Field, TypeAdapter, ValidationError, field_validator, model_validator

from games.engine import ContextText, GameOptions, Json, Refused, Text
from games.engine.maps import MAP_SEEDS
from games.xbattle.grid import Grid, Tiling, grid_of

COLOURS = (
    Text("Red"),
    Text("Blue"),
    Text("Green"),
    Text("Yellow"),
    Text("Purple"),
    Text("Orange"),
    Text("Cyan"),
    Text("Pink"),
    Text("Brown"),
    Text("Lime"),
    Text("Grey"),
)
SHORTEST_EDGE, LONGEST_EDGE = 3, 50
MOST_CELLS = LONGEST_EDGE**2
MOST_VALUES = MOST_CELLS * 10
"""In a map or a match's options. A cell with a town and troops takes nine."""
MOST_TONES = 20
MOST_STARTS = 220
MOST_WORK = MOST_CELLS * 10
"""Cells times speed: what one match may ask of the server."""
SLOWEST_TICK_SECONDS = 2.5
"""The time between two updates at speed 1."""
CLIFF = 11
"""Troops cannot climb where `hills` times the rise, as a share of the top level, reaches this."""
STARTS = ("bases", "rbases", "armies", "militia")
"""The options that give a side its first troops."""
PER_SIDE = frozenset(
    {
        *STARTS,
        *("horizon", "map", "basemap", "localmap", "hidden", "hills", "forest", "rbase_range"),
        *("attack", "march", "reserve", "repeat", "bound", "manage"),
        *("dig", "fill", "build", "scuttle", "guns", "para", "build_limit", "rebuild_only"),
        *("dig_cost", "fill_cost", "build_cost", "scuttle_cost", "guns_cost", "para_cost"),
        *("guns_damage", "para_damage", "maxval", "move", "fight", "decay", "digin"),
        *("erode", "erode_thresh", "disrupt", "nospigot"),
    }
)
"""The options of which a handicap can give one side its own value."""

Relief = Literal["flat", "hills", "forest"]
Edge = Annotated[int, Field(ge=SHORTEST_EDGE, le=LONGEST_EDGE)]
CellNumber = Annotated[int, Field(ge=0, lt=MOST_CELLS)]
SeatNumber = Annotated[int, Field(ge=0, lt=len(COLOURS))]
Growth = Annotated[int, Field(ge=1, le=255)]
Percentage = Annotated[int, Field(ge=1, le=100)]
Troops = Annotated[int, Field(ge=0, le=127)]
Handicap = dict[str, bool | int | float]


class _LimitedInSize(GameOptions):
    @model_validator(mode="before")
    @classmethod
    def _check_size(cls, given: object) -> object:
        """Pydantic lists every fault before it checks a length, which can take it seconds."""
        values = [given]
        for value in values:
            if isinstance(value, dict | list | tuple):
                values.extend(value.values() if isinstance(value, dict) else value)
                if len(values) > MOST_VALUES:
                    raise ValueError(Text("There are over %(most)s values.", most=MOST_VALUES))
        return given


class Layout(_LimitedInSize):
    """A board from a file or the map editor, which takes the place of generated terrain."""

    width: Edge
    height: Edge
    levels: tuple[Annotated[int, Field(ge=-MOST_TONES, lt=MOST_TONES)], ...] = Field(
        max_length=MOST_CELLS
    )
    towns: tuple[tuple[CellNumber, Growth, Percentage], ...] = Field((), max_length=MOST_CELLS)
    """Cell, growth and how much is built."""
    forces: tuple[tuple[CellNumber, SeatNumber, Troops], ...] = Field((), max_length=MOST_CELLS)

    @model_validator(mode="after")
    def _fits(self) -> Self:
        if len(self.levels) != self.width * self.height:
            raise ValueError(Text("There must be one level for each cell."))
        for cell, *_ in (*self.towns, *self.forces):
            if cell >= len(self.levels) or self.levels[cell] < 0:
                raise ValueError(
                    Text("Cell %(cell)s has a town or troops, but is not land.", cell=cell)
                )
        return self

    @property
    def armed_seats(self) -> set[int]:
        """The seats that have troops, or a town that will make some."""
        working = {cell for cell, _, built in self.towns if built == 100}
        return {seat for cell, seat, troops in self.forces if troops or cell in working}


class _Group:
    """Makes the fields under one heading of the lobby's form."""

    def __init__(self, heading: str, **extra: object) -> None:
        self._extra: dict[str, Any] = {"group": heading, **extra}

    def _extend(self, schema: dict[str, Any]) -> None:
        """Given a dictionary instead, pydantic would turn each `Text` in it into a plain string."""
        schema.update(self._extra)

    def choice(self, default: object, title: str, description: str, **limits: Any) -> Any:
        return Field(
            default, title=title, description=description, json_schema_extra=self._extend, **limits
        )

    def number(self, default: float, low: float, high: float, title: str, description: str) -> Any:
        return self.choice(default, title, description, ge=low, le=high)

    def amount(self, high: float, title: str, description: str) -> Any:
        """A number that is off, at 0, until it is chosen."""
        return self.number(0, 0, high, title, description)

    def switch(self, title: str, description: str) -> Any:
        return self.choice(False, title, description)


_SEATS = _Group(Text("Sides"), prominent=True)
_TEAMS = _Group(Text("Sides"), prominent=True, labels={"0": ContextText("teams", "None")})
_SIDES = _Group(Text("Sides"))
_BOARD = _Group(Text("Board"))
_TILING = _Group(
    Text("Board"),
    labels={
        "hex": ContextText("shape of a cell", "Hex"),
        "square": ContextText("shape of a cell", "Square"),
        "diamond": ContextText("shape of a cell", "Diamond"),
        "triangle": ContextText("shape of a cell", "Triangle"),
        "octagon": ContextText("shape of a cell", "Octagon"),
    },
)
_START = _Group(ContextText("what each side begins with", "Start"))
_FOG = _Group(Text("Fog"))
_ORDERS = _Group(ContextText("given to troops", "Orders"))
_TROOPS = _Group(Text("Troops"))
_FINE = _Group(Text("Fine tuning"))
_SCENERY = _Group(
    Text("Fine tuning"),
    labels={"flat": Text("Flat"), "hills": Text("Hills"), "forest": Text("Forest")},
)
_SHARE = Text("Troops spent. 1 or less is a share of a full cell.")


class Options(_LimitedInSize):
    """The defaults are the original's, but on hexes and with one base a side."""

    sides: int = _SEATS.number(
        2, 2, len(COLOURS), Text("Sides"), Text("People and bots, one colour each.")
    )
    teams: Literal[0, 2, 3, 4, 5] = _TEAMS.choice(
        0,
        Text("Teams"),
        Text("Allies share their sight, and win together. Seats are dealt in turn."),
    )
    capital: bool = _SIDES.switch(
        Text("Capitals"), Text("Take a side's capital and all its land is yours.")
    )
    minutes: int = _SIDES.number(
        15, 1, 60, Text("Time limit"), Text("Minutes until the most growth wins.")
    )

    tiling: Tiling = _TILING.choice("hex", Text("Tiling"), Text("The shape of the cells."))
    boardx: int = _BOARD.number(
        15, SHORTEST_EDGE, LONGEST_EDGE, Text("Width"), Text("Cells across.")
    )
    boardy: int = _BOARD.number(
        15, SHORTEST_EDGE, LONGEST_EDGE, Text("Height"), Text("Cells down.")
    )
    wrap: bool = _BOARD.switch(
        Text("Wrap"), Text("Opposite edges join. Best with an even width and height.")
    )
    sea: float = _BOARD.amount(9, Text("Sea"), Text("Tenths of the board under water."))
    hills: float = _BOARD.amount(
        50, Text("Hills"), Text("How much a slope slows troops. From 11, cliffs stop them.")
    )
    forest: float = _BOARD.amount(
        50, Text("Forest"), Text("How much trees slow troops. Not with hills.")
    )
    towns: float = _BOARD.amount(
        25, Text("Towns"), Text("Each step puts a town on 4% more of the land.")
    )
    farms: int = _BOARD.amount(50, Text("Farms"), Text("Growth of all other land. A base has 100."))

    bases: int = _START.number(1, 0, 20, Text("Bases"), Text("A row of bases for each side."))
    rbases: int = _START.amount(
        20, Text("Scattered bases"), Text("Bases for each side, placed at random.")
    )
    armies: int = _START.amount(20, Text("Armies"), Text("A row of full cells for each side."))
    militia: int = _START.amount(
        50, Text("Militia"), Text("How many troops are scattered over the land.")
    )

    horizon: int = _FOG.amount(
        6, Text("Horizon"), Text("How many cells your troops see. 0 is no fog.")
    )
    map: bool = _FOG.switch(
        Text("Unexplored terrain"), Text("With a horizon, land is hidden until seen.")
    )
    basemap: bool = _FOG.switch(
        Text("Remember towns"), Text("Unexplored terrain, and towns stay on the map.")
    )
    localmap: bool = _FOG.switch(
        Text("Remember nothing"), Text("Terrain shows only while it is in sight.")
    )
    hidden: bool = _FOG.switch(Text("Hidden vectors"), Text("Enemy vectors never show."))

    attack: bool = _ORDERS.switch(
        Text("Attack"), Text("Aim every neighbour at one cell with one order.")
    )
    march: int = _ORDERS.amount(
        100, Text("March"), Text("Updates that a column takes for each cell. 0 is off.")
    )
    reserve: bool = _ORDERS.switch(Text("Reserves"), Text("Hold troops back in a cell."))
    repeat: bool = _ORDERS.choice(
        True, Text("Repeat"), Text("Give your last order again in another cell.")
    )
    bound: bool = _ORDERS.switch(
        Text("Area orders"), Text("Give one order to a rectangle of cells.")
    )
    dig: bool = _ORDERS.switch(Text("Dig"), Text("Spend troops to lower land, or flood it."))
    fill: bool = _ORDERS.switch(
        ContextText("raise the ground", "Fill"), Text("Spend troops to raise land, or reclaim sea.")
    )
    build: int = _ORDERS.amount(20, Text("Build"), Text("Segments that make a new base. 0 is off."))
    scuttle: int = _ORDERS.amount(
        50, Text("Scuttle"), Text("Growth lost with each step of wrecking a town.")
    )
    guns: int = _ORDERS.amount(20, Text("Guns"), Text("Range in cells. 0 is off."))
    para: int = _ORDERS.amount(20, Text("Paratroops"), Text("Range in cells. 0 is off."))
    manage: bool = _ORDERS.switch(
        Text("Standing orders"), Text("A cell can dig, build or fire by itself.")
    )

    speed: float = _TROOPS.number(
        5, 1, 100, Text("Speed"), Text("5 is two updates a second, and 10 is four.")
    )
    maxval: int = _TROOPS.number(20, 2, 50, Text("Capacity"), Text("Troops in a full cell."))
    move: float = _TROOPS.number(
        3, 1, 50, Text("Drag"), Text("Higher makes troops flow more slowly.")
    )
    fight: int = _TROOPS.number(5, 1, 50, Text("Ferocity"), Text("Higher makes battles bloodier."))
    decay: float = _TROOPS.amount(50, Text("Decay"), Text("How fast troops waste away."))
    digin: float = _TROOPS.amount(
        50, Text("Dig in"), Text("How much a crowded cell slows troops entering it.")
    )
    erode: int = _TROOPS.amount(
        200, Text("Erosion"), Text("Updates before an empty cell can be lost.")
    )
    disrupt: bool = _TROOPS.switch(
        Text("Disruption"), Text("An attack erases the vectors of its target.")
    )
    nospigot: int = _TROOPS.amount(
        100, Text("Give up"), Text("Stop feeding a battle at these odds. 0 is never.")
    )

    dig_cost: float = _FINE.number(0.9, 0, 50, Text("Cost to dig"), _SHARE)
    fill_cost: float = _FINE.number(0.9, 0, 50, Text("Cost to fill"), _SHARE)
    build_cost: float = _FINE.number(0.9, 0, 50, Text("Cost of a segment"), _SHARE)
    scuttle_cost: float = _FINE.number(
        0.5, 0, 50, Text("Cost to scuttle"), Text("Troops; below 1, a share.")
    )
    guns_cost: int = _FINE.number(2, 1, 49, Text("Cost of a shell"), Text("Troops spent."))
    para_cost: int = _FINE.number(3, 1, 49, Text("Cost of a drop"), Text("Troops spent."))
    guns_damage: int = _FINE.number(
        1, 1, 50, Text("Shell damage"), Text("Troops that a shell kills.")
    )
    para_damage: int = _FINE.number(1, 1, 50, Text("Drop size"), Text("Troops that land."))
    build_limit: int = _FINE.amount(
        100, Text("Building limit"), Text("Towns built, less towns scuttled. 0 is no limit.")
    )
    rebuild_only: bool = _FINE.switch(
        Text("Rebuild only"), Text("A side must scuttle a town for each one that it builds.")
    )
    erode_thresh: int = _FINE.number(
        10, 1, 100, Text("Erosion chance"), Text("Percent, at each update.")
    )
    rbase_range: int = _FINE.number(
        2, 0, 10, Text("Base spacing"), Text("Cells between scattered enemies.")
    )
    peaks: float = _FINE.number(
        4, 1, 50, Text("Peaks"), Text("Higher makes the terrain more broken.")
    )
    peak_bias: float = _FINE.number(
        1, 0, 10, Text("Peak bias"), Text("Above 1 makes more high ground.")
    )
    trough_bias: float = _FINE.number(
        1, 0, 10, Text("Trough bias"), Text("Above 1 makes more deep sea.")
    )
    tones: int = _FINE.number(
        5, 1, MOST_TONES, Text("Land levels"), Text("Heights of hill or forest.")
    )
    sea_tones: int = _FINE.number(
        4, 1, MOST_TONES, Text("Sea depths"), Text("Fills that the deepest needs.")
    )
    scenery: Relief = _SCENERY.choice(
        "flat", Text("Scenery"), Text("Hills or forest that slow nobody.")
    )

    lineup: tuple[SeatNumber, ...] = Field(
        (),
        max_length=len(COLOURS),
        description=Text("Each seat's team, when they are not dealt in turn."),
        json_schema_extra={"hidden": True},
    )
    layout: Layout | None = Field(None, json_schema_extra={"hidden": True})
    handicaps: tuple[Handicap, ...] = Field(
        (),
        max_length=len(COLOURS),
        description=Text("Each seat's own values, which replace those of the match."),
        json_schema_extra={"hidden": True},
    )
    map_seed: int = Field(
        0,
        ge=0,
        lt=MAP_SEEDS,
        description=Text("Chooses the map, unless there is fog. 0 leaves it to chance."),
        json_schema_extra={"hidden": True},
    )

    @field_validator("handicaps")
    @classmethod
    def _in_range(cls, handicaps: tuple[Handicap, ...]) -> tuple[Handicap, ...]:
        return tuple(
            {name: cls._side_value(seat, name, value) for name, value in handicap.items()}
            for seat, handicap in enumerate(handicaps)
        )

    @classmethod
    def _side_value(cls, seat: int, name: str, value: float) -> Any:
        """A side's own value has the type and the range of the option that it replaces."""
        why: str = Text("One side cannot have its own.")
        if name in PER_SIDE:
            try:
                return _adapter_for(name).validate_python(value)
            except ValidationError as error:
                why = Refused.invalid("bad_options", error).message
        raise ValueError(
            Text("%(name)s of %(side)s: %(why)s", name=name[:40], side=COLOURS[seat], why=why)
        )

    @model_validator(mode="after")
    def _playable(self) -> Self:
        cells, layout, sides = self.boardx * self.boardy, self.layout, self.by_seat
        starts = [side.starts for side in sides]
        if any(side.hills for side in sides) and any(side.forest for side in sides):
            raise ValueError(Text("hills, forest: Choose one or the other."))
        if self.lineup and len(self.lineup) != self.sides:
            raise ValueError(Text("lineup: There must be one team for each side."))
        if len(set(self.seat_teams)) < 2:
            raise ValueError(Text("lineup: A match needs two teams or more."))
        if cells * self.speed > MOST_WORK:
            raise ValueError(
                Text(
                    "speed: A board this large allows at most %(limit)s.", limit=MOST_WORK // cells
                )
            )
        if sum(max(1, count) for count in starts) * 3 > cells:
            raise ValueError(Text("bases, rbases, armies: The board is too small for so many."))
        if sum(starts) > MOST_STARTS:
            raise ValueError(
                Text(
                    "bases, rbases, armies: All sides together may have %(limit)s.",
                    limit=MOST_STARTS,
                )
            )
        if layout and (layout.width, layout.height) != (self.boardx, self.boardy):
            raise ValueError(
                Text(
                    "boardx, boardy: The loaded board is %(width)s×%(height)s.",
                    width=layout.width,
                    height=layout.height,
                )
            )
        armed = layout.armed_seats if layout else set()
        for seat, side in enumerate(sides):
            if not (side.starts or side.militia or seat in armed):
                raise ValueError(
                    Text(
                        "bases, rbases, armies, militia: Without one, %(side)s has no troops.",
                        side=COLOURS[seat],
                    )
                )
        return self

    def handicap(self, seat: int) -> Handicap:
        """The seat's own values, where they differ from the match's."""
        own = self.handicaps[seat] if seat < len(self.handicaps) else {}
        return {name: value for name, value in own.items() if value != getattr(self, name)}

    @property
    def by_seat(self) -> list[Self]:
        """The options that each seat plays by."""
        handicaps = map(self.handicap, range(self.sides))
        return [self.model_copy(update=own) if own else self for own in handicaps]

    @property
    def starts(self) -> int:
        """The cells that a side is given, militia aside."""
        return self.bases + self.rbases + self.armies

    @property
    def foggy(self) -> bool:
        """Whether any side has a horizon."""
        return any(side.horizon for side in self.by_seat)

    @property
    def seat_teams(self) -> tuple[int, ...]:
        return self.lineup or tuple(seat % (self.teams or self.sides) for seat in range(self.sides))

    @property
    def grid(self) -> Grid:
        return grid_of(self.tiling, self.boardx, self.boardy, self.wrap)

    @property
    def relief(self) -> Relief:
        sides = self.by_seat
        if any(side.hills for side in sides):
            return "hills"
        return "forest" if any(side.forest for side in sides) else self.scenery

    @property
    def top(self) -> int:
        """The highest level."""
        generated = 0 if self.relief == "flat" else self.tones - 1
        return max(generated, *self.layout.levels) if self.layout else generated

    @property
    def highest_climb(self) -> int:
        """The most levels that every side's troops can go up in one step."""
        hills, top = max(side.hills for side in self.by_seat), self.top
        return max(rise for rise in range(top + 1) if hills * rise < CLIFF * max(top, 1))

    @property
    def deepest(self) -> int:
        return min(-self.sea_tones, *self.layout.levels) if self.layout else -self.sea_tones

    @property
    def unexplored(self) -> bool:
        """Whether the fog hides terrain too."""
        return bool(self.horizon) and (self.map or self.basemap or self.localmap)

    @property
    def last_tick(self) -> int:
        return round(self.minutes * 24 * self.speed)

    @property
    def costs(self) -> dict[str, int]:
        """The troops spent by each order that is allowed. A full cell can always pay."""
        prices = {
            "dig": (self.dig, self.dig_cost, self.dig_cost <= 1),
            "fill": (self.fill, self.fill_cost, self.fill_cost <= 1),
            "build": (self.build, self.build_cost, self.build_cost <= 1),
            "scuttle": (self.scuttle, self.scuttle_cost, self.scuttle_cost < 1),
            "gun": (self.guns, self.guns_cost, False),
            "para": (self.para, self.para_cost, False),
        }
        return {
            order: max(1, min(int(cost * (self.maxval if share else 1) + 0.5), self.maxval - 1))
            for order, (allowed, cost, share) in prices.items()
            if allowed
        }


def parse_options(values: Json) -> Options:
    try:
        return Options.model_validate(values)
    except ValidationError as error:
        raise Refused.invalid("bad_options", error) from None


@cache
def _adapter_for(name: str) -> TypeAdapter[Any]:
    field = Options.model_fields[name]
    limited: Any = Annotated[(field.annotation, Field(), *field.metadata)]
    return TypeAdapter(limited)
