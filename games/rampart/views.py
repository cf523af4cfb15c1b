"""What is shown of a match. Only the seed and the pieces deep in the bag are kept back."""

from games.engine import Json
from games.rampart import fleet, grid
from games.rampart.building import PIECES_SHOWN
from games.rampart.pieces import SHAPES
from games.rampart.state import Ball, Player, Ship, State

_SHAPES = {name: [list(square) for square in turns[0]] for name, turns in SHAPES.items()}


def view(state: State) -> Json:
    phase = state.phase
    shown = {
        "tick": state.changed_at,
        "map": state.map,
        "shapes": _SHAPES,
        "phase": {
            "number": phase.number,
            "kind": phase.kind,
            "round": state.round,
            "starts": phase.starts,
            "ends": phase.ends,
        },
        "ground": dict(zip(grid.ROW_KEYS, grid.draw(state.walls, state.enclosed), strict=True)),
        "castles": {
            str(number): {
                "seat": castle.seat,
                "x": castle.x,
                "y": castle.y,
                "enclosed": state.encloses(castle),
                "wrecked": castle.repairs > 0,
            }
            for number, castle in enumerate(state.castles)
        },
        "cannons": {
            str(number): {"seat": c.seat, "x": c.x, "y": c.y, "hp": c.hp, "armed": c.armed}
            for number, c in state.cannons.items()
        },
        "balls": {str(number): _ball(ball) for number, ball in state.balls.items()},
        "players": {str(seat): _player(state, p) for seat, p in enumerate(state.players)},
    }
    return shown | _invasion(state) if state.options.solo else shown


def _ball(ball: Ball) -> Json:
    return {
        "seat": ball.seat,
        "gun": ball.gun,
        "from": list(ball.source),
        "to": list(ball.target),
        "launch": ball.launch,
        "lands": ball.lands,
    }


def _player(state: State, player: Player) -> Json:
    building = state.phase.kind == "build" and not player.out
    return {
        "score": player.score,
        "lives": player.lives,
        "out": player.out,
        "home": player.home,
        "done": player.done,
        "to_place": player.to_place,
        "last_fired": player.last_fired,
        "piece": player.piece,
        "pieces": state.pieces[player.piece : player.piece + PIECES_SHOWN] if building else [],
    }


def _invasion(state: State) -> Json:
    return {
        "fleet": {"level": state.level, "levels": fleet.LEVELS, "waiting": len(state.waiting)},
        "ships": {str(number): _ship(ship) for number, ship in state.ships.items()},
        "grunts": {str(number): {"x": x, "y": y} for number, (x, y) in state.grunts.items()},
        "fires": {f"{x},{y}": rounds for (x, y), rounds in state.fires},
    }


def _ship(ship: Ship) -> Json:
    return {
        "kind": ship.kind,
        "hp": ship.hp,
        "x": ship.milli_x / 1000,
        "y": ship.y,
        "shore": ship.shore,
        "since": ship.since,
        "until": ship.until,
    }


def diagram(state: State) -> str:
    """`#` wall, `+` enclosed, `C` castle, `O` cannon, `x` wreck, `S` ship, `g` grunt, `!` fire."""
    layers = [
        (grid.EVERYWHERE, "~"),
        *((player.land, ".") for player in state.players),
        (state.enclosed, "+"),
        (state.walls, "#"),
        *((castle.tiles, "x" if castle.repairs else "C") for castle in state.castles),
        *((cannon.tiles, "O" if cannon.hp else "x") for cannon in state.cannons.values()),
        *((grid.block(fleet.column(s, state.tick), s.y), "S") for s in state.ships.values()),
        *((grid.tile(*spot), "g") for spot in state.grunts.values()),
        *((grid.tile(*spot), "!") for spot, _ in state.fires),
    ]
    marks = {point: mark for tiles, mark in layers for point in grid.points(tiles)}
    return "\n".join("".join(marks[x, y] for x in range(grid.WIDTH)) for y in range(grid.HEIGHT))
