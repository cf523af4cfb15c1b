"""XBattle's maps, for the create form's picture and the map editor."""

from pydantic import ValidationError

from games.engine import FULL, Json, PluralText, Refused, Rng, Text
from games.engine.maps import MapKind, MapPicture, MapReview, MapRules
from games.xbattle import custom_map, map_generator, remarks, views
from games.xbattle.custom_map import CustomMap
from games.xbattle.files import read_map, xbt
from games.xbattle.grid import grid_of
from games.xbattle.options import COLOURS, MOST_TONES, Options, parse_options
from games.xbattle.reach import Reach
from games.xbattle.state import RULES_VERSION, State


class XBattleMaps(MapRules):
    file_ending = ".xbt"
    pinning_options = ("map_seed",)

    def picture(self, options: Options, seed: int) -> MapPicture:
        seed = seed if options.foggy else options.map_seed or seed
        pin = {} if options.foggy else {"map_seed": seed}
        state = map_generator.start(options.model_copy(update=pin), seed, RULES_VERSION)
        loaded = CustomMap.loaded_in(options)
        kind: MapKind = "custom" if loaded else "sample" if options.foggy else "chosen"
        notes = remarks.on_handicaps(options) + remarks.on_opening(state)
        shown = (loaded or CustomMap.of(state)).model_dump(mode="json")
        placed = options.towns or any(side.starts or side.militia for side in state.sides)
        varies = not loaded or bool(placed)
        return MapPicture(kind, views.view(state, FULL), shown, pin, varies, notes)

    def clean(self, given: Json) -> Json:
        return _parse(given).model_dump(mode="json")

    def view(self, given: Json) -> Json:
        board = _parse(given)
        shape = {"boardx": board.width, "boardy": board.height, "layout": board}
        look = {"tiling": board.tiling, "wrap": board.wrap, "scenery": board.relief}
        # Not validated, since a map may be too small or too empty for a match.
        options = Options().model_copy(update=shape | look | {"sides": len(COLOURS)})
        state = State(options, Rng(0))
        map_generator.lay_out(state, board.levels)
        return views.view(state, FULL)

    def review(self, given: Json) -> MapReview:
        board = _parse(given)
        starts = {
            seat: [cell for cell, owner, _ in board.forces if owner == seat]
            for seat in board.armed_seats
        }
        grid = grid_of(board.tiling, board.width, board.height, board.wrap)
        reach = Reach(grid, board.levels, starts, MOST_TONES)
        warnings = reach.warnings()
        if max(board.levels) < 0:
            warnings.append(Text("There is no land."))
        if len(starts) == 1:
            side = COLOURS[min(starts)]
            warnings.append(Text("Only %(side)s has a base or troops.", side=side))
        reached = set().union(*reach.by_seat.values())
        if starts and (lost := sum(cell not in reached for cell, _, _ in board.towns)):
            warnings.append(
                PluralText(
                    "Nobody can reach %(count)s town.", "Nobody can reach %(count)s towns.", lost
                )
            )
        return MapReview(len(starts), warnings, reach.cut_off())

    def lay_over(self, base: Options, given: Json) -> tuple[Options, list[str]]:
        values, notes = custom_map.lay_over(base, _parse(given))
        return parse_options(values), notes

    def read(self, data: bytes) -> tuple[Json, list[str]]:
        board, notes = read_map(data)
        return board.model_dump(mode="json"), notes

    def export(self, given: Json) -> bytes:
        return xbt.write(_parse(given))


def _parse(given: Json) -> CustomMap:
    try:
        return CustomMap.model_validate(given)
    except ValidationError as error:
        raise Refused.invalid("bad_map", error) from None
