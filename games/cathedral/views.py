"""Views and events. Cathedral has no secrets, but only a seat is sent the legal moves."""

from games.cathedral.actions import placement_of
from games.cathedral.arranging import describe
from games.cathedral.board import indexes, names_of
from games.cathedral.buildings import BUILDINGS, CATHEDRAL, STOCKS, Piece, Stock
from games.cathedral.filling import best_filling, is_uncontested
from games.cathedral.position import Position
from games.cathedral.state import State
from games.engine import Audience, Event, Json

SEATS = (0, 1)
SHAPES: Json = {
    str(seat): {
        code: {pose.facing: [list(cell) for cell in pose.cells] for pose in building.poses}
        for code, building in BUILDINGS[seat].items()
    }
    for seat in SEATS
}


def view(state: State, audience: Audience) -> Json:
    town, next_up = state.game.position, state.position
    shown: Json = {
        "phase": _phase(state),
        "game": len(state.games),
        "moves": state.moves,
        "history": state.notation(),
        **_town(town),
        "scores": state.scores,
    }
    if state.game.start:
        shown["start"] = describe(state.game.start)
    if state.game.history:
        shown["last"] = state.game.history[-1].piece.square
    if state.outcome:
        return shown
    shown["turn"] = next_up.turn
    shown["filling"] = [seat for seat in SEATS if state.fillings[seat]]
    # Both seats are told, since two people at one screen share a view.
    if audience in SEATS:
        shown["legal"] = _anchors(next_up.playable(), next_up.room(next_up.turn))
        if is_uncontested(next_up):
            shown["fill"] = list(map(placement_of, best_filling(next_up, next_up.turn).pieces))
    return shown


def editor_view(town: Position) -> Json:
    """The editor offers every empty square to both sides, since it changes the territory too."""
    shown = _town(town._replace(pieces=tuple(map(_as_in_shapes, town.pieces))))
    cathedral = () if any(piece.building is CATHEDRAL for piece in town.pieces) else (CATHEDRAL,)
    for stock in shown["stock"].values():
        stock[CATHEDRAL.code] = len(cathedral)
    free = [_anchors((*cathedral, *town.stock[seat]), town.empty) for seat in SEATS]
    return {**shown, "free": free}


def _as_in_shapes(piece: Piece) -> Piece:
    """The same squares, by the facing that `SHAPES` has for that outline."""
    return next(piece.building.placements(piece.mask))


def _town(town: Position) -> Json:
    return {
        "shapes": SHAPES,
        "board": {piece.square: _piece(piece) for piece in town.pieces},
        "territory": [names_of(squares) for squares in town.territory],
        "stock": {
            str(seat): {building.code: town.stock[seat].count(building) for building in stock}
            for seat, stock in enumerate(STOCKS)
        },
        "fitting": [_fitting(town, seat) for seat in SEATS],
        "left": list(town.scores),
    }


def _phase(state: State) -> str:
    if state.outcome:
        return "over"
    if state.between_games:
        return "interval"
    return "cathedral" if state.position.opening else "building"


def _piece(piece: Piece) -> Json:
    owner = {} if piece.building is CATHEDRAL else {"seat": piece.building.seat}
    return {**owner, **placement_of(piece), "squares": piece.squares}


def _fitting(position: Position, seat: int) -> list[str]:
    room = position.room(seat)
    return [
        building.code for building in dict.fromkeys(position.stock[seat]) if building.fits(room)
    ]


def _anchors(buildings: Stock, room: int) -> Json:
    return {
        building.code: {
            pose.facing: [pose.at_first[first].square for first in indexes(starts)]
            for pose in building.poses
            if (starts := pose.starts(room))
        }
        for building in buildings
        if building.fits(room)
    }


def move_events(state: State, before: Position) -> list[Event]:
    """The events for the move just played from `before`."""
    move, after = state.game.history[-1], state.game.position
    events: list[Json] = [
        {
            **_piece(move.piece),
            "type": "place",
            "seat": move.seat,
            "move": state.moves,
            "notation": str(move),
            "captured": [_piece(piece) for piece in move.captured],
            "claimed": names_of(after.territory[move.seat] & ~before.territory[move.seat]),
        }
    ]
    if state.between_games:
        events.append({"type": "interval", "scores": state.scores})
    elif not after.over and after.turn == move.seat:
        events.append({"type": "skip", "seat": 1 - move.seat})
    return [Event(data) for data in events]
