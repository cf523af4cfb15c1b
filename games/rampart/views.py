"""What is shown of a match. Only the seed and the pieces deep in the bag are kept back."""

from games.engine import Json
from games.rampart import fleet, grid
from games.rampart.building import PIECES_SHOWN
from games.rampart.pieces import SHAPES
from games.rampart.state import Ball, Cannon, Player, Ship, State
from games.rampart.weapons import CANNON, WEAPONS

_SHAPES = {name: [list(square) for square in turns[0]] for name, turns in SHAPES.items()}


def view(state: State) -> Json:
    phase = state.phase
    return {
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
        "cannons": {str(number): _cannon(cannon) for number, cannon in state.cannons.items()},
        "balls": {str(number): _ball(ball) for number, ball in state.balls.items()},
        "players": {str(seat): _player(state, p) for seat, p in enumerate(state.players)},
        **_optional_parts(state),
    }


def _cannon(cannon: Cannon) -> Json:
    shown: Json = {
        "seat": cannon.seat,
        "x": cannon.x,
        "y": cannon.y,
        "hp": cannon.hp,
        "armed": cannon.armed,
        **_unusual_size(cannon.size),
    }
    if balloon := cannon.captor:
        shown |= {"captor": balloon.seat, "balloon": [balloon.x, balloon.y]}
    return shown


def _unusual_size(size: int) -> Json:
    return {} if size == CANNON.size else {"size": size}


def _ball(ball: Ball) -> Json:
    return {
        "seat": ball.seat,
        "gun": ball.gun,
        "from": list(ball.source),
        "to": list(ball.target),
        "launch": ball.launch,
        "lands": ball.lands,
        **_unusual_size(ball.size),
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


def _optional_parts(state: State) -> Json:
    """The fields that a match has only if its options call for them."""
    options, weapons = state.options, state.options.weapons
    shown: Json = {}
    if options.solo:
        waiting = len(state.waiting)
        shown["fleet"] = {"level": state.level, "levels": fleet.LEVELS, "waiting": waiting}
        shown["ships"] = {str(number): _ship(ship) for number, ship in state.ships.items()}
    if options.solo or options.houses:
        shown["grunts"] = {str(n): {"x": x, "y": y} for n, (x, y) in state.grunts.items()}
    if options.solo or options.big_guns:
        shown["fires"] = {f"{x},{y}": rounds for (x, y), rounds in state.fires}
    if options.houses:
        shown["houses"] = {f"{x},{y}": True for x, y in grid.points(state.houses)}
    if len(weapons) > 1:
        shown["weapons"] = {kind: WEAPONS[kind]._asdict() for kind in weapons}
    if "balloon" in weapons:
        shown["balloons"] = {
            str(number): {"seat": balloon.seat, "x": balloon.x, "y": balloon.y}
            for number, balloon in state.balloons.items()
        }
    if options.bonus_squares:
        shown["bonuses"] = {
            str(number): {"seat": b.seat, "x": b.spot[0], "y": b.spot[1], "points": b.points}
            for number, b in state.bonuses.items()
        }
    if options.teams:
        shown["teams"] = [list(team) for team in options.lineup]
    return shown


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
    """`#` wall, `+` enclosed, `C` castle, `O` cannon, `x` wreck, `S` ship, `g` grunt, `!` fire,
    `h` house, `B` balloon, `$` bonus square.
    """
    layers = [
        (grid.EVERYWHERE, "~"),
        *((player.land, ".") for player in state.players),
        (state.enclosed, "+"),
        *((grid.tile(*bonus.spot), "$") for bonus in state.bonuses.values()),
        (state.walls, "#"),
        (state.houses, "h"),
        *((balloon.tiles, "B") for balloon in state.balloons.values()),
        *((castle.tiles, "x" if castle.repairs else "C") for castle in state.castles),
        *((cannon.tiles, "O" if cannon.hp else "x") for cannon in state.cannons.values()),
        *((grid.block(fleet.column(s, state.tick), s.y), "S") for s in state.ships.values()),
        *((grid.tile(*spot), "g") for spot in state.grunts.values()),
        *((grid.tile(*spot), "!") for spot, _ in state.fires),
    ]
    marks = {point: mark for tiles, mark in layers for point in grid.points(tiles)}
    return "\n".join("".join(marks[x, y] for x in range(grid.WIDTH)) for y in range(grid.HEIGHT))
