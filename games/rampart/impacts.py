"""What a ball does where it lands."""

from games.engine import Event
from games.rampart import fleet, grid, houses
from games.rampart.maps import WATER
from games.rampart.scoring import HIT_POINTS
from games.rampart.state import FLEET_SEAT, Ball, State

FIRE_ROUNDS = 3


def land_balls(state: State) -> list[Event]:
    events = []
    for number in [n for n, ball in state.balls.items() if ball.lands <= state.tick]:
        ball = state.balls.pop(number)
        x, y = ball.target
        hit = _strike(state, ball)
        points = 0
        if ball.seat != FLEET_SEAT:
            friendly = hit == "wall" and state.allied(ball.seat, state.owner(ball.target))
            points = 0 if friendly else HIT_POINTS.get(hit, 0)
            state.players[ball.seat].score += points
        impact = {"type": "impact", "seat": ball.seat, "x": x, "y": y, "hit": hit, "points": points}
        events.append(Event(impact, fleeting=True))
        if hit == "house":
            events += houses.shoot_down(state, ball.target, number)
    return events


def _strike(state: State, ball: Ball) -> str:
    x, y = ball.target
    spot = grid.tile(x, y)
    if state.map[y][x] == WATER:
        return fleet.strike(state, x, y)
    if state.walls & spot:
        state.set_walls(state.walls ^ spot)
        if ball.burns:
            state.fires.append((ball.target, FIRE_ROUNDS))
        return "wall"
    if state.houses & spot:
        return "house"
    for number, cannon in state.cannons.items():
        if cannon.tiles & spot and cannon.hp and not state.allied(cannon.seat, ball.seat):
            return _damage(state, number)
    for number, grunt in state.grunts.items():
        if grunt == ball.target:
            del state.grunts[number]
            return "grunt"
    return "castle" if any(castle.tiles & spot for castle in state.castles) else "ground"


def _damage(state: State, number: int) -> str:
    cannon = state.cannons[number]
    cannon.hp -= 1
    if cannon.hp:
        return "cannon"
    cannon.armed = False
    if not state.options.wrecks:
        del state.cannons[number]
    return "destroyed"
