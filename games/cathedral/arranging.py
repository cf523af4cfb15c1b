"""Positions from the editor: the territory that they imply, and why some cannot arise in play."""

from collections.abc import Iterator, Sequence

from pydantic import Field, ValidationError

from games.cathedral.actions import Placement, placement_of
from games.cathedral.board import TOWN, names_of, regions
from games.cathedral.buildings import CATHEDRAL, DARK, LIGHT, SIDES, STOCKS, Piece
from games.cathedral.engine import look_up, off_board
from games.cathedral.position import Position, lone_piece
from games.engine import Json, PluralText, Refused, Text
from games.engine.common import StrictModel

SEATS = (LIGHT, DARK)
MOST_PIECES = len(STOCKS[LIGHT]) + len(STOCKS[DARK]) + 1


class Standing(Placement):
    """A piece in the town. The Cathedral needs no seat."""

    seat: int | None = Field(None, ge=LIGHT, le=DARK)


class Arrangement(StrictModel):
    pieces: list[Standing] = Field(max_length=MOST_PIECES)
    turn: int = Field(ge=LIGHT, le=DARK)


def describe(position: Position) -> Json:
    """What `playable` reads."""
    pieces = [
        placement_of(piece) | ({} if piece.building is CATHEDRAL else {"seat": piece.building.seat})
        for piece in position.pieces
    ]
    return {"pieces": pieces, "turn": position.turn}


def town_of(pieces: Sequence[Piece]) -> Position:
    """With Light to move, no territory, and every other building in hand."""
    stock, covered = [list(STOCKS[LIGHT]), list(STOCKS[DARK])], [0, 0]
    for piece in pieces:
        if (seat := piece.building.seat) is not None:
            stock[seat].remove(piece.building)
            covered[seat] |= piece.mask
    return Position(
        empty=TOWN - sum(piece.mask for piece in pieces),
        covered=(covered[LIGHT], covered[DARK]),
        stock=(tuple(stock[LIGHT]), tuple(stock[DARK])),
        started=(covered[LIGHT] > 0, covered[DARK] > 0),
        pieces=tuple(pieces),
    )


def laid_out(position: Json) -> Position:
    """The town with its territory. Raises `Refused` only if a box of pieces could not show it."""
    try:
        arrangement = Arrangement.model_validate(position)
    except ValidationError as error:
        raise Refused.invalid("bad_position", error) from None
    pieces: list[Piece] = []
    for standing in arrangement.pieces:
        pieces.append(_next_piece(standing, pieces))
    town = town_of(pieces)
    light, dark = (
        sum(region for region in _regions_of(town, seat) if not region & ~town.empty)
        for seat in SEATS
    )
    return town._replace(turn=arrangement.turn, territory=(light, dark))


def playable(position: Json) -> Position:
    """The town, if play could be going on in it. Otherwise raises `Refused` with the reason."""
    town = laid_out(position)
    if not town.opening:
        _check_cathedral(town)
        _check_nothing_surrounded(town)
        _check_room(town)
    return town


def _next_piece(standing: Standing, others: list[Piece]) -> Piece:
    seat = standing.seat or LIGHT
    building, piece = look_up(seat, standing.building, standing.square, standing.facing)
    if not piece:
        raise off_board(building)
    placed = sum(other.building is building for other in others)
    if building is CATHEDRAL:
        if placed:
            raise Refused("none_left", Text("There is only one Cathedral."))
    elif standing.seat is None:
        why = Text("%(piece)s needs a seat: 0 for Light, or 1 for Dark.", piece=str(piece))
        raise Refused("bad_position", why)
    elif placed == STOCKS[seat].count(building):
        # Translators: building is a name with no article, of any gender. Put it in quotes.
        why = PluralText(
            "%(side)s has only %(count)s copy of the %(building)s.",
            "%(side)s has only %(count)s copies of the %(building)s.",
            placed,
            side=SIDES[seat],
            building=building.name,
        )
        raise Refused("none_left", why)
    if shared := sum(other.mask & piece.mask for other in others):
        raise Refused(
            "occupied", Text("%(square)s is already built on.", square=names_of(shared)[0])
        )
    return piece


def _regions_of(town: Position, seat: int) -> Iterator[int]:
    """The parts into which a side's buildings divide the town. A first building divides nothing."""
    if len(STOCKS[seat]) - len(town.stock[seat]) > 1:
        yield from regions(TOWN ^ town.covered[seat])


def _check_cathedral(town: Position) -> None:
    """It is missing only if it was captured, and its ground then stays with the captor."""
    standing = any(piece.building is CATHEDRAL for piece in town.pieces)
    if not standing and not any(
        CATHEDRAL.fits(town.covered[seat] | town.territory[seat]) for seat in SEATS
    ):
        why = Text("The Cathedral is missing, and no side holds ground on which it was captured.")
        raise Refused("impossible_position", why)


def _check_nothing_surrounded(town: Position) -> None:
    for seat in SEATS:
        for region in _regions_of(town, seat):
            if captive := lone_piece(town.pieces, region & ~town.empty):
                # Translators: building is a name with no article, of any gender. Put it in quotes.
                why = Text(
                    "The %(building)s on %(square)s is alone in ground that %(side)s surrounds, "
                    "so it would have been captured.",
                    building=captive.building.name,
                    square=captive.square,
                    side=SIDES[seat],
                )
                raise Refused("impossible_position", why)


def _check_room(town: Position) -> None:
    can_build = [any(each.fits(town.room(seat)) for each in town.stock[seat]) for seat in SEATS]
    if not any(can_build):
        raise Refused("game_over", Text("The game is over: neither side can build."))
    if not can_build[town.turn]:
        why = Text(
            "%(side)s has no room to build, so it is %(other)s's turn.",
            side=SIDES[town.turn],
            other=SIDES[1 - town.turn],
        )
        raise Refused("impossible_position", why)
